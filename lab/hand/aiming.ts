// What a held item can be brought to.
import type { Refusal } from '../commands.ts';
import { flameOf } from '../reacting/flames.ts';
import type { Item } from '../item.ts';
import { isAt } from '../places.ts';

/** Whether there is any sense in bringing one to the other: a vessel to work in, a flame to be held in, or a sheet to mark. */
export function isTargetFor(held: Item, target: Item): boolean {
  if (held.traits.marks)
    return target.vessel ? held.traits.draws !== undefined : target.apparatus.markAt !== undefined;
  return (
    held.role !== 'burner' &&
    (target.vessel !== null || (flameOf(target) !== null && (held.store !== null || held.role === 'tester')))
  );
}

/** Whether choosing an item should bring what is held to it, rather than pick it up. An empty glass is swapped for another. */
export function isWorthAimingAt(
  target: Item,
  hand: { item: Item; target: Item | null; burner: Item | null },
): boolean {
  const { item: held } = hand;
  if (held.vessel && target.vessel && held.looksEmpty) return false;
  if (target.state === 'lying' || target.stance.upturned) return false;
  return isTargetFor(held, target) && (hand.target ?? hand.burner) !== target;
}

/** Why it cannot be brought there just now; or null, if it can. */
export function aimRefusal(held: Item, target: Item, items: readonly Item[]): Refusal | null {
  if (!isTargetFor(held, target)) return target.role === 'burner' ? 'not-lit' : 'not-a-vessel';
  if (target === held || target.state === 'loose' || target.state === 'lying' || target.stance.upturned)
    return 'not-standing';
  if (target.apparatus.markAt) return target.host ? 'not-standing' : null;
  if (!target.vessel)
    return items.some(({ traits, home }) => traits.platform && isAt(target, home)) ? 'under-something' : null;
  if (target.vessel.stoppered || held.vessel?.stoppered) return 'stoppered';
  if (held.apparatus.markAt && held.room > target.glass.shape.rimRadius) return 'does-not-fit';
  const { seals, covers } = held.traits;
  const taken = items.some((other) => other.host === target && (other.role === 'fitting' || seals || covers));
  const tooWide = target.glass.shape.rimRadius > (seals ?? covers ?? Infinity);
  return held.role === 'fitting' && (taken || tooWide) ? 'does-not-fit' : null;
}

/** Whether a hand that is passing by would stop there. It would not at what is upside down, or under something. */
export const isDock = (held: Item, target: Item, items: readonly Item[]): boolean =>
  isTargetFor(held, target) &&
  !target.stance.upturned &&
  !(target.role === 'burner' && aimRefusal(held, target, items));
