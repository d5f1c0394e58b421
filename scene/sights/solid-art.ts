// Paints the pieces of solid in one item.
import type { Triple } from '../../liquid/vector.ts';
import { isFine } from '../heap.ts';
import { withSavedPen, box, fill, hash, mix, oval, type Pair, stroke, trace } from '../side/pen.ts';
import type { Piece } from './arrange.ts';
import { chromaOf, graded, lit, tripleOf } from './colours.ts';
import { furOf, paintFur, paintLong } from './long-art.ts';
import type { Art, Brush } from './sprite.ts';

/** mm of a candle's wick. */
export const WICK = 5;
/** The angle that light comes from. */
const WINDOW = 2.2;

/** Each paints about its own middle. */
type Painter = (brush: Brush, piece: Piece, colour: Triple) => void;

const turnedBy = (points: readonly Pair[], angle: number, scale: number): Pair[] =>
  points.map(([x, y]) => [
    scale * (x * Math.cos(angle) - y * Math.sin(angle)),
    scale * (x * Math.sin(angle) + y * Math.cos(angle)),
  ]);

/** A flat face with a facet between it and each side of the outline, which runs anticlockwise. Returns that face. */
function paintFacets({ pen }: Brush, corners: readonly Pair[], colour: Triple, contrast: number): Pair[] {
  const size = Math.hypot(...corners[0]);
  const face = corners.map(([x, y]): Pair => [0.56 * x - 0.1 * size, 0.56 * y + 0.1 * size]);
  fill(pen, trace(corners), lit(colour, -0.2));
  for (const [i, from] of corners.entries()) {
    const next = (i + 1) % corners.length;
    const facing = Math.atan2(from[0] - corners[next][0], corners[next][1] - from[1]);
    const light = contrast * (0.72 * Math.cos(facing - WINDOW) - 0.2);
    fill(pen, trace([from, corners[next], face[next], face[i]]), lit(colour, light));
  }
  const shine = pen.createLinearGradient(-0.5 * size, 0.5 * size, 0.4 * size, -0.4 * size);
  fill(
    pen,
    trace(face),
    graded(
      shine,
      [0, lit(colour, 0.38 * contrast)],
      [0.55, lit(colour, 0)],
      [1, lit(colour, -0.2 * contrast)],
    ),
  );
  return face;
}

/** A slanting block with two of its corners cut off. */
// prettier-ignore
const CRYSTAL: Pair[] = [[1.15, 0.5], [0.9, 0.72], [-0.45, 0.72], [-1.15, -0.5], [-0.9, -0.72], [0.45, -0.72]];

const paintCrystal: Painter = (brush, { half: [size], seed }, colour) => {
  const { pen, line } = brush;
  // A colourless crystal shows by the blue-grey of its shaded facets.
  const body = chromaOf(colour) < 0.1 ? mix(colour, [0.75, 0.86, 0.93], 0.35) : colour;
  const corners = turnedBy(CRYSTAL, 2.6 * (hash(seed + 0.5) - 0.5), size);
  stroke(pen, trace(corners), lit(body, -1), 1.4 * line);
  const face = paintFacets(brush, corners, body, 1);
  const edges = corners.reduce((path, corner, i) => trace([corner, face[i]], false, path), trace(face));
  stroke(pen, edges, lit(body, 0.75, 0.6), Math.min(0.45 * line, 0.06 * size));
  if (hash(seed + 0.8) < 0.6) return;
  const [x, y] = face.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  const star = Array.from({ length: 8 }, (_, i): Pair => {
    const out = size * (i % 2 ? 0.09 : 0.48);
    return [x + out * Math.cos((i * Math.PI) / 4), y + out * Math.sin((i * Math.PI) / 4)];
  });
  fill(pen, trace(star), '#fff');
};

