// Doing the runs of a plan, and seeing what their results say of it.
import type { Lab } from '../../../lab/lab.ts';
import { meets } from '../../goals/index.ts';
import type { StageCommand } from '../commands.ts';
import { isTrue, scopeWith } from '../formula.ts';
import { faultsOf, isPlanned, type PlanFault, runsLeft, valuesFor, variableIn } from '../plan.ts';
import { REMARKS } from '../remarks.ts';
import type { Run } from '../run.ts';
import { valuesOf } from '../schema.ts';
import { type RunScript, scatterFor } from '../script.ts';
import { type Cell, MOST_RUNS, type Sentence } from '../terms.ts';
import { headingOf, type ResultsView, type RunView } from '../view.ts';
import type { RunWork } from '../work.ts';
import type { StageContext, StageKind } from './stage.ts';
import { dueReading, record, rightReading } from './reading.ts';
import { askedAt, cellFor, workOut } from './tabulating.ts';
import { CLOCK } from '../sight.ts';
import { methodOf } from '../written-method.ts';

/** Readings of a series that the learner takes before a logger may take the rest. */
const READ_FIRST = 3;

const leftIn = ({ part, partWork, results, stage }: StageContext): (Cell | null)[] =>
  partWork.runs.length < MOST_RUNS ? runsLeft(part, partWork, results.ofRuns(stage.part)) : [];

const shownFaults = ({ part, partWork, results, stage }: StageContext): PlanFault[] =>
  faultsOf(part, partWork, results.ofRuns(stage.part).filter(Number.isFinite));

/** The step after the routine ones that start at the present step. A step is routine only once the learner has done it. */
function routineUntil({ partWork }: StageContext, { script, judge }: Run): number {
  const { steps } = script;
  const isKnown = (at: number): boolean =>
    partWork.runs.length > 0 ||
    steps.some((other, i) => i < judge.index && other.source === steps[at].source);
  let until = judge.index;
  while (steps.at(until)?.routine && isKnown(until)) until++;
  return until;
}

function begin(context: StageContext, value: Cell | null, byHand = false): void {
  const { part, partWork, work, results, stage, investigation } = context;
  const begun = work.begun + 1;
  const scope = { ...results.scope(stage.part), random: scatterFor(investigation.seed, begun, 1) };
  const values = valuesFor(part, partWork.plan, value, partWork.runs.length + 1, scope);
  context.change({
    begun,
    current: { values, cells: {}, points: [], entered: [0], started: null, helped: false },
  });
  const run = context.setOut() ? context.run : null;
  if (!run) {
    context.change({ current: null });
    return context.tell({ key: REMARKS.cannotSetOut });
  }
  const method = methodOf(run.script, part);
  // The write-up gives the fullest method, since a rough first run leaves steps out.
  if (partWork.runs.length === 0 || method.length > partWork.method.length) context.changePart({ method });
  const until = routineUntil(context, run);
  if (until > 0 && !byHand) run.perform(until);
}

/** The flaws of a run, by its readings, and by its bench and its stopwatch as they are at the end. */
export function flawsIn(
  { flaws, scope, lesson }: RunScript,
  cells: RunWork['cells'],
  lab: Lab,
  clock_s = 0,
): RunWork['flaws'] {
  return flaws
    .filter(
      ({ when, unless, if: condition = true }) =>
        isTrue(condition, scopeWith({ [CLOCK]: clock_s, ...cells }, scope)) &&
        meets(when, lab) &&
        (unless.length === 0 || !meets(unless, lab)),
    )
    .map(({ say, hidden }) => ({
      say: (lesson.messages?.[say] as Sentence | undefined) ?? { key: say },
      hidden,
    }));
}

/** Puts the run that has just ended in the table. */
export function finishRun(context: StageContext, run: Run, lab: Lab): void {
  if (!context.work.current) return;
  const { values, cells, points, helped } = context.work.current;
  const flaws = flawsIn(run.script, cells, lab, run.clock_s ?? 0);
  const told = flaws.find(({ hidden }) => !hidden);
  context.mark(['practical', `run ${context.work.begun}`], !told && !helped);
  context.changePart({ runs: [...context.partWork.runs, { values, cells, points, flaws, leftOut: false }] });
  context.change({ current: null });
  if (told) context.tell(told.say);
}

