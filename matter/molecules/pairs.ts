import type { Bodies } from './bodies.ts';

/** Molecules further apart than this do not feel each other. */
export const CUTOFF = 2.5;
const SKIN = 0.6;
const REACH = CUTOFF + SKIN;
/** Per molecule. A crystal has about 15, so the cores would have to overlap to fill it. */
const MOST_PAIRS = 40;

/** Each pair that is near enough to matter, listed once, and good until something has crossed half the skin. */
export class Pairs {
  /** Molecule i's partners are `partner[first[i]]` up to `partner[first[i + 1]]`. */
  readonly first: Int32Array;
  readonly partner: Int32Array;
  /** The places the list was made from, which decide the order in which forces are summed. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  private readonly across: number;
  private readonly head: Int32Array;
  private readonly next: Int32Array;

  constructor(count: number, size: number) {
    this.first = new Int32Array(count + 1);
    this.partner = new Int32Array(count * MOST_PAIRS);
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    // An empty border saves testing for the edge.
    this.across = Math.ceil(size / REACH) + 2;
    this.head = new Int32Array(this.across ** 2);
    this.next = new Int32Array(count);
  }

  refresh({ x, y, count }: Bodies): void {
    const { x: oldX, y: oldY } = this;
    for (let i = 0; i < count; i++) {
      const dx = x[i] - oldX[i];
      const dy = y[i] - oldY[i];
      if (dx * dx + dy * dy > (SKIN * SKIN) / 4) {
        oldX.set(x);
        oldY.set(y);
        this.build();
        return;
      }
    }
  }

  build(): void {
    const { x, y, first, partner, head, next, across } = this;
    head.fill(-1);
    let length = 0;
    for (let i = 0; i < x.length; i++) {
      const xi = x[i];
      const yi = y[i];
      const column = Math.max(1, Math.min(across - 2, (xi / REACH + 1) | 0));
      const cell = column + across * Math.max(1, Math.min(across - 2, (yi / REACH + 1) | 0));
      // Only earlier molecules are in the cells yet, so no pair is met twice.
      for (let middle = cell - across; middle <= cell + across; middle += across) {
        for (let near = middle - 1; near <= middle + 1; near++) {
          for (let j = head[near]; j >= 0; j = next[j]) {
            const dx = xi - x[j];
            const dy = yi - y[j];
            partner[length] = j;
            // A branch here would be mispredicted half the time.
            length += +(dx * dx + dy * dy < REACH * REACH);
          }
        }
      }
      first[i + 1] = length;
      next[i] = head[cell];
      head[cell] = i;
    }
  }
}
