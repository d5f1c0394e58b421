import { DEG } from '../../liquid/units.ts';
import { Vec3 } from '../../liquid/vector.ts';
import { Barrier, PLANCK_SLACK } from './barrier.ts';
import { worksAtMouth } from '../fittings.ts';
import type { HandState } from './hand-state.ts';
import type { Item } from '../item.ts';
import { NEARLY_THERE, type Route } from './route.ts';
import { canBeKnocked, hasRoomBesideTap, isDipped } from './obstacles.ts';
import { LIFT } from './steering.ts';

/** An item that is pressed against another has stopped if it moves fewer metres than this in a step. */
const STOPPED = 3e-5;
/** It is stuck if it moves fewer than this. */
const STUCK = 3e-4;
/** m in a step by which a hand rises, while a neighbour keeps it from its target. */
const CLIMB = 0.002;

const _point = new Vec3();

/** What a hand does when its item meets other glass: it gives way, waits, or rises over it. */
export class Contact {
  /** Whether other glass kept it still in the last step. */
  pinned = false;
  /** Whether the loose glass that it is pushing has already been moved in this step. */
  private pushed = false;
  private readonly barrier: Barrier;

  /** `grip` is the point of the item that the hand's follower moves. */
  constructor(
    private readonly hand: HandState,
    items: readonly Item[],
    private readonly route: Route,
    private readonly grip: Vec3,
  ) {
    this.barrier = new Barrier(hand.item, items, (other) => this.mayTouch(other));
  }

  /** Call once the glass that it was pushing has moved as far as it will. */
  meetResistance(): void {
    this.pushed = true;
    this.keepClear(PLANCK_SLACK);
    this.pushed = false;
  }

  /** Call after each move. */
  keepClear(slack = 0): void {
    const { hand, barrier } = this;
    const { item, follower } = hand;
    const { pose, before } = item;
    if (hand.ideal) return;
    barrier.keepClear(slack);
    if (!this.pushed) this.pinned = false;
    if (!barrier.touched) return;
    const moved = pose.position.distanceTo(before.position);
    // A lip that was pushed aside would miss its target, so a glass that meets something there waits, and rises over it.
    if (hand.arrived && item.vessel && barrier.touched.state === 'standing') {
      pose.copy(before);
      // There is no getting over a tap.
      this.pinned = barrier.touched.isStation;
      if (!this.pinned) {
        pose.position.y += CLIMB;
        hand.plan.height += CLIMB;
        hand.dose.tilt = Math.min(hand.dose.tilt, Math.acos(pose.rotation.uprightness()) + 2 * DEG);
      }
      follower.start(pose.toWorld(this.grip, _point), pose.rotation);
    } else {
      follower.giveWay(barrier.shift);
      this.pinned =
        moved < STOPPED && pose.rotation.equals(before.rotation) && barrier.touched.state !== 'loose';
      if (this.pinned) pose.copy(before);
      if (hand.mode !== 'carry' && moved < STUCK && !barrier.touched.isStation) this.getFree(barrier.touched);
    }
    item.measure();
  }

  /** Goes over what is in its way; or, if that is beside its target, works from higher up. */
  private getFree(obstacle: Item): void {
    const { hand, route } = this;
    const { target, item } = hand;
    const { x } = hand.follower.position;
    const place = target?.home ?? hand.burner?.home ?? item.home;
    const beside = target ? target.room + (item.store?.outlet?.position.x ?? 0) : 0;
    if (Math.abs(x - place) > beside + NEARLY_THERE) route.hurdle = Math.max(route.hurdle, obstacle.top);
    else if (target && !isDipped(item)) hand.plan.height += CLIMB;
  }

  private mayTouch(other: Item): boolean {
    const { hand } = this;
    const { item, target } = hand;
    if (!this.pushed && hand.solid && canBeKnocked(other)) return true;
    if (other.isStation) return other === hand.tap && this.hasNoRoomUnder(other);
    if (!target) return false;
    // What is left in the target makes way for the lip.
    if (other.host === target) return other.role !== 'fitting';
    // The plan keeps a glass that is pouring clear of its target, and at less cost.
    return other === target && hand.arrived && item.vessel !== null && hand.tilt >= hand.plan.ready;
  }

  /** Where there is no way round a tap, as down a narrow neck beneath it, the work matters more than the picture. */
  private hasNoRoomUnder(tap: Item): boolean {
    const { hand } = this;
    const { item, target } = hand;
    const below = target ?? item;
    if (below.standingHeight + below.glass.shape.height + LIFT > tap.pose.position.y) return true;
    const leans = worksAtMouth(item) && hand.drawing === 0;
    return target !== null && isDipped(item) && !leans && !hasRoomBesideTap(target);
  }
}
