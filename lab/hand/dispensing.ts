// A tool in the hand that takes up a load, or lets one out.
import { massOf } from '../../chemistry/index.ts';
import { Portion } from '../../liquid/medium.ts';
import { ML } from '../../liquid/units.ts';
import type { HandState } from './hand-state.ts';
import type { Item } from '../item.ts';
import type { Observations } from '../observations.ts';
import { SOLID } from '../stock.ts';
import { measureOf } from '../measuring/scatter.ts';

/** mL that a tool can still take, up to its mark. */
export function roomToDraw(tool: Item): number {
  const { plan, traits, role, glass, volume_mL } = tool;
  const mark = (plan.line_mL ?? traits.draws?.mL ?? 0) * measureOf(tool);
  // A tester picks up the same trace each time, on top of what it has.
  return role === 'tester' ? Math.min(mark, glass.shape.capacity / ML - volume_mL) : mark - volume_mL;
}

/** Takes `g` of solid, or else liquid up to the tool's mark, as far as there is any to take. */
function draw(tool: Item, from: Item, g: number, observations: Observations): void {
  const { store, traits } = tool;
  if (!store || !from.vessel) return;
  const { contents, parcels } = from.vessel;
  const what = traits.draws?.what;
  const scooping = what === 'solid' || (what === 'either' && contents.top.phase === SOLID);
  const layer = scooping ? contents.layers[SOLID] : contents.top;
  const room = roomToDraw(tool) * ML;
  if (layer.free === 0 || room <= 0 || (!scooping && layer.phase === SOLID)) return;
  // A pipette's mark allows for the drop that will stay in its tip, unless that is still there from last time.
  const drop = store.ideal ? 0 : (traits.draws?.keeps ?? 0) * (room + store.contents.pool);
  const tip = Math.max(0, drop - store.contents.clinging);
  const portion = new Portion(contents.medium);
  portion.volume = scooping
    ? Math.min(room, (layer.volume * g) / (1000 * massOf(layer.amounts)))
    : room + tip;
  contents.drain(portion, layer);
  parcels.drained(portion.phase);
  observations.drawn(tool, from, portion);
  store.contents.layers[portion.phase].clinging += tip;
  store.contents.add(portion);
}

export function closeJet({ store }: Item): void {
  if (store?.outlet) store.allowance = store.outlet.rate = 0;
}

/** A tool is filled at the bottom of its dip, and lets out what is owed only once it is back over the mouth. */
export function dispense(hand: HandState, target: Item, there: boolean, observations: Observations): void {
  const { item, drawing } = hand;
  const { store, traits } = item;
  if (store?.outlet) {
    const flowing = there && drawing === 0 && store.allowance > 0;
    store.outlet.rate = flowing ? (traits.outlet?.mL_per_s ?? 0) * ML : 0;
    if (drawing === 0 && (store.contents.pool === 0 || store.allowance < 1e-15)) closeJet(item);
  }
  if (!there || drawing === 0) return;
  draw(item, target, drawing, observations);
  hand.drawing = 0;
}
