// One piece of glassware, in its own frame.
import type { Glassware } from '../../liquid/glassware.ts';
import type { Quad } from '../../liquid/vector.ts';
import { PALETTES } from '../palette.ts';
import { paintPrint } from '../3d/print-art.ts';
import { paintCover } from './cover.ts';
import { paintFoam, paintSteam } from './froth.ts';
import { paintLiquid } from './liquid.ts';
import {
  withSavedPen,
  bothSides,
  box,
  type Easel,
  fill,
  MM,
  oval,
  type Pair,
  stroke,
  trace,
  turned,
} from './pen.ts';
import { paintPart } from './parts.ts';
import type { Thing } from './scene.ts';
import { paintFilm } from './wetting.ts';

const EDGE = '#b4d9e2b0';

interface Paths {
  inside: Path2D;
  outside: Path2D;
  /** Open at the mouth. */
  innerWall: Path2D;
  shine: Path2D;
}

const made = new WeakMap<Glassware, Paths>();

function pathsOf(glass: Glassware): Paths {
  const known = made.get(glass);
  if (known) return known;
  const { shape, wall, base, support } = glass;
  const inner = Array.from(shape.radii, (radius, i): Pair => [MM * radius, MM * shape.heights[i]]);
  const outer = inner.map(([radius, y], i): Pair => {
    const up = shape.normals[i];
    return [radius + MM * wall * Math.sqrt(1 - up * up), i === inner.length - 1 ? y : y + MM * wall * up];
  });
  const [foot, floor] = [outer[0][0], -MM * (support === 'holder' ? wall : base)];
  if (support === 'foot') outer.unshift([30, floor], [30, floor + 3], [foot + 3, floor + 5]);
  else outer.unshift([Math.max(0, foot - 1.5), floor], [foot, Math.min(outer[0][1], floor + 1.5)]);
  const gleam = Array.from({ length: 25 }, (_, i): Pair => {
    const y = shape.height * (0.1 + (0.78 * i) / 24);
    return [MM * shape.radiusAt(y), MM * y];
  });
  const side = (share: number): Pair[] => gleam.map(([radius, y]) => [share * radius, y]);
  const paths = {
    inside: turned(...inner),
    outside: turned(...outer),
    innerWall: trace(bothSides(inner), false),
    shine: [
      [-0.86, -0.7],
      [-0.64, -0.6],
      [0.8, 0.85],
    ].reduce((path, [from, to]) => trace([...side(from), ...side(to).reverse()], true, path), new Path2D()),
  };
  made.set(glass, paths);
  return paths;
}

/** How far its axis leans towards +x as seen from the front, and the share of its length that shows. */
export function leanOf([x, y, z, w]: Quad): { tilt: number; length: number } {
  const [across, up] = [2 * (x * y - w * z), 1 - 2 * (x * x + z * z)];
  return { tilt: Math.atan2(across, up), length: Math.max(0.35, Math.hypot(across, up)) };
}

/** Moves the pen into a thing's frame. */
export function stand({ pen, slant }: Easel, { position: [x, y, z], rotation }: Thing): void {
  const { tilt, length } = leanOf(rotation);
  pen.translate(MM * x, MM * (y - slant * z));
  pen.rotate(-tilt);
  pen.scale(1, length);
}

export function paintShadow(
  { pen, slant, palette }: Easel,
  { role, glass, position: [x, y, z], rotation }: Thing,
): void {
  if (role === 'fixed' || palette.plain) return;
  const reach = (MM * glass.shape.height * Math.sin(leanOf(rotation).tilt)) / 2;
  const radius = 1.2 * MM * glass.shape.maxRadius + 3;
  const shadow = oval(
    MM * x + reach + 4,
    -MM * slant * z,
    Math.max(radius, Math.abs(reach)),
    0.6 * slant * radius,
  );
  fill(pen, shadow, `rgb(70 40 15 / ${0.22 / (1 + 22 * Math.max(0, y - glass.base))})`);
}

