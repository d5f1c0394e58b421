import type { Glassware } from '../../liquid/glassware.ts';
import { clamp, DEG } from '../../liquid/units.ts';
import type { Item } from '../item.ts';

/** m of air between the lip, or any other part of the held glass, and what is below it. */
const CLEARANCE = 0.005;
/** Ready to pour is this far short of pouring, which leaves room for the wave that arriving makes. */
const READY_MARGIN = 20 * DEG;
const MAX_READY = 62 * DEG;
/** How far the glass may swing out towards the viewer. It takes the first that passes its neighbours. */
const SWINGS = [40, 55, 70, 85].map((degrees) => degrees * DEG);
/** m. Pouring from any higher would splash. */
const MAX_RISE = 0.065;
const SAMPLES = 40;
// prettier-ignore
const FIELDS = [
  'towardsX', 'towardsZ', 'ready', 'inset', 'height', 'pivotTilt', 'readyLift', 'backOff', 'uprightHeight',
] as const;

/** Where to hold one vessel to pour into another. From the tilt at which it pours, the lip stays at one point. */
export class AimPlan {
  /** The horizontal unit direction in which the vessel leans. */
  towardsX = 1;
  towardsZ = 0;
  ready = 0;
  /** How far the lip is short of the target's axis, and how high above the bench. */
  inset = 0;
  height = 0;
  /** The tilt from which it pivots there, and how much higher the lip must be at the ready tilt. */
  pivotTilt = 0;
  readyLift = 0;
  /** How much further back the lip must be when upright, and the least height that it may then have. */
  backOff = 0;
  uprightHeight = 0;

  /** With `ideal`, it is the first release's plan, which allowed only for standing glass and the ready tilt. */
  choose(source: Item, target: Item, all: readonly Item[], ideal: boolean): void {
    const others = ideal ? all.filter(({ state }) => state !== 'handled') : all;
    const { shape, wall, base } = source.glass;
    const mouth = target.glass.shape.rimRadius;
    const side = source.pose.position.x <= target.home ? 1 : -1;
    this.ready = readyTilt(source);
    this.pivotTilt = Math.max(1.01 * this.ready, Math.min(source.spillAngle(), MAX_READY));
    // A nearly full glass pours while nearly upright, and can only get low by staying at the mouth's edge.
    const edge = Math.max(0.65 * mouth, mouth - 0.004);
    this.inset = this.pivotTilt < 50 * DEG || mouth < 0.012 ? edge : 0.5 * mouth;
    this.backOff = target.room - this.inset + source.room - shape.rimRadius + CLEARANCE;
    this.uprightHeight = shape.height + base + CLEARANCE;

    // A funnel stands higher than the mouth that it is in.
    const fittings = others.filter(({ host, role }) => host === target && role === 'fitting');
    const raised = Math.max(0, ...fittings.map(({ top }) => top - target.top));
    const clears = (tilt: number): number => {
      const needs = underside(source.glass, tilt).map(
        ([along, up]) => topAt(target.glass, Math.abs(along - this.inset) - wall) - up,
      );
      return target.stance.floor + raised + Math.max(...needs) + CLEARANCE;
    };
    const tilts = [this.pivotTilt, this.pivotTilt + 20 * DEG, 90 * DEG, 120 * DEG];
    this.height = Math.max(...tilts.map(clears));
    this.readyLift = Math.max(0, clears(this.ready) - this.height);

    // A neighbour in the way is cleared by pouring from higher, if the mouth is wide; or else by swinging out.
    const boxes = others
      .filter(
        (other) => other !== source && !other.isStation && other.host !== target && other.host !== source,
      )
      .map(restingBox);
    const overlaps = [this.ready, ...(ideal ? [] : tilts)].flatMap((tilt) => {
      const lip = this.height + (tilt === this.ready ? this.readyLift : 0);
      return underside(source.glass, tilt).flatMap(([along, up]) => {
        const x = target.home + side * (along - this.inset);
        const below = boxes.filter(({ left, right }) => x > left && x < right);
        return below.map(({ top }) => top + CLEARANCE - (lip + up));
      });
    });
    const rise = Math.max(0, ...overlaps);
    const blocked = rise > (mouth > 0.02 ? MAX_RISE : CLEARANCE);
    if (!blocked) this.height += rise;
    const passes = (swing: number): boolean =>
      boxes.every(({ left, right, girth }) => {
        const behind = side * (target.home - (left + right) / 2);
        const beyond = behind * Math.cos(swing) > this.inset + shape.height + source.room + girth;
        return behind < 0 || beyond || behind * Math.sin(swing) > shape.maxRadius + wall + girth + CLEARANCE;
      });
    const swing = blocked ? (SWINGS.find((each) => ideal || passes(each)) ?? Math.max(...SWINGS)) : 0;
    this.towardsX = side * Math.cos(swing);
    this.towardsZ = blocked ? -Math.sin(swing) : 0;
  }

  save(): number[] {
    return FIELDS.map((field) => this[field]);
  }

  restore(data: readonly number[]): void {
    for (const [i, field] of FIELDS.entries()) this[field] = data[i];
  }
}

/** Where an item is; or, for one that is on its way down, where it will be. */
function restingBox(item: Item): Record<'left' | 'right' | 'top' | 'girth', number> {
  const { left, right, top, home, room, standingHeight, glass } = item;
  const girth = glass.shape.maxRadius + glass.wall;
  if (item.state !== 'handled' || item.host) return { left, right, top, girth };
  return { left: home - room, right: home + room, top: standingHeight + glass.shape.height, girth };
}

/** A tilt at which the vessel looks about to pour, but does not. */
export function readyTilt(item: Item): number {
  const onset = item.spillAngle();
  return clamp(onset - READY_MARGIN, onset / 3, MAX_READY);
}

/** The low side of a tilted glass, as [along, up] from its lip. */
function underside({ shape, wall, base }: Glassware, tilt: number): [number, number][] {
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    // Closer together near the lip, where a rim is most likely to be in the way.
    const down = (shape.height + base) * (i / SAMPLES) ** 2;
    const out = shape.radiusAt(shape.height - down) + wall - shape.rimRadius;
    return [out * Math.cos(tilt) - down * Math.sin(tilt), -down * Math.cos(tilt) - out * Math.sin(tilt)];
  });
}

/** The height of a standing glass at some distance from its axis, with its mouth counted as closed. */
function topAt({ shape, wall, base }: Glassware, distance: number): number {
  const { radii, heights } = shape;
  for (let i = radii.length - 1; i >= 0; i--) {
    if (radii[i] + wall < distance) continue;
    if (i === radii.length - 1) return base + heights[i];
    const t = (radii[i] + wall - distance) / (radii[i] - radii[i + 1]);
    return base + heights[i] + t * (heights[i + 1] - heights[i]);
  }
  return 0;
}
