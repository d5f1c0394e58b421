// A pipette, dropper, spatula or wash bottle in the hand.
import { massOf } from '../chemistry/index.ts';
import { Portion } from '../liquid/medium.ts';
import { ML } from '../liquid/units.ts';
import { equipment } from './equipment.ts';
import type { Item } from './item.ts';
import { SOLID } from './stock.ts';

/** Takes a spatula's `g` of solid, or else liquid up to the tool's mark, as far as there is any to take. */
export function draw(tool: Item, from: Item, g: number): void {
  const { store, plan } = tool;
  if (!store || !from.vessel) return;
  const { contents, parcels } = from.vessel;
  const scooping = plan.kind === 'spatula';
  const layer = scooping ? contents.layers[SOLID] : contents.top;
  const room = (plan.line_mL ?? equipment(plan.kind)?.draws ?? 0) * ML - store.contents.volume;
  if (layer.volume === 0 || room <= 0 || (!scooping && layer.phase === SOLID)) return;
  const portion = new Portion(contents.medium);
  portion.volume = scooping ? Math.min(room, (layer.volume * g) / (1000 * massOf(layer.amounts))) : room;
  contents.drain(portion, layer);
  parcels.drained(portion.phase);
  store.contents.add(portion);
}
