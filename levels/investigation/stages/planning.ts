// Making a plan. A guided learner is stopped at a poor one, a prompted one is warned once, and an open one finds out.
import { faultsOf, firstPlan, goodPlan, isPlanned, usualOf, variableIn } from '../plan.ts';
import { REMARKS } from '../remarks.ts';
import { type Part, valuesOf } from '../schema.ts';
import { MOST_RUNS, type Sentence } from '../terms.ts';
import type { Plan } from '../work.ts';
import type { StageContext, StageKind } from './stage.ts';

const FAULTS = ['variable', 'few', 'narrow', 'not-kept', 'repeats'] as const;

/** Keeps only what the part offers, in the part's own order. */
function tidied(part: Part, plan: Plan): Plan {
  const changed = variableIn(part, plan.change);
  const own = {
    change: changed?.id ?? null,
    values: changed ? valuesOf(changed).filter((value) => plan.values.includes(value)) : [],
    keep: part.variables.flatMap(({ id }) => (id !== changed?.id && plan.keep.includes(id) ? id : [])),
    repeats: plan.repeats,
  };
  const among = (index: number | null | undefined, count = 0): number | null =>
    (index ?? count) < count ? (index ?? null) : null;
  return {
    ...firstPlan(part, true),
    ...(isPlanned(part) && own),
    measure: among(plan.measure, part.measures?.length),
    precautions: part.risks.map(({ choices }, i) => among(plan.precautions.at(i), choices.length)),
  };
}

function gapIn(part: Part, { change, values, repeats, measure, precautions }: Plan): Sentence | null {
  const count = values.length * repeats;
  if (isPlanned(part) && (change === null || count === 0)) return { key: REMARKS.chooseChange };
  if (count > MOST_RUNS) return { key: REMARKS.tooManyRuns, values: { count, most: MOST_RUNS } };
  if (part.measures && measure === null) return { key: REMARKS.chooseMeasure };
  return precautions.includes(null) ? { key: REMARKS.choosePrecautions } : null;
}

function submit(context: StageContext): void {
  const { part, level, partWork } = context;
  const { plan, warned, ranUnder } = partWork;
  const gap = gapIn(part, plan);
  if (gap) return context.tell(gap);
  const choices = [
    ...(part.measures ? [{ item: ['plan', 'measure'] as const, ...part.measures[plan.measure ?? 0] }] : []),
    ...part.risks.map((risk, i) => ({
      item: ['risks', `risk ${i}`] as const,
      ...risk.choices[plan.precautions[i] ?? 0],
    })),
  ];
  const faults = faultsOf(part, { plan, runs: [] });
  for (const { item, correct } of choices) context.mark(item, correct);
  // A guided learner was given the variables, so they show nothing by keeping them.
  if (isPlanned(part) && level !== 'guided')
    for (const kind of FAULTS)
      context.mark(['plan', kind], !faults.some((fault) => fault.kind === kind || fault.kind === 'variable'));
  // No plan is run that is unsafe, or that measures something else.
  const wrong = choices.find(({ correct }) => !correct);
  if (wrong) {
    const otherwise = wrong.item[0] === 'plan' ? REMARKS.wrongMeasure : REMARKS.wrongPrecaution;
    return context.correct(null, { key: wrong.reply ?? otherwise });
  }
  if (faults.length > 0 && (level === 'guided' || (level === 'prompted' && !warned))) {
    context.changePart({ warned: level === 'prompted' });
    return context.correct(null, faults[0].warning);
  }
  // Earlier runs can stay in the table, so long as they were just as fair.
  const alike = ranUnder?.change === plan.change && ranUnder.keep.join() === plan.keep.join();
  context.changePart({ ranUnder: plan, ...(!alike && { runs: [], worked: {} }) });
  context.move(1);
}

export const planning: StageKind = {
  view: ({ part, partWork: { plan, warned } }) => ({
    type: 'plan',
    plan,
    variables: (isPlanned(part) ? part.variables : []).map((each) => {
      const { id, label, unit } = each;
      return { id, label, unit, values: valuesOf(each), usual: usualOf(each) };
    }),
    measures: part.measures?.map(({ text }) => text) ?? [],
    risks: part.risks.map(({ text, choices }) => ({ text, choices: choices.map((choice) => choice.text) })),
    warned,
  }),
  apply(context, command) {
    if (command.type === 'check') submit(context);
    if (command.type !== 'plan') return command.type === 'check';
    const { plan } = context.partWork;
    const given = Object.entries(command.plan).filter(([, value]) => value !== undefined);
    // The values of one variable mean nothing for another.
    const values = (command.plan.change ?? plan.change) === plan.change ? plan.values : [];
    context.changePart({
      plan: tidied(context.part, { ...plan, values, ...Object.fromEntries(given) }),
      warned: false,
    });
    return true;
  },
  best({ part, partWork }) {
    const plan = tidied(part, goodPlan(part));
    return JSON.stringify(plan) === JSON.stringify(tidied(part, partWork.plan))
      ? { type: 'check' }
      : { type: 'plan', plan };
  },
};
