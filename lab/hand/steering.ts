// Where a hand should go in this step, for each thing that it can be doing. Each sets its follower's goal.
import { DEG, GRAVITY } from '../../liquid/units.ts';
import { tipHeight, worksAtMouth } from '../fittings.ts';
import type { HandState } from './hand-state.ts';
import type { Item } from '../item.ts';
import { hottestAt } from '../reacting/flames.ts';
import { BESIDE_TAP, hasRoomBesideTap } from './obstacles.ts';
import { UPRIGHT, UPSIDE_DOWN } from '../stance.ts';

/** m above the bench at which things are carried. */
export const LIFT = 0.018;
const LEAN_UNDER_TAP = 32 * DEG;

export function steerToPlace({
  item,
  follower: { goal, goalRotation },
  place,
  turn,
  middle,
}: HandState): void {
  goal.copy(place);
  const cos = goalRotation.copy(turn).uprightness();
  const lowest =
    Math.abs(cos) * (middle + item.glass.base) + Math.sqrt(Math.max(0, 1 - cos * cos)) * item.room;
  goal.y = Math.max(goal.y, lowest + 0.002);
}

/** Returns whether the item has touched down. */
export function steerHome({ item, follower, middle }: HandState): boolean {
  const { goal, position } = follower;
  const { upturned } = item.stance;
  const standing = item.standingHeight + (upturned ? -middle : middle);
  const away = Math.abs(position.x - item.home) + Math.abs(position.z);
  goal.x = item.home;
  goal.y = standing + Math.min(LIFT, 0.6 * away) - 0.001;
  goal.z = 0;
  follower.goalRotation.copy(upturned ? UPSIDE_DOWN : UPRIGHT);
  const turned = (upturned ? -1 : 1) * follower.rotation.uprightness() >= 1 - 1e-5;
  return away <= 3e-4 && position.y <= standing + 1e-4 && position.y > standing - 0.005 && turned;
}

/** Returns whether the lip is where it can pour from. */
export function steerToPour(hand: HandState, target: Item): boolean {
  const { plan, follower } = hand;
  const { goal, goalRotation, position } = follower;
  const { vessel } = hand.item;
  if (!vessel) return false;
  const { shape } = target.glass;
  const base = target.standingHeight;
  const away =
    Math.abs(position.x - target.home + plan.towardsX * plan.inset) +
    Math.abs(position.y - plan.height - plan.readyLift);
  const nearness = Math.max(0, Math.min(1, 2.5 - away / (plan.backOff + plan.uprightHeight)));
  const tilt = hand.arrived ? hand.tilt : Math.min(hand.tilt, plan.ready * nearness * nearness);
  const now = Math.acos(Math.max(-1, Math.min(1, follower.rotation.uprightness())));
  const upright = Math.max(0, 1 - now / (0.97 * plan.ready));
  // A fast stream lands further out, so the lip draws back to keep it in a narrow mouth.
  const fall = Math.sqrt((2 * Math.max(0, position.y - shape.height - base)) / GRAVITY);
  const inset = Math.max(plan.inset, vessel.outflow.speed * fall);
  const back = inset + plan.backOff * upright;
  goal.x = target.home - plan.towardsX * back;
  goal.z = -plan.towardsZ * back;
  const lifted = Math.max(0, Math.min(1, (plan.pivotTilt - now) / (plan.pivotTilt - plan.ready)));
  goal.y = Math.max(plan.height + plan.readyLift * lifted, plan.uprightHeight * Math.cos(now));
  const lean = Math.sin(tilt / 2);
  goalRotation.x = plan.towardsZ * lean;
  goalRotation.y = 0;
  goalRotation.z = -plan.towardsX * lean;
  goalRotation.w = Math.cos(tilt / 2);
  const off = Math.abs(goal.x - position.x) + Math.abs(goal.y - position.y) + Math.abs(goal.z - position.z);
  return off < 0.003 && target.state === 'standing' && (upright === 0 || hand.tilt < plan.ready);
}

/** Returns whether a sideways jet is over its target. */
export function steerToSquirt({ item, follower, middle, plan }: HandState, target: Item): boolean {
  const { goal, position } = follower;
  const { x = 0, y = 0 } = item.store?.outlet?.position ?? {};
  goal.set(target.home - x, middle + Math.max(LIFT, target.top + 0.008 - y) + plan.height, 0);
  follower.goalRotation.copy(UPRIGHT);
  return Math.abs(position.x - goal.x) + Math.abs(position.y - goal.y) + Math.abs(position.z) < 0.003;
}

/** Returns whether a rod's, or any other tool's, tip is where it works in the vessel. */
export function steerToStir({ item, follower, middle, drawing, tap }: HandState, target: Item): boolean {
  const { goal, position } = follower;
  const { shape } = target.glass;
  const base = target.standingHeight;
  // Under a tap, a tool that works at the mouth leans out of the way, and one that is dipped stays in front.
  const lean = tap && worksAtMouth(item) && drawing === 0 ? LEAN_UNDER_TAP : 0;
  goal.x = target.home - middle * Math.sin(lean);
  goal.z = tap && lean === 0 && hasRoomBesideTap(target) ? BESIDE_TAP : 0;
  const over =
    Math.abs(position.x - goal.x) + Math.abs(position.z - goal.z) < 0.003 && target.state === 'standing';
  const dipped = drawing > 0 ? 0.002 : tipHeight(item, target);
  goal.y = base + middle * Math.cos(lean) + (over ? dipped : shape.height + 0.015);
  if (lean === 0) follower.goalRotation.copy(UPRIGHT);
  else follower.goalRotation.setLean(lean, -1, 0);
  return over && (worksAtMouth(item) ? Math.abs(position.y - goal.y) : position.y - goal.y) < 0.004;
}

/** Returns whether a marker's tip is at the place on a sheet that is next to be marked. */
export function steerToMark({ follower, middle }: HandState, sheet: Item): boolean {
  const { goal, position } = follower;
  const [x, y, z] = sheet.apparatus.markAt?.(sheet) ?? [0, 0, 0];
  goal.set(sheet.home + x / 1000, sheet.standingHeight + y / 1000 + middle, z / 1000);
  follower.goalRotation.copy(UPRIGHT);
  return Math.abs(position.x - goal.x) + Math.abs(position.y - goal.y) < 0.003 && sheet.state === 'standing';
}

/** Returns whether the item's tip, or its bottom, is in the flame. */
export function steerToHeat({ follower, middle }: HandState, burner: Item): boolean {
  const { goal, position } = follower;
  goal.set(burner.home, hottestAt(burner) + middle, 0);
  follower.goalRotation.copy(UPRIGHT);
  return Math.abs(position.x - goal.x) + Math.abs(position.y - goal.y) + Math.abs(position.z) < 0.003;
}
