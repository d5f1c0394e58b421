// Where liquid lies in the section through a vessel's axis, in mm in the vessel's frame.
import { Cut } from '../../liquid/cut.ts';
import type { Shape } from '../../liquid/shape.ts';
import { clamp, ML } from '../../liquid/units.ts';
import { funnel, MEAN_DIP } from '../../liquid/vortex.ts';
import { MM, type Pair } from './pen.ts';

/** m that water climbs a glass wall. */
const MENISCUS = 0.0023;
/** Past this lean, liquid may be dammed behind a shoulder, and has no meniscus or vortex to speak of. */
const NEARLY_UPRIGHT = 0.8;
const STEPS = 32;

export interface Section {
  /** Polygons that cover the liquid, and may reach outside the glass. */
  body: Pair[][];
  surface: Pair[][];
  /** m from its lowest point to its surface. */
  depth: number;
}

export interface SectionOptions {
  mL: number;
  /** Of the axis from the surface's normal, towards +x. */
  lean: number;
  /** m. It is drawn at least this deep. */
  thinnest?: number;
  dip?: number;
  meniscus?: boolean;
}

const cuts = new WeakMap<Shape, Cut>();

function cutFor(shape: Shape, { mL, lean, thinnest = 0, dip = 0 }: SectionOptions): Cut {
  const cut = cuts.get(shape) ?? new Cut(shape);
  cuts.set(shape, cut);
  cut.cos = Math.cos(lean);
  cut.sin = Math.abs(Math.sin(lean));
  cut.lean();
  const solve = (volume: number): void => {
    cut.wanted = clamp(volume, 1e-12, shape.capacity * (1 - 1e-9));
    cut.solve();
  };
  solve(mL * ML);
  // The edge stands higher by what a vortex's funnel takes out of the middle.
  if (dip > 0) solve(mL * ML + Math.min(cut.area * dip * MEAN_DIP, mL * ML));
  if (cut.level < cut.lowest + thinnest) {
    cut.level = cut.lowest + thinnest;
    cut.measure();
  }
  return cut;
}

export function sectionOf(shape: Shape, options: SectionOptions): Section {
  const { cos, sin, level, lowest, sill, slabs, slabCount } = cutFor(shape, options);
  const side = Math.sin(options.lean) < 0 ? -1 : 1;
  const at = (x: number, y: number): Pair => [side * MM * x, MM * y];
  const depth = level - lowest;
  if (cos < NEARLY_UPRIGHT) {
    const wet = slabs.slice(0, slabCount).map(({ y0, y1, r0, r1, c0, c1, full }) => ({
      full,
      edge: [at(full ? -r0 : clamp(c0, -r0, r0), y0), at(full ? -r1 : clamp(c1, -r1, r1), y1)],
      wall: [at(r1, y1), at(r0, y0)],
    }));
    return {
      depth,
      body: wet.map(({ edge, wall }) => [...edge, ...wall]),
      surface: wet.filter(({ full }) => !full).map(({ edge }) => edge),
    };
  }
  const radius = Math.max(0.0005, shape.radiusAt(level / cos));
  const room = Math.min(MENISCUS, 0.4 * radius, 0.5 * depth, Math.max(0, sill - level));
  const climb = options.meniscus ? room * cos ** 12 : 0;
  const point = (x: number): Pair => {
    const out = Math.min(1, (x / radius) ** 2);
    const bend = climb * out * out * (radius > 0.016 ? out ** 3 : 1);
    return at(x, (level + x * sin) / cos + bend - (options.dip ?? 0) * funnel(out));
  };
  const wide = shape.maxRadius + 0.001;
  // The points crowd towards the wall, where the meniscus bends.
  const middle = Array.from({ length: STEPS + 1 }, (_, i) =>
    point(-radius * Math.cos((Math.PI * i) / STEPS)),
  );
  const surface = [point(-wide), ...middle, point(wide)];
  const under = -wide - 0.01;
  return { depth, body: [[...surface, at(wide, under), at(-wide, under)]], surface: [surface] };
}
