import type { Block } from './block.ts';
import { DT, SPACING } from './constants.ts';

/** m: further than two bodies close in a frame. */
const MARGIN = 0.025;
const TOUCHING = 0.003;
const FRICTION = 1.5;
/** The first substep of a frame has no earlier reactions to start from. */
const FIRST_PASSES = 8;
/** m/s at which an overlap is undone. Any faster would throw the bodies apart. */
const RECOVERY = 0.15;
/** s. Undoing an overlap within a few substeps would set stiff bodies chattering. */
const RECOVERY_TIME = 0.02;

/** Two bodies that may meet. Each node on the facing side of one reacts against the two opposite it. */
export class Pair {
  /** They meet along x (0) or y (1), along which `lower` comes first. */
  axis = 0;
  lower: Block;
  upper: Block;
  touching = false;
  /** How many nodes may meet in this frame. */
  size = 0;
  private readonly nodes: Int32Array;
  private readonly opposite: Int32Array;
  private readonly shares: Float64Array;
  /** Each node's reaction and friction, as changes of its velocity, and a change to both. */
  private readonly pushes: Float64Array;
  private readonly rubs: Float64Array;
  private readonly change = new Float64Array(2);
  private passes = 1;

  constructor(
    readonly first: Block,
    readonly second: Block,
  ) {
    this.lower = first;
    this.upper = second;
    const most = Math.max(first.lattice.count, second.lattice.count);
    this.nodes = new Int32Array(most);
    this.opposite = new Int32Array(most);
    this.shares = new Float64Array(most);
    this.pushes = new Float64Array(most);
    this.rubs = new Float64Array(most);
  }

  /** Once a frame: finds which nodes face which. */
  match(): void {
    const { first, second } = this;
    const gapX = Math.max(first.low[0] - second.high[0], second.low[0] - first.high[0]);
    const gapY = Math.max(first.low[1] - second.high[1], second.low[1] - first.high[1]);
    const axis = (this.axis = gapY > gapX ? 1 : 0);
    const inOrder = first.low[axis] + first.high[axis] < second.low[axis] + second.high[axis];
    this.lower = inOrder ? first : second;
    this.upper = inOrder ? second : first;
    this.size = 0;
    this.touching = false;
    this.passes = FIRST_PASSES;
    if (Math.max(gapX, gapY) > MARGIN) return;

    const a = this.upper.lattice;
    const b = this.lower.lattice;
    const side = 1 - axis;
    const last = b.counts[side] - 1;
    for (let k = 0; k < a.counts[2]; k++) {
      const layer = k + ((b.counts[2] - a.counts[2]) >> 1);
      if (layer < 0 || layer >= b.counts[2]) continue;
      const row = layer * b.strides[2] + (b.counts[axis] - 1) * b.strides[axis];
      const end = row + last * b.strides[side] + side;
      const from = b.rest[row + side] + b.shift[row + side];
      const length = Math.max(SPACING / 2, b.rest[end] + b.shift[end] - from);
      for (let n = 0; n < a.counts[side]; n++) {
        const node = k * a.strides[2] + n * a.strides[side];
        const along = a.rest[node + side] + a.shift[node + side] - from;
        if (along < -0.8 * SPACING || along > length + 0.8 * SPACING) continue;
        const at = Math.max(0, Math.min(last, (last * along) / length));
        const cell = Math.min(last - 1, Math.floor(at));
        const other = row + cell * b.strides[side];
        const apart =
          a.rest[node + axis] + a.shift[node + axis] - b.rest[other + axis] - b.shift[other + axis];
        if (apart < SPACING + TOUCHING) this.touching = true;
        this.pushes[this.size] = this.rubs[this.size] = 0;
        this.nodes[this.size] = node;
        this.opposite[this.size] = other;
        this.shares[this.size++] = at - cell;
      }
    }
  }

  /** Once a substep. The reactions are impulses, so they need no stiffness that could limit the step. */
  react(): void {
    // Starting from the last substep's reactions lets one pass hold a stiff stack still.
    for (let n = 0; n < this.size; n++) {
      this.change[0] = this.pushes[n];
      this.change[1] = this.rubs[n];
      this.apply(n);
    }
    for (; this.passes > 1; this.passes--) this.correct();
    this.correct();
  }

  private correct(): void {
    const { axis, change, pushes, rubs } = this;
    const a = this.upper.lattice;
    const b = this.lower.lattice;
    const side = 1 - 2 * axis;
    const stride = b.strides[1 - axis];
    const ratio = a.nodeMass / b.nodeMass;
    const friction = axis === 1 && this.upper.slipping === 0 ? FRICTION : 0;
    for (let n = 0; n < this.size; n++) {
      const i = this.nodes[n] + axis;
      const j = this.opposite[n] + axis;
      const k = j + stride;
      const t = this.shares[n];
      const s = 1 - t;
      const gap = a.rest[i] + a.shift[i] - b.rest[j] - s * b.shift[j] - t * b.shift[k] - SPACING;
      const allowed = gap > 0 ? -gap / DT : Math.min(RECOVERY, -gap / RECOVERY_TIME);
      const share = 1 / (1 + ratio * (s * s + t * t));
      const closing = s * b.velocity[j] + t * b.velocity[k] - a.velocity[i];
      const slide = s * b.velocity[j + side] + t * b.velocity[k + side] - a.velocity[i + side];
      const push = Math.max(0, pushes[n] + share * (allowed + closing));
      const rub = Math.max(-friction * push, Math.min(friction * push, rubs[n] + share * slide));
      change[0] = push - pushes[n];
      change[1] = rub - rubs[n];
      pushes[n] = push;
      rubs[n] = rub;
      this.apply(n);
    }
  }

  private apply(n: number): void {
    const a = this.upper.lattice;
    const b = this.lower.lattice;
    const ratio = a.nodeMass / b.nodeMass;
    const t = this.shares[n];
    for (let part = 0; part < 2; part++) {
      const direction = this.axis ^ part;
      const j = this.opposite[n] + direction;
      a.velocity[this.nodes[n] + direction] += this.change[part];
      b.velocity[j] -= ratio * (1 - t) * this.change[part];
      b.velocity[j + b.strides[1 - this.axis]] -= ratio * t * this.change[part];
    }
  }
}
