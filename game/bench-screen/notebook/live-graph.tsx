import type { JSX } from 'preact';
import { columnsOf } from '../../play/notes.ts';
import type { PlayProps } from '../play-props.ts';
import { later } from '../../later.tsx';

const Graph = later(async () => (await import('./graph.tsx')).Graph);

/** It is beside the bench, so that a curve can be watched as it is made. */
export function LiveGraph({ app, play: { session }, layout }: PlayProps): JSX.Element | null {
  const axes = app.axes.value;
  const { log, notes } = app.entries.value;
  const columns = columnsOf(session.shown.lab);
  const [x, y] = [axes?.x, axes?.y].map((id) => columns.find((column) => column.id === id));
  if (!x || !y || session.shown.lab.looking) return null;
  const line = axes?.notes ? [] : log;
  // A phone has no room for a graph that has nothing to show yet.
  const plotted = [...line, ...notes].some(({ values }) => typeof values[y.id] === 'number');
  if (!plotted && layout.shape !== 'roomy') return null;
  return (
    <div class="live-graph inset card">
      <Graph x={x} y={y} log={line} notes={notes} />
    </div>
  );
}
