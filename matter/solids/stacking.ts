import { type Block, SLEEP } from './block.ts';
import { DT } from './constants.ts';
import type { Pair } from './pair.ts';

/** m/s² */
const SLIP = 2;
/** 1/s. A whole stack sways too slowly for the damping inside each body to stop it. */
const SWAY_DRAG = 12;

/** Finds what a body stands on, and whether its centre is over it. */
export function findSupport(block: Block, pairs: readonly Pair[]): void {
  const x = block.lattice.meanShift[0];
  let heldLeft = false;
  let heldRight = false;
  block.support = null;
  for (let n = 0; n < pairs.length; n++) {
    const { upper, lower, axis, touching } = pairs[n];
    if (upper !== block || axis === 0 || !touching) continue;
    if (!block.support || lower.high[1] > block.support.high[1]) block.support = lower;
    heldLeft ||= lower.low[0] < x;
    heldRight ||= lower.high[0] > x;
  }
  block.slipping = heldLeft === heldRight ? 0 : heldLeft ? 1 : -1;
}

/** Once a substep, for a body on another. It cannot topple, so one that should have slides off instead. */
export function balance({ slipping, lattice: { velocity, meanVelocity } }: Block): void {
  const x = (slipping === 0 ? -SWAY_DRAG * meanVelocity[0] : slipping * SLIP) * DT;
  const y = -SWAY_DRAG * meanVelocity[1] * DT;
  for (let i = 0; i < velocity.length; i += 3) {
    velocity[i] += x;
    velocity[i + 1] += y;
  }
}

export function tallestStack(blocks: readonly Block[], held: Block | null): number {
  let tallest = 0;
  for (const top of blocks) {
    let height = 0;
    let block: Block | null = top;
    while (block && block !== held && block.slipping === 0 && block.steady >= SLEEP) {
      height++;
      block = block.support;
    }
    if (!block) tallest = Math.max(tallest, height);
  }
  return tallest;
}
