// The liquid in one vessel. It is painted solid, as it looks against white, so that no room changes its colour.
import type { Glassware } from '../../liquid/glassware.ts';
import { drawnThickness } from '../3d/sediment.ts';
import { type Band, type Cloud, CLOUD_RINGS, type Liquid } from './liquid-scene.ts';
import {
  withSavedPen,
  css,
  type Easel,
  fill,
  hash,
  mix,
  MM,
  oval,
  type Pair,
  stroke,
  trace,
  WHITE,
} from './pen.ts';
import { sectionOf } from './surface.ts';
import { paintChurning } from './wetting.ts';

const joined = (lines: Pair[][], closed: boolean): Path2D =>
  lines.reduce((path, points) => trace(points, closed, path), new Path2D());

function paintCloud(
  { pen, palette, time }: Easel,
  { centre, spread, colours }: Cloud,
  around: Band['colour'],
): void {
  const reach = CLOUD_RINGS[CLOUD_RINGS.length - 1];
  const [x, y, radius] = [MM * centre[0], MM * centre[1], MM * reach * Math.max(0, spread)];
  // Three lobes that drift round one another make it billow.
  for (const lobe of [0, 2.1, 4.2]) {
    const off = 0.5 * MM * Math.min(spread, 0.007);
    const [cx, cy] = [x + off * Math.cos(lobe + 1.3 * time), y + off * Math.sin(lobe + 1.3 * time)];
    const paint = pen.createRadialGradient(cx, cy, 0, cx, cy, radius);
    for (const [i, colour] of colours.entries()) {
      const unlike = Math.max(...colour.map((part, k) => Math.abs(part - around[k])));
      const cover = i === colours.length - 1 ? 0 : Math.min(0.7, 8 * unlike);
      paint.addColorStop(CLOUD_RINGS[i] / reach, css(colour, palette.light, cover));
    }
    fill(pen, oval(cx, cy, radius), paint);
  }
}

function paintGrains({ pen, palette }: Easel, { colour }: Band, radius: number, height: number): void {
  const grains = new Path2D();
  for (let i = 0; i < Math.min(220, (radius * height) / 3); i++)
    oval(radius * (2 * hash(i) - 1), height * hash(i + 0.3), 0.25 + 0.25 * hash(i + 0.6), undefined, grains);
  fill(pen, grains, css(mix(colour, colour[1] > 0.4 ? [0.3, 0.25, 0.2] : WHITE, 0.5), palette.light));
}

function paintBubbles(
  { pen, palette, time, line }: Easel,
  fizz: number,
  radius: number,
  height: number,
): void {
  const bubbles = new Path2D();
  for (let i = 0; i < Math.min(90, 4 + (fizz * radius * height) / 22); i++) {
    const y = (height * hash(i + 0.3) + time * (45 + 40 * hash(i + 0.7))) % height;
    oval(radius * (2 * hash(i) - 1) + Math.sin(y / 4 + i), y, 0.7 + 1.1 * hash(i + 0.5), undefined, bubbles);
  }
  fill(pen, bubbles, css(WHITE, palette.light, 0.75));
  stroke(pen, bubbles, '#27424e90', 0.45 * line);
}

export interface Painted {
  /** Covers it. */
  wet: Path2D;
  /** Draws its surface, which goes over the scale so that no mark hides it. */
  finish: () => void;
}

export function paintLiquid(
  easel: Easel,
  { shape }: Glassware,
  liquid: Liquid,
  tilt: number,
  inside: Path2D,
): Painted {
  const { pen, palette, line } = easel;
  const { mL, bands, dip } = liquid;
  const lean = tilt + Math.atan(liquid.slope);
  const top = bands[bands.length - 1];
  const whole = sectionOf(shape, { mL, lean, dip, meniscus: !top.solid });
  const wet = joined(whole.body, true);
  const [radius, height] = [MM * shape.maxRadius, MM * (Math.cos(lean) > 0.8 ? whole.depth : shape.height)];

  let piled = 0;
  const sections = bands.map(({ mL, solid }, i) => {
    piled = solid ? piled + solid.grown * drawnThickness(solid.amount, whole.depth) : 0;
    return i === bands.length - 1 ? whole : sectionOf(shape, { mL, lean, thinnest: piled });
  });
  withSavedPen(pen, () => {
    pen.clip(inside);
    if (dip > 0.0005) {
      // The far side of the funnel.
      const behind = whole.surface.length === 1 ? trace(whole.surface[0]) : new Path2D();
      fill(pen, behind, css(mix(top.colour, WHITE, 0.55), palette.light));
    }
    withSavedPen(pen, () => {
      pen.clip(wet);
      for (const [i, band] of [...bands.entries()].reverse()) {
        const body = band === top ? wet : joined(sections[i].body, true);
        // A powder is in its own shade, or a white one would be lost in the white glass.
        fill(pen, body, css(band.colour, palette.light * (band.solid ? 0.88 : 1)));
        if (band.solid || band.clouds.length > 0)
          withSavedPen(pen, () => {
            pen.clip(body);
            if (band.solid)
              paintGrains(easel, band, radius, Math.cos(lean) > 0.99 ? MM * sections[i].depth : height);
            for (const cloud of band.clouds) paintCloud(easel, cloud, band.colour);
          });
        const seam = palette.plain ? palette.outline : '#27424ec0';
        if (band !== top) stroke(pen, joined(sections[i].surface, false), seam, 0.6 * line);
      }
      if (liquid.fizz > 0 && height > 0) paintBubbles(easel, liquid.fizz, radius, height);
      paintChurning(easel, shape, liquid, tilt);
      // Round liquid is darker at its edges.
      if (!palette.plain) stroke(pen, inside, '#12384a17', 0.22 * radius);
    });
  });
  const finish = (): void =>
    withSavedPen(pen, () => {
      pen.clip(inside);
      // The line's lower edge is the true level, as the bottom of a meniscus is.
      if (Math.cos(lean) > 0.8) pen.translate(0, line / 2);
      stroke(pen, joined(whole.surface, false), palette.outline, line);
    });
  return { wet, finish };
}