export function paintGlassBack({ pen, palette }: Easel, { glass, parts }: Thing): void {
  const { outside, inside } = pathsOf(glass);
  // A wall that is a part of its own, behind the contents, is not of glass.
  if (palette.plain || palette.dusk || parts.some(({ front }) => front === false))
    return fill(pen, outside, palette.glass);
  // Glass is greenest where the eye looks through most of it: at its edges, and in the wall itself.
  const radius = MM * (glass.shape.maxRadius + glass.wall);
  const tint = pen.createLinearGradient(-radius, 0, radius, 0);
  for (const [at, colour] of [
    [0, EDGE],
    [0.3, palette.glass],
    [0.62, palette.glass],
    [1, EDGE],
  ] as const)
    tint.addColorStop(at, colour);
  fill(pen, outside, tint);
  const wall = new Path2D(outside);
  wall.addPath(inside);
  pen.fillStyle = '#9fd3d4b0';
  pen.fill(wall, 'evenodd');
}

function paintRim({ pen, palette, line }: Easel, { glass: { shape, wall, spout }, rotation }: Thing): void {
  const [radius, top] = [MM * (shape.rimRadius + wall) + 0.9, MM * shape.height];
  const rim = box(-radius, top - 1.1, 2 * radius, 2.2, 1.1);
  // The spout leads a pour.
  const side = leanOf(rotation).tilt < -0.02 ? -1 : 1;
  const beak = trace([
    [side * (radius - 1), top - 7],
    [side * (radius + Math.min(4, 0.17 * radius)), top + 0.6],
    [side * (radius - 1), top + 0.6],
  ]);
  for (const path of spout ? [beak, rim] : [rim]) {
    fill(pen, path, palette.dusk ? '#6d5d50' : '#f4fbfc');
    stroke(pen, path, palette.outline, 0.8 * line);
  }
}

function paintMarks({ pen, palette, pixel }: Easel, thing: Thing, wet: Path2D | null): void {
  const print = ({ ink, halo }: typeof palette): void =>
    withSavedPen(pen, () => {
      pen.scale(1, -1);
      paintPrint(pen, thing, { ink, halo, thinnest: (palette.plain ? 1.5 : 1.1) * pixel });
    });
  print(palette);
  // Liquid keeps its daytime colour at night, so the print over it does too.
  if (!palette.dusk || !wet) return;
  withSavedPen(pen, () => {
    pen.clip(pathsOf(thing.glass).inside);
    pen.clip(wet);
    print({ ...PALETTES.day, halo: '#d9d9d9' });
  });
}

/** Its liquid, and all that is in front of that. */
export function paintFront(easel: Easel, thing: Thing): void {
  const { pen, palette, line } = easel;
  const { glass, liquid, role, parts, cover } = thing;
  const { inside, outside, innerWall, shine } = pathsOf(glass);
  const { tilt } = leanOf(thing.rotation);
  if (thing.film && role === 'vessel' && cover === null) paintFilm(easel, glass.shape, thing.film, inside);
  const painted = liquid && cover === null ? paintLiquid(easel, glass, liquid, tilt, inside) : null;
  if (!palette.plain) fill(pen, shine, palette.dusk ? '#ffffff24' : '#ffffff88');
  if (role === 'vessel' || glass.shape.maxRadius > 0.007)
    stroke(pen, innerWall, `${palette.outline}55`, 0.5 * line);
  stroke(pen, outside, palette.outline, role === 'vessel' ? line : 0.75 * line);
  if (role === 'vessel' || role === 'fixed') paintRim(easel, thing);
  if (cover === null) paintMarks(easel, thing, painted?.wet ?? null);
  else paintCover(easel, glass, cover, thing.label);
  painted?.finish();
  if (role !== 'fixed') for (const part of parts) if (part.front !== false) paintPart(easel, part);
  if (!liquid || role !== 'vessel' || Math.cos(tilt) < 0.9) return;
  if (liquid.foam_mL > 1 && cover === null) paintFoam(easel, glass, liquid);
  if (liquid.steam) paintSteam(easel, MM * glass.shape.rimRadius, MM * glass.shape.height + 4);
}
