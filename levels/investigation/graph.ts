// A graph of a part's results, with the learner's own lines where they have drawn them, and the best fit elsewhere.
import { scaleLinear } from 'd3-scale';
import { bestLine, crossing, gradientAt, type Point, smoothed, splitInTwo, yAt } from './fitting.ts';
import { isTrue, type Scope, scopeWith } from './formula.ts';
import { variableIn } from './plan.ts';
import type { Axis, Graph, Series } from './report.ts';
import { type GraphTask, type Part, resultOf, steppedIn } from './schema.ts';
import { meanRow, repeatsIn, type Row } from './table.ts';
import type { Cell, Shape, Values } from './terms.ts';
import type { GraphWork, PartWork } from './work.ts';

export const axesOf = ({ x, y }: GraphTask, part: Part): { x: string; y: string } => ({
  x: x ?? steppedIn(part) ?? part.change ?? 'run',
  y: y ?? resultOf(part),
});

/** It starts from zero, unless that would squeeze the points into less than half of the paper. */
function axisFor(part: Part, column: string, values: readonly number[], fromZero: boolean): Axis {
  const { label = column, unit = '' } =
    [...part.variables, ...part.columns].find(({ id }) => id === column) ?? {};
  let [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  if (fromZero || low * high <= 0 || high - low >= Math.max(-low, high) / 2)
    [low, high] = [Math.min(0, low), Math.max(0, high)];
  const margin = (high - low || Math.abs(high) || 1) / 20;
  const scale = scaleLinear(
    [low === 0 ? 0 : low - margin, high === 0 && low < 0 ? 0 : high + margin],
    [0, 1],
  ).nice(8);
  const [[from, to], [first, second]] = [scale.domain(), scale.ticks(8)];
  return { column, label, unit, domain: [from, to], grid: Number(((second - first) / 5).toPrecision(3)) };
}

/** The sets of points that each have a straight line. There are none where there are too few points to fit. */
export function sidesOf({ points }: Pick<Series, 'points'>, shape: Shape): Point[][] {
  const fitted = points.flatMap(({ x, y, fitted }): Point[] => (fitted ? [[x, y]] : []));
  const places = new Set(fitted.map(([x]) => x)).size;
  if (shape === 'two-lines') return places < 4 || places < fitted.length ? [] : splitInTwo(fitted);
  return (shape === 'line' || shape === 'origin') && places > 1 ? [fitted] : [];
}

/** The most large squares that are added to the paper for a crossing. Lines that are nearly parallel cross far away. */
const MOST_ADDED = 3;

/** Two lines cross beyond the highest point or the lowest. Whole squares are added, so that the crossing can be read. */
export function withRoomForCrossing(axis: Axis, series: readonly Series[]): Axis {
  const square = 5 * axis.grid;
  let [low, high] = axis.domain;
  for (const each of series) {
    // The best lines are used, so that the paper keeps still while the learner draws their own.
    const [, y] = crossing({ ...each, lines: sidesOf(each, 'two-lines').map((side) => bestLine(side)) });
    const [below, above] = [low - y, y - high].map((beyond) => Math.ceil(beyond / square + 0.5));
    if (below > 0 && below <= MOST_ADDED && low !== 0) low -= below * square;
    if (above > 0 && above <= MOST_ADDED) high += above * square;
  }
  return { ...axis, domain: [Number(low.toPrecision(10)), Number(high.toPrecision(10))] };
}

function fitted(points: Series['points'], value: Cell | null, task: GraphTask, own?: GraphWork): Series {
  const lines = sidesOf({ points }, task.fit).map(
    (side, i) => own?.lines.at(i) ?? bestLine(side, task.fit === 'origin'),
  );
  const through = points.flatMap(({ x, y, fitted }): Point[] => (fitted ? [[x, y]] : []));
  const curve = task.fit === 'curve' && through.length > 1 ? smoothed(through) : [];
  const series = { value, points, lines, curve, tangent: null };
  const x = task.tangent;
  if (x === undefined || curve.length === 0) return series;
  const tangent = { x, y: yAt(series, x), gradient: own?.tangent ?? gradientAt(curve, x) };
  return Number.isFinite(tangent.y + tangent.gradient) ? { ...series, tangent } : series;
}

/** The learner draws on the first series, and `own` is what they have drawn. */
export function graphOf(
  task: GraphTask,
  part: Part,
  work: PartWork,
  rows: readonly Row[],
  outer: Scope,
  own?: GraphWork,
): Graph {
  const { x, y } = axesOf(task, part);
  const all = repeatsIn(part, work, rows).map((group) => meanRow(part, work, group));
  const usable = all.filter((cells) => x in cells && typeof cells[y] === 'number');
  const named = task.fit === 'bars' || usable.some((cells) => typeof cells[x] === 'string');
  const categories = [...new Set(usable.map((cells) => String(cells[x])))];
  const placeOf = (cells: Values): number =>
    named ? categories.indexOf(String(cells[x])) : Number(cells[x]);
  const key = steppedIn(part) === undefined ? undefined : variableIn(part, work.plan.change);
  const valueOf = (cells: Values): Cell | null => (key ? (cells[key.id] as Cell) : null);
  const values = [...new Set(usable.map(valueOf))].sort((a, b) => Number(a) - Number(b) || 0);
  const series = values.map((value, i) => {
    const points = usable
      .filter((cells) => valueOf(cells) === value)
      .map((cells) => ({
        x: placeOf(cells),
        y: Number(cells[y]),
        fitted: isTrue(task.through ?? true, scopeWith(cells, outer)),
      }));
    return fitted(
      points.sort((a, b) => a.x - b.x),
      value,
      task,
      i === 0 ? own : undefined,
    );
  });
  const across = axisFor(part, x, usable.map(placeOf), task.fit === 'origin');
  const heights = usable.map((cells) => Number(cells[y]));
  const up = axisFor(part, y, heights, named || task.fit === 'origin');
  return {
    id: task.id,
    x: named ? { ...across, domain: [-0.5, categories.length - 0.5], grid: 1, categories } : across,
    y: task.fit === 'two-lines' ? withRoomForCrossing(up, series) : up,
    shape: task.fit,
    key: key ? { label: key.label, unit: key.unit } : null,
    series,
  };
}
