import { clamp } from '../liquid/units.ts';
import { BENCH_REACH } from './bench.ts';
import type { Item } from './item.ts';

/** m left between neighbours. */
const GAP = 0.012;

/** Whether an item's place is on a mat. */
export function isOnMat({ home }: Item, mat: { x_m: number }): boolean {
  return Math.abs(home - mat.x_m) < 0.03;
}

/** The nearest x to `wanted` at which something `room` wide on each side can stand, or null if there is none. */
export function freePlace(
  others: readonly Pick<Item, 'home' | 'room' | 'role' | 'state' | 'left' | 'right'>[],
  room: number,
  wanted: number,
  gap = GAP,
): number | null {
  const taken = others
    .filter(({ role }) => role !== 'burette')
    .map((other) =>
      other.state === 'lying' || other.state === 'loose'
        ? [other.left - room, other.right + room]
        : [other.home - other.room - room, other.home + other.room + room],
    );
  const reach = BENCH_REACH - room;
  const candidates = [
    clamp(wanted, -reach, reach),
    ...taken.flatMap(([left, right]) => [left - gap, right + gap]),
  ];
  const free = candidates.filter((x) => Math.abs(x) <= reach && taken.every(([l, r]) => x <= l || x >= r));
  return free.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? null;
}
