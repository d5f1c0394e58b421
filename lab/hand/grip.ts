import { Vec3 } from '../../liquid/vector.ts';
import { Circling } from './circling.ts';
import type { HandState } from './hand-state.ts';

const _point = new Vec3();

/** Where a hand holds its item. The hand's follower moves that one point, and the item's pose follows from it. */
export class Grip {
  /** In the item's own frame: its middle, or the lip that it pivots about while it pours. */
  readonly point = new Vec3();
  readonly circling = new Circling();

  /** Takes the point that suits what the hand is now doing, without moving the item. */
  change({ item, target, plan, follower, middle }: HandState): void {
    const { point, circling } = this;
    const { rimRadius, height } = item.glass.shape;
    if (target && item.vessel) point.set(plan.towardsX * rimRadius, height, plan.towardsZ * rimRadius);
    else point.set(0, middle, 0);
    item.pose.toWorld(point, _point);
    _point.x -= circling.radius * Math.cos(circling.angle);
    _point.z -= circling.radius * Math.sin(circling.angle);
    follower.shiftTo(_point);
  }

  /** Puts the item where the follower has got to, but never below the bench. */
  placeItem(hand: HandState): void {
    const { item, follower } = hand;
    const { circling } = this;
    const { position, rotation } = item.pose;
    circling.step(hand);
    rotation.copy(follower.rotation);
    item.pose.directionToWorld(this.point, _point);
    position.x = follower.position.x - _point.x + circling.radius * Math.cos(circling.angle);
    position.y = follower.position.y - _point.y;
    position.z = follower.position.z - _point.z + circling.radius * Math.sin(circling.angle);
    item.measure();
    if (item.bottom < 0) {
      position.y -= item.bottom;
      item.measure();
    }
  }
}
