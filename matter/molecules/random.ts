/** A linear congruential generator, whose whole state is one number that can be saved. */
export class Random {
  private readonly word = new Uint32Array(1);

  constructor(seed: number) {
    // Neighbouring seeds would otherwise begin alike.
    this.word[0] = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  }

  get state(): number {
    return this.word[0];
  }

  set state(value: number) {
    this.word[0] = value;
  }

  /** Adds to each value a number spread evenly between ±`most`. */
  scatter(values: Float64Array, most: number): void {
    const { word } = this;
    for (let i = 0; i < values.length; i++) {
      word[0] = Math.imul(word[0], 1664525) + 1013904223;
      values[i] += most * (word[0] / 0x80000000 - 1);
    }
  }
}
