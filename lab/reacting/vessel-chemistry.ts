import {
  Conditions,
  Look,
  lookOfHeap,
  massOf,
  Mixture,
  PHASES,
  Reactor,
  type ReactorData,
} from '../../chemistry/index.ts';
import type { Portion, Properties } from '../../liquid/medium.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import { DT } from '../clock.ts';
import { Overflow } from './foam.ts';
import { LIQUIDS } from '../liquids.ts';
import { SOLID, WATERY } from '../stock.ts';

/** s for a precipitate to settle in a still liquid. */
const SETTLING = 45;
/** The agitation that a sediment can bear, which is more than careful carrying gives. */
const CALM = 0.2;
/** A sediment slumps out with the last of the liquid, which is about this share of the vessel. */
const DREGS = 0.04;
const [WATER_RED, WATER_GREEN, WATER_BLUE] = LIQUIDS.water.absorption;
const LOOK_FIELDS = ['red', 'green', 'blue', 'haze', 'hazeRed', 'hazeGreen', 'hazeBlue', 'sediment'] as const;

/** For layers with no water in them, which need no memory of their last solve. */
let _dry: Mixture | undefined;

/** Sets the colour that a liquid is drawn with: its own, with the blue that makes plain water show. */
export function tint(target: Pick<Properties, 'red' | 'green' | 'blue'>, { red, green, blue }: Look): void {
  const plain = 1 / (1 + 0.3 * (red + green + blue));
  target.red = red + WATER_RED * plain;
  target.green = green + WATER_GREEN * plain;
  target.blue = blue + WATER_BLUE * plain;
}

export interface VesselChemistryData {
  reactor: ReactorData;
  sealedIn: number | null;
  looks: number[][];
  settled: number;
  overflow: number[];
}

/** The chemistry in one vessel, and how it looks. */
export class VesselChemistry {
  readonly reactor = new Reactor();
  /** The amounts in its headspace, air and all. */
  readonly gas = this.reactor.headspace.amounts;
  /** kg of gas that were in it when it was closed; null while it is open. */
  sealedIn: number | null = null;
  /** By phase. */
  readonly looks = PHASES.map(() => new Look());
  /** The share of the precipitate that lies on the bottom. */
  settled = 0;
  readonly overflow = new Overflow();
  /** m of liquid that the eye looks through. */
  readonly depth: number;
  readonly conditions = new Conditions({ dt: DT });
  private readonly layers: Float64Array[];

  constructor(private readonly vessel: Vessel) {
    this.layers = vessel.contents.layers.map(({ amounts }) => amounts);
    this.depth = Math.max(0.03, Math.min(0.06, 1.5 * vessel.shape.maxRadius));
    this.conditions.capacity = vessel.shape.capacity;
    vessel.holdBack = (portion) => this.keepSediment(portion);
  }

  /** 1/m of scattering by what is still in suspension. */
  get haze(): number {
    return this.looks[WATERY].haze * (1 - this.settled);
  }

  /** kg that a balance feels of its gas: what has gathered since it was closed. The air that was there is buoyed up. */
  get trapped(): number {
    return this.sealedIn === null ? 0 : massOf(this.gas) - this.sealedIn;
  }

  /** Runs for `conditions.dt`. `room` is the ledger of what has gone to the room. Returns whether anything changed. */
  step(room: Float64Array): boolean {
    const { vessel, conditions, looks, reactor } = this;
    const { dt } = conditions;
    const { sediment } = looks[WATERY];
    conditions.agitation = vessel.agitation;
    if (!conditions.closed) this.sealedIn = null;
    else this.sealedIn ??= massOf(this.gas);
    const reacted = reactor.step(this.layers, room, conditions);
    if (reacted) {
      vessel.contents.refreshAll();
      this.colour();
    }
    const before = this.settled;
    const now = looks[WATERY].sediment;
    // What has just formed is all in suspension.
    const lying = now > sediment ? (before * sediment) / now : before;
    const rough = vessel.steady ? 0 : 2.5 * Math.max(0, conditions.agitation - CALM);
    const stirredUp = rough + vessel.decanting.scour + 1e7 * reactor.fizz;
    this.settled = now > 0 ? Math.max(0, Math.min(1, lying + dt / SETTLING - stirredUp * dt)) : 0;
    this.overflow.step(reactor, vessel, conditions);
    if ((reacted && reactor.lively) || this.settled !== before) vessel.revision++;
    return reacted;
  }

  /** Catches up with contents that were changed by hand, with no time passing. */
  refresh(room: Float64Array): void {
    this.reactor.step(this.layers, room, Object.assign(new Conditions(this.conditions), { dt: 0 }));
    this.vessel.contents.refreshAll();
    this.colour();
  }

  save(): VesselChemistryData {
    const looks = this.looks.map((look) => LOOK_FIELDS.map((field) => look[field]));
    const { reactor, sealedIn, settled, overflow } = this;
    return { reactor: reactor.save(), sealedIn, looks, settled, overflow: overflow.save() };
  }

  restore({ reactor, sealedIn, looks, settled, overflow }: VesselChemistryData): void {
    this.reactor.restore(reactor, this.layers);
    this.sealedIn = sealedIn;
    this.settled = settled;
    this.overflow.restore(overflow);
    for (const [phase, look] of this.looks.entries()) {
      for (const [i, field] of LOOK_FIELDS.entries()) look[field] = looks[phase][i];
      tint(this.vessel.contents.layers[phase], look);
    }
  }

  /** A portion is poured as a fair sample of its layer, so what of it lay on the bottom is put back. */
  private keepSediment(portion: Portion): void {
    const { settled } = this;
    if (settled === 0 || portion.phase !== WATERY) return;
    const { contents, shape } = this.vessel;
    const water = contents.layers[WATERY];
    const bed = settled * this.looks[WATERY].sediment;
    const kept = settled * Math.max(0, Math.min(1, (water.free - bed) / (DREGS * shape.capacity)));
    if (kept === 0) return;
    const poured = 1 - contents.kept;
    this.reactor.mixture.returnSolids(portion.amounts, 1000 * portion.volume, kept, water.amounts);
    this.settled = Math.min(1, (settled - poured * (settled - kept)) / (1 - poured * (1 - kept)));
    contents.medium.describe(portion.amounts, portion);
    contents.refresh(water);
  }

  private colour(): void {
    const { layers } = this.vessel.contents;
    for (let phase = 0; phase < layers.length; phase++) {
      const look = this.looks[phase];
      if (phase === WATERY) this.reactor.look(this.depth, look);
      else if (phase === SOLID) {
        if (layers[phase].volume > 0) lookOfHeap(layers[phase].amounts, look);
      } else if (layers[phase].volume > 0) {
        _dry ??= new Mixture();
        _dry.solve(layers[phase].amounts);
        _dry.look(this.depth, look);
      }
      tint(layers[phase], look);
    }
  }
}
