import type { Entry } from '../../../lab/measuring/notebook.ts';
import type { Point } from '../../../ui/charts/marks.ts';
import { traceOf, valueIn } from '../../play/notes.ts';

/** Gives the line and the dots of one column against another. The line breaks wherever either instrument showed nothing. */
export function plotOf(
  log: readonly Entry[],
  notes: readonly Entry[],
  x: string,
  y: string,
): { stretches: Point[][]; dots: Point[] } {
  const pointOf = (entry: Entry): Point | null => {
    const [across, up] = [valueIn(entry, x), valueIn(entry, y)];
    return across === undefined || up === undefined ? null : [across, up];
  };
  // A note may be of another instrument alone, so only the log can say that this one was blank.
  const plotted = notes.filter(pointOf);
  const stretches: Point[][] = [[]];
  for (const point of traceOf(log, plotted).map(pointOf)) {
    if (point) stretches[stretches.length - 1].push(point);
    else stretches.push([]);
  }
  return {
    stretches: stretches.filter((stretch) => stretch.length > 0),
    dots: plotted.map(pointOf).filter((point) => point !== null),
  };
}
