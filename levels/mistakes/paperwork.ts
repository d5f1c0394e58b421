// The wrong things that a learner might write in an investigation, each in place of one right command.
import { numberFrom } from '../investigation/formula.ts';
import type { InvestigationJudge } from '../investigation/judge.ts';
import { REMARKS } from '../investigation/remarks.ts';
import type { Command } from '../schema/commands.ts';

export interface WrongEntry {
  what: string;
  commands: Command[];
  /** Words that would not say what is wrong with it, because the lesson gave none of its own. */
  vague?: string;
}

const entry = (what: string, ...commands: Command[]): WrongEntry => ({ what, commands });

function wrongSums({ workbook }: InvestigationJudge, right: Command & { type: 'calculate' }): WrongEntry[] {
  const { stage, results, task } = workbook;
  if (stage.type !== 'calculate' || task.type !== 'calculate') return [];
  const { value, figures } = right;
  // The right answer may have been rounded towards the edge of what is accepted.
  const exact = figures ? value : numberFrom(stage.formula, results.scope(stage.part));
  const sum = (what: string, wrong: number): WrongEntry[] =>
    Number.isFinite(wrong)
      ? [entry(`${what}: ${Number(wrong.toPrecision(4))} for ${value}`, { ...right, value: wrong })]
      : [];
  return [
    ...stage.mistakes.flatMap(({ formula }) =>
      sum(`the mistake "${formula}"`, numberFrom(formula, results.scope(stage.part))),
    ),
    ...(value === 0
      ? []
      : [
          ...sum('ten times too big', 10 * value),
          ...sum('the wrong sign', -value),
          ...sum('half as much again', 1.5 * exact),
        ]),
    ...(figures && value % 10 !== 0 ? [entry('too many figures', { ...right, figures: figures + 2 })] : []),
    ...task.units.flatMap((unit) =>
      unit === right.unit ? [] : entry(`the unit "${unit}"`, { ...right, unit }),
    ),
  ];
}

function wrongChoices({ workbook: { part, partWork } }: InvestigationJudge): WrongEntry[] {
  const { plan } = partWork;
  const submit = (what: string, change: Partial<typeof plan>, vague: string): WrongEntry => ({
    ...entry(what, { type: 'plan', plan: change }, { type: 'check' }),
    vague,
  });
  return [
    ...(part.measures ?? []).flatMap(({ text, correct }, measure) =>
      correct ? [] : submit(`measuring "${text}"`, { measure }, REMARKS.wrongMeasure),
    ),
    ...part.risks.flatMap(({ choices }, risk) =>
      choices.flatMap(({ text, correct }, i) =>
        correct
          ? []
          : submit(
              `the precaution "${text}"`,
              { precautions: plan.precautions.with(risk, i) },
              REMARKS.wrongPrecaution,
            ),
      ),
    ),
  ];
}

function wrongDrawing(judge: InvestigationJudge, right: Command): WrongEntry[] {
  const { task } = judge.workbook;
  const up = task.type === 'graph' && task.graph ? 4 * task.graph.y.grid : 0;
  if (right.type === 'axes') return [entry('the axes swapped', { ...right, x: right.y, y: right.x })];
  if (right.type === 'plot') return [entry('a point four squares too high', { ...right, y: right.y + up })];
  if (right.type === 'tangent')
    return [entry('a tangent twice as steep', { ...right, gradient: 2 * right.gradient })];
  if (right.type !== 'line') return [];
  const [x1, y1, x2, y2] = right.line;
  return [entry('a line eight squares too high', { ...right, line: [x1, y1 + 2 * up, x2, y2 + 2 * up] })];
}

/** Each of these must be turned down, with a reason. */
export function wrongEntries(judge: InvestigationJudge, right: Command): WrongEntry[] {
  const { task } = judge.workbook;
  const { question } = judge;
  if (question?.type === 'choice')
    return question.choices.flatMap(({ text, correct }, value) =>
      correct ? [] : entry(`the choice "${text}"`, { type: 'answer', value }),
    );
  if (right.type === 'calculate') return wrongSums(judge, right);
  if (right.type === 'work-out')
    return [entry('a cell worked out wrongly', { ...right, value: 1.2 * right.value + 2 })];
  if (task.type === 'plan' && right.type === 'check') return wrongChoices(judge);
  if (task.type === 'table' && right.type === 'leave-out')
    return [entry(`keeping run ${right.run}`, { type: 'check' })];
  if (task.type !== 'run' || right.type !== 'record') return wrongDrawing(judge, right);
  const { sight, choices } = task.reading ?? {};
  if (sight)
    return [-3, 3].map((marks) =>
      entry(`a reading ${marks} marks out`, { type: 'record', value: sight.value + marks * sight.division }),
    );
  return (choices ?? []).flatMap((text, value) =>
    value === right.value ? [] : entry(`seeing "${text}"`, { type: 'record', value }),
  );
}
