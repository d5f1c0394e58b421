import { DEG, ML } from '../liquid/units.ts';
import { SOLID_VISCOSITY, type Vessel } from '../liquid/vessel.ts';
import { DT } from './clock.ts';

const MAX_TILT = 165 * DEG;
const SLIDING_TILT = 115 * DEG;
/** rad/s */
const MAX_TURN = 55 * DEG;
/** m. Tipping honey any further past the lip would only let it slop out later. */
const MAX_HEAD = 0.02;
/** m³. A dose is done when less than this is left of it. */
const CRUMB = 1e-6 * ML;

/** Steers the tilt to pour a set volume, as a careful hand would: briskly at first and slowly at the end. */
export class Dose {
  active = false;
  /** The tilt that it asks for. */
  tilt = 0;
  /** m³/s that the target's mouth can take without splashing. */
  briskRate = 0;

  /** The volume still to pour is the vessel's `allowance`. Returns false once the dose is done. */
  step({ outflow, allowance, contents, shape }: Vessel): boolean {
    if (allowance < CRUMB || contents.volume === 0) return false;
    if (contents.top.viscosity > SOLID_VISCOSITY) {
      this.tilt = Math.min(SLIDING_TILT, this.tilt + MAX_TURN * DT);
      return true;
    }
    const wantedRate = Math.min(this.briskRate, 1.6 * Math.min(allowance, contents.volume) + 1.2 * ML);
    const { head, rate } = outflow;
    // Flow grows with about the 2.5th power of the head.
    const wantedHead = rate > 0 ? head * Math.min(Math.exp(0.4 * Math.log(wantedRate / rate)), 50) : 0.003;
    const turn = (3.5 * (Math.min(wantedHead, MAX_HEAD) - head)) / (0.45 * shape.height);
    this.tilt += Math.max(-MAX_TURN, Math.min(MAX_TURN, turn)) * DT;
    this.tilt = Math.max(0, Math.min(MAX_TILT, this.tilt));
    // A shape with a deep shoulder never quite empties.
    return !(this.tilt === MAX_TILT && rate === 0);
  }
}
