// Keeps what a hand moves out of other glass. It slides along whatever it meets.
import { Pose, Vec3 } from '../../liquid/vector.ts';
import type { Item } from '../item.ts';
import { findOverlap, type Overlap } from './overlap.ts';
import { areNear, isSolid, reachIn, wasIn } from './obstacles.ts';

/** m that any part of an item moves between two tests, which is less than the thinnest rod is wide. */
const STRIDE = 0.003;
const MAX_STRIDES = 40;
/** How many pushes are tried, before something that is wedged is let out towards the viewer. */
const PUSHES = 4;
/** m. Anything less is only touching. */
const TOUCHING = 1e-5;
/** m by which planck's outlines may be inside the glass. Whatever it is to move must be let in that far. */
export const PLANCK_SLACK = 0.002;

const _wanted = new Pose();
const _found: Overlap = { depth: 0.5, normal: new Vec3() };
const [_tip, _before] = [new Vec3(), new Vec3()];

export class Barrier {
  /** How far the last `keepClear` moved the item from where it had been put. */
  readonly shift = new Vec3();
  /** What it touched then, if anything. */
  touched: Item | null = null;
  /** The items that are close enough to test are the first `count` of these. */
  private readonly near: Item[] = [];
  private count = 0;

  /** `ignores` names what the item may touch, or pass, just now. */
  constructor(
    private readonly item: Item,
    private readonly items: readonly Item[],
    private readonly ignores: (other: Item) => boolean,
  ) {}

  /** Takes the item from its last pose to its present one, as far as it can go. It may sink in by `slack`. */
  keepClear(slack: number): void {
    const { item, shift } = this;
    const { pose, before } = item;
    shift.x = shift.y = shift.z = 0;
    this.touched = null;
    const from = before.rotation;
    const to = pose.rotation;
    const alike = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
    const turn = 2 * Math.sqrt(Math.max(0, 1 - alike * alike));
    const travel = pose.position.distanceTo(before.position) + turn * (item.glass.shape.height + item.room);
    this.count = 0;
    const within = this.vesselRound();
    for (let i = 0; i < this.items.length; i++) {
      const other = this.items[i];
      if (other === item || other.host === item || !isSolid(other) || this.ignores(other)) continue;
      if (within && (other === within || other.host === within)) continue;
      if (areNear(item, other, travel) && !wasIn(other, item)) this.near[this.count++] = other;
    }
    if (within) this.keepWithin(within);
    if (this.count === 0) return;

    _wanted.copy(pose);
    _wanted.position.x -= shift.x;
    _wanted.position.y -= shift.y;
    _wanted.position.z -= shift.z;
    // A tool in a vessel is already held by its wall, and goes in one stride.
    const strides = within ? 1 : Math.max(1, Math.min(MAX_STRIDES, Math.ceil(travel / STRIDE)));
    for (let left = strides - 1; left >= 0; left--) {
      const back = left / strides;
      const goal = _wanted.position;
      pose.position.x = goal.x + back * (before.position.x - goal.x) + shift.x;
      pose.position.y = goal.y + back * (before.position.y - goal.y) + shift.y;
      pose.position.z = goal.z + back * (before.position.z - goal.z) + shift.z;
      to.copy(_wanted.rotation);
      if (left > 0) {
        const pull = alike < 0 ? -back : back;
        to.x += pull * from.x - back * to.x;
        to.y += pull * from.y - back * to.y;
        to.z += pull * from.z - back * to.z;
        to.w += pull * from.w - back * to.w;
        to.normalize();
      }
      this.pushOut(slack);
    }
    item.measure();
  }

  private vesselRound(): Item | null {
    const { item, items } = this;
    if (item.vessel) return null;
    for (let i = 0; i < items.length; i++) if (wasIn(item, items[i])) return items[i];
    return null;
  }

