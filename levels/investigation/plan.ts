// A learner's plan: what is poor about it, and which run it calls for next.
import { evaluate, type Scope, scopeWith } from './formula.ts';
import { REMARKS } from './remarks.ts';
import { type Part, resultOf, valuesOf, type Variable } from './schema.ts';
import type { Cell, Sentence, Value } from './terms.ts';
import type { PartWork, Plan } from './work.ts';

/** This many values are enough for any graph. */
const ENOUGH = 5;
/** A plan's range of values must be at least this share of the good plan's. */
const NARROW = 0.5;
/** After this many runs, the learner may go on without results that agree. */
const MOST_TRIES = 6;

export const variableIn = ({ variables }: Part, id: string | null | undefined): Variable | undefined =>
  variables.find((variable) => variable.id === id);

export const usualOf = (variable: Variable): Cell => variable.usual ?? valuesOf(variable)[0];

/** Whether the learner chooses what to change. */
export const isPlanned = ({ plan, change }: Part): boolean => plan && change !== undefined;

export function goodPlan(part: Part): Plan {
  const { variables, use, repeats, measures, risks } = part;
  const changed = variableIn(part, part.change);
  return {
    change: changed?.id ?? null,
    values: use ?? (changed ? valuesOf(changed) : []),
    keep: variables.flatMap(({ id }) => (id === changed?.id ? [] : id)),
    repeats,
    measure: measures?.findIndex(({ correct }) => correct) ?? null,
    precautions: risks.map(({ choices }) => choices.findIndex(({ correct }) => correct)),
  };
}

/** A guided learner starts from the good plan's variables. Everyone chooses what to measure, and how to stay safe. */
export function firstPlan(part: Part, guided: boolean): Plan {
  const own = guided || !isPlanned(part) ? {} : { change: null, values: [], keep: [], repeats: 1 };
  return { ...goodPlan(part), ...own, measure: null, precautions: part.risks.map(() => null) };
}

export interface PlanFault {
  kind: 'variable' | 'few' | 'narrow' | 'not-kept' | 'repeats';
  /** What is said before the runs, and after them. */
  warning: Sentence;
  shown: Sentence;
  /** The results cannot answer the question at all. */
  fatal: boolean;
}

const spanOf = (values: readonly Value[]): [low: number, high: number] => [
  Math.min(...values.map(Number)),
  Math.max(...values.map(Number)),
];

/** Values that were added after the plan was made count as well. `results` are those of the runs so far. */
export function faultsOf(
  part: Part,
  { plan, runs }: Pick<PartWork, 'plan' | 'runs'>,
  results: number[] = [],
): PlanFault[] {
  const [changed, wanted] = [variableIn(part, plan.change), variableIn(part, part.change)];
  if (!isPlanned(part) || !changed || !wanted) return [];
  const faults: PlanFault[] = [];
  const add = (
    kind: PlanFault['kind'],
    warning: string,
    shown: string,
    values: Sentence['values'],
    fatal = false,
  ): void =>
    void faults.push({ kind, warning: { key: warning, values }, shown: { key: shown, values }, fatal });
  if (changed !== wanted) {
    const [low, high] = results.length > 0 ? spanOf(results) : ['?', '?'];
    const values = { label: changed.label, wanted: wanted.label, low, high };
    add('variable', REMARKS.warnVariable, REMARKS.showsVariable, values, true);
    return faults;
  }
  const good = goodPlan(part);
  const tried = [...new Set([...plan.values, ...runs.map(({ values }) => values[changed.id])])];
  const count = Math.min(ENOUGH, good.values.length);
  if (tried.length < count) add('few', REMARKS.warnFew, REMARKS.showsFew, { count }, tried.length < 2);
  const [[low, high], [least, most]] = [spanOf(tried), spanOf(good.values)];
  if (tried.length > 1 && high - low < NARROW * (most - least))
    add('narrow', REMARKS.warnNarrow, REMARKS.showsNarrow, { low, high });
  for (const { id, label, reply } of part.variables)
    if (id !== changed.id && !plan.keep.includes(id))
      add('not-kept', reply ?? REMARKS.warnNotKept, REMARKS.showsNotKept, { label });
  if (plan.repeats < part.repeats)
    add('repeats', REMARKS.warnRepeats, REMARKS.showsRepeats, { count: part.repeats });
  return faults;
}

/** The indexes of the largest set of results that agree, if it is large enough. */
export function concordant({ agree }: Part, results: readonly number[]): number[] | null {
  if (!agree) return null;
  const sets = results.map((low) =>
    results.flatMap((each, i) => (each >= low && each - low <= agree.within + 1e-9 ? i : [])),
  );
  const best = sets.reduce((a, b) => (b.length > a.length ? b : a), []);
  return best.length >= agree.count ? best : null;
}

/** The runs that the plan still calls for, each as its value of what is changed. `results` has one for each run. */
export function runsLeft(part: Part, { plan, runs }: PartWork, results: readonly number[]): (Cell | null)[] {
  const { change } = plan;
  return (change === null ? [null] : plan.values).flatMap((value) => {
    const own = results.filter((_, i) => change === null || runs[i].values[change] === value);
    const unsettled = part.agree && own.length < MOST_TRIES && !concordant(part, own);
    return Array<Cell | null>(Math.max(plan.repeats - own.length, unsettled ? 1 : 0)).fill(value);
  });
}

/** What nobody keeps the same wanders from one end of its range to the other. */
function wandering(variable: Variable, run: number): Cell {
  const all = valuesOf(variable);
  const turn = (run - 1) % all.length;
  return all[turn % 2 === 0 ? all.length - 1 - turn / 2 : (turn - 1) / 2];
}

/** All the values for the blanks of one run. `scope` has the unknowns, and the results so far. */
export function valuesFor(
  part: Part,
  plan: Plan,
  value: Cell | null,
  run: number,
  scope: Scope,
): Record<string, Value> {
  const values: Record<string, Value> = { run };
  for (const variable of part.variables) {
    const { id } = variable;
    const own = id === plan.change ? value : plan.keep.includes(id) ? null : wandering(variable, run);
    values[id] = own ?? usualOf(variable);
    const category = variable.values.find((each) => typeof each !== 'number' && each.text === values[id]);
    for (const [field, each] of Object.entries<Value>(typeof category === 'object' ? category : {}))
      values[`${id}.${field}`] = each;
  }
  for (const [name, formula] of Object.entries(part.let)) {
    const own = evaluate(formula, scopeWith(values, scope));
    if (typeof own !== 'number' || Number.isFinite(own)) values[name] = own;
  }
  return values;
}

export const resultLabel = (part: Part): string =>
  part.columns.find(({ id }) => id === resultOf(part))?.label ?? '';