const paintChip: Painter = (brush, { half: [size], seed, solid }, colour) => {
  const sides = solid.form === 'foil' ? 11 : 6;
  const corners = Array.from({ length: sides }, (_, i): Pair => {
    const angle = seed + (2 * Math.PI * (i + 0.6 * hash(seed + i / 9))) / sides;
    const out = size * (0.78 + 0.36 * hash(seed + i / 7 + 0.3));
    return [out * Math.cos(angle), 0.9 * out * Math.sin(angle)];
  });
  stroke(brush.pen, trace(corners), brush.outline, 1.3 * brush.line);
  paintFacets(brush, corners, colour, solid.metal ? 1.4 : 0.6);
  if (solid.form !== 'foil') return;
  const creases = corners.map((_, i) => turnedBy([corners[(4 * i) % sides]], 0, 0.4 + 0.5 * hash(i))[0]);
  stroke(brush.pen, trace(creases), lit(colour, -0.7, 0.5), 0.5 * brush.line);
};

const paintBead: Painter = ({ pen, outline, line }, { half: [size], solid }, colour) => {
  const bead = oval(0, 0, size, size * (solid.form === 'melt' ? 0.85 : 0.78));
  const shine = pen.createRadialGradient(-0.35 * size, 0.35 * size, 0, -0.1 * size, 0.1 * size, 1.15 * size);
  stroke(pen, bead, outline, 1.3 * line);
  fill(
    pen,
    bead,
    graded(
      shine,
      [0, '#fff'],
      [0.35, lit(colour, 0)],
      [0.8, lit(colour, solid.metal ? -0.8 : -0.3)],
      [1, lit(colour, -0.15)],
    ),
  );
};

const paintCube: Painter = ({ pen, line }, { half: [size], seed }, colour) => {
  const body = mix(colour, [0.62, 0.83, 0.96], 5 * Math.min(0.1, chromaOf(colour)));
  const cube = box(-0.85 * size, -0.85 * size, 1.7 * size, 1.7 * size, 0.3 * size);
  const shine = pen.createLinearGradient(-size, size, size, -size);
  pen.rotate(0.7 * (hash(seed) - 0.5));
  stroke(pen, cube, lit(body, -0.9), 1.3 * line);
  fill(pen, cube, graded(shine, [0, '#fff'], [0.5, lit(body, 0.1)], [1, lit(body, -0.25)]));
  fill(pen, box(-0.62 * size, -0.42 * size, 1.05 * size, 1.05 * size, 0.2 * size), '#ffffff80');
  stroke(
    pen,
    trace(
      turnedBy(
        [
          [-0.6, 0.1],
          [-0.6, 0.6],
          [-0.1, 0.6],
        ],
        0,
        size,
      ),
      false,
    ),
    '#fff',
    0.12 * size,
  );
};

const paintCurl: Painter = ({ pen, outline, line }, { half: [size], seed }, colour) => {
  const curl = new Path2D();
  curl.ellipse(0, 0, 0.8 * size, 0.55 * size, 6 * hash(seed), 0, 4.6);
  stroke(pen, curl, outline, 0.45 * size + 1.2 * line);
  const shine = pen.createLinearGradient(-size, size, size, -size);
  stroke(
    pen,
    curl,
    graded(shine, [0.1, lit(colour, 0.7)], [0.5, lit(colour, 0)], [0.9, lit(colour, -0.6)]),
    0.45 * size,
  );
};

const paintWool: Painter = ({ pen, line }, { half: [across, up], seed }, colour) => {
  fill(pen, oval(0, 0, 0.78 * across, 0.78 * up), lit(colour, -0.3, 0.75));
  for (const [layer, light] of [-0.9, -0.2, 0.55].entries()) {
    const strands = new Path2D();
    for (let i = 0; i < 22; i++) {
      const [a, b, c] = [0.1, 0.2, 0.3].map((n) => hash(seed + 31 * layer + i + n));
      const [x, y] = [0.45 * across * Math.cos(7 * a), 0.45 * up * Math.sin(7 * a)];
      const strand = new Path2D();
      strand.ellipse(x, y, across * (0.25 + 0.3 * b), up * (0.2 + 0.35 * c), 0, 6 * b, 6 * b + 4);
      strands.addPath(strand);
    }
    stroke(pen, strands, lit(colour, light), Math.max(0.2, 0.55 * line));
  }
};

