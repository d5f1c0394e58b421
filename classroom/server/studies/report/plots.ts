// The report's plots, as inline SVG. Position and labels tell the conditions apart, so no plot needs colour.
import { scaleLinear } from 'd3-scale';
import { axisFor } from '../../../../ui/charts/axis.ts';
import { dot, label, leftAxis, line, type Mark, type Point, rule } from '../../../../ui/charts/marks.ts';
import { fixed, percent } from './figures.ts';
import { type Html, markup } from './html.ts';
import { listOf, type Series } from './series.ts';
import { type Estimate, lacking, mean, meanInterval } from './statistics.ts';
import { t } from './words.ts';

const [LEFT, TOP, BOTTOM, HEIGHT] = [46, 28, 216, 264];
/** Roughly the width of a letter. */
const LETTER = 6.6;
/** The width of a dot. */
const DOT = 7.5;

/** What a dot plot shows up its side. */
export interface Quantity {
  name: string;
  digits: number;
  /** The axis takes in these values, whatever the data are. */
  covers?: readonly number[];
  /** A dashed line is drawn at this value. */
  mark?: number;
}

/** Breaks a text into at most two lines of `room` letters. The table beside the plot has the whole text. */
function wrapped(text: string, room: number): string[] {
  const letters = [...text];
  if (letters.length <= room) return [text];
  const space = letters.lastIndexOf(' ', room);
  const [head, rest] = [
    letters.slice(0, space > 0 ? space : room),
    letters.slice(space > 0 ? space + 1 : room),
  ];
  return [head.join(''), rest.length > room ? `${rest.slice(0, room - 1).join('')}…` : rest.join('')];
}

/** Sets dots of about the same height side by side, closer if they would not fit. */
function swarm(heights: readonly number[], room: number): number[] {
  const rows: number[][] = [];
  for (const i of [...heights.keys()].sort((a, b) => heights[a] - heights[b])) {
    const row = rows.at(-1);
    if (row && heights[i] - heights[row[0]] < DOT) row.push(i);
    else rows.push([i]);
  }
  const shifts: number[] = [];
  for (const row of rows)
    for (const [k, i] of row.entries())
      shifts[i] = (k - (row.length - 1) / 2) * Math.min(DOT + 1, room / row.length);
  return shifts;
}

function element({ tag, attributes, text = '' }: Mark): Html {
  const written = Object.entries(attributes).map(
    ([name, value]) => value !== undefined && markup` ${name}="${value}"`,
  );
  return markup`<${tag}${written}>${text}</${tag}>`;
}

const figure = (width: number, height: number, words: string, marks: Mark[], caption: string): Html =>
  markup`<figure><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${words}">${marks.map(element)}</svg>
<figcaption>${caption}</figcaption></figure>`;

// prettier-ignore
const diamond = ([x, y]: Point): Mark => line([[x, y - 6], [x + 6, y], [x, y + 6], [x - 6, y], [x, y - 6]], 'mean');

/** Draws an interval as an upright or level line, with a short bar across each end. */
function errorBar(from: Point, to: Point): Mark[] {
  const [dx, dy] = from[1] === to[1] && from[0] !== to[0] ? [0, 4] : [4, 0];
  // prettier-ignore
  const cap = ([x, y]: Point): Point[] => [[x - dx, y - dy], [x + dx, y + dy]];
  return [cap(from), [from, to], cap(to)].map((points) => line(points, 'interval'));
}