function runView(context: StageContext, run: Run): RunView {
  const { part, partWork, work } = context;
  const { steps } = run.script;
  const variable = variableIn(part, partWork.plan.change);
  const due = dueReading(context, run);
  const { clock_s, hurrying } = run;
  const free = !hurrying && !run.judge.slip;
  const read = partWork.runs.length > 0 ? 1 : READ_FIRST;
  return {
    type: 'run',
    number: partWork.runs.length + 1,
    of: partWork.runs.length + Math.max(1, leftIn(context).length),
    changed: variable ? { ...headingOf(variable), value: work.current?.values[variable.id] as Cell } : null,
    step: run.judge.index,
    steps: steps.length,
    clock_s: clock_s === null ? null : Math.round(clock_s),
    reading: due && !hurrying ? { ...due, column: headingOf(due.column) } : null,
    hurrying,
    canWait: free && run.canWait && run.isSetUp,
    canAsBefore: free && run.untouched && routineUntil(context, run) > run.judge.index,
    canLogRest:
      free && run.untouched && run.step.point !== null && (work.current?.points.length ?? 0) >= read,
  };
}

function resultsView(context: StageContext): ResultsView {
  const { part, partWork } = context;
  const cell = cellFor(context);
  const more = leftIn(context).length > 0;
  const faults = more || cell ? [] : shownFaults(context);
  const variable = variableIn(part, partWork.plan.change);
  return {
    type: 'results',
    cell,
    more,
    canRun: !cell && partWork.runs.length < MOST_RUNS,
    values: variable ? valuesOf(variable) : [],
    faults: faults.map(({ shown }) => shown),
    canReplan: isPlanned(part),
    canFinish: !cell && !more && !faults.some(({ fatal }) => fatal),
  };
}

function inRun(context: StageContext, run: Run, command: StageCommand): boolean {
  const view = runView(context, run);
  const { steps } = run.script;
  const { current } = context.work;
  if (view.hurrying || !current) return false;
  if (command.type === 'record') return record(context, run, command);
  if (command.type === 'check') return run.judge.check();
  if (command.type === 'redo-run') begin(context, view.changed?.value ?? null);
  else if (command.type === 'wait' && run.canWait) run.wait();
  else if (command.type === 'as-before' && view.canAsBefore) run.perform(routineUntil(context, run));
  else if (command.type === 'log-rest' && view.canLogRest)
    run.perform(steps.findLastIndex(({ point }) => point) + 1);
  else if (command.type === 'help-me' && !run.step.read) {
    context.change({ current: { ...current, helped: current.helped || !command.assisted } });
    run.perform(run.judge.index + 1);
  } else return false;
  return true;
}

function betweenRuns(context: StageContext, command: StageCommand): boolean {
  const view = resultsView(context);
  const { plan, runs, replans } = context.partWork;
  if (command.type === 'work-out') return workOut(context, command.value);
  if (command.type === 'next-run' && view.canRun) {
    if (command.value !== undefined && !view.values.includes(command.value)) return false;
    const last = plan.change === null ? null : (runs.at(-1)?.values[plan.change] as Cell | undefined);
    begin(context, command.value ?? leftIn(context).at(0) ?? last ?? null, command.byHand);
  } else if (command.type === 'replan' && view.canReplan) {
    context.changePart({ replans: replans + 1, warned: false });
    context.move(-1);
  } else if (command.type === 'check' && view.canFinish) context.move(1);
  else return false;
  return true;
}

export const running: StageKind = {
  enter(context) {
    const left = leftIn(context);
    if (left.length > 0 && !cellFor(context)) begin(context, left[0]);
  },
  say(context) {
    const { cell, more } = resultsView(context);
    const { plan, runs } = context.partWork;
    const extra = runs.length >= Math.max(1, plan.values.length) * plan.repeats;
    if (runs.length === 0) return null;
    return {
      key: cell
        ? REMARKS.workOut
        : !more
          ? REMARKS.runsDone
          : extra && context.part.agree
            ? REMARKS.notAgreed
            : REMARKS.nextRun,
    };
  },
  view: (context) => (context.run ? runView(context, context.run) : resultsView(context)),
  apply: (context, command) =>
    context.run ? inRun(context, context.run, command) : betweenRuns(context, command),
  best(context) {
    const { run } = context;
    if (run) {
      const due = dueReading(context, run);
      if (due) return { type: 'record', value: rightReading(due, run) };
      return { type: run.step.read ? 'wait' : 'help-me' };
    }
    const { more, canFinish } = resultsView(context);
    const cell = askedAt(context);
    if (cell) return { type: 'work-out', value: cell.value };
    return { type: more ? 'next-run' : canFinish ? 'check' : 'replan' };
  },
};
