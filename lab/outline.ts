// Glassware as planck sees it: polygons in the bench's vertical plane.
import { Box, Polygon, Settings } from 'planck';
import type { Glassware } from '../liquid/glassware.ts';
import { BENCH_REACH, footprint } from './bench.ts';
import type { Item } from './item.ts';

/** planck's units in a metre. It is tuned for bodies of about a unit, and keeps a skin of 0.01 round each. */
export const SCALE = 40;
const BANDS = 6;
const REACH = BENCH_REACH * SCALE;

export const BENCH_TOP = new Box(3 * REACH, REACH, { x: 0, y: -REACH });
export const BENCH_ENDS = [-1, 1].map((side) => new Box(REACH, 9 * REACH, { x: 2.2 * side * REACH, y: 0 }));

const outlines = new WeakMap<Glassware, { bands: Polygon[]; foot: Polygon }>();

/** A stack of trapezoids round the glass, less planck's skin; and its foot or holder, while it has one. */
export function outline({ glass, pose }: Item): Polygon[] {
  let parts = outlines.get(glass);
  if (!parts) {
    const { shape, wall } = glass;
    const count = shape.radii.length === 2 ? 1 : BANDS;
    const bands = Array.from({ length: count }, (_, i) => {
      const [low, high] = [(shape.height * i) / count, (shape.height * (i + 1)) / count];
      const bottom = i === 0 && glass.support === 'flat' ? -glass.base : low;
      return trapezoid(shape.radiusAt(low) + wall, bottom, shape.radiusAt(high) + wall, high);
    });
    const radius = Math.min(footprint(glass), 0.032);
    outlines.set(glass, (parts = { bands, foot: trapezoid(radius, -glass.base, radius, -0.002) }));
  }
  const footed =
    glass.support === 'foot' || (glass.support === 'holder' && pose.rotation.uprightness() > 0.95);
  return footed ? [...parts.bands, parts.foot] : parts.bands;
}

function trapezoid(lowRadius: number, low: number, highRadius: number, high: number): Polygon {
  const skin = 1.5 * Settings.linearSlop;
  const y0 = low * SCALE + (low < 0 ? 2 * skin : 0);
  const y1 = Math.max(high * SCALE, y0 + 4 * skin);
  const [r0, r1] = [lowRadius, highRadius].map((radius) => radius * SCALE - skin);
  // prettier-ignore
  return new Polygon([{ x: -r0, y: y0 }, { x: r0, y: y0 }, { x: r1, y: y1 }, { x: -r1, y: y1 }]);
}

export function planarAngle({ pose: { rotation: q } }: Item): number {
  return Math.atan2(2 * (q.w * q.z - q.x * q.y), q.uprightness());
}
