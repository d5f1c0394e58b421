import { THICK_FILM, TRICKLE } from '../../liquid/film.ts';
import { DEG, ML } from '../../liquid/units.ts';
import { SOLID_VISCOSITY, type Vessel } from '../../liquid/vessel.ts';
import { DT } from '../clock.ts';

const MAX_TILT = 165 * DEG;
const SLIDING_TILT = 115 * DEG;
/** rad/s */
const MAX_TURN = 55 * DEG;
/** m. Tipping honey any further past the lip would only let it slop out later. */
const MAX_HEAD = 0.02;
/** The share of a neck that it fills, so that air gets in above the stream and nothing glugs. */
const SHORT_OF_FLOODING = 0.75;
/** m³/s. Waiting for a drop every five seconds would keep a round flask upside down for over a minute. */
const LAST_DRIPS = 0.01 * ML;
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
  step({ outflow, allowance, contents, shape, film, ideal }: Vessel): boolean {
    if (allowance < CRUMB || (contents.pool === 0 && !film.running)) return false;
    if (contents.top.viscosity > SOLID_VISCOSITY) {
      // It was asked for the liquid above the heap, and only what wets the glass is still owed.
      if (allowance < contents.clinging + CRUMB) return false;
      this.tilt = Math.min(SLIDING_TILT, this.tilt + MAX_TURN * DT);
      return true;
    }
    const wantedRate = Math.min(this.briskRate, 1.6 * Math.min(allowance, contents.pool) + 1.2 * ML);
    const { head, rate } = outflow;
    // Flow grows with about the 2.5th power of the head.
    const wantedHead = rate > 0 ? head * Math.min(Math.exp(0.4 * Math.log(wantedRate / rate)), 50) : 0.003;
    const most = Math.min(MAX_HEAD, ideal ? Infinity : SHORT_OF_FLOODING * outflow.floodsAt);
    const turn = (3.5 * (Math.min(wantedHead, most) - head)) / (0.45 * shape.height);
    this.tilt += Math.max(-MAX_TURN, Math.min(MAX_TURN, turn)) * DT;
    this.tilt = Math.max(0, Math.min(MAX_TILT, this.tilt));
    if (film.running) return true;
    // A shape with a deep shoulder never quite empties, and honey would go on dripping for an hour.
    const dripping = !ideal && rate < (contents.clinging > THICK_FILM ? TRICKLE : LAST_DRIPS);
    return !(this.tilt === MAX_TILT && (rate === 0 || dripping));
  }
}
