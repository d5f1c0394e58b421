// Which things are in a burner's flame. It goes by where they are, however they got there.
import type { Flame } from '../definition/definition.ts';
import type { Item } from '../item.ts';

/** Metres from a flame's axis at which it still heats. */
const SPREAD = 0.014;
/** Metres above a flame's tip at which it still heats. */
const PLUME = 0.04;

export const flameOf = (burner: Item): Flame | null => burner.apparatus.flame?.(burner) ?? null;

/** The height in metres at which a tip, or a vessel's bottom, is held: just above the inner cone, where it is hottest. */
export const hottestAt = (burner: Item): number =>
  burner.pose.position.y + (burner.traits.nozzle ?? 0) + 0.028;

function isIn(item: Item, burner: Item, flame: Flame): boolean {
  const [here, there] = [item.pose.position, burner.pose.position];
  const above = here.y - there.y - (burner.traits.nozzle ?? 0);
  const reach = SPREAD + item.glass.shape.radiusAt(0);
  return above > 0 && above < flame.height + PLUME && Math.hypot(here.x - there.x, here.z - there.z) < reach;
}

/** The flame that an item's tip, or its bottom, is in. */
export function flameOn(item: Item, items: readonly Item[]): Flame | null {
  if (item.role === 'fixed' || item.role === 'burner' || item.host) return null;
  for (let i = 0; i < items.length; i++) {
    const flame = flameOf(items[i]);
    if (flame && isIn(item, items[i], flame)) return flame;
  }
  return null;
}
