import { GasSpace } from '../../chemistry/index.ts';
import { ML } from '../../liquid/units.ts';
import type { Item } from '../item.ts';

const _far = new GasSpace();

/** An item's gas as a space: a vessel's headspace, or what a collector holds at the room's pressure. Use it at once. */
export function spaceOf(item: Item): GasSpace | null {
  if (item.chemistry) return item.chemistry.reactor.headspace;
  if (!item.gas) return null;
  _far.amounts = item.gas;
  _far.most = (item.traits.collects_mL ?? 0) * ML;
  return _far;
}
