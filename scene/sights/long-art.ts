// Ribbon, strip, wire and nails, and what grows on them.
import { clamp } from '../../liquid/units.ts';
import { fill, hash, oval, type Pair, stroke, trace } from '../side/pen.ts';
import type { Piece } from './arrange.ts';
import { chromaOf, lit, tripleOf } from './colours.ts';
import type { Brush } from './sprite.ts';

/** mm for which a coat stands out from what it has grown on. */
export const furOf = ({ solid: { coating } }: Piece): number =>
  coating ? clamp((coating.metal ? 30 : 8) * Math.cbrt(coating.mL) - 0.8, 0, 9) : 0;

/** A pale metal grows as feathers, and anything else as crumbs. Each root is a place and the angle that points outwards. */
export function paintFur({ pen, line }: Brush, piece: Piece, roots: readonly [Pair, number][]): void {
  const { coating } = piece.solid;
  const fur = furOf(piece);
  if (!coating || fur < 0.3) return;
  const colour = tripleOf(coating.colour);
  const feathery = coating.metal && chromaOf(colour) < 0.15;
  const paths = [new Path2D(), new Path2D(), new Path2D()];
  for (const [i, [[x, y], outwards]] of roots.entries()) {
    const [chance, path] = [hash(piece.seed + i), paths[i % 3]];
    const angle = outwards + 1.3 * (hash(i + 0.4) - 0.5);
    const ray = ([fromX, fromY]: Pair, turn: number, length: number): Pair => [
      fromX + length * Math.cos(angle + turn),
      Math.max(0.5, fromY + length * Math.sin(angle + turn)),
    ];
    if (!feathery) {
      oval(...ray([x, y], 0, 0.22 * fur * chance), 0.3 + 0.2 * fur * hash(i + 0.7), undefined, path);
      continue;
    }
    const length = fur * (0.35 + 0.65 * chance);
    trace([[x, y], ray([x, y], 0, length)], false, path);
    for (let along = 1; along < length - 0.5; along += 1.5) {
      const [fork, barb] = [ray([x, y], 0, along), 0.4 * (length - along)];
      trace([ray(fork, 0.8, barb), fork, ray(fork, -0.8, barb)], false, path);
    }
  }
  for (const [i, path] of paths.entries()) {
    stroke(pen, path, lit(colour, -1, 0.85), feathery ? 0.3 + 0.9 * line : 0.9 * line);
    if (feathery) stroke(pen, path, lit(colour, [-0.2, 0.3, 0.95][i]), Math.max(0.3, 0.55 * line));
    else fill(pen, path, lit(colour, [-0.55, -0.25, 0.08][i]));
  }
}

export function paintLong(brush: Brush, piece: Piece, spine: readonly Pair[]): void {
  const { pen, outline, line } = brush;
  const { solid, seed, width = 1 } = piece;
  const { form, coating, left } = solid;
  const last = spine.length - 1;
  const twist = (i: number): number => Math.cos((i / last) * 3.2 * Math.PI + seed);
  const halfAt = (i: number): number => {
    if (form === 'nail') return (width / 2) * (i >= last - 1 ? 2.3 : Math.min(1, 0.1 + i / 6));
    const ragged = 1 - (form === 'wire' ? 0 : 0.4) * (1 - left) * hash(seed + (i >> 1));
    return (width / 2) * ragged * (form === 'ribbon' ? 0.45 + 0.55 * Math.abs(twist(i)) : 1);
  };
  const outwards = spine.map((_, i) => {
    const [from, to] = [spine[Math.max(0, i - 1)], spine[Math.min(last, i + 1)]];
    return Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
  });
  const edge = (share: number): Pair[] =>
    spine.map(([x, y], i) => [
      x + share * halfAt(i) * Math.cos(outwards[i]),
      y + share * halfAt(i) * Math.sin(outwards[i]),
    ]);
  const [near, far] = [edge(1), edge(-1)];
  const whole = trace([...near, ...far.toReversed()]);
  stroke(pen, whole, outline, 1.5 * line);

  // A metal mirrors the room, so light and dark follow one another along it.
  const sheen = (i: number): number =>
    form === 'ribbon'
      ? 0.75 * twist(i)
      : form === 'wire'
        ? 0.4 * Math.sin(outwards[i])
        : 0.42 * Math.sin(i / 4.5 + seed);
  const coat = (hex: string, gloss: number, alpha: number): void => {
    const colour = tripleOf(hex);
    const [[x0, y0], [x1, y1]] = [spine[0], spine[last]];
    const paint = pen.createLinearGradient(x0, y0, x1, y1);
    for (let i = 0; i <= last; i++) paint.addColorStop(i / last, lit(colour, gloss * sheen(i) - 0.08, alpha));
    fill(pen, whole, paint);
  };
  coat(solid.colour, solid.metal ? 1 : 0.3, 1);
  stroke(pen, trace(edge(-0.65), false), '#10202a38', 0.25 * width);
  stroke(pen, trace(edge(0.45), false), '#ffffffa8', Math.max(0.35, 0.12 * width));
  if (!coating) return;
  coat(coating.colour, 0.35, coating.cover * (coating.metal && form === 'wire' ? 0.55 : 0.92));
  paintFur(brush, piece, [
    ...near.map((point, i): [Pair, number] => [point, outwards[i]]),
    ...far.map((point, i): [Pair, number] => [point, outwards[i] + Math.PI]),
    ...(width > 4 ? spine.map((point, i): [Pair, number] => [point, 2.4 * i]) : []),
  ]);
}
