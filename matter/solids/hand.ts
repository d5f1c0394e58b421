import type { Block } from './block.ts';
import { DT, GRAVITY, WALL } from './constants.ts';
import type { Pair } from './pair.ts';
import type { Tool } from './tool.ts';

/** m from a body within which it can be taken. */
const REACH = 0.03;
/** rad/s of the critically damped pull. */
const RATE = 35;
/** m by which the target may lead the body, which limits both its speed and its force. */
const LEAD = 0.045;
/** The top is pulled this much harder than the middle, and the bottom less, so that a carried body wobbles. */
const TOP_HEAVY = 0.8;

/** Carries a body with the tool. */
export class Hand {
  held: Block | null = null;
  /** From the tool to the body's centre. */
  readonly offset = new Float64Array(2);
  private readonly target = new Float64Array(2);
  /** m/s² that bears the body and whatever stands on it. */
  private lift = 0;

  constructor(
    private readonly blocks: readonly Block[],
    private readonly pairs: readonly Pair[],
    private readonly tool: Tool,
  ) {}

  grab(x: number, y: number): boolean {
    let nearest = REACH;
    this.held = null;
    for (const block of this.blocks) {
      const dx = Math.max(block.left - x, x - block.right);
      const dy = Math.max(block.bottom - y, y - block.top);
      const distance = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
      if (!(distance <= nearest)) continue;
      nearest = distance;
      this.held = block;
    }
    if (!this.held) return false;
    this.offset[0] = this.held.lattice.meanShift[0] - x;
    this.offset[1] = this.held.lattice.meanShift[1] - y;
    return true;
  }

  /** Once a frame: aims as near to the tool as the bench and the other bodies allow. */
  aim(): void {
    const { held, target, tool, pairs, blocks } = this;
    if (!held) return;
    const { meanShift, nodeMass, count } = held.lattice;
    const room = WALL - held.width / 2;
    target[0] = Math.max(-room, Math.min(room, tool.x + this.offset[0]));
    target[1] = Math.max(held.height / 2, tool.y + this.offset[1]);
    for (let n = 0; n < pairs.length; n++) {
      const { lower, upper, axis, size } = pairs[n];
      if (size === 0) continue;
      if (upper === held) {
        target[axis] = Math.max(target[axis], lower.high[axis] + (axis === 0 ? held.width : held.height) / 2);
      } else if (lower === held && axis === 0) {
        target[0] = Math.min(target[0], upper.low[0] - held.width / 2);
      }
    }
    for (let axis = 0; axis < 2; axis++) {
      target[axis] = Math.max(meanShift[axis] - LEAD, Math.min(meanShift[axis] + LEAD, target[axis]));
    }
    this.lift = GRAVITY;
    for (let n = 0; n < blocks.length; n++) {
      let below = blocks[n].support;
      while (below && below !== held) below = below.support;
      const { lattice } = blocks[n];
      if (below) this.lift += (GRAVITY * lattice.nodeMass * lattice.count) / (nodeMass * count);
    }
  }

  /** Once a substep. */
  pull(): void {
    if (!this.held) return;
    const { velocity, rest, meanShift, meanVelocity } = this.held.lattice;
    const x = RATE * (RATE * (this.target[0] - meanShift[0]) - 2 * meanVelocity[0]) * DT;
    const y = RATE * (RATE * (this.target[1] - meanShift[1]) - 2 * meanVelocity[1]) * DT;
    const slope = (2 * TOP_HEAVY) / this.held.height;
    for (let i = 0; i < velocity.length; i += 3) {
      const share = 1 + slope * rest[i + 1];
      velocity[i] += share * x;
      velocity[i + 1] += share * y + this.lift * DT;
    }
  }
}