const paintCandle: Painter = ({ pen, outline, line }, { half: [across, up] }, colour) => {
  const candle = box(-across, -up, 2 * across, 2 * up, Math.min(1.5, up));
  const shine = pen.createLinearGradient(-across, 0, across, 0);
  stroke(pen, candle, outline, 1.3 * line);
  fill(pen, candle, graded(shine, [0, lit(colour, -0.1)], [0.3, lit(colour, 0.6)], [1, lit(colour, -0.35)]));
  fill(pen, box(0.3 * across, 0.2 * up, 0.25 * across, 0.8 * up, 0.12 * across), lit(colour, 0.7));
  stroke(
    pen,
    trace(
      [
        [0, up],
        [0, up + 0.6 * WICK],
        [0.7, up + WICK],
      ],
      false,
    ),
    '#3a332e',
    1.1,
  );
};

const paintMound: Painter = ({ pen, outline, line }, { half: [across, up], seed }, colour) => {
  const heightAt = (share: number): number => up * (1 + Math.cos(Math.PI * Math.abs(share) ** 1.25));
  const mound = trace(
    Array.from({ length: 21 }, (_, i): Pair => [across * (i / 10 - 1), heightAt(i / 10 - 1) - up]),
  );
  const shine = pen.createLinearGradient(-across, up, across, -up);
  stroke(pen, mound, outline, 1.1 * line);
  fill(pen, mound, graded(shine, [0.3, lit(colour, 0.1)], [1, lit(colour, -0.35)]));
  const grains = new Path2D();
  for (let i = 0; i < Math.min(60, 2 * across * up); i++) {
    const share = 1.6 * hash(seed + i) - 0.8;
    oval(across * share, heightAt(share) * (0.1 + 0.8 * hash(i + 0.5)) - up, 0.22, undefined, grains);
  }
  fill(pen, grains, lit(colour, colour[1] > 0.4 ? -0.5 : 0.4));
};

const PAINTERS: Partial<Record<Piece['solid']['form'], Painter>> = {
  crystals: paintCrystal,
  pellets: paintBead,
  melt: paintBead,
  cubes: paintCube,
  turnings: paintCurl,
  wool: paintWool,
  candle: paintCandle,
};

function paintPiece(brush: Brush, piece: Piece, crowd: number): void {
  const { solid, spine, at, half } = piece;
  if (spine) return paintLong(brush, piece, spine);
  const { coating } = solid;
  const colour = mix(tripleOf(solid.colour), tripleOf(coating?.colour ?? solid.colour), coating?.cover ?? 0);
  withSavedPen(brush.pen, () => {
    brush.pen.translate(...at);
    (isFine(solid) ? paintMound : (PAINTERS[solid.form] ?? paintChip))(brush, piece, colour);
  });
  if (!coating) return;
  const roots = Array.from({ length: Math.ceil(40 / Math.sqrt(crowd)) }, (_, i): [Pair, number] => [
    [at[0] + 0.8 * half[0] * Math.cos(2.4 * i), at[1] + 0.8 * half[1] * Math.sin(2.4 * i)],
    2.4 * i,
  ]);
  paintFur(brush, piece, roots);
}

/** `walls` is the outline of the inside of their vessel, past which no coat can grow. */
export function solidArt(key: string, pieces: readonly Piece[], walls: readonly Pair[] | null): Art {
  const side = (axis: 0 | 1, way: number): number =>
    way *
    Math.max(...pieces.map((piece) => way * piece.at[axis] + 1.25 * piece.half[axis] + furOf(piece) + WICK));
  return {
    key,
    box: [side(0, -1), side(1, -1), side(0, 1), side(1, 1)],
    paint(brush) {
      if (walls) brush.pen.clip(trace(walls));
      for (const piece of pieces) paintPiece(brush, piece, pieces.length);
    },
  };
}
