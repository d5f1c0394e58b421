// How deep one piece of glass is in another. Each counts as a solid of revolution, with its mouth closed.
import type { Glassware } from '../../liquid/glassware.ts';
import { Vec3 } from '../../liquid/vector.ts';
import { footprint } from '../bench.ts';
import type { Item } from '../item.ts';

/** m between the points that are tried, where two surfaces are close. Elsewhere the gap itself is the stride. */
const FINEST = 0.0015;

export interface Overlap {
  depth: number;
  /** The way in which the first item must move to get out. */
  readonly normal: Vec3;
}

const outsides = new WeakMap<Glassware, Float64Array>();

/** Radius and height by turns, from the middle of its underside to the middle of its mouth. */
function outsideOf(glass: Glassware): Float64Array {
  let outside = outsides.get(glass);
  if (!outside) {
    const { shape, wall, base, support } = glass;
    const low = support === 'holder' ? -wall : -base;
    const foot = support === 'foot' ? footprint(glass) : 0;
    const sole = foot ? [foot, low, foot, -0.002] : [shape.radii[0] + wall, low];
    const side = Array.from(shape.radii, (radius, i) => [radius + wall, shape.heights[i]]).flat();
    outsides.set(glass, (outside = Float64Array.from([0, low, ...sole, ...side, 0, shape.height])));
  }
  return outside;
}

const [_point, _origin, _across, _along, _deep] = Array.from({ length: 5 }, () => new Vec3());
/** The signed distance of `_point` from a surface, and the outward direction there, as a radial and an axial part. */
const _nearest = { distance: 0.5, out: 0.5, up: 0.5 };
/** A circle on the glass that is being tried, and the least distance that was found along it. */
const _ring = { radius: 0.5, height: 0.5, gap: 0.5 };

function measurePoint(outside: Float64Array): void {
  const radius = Math.sqrt(_point.x * _point.x + _point.z * _point.z);
  const { y } = _point;
  let least = Infinity;
  let inside = false;
  for (let i = 2; i < outside.length; i += 2) {
    const r0 = outside[i - 2];
    const y0 = outside[i - 1];
    const dr = outside[i] - r0;
    const dy = outside[i + 1] - y0;
    if (y >= y0 && y < y0 + dy) inside = radius < r0 + (dr * (y - y0)) / dy;
    const t = Math.max(0, Math.min(1, ((radius - r0) * dr + (y - y0) * dy) / (dr * dr + dy * dy + 1e-18)));
    const out = radius - r0 - t * dr;
    const up = y - y0 - t * dy;
    if (out * out + up * up >= least) continue;
    least = out * out + up * up;
    _nearest.out = out;
    _nearest.up = up;
  }
  _nearest.distance = (inside ? -1 : 1) * Math.sqrt(least);
}

function measureRing(outside: Float64Array, found: Overlap): void {
  const { radius, height } = _ring;
  const x = (_point.x = _origin.x + height * _along.x);
  const y = (_point.y = _origin.y + height * _along.y);
  const z = (_point.z = _origin.z + height * _along.z);
  measurePoint(outside);
  _ring.gap = _nearest.distance - radius;
  if (_ring.gap > 0) return;
  _ring.gap = Infinity;
  for (let angle = 0; angle < 2 * Math.PI;) {
    const cos = radius * Math.cos(angle);
    const sin = radius * Math.sin(angle);
    _point.x = x + cos * _across.x + sin * _deep.x;
    _point.y = y + cos * _across.y + sin * _deep.y;
    _point.z = z + cos * _across.z + sin * _deep.z;
    measurePoint(outside);
    const { distance } = _nearest;
    _ring.gap = Math.min(_ring.gap, distance);
    if (-distance > found.depth) {
      const out = _nearest.out / distance / (Math.sqrt(_point.x * _point.x + _point.z * _point.z) + 1e-12);
      found.depth = -distance;
      found.normal.x = out * _point.x;
      found.normal.y = _nearest.up / distance;
      found.normal.z = out * _point.z;
    }
    angle += Math.max(FINEST, Math.abs(distance)) / (radius + 1e-9);
  }
}

/** Sets `found`. Its depth is zero if they are apart. */
export function findOverlap(first: Item, second: Item, found: Overlap): void {
  // The thinner one's surface is walked, since a point that is deep in a thin thing says little about the way out.
  const swapped = first.glass.shape.maxRadius > second.glass.shape.maxRadius;
  const thin = swapped ? second : first;
  const thick = swapped ? first : second;
  thick.pose.toLocal(thin.pose.position, _origin);
  thick.pose.directionToLocal(thin.pose.directionToWorld(_across.set(1, 0, 0), _across), _across);
  thick.pose.directionToLocal(thin.pose.directionToWorld(_along.set(0, 1, 0), _along), _along);
  thick.pose.directionToLocal(thin.pose.directionToWorld(_deep.set(0, 0, 1), _deep), _deep);
  const walked = outsideOf(thin.glass);
  const outside = outsideOf(thick.glass);
  found.depth = 0;
  let clearFor = 0;
  for (let i = 2; i < walked.length; i += 2) {
    const dr = walked[i] - walked[i - 2];
    const dy = walked[i + 1] - walked[i - 1];
    const length = Math.sqrt(dr * dr + dy * dy) + 1e-12;
    // A corner is always tried, unless it is known to be clear.
    let at = clearFor > FINEST ? clearFor : 0;
    while (at < length) {
      _ring.radius = walked[i - 2] + (dr * at) / length;
      _ring.height = walked[i - 1] + (dy * at) / length;
      measureRing(outside, found);
      at += Math.max(FINEST, 0.5 * Math.abs(_ring.gap));
    }
    clearFor = _ring.gap > 0 ? at - length : 0;
  }
  if (found.depth === 0) return;
  const { normal } = found;
  thick.pose.directionToWorld(normal, normal);
  if (swapped) normal.set(-normal.x, -normal.y, -normal.z);
}
