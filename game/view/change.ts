/** Frames without any change, after which a picture that is nearly right is made exactly right. */
const SETTLES = 3;

/** Tells whether something that keeps changing a little has changed enough to be worth drawing again. */
export class Change {
  private drawn: readonly number[] = [];
  private latest: readonly number[] = [];
  private quiet = 0;

  /** Whether what was last drawn is out of date, by too little to see. */
  get owed(): boolean {
    return this.drawn !== this.latest;
  }

  /** Call once a frame. `look` is in units of the least that can be seen; or null, if it is as it was. */
  shows(look: readonly number[] | null): boolean {
    const { drawn } = this;
    const differs = (from: readonly number[], by: number): boolean =>
      look !== null && (look.length !== from.length || look.some((part, i) => Math.abs(part - from[i]) > by));
    const moved = differs(this.latest, 0);
    if (look && moved) this.latest = look;
    this.quiet = moved ? 0 : this.quiet + 1;
    const shows = differs(drawn, 1) || (this.owed && this.quiet >= SETTLES);
    if (shows) this.drawn = this.latest;
    return shows;
  }
}