  /** Holds a tool's tip off a vessel's wall and bottom. One that is already nearer the wall may stay as near. */
  private keepWithin(vessel: Item): void {
    const { item, shift } = this;
    const { position } = item.pose;
    const { x, y, z } = vessel.pose.toLocal(position, _tip);
    if (y >= vessel.glass.shape.height) return;
    vessel.before.toLocal(item.before.position, _before);
    const reach = Math.max(reachIn(vessel, item, y), Math.sqrt(_before.x ** 2 + _before.z ** 2));
    const off = Math.sqrt(x * x + z * z);
    if (off <= reach + TOUCHING && y >= 0) return;
    const share = off > reach ? reach / off : 1;
    vessel.pose.toWorld(_tip.set(x * share, Math.max(0, y), z * share), _tip);
    shift.set(_tip.x - position.x, _tip.y - position.y, _tip.z - position.z);
    position.copy(_tip);
    item.measure();
    this.touched = vessel;
  }

  private pushOut(slack: number): void {
    const { item, shift, near } = this;
    const { position } = item.pose;
    const { normal } = _found;
    for (let tries = 0, clear = false; !clear; tries++) {
      clear = true;
      for (let i = 0; i < this.count; i++) {
        findOverlap(item, near[i], _found);
        let depth = _found.depth - slack;
        if (depth < TOUCHING) continue;
        item.measure();
        if (tries >= PUSHES || item.bottom + normal.y * depth < Math.min(0, item.bottom) - TOUCHING) {
          normal.set(0, 0, position.z < near[i].pose.position.z - STRIDE && tries < MAX_STRIDES ? -1 : 1);
          depth = Math.min(STRIDE, depth * (1 + tries));
        }
        for (const moved of [position, shift])
          moved.set(moved.x + normal.x * depth, moved.y + normal.y * depth, moved.z + normal.z * depth);
        this.touched = near[i];
        clear = false;
      }
    }
  }
}

/** A glass that is falling or sliding goes round the front of whatever planck does not keep it from. */
export function glanceOff(item: Item, items: readonly Item[]): void {
  const others = items.filter(
    (other) => other !== item && other.host !== item && isSolid(other) && areNear(item, other, 0),
  );
  const isIn = (other: Item): boolean => {
    findOverlap(item, other, _found);
    return _found.depth > PLANCK_SLACK;
  };
  while (others.some(isIn)) item.pose.position.z += 0.001;
}

/** Moves what has been left in a vessel across it, ahead of the rim of any glass that is tipped over that vessel. */
export function makeWay(tool: Item, host: Item, items: readonly Item[]): void {
  const { position } = tool.pose;
  for (let i = 0; i < items.length; i++) {
    const { vessel, state, pose, glass, bottom } = items[i];
    if (!vessel || state !== 'handled' || items[i] === host || bottom > tool.top) continue;
    // A rod meets the lip by itself, and is in the way only of a rim that overhangs it.
    if (pose.rotation.uprightness() > (tool.role === 'stirrer' ? 0 : 0.99)) continue;
    const axis = pose.directionToWorld(_tip.set(0, 1, 0), _tip);
    const girth = tool.glass.shape.maxRadius + tool.glass.wall;
    const room = host.glass.shape.rimRadius - girth;
    const side = axis.x < 0 ? -1 : 1;
    const rim = (glass.shape.rimRadius + glass.wall) * Math.sqrt(1 - axis.x * axis.x);
    const front = side * (pose.position.x + axis.x * glass.shape.height - host.home) + rim;
    const aside = Math.abs(pose.position.z + axis.z * glass.shape.height);
    if (aside > host.room + glass.shape.rimRadius || front > host.room + 2 * rim) continue;
    const wall = Math.sqrt(Math.max(0, room * room - position.z * position.z));
    const wanted = Math.min(front + girth, wall);
    if (wanted <= side * (position.x - host.home)) continue;
    position.x = host.home + side * wanted;
    tool.measure();
  }
}
