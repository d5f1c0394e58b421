// Drawing a graph: its axes, a few of its points, its shape, its lines and its tangent.
import type { StageCommand } from '../commands.ts';
import { bestLine, gradientOf, missOf, onLine, type Point } from '../fitting.ts';
import { axesOf, sidesOf } from '../graph.ts';
import { REMARKS } from '../remarks.ts';
import type { Graph, Series } from '../report.ts';
import { columnsOf } from '../table.ts';
import type { Level, Line, Sentence, Shape } from '../terms.ts';
import { type GraphView, headingOf } from '../view.ts';
import type { GraphWork } from '../work.ts';
import type { StageContext, MarkedItem, StageKind, StageOf } from './stage.ts';

type Own = StageOf<'graph'>;

/** How many points the learner plots. The rest then appear. */
const TO_PLOT: Record<Level, number> = { guided: 2, prompted: 3, open: 5 };
const OFFERED: Shape[] = ['line', 'curve', 'two-lines'];
/** A line may miss its points by this many times as much as the best line does. */
const LINE_SLACK = 1.3;
/** The share by which a tangent's gradient may be out. */
const TANGENT_SLACK = 0.2;
const NO_SERIES: Series = { value: null, points: [], lines: [], curve: [], tangent: null };

interface Drawing {
  own: GraphWork;
  /** With the lines of best fit. */
  best: Graph;
  first: Series;
  /** The points that the learner plots. */
  toPlot: Series['points'];
  phase: GraphView['phase'];
}

function drawingAt({ partWork, results, level }: StageContext, task: Own): Drawing {
  const given = level === 'guided';
  const own = partWork.graphs[task.id] ?? { axes: given, plotted: 0, shape: given, lines: [], tangent: null };
  const best = results.graph(task.part, task, true);
  const first = best.series.at(0) ?? NO_SERIES;
  // A point at the origin is no test of plotting.
  const toPlot = first.points.filter(({ x, y }) => x !== 0 || y !== 0).slice(0, TO_PLOT[level]);
  const open: [GraphView['phase'], boolean][] = [
    ['axes', !own.axes],
    ['plot', own.plotted < toPlot.length],
    ['shape', !own.shape && task.fit !== 'bars' && task.fit !== 'points'],
    ['line', own.lines.length < first.lines.length],
    ['tangent', first.tangent !== null && own.tangent === null],
  ];
  return { own, best, first, toPlot, phase: open.find(([, isOpen]) => isOpen)?.[0] ?? 'done' };
}

/** The graph without what is still to be drawn. */
function soFar(graph: Graph, { own, toPlot, phase }: Drawing): Graph {
  const series = graph.series.map((each, i): Series => {
    if (phase === 'plot')
      return { ...NO_SERIES, value: each.value, points: i === 0 ? toPlot.slice(0, own.plotted) : [] };
    if (phase === 'done') return each;
    const lines = i === 0 ? own.lines : [];
    return { ...each, lines, curve: phase === 'shape' ? [] : each.curve, tangent: null };
  });
  return { ...graph, series };
}

function faultInLine(line: Line, side: Point[], best: Line, { y, shape }: Graph): string | null {
  if (shape === 'origin' && !(Math.abs(onLine(line, 0)) <= y.grid)) return REMARKS.lineOrigin;
  if (missOf(line, side) <= LINE_SLACK * missOf(best, side) + y.grid / 2) return null;
  const [left, right] = [side[0][0], side[side.length - 1][0]].map((x) => onLine(line, x) - onLine(best, x));
  if (Math.abs(left + right) > Math.abs(left - right) && shape !== 'origin')
    return left + right > 0 ? REMARKS.lineHigh : REMARKS.lineLow;
  return Math.abs(gradientOf(line)) > Math.abs(gradientOf(best)) ? REMARKS.lineSteep : REMARKS.lineShallow;
}

/** What is marked; what is wrong with it, if anything; and what it adds to the drawing if it is right. */
type Judged = [item: MarkedItem, fault: string | Sentence | null, drawn: Partial<GraphWork>];

