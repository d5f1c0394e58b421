import type { Bodies } from './bodies.ts';
import type { Pairs } from './pairs.ts';

export const STATES = ['solid', 'liquid', 'gas'] as const;
export type State = (typeof STATES)[number];

/** Between the first and second shells of neighbours. */
export const SHELL = 1.5;
/** The weight of each new look in the running means. */
const BLEND = 0.35;
const TYPICAL: Record<State, [order: number, mobility: number, clustering: number]> = {
  solid: [0.9, 0, 5.5],
  liquid: [0.45, 0.25, 4.3],
  gas: [0.2, 0.7, 2],
};

/** Tells the state from how molecules are arranged and how they move. It never sees a temperature. */
export class StateGauge {
  state: State;
  /** How nearly each molecule has six neighbours 60° apart, from 0 to 1. */
  order = 0;
  /** The share of neighbours that are new since the last look. */
  mobility = 0;
  /** Neighbours per molecule. */
  clustering = 0;
  /** In steps. */
  sinceLook = 0;
  /** Places at the last look. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  private readonly real: Float64Array;
  private readonly imaginary: Float64Array;

  constructor(count: number, state: State) {
    this.state = state;
    [this.order, this.mobility, this.clustering] = TYPICAL[state];
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    this.real = new Float64Array(count);
    this.imaginary = new Float64Array(count);
  }

  look({ x, y, count }: Bodies, { first, partner }: Pairs): void {
    const { real, imaginary, x: oldX, y: oldY } = this;
    real.fill(0);
    imaginary.fill(0);
    let bonds = 0;
    let fresh = 0;
    for (let i = 0; i < count; i++) {
      for (let k = first[i]; k < first[i + 1]; k++) {
        const j = partner[k];
        const dx = x[i] - x[j];
        const dy = y[i] - y[j];
        const square = dx * dx + dy * dy;
        if (square > SHELL * SHELL) continue;
        bonds++;
        if ((oldX[i] - oldX[j]) ** 2 + (oldY[i] - oldY[j]) ** 2 > SHELL * SHELL) fresh++;
        // The bond's direction doubled, then tripled.
        const cos2 = (dx * dx - dy * dy) / square;
        const sin2 = (2 * dx * dy) / square;
        const cos6 = cos2 * (4 * cos2 * cos2 - 3);
        const sin6 = sin2 * (3 - 4 * sin2 * sin2);
        real[i] += cos6;
        real[j] += cos6;
        imaginary[i] += sin6;
        imaginary[j] += sin6;
      }
    }
    let order = 0;
    for (let i = 0; i < count; i++) order += Math.sqrt(real[i] ** 2 + imaginary[i] ** 2);
    oldX.set(x);
    oldY.set(y);
    this.order += BLEND * (order / (6 * count) - this.order);
    this.mobility += BLEND * ((bonds ? fresh / bonds : 1) - this.mobility);
    this.clustering += BLEND * ((2 * bonds) / count - this.clustering);
    this.judge();
  }

  /** Each state is easier to stay in than to enter. */
  private judge(): void {
    const { state, order, mobility, clustering } = this;
    const rigidity = order - 2 * mobility;
    const lastingNeighbours = clustering * (1 - mobility);
    const sparse = lastingNeighbours < (state === 'gas' ? 1.9 : 1.6);
    // A squeezed hot gas is as crowded as a liquid, but keeps its neighbours for less long.
    const restless = mobility > (state === 'gas' ? 0.41 : 0.46);
    if (sparse || restless) this.state = 'gas';
    else this.state = rigidity > (state === 'solid' ? 0.31 : 0.42) ? 'solid' : 'liquid';
  }
}
