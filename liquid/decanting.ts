import type { Contents } from './contents.ts';
import type { Cut } from './cut.ts';
import type { Glug } from './glug.ts';
import { type Portion, SOLID_VISCOSITY } from './medium.ts';
import type { Outflow } from './outflow.ts';
import { GRAVITY } from './units.ts';

/** Craya's constant: an outlet draws on a lower layer once its flow passes this times √(g′h⁵). */
const CRITICAL_FROUDE = 2.55;
/** Estimated: the tension of the interface holds it down as this many more metres of the upper layer would. */
const INTERFACE = 0.002;
/** The largest share of a stream that can come from a lower liquid. */
const MOST_LIQUID = 0.5;
/** The largest share that can come from a heap of grains. */
const MOST_GRAINS = 0.2;
/** Tuned, in m/s: the current over the bottom that starts to lift a fine sediment. */
const LIFTS_AT = 0.02;
const MOST_SCOUR = 4;

/** What decanting needs to know of its vessel. */
interface Source {
  readonly cut: Cut;
  readonly outflow: Outflow;
  readonly glug: Glug;
  readonly leaving: number;
}

/** How much a pour disturbs what lies under the layer that is being poured. */
export class Decanting {
  /** How far the current over the bottom is past what lifts a sediment: 1 at twice that. */
  scour = 0;
  /** The share of the stream that comes from the layer below. */
  dragged = 0;
  /** A key particle is all of one layer, so the lower one's share builds up here until it makes a whole particle. */
  private owed = 0;
  private below: Portion | null = null;

  constructor(private readonly contents: Contents) {}

  step({ cut, outflow, glug, leaving }: Source, careless: boolean): void {
    const { top, layers, medium } = this.contents;
    this.scour = this.dragged = 0;
    this.below = null;
    if (!careless || leaving === 0 || outflow.rate === 0 || top.viscosity > SOLID_VISCOSITY) return;
    const width = Math.cbrt(top.free);
    const current = outflow.rate / (width * width);
    this.scour = Math.min(MOST_SCOUR, Math.max(0, current / LIFTS_AT - 1) + (glug.hertz > 0 ? 1 : 0));

    let below: Portion | null = null;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      if (layer !== top && layer.free > 0 && (!below || layer.density < below.density)) below = layer;
    }
    if (!below) return;
    this.below = below;
    if (below.viscosity > SOLID_VISCOSITY) {
      if (this.scour > 0 && medium.isFine?.(below.amounts))
        this.dragged = (MOST_GRAINS * this.scour) / MOST_SCOUR;
      return;
    }
    const depth = top.free / (cut.area + 1e-9) + INTERFACE;
    const buoyancy = (GRAVITY * (below.density - top.density)) / below.density;
    const critical = CRITICAL_FROUDE * Math.sqrt(buoyancy * depth) * depth * depth;
    // A thick layer is slow to follow.
    const mobility = Math.min(1, Math.sqrt(top.viscosity / below.viscosity));
    this.dragged = MOST_LIQUID * mobility * Math.max(0, 1 - critical / outflow.rate);
  }

  /** The layer that the next particle comes from. */
  nextLayer(): Portion {
    this.owed += this.dragged;
    if (this.owed < 1 || !this.below) return this.contents.top;
    this.owed -= 1;
    return this.below;
  }

  save(): number[] {
    return [this.scour, this.dragged, this.owed];
  }

  restore(data: readonly number[]): void {
    [this.scour, this.dragged, this.owed] = data;
    this.below = null;
  }
}
