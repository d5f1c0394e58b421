import type { JSX } from 'preact';
import type { Entry } from '../../../lab/measuring/notebook.ts';
import { figure, t } from '../../../text/text.ts';
import { Chart } from '../../../ui/charts/chart.tsx';
import { type XyChart, xyChart } from '../../../ui/charts/xy-chart.ts';
import { graphInWords } from '../../access/graph-words.ts';
import type { Column } from '../../play/notes.ts';
import { plotOf } from './graph-line.ts';

interface GraphProps {
  x: Column;
  y: Column;
  /** The log is drawn as a line, and the notes as dots. */
  log: readonly Entry[];
  notes: readonly Entry[];
  /** The least that each axis spans, so that a first reading does not fill it. */
  spans?: [number, number];
  /** Whether the line is to fill the height, for a graph whose shape matters most. */
  snug?: boolean;
}

/** Plots one column of a notebook against another. */
export function Graph({ x, y, log, notes, spans, snug }: GraphProps): JSX.Element {
  const { stretches, dots } = plotOf(log, notes, x.id, y.id);
  const chart: XyChart = {
    x: { title: x.heading, minSpan: spans?.[0] },
    y: { title: y.heading, minSpan: spans?.[1], tight: snug },
    lines: stretches,
    dots,
    format: (tick) => figure(tick),
  };
  const points = stretches.length > 0 ? stretches.flat() : dots;
  const title = t('benchText.alone', { name: t('notebook.graphOf', { x: x.heading, y: y.heading }) });
  return (
    <Chart
      class={points.length > 0 ? undefined : 'blank'}
      description={`${title} ${graphInWords(points)}`}
      draw={(size) => xyChart(chart, size)}
    />
  );
}
