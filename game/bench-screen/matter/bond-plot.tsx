import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { clamp } from '../../../liquid/units.ts';
import { BOND, linearForce, pairForce } from '../../../matter/molecules/index.ts';
import { t } from '../../../text/text.ts';
import { Chart } from '../../../ui/charts/chart.tsx';
import { dot, label, line, type Mark, type Point, rule } from '../../../ui/charts/marks.ts';
import type { Size } from '../../../ui/charts/xy-chart.ts';

const [NEAREST, FURTHEST, STRONGEST] = [0.95, 2.4, 3.2];
const DISTANCES = Array.from({ length: 291 }, (_, i) => NEAREST + i * 0.005);
const DISTANCES_WITH_BREAK = [...DISTANCES, BOND.breakLength].sort((a, b) => a - b);
const [LEFT, RIGHT, MARGIN] = [12, 8, 18];

function bondMarks(gap: number | null, { width, height }: Size): Mark[] {
  const x = scaleLinear([NEAREST, FURTHEST], [LEFT, width - RIGHT]);
  const y = scaleLinear([-STRONGEST, STRONGEST], [height - MARGIN, MARGIN]).clamp(true);
  const curve = (force: (distance: number) => number, distances: number[]): Point[] =>
    distances
      .filter((distance) => force(distance) < 1.3 * STRONGEST)
      .map((distance) => [x(distance), y(force(distance))]);
  const legend = (row: number, text: string, className: string): Mark[] => [
    rule(11 + 16 * row, width - 26, width - 6, className),
    label([width - 31, 15 + 16 * row], text, 'end'),
  ];
  const here = gap && clamp(gap, NEAREST, FURTHEST);
  return [
    line(
      y.range().map((end) => [LEFT, end]),
      'grid',
    ),
    rule(y(0), LEFT, width - RIGHT, 'grid'),
    label([2, 13], t('matter.push'), 'start', 'title'),
    label([2, height - 4], t('matter.pull'), 'start', 'title'),
    label([width - 4, height - 4], t('matter.apart'), 'end', 'title'),
    line(curve(pairForce, DISTANCES), 'dotted'),
    line(curve(linearForce, DISTANCES_WITH_BREAK), 'curve'),
    ...legend(0, t('matter.trueForce'), 'dotted'),
    ...legend(1, t('matter.feltForce'), 'curve'),
    ...(here ? [dot([x(here), y(linearForce(here))], 7)] : []),
  ];
}

/** Plots the force between two molecules against their distance, with a dot at `gap`. */
export function BondPlot({ gap }: { gap: number | null }): JSX.Element {
  return <Chart description={t('matter.plot')} draw={(size) => bondMarks(gap, size)} />;
}
