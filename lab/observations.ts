// What has happened on a bench, as opposed to how it stands now. Lessons judge by both.
import type { Portion } from '../liquid/medium.ts';
import { ML } from '../liquid/units.ts';
import type { Piece } from './definition/piece.ts';
import type { Notebook } from './measuring/notebook.ts';
import { RATE } from './clock.ts';
import type { Sight, Sighting } from './sightings.ts';

const MAX_SIGHTINGS = 500;
/** Steps after which something that has not stopped is seen again. */
const NEWS_EVERY = 60 * RATE;

/** All that went from one item into another during one step of a lesson. */
export interface Transfer {
  /** Where it was before any tool carried it. */
  from: string;
  /** Null for the bench. */
  to: string | null;
  step: number;
  mL: number;
  g: number;
  /** The mL of it that came straight from its source, and not in a tool that drew it. */
  straight_mL: number;
  /** How many notes there were as the first of it arrived, and as the last did. */
  notesAtStart: number;
  notesAtEnd: number;
}

/** In a copy made by spreading, V8 would allocate a new number each time that `mL` or `g` is added to. */
function copyOf({ from, to, step, mL, g, straight_mL, notesAtStart, notesAtEnd }: Transfer): Transfer {
  return { from, to, step, mL, g, straight_mL, notesAtStart, notesAtEnd };
}

/** The share of a tool's contents that it took from one item. */
export interface Load {
  from: string;
  share: number;
}

/** The furthest that a vessel's contents have gone, since the bench was set out. */
export interface Extremes {
  foam_mL: number;
  fizz_mL_per_s: number;
  /** Seconds since its liquid began to turn cloudy. */
  clouding_s: number;
}

export interface ObservationsData {
  transfers: Transfer[];
  loads: [tool: string, load: readonly Load[]][];
  extremes: [vessel: string, extremes: Extremes][];
  zeroings: readonly Zeroing[];
  sightings?: readonly Sighting[];
}

/** A press on an instrument's Zero. */
export interface Zeroing {
  instrument: string;
  step: number;
  /** Whether the vessel on it had anything in it. */
  filled: boolean;
}

export class Observations {
  /** The step of the lesson that is under way. The lab does not interpret it, and only labels what it sees with it. */
  step = 0;
  /** In the order in which they began. */
  transfers: Transfer[] = [];
  zeroings: readonly Zeroing[] = [];
  /** Oldest first. Each is kept once for each step of the lesson, as it was last seen. */
  sightings: readonly Sighting[] = [];
  private loads = new Map<string, readonly Load[]>();
  private extremes = new Map<string, Extremes>();

  constructor(private readonly notebook: Notebook) {}

  /** Where what an item holds came from. A vessel, or a tool that came full, is its own source. */
  loadOf({ id }: Piece): readonly Load[] {
    return this.loads.get(id) ?? [{ from: id, share: 1 }];
  }

  /** Where most of what an item holds came from. */
  sourceOf(item: Piece<unknown, unknown>): string {
    return (
      this.loads
        .get(item.id)
        ?.toSorted((a, b) => b.share - a.share)
        .at(0)?.from ?? item.id
    );
  }

  /** Whether it is a tool that holds something that it has drawn. */
  carriesLoad(item: Piece): boolean {
    return this.loads.has(item.id) && item.volume_mL > 0.01;
  }

  /** How much of what was drawn from a vessel the bench's tools still hold. */
  carriedFrom(source: string, items: readonly Piece[], unit: 'mL' | 'g'): number {
    return items.reduce((sum, item) => {
      const share = this.loads.get(item.id)?.find(({ from }) => from === source)?.share ?? 0;
      return sum + share * (unit === 'g' ? 1000 * (item.store?.contents.mass ?? 0) : item.volume_mL);
    }, 0);
  }

  extremesOf({ id }: Piece): Extremes {
    let known = this.extremes.get(id);
    if (!known) this.extremes.set(id, (known = { foam_mL: 0, fizz_mL_per_s: 0, clouding_s: 0 }));
    return known;
  }

  /** Call before the portion is put in the tool. */
  drawn(tool: Piece, source: Piece, portion: Portion): void {
    const share = portion.volume / (portion.volume + tool.volume_mL * ML);
    const older = this.loadOf(tool).map((load) => ({ from: load.from, share: load.share * (1 - share) }));
    const same = older.find(({ from }) => from === source.id);
    if (same) same.share += share;
    else older.push({ from: source.id, share });
    this.loads.set(
      tool.id,
      older.filter((load) => load.share > 1e-6),
    );
  }

  /** This runs for every particle of a stream, so it allocates only for the first of a transfer. */
  landed(source: Piece, target: Piece | null, portion: Portion): void {
    const load = this.loads.get(source.id);
    const to = target ? target.id : null;
    for (let i = 0; i < (load ? load.length : 1); i++) {
      const from = load ? load[i].from : source.id;
      if (from === to) continue;
      const transfer = this.transferFor(from, to);
      const volume = load ? portion.volume * load[i].share : portion.volume;
      transfer.mL += volume / ML;
      transfer.g += 1000 * volume * portion.density;
      if (!load) transfer.straight_mL += volume / ML;
      transfer.notesAtEnd = this.notebook.notes.length;
    }
  }

  zeroed(instrument: string, filled: boolean): void {
    const last = this.zeroings.at(-1);
    if (last?.instrument !== instrument || last.step !== this.step || last.filled !== filled)
      this.zeroings = [...this.zeroings, { instrument, step: this.step, filled }];
  }

  saw(what: Sight, item: string, colour?: string): void {
    const { step, notebook } = this;
    const others = this.sightings.filter(
      (each) => each.what !== what || each.item !== item || each.colour !== colour || each.step !== step,
    );
    this.sightings = [
      ...others.slice(-MAX_SIGHTINGS),
      { what, item, ...(colour && { colour }), step, at: notebook.steps },
    ];
  }

  /** For what goes on and on, and is news only now and then. */
  stillSees(what: Sight, item: string): void {
    const since = this.notebook.steps - NEWS_EVERY;
    const { step } = this;
    if (
      !this.sightings.some(
        (each) => each.what === what && each.item === item && each.at > since && each.step === step,
      )
    )
      this.saw(what, item);
  }

  save(): ObservationsData {
    return {
      transfers: this.transfers.map(copyOf),
      loads: [...this.loads],
      extremes: [...this.extremes].map(([id, extremes]) => [id, { ...extremes }]),
      zeroings: this.zeroings,
      ...(this.sightings.length > 0 && { sightings: this.sightings }),
    };
  }

  restore({ transfers, loads, extremes, zeroings, sightings = [] }: ObservationsData): void {
    this.transfers = transfers.map(copyOf);
    this.loads = new Map(loads);
    this.extremes = new Map(extremes.map(([id, each]) => [id, { ...each }]));
    this.zeroings = zeroings;
    this.sightings = sightings;
  }

  private transferFor(from: string, to: string | null): Transfer {
    const { transfers, step } = this;
    for (let i = transfers.length - 1; i >= 0; i--) {
      const each = transfers[i];
      if (each.from === from && each.to === to && each.step === step) return each;
    }
    const notes = this.notebook.notes.length;
    const transfer = { from, to, step, mL: 0, g: 0, straight_mL: 0, notesAtStart: notes, notesAtEnd: notes };
    transfers.push(transfer);
    return transfer;
  }
}
