// A calculation. It is marked against the learner's own results and earlier answers, so that an error costs only once.
import { sentenceOf } from '../blanks.ts';
import type { WorkCommand } from '../commands.ts';
import { numberFrom } from '../formula.ts';
import { REMARKS } from '../remarks.ts';
import { toDecimals, toFigures } from '../rounding.ts';
import type { CalculateTask } from '../schema.ts';
import type { StageContext, StageKind, StageOf } from './stage.ts';

type Own = StageOf<'calculate'>;

const POWERS = [1e-6, 1e-3, 0.01, 0.1, 10, 100, 1e3, 1e6];

/** Within the task's tolerance; or what the value rounds to, at the figures that were asked for. */
export function isNear(
  { tolerance, tolerance_percent, figures }: CalculateTask,
  given: number,
  wanted: number,
): boolean {
  if (!Number.isFinite(wanted)) return false;
  const slack = Math.max(tolerance, (Math.abs(wanted) * tolerance_percent) / 100);
  return Math.abs(given - wanted) <= slack * (1 + 1e-9) || given === toFigures(wanted, figures ?? 4);
}

/** The zeros that end a whole number may or may not be significant, so 2800 has two figures, three or four. */
function hasFigures(value: number, typed: number | undefined, wanted: number | undefined): boolean {
  if (wanted === undefined || typed === undefined || typed === wanted || value === 0) return true;
  return (
    value % 10 === 0 && Math.abs(value) >= 10 ** (wanted - 1) && Number(value.toPrecision(wanted)) === value
  );
}

/**
 * An answer with no more digits than the results can bear: the figures that were asked for, or as far as the first place
 * that is finer than the task's tolerance. Otherwise it has three figures, or four where the task is stricter than usual.
 */
function rounded({ figures, tolerance, tolerance_percent }: CalculateTask, value: number): number {
  if (!figures && tolerance > 0) return toDecimals(value, 1 - Math.ceil(Math.log10(tolerance)));
  return toFigures(value, figures ?? (tolerance_percent < 2 ? 4 : 3));
}

const valueOfFormula = ({ results }: StageContext, task: Own, formula: string, ideal = false): number =>
  numberFrom(formula, results.scope(task.part, ideal));

const unitsFor = ({ level }: StageContext, { unit, otherUnits }: Own): string[] =>
  level === 'guided' || otherUnits.length === 0 ? [] : [unit, ...otherUnits].sort();

function keep(context: StageContext, task: Own, value: number, right: boolean): void {
  const ideal = valueOfFormula(context, task, task.formula, true);
  // A right answer stands for itself, however it was rounded.
  const own = right && isNear(task, value, ideal) ? value : ideal;
  context.change({
    answers: {
      ...context.work.answers,
      [task.id]: { value, ideal: Number.isFinite(own) ? own : value, right },
    },
  });
}

function whyWrong(context: StageContext, task: Own, given: number): string {
  const wanted = valueOfFormula(context, task, task.formula);
  const known = task.mistakes.find(({ formula }) =>
    isNear(task, given, valueOfFormula(context, task, formula)),
  );
  if (known) return known.reply;
  if (isNear(task, -given, wanted)) return REMARKS.sumSign;
  if (POWERS.some((power) => Math.abs(given / (wanted * power) - 1) < 0.03)) return REMARKS.sumPower;
  return given > wanted ? REMARKS.sumHigh : REMARKS.sumLow;
}

function calculate(
  context: StageContext,
  task: Own,
  { value, figures, unit }: WorkCommand & { type: 'calculate' },
): void {
  const follows = (ideal: boolean): boolean =>
    [task.formula, ...task.also].some((formula) =>
      isNear(task, value, valueOfFormula(context, task, formula, ideal)),
    );
  const [sound, own] = [follows(true), follows(false)];
  const scope = context.results.scope(task.part);
  context.mark([task.skill, 'value'], sound || own);
  context.answered(value, sound || own);
  context.lastWrong = sound || own ? null : value;
  if (!sound && !own) return context.correct(null, sentenceOf(whyWrong(context, task, value), scope), value);

  const unitIsRight = unitsFor(context, task).length === 0 || unit === task.unit;
  const figuresAreRight = hasFigures(value, figures, task.figures);
  if (unitsFor(context, task).length > 0) context.mark([task.skill, 'unit'], unitIsRight);
  if (task.figures !== undefined) context.mark([task.skill, 'figures'], figuresAreRight);
  if (!unitIsRight) return context.correct(null, { key: REMARKS.sumUnit }, value);
  if (!figuresAreRight)
    return context.correct(null, { key: REMARKS.sumFigures, values: { figures: task.figures ?? 0 } }, value);
  keep(context, task, value, true);
  const reply = sound ? task.reply : REMARKS.carried;
  const praise = reply === undefined ? null : sentenceOf(reply, context.results.scope(task.part));
  context.move(1);
  context.tell(praise ?? { key: '' }, true);
}

export const calculating: StageKind<Own> = {
  view(context, task) {
    const units = unitsFor(context, task);
    return {
      type: 'calculate',
      id: task.id,
      label: task.label,
      unit: units.length > 0 ? '' : task.unit,
      units,
      figures: task.figures ?? null,
      lastWrong: context.lastWrong,
      answerable: Number.isFinite(valueOfFormula(context, task, task.formula)),
    };
  },
  apply(context, command, task) {
    const answerable = Number.isFinite(valueOfFormula(context, task, task.formula));
    if (command.type === 'calculate' && answerable) calculate(context, task, command);
    else if (command.type === 'check' && !answerable) context.move(1);
    else if (command.type === 'keep-answer' && context.lastWrong !== null) {
      keep(context, task, context.lastWrong, false);
      context.move(1);
    } else return false;
    return true;
  },
  best(context, task) {
    const value = valueOfFormula(context, task, task.formula);
    const { figures, unit } = task;
    if (!Number.isFinite(value)) return { type: 'check' };
    return { type: 'calculate', value: rounded(task, value), unit, ...(figures && { figures }) };
  },
};
