// Drawing on a graph: a point, a line of best fit, and a tangent.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Check, RotateCcw, RotateCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gradientOf, onLine } from '../../levels/investigation/fitting.ts';
import { sidesOf } from '../../levels/investigation/graph.ts';
import type { Axis, Graph } from '../../levels/investigation/report.ts';
import type { Line } from '../../levels/investigation/terms.ts';
import { t } from '../../text/text.ts';
import { ring, snapped, SQUARES, tidied } from '../../ui/charts/graph-paper.ts';
import { line, type Mark, type Point } from '../../ui/charts/marks.ts';
import { Button } from '../../ui/controls/button.tsx';
import { readingsWanted } from '../play/scales.ts';
import { Nudges } from './nudges.tsx';
import type { PageProps } from './page-props.ts';
import { onAxis, type Place, pointInWords, ResultsGraph, ruled } from './results-graph.tsx';
import { labelled } from './wording.ts';
import { Spoken } from '../access/spoken.tsx';

export type DrawingProps = PageProps<'graph'> & { graph: Graph };

/** Dotted lines from a point to both axes. */
export const guides = ({ x, y }: Graph, point: Point, place: Place): Mark[] => [
  line([place([x.domain[0], point[1]]), place(point), place([point[0], y.domain[0]])], 'guide'),
  ring(place(point), 6, 'marker'),
];

/** While nothing has been moved since the last press, it is `unmoved`, so that a double tap costs no mark. */
function HandIn({
  label,
  unmoved,
  reply,
  onClick,
}: {
  label: string;
  unmoved?: boolean;
  reply: ComponentChildren;
  onClick: () => void;
}): JSX.Element {
  return (
    <>
      <Button variant="primary" icon={Check} label={label} unavailable={unmoved} onClick={onClick} />
      {reply}
    </>
  );
}

export function Plotting({ task, view, graph, send, reply }: DrawingProps): JSX.Element {
  const { x, y } = graph;
  const onPaper = (point: Point): Point => [snapped(x, point[0]), snapped(y, point[1])];
  const [cursor, setCursor] = useState(() => onPaper([x.domain[0], y.domain[0]]));
  const [handedIn, setHandedIn] = useState<Point | null>(null);
  const plot = (): void => {
    setHandedIn(cursor);
    send({ type: 'plot', x: cursor[0], y: cursor[1] });
  };
  const move = (right: number, up: number) => (steps: number) =>
    setCursor(([across, high]) =>
      onPaper([across + right * (x.categories ? 1 : steps) * x.grid, high + up * steps * y.grid]),
    );
  const wanted = task.point ?? { x: 0, y: 0 };
  const wantedX = labelled(x.label, onAxis(x, wanted.x, true));
  const wantedY = labelled(y.label, onAxis(y, wanted.y, true));
  return (
    <>
      <Spoken class="ask" text={[t('workbook.graph.plot'), wantedX, wantedY].join('\n')}>
        {t('workbook.graph.plot')} <strong>{wantedX}</strong> <strong>{wantedY}</strong>
      </Spoken>
      <ResultsGraph
        graph={graph}
        over={(place) => guides(graph, cursor, place)}
        onPick={(point) => setCursor(onPaper(point))}
      />
      <div class="drawing-tools">
        <Nudges
          nudges={[
            [ArrowLeft, t('workbook.graph.left'), move(-1, 0)],
            [ArrowRight, t('workbook.graph.right'), move(1, 0)],
            [ArrowUp, t('workbook.graph.up'), move(0, 1)],
            [ArrowDown, t('workbook.graph.down'), move(0, -1)],
          ]}
          where={pointInWords(graph, cursor)}
          shown={view.level === 'guided' || readingsWanted()}
        />
        <HandIn
          label={t('workbook.graph.plotHere')}
          unmoved={cursor === handedIn}
          reply={reply}
          onClick={plot}
        />
      </div>
    </>
  );
}

/** The end of a ruler may go a little way off the paper. */
function withMargin(axis: Axis): Axis {
  const margin = 2 * SQUARES * axis.grid;
  return { ...axis, domain: [axis.domain[0] - margin, axis.domain[1] + margin] };
}

