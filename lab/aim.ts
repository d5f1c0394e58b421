import type { Glassware } from '../liquid/glassware.ts';
import { clamp, DEG } from '../liquid/units.ts';
import type { Item } from './item.ts';

/** m of air between the lip, or any other part of the held glass, and what is below it. */
const CLEARANCE = 0.005;
/** Ready to pour is this far short of pouring, which leaves room for the wave that arriving makes. */
const READY_MARGIN = 20 * DEG;
const MAX_READY = 62 * DEG;
/** How far the glass swings out towards the viewer to pass a neighbour. */
const SWING = 40 * DEG;
const SAMPLES = 40;

/** Where to hold one vessel to pour into another. From the ready tilt onwards, the lip stays at one point. */
export class AimPlan {
  /** The horizontal unit direction in which the vessel leans. */
  towardsX = 1;
  towardsZ = 0;
  ready = 0;
  /** How far the lip is short of the target's axis, and how high above the bench. */
  inset = 0;
  height = 0;
  /** How much further back the lip must be when upright, and the least height that it may then have. */
  backOff = 0;
  uprightHeight = 0;

  choose(source: Item, target: Item, others: readonly Item[]): void {
    const { shape, wall, base } = source.glass;
    const mouth = target.glass.shape.rimRadius;
    const side = source.pose.position.x <= target.home ? 1 : -1;
    this.ready = readyTilt(source);
    this.inset = mouth * (mouth > 0.012 ? 0.5 : 0.65);
    this.backOff = target.room - this.inset + source.room - shape.rimRadius + CLEARANCE;
    this.uprightHeight = shape.height + base + CLEARANCE;

    let height = 0;
    for (const tilt of [this.ready, this.ready + 20 * DEG, 90 * DEG, 120 * DEG]) {
      for (const [along, up] of underside(source.glass, tilt)) {
        height = Math.max(height, topAt(target.glass, Math.abs(along - this.inset) - wall) - up);
      }
    }
    this.height = height + CLEARANCE;

    const blocked = underside(source.glass, this.ready).some(([along, up]) => {
      const x = target.home + side * (along - this.inset);
      return others.some(
        (o) => o.state !== 'handled' && x > o.left && x < o.right && o.top > this.height + up,
      );
    });
    this.towardsX = side * (blocked ? Math.cos(SWING) : 1);
    this.towardsZ = blocked ? -Math.sin(SWING) : 0;
  }

  save(): number[] {
    return [
      this.towardsX,
      this.towardsZ,
      this.ready,
      this.inset,
      this.height,
      this.backOff,
      this.uprightHeight,
    ];
  }

  restore(data: readonly number[]): void {
    [this.towardsX, this.towardsZ, this.ready, this.inset, this.height, this.backOff, this.uprightHeight] =
      data;
  }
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