/** Plots a dot for each participant, beside each mean and its interval. If the series are `paired`, lines join the dots. */
export function dotPlot(all: readonly Series[], quantity: Quantity, paired: boolean): Html | null {
  const lists = all.map(listOf);
  if (lists.every((list) => list.length === 0)) return null;
  const intervals = lists.map(meanInterval);
  const ends = intervals.flatMap((each) => (lacking(each) ? [] : [each.low, each.high]));
  const axis = axisFor([...lists.flat(), ...ends, ...(quantity.covers ?? [0])], {
    range: [BOTTOM, TOP],
    maxTicks: 7,
    minSpan: 0.05,
  });
  const y = axis.scale;
  const width = Math.max(340, LEFT + 80 * all.length);
  const column = (width - LEFT) / all.length;
  const middle = (i: number): number => LEFT + column * (i + 0.5);
  const room = Math.min(110, 0.5 * column);
  const places = all.map(({ values }, i) => {
    const shifts = swarm(lists[i].map(y), room);
    return new Map([...values].map(([who, value], k) => [who, [middle(i) + shifts[k], y(value)] as Point]));
  });

  const decimals = Math.max(0, -Math.floor(Math.log10(axis.ticks[1] - axis.ticks[0]) + 1e-9));
  const joins = places.slice(1).flatMap((next, i) =>
    [...next].flatMap(([who, to]) => {
      const from = paired && places[i].get(who);
      return from ? line([from, to], 'join') : [];
    }),
  );
  const columns = all.flatMap((series, i) => {
    const [list, interval] = [lists[i], intervals[i]];
    // The mean stands on the outer side of its dots, clear of the lines that join them.
    const x = middle(i) + (paired && i === 0 && all.length > 1 ? -1 : 1) * (room / 2 + 10);
    return [
      ...[...places[i].values()].map((place) => dot(place, DOT / 2)),
      ...(lacking(interval) ? [] : errorBar([x, y(interval.low)], [x, y(interval.high)])),
      ...(list.length > 0 ? [diamond([x, y(mean(list))])] : []),
      ...wrapped(series.label, Math.floor(column / LETTER) - 1).map((text, k) =>
        label([middle(i), BOTTOM + 22 + 15 * k], text, 'middle', 'title'),
      ),
    ];
  });

  const told = all.map((series, i) => {
    const sorted = lists[i].toSorted((a, b) => a - b);
    if (sorted.length === 0) return t('desk.studies.report.plots.labelNobody', { label: series.label });
    const [from, to, centre] = [sorted[0], sorted[sorted.length - 1], mean(sorted)].map((value) =>
      fixed(value, quantity.digits),
    );
    return t('desk.studies.report.plots.spread', {
      label: series.label,
      count: sorted.length,
      from,
      to,
      mean: centre,
    });
  });
  return figure(
    width,
    HEIGHT,
    `${quantity.name}. ${told.join(' ')}`,
    [
      label([0, 12], quantity.name, 'start'),
      ...leftAxis(axis, LEFT, width, (tick) => fixed(tick, decimals)),
      ...(quantity.mark === undefined ? [] : [rule(y(quantity.mark), LEFT, width, 'dotted')]),
      ...joins,
      ...columns,
    ],
    t(joins.length > 0 ? 'desk.studies.report.plots.joinedKey' : 'desk.studies.report.plots.dotKey'),
  );
}

/** Draws a share and its interval on a scale from 0 to 100%, at the height `y`. */
function shareMarks(share: Estimate, y: number): Mark[] {
  const x = scaleLinear([0, 1], [20, 320]);
  return [
    rule(y, x(0), x(1), 'grid'),
    line(
      [y - 16, y + 12].map((end) => [x(0.5), end]),
      'dotted',
    ),
    ...errorBar([x(share.low), y], [x(share.high), y]),
    diamond([x(share.value), y]),
    ...[0, 0.25, 0.5, 0.75, 1].map((tick) => label([x(tick), y + 26], percent(tick), 'middle')),
  ];
}

/** Plots a row of dots for each answer, with one dot for each participant who gave it. */
export function tallyPlot(
  title: string,
  groups: readonly { label: string; rows: [string, number][] }[],
  share?: Estimate,
): Html | null {
  const most = Math.max(...groups.flatMap(({ rows }) => rows.map(([, count]) => count)));
  if (most <= 0) return null;
  const [start, gap] = [136, Math.min(16, 176 / most)];
  let y = 0;
  const marks: Mark[] = [];
  for (const group of groups) {
    if (groups.length > 1) {
      y += 22;
      marks.push(label([0, y - 6], wrapped(group.label, 48)[0], 'start', 'title'));
    }
    for (const [answer, count] of group.rows) {
      const lines = wrapped(answer, 19);
      const middle = y + 6 + 7 * lines.length;
      marks.push(
        ...lines.map((text, k) => label([start - 12, y + 17 + 14 * k], text, 'end')),
        ...Array.from({ length: count }, (_, k) => dot([start + gap * k, middle], Math.max(3, 0.4 * gap))),
        label(
          [start + gap * count + (count > 0 ? 11 - gap : -4), middle + 4],
          String(count),
          'start',
          'title',
        ),
      );
      y += 12 + 14 * lines.length;
    }
  }
  if (share) {
    marks.push(...shareMarks(share, y + 42));
    y += 72;
  }
  const told = groups.map(
    (group) => `${group.label}: ${group.rows.map((row) => row.join(', ')).join('; ')}.`,
  );
  const key = share
    ? t('desk.studies.report.plots.shareKey', { label: groups[0].rows[0][0] })
    : t('desk.studies.report.plots.dotParticipant');
  return figure(340, y + 6, `${title} ${told.join(' ')}`, marks, key);
}
