/** Frames for which a picture may be nearly right, before it is put right. */
const PATIENCE = 10;
/** The share of the least visible change that is never worth drawing, such as a minute's evaporation. */
const NEGLIGIBLE = 0.08;

/** Tells whether something that keeps changing a little has changed enough to be worth drawing again. */
export class Change {
  private drawn: readonly number[] = [];
  private waited = 0;

  /** Whether what was last drawn is out of date, by too little to see. */
  get owed(): boolean {
    return this.waited > 0;
  }

  /** Call once a frame. `look` is in units of the least that can be seen. */
  shows(look: readonly number[]): boolean {
    const { drawn } = this;
    const by =
      look.length === drawn.length
        ? Math.max(0, ...look.map((part, i) => Math.abs(part - drawn[i])))
        : Infinity;
    if (by < NEGLIGIBLE && !this.owed) return false;
    if (by <= 1 && ++this.waited < PATIENCE) return false;
    this.drawn = look;
    this.waited = 0;
    return true;
  }
}

/** Pictures a second of what ripples or fizzes. */
export const RIPPLES = 30;
/** Pictures a second of what only drifts, such as steam. */
export const DRIFTS = 15;

/** A time that moves on only so many times a second. */
export const inSteps = (time: number, rate: number): number => Math.floor(time * rate + 1e-6) / rate;
