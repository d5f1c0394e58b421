/** The inside of a vessel, as [radius, height] in metres from the bottom to the rim. */
export type Profile = readonly (readonly [number, number])[];

export const MAX_PROFILE_POINTS = 2000;
/** m. Anything larger was almost certainly typed in millimetres or centimetres. */
const MAX_PROFILE_SIZE = 2;
/** m. Below this, surface tension rules and the model means nothing. */
const MIN_PROFILE_SIZE = 0.0001;

export interface ProfileFault {
  /** The index of the point at fault, or null if it is the profile as a whole. */
  point: number | null;
  message: string;
}

/** Says why a profile cannot be a vessel, or returns null if it can. */
export function findProfileFault(profile: Profile): ProfileFault | null {
  if (profile.length < 2)
    return { point: null, message: 'needs at least two points, the bottom and the rim' };
  if (profile.length > MAX_PROFILE_POINTS) {
    return { point: null, message: `has ${profile.length} points; the limit is ${MAX_PROFILE_POINTS}` };
  }
  for (const [point, [radius, height]] of profile.entries()) {
    const [radiusBefore, heightBefore] = profile[point - 1] ?? [null, null];
    if (radius === radiusBefore && height === heightBefore) continue;
    const message = pointFault(radius, height, heightBefore);
    if (message) return { point, message };
  }
  const last = profile.length - 1;
  if (profile[last][1] < MIN_PROFILE_SIZE)
    return { point: last, message: 'the rim must be above the bottom' };
  return null;
}

function pointFault(radius: number, height: number, heightBefore: number | null): string | null {
  if (!Number.isFinite(radius) || !Number.isFinite(height)) return 'radius and height must be finite numbers';
  if (radius < 0) return `the radius is negative (${radius})`;
  if (Math.max(radius, height) > MAX_PROFILE_SIZE) {
    return `[${radius}, ${height}] is over the limit of ${MAX_PROFILE_SIZE} m; sizes are in metres`;
  }
  if (heightBefore === null) return height === 0 ? null : `the first height must be 0, not ${height}`;
  if (height < heightBefore) {
    return `the height falls from ${heightBefore} to ${height}; list the points from the bottom to the rim`;
  }
  const closes = radius === 0 || (radius < MIN_PROFILE_SIZE && height > MIN_PROFILE_SIZE);
  return closes ? `a radius of ${radius} closes the vessel; only the first radius may be 0` : null;
}

/** A checked profile of revolution about the +y axis, with its origin at the centre of the inner bottom. */
export class Shape {
  readonly radii: Float64Array;
  readonly heights: Float64Array;
  /** 1 where the wall turns outwards, and at the rim: the only points that can dam liquid. */
  readonly crests: Uint8Array;
  /** For each point, the narrowest point from there to the rim. */
  readonly necks: Uint16Array;
  /** The y component of the wall's outward normal at each point, smoothed for drawing. */
  readonly normals: Float64Array;
  readonly height: number = 0;
  readonly rimRadius: number = 0;
  readonly maxRadius: number = 0;
  /** m³, upright and full to the rim. */
  readonly capacity: number = 0;

  constructor(profile: Profile) {
    const fault = findProfileFault(profile);
    if (fault)
      throw new RangeError(`profile${fault.point === null ? '' : `[${fault.point}]`}: ${fault.message}`);
    const points = profile.filter(
      ([r, y], i) => i === 0 || r !== profile[i - 1][0] || y !== profile[i - 1][1],
    );
    const last = points.length - 1;
    this.radii = Float64Array.from(points, ([radius]) => radius);
    this.heights = Float64Array.from(points, ([, height]) => height);
    this.crests = new Uint8Array(points.length);
    this.necks = new Uint16Array(points.length).fill(last);
    for (let i = last - 1; i >= 0; i--)
      this.necks[i] = this.radii[i] < this.radii[this.necks[i + 1]] ? i : this.necks[i + 1];
    this.normals = new Float64Array(points.length);
    this.height = this.heights[last];
    this.rimRadius = this.radii[last];
    this.maxRadius = Math.max(...this.radii);
    for (const [i, [r, y]] of points.entries()) {
      const [r0, y0] = points[Math.max(i - 1, 0)];
      const [r1, y1] = points[Math.min(i + 1, last)];
      const turnsOut = (r1 - r) * (y - y0) > (r - r0) * (y1 - y) || (r < r0 && r < r1);
      this.crests[i] = i === last || (i > 0 && turnsOut) ? 1 : 0;
      this.normals[i] = (r0 - r1) / (Math.hypot(r1 - r0, y1 - y0) || 1);
      this.capacity += (Math.PI * (y - y0) * (r0 * r0 + r0 * r + r * r)) / 3;
    }
  }

  /** The inner radius at a height, which is held to the vessel's ends. */
  radiusAt(height: number): number {
    const { radii, heights } = this;
    let i = heights.length - 1;
    if (height >= heights[i]) return radii[i];
    const y = height > 0 ? height : 0;
    while (heights[i - 1] > y) i--;
    return radii[i - 1] + ((radii[i] - radii[i - 1]) * (y - heights[i - 1])) / (heights[i] - heights[i - 1]);
  }
}
