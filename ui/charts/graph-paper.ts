// Graph paper on which a learner plots. Its axes do not depend on the room that it has, so a square is worth the same on
// every screen and on paper.
import { scaleLinear } from 'd3-scale';
import {
  curveMonotoneX,
  line as d3Line,
  symbol,
  symbolCircle,
  symbolDiamond2,
  symbolPlus,
  symbolSquare2,
  symbolTimes,
  symbolTriangle2,
} from 'd3-shape';
import { label, line, type Mark, type Point, rule } from './marks.ts';
import type { Size } from './xy-chart.ts';

const [TOP, RIGHT, BOTTOM] = [24, 14, 34];
/** The width of one digit of a tick's number. */
const DIGIT = 7.2;
/** The height that a tick's number needs. */
const LINE = 14;
/** Small squares to a large one. */
export const SQUARES = 5;

export interface PaperAxis {
  domain: readonly [low: number, high: number];
  /** What one small square is worth. */
  grid: number;
  /** On an axis of categories, a value is an index into these. */
  categories?: readonly string[];
}

/** Takes off the noise of binary fractions. */
export const tidied = (value: number): number => Number(value.toPrecision(10)) + 0;

/** The nearest whole number of steps that is on an axis. */
export function snapped({ domain: [low, high], grid }: PaperAxis, value: number, step = grid): number {
  const [least, most] = [Math.ceil(low / step - 1e-6), Math.floor(high / step + 1e-6)];
  return tidied(step * Math.min(most, Math.max(least, Math.round(value / step))));
}

/** The part of a straight line through a point that is on the paper, or null if none is. */
export function acrossPaper(
  { x, y }: Record<'x' | 'y', PaperAxis>,
  [x0, y0]: Point,
  gradient: number,
): Point[] | null {
  const level = y0 >= y.domain[0] && y0 <= y.domain[1] ? x.domain : [Infinity, Infinity];
  const leaves = gradient === 0 ? level : y.domain.map((edge) => x0 + (edge - y0) / gradient);
  const [from, to] = [Math.max(x.domain[0], Math.min(...leaves)), Math.min(x.domain[1], Math.max(...leaves))];
  return from < to ? [from, to].map((each) => [each, y0 + gradient * (each - x0)]) : null;
}

export interface Paper extends Record<'x' | 'y', PaperAxis & { title: string }> {
  format: (tick: number) => string;
}

export interface PaperLayout {
  /** The squares, the axes and their words. */
  marks: Mark[];
  /** Turns values into a position in the picture, and back. */
  place: (point: Point) => Point;
  valueAt: (position: Point) => Point;
}

/** Every line of an axis, and whether it has a number or a name. */
function linesOf({ domain: [low, high], grid, categories }: PaperAxis): { value: number; bold: boolean }[] {
  const first = Math.ceil(low / grid - 1e-6);
  return Array.from({ length: Math.floor(high / grid + 1e-6) - first + 1 }, (_, i) => ({
    value: tidied((first + i) * grid),
    bold: categories !== undefined || (first + i) % SQUARES === 0,
  }));
}

const ticksOf = (axis: PaperAxis): number[] =>
  linesOf(axis).flatMap(({ value, bold }) => (bold ? value : []));

export function layOutPaper({ x, y, format }: Paper, { width, height }: Size): PaperLayout {
  const widest = (axis: PaperAxis): number =>
    DIGIT * Math.max(1, ...ticksOf(axis).map((tick) => format(tick).length));
  const [left, right, bottom] = [widest(y) + 8, width - Math.max(RIGHT, widest(x) / 2), height - BOTTOM];
  const across = scaleLinear(x.domain, [left, right]);
  const up = scaleLinear(y.domain, [bottom, TOP]);
  // Where the numbers would touch, only some of the lines have one.
  const numbered = (ticks: number[], room: number, needed: number): number[] =>
    ticks.filter((_, i) => i % Math.max(1, Math.ceil((needed * (ticks.length - 1)) / room)) === 0);
  const below = x.categories
    ? x.categories.map((name, i) => fitted([across(i), bottom + 14], name, 'middle', across(1) - across(0)))
    : numbered(ticksOf(x), right - left, widest(x) + 6).map((tick) =>
        label([across(tick), bottom + 14], format(tick), 'middle'),
      );
  // prettier-ignore
  const marks = [
    ...linesOf(x).map(({ value, bold }) => line([[across(value), TOP], [across(value), bottom]], bold ? 'bold' : 'fine')),
    ...linesOf(y).map(({ value, bold }) => rule(up(value), left, right, bold ? 'bold' : 'fine')),
    line([[left, TOP], [left, bottom], [right, bottom]], 'axis'),
    ...below,
    ...numbered(ticksOf(y), bottom - TOP, LINE).map((tick) => label([left - 5, up(tick) + 4], format(tick), 'end')),
    fitted([width / 2, height - 4], x.title, 'middle', width, 'title'),
    fitted([2, 12], y.title, 'start', width, 'title'),
  ];
  return {
    marks,
    place: (point) => [across(point[0]), up(point[1])],
    valueAt: (position) => [across.invert(position[0]), up.invert(position[1])],
  };
}

/** Words that are too long for their room are set smaller. */
function fitted(at: Point, text: string, anchor: 'start' | 'middle', room: number, className?: string): Mark {
  const mark = label(at, text, anchor, className);
  const ems = [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.6), 0);
  return { ...mark, attributes: { ...mark.attributes, 'font-size': Math.min(12, (room - 4) / ems) } };
}

const SYMBOLS = [symbolTimes, symbolCircle, symbolTriangle2, symbolSquare2, symbolPlus, symbolDiamond2];

/** A plotted point. Each series has a shape of its own, so that colour is not needed to tell them apart. */
export const plotted = ([x, y]: Point, series: number, className: string): Mark => ({
  tag: 'path',
  attributes: {
    class: className,
    d: symbol(SYMBOLS[series % SYMBOLS.length], series % SYMBOLS.length === 1 ? 44 : 76)() ?? '',
    transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})`,
  },
});

const smoothly = d3Line<Point>().curve(curveMonotoneX).digits(1);

/** A smooth curve that never overshoots its points. */
export const curve = (points: readonly Point[], className: string): Mark => ({
  tag: 'path',
  attributes: { class: className, d: smoothly(points) ?? '' },
});

export const ring = ([x, y]: Point, radius: number, className: string): Mark => ({
  tag: 'circle',
  attributes: { class: className, cx: x.toFixed(1), cy: y.toFixed(1), r: radius },
});
