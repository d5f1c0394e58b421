// What pouring does inside one vessel, seen from the side. The pen is in the vessel's frame.
import type { Shape } from '../../liquid/shape.ts';
import type { Triple } from '../../liquid/vector.ts';
import { coatOf, type Dot, dropsOf, type Film, filmColour, grainsOf, wobbleOf } from '../wetting.ts';
import type { Liquid } from './liquid-scene.ts';
import {
  withSavedPen,
  box,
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

const dotted = (dots: readonly Dot[], stretch = 1): Path2D =>
  dots.reduce(
    (path, { at: [x, y], radius }) => oval(MM * x, MM * y, MM * radius, stretch * MM * radius, path),
    new Path2D(),
  );

/** Call before the liquid is painted, which hides what is under its surface. */
export function paintFilm({ pen, palette, line }: Easel, shape: Shape, film: Film, inside: Path2D): void {
  const drops = dotted(dropsOf(shape, film), 1.3);
  fill(pen, drops, css(filmColour(film, 0.01), palette.light, 0.8));
  stroke(pen, drops, `${palette.outline}90`, 0.4 * line);
  const cover = coatOf(film);
  if (cover === 0) return;
  const [radius, reach, colour] = [MM * shape.maxRadius, MM * film.reach, filmColour(film)];
  withSavedPen(pen, () => {
    const wet = box(-radius, 0, 2 * radius, reach, 0);
    pen.clip(inside);
    pen.clip(wet);
    fill(pen, wet, css(colour, palette.light, 0.55 * cover));
    stroke(pen, inside, css(colour, palette.light, cover), 1 + 4 * cover);
    // It parts into runs as it drains.
    const runs = new Path2D();
    for (let i = 0; i < 6; i++) {
      const across = (2 * (i + 0.2 + 0.6 * hash(i))) / 6 - 1;
      const heights = Array.from({ length: 9 }, (_, k) => (reach * k) / 8);
      trace(
        heights.map((y): Pair => [across * MM * shape.radiusAt(y / MM), y]),
        false,
        runs,
      );
    }
    stroke(pen, runs, css(colour, palette.light, 0.5 * cover), 0.12 * radius);
  });
}

/** The air and the grains in a liquid. The pen must be clipped to it. `tilt` is the vessel's. */
export function paintChurning(
  { pen, palette, line, time }: Easel,
  shape: Shape,
  liquid: Liquid,
  tilt: number,
): void {
  const { stirred, bubbles, bands } = liquid;
  if (stirred) {
    const up: Triple = [-Math.sin(tilt), Math.cos(tilt), 0];
    const grains = dotted(grainsOf(shape, up, time));
    fill(pen, grains, css(stirred, palette.light));
    stroke(pen, grains, css(stirred, 0.5), 0.3 * line);
  }
  const air = css(mix(bands[bands.length - 1].colour, WHITE, 0.75), palette.light);
  for (const [i, [x, y, , radius]] of bubbles.entries())
    withSavedPen(pen, () => {
      pen.translate(MM * x, MM * y);
      pen.rotate(tilt);
      const size = MM * radius;
      const bubble = oval(0, 0, size, wobbleOf(i, time) * size);
      fill(pen, bubble, air);
      stroke(pen, bubble, palette.outline, 0.6 * line);
      fill(pen, oval(-0.35 * size, 0.35 * size, 0.25 * size, 0.17 * size), css(WHITE, palette.light));
    });
}
