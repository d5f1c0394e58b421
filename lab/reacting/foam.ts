// Foam that its vessel has no room for. The figures are estimates.
import type { Vessel } from '../../liquid/vessel.ts';
import { ML } from '../../liquid/units.ts';

/** The speed at which foam slides down glass, in m/s. */
const SLIDES = 0.04;
/** The thickness of foam on glass, in m. */
const THICKNESS = 0.008;
/** The share of its volume that is liquid. */
const WETNESS = 0.015;
/** m³ of liquid that gather on the bench before the puddle grows. */
const DROP = 0.1 * ML;

export class Overflow {
  /** m³ of the foam that is outside the glass. */
  volume = 0;
  /** From 0 to 1: how far its front has slid from the rim to the bench. */
  reach = 0;
  /** m³ of liquid that it brought down to the bench in the last step, for the lab to move there. */
  shedding = 0;
  /** m³ of foam whose liquid has been shed. */
  private shed = 0;

  step({ foam }: { readonly foam: number }, vessel: Vessel, { dt }: { readonly dt: number }): void {
    const { shape, cut, contents, stoppered, outlet } = vessel;
    this.shedding = 0;
    // It stands in a dome on the mouth before it topples.
    const crown = (2 / 3) * Math.PI * shape.rimRadius ** 3 * Math.max(0, cut.cos);
    const spare = foam - Math.max(0, cut.retained - contents.pool) - crown;
    if (stoppered || outlet || spare <= 0) {
      this.volume = this.reach = this.shed = 0;
      return;
    }
    this.volume = spare;
    // It comes down in tongues, which cover about half of the way round.
    const enough = spare / (Math.PI * shape.rimRadius * shape.height * THICKNESS);
    this.reach = Math.max(this.reach, Math.min(1, enough, this.reach + (SLIDES * dt) / shape.height));
    if (this.reach < 1 || WETNESS * (spare - this.shed) < DROP) return;
    this.shedding = WETNESS * (spare - this.shed);
    this.shed = spare;
  }

  save(): number[] {
    return [this.volume, this.reach, this.shed];
  }

  restore(data: readonly number[]): void {
    [this.volume, this.reach, this.shed] = data;
  }
}
