import './graph.css';
import type { JSX } from 'preact';
import type { Entry } from '../../lab/notebook.ts';
import { graphInWords } from '../access/graph-words.ts';
import { type Column, traceOf, valueIn } from '../play/notes.ts';
import { figure, t } from '../text/text.ts';
import { useGraphSize } from './graph-size.ts';

const [LEFT, TOP, RIGHT, BOTTOM] = [40, 22, 14, 32];
/** The room that a tick's number needs, along the bottom and up the side. */
const [TICK_WIDTH, TICK_HEIGHT] = [42, 20];

/** Round numbers that take in all the values, in about `most` steps, and that span `least` or more. */
function ticksFor(values: readonly number[], most: number, least?: number): number[] {
  const [low, top] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const span = Math.max(top - low, least ?? (Math.abs(top) > 3 ? 1 : 0.1));
  const high = low + span;
  const power = 10 ** Math.floor(Math.log10(span / most));
  const step = power * ([1, 2, 5].find((factor) => span / (factor * power) <= most) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, i) => Number(((first + i) * step).toPrecision(10)));
}

interface GraphProps {
  x: Column;
  y: Column;
  /** Drawn as a line, and as dots. */
  log: readonly Entry[];
  notes: readonly Entry[];
  /** The least that each axis spans, so that a first reading does not fill it. */
  spans?: [number, number];
}

export function Graph({ x, y, log, notes, spans }: GraphProps): JSX.Element {
  const { ref, width, height } = useGraphSize();
  const [wide, high] = [width - LEFT - RIGHT, height - TOP - BOTTOM];
  const pairs = (entries: readonly Entry[]): number[][] =>
    entries.flatMap((entry) => {
      const [across, up] = [valueIn(entry, x.id), valueIn(entry, y.id)];
      return across === undefined || up === undefined ? [] : [[across, up]];
    });
  const [line, dots] = [pairs(traceOf(log, notes)), pairs(notes)];
  const [xs, ys] = [wide / TICK_WIDTH, high / TICK_HEIGHT].map((room, axis) =>
    ticksFor(
      [...line, ...dots].map((pair) => pair[axis]),
      Math.max(1.5, Math.min(5, room)),
      spans?.[axis],
    ),
  );
  const share = (value: number, ticks: number[]): number =>
    (value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]);
  const across = (value: number): number => LEFT + wide * share(value, xs);
  const up = (value: number): number => height - BOTTOM - high * share(value, ys);
  const title = t('twin.alone', { name: t('notebook.graphOf', { x: x.heading, y: y.heading }) });
  return (
    <svg
      ref={ref}
      class={line.length + dots.length > 0 ? 'graph' : 'graph blank'}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${title} ${graphInWords(line.length > 0 ? line : dots)}`}
    >
      {xs.map((tick) => (
        <g key={tick}>
          <path d={`M${across(tick)} ${up(ys[0])}V${up(ys[ys.length - 1])}`} />
          <text x={across(tick)} y={height - BOTTOM + 14}>
            {figure(tick)}
          </text>
        </g>
      ))}
      {ys.map((tick) => (
        <g key={tick}>
          <path d={`M${LEFT} ${up(tick)}H${width - RIGHT}`} />
          <text class="side" x={LEFT - 5} y={up(tick) + 4}>
            {figure(tick)}
          </text>
        </g>
      ))}
      <text class="axis" x={width / 2} y={height - 4}>
        {x.heading}
      </text>
      <text class="axis top" x="2" y="13">
        {y.heading}
      </text>
      <polyline points={line.map(([a, b]) => `${across(a).toFixed(1)},${up(b).toFixed(1)}`).join(' ')} />
      {dots.map(([a, b], i) => (
        <circle key={i} cx={across(a)} cy={up(b)} r="4.5" />
      ))}
    </svg>
  );
}
