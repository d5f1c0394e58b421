// Glassware and liquid that come onto the bench, or leave it, other than by pouring.
import { addAmounts } from '../liquid/medium.ts';
import { ML } from '../liquid/units.ts';
import { Vec3 } from '../liquid/vector.ts';
import { footprint, glasswareFor, type ItemKind, type ItemPlan, MAX_ITEMS } from './bench.ts';
import type { Refusal } from './commands.ts';
import type { Item } from './item.ts';
import type { Ledger } from './ledger.ts';
import { type Measure, portionOf } from './liquids.ts';
import { freePlace } from './places.ts';

/** m left beside new glassware, so that there is room to pour. */
const ELBOW_ROOM = 0.045;
/** The share of its capacity to which the stockroom fills a vessel. */
const FULL = 0.92;

/** A name and a place for a new item; or null, if the bench is full. */
export function planItem(kind: ItemKind, items: readonly Item[]): ItemPlan | null {
  const x_m = freePlace(items, footprint(glasswareFor({ kind })) + ELBOW_ROOM / 2, 0, ELBOW_ROOM / 2);
  if (x_m === null || items.length === MAX_ITEMS) return null;
  let number = 1;
  while (items.some(({ id }) => id === `${kind}-${number}`)) number++;
  return { id: `${kind}-${number}`, kind, x_m, contents: [] };
}

export function fill(item: Item, { liquid, mL }: Measure, ledger: Ledger): Refusal | null {
  const { vessel } = item;
  if (!vessel) return 'not-a-vessel';
  if (item.state === 'loose' || item.state === 'lying') return 'not-standing';
  const room_mL = (FULL * vessel.shape.capacity) / ML - item.volume_mL;
  if (room_mL < 0.1) return 'already-full';
  const portion = ledger.supply(portionOf({ liquid, mL: Math.min(mL, room_mL) }));
  vessel.receive(portion, new Vec3().set(0, Math.max(0, vessel.cut.level), 0));
  return null;
}

export function empty({ vessel }: Item, ledger: Ledger): Refusal | null {
  if (!vessel) return 'not-a-vessel';
  for (const layer of vessel.contents.layers) addAmounts(ledger.discarded, layer.amounts);
  vessel.contents.restore([]);
  vessel.settle();
  return null;
}
