// The table of a part's results: its rows, the columns that are worked out from them, and the means of repeats.
import { meanOf, numberFrom, type Scope, scopeWith } from './formula.ts';
import type { Table } from './report.ts';
import { toDecimals, toFigures } from './rounding.ts';
import { type ColumnPlan, type Part, resultOf, steppedIn } from './schema.ts';
import type { Cell, Level, Value, Values } from './terms.ts';
import type { AskedCell } from './view.ts';
import type { PartWork, RunWork } from './work.ts';

/** How many cells of a column the learner works out. The rest then fill themselves in. */
const TO_WORK_OUT: Record<Level, number> = { guided: 1, prompted: 2, open: 2 };

export interface Row {
  run: number;
  leftOut: boolean;
  /** Its run's values, its readings, and all that could be worked out from them. */
  cells: Record<string, Value>;
}

const roundFor = ({ decimals }: Pick<ColumnPlan, 'decimals'>, value: number): number =>
  decimals === undefined ? toFigures(value, 3) : toDecimals(value, decimals);

/** `outer` has the unknowns, and the answers so far. */
export function rowsOf(part: Part, runs: readonly Omit<RunWork, 'flaws'>[], outer: Scope): Row[] {
  const rows = runs.flatMap(({ values, cells, points, leftOut }, i) =>
    (points.length > 0 ? points : [{}]).map((point): Row => ({
      run: i + 1,
      leftOut,
      cells: { ...values, ...cells, ...point },
    })),
  );
  const series = steppedIn(part) !== undefined;
  for (const column of part.columns) {
    if (!column.formula) continue;
    for (const row of rows) {
      // In a series, a summary such as first(mass) is of the row's own run.
      const others = (): Scope[] =>
        rows.filter(({ run }) => !series || run === row.run).map(({ cells }) => scopeWith(cells, outer));
      const value = numberFrom(column.formula, { ...scopeWith(row.cells, outer), rows: others });
      if (Number.isFinite(value)) row.cells[column.id] = roundFor(column, value);
    }
  }
  return rows;
}

/** Each run's result. For a series, that is its last. */
export const resultsOf = (part: Part, rows: readonly Row[]): number[] => [
  ...new Map(rows.map(({ run, cells }) => [run, Number(cells[resultOf(part)])])).values(),
];

/** The rows that were kept, with repeats of the same thing together. */
export function repeatsIn(part: Part, { plan }: PartWork, rows: readonly Row[]): Row[][] {
  const keys = [plan.change, steppedIn(part)].flatMap((id) => id ?? []);
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify(keys.map((id) => row.cells[id]));
    if (!row.leftOut) groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()];
}

/** The first row's values, with the mean of each column that has numbers. */
export function meanRow(part: Part, work: PartWork, group: readonly Row[]): Values {
  const means = part.columns.flatMap((column) => {
    const numbers = group.map(({ cells }) => cells[column.id]).filter((cell) => typeof cell === 'number');
    const decimals = column.decimals ?? work.decimals[column.id];
    return numbers.length > 1 ? [[column.id, roundFor({ decimals }, meanOf(numbers))] as const] : [];
  });
  return { ...group[0].cells, ...Object.fromEntries(means) };
}

/** The indexes of the rows in which the learner has to work a column out. */
const toWorkOut = ({ id, formula, given }: ColumnPlan, rows: readonly Row[], level: Level): number[] =>
  !formula || given
    ? []
    : rows.flatMap(({ cells }, i) => (id in cells ? i : [])).slice(0, TO_WORK_OUT[level]);

/** The same, among the groups of repeats, for the mean of the part's result. */
function meansToWorkOut(part: Part, groups: readonly Row[][], level: Level): number[] {
  const repeated = (group: Row[]): boolean =>
    group.filter(({ cells }) => typeof cells[resultOf(part)] === 'number').length > 1;
  const all = groups.flatMap((group, i) => (repeated(group) ? i : []));
  // A mean of equal numbers is no test, so those that differ come first.
  const differs = (i: number): number =>
    Number(new Set(groups[i].map(({ cells }) => cells[resultOf(part)])).size > 1);
  return all.sort((a, b) => differs(b) - differs(a)).slice(0, TO_WORK_OUT[level]);
}

/** The next cell that the learner has to work out, with its value. */
export function askedCell(
  part: Part,
  work: PartWork,
  rows: readonly Row[],
  level: Level,
): (AskedCell & { value: number }) | null {
  for (const column of part.columns) {
    const row = toWorkOut(column, rows, level).at(work.worked[column.id] ?? 0);
    if (row === undefined) continue;
    const how = level === 'guided' ? (column.reply ?? null) : null;
    return { row, column: column.id, mean: false, how, value: Number(rows[row].cells[column.id]) };
  }
  const groups = repeatsIn(part, work, rows);
  const row = work.sorted ? meansToWorkOut(part, groups, level).at(work.means) : undefined;
  if (row === undefined) return null;
  const column = resultOf(part);
  return { row, column, mean: true, how: null, value: Number(meanRow(part, work, groups[row])[column]) };
}

export function columnsOf(part: Part, { plan, decimals }: PartWork): Table['columns'] {
  const variables = part.variables
    .filter(({ id }) => id === plan.change || (plan.change !== null && !plan.keep.includes(id)))
    .sort((a, b) => Number(b.id === plan.change) - Number(a.id === plan.change));
  return [
    ...variables.map(({ id, label, unit }) => {
      const role = id === plan.change ? ('changed' as const) : ('not-kept' as const);
      return { id, label, unit, role, decimals: null };
    }),
    ...part.columns.map(({ id, label, unit, formula, decimals: own }) => {
      const role = formula ? 'derived' : id === steppedIn(part) ? 'stepped' : 'measured';
      return { id, label, unit, role, decimals: own ?? decimals[id] ?? null } as const;
    }),
  ];
}

/** The table as the learner sees it, with a gap wherever they have yet to work something out. */
export function tableOf(part: Part, work: PartWork, rows: readonly Row[], level: Level): Table {
  const columns = columnsOf(part, work);
  const shown = (cells: Values, isHidden: (id: string) => boolean): Record<string, Cell | null> =>
    Object.fromEntries(
      columns.map(({ id }) => [id, id in cells && !isHidden(id) ? (cells[id] as Cell) : null]),
    );
  // A column shows only as far as the next cell that the learner has to work out.
  const gaps = new Map(
    part.columns.map((column) => [column.id, toWorkOut(column, rows, level).at(work.worked[column.id] ?? 0)]),
  );
  const groups = work.sorted ? repeatsIn(part, work, rows) : [];
  const asked = meansToWorkOut(part, groups, level);
  const isOpen = (i: number): boolean => work.means < asked.length && !asked.slice(0, work.means).includes(i);
  const keys = columns.flatMap(({ id, role }) => (role === 'changed' || role === 'stepped' ? id : []));
  return {
    columns,
    rows: rows.map(({ run, leftOut, cells }, i) => ({
      run,
      leftOut,
      cells: shown(cells, (id) => i >= (gaps.get(id) ?? Infinity)),
    })),
    means: (asked.length > 0 ? groups : []).map((group, i) =>
      shown(meanRow(part, work, group), (id) => !keys.includes(id) && (id !== resultOf(part) || isOpen(i))),
    ),
    notes: work.runs.flatMap(({ flaws }, i) =>
      flaws.flatMap(({ say, hidden }) => (hidden && !work.sorted ? [] : { run: i + 1, say })),
    ),
  };
}
