// What the hand and a glass rod do for a pour, which the liquid cannot tell from where the glass is.
import { ML } from '../liquid/units.ts';
import { Vec3 } from '../liquid/vector.ts';
import { makeWay } from './hand/barrier.ts';
import type { Item } from './item.ts';
import type { Workbench } from './workbench.ts';

/** m³. A gentle hand lets a vessel dribble enough to be seen, and from then on pours from it cleanly. */
const GENTLE_DRIBBLE = 0.5 * ML;
/** Metres from a lip to a rod's axis when they touch. */
const TOUCHING = 0.0035;
/** Within this many metres of the rod's axis, the stream still follows the rod. */
const GUIDING = 0.008;
/** m over which a rod moves across to meet a lip that is coming to its vessel. */
const MEETING = 0.03;

const _lip = new Vec3();

/** Finds where a vessel's lip is in another's frame, as `_lip`. */
function findLip({ vessel, pose }: Item, host: Item): void {
  if (!vessel) return;
  const { downhill, shape } = vessel;
  _lip.x = downhill.x * shape.rimRadius;
  _lip.y = shape.height;
  _lip.z = downhill.z * shape.rimRadius;
  host.pose.toLocal(pose.toWorld(_lip, _lip), _lip);
}

/** Stands a rod that was left in a vessel against the lip of whatever is tipped over that vessel. */
function meetLip(rod: Item, host: Item, items: readonly Item[]): void {
  const { rimRadius, height } = host.glass.shape;
  const { position } = rod.pose;
  for (let i = 0; i < items.length; i++) {
    const source = items[i];
    if (!source.vessel || source === host || source.state !== 'handled') continue;
    findLip(source, host);
    const top = position.y - host.pose.position.y + rod.glass.shape.height;
    const out = Math.sqrt(_lip.x * _lip.x + _lip.z * _lip.z);
    const away = Math.max(0, out - rimRadius) + Math.max(0, _lip.y - top, height - 0.01 - _lip.y);
    if (away >= MEETING || source.pose.rotation.uprightness() > 0.99) continue;
    // It stands on the side of the lip that the stream leaves by, and keeps inside the mouth.
    const side = Math.sign(host.pose.position.x - source.pose.position.x);
    const x = _lip.x + side * TOUCHING;
    const reach = Math.sqrt(x * x + _lip.z * _lip.z) + 1e-9;
    const share = (1 - away / MEETING) * Math.min(1, Math.max(0, rimRadius - TOUCHING) / reach);
    position.x += share * x;
    position.z += share * _lip.z;
    rod.measure();
    const gap = Math.sqrt((share * x - _lip.x) ** 2 + (share * _lip.z - _lip.z) ** 2);
    source.vessel.lip.guided = away === 0 && gap < GUIDING;
    return;
  }
}

/** Call it once everything has been moved for this step, and before the liquid is. */
export function guidePours({ items, hands, bench }: Workbench): void {
  for (let i = 0; i < items.length; i++) {
    const { vessel } = items[i];
    if (!vessel) continue;
    const hand = hands.holding(items[i]);
    const aimed = hand !== null && hand.mode === 'aim';
    // With no allowance, it is the game that is moving it.
    vessel.steady = vessel.assisted || vessel.allowance === 0 || (aimed && hand.dose.active);
    vessel.lip.guided = false;
    if (aimed && bench.handling === 'gentle') vessel.lip.tolerated = GENTLE_DRIBBLE;
    else vessel.lip.tolerated = Infinity;
  }
  for (let i = 0; i < items.length; i++) {
    const { role, host } = items[i];
    if (host?.state !== 'standing') continue;
    if (role === 'stirrer') meetLip(items[i], host, items);
    if (role === 'stirrer' || (role === 'probe' && !items[i].traits.electrode))
      makeWay(items[i], host, items);
  }
}