function judged(context: StageContext, command: StageCommand, task: Own, drawing: Drawing): Judged | null {
  const { own, best, first, toPlot, phase } = drawing;
  if (command.type !== phase) return null;
  switch (command.type) {
    case 'axes': {
      const { x, y } = axesOf(task, context.part);
      const fault = command.x === y && command.y === x ? REMARKS.axesSwapped : REMARKS.axesWrong;
      return [['graph', 'axes'], command.x === x && command.y === y ? null : fault, { axes: true }];
    }
    case 'plot': {
      const off = (['x', 'y'] as const).find(
        (axis) =>
          Math.abs(command[axis] - toPlot[own.plotted][axis]) >
          best[axis].grid * (best[axis].categories ? 0.5 : 0.75),
      );
      const fault = off
        ? { key: off === 'x' ? REMARKS.plotAcross : REMARKS.plotUp, values: { grid: best[off].grid } }
        : null;
      return [['graph', `point ${own.plotted}`], fault, { plotted: own.plotted + 1 }];
    }
    case 'shape': {
      // A short piece of a curve may truly look straight.
      const [all] = sidesOf(first, 'line');
      const straight =
        task.fit === 'origin' || (all !== undefined && missOf(bestLine(all), all) < best.y.grid / 2);
      const right = command.shape === task.fit || (command.shape === 'line' && straight);
      return [['fit', 'shape'], right ? null : REMARKS.shapeWrong, { shape: true }];
    }
    case 'line': {
      const at = own.lines.length;
      if (command.line[0] === command.line[2]) return [['fit', `line ${at}`], REMARKS.lineSteep, {}];
      const fault = faultInLine(command.line, sidesOf(first, task.fit)[at], first.lines[at], best);
      return [['fit', `line ${at}`], fault, { lines: [...own.lines, command.line] }];
    }
    case 'tangent': {
      const wanted = first.tangent?.gradient ?? 0;
      // Where the curve is nearly flat, one square in the width of the paper is near enough.
      const least = best.y.grid / (best.x.domain[1] - best.x.domain[0]);
      const near = Math.abs(command.gradient - wanted) <= Math.max(TANGENT_SLACK * Math.abs(wanted), least);
      const fault =
        Math.abs(command.gradient) > Math.abs(wanted) ? REMARKS.tangentSteep : REMARKS.tangentShallow;
      return [['fit', 'tangent'], near ? null : fault, { tangent: command.gradient }];
    }
    default:
      return null;
  }
}

export const graphing: StageKind<Own> = {
  view(context, task) {
    const drawing = drawingAt(context, task);
    const { own, first, toPlot, phase } = drawing;
    const point = phase === 'plot' ? toPlot[own.plotted] : phase === 'tangent' ? first.tangent : null;
    return {
      type: 'graph',
      phase,
      graph: phase === 'axes' ? null : soFar(context.results.graph(task.part, task), drawing),
      columns: columnsOf(context.part, context.partWork).map(headingOf),
      shapes: OFFERED,
      point: point && { x: point.x, y: point.y },
      line: own.lines.length,
      lines: first.lines.length,
    };
  },
  apply(context, command, task) {
    const drawing = drawingAt(context, task);
    if (command.type === 'check' && drawing.phase === 'done') {
      context.move(1);
      return true;
    }
    const [item, fault, drawn] = judged(context, command, task, drawing) ?? [];
    if (!item) return false;
    context.mark(item, !fault);
    if (fault) context.correct(null, typeof fault === 'string' ? { key: fault } : fault);
    else
      context.changePart({ graphs: { ...context.partWork.graphs, [task.id]: { ...drawing.own, ...drawn } } });
    return true;
  },
  best(context, task) {
    const { own, first, toPlot, phase } = drawingAt(context, task);
    if (phase === 'axes') return { type: 'axes', ...axesOf(task, context.part) };
    if (phase === 'plot') return { type: 'plot', x: toPlot[own.plotted].x, y: toPlot[own.plotted].y };
    if (phase === 'shape') return { type: 'shape', shape: task.fit === 'origin' ? 'line' : task.fit };
    if (phase === 'line') return { type: 'line', line: first.lines[own.lines.length] };
    return phase === 'tangent'
      ? { type: 'tangent', gradient: first.tangent?.gradient ?? 0 }
      : { type: 'check' };
  },
};