/** The ruler starts level, and each of its ends moves up and down. */
export function Ruling({ task, graph, send, reply }: DrawingProps): JSX.Element {
  const points = sidesOf(graph.series[0], graph.shape)[task.line];
  const [left, right] = [graph.shape === 'origin' ? 0 : points[0][0], points[points.length - 1][0]];
  const height = (value: number): number => snapped(withMargin(graph.y), value, graph.y.grid / 2);
  const [level] = useState(() =>
    [0, 1].map(() => snapped(graph.y, (graph.y.domain[0] + graph.y.domain[1]) / 2)),
  );
  const [ends, setEnds] = useState(level);
  const ruler: Line = [left, ends[0], right, ends[1]];
  const move = (end: number, way: number) => (steps: number) =>
    setEnds((old) => old.with(end, height(old[end] + way * steps * graph.y.grid)));
  // The nearer end moves, so that the ruler goes through the tap.
  const pick = ([x, y]: Point): void => {
    const [end, pivot, to] = x < (left + right) / 2 ? [0, right, left] : [1, left, right];
    setEnds(ends.with(end, height(onLine([pivot, ends[1 - end], x, y], to))));
  };
  const count = (way: number): number =>
    points.filter(([x, y]) => way * (y - onLine(ruler, x)) > graph.y.grid / 2).length;
  const over = (place: Place): Mark[] => [
    ...ruled(graph, [left, ends[0]], gradientOf(ruler), place, 'ruler'),
    ...[left, right].map((x, end) =>
      ring(place([x, snapped(graph.y, ends[end], graph.y.grid / 2)]), 7, 'marker'),
    ),
  ];
  const where = t('workbook.graph.ruler', {
    from: pointInWords(graph, [left, ends[0]]),
    to: pointInWords(graph, [right, ends[1]]),
    above: count(1),
    below: count(-1),
  });
  return (
    <>
      <Spoken
        class="ask"
        text={
          task.lines > 1
            ? t('workbook.graph.ruleSide', { from: onAxis(graph.x, left), to: onAxis(graph.x, right) })
            : t('workbook.graph.rule')
        }
      />
      <ResultsGraph graph={graph} over={over} onPick={pick} />
      <div class="drawing-tools">
        <Nudges
          nudges={[
            [ArrowUp, t('workbook.graph.leftUp'), move(0, 1)],
            [ArrowDown, t('workbook.graph.leftDown'), move(0, -1)],
            [ArrowUp, t('workbook.graph.rightUp'), move(1, 1)],
            [ArrowDown, t('workbook.graph.rightDown'), move(1, -1)],
          ]}
          where={where}
          shown={readingsWanted()}
        />
        <HandIn
          label={t('workbook.graph.drawLine')}
          unmoved={task.line > 0 && ends === level}
          reply={reply}
          onClick={() => send({ type: 'line', line: ruler })}
        />
      </div>
    </>
  );
}

/** Degrees by which a ruler turns in one step. */
const TURN = 1.5;
/** The most degrees by which a ruler can lean. */
const STEEPEST = 88.5;

/** The ruler turns about the point, by the angle that it would have on square paper. */
export function Touching({ task, graph, send, reply }: DrawingProps): JSX.Element {
  const { x = 0, y = 0 } = task.point ?? {};
  const [degrees, setDegrees] = useState(0);
  const diagonal = (graph.y.domain[1] - graph.y.domain[0]) / (graph.x.domain[1] - graph.x.domain[0]);
  const gradient = tidied(diagonal * Math.tan((degrees * Math.PI) / 180));
  const lean = (to: number): void => setDegrees(Math.max(-STEEPEST, Math.min(STEEPEST, to || 0)));
  return (
    <>
      <Spoken class="ask" text={t('workbook.graph.touch', { x: onAxis(graph.x, x) })} />
      <ResultsGraph
        graph={graph}
        over={(place) => [
          ...ruled(graph, [x, y], gradient, place, 'ruler'),
          ring(place([x, y]), 7, 'marker'),
        ]}
        onPick={(point) => lean((180 / Math.PI) * Math.atan((point[1] - y) / (point[0] - x) / diagonal))}
      />
      <div class="drawing-tools">
        <Nudges
          nudges={[
            [RotateCcw, t('workbook.graph.rightUp'), (steps) => lean(degrees + steps * TURN)],
            [RotateCw, t('workbook.graph.rightDown'), (steps) => lean(degrees - steps * TURN)],
          ]}
          where={t('workbook.graph.rises', {
            y: onAxis(graph.y, gradient * SQUARES * graph.x.grid),
            x: onAxis(graph.x, SQUARES * graph.x.grid),
          })}
          shown={readingsWanted()}
        />
        <HandIn
          label={t('workbook.graph.drawTangent')}
          reply={reply}
          onClick={() => send({ type: 'tangent', gradient })}
        />
      </div>
    </>
  );
}
