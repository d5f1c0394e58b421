import { type Profile, Shape } from './shape.ts';
import { restingLiquid } from './statics.ts';
import { ML } from './units.ts';

export interface Graduation {
  volume_mL: number;
  /** Of the flat surface, and so of the bottom of the meniscus, above the inner bottom. */
  height: number;
  numbered: boolean;
}

/** A piece of glassware. Lengths are in metres. */
export interface Glassware {
  shape: Shape;
  wall: number;
  /** The glass, or stand, between the bench and the inner bottom. */
  base: number;
  /** What it stands on: its own flat bottom, a wide foot that is part of it, or a loose holder. */
  support: 'flat' | 'foot' | 'holder';
  spout: boolean;
  graduations: readonly Graduation[];
}

/** Marks from `first` to `last` mL, `step` apart, with a number on each multiple of `numberEvery`. */
export function graduate(
  shape: Shape,
  first: number,
  last: number,
  step: number,
  numberEvery: number,
): Graduation[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, i) => {
    const volume_mL = first + i * step;
    const height = restingLiquid(shape, 0, volume_mL * ML).level;
    return { volume_mL, height, numbered: volume_mL % numberEvery === 0 };
  });
}

/** A circular arc, with angles in degrees from straight down. */
function arc(centre: [number, number], radius: number, from: number, to: number, steps: number): Profile {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / steps) * Math.PI) / 180;
    return [centre[0] + radius * Math.sin(angle), centre[1] - radius * Math.cos(angle)];
  });
}

interface Design extends Partial<Pick<Glassware, 'support' | 'spout'>> {
  profile_mm: Profile;
  wall_mm: number;
  base_mm: number;
  scale: [first: number, last: number, step: number, numberEvery: number];
}

// prettier-ignore
const DESIGNS = {
  beaker: {
    profile_mm: [[33.5, 0], [33.5, 93]],
    wall_mm: 1.6, base_mm: 3, spout: true, scale: [25, 250, 25, 50],
  },
  'small-beaker': {
    profile_mm: [[24, 0], [24, 68]],
    wall_mm: 1.4, base_mm: 2.5, spout: true, scale: [10, 100, 10, 20],
  },
  'conical-flask': {
    profile_mm: [...arc([32, 9], 9, 0, 105, 4), [16.2, 103], [15.3, 107.5], [15, 112], [15, 140]],
    wall_mm: 1.6, base_mm: 3, scale: [50, 250, 25, 50],
  },
  'measuring-cylinder': {
    profile_mm: [[13.5, 0], [13.5, 230]],
    wall_mm: 1.6, base_mm: 10, support: 'foot', spout: true, scale: [1, 100, 1, 10],
  },
  'test-tube': {
    profile_mm: [...arc([0, 8], 8, 0, 90, 6), [8, 150]],
    wall_mm: 1.1, base_mm: 6, support: 'holder', scale: [5, 25, 5, 5],
  },
  'volumetric-flask': {
    profile_mm: [...arc([5.2, 21], 23, Math.acos(21 / 23) * (180 / Math.PI), 122, 7),
      [10, 58], [7.6, 63], [6.5, 69], [6.5, 165]],
    wall_mm: 1.4, base_mm: 3, scale: [100, 100, 1, 100],
  },
  'round-flask': {
    profile_mm: [...arc([0, 41], 41, 0, 153, 16), [15.3, 80.4], [14, 85], [14, 140]],
    wall_mm: 1.6, base_mm: 8, support: 'holder', scale: [50, 250, 50, 50],
  },
  'reagent-bottle': {
    profile_mm: [...arc([28, 4], 4, 0, 90, 2), ...arc([10, 78], 22, 90, 162, 5), [14.4, 101], [14, 104], [14, 126]],
    wall_mm: 2.6, base_mm: 5, scale: [50, 250, 25, 50],
  },
} satisfies Record<string, Design>;

export type GlasswareName = keyof typeof DESIGNS;
export const GLASSWARE_NAMES = Object.keys(DESIGNS) as GlasswareName[];

const made = new Map<GlasswareName, Glassware>();

export function glassware(name: GlasswareName): Glassware {
  let piece = made.get(name);
  if (!piece) {
    const design: Design = DESIGNS[name];
    const bottom = design.profile_mm[0][1];
    const shape = new Shape(design.profile_mm.map(([r, y]) => [r / 1000, (y - bottom) / 1000]));
    piece = {
      shape,
      wall: design.wall_mm / 1000,
      base: design.base_mm / 1000,
      support: design.support ?? 'flat',
      spout: design.spout ?? false,
      graduations: graduate(shape, ...design.scale),
    };
    made.set(name, piece);
  }
  return piece;
}

/** Glassware from an author's own profile, with up to ten round-numbered marks. */
export function customGlassware(profile: Profile): Glassware {
  const shape = new Shape(profile);
  const usable_mL = (0.9 * shape.capacity) / ML;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(usable_mL / 10)));
  const step = power * ([1, 2, 5].find((factor) => usable_mL / (factor * power) <= 10) ?? 10);
  const last = Math.floor(usable_mL / step) * step;
  const stands = shape.radiusAt(0) >= Math.max(0.4 * shape.maxRadius, 0.1 * shape.height);
  return {
    shape,
    wall: 0.0016,
    base: stands ? 0.003 : 0.008,
    support: stands ? 'flat' : 'holder',
    spout: false,
    graduations: graduate(shape, step, last, step, 2 * step),
  };
}
