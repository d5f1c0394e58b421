import type { Follower } from './follower.ts';
import type { HandState } from './hand-state.ts';
import type { Item } from '../item.ts';
import { isDipped, isSolid, wasIn } from './obstacles.ts';

/** m. It starts to swerve this far ahead. */
const LOOK_AHEAD = 0.13;

/** m short of its swerve at which it counts as being in front. */
const SWERVED = 0.012;

/** m along the bench within which it heads straight for its goal. */
export const NEARLY_THERE = 0.03;

const _box = { left: 0.5, right: 0.5, bottom: 0.5, top: 0.5 };

/** Bends a hand's path: round the front of other glassware, and straight up out of a vessel. */
export class Route {
  /** m. The top of something that it got stuck on, which it goes over. It is zero while there is none. */
  hurdle = 0;

  constructor(
    private readonly item: Item,
    private readonly items: readonly Item[],
    private readonly handOn: (item: Item) => HandState | undefined,
  ) {}

  /** The vessel that a rod is in, or just above. Null for any other item. */
  get within(): Item | null {
    const { item, items } = this;
    if (!isDipped(item)) return null;
    const { position } = item.pose;
    for (let i = 0; i < items.length; i++) {
      const other = items[i];
      if (!other.vessel || (other.state !== 'standing' && !(other.state === 'handled' && wasIn(item, other))))
        continue;
      if (position.y > other.top + 0.05 || position.y < other.stance.floor) continue;
      const mouth = other.glass.shape.rimRadius + (position.y > other.top ? 0.01 : 0);
      const { x, z } = other.pose.position;
      if ((position.x - x) ** 2 + (position.z - z) ** 2 < mouth * mouth) return other;
    }
    return null;
  }

  /** Lets a rod that is in a vessel move about in it, but not through its wall. Returns whether it is in one. */
  keepWithin({ goal }: Follower): boolean {
    const { within, item } = this;
    if (within?.state !== 'standing') return false;
    const reach = Math.max(0, within.glass.shape.rimRadius - 0.004);
    const off = Math.hypot(goal.x - within.home, goal.z);
    if (item.pose.position.y > within.top) {
      // Coming down on the rim, it stays on top of it.
      if (off > reach) goal.y = Math.max(goal.y, within.top + item.glass.shape.height / 2 + 0.002);
    } else if (off > reach) {
      goal.x = within.home + ((goal.x - within.home) * reach) / off;
      goal.z *= reach / off;
    }
    return true;
  }

  /** Changes the follower's goal for this step. */
  adjust({ goal, position }: Follower, manner: 'stay' | 'barge' | 'dodge', target: Item | null): void {
    if (manner === 'stay') return;
    const { item, items, within } = this;
    const tip = item.pose.position;
    if (within && within !== target) {
      goal.y = Math.max(goal.y, position.y - tip.y + within.top + 0.025);
      if (tip.y > within.top) return;
      goal.x = within.pose.position.x;
      goal.z = within.pose.position.z;
      return;
    }
    // A rod rises clear of its target's rim before it closes in.
    if (target?.vessel && !item.vessel && !within && tip.y < target.top) {
      goal.x = target.home + (position.x < target.home ? -1 : 1) * (target.room + 0.02);
    }
    const toGo = goal.x - position.x;
    if (Math.abs(toGo) < NEARLY_THERE) this.hurdle = 0;
    if (this.hurdle > 0) goal.y = Math.max(goal.y, position.y - item.bottom + this.hurdle + 0.01);
    if (manner === 'barge' || (target && Math.abs(toGo) < NEARLY_THERE)) return;
    const left = item.left + Math.max(-LOOK_AHEAD, Math.min(0, toGo));
    const right = item.right + Math.min(LOOK_AHEAD, Math.max(0, toGo));
    const bottom = item.bottom + Math.min(0, goal.y - position.y);
    const ideal = this.handOn(item)?.ideal;
    let most = Infinity;
    const top = item.top + Math.max(0, goal.y - position.y);
    for (let i = 0; i < items.length; i++) {
      const other = items[i];
      if (ideal && (other.state === 'handled' || other.isStation)) continue;
      if (other === target || other === item || !this.findBox(other, target)) continue;
      const overlap = Math.min(
        right - _box.left,
        _box.right - left,
        _box.top - bottom,
        (other.isStation ? top : item.top) - _box.bottom,
      );
      // It swings out by degrees, so that it comes to rest where the two only just overlap.
      const clear = Math.max(0, other.pose.position.z) + item.room + other.room + 0.004;
      const out = clear * Math.min(1, (overlap - 0.001) / 0.012);
      if (out > 0 && out > goal.z) goal.z = out;
      // It slows as it comes to something that it is not yet in front of, since a bump would slop what it holds.
      const gap = toGo > 0 ? _box.left - item.right : item.left - _box.right;
      const late = out - item.pose.position.z - SWERVED;
      if (item.vessel && !ideal && late > 0 && gap > -SWERVED && item.bottom < _box.top)
        most = Math.min(most, Math.max(0, gap) + Math.max(0, clear - late));
    }
    if (Math.abs(toGo) > most) goal.x = position.x + Math.sign(toGo) * most;
  }

  /** Whether a rod that is being put down is still inside this vessel, which would swing its wall through the rod. */
  get holdsLeavingRod(): boolean {
    const { item, items } = this;
    for (let i = 0; i < items.length; i++) {
      const other = items[i];
      if (other.state !== 'handled' || other.bottom >= item.top || !wasIn(other, item)) continue;
      if (this.handOn(other)?.mode === 'lower') return true;
    }
    return false;
  }

  /** Whether something that is being put down has still to leave the place where this item is to work. */
  mustWaitFor(target: Item): boolean {
    const { item, items } = this;
    const reach = target.room + (item.vessel ? item.glass.shape.height : 0) + item.room;
    for (let i = 0; i < items.length; i++) {
      const other = items[i];
      if (other === target || other.state !== 'handled' || this.handOn(other)?.mode !== 'lower') continue;
      const { left, right, home, room } = other;
      if (
        Math.min(left, home - room) < target.home + reach &&
        Math.max(right, home + room) > target.home - reach
      )
        return true;
    }
    return false;
  }

  /** Sets `_box` to the room that must be left for another item. Returns false if none need be. */
  private findBox(other: Item, target: Item | null): boolean {
    const { item, items } = this;
    _box.left = other.left;
    _box.right = other.right;
    _box.top = other.top;
    _box.bottom = other.isStation ? other.pose.position.y : other.bottom;
    if (other.isStation) return isSolid(other) && other !== this.handOn(item)?.tap;
    if (other.host) return other.host !== target && other.host.state !== 'handled';
    if (other.state !== 'handled') return true;
    // Of two that are moving only one gives way, or each would keep going in front of the other.
    const mine = this.handOn(item);
    const theirs = this.handOn(other);
    const lowering = mine?.mode === 'lower';
    if (lowering === (theirs?.mode === 'lower')) return items.indexOf(item) > items.indexOf(other);
    if (lowering) return theirs?.arrived === true || theirs?.solid === true || !isOver(other, item);
    _box.left = Math.min(other.left, other.home - other.room);
    _box.right = Math.max(other.right, other.home + other.room);
    _box.bottom = 0;
    return isOver(item, other);
  }
}

/** Whether an item is above the place where another is being put down. */
const isOver = ({ left, right }: Item, { home, room }: Item): boolean =>
  right > home - room && left < home + room;
