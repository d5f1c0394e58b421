// The side view's pen. It draws in mm, with y upwards.
import type { Triple } from '../../liquid/vector.ts';
import type { Pair, Pen } from '../canvas.ts';
import type { Palette } from '../palette.ts';
import type { Art } from '../sights/sprite.ts';

export type { Pair, Pen };

/** The bench's origin on the canvas, and a metre, in CSS pixels. What is a metre nearer is drawn `slant` m lower. */
export interface Lens {
  x: number;
  y: number;
  scale: number;
  slant: number;
}

export interface Easel {
  pen: Pen;
  palette: Palette;
  slant: number;
  /** mm in a pixel, and across an outline. */
  pixel: number;
  line: number;
  /** s, for bubbles and steam. */
  time: number;
  /** Left out on a bench that has no sprites. */
  bitmapOf?: (art: Art) => CanvasImageSource;
}

export const MM = 1000;

export const css = (colour: Triple, light = 1, alpha = 1): string =>
  `rgb(${colour.map((part) => Math.round(255 * light * part)).join(' ')} / ${alpha})`;

export const rgb = (hex: number): Triple => [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];

export const mix = (a: Triple, b: Triple, share: number): Triple => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
  a[2] + share * (b[2] - a[2]),
];

export const WHITE: Triple = [1, 1, 1];

/** From 0 to 1, and always the same for the same number. */
export function hash(n: number): number {
  const wave = 43758.5 * Math.sin(12.9898 * n + 1);
  return wave - Math.floor(wave);
}

export function trace(points: readonly Pair[], closed = true, path = new Path2D()): Path2D {
  for (const [i, [x, y]] of points.entries()) path[i === 0 ? 'moveTo' : 'lineTo'](x, y);
  if (closed) path.closePath();
  return path;
}

/** Both sides of something turned on a lathe, from pairs of radius and height: down the left and up the right. */
export const bothSides = (points: readonly Pair[]): Pair[] => [
  ...points.map(([radius, y]): Pair => [-radius, y]).reverse(),
  ...points,
];

export const turned = (...points: Pair[]): Path2D => trace(bothSides(points));

export function box(left: number, bottom: number, width: number, height: number, corner = 1.5): Path2D {
  const path = new Path2D();
  path.roundRect(left, bottom, width, height, corner);
  return path;
}

export function oval(x: number, y: number, across: number, up = across, path = new Path2D()): Path2D {
  path.moveTo(x + across, y);
  path.ellipse(x, y, Math.max(0, across), Math.max(0, up), 0, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, paint: string | CanvasGradient, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** A painted part, with an outline. */
export function part({ pen, palette, line }: Easel, path: Path2D, colour: number | Triple): void {
  fill(pen, path, css(typeof colour === 'number' ? rgb(colour) : colour, palette.light));
  stroke(pen, path, palette.outline, 0.7 * line);
}

/** Runs `draw`, and then puts the pen back as it was. */
export function withSavedPen(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}
