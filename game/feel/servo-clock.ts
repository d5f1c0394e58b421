/** The most that a correction stretches or squeezes the time between two samples. */
const SLEW = 0.01;
/** ms. A clock that is further out than this has jumped, as when the computer has slept. */
const JUMP = 100;

/**
 * Puts the servo's times on the page's clock, by cause and effect alone: a tick that is in an answer began before the
 * answer arrived, and one that followed an answer began after its question was sent. All times are in ms.
 */
export class ServoClock {
  /** The page's clock is ahead of the servo's by something between these. */
  private least = -Infinity;
  private most = Infinity;
  private offset = NaN;
  private newest = -Infinity;

  /** How far from the truth a time can be just now. */
  get error(): number {
    const least = Number.isFinite(this.least) ? this.least : this.most - JUMP;
    return Math.max(Math.abs(this.offset - least), Math.abs(this.most - this.offset));
  }

  /** `early` is a tick that began after the page's time `asked`; `late` is one that began before `heard`. */
  learn(asked: number, early: number | undefined, late: number, heard: number): void {
    const [least, most] = [early === undefined ? -Infinity : asked - early, heard - late];
    const agrees = least <= this.most && most >= this.least;
    this.least = agrees ? Math.max(this.least, least) : Math.min(least, most);
    this.most = agrees ? Math.min(this.most, most) : most;
    if (!(Math.abs(this.goal - this.offset) < JUMP)) this.offset = this.goal;
  }

  /** Converts a run of times. Corrections are spread along it, so that its order and spacing hold. */
  convert(times: readonly number[]): Float64Array {
    return Float64Array.from(times, (time) => {
      const room = SLEW * Math.max(0, Math.min(JUMP, time - this.newest));
      this.offset += Math.max(-room, Math.min(room, this.goal - this.offset));
      this.newest = Math.max(this.newest, time);
      return time + this.offset;
    });
  }

  /** A question leaves at once, but its answer may wait for a frame to end, so the lower bound is the closer. */
  private get goal(): number {
    if (!Number.isFinite(this.least)) return this.most;
    return Math.min((this.least + this.most) / 2, this.least + 2);
  }
}
