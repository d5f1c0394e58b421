// The small things that a pour leaves in a vessel, as both views draw them: the film on its wall, and grains of sediment.
// Lengths are in metres, in the vessel's frame.
import type { Shape } from '../liquid/shape.ts';
import type { Triple } from '../liquid/vector.ts';
import { hash } from './side/pen.ts';

/** A film of this many mm coats the glass faintly. A thinner one has broken into drops. */
const FAINT = 0.06;
/** A film of this many mm coats it thickly. */
const THICK = 1.2;
const COAT_STEPS = 16;
/** m² of wall to each drop; and the most drops and grains in one vessel. */
const ROOM_FOR_A_DROP = 6e-4;
export const [MOST_DROPS, GRAINS] = [20, 44];

export interface Film {
  mm: number;
  /** Up to where the wall is wet. */
  reach: number;
  /** Of red, green and blue, in 1/m. */
  absorbs: Triple;
}

export interface Dot {
  at: Triple;
  radius: number;
}

/** How much of the glass its film hides, from 0 to 1. It changes in steps, so that slow draining is seldom drawn. */
export function coatOf({ mm }: Film): number {
  const share = Math.min(1, Math.log(Math.max(mm, FAINT) / FAINT) / Math.log(THICK / FAINT));
  return (0.85 * Math.round(COAT_STEPS * share)) / COAT_STEPS;
}

/** A film is far too thin to show its colour, so it is drawn as if it were this many metres deep. */
export const filmColour = ({ absorbs: [red, green, blue] }: Film, depth = 0.03): Triple => [
  Math.exp(-depth * red),
  Math.exp(-depth * green),
  Math.exp(-depth * blue),
];

/** Drops keep their places, and leave the scale clear. Some of them may be under the liquid. */
export function dropsOf(shape: Shape, film: Film): Dot[] {
  if (coatOf(film) > 0.2) return [];
  const count = Math.min(
    MOST_DROPS,
    Math.ceil((2 * Math.PI * shape.maxRadius * shape.height) / ROOM_FOR_A_DROP),
  );
  return Array.from({ length: count }, (_, i): Dot => {
    const y = (shape.height * (0.05 + 0.88 * (i + hash(i)))) / count + 0.03 * shape.height;
    const wall = shape.radiusAt(y);
    const radius = Math.min(0.2 * wall, 0.0008 + 0.0008 * hash(i + 0.3));
    const across = i % 3 === 0 ? 0.72 + 0.12 * hash(i + 0.6) : -0.25 - 0.6 * hash(i + 0.6);
    return { at: [across * (wall - radius), y, Math.sqrt(1 - across ** 2) * (wall - radius)], radius };
  }).filter(({ at, radius }) => at[1] + 2 * radius < film.reach);
}

/** Grains that the current lifts from the bottom and carries to the mouth. Some of them may be above the liquid. */
export function grainsOf(shape: Shape, up: Triple, time: number): Dot[] {
  const lean = Math.hypot(up[0], up[2]);
  const [lowX, lowZ] = lean > 0.05 ? [-up[0] / lean, -up[2] / lean] : [1, 0];
  return Array.from({ length: GRAINS }, (_, i): Dot => {
    const gone = (hash(i) + time * (0.35 + 0.4 * hash(i + 0.2))) % 1;
    const y = shape.height * (0.03 + 0.9 * gone ** 1.5);
    const lifted = hash(i + 0.4) * Math.sin(Math.PI * gone ** 0.6) * (0.8 + 0.2 * Math.sin(9 * time + i));
    const out = shape.radiusAt(y) * (0.88 - 1.1 * lifted);
    return { at: [out * lowX, y, out * lowZ], radius: 0.0005 + 0.0006 * hash(i + 0.7) };
  });
}

/** A large bubble's height over its width. It is flattened, and wobbles as it rises. */
export const wobbleOf = (slot: number, time: number): number => 0.85 + 0.1 * Math.sin(23 * time + 2 * slot);
