// Working out the table's cells, leaving out the runs that cannot be trusted, and taking means.
import { concordant } from '../plan.ts';
import { REMARKS } from '../remarks.ts';
import { toFigures } from '../rounding.ts';
import { resultOf } from '../schema.ts';
import { askedCell, columnsOf } from '../table.ts';
import type { Sentence } from '../terms.ts';
import type { AskedCell } from '../view.ts';
import type { StageContext, StageKind } from './stage.ts';

/** The share by which a result must differ from the middle one of its repeats to be left out with no other reason. */
const ODD = 0.1;

export const askedAt = ({
  part,
  partWork,
  results,
  stage,
  level,
}: StageContext): ReturnType<typeof askedCell> => askedCell(part, partWork, results.rows(stage.part), level);

/** The same without its value, which the screens are not given. */
export function cellFor(context: StageContext): AskedCell | null {
  const asked = askedAt(context);
  return asked && { row: asked.row, column: asked.column, mean: asked.mean, how: asked.how };
}

export function workOut(context: StageContext, given: number): boolean {
  const { part, partWork } = context;
  const asked = askedAt(context);
  if (!asked) return false;
  const { column, row, mean, value } = asked;
  const item = ['table', `${column} ${row}`] as const;
  const decimals = columnsOf(part, partWork).find(({ id }) => id === column)?.decimals ?? null;
  // It may be out by one in its last place. With no set place, two significant figures will do.
  const right =
    decimals === null
      ? Math.abs(given - value) <= 0.01 * Math.abs(value) || given === toFigures(value, 2)
      : Math.abs(given - value) <= 1.001 * 10 ** -decimals;
  const how = mean
    ? REMARKS.meanWrong
    : (part.columns.find(({ id }) => id === column)?.reply ?? REMARKS.cellWrong);
  context.mark(item, right);
  if (!right) context.correct(item, { key: how }, given);
  else if (mean) context.changePart({ means: partWork.means + 1 });
  else context.changePart({ worked: { ...partWork.worked, [column]: (partWork.worked[column] ?? 0) + 1 } });
  return true;
}

/** The indexes of the runs, with repeats of the same value together. */
function repeatsOf({ partWork: { plan, runs } }: StageContext): number[][] {
  const values = runs.map(({ values }) => values[plan.change ?? '']);
  return [...new Set(values)].map((value) => values.flatMap((each, i) => (each === value ? i : [])));
}

/** Whether each run should be left out. */
function bestChoice(context: StageContext): boolean[] {
  const { part, partWork, results, stage } = context;
  const all = results.ofRuns(stage.part);
  const flawed = partWork.runs.map(({ flaws }) => flaws.length > 0);
  // Where most runs are flawed, there would be nothing left to go on.
  const out = 2 * flawed.filter(Boolean).length <= flawed.length ? flawed : flawed.map(() => false);
  if (!part.agree) return out;
  for (const group of repeatsOf(context)) {
    const agreeing = concordant(
      part,
      group.map((run) => all[run]),
    );
    for (const [i, run] of group.entries()) out[run] = agreeing !== null && !agreeing.includes(i);
  }
  return out;
}

function faultInChoice(context: StageContext): Sentence | null {
  const { part, partWork, results, stage } = context;
  const { agree } = part;
  const { runs } = partWork;
  const all = results.ofRuns(stage.part);
  const best = bestChoice(context);
  const unit = part.columns.find(({ id }) => id === resultOf(part))?.unit ?? '';
  if (runs.every(({ leftOut }) => leftOut))
    return { key: REMARKS.keepSome, values: { count: agree?.count ?? 1 } };
  for (const group of repeatsOf(context)) {
    const own = group.map((run) => all[run]);
    if (agree) {
      if (!concordant(part, own)) continue;
      const kept = own.filter((_, i) => !runs[group[i]].leftOut);
      const spread = Number((Math.max(...kept) - Math.min(...kept)).toFixed(6));
      if (kept.length < agree.count) return { key: REMARKS.keepSome, values: { count: agree.count } };
      if (spread > agree.within)
        return { key: REMARKS.notConcordant, values: { spread, within: agree.within, unit } };
      continue;
    }
    const middle = own.toSorted((a, b) => a - b)[own.length >> 1];
    for (const run of group) {
      const odd = runs[run].flaws.length > 0 || (own.length > 2 && Math.abs(all[run] / middle - 1) > ODD);
      if (best[run] && !runs[run].leftOut) return { key: REMARKS.oddKept };
      if (runs[run].leftOut && !odd) return { key: REMARKS.soundLeftOut, values: { run: run + 1 } };
    }
  }
  return null;
}

export const tabulating: StageKind = {
  say({ part, partWork }) {
    const unit = part.columns.find(({ id }) => id === resultOf(part))?.unit ?? '';
    if (partWork.sorted) return { key: REMARKS.means };
    return part.agree ? { key: REMARKS.concordant, values: { within: part.agree.within, unit } } : null;
  },
  view: (context) => ({ type: 'table', result: resultOf(context.part), cell: cellFor(context) }),
  apply(context, command) {
    const { runs, sorted } = context.partWork;
    if (command.type === 'leave-out' && !sorted && command.run <= runs.length) {
      context.changePart({
        runs: runs.with(command.run - 1, { ...runs[command.run - 1], leftOut: command.out }),
      });
      return true;
    }
    if (command.type === 'check' && !sorted) {
      const fault = faultInChoice(context);
      context.mark(['table', 'odd'], !fault);
      if (fault) context.correct(null, fault);
      else context.changePart({ sorted: true });
    } else if (command.type !== 'work-out' || !workOut(context, command.value)) return false;
    if (context.partWork.sorted && !askedAt(context)) context.move(1);
    return true;
  },
  best(context) {
    const cell = askedAt(context);
    if (cell) return { type: 'work-out', value: cell.value };
    const best = bestChoice(context);
    const run = context.partWork.runs.findIndex(({ leftOut }, i) => leftOut !== best[i]);
    return run < 0 ? { type: 'check' } : { type: 'leave-out', run: run + 1, out: best[run] };
  },
};
