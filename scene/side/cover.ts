import type { Glassware } from '../../liquid/glassware.ts';
import { COLLAR, knit, sewLabel, THICKNESS } from '../3d/wool.ts';
import { withSavedPen, css, type Easel, fill, MM, type Pair, stroke, turned } from './pen.ts';

/** Pixels in a millimetre. */
const DETAIL = 4.5;
/** Hundreds of stitches are too many for every frame, so the latest few pieces are kept. */
const KEPT = 12;
const pieces = new Map<string, HTMLCanvasElement>();

function knitted(width: number, height: number, hue: number): HTMLCanvasElement {
  const key = String([width, height, hue]);
  const canvas = pieces.get(key) ?? Object.assign(document.createElement('canvas'), { width, height });
  if (pieces.has(key)) return canvas;
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) knit(pen, width, height, hue);
  if (pieces.size === KEPT) pieces.clear();
  pieces.set(key, canvas);
  return canvas;
}

export function paintCover(
  { pen, palette, line }: Easel,
  { shape, wall, base, support }: Glassware,
  hue: number,
  label: string,
): void {
  const top = shape.height - COLLAR;
  const bottom = support === 'flat' ? -base : -wall;
  const heights = [bottom, ...shape.heights.filter((y) => y < top), top];
  const cover = turned(...heights.map((y): Pair => [MM * (shape.radiusAt(y) + wall + THICKNESS), MM * y]));
  const [wide, tall] = [2 * MM * (shape.maxRadius + wall + THICKNESS), MM * (top - bottom)];
  const detail = Math.min(DETAIL, 1024 / Math.max(wide, tall));
  const [width, height] = [wide, tall].map((mm) => Math.max(68, Math.ceil(detail * mm)));
  withSavedPen(pen, () => {
    pen.clip(cover);
    pen.translate(0, MM * bottom + tall / 2);
    pen.scale(1 / DETAIL, -1 / DETAIL);
    pen.drawImage(
      knitted(width, height, hue),
      (-DETAIL * wide) / 2,
      (-DETAIL * tall) / 2,
      DETAIL * wide,
      DETAIL * tall,
    );
    sewLabel(pen, label, 0.62 * DETAIL * wide, DETAIL * Math.min(0.3 * tall, 0.36 * wide));
  });
  fill(pen, cover, css([0, 0, 0], 1, 1 - palette.light));
  stroke(pen, cover, palette.outline, line);
}
