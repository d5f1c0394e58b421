// Which things are in each other's way.
import { Vec3 } from '../../liquid/vector.ts';
import type { Apparatus } from '../definition/definition.ts';
import type { Item } from '../item.ts';
import { hasTap, isGlass } from '../kinds.ts';
import { isAt } from '../places.ts';

/** m. An item's box is only roughly round it. */
const BOX_ERROR = 0.012;
/** m off the middle of a mouth within which any tool can go in, however tight the fit. */
const GUIDED_IN = 0.003;

/** m in front of a tap at which a tool is dipped. */
export const BESIDE_TAP = 0.016;

const _tip = new Vec3();
const solidKinds = new Map<Apparatus, boolean>();

/** Whether it is glass that nothing may pass through. Of the stations only a tap's is, since things stand in the rest. */
export function isSolid({ apparatus, plan: { kind }, isStation, role }: Item): boolean {
  let solid = solidKinds.get(apparatus);
  if (solid === undefined) {
    const glazed = role === 'fixed' && apparatus.parts?.({}).some((part) => 'finish' in part) === true;
    solidKinds.set(apparatus, (solid = isStation ? hasTap(kind) : isGlass(kind) || glazed));
  }
  return solid;
}

/** Whether two items' boxes are within `margin` of each other. */
export function areNear(a: Item, b: Item, margin: number): boolean {
  const gap = Math.max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top);
  return gap < margin + BOX_ERROR;
}

/** Whether it is worked by putting its tip in a vessel. */
export const isDipped = ({ vessel, traits, role }: Item): boolean =>
  !vessel && !traits.squirts && role !== 'burner' && role !== 'fixed';

/** m from a vessel's axis within which a tool's tip stays clear of the rim, at some height above the vessel's bottom. */
export function reachIn({ glass: { shape } }: Item, { glass }: Item, height: number): number {
  return Math.max(0, shape.rimRadius - glass.shape.radiusAt(shape.height - height) - glass.wall);
}

/** Whether, a step ago, a tool's tip was in a vessel or straight above its mouth. */
export function wasIn(tool: Item, vessel: Item): boolean {
  if (!vessel.vessel || !isDipped(tool) || vessel.stance.upturned) return false;
  if (vessel.state === 'loose' || vessel.state === 'lying') return false;
  const { shape } = vessel.glass;
  const { x, y, z } = vessel.before.toLocal(tool.before.position, _tip);
  const room = y < shape.height ? shape.radiusAt(y) : reachIn(vessel, tool, y);
  return y > -GUIDED_IN && Math.sqrt(x * x + z * z) < room + (y < shape.height ? 1e-4 : GUIDED_IN);
}

export const hasRoomBesideTap = ({ glass }: Item): boolean => glass.shape.rimRadius > BESIDE_TAP + 0.006;

/** The tap that hangs over a vessel's place, if one does. */
export function tapOver(vessel: Item, items: readonly Item[]): Item | null {
  for (let i = 0; i < items.length; i++)
    if (items[i].isStation && items[i].store?.outlet && isAt(vessel, items[i].home)) return items[i];
  return null;
}

/** What is raised on a station is out of the way of whatever slides along the bench. */
export const canBeKnocked = ({ state, movable, stance }: Item): boolean =>
  state !== 'handled' && movable && stance.floor === 0;
