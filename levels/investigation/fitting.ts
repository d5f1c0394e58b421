// Lines and curves of best fit, by d3-regression, and what can be read off them.
import { regressionLinear, regressionQuad } from 'd3-regression';
import type { Series } from './report.ts';
import type { Line } from './terms.ts';

export type Point = [x: number, y: number];

/** How many neighbours smooth a point of a curve. */
const WINDOW = 5;
/** The share of the graph's height by which smoothing may move a point. */
const MOST_MOVED = 0.02;

export const gradientOf = ([x1, y1, x2, y2]: Line): number => (y2 - y1) / (x2 - x1);
export const onLine = (line: Line, x: number): number => line[1] + gradientOf(line) * (x - line[0]);

/** The root of the mean square of the points' heights above a line. */
export const missOf = (line: Line, points: readonly Point[]): number =>
  Math.sqrt(points.reduce((sum, [x, y]) => sum + (y - onLine(line, x)) ** 2, 0) / points.length);

/** It needs two points with different x, in order of x. */
export function bestLine(points: readonly Point[], throughOrigin = false): Line {
  // A set of points with its mirror image in the origin has a line of best fit that passes through the origin.
  const mirrored = throughOrigin ? points.map(([x, y]): Point => [-x, -y]) : [];
  const fit = regressionLinear<Point>()([...points, ...mirrored]);
  const [from, to] = [throughOrigin ? 0 : points[0][0], points[points.length - 1][0]];
  return [from, fit.predict(from), to, fit.predict(to)];
}

/** The index of the one peak or trough that the points go to and then come back from, or -1. */
function turnIn(points: readonly Point[]): number {
  const ways = points.slice(1).map(([, y], i) => Math.sign(y - points[i][1]));
  const turn = ways.findIndex((way) => way !== ways[0]);
  const after = ways.slice(turn);
  return turn > 1 && after.length > 1 && !after.includes(ways[0]) ? turn : -1;
}

/**
 * Parts at least four points where two straight lines fit them best. With a clear peak or trough, they part beside it:
 * least squares alone would give the end of a curved rise to the falling line.
 */
export function splitInTwo(points: readonly Point[]): Point[][] {
  const turn = turnIn(points);
  const splits = Array.from({ length: points.length - 3 }, (_, i) => [
    points.slice(0, i + 2),
    points.slice(i + 2),
  ]).filter(([{ length }]) => turn < 0 || length === turn || length === turn + 1);
  const missIn = (sides: Point[][]): number =>
    sides.reduce((sum, side) => sum + side.length * missOf(bestLine(side), side) ** 2, 0);
  return splits.reduce((best, split) => (missIn(split) < missIn(best) ? split : best));
}

const nearest = (points: readonly Point[], x: number, count: number): Point[] =>
  points.toSorted((a, b) => Math.abs(a[0] - x) - Math.abs(b[0] - x)).slice(0, count);

/** Each point is moved towards a parabola through its neighbours, but only a little, so that a sudden step survives. */
export function smoothed(points: readonly Point[]): Point[] {
  if (points.length < WINDOW) return [...points];
  const heights = points.map(([, y]) => y);
  const most = MOST_MOVED * (Math.max(...heights) - Math.min(...heights));
  return points.map(([x, y]) => {
    const move = regressionQuad<Point>()(nearest(points, x, WINDOW)).predict(x) - y;
    return [x, y + (Math.max(-most, Math.min(most, move)) || 0)];
  });
}

/** Of a curve, from a parabola through the points nearest to x. */
export function gradientAt(curve: readonly Point[], x: number): number {
  if (curve.length < 3) return gradientOf(bestLine(curve));
  const { a, b } = regressionQuad<Point>()(nearest(curve, x, 3));
  return 2 * a * x + b;
}

/** The straight pieces of what is drawn through a series. */
function piecesOf({ lines, curve, points }: Series): Line[] {
  const path = curve.length > 0 ? curve : points.map(({ x, y }): Point => [x, y]);
  return lines.length > 0 ? [lines[0]] : path.slice(1).map((point, i): Line => [...path[i], ...point]);
}

export function crossing({ lines }: Series): Point {
  if (lines.length < 2) return [NaN, NaN];
  const x = (onLine(lines[1], 0) - onLine(lines[0], 0)) / (gradientOf(lines[0]) - gradientOf(lines[1]));
  return [x, onLine(lines[0], x)];
}

/** A line goes on past its ends, and a curve does not. */
export function yAt(series: Series, x: number): number {
  if (series.lines.length > 0) return onLine(series.lines[x > crossing(series)[0] ? 1 : 0], x);
  const piece = piecesOf(series).find(([from, , to]) => from <= x && x <= to);
  return piece ? onLine(piece, x) : NaN;
}

/** The first x at which it has that height. */
export function xAt(series: Series, y: number): number {
  const piece = piecesOf(series).find(
    ([, a, , b]) => series.lines.length > 0 || (a !== b && (a - y) * (b - y) <= 0),
  );
  return piece ? piece[0] + (y - piece[1]) / gradientOf(piece) : NaN;
}

/** The x at the middle of its steepest piece. */
export function steepest(series: Series): number {
  const [piece] = piecesOf(series).sort((a, b) => Math.abs(gradientOf(b)) - Math.abs(gradientOf(a)));
  return piece ? (piece[0] + piece[2]) / 2 : NaN;
}
