// Taking a reading, or saying what was seen, in the run that is on the bench.
import { decimalsOf } from '../../../lab/measuring/readings.ts';
import type { WorkCommand } from '../commands.ts';
import { REMARKS } from '../remarks.ts';
import type { Run } from '../run.ts';
import { type ColumnPlan, steppedIn } from '../schema.ts';
import { misreading, type Sight } from '../sight.ts';
import type { Cell } from '../terms.ts';
import type { StageContext, MarkedItem } from './stage.ts';

const MISREAD = { backwards: REMARKS.readBackwards, high: REMARKS.readHigh, low: REMARKS.readLow };

interface DueReading {
  column: ColumnPlan;
  sight: Sight | null;
  choices: string[] | null;
}

/** Null unless a reading is due, and there is something to read. */
export function dueReading({ part }: StageContext, run: Run): DueReading | null {
  const { read } = run.step;
  const column = part.columns.find(({ id }) => id === read?.read);
  if (!read || !column || !run.due) return null;
  if (read.choices)
    return run.seen < 0 ? null : { column, sight: null, choices: read.choices.map(({ text }) => text) };
  const sight = run.sight(10 ** -(column.decimals ?? 1));
  return sight && { column, sight, choices: null };
}

/** What a careful reader would write down: a number, or the index of an observation. */
export function rightReading({ sight }: DueReading, run: Run): number {
  return sight
    ? Number((Math.round(sight.value / sight.step) * sight.step).toFixed(decimalsOf(sight))) + 0
    : run.seen;
}

/** Puts a reading in the table, and moves the run on. */
export function writeDown(
  context: StageContext,
  run: Run,
  { column, sight, choices }: DueReading,
  value: number,
): void {
  const { work, part, partWork } = context;
  if (!work.current) return;
  const { point } = run.step;
  const cell: Record<string, Cell> = { [column.id]: choices ? choices[value] : value };
  const points = [...work.current.points];
  const stepped = steppedIn(part) ?? '';
  if (point) {
    const at = points.findIndex((each) => each[stepped] === point.value);
    points[at < 0 ? points.length : at] = { [stepped]: point.value, ...points[at], ...cell };
  }
  context.change({
    current: { ...work.current, points, cells: { ...work.current.cells, ...(!point && cell) } },
  });
  if (sight) context.changePart({ decimals: { ...partWork.decimals, [column.id]: decimalsOf(sight) } });
  run.judge.goTo(run.judge.index + 1);
}

/** A reading is judged against what the scale showed from where the eye was. It then goes in the table as it was given. */
export function record(
  context: StageContext,
  run: Run,
  { value, eye = 0 }: WorkCommand & { type: 'record' },
): boolean {
  const due = dueReading(context, run);
  if (!due) return false;
  const { sight, column } = due;
  const item: MarkedItem = [sight ? 'read' : 'practical', `${context.work.begun}.${run.judge.index}`];
  if (value === undefined) {
    if (sight?.shownOn === 'display') writeDown(context, run, due, rightReading(due, run));
    return sight?.shownOn === 'display';
  }
  if (!sight) {
    const chosen = Number.isInteger(value) ? run.step.read?.choices?.[value] : undefined;
    if (!chosen) return false;
    context.mark(item, value === run.seen);
    if (value === run.seen) writeDown(context, run, due, value);
    else context.correct(null, { key: chosen.reply ?? REMARKS.lookAgain });
    return true;
  }
  const fault = misreading(sight, value, eye);
  if (fault) {
    const key = sight.shownOn === 'display' ? REMARKS.misCopied : MISREAD[fault];
    context.correct(item, { key, values: { division: sight.division, unit: column.unit } }, value);
    return true;
  }
  const level = !misreading(sight, value);
  if (sight.shownOn === 'scale') context.mark(item, level);
  writeDown(context, run, due, Number(value.toFixed(decimalsOf(sight))));
  if (!level) context.tell({ key: REMARKS.parallax });
  return true;
}
