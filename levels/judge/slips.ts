// Slips: mistakes that spoil the experiment, so that the way on is to go back. Each is found from the lab alone.
import type { Lab } from '../../lab/lab.ts';
import type { Transfer } from '../../lab/observations.ts';
import { type Goal, idsIn, meets, shortfall } from '../goals/index.ts';
import type { Lesson, SlipRule } from '../schema/fields.ts';
import { type AddedGoal, amountAdded, canGoBack } from '../goals/added.ts';
import { runOut } from './supplies.ts';

/** `item` is the vessel that was poured into, the tool that was filled, or whatever was lost. */
export type Slip = (
  | {
      kind: 'wrong-source' | 'wrong-target' | 'wrong-load' | 'tool-not-used';
      item: string;
      from: string;
      wanted: string;
    }
  | {
      kind: 'not-called-for' | 'load-not-called-for' | 'too-soon' | 'too-much-added' | 'not-noted-first';
      item: string;
      from: string;
    }
  | { kind: 'spilt-away' | 'run-out'; item: string }
  | { kind: 'past-end-point'; item: string; mL: number }
  | { kind: 'reply'; right: false; text: string; about: string[] }
) & {
  /** It came of waiting, so going back must reach to before the last addition. */
  late?: boolean;
  /** It stands until it is undone, even if the bench is put back as it was. */
  final?: boolean;
};

/** An `added` goal, with the step that it belongs to. */
export interface Addition {
  goal: AddedGoal;
  step: number;
}

/** mL that count as a pour and not as a splash: with chemistry, less than a drop. */
const LEAST_POUR = { reactive: 0.02, inert: 1 };
/** The share of a mixture that may be spilt before it is no longer fit to go on with. */
const MOST_SPILT = 0.15;

interface Outline {
  goals: Goal[];
  additions: Addition[];
  /** Those into a vessel, and not onto the bench. */
  pours: Addition[];
  /** Each addition, with all that are between the same two items. */
  alike: Map<Addition, Addition[]>;
}

/** Slips are looked for ten times a second, so what depends only on the steps is worked out once. */
const outlines = new WeakMap<Lesson['steps'], Outline>();

function outlineOf({ steps }: Lesson): Outline {
  const known = outlines.get(steps);
  if (known) return known;
  const additions = steps.flatMap(({ goals }, step) =>
    goals.flatMap((goal) => (goal.type === 'added' ? { goal, step } : [])),
  );
  const alikeTo = ({ goal: { from, to } }: Addition): Addition[] =>
    additions.filter(({ goal }) => goal.from === from && goal.to === to);
  const outline = {
    goals: steps.flatMap(({ goals }) => goals),
    additions,
    pours: additions.filter(({ goal }) => goal.to !== null),
    alike: new Map(additions.map((each) => [each, alikeTo(each)])),
  };
  outlines.set(steps, outline);
  return outline;
}

const isDue = ({ goal, step }: Addition, now: number): boolean => now >= step - (goal.early ?? Infinity);

const saying = (text: string, goals: readonly Goal[]): Slip => ({
  kind: 'reply',
  right: false,
  text,
  about: goals.flatMap(idsIn),
});

/** What the learner should be adding now: the additions of this step, or of the next that has any. */
function dueNext(additions: readonly Addition[], index: number, lab: Lab): AddedGoal[] {
  const next = additions.find(({ step }) => step >= index)?.step;
  const goals = additions.filter(({ step }) => step === next).map(({ goal }) => goal);
  const unmet = goals.filter((goal) => shortfall(goal, lab));
  return unmet.length > 0 ? unmet : goals;
}

function strayPour({ from, to: item }: Transfer & { to: string }, due: readonly AddedGoal[]): Slip {
  const [belongs, needs] = [due.find((goal) => goal.from === from), due.find(({ to }) => to === item)];
  if (belongs?.to) return { kind: 'wrong-target', item, from, wanted: belongs.to };
  return needs
    ? { kind: 'wrong-source', item, from, wanted: needs.from }
    : { kind: 'not-called-for', item, from };
}

/** Things that went where they should not, or before their time. */
function* misplaced(
  lesson: Lesson,
  additions: readonly Addition[],
  index: number,
  lab: Lab,
): Generator<Slip> {
  const least = LEAST_POUR[lab.hasChemistry ? 'reactive' : 'inert'];
  const asked = (from: string, to: string): Addition | undefined =>
    additions.find(({ goal }) => goal.from === from && goal.to === to);
  for (const transfer of lab.observations.transfers) {
    const { from, to, step, mL } = transfer;
    // No goal can ask for what is scraped out of a funnel, and it was judged as it was poured in.
    if (to === null || mL < least || lab.item(from)?.filter) continue;
    const addition = asked(from, to);
    if (addition) {
      const { tooSoon } = addition.goal;
      if (!isDue(addition, step))
        yield tooSoon ? saying(tooSoon, [addition.goal]) : { kind: 'too-soon', item: to, from };
    } else if (lesson.strict && !(asked(to, from) && canGoBack(to, from, lab)))
      yield strayPour({ ...transfer, to }, dueNext(additions, step, lab));
  }
  if (!lesson.strict) return;
  for (const tool of lab.items) {
    if (tool.role !== 'dispenser' || tool.volume_mL < least) continue;
    for (const { from } of lab.observations.loadOf(tool)) {
      const usable = ({ goal }: Addition): boolean =>
        goal.from === from || (goal.to === from && canGoBack(goal.from, from, lab));
      if (from === tool.id || additions.some(usable)) continue;
      const wanted = dueNext(additions, index, lab).at(0)?.from;
      // Only a vessel can be drawn from.
      yield wanted && lab.item(wanted)?.vessel
        ? { kind: 'wrong-load', item: tool.id, from, wanted }
        : { kind: 'load-not-called-for', item: tool.id, from };
    }
  }
}

/** Liquid that was tipped straight from its vessel, though the lesson measures it out with a tool. */
function* unmeasured(pairs: Outline['alike'], lab: Lab): Generator<Slip> {
  for (const [{ goal, step }, alike] of pairs) {
    const { from, to, with: wanted } = goal;
    if (!wanted || !to) continue;
    // Another step may ask for the same liquid to be poured, as for a rinse.
    const always = alike.every((other) => other.goal.with);
    const tipped = lab.observations.transfers.some(
      (each) =>
        each.from === from &&
        each.to === to &&
        (always || each.step === step) &&
        each.straight_mL > LEAST_POUR.reactive,
    );
    if (tipped) yield { kind: 'tool-not-used', item: to, from, wanted, final: true };
  }
}

/** Each pair of items is held to the limit of its latest goal so far, or else of its first. */
function* excesses(pairs: Outline['alike'], index: number, lab: Lab): Generator<Slip> {
  for (const [addition, alike] of pairs) {
    const { goal, step } = addition;
    if (addition !== (alike.findLast((other) => other.step <= index) ?? alike[0])) continue;
    if (amountAdded(goal, goal.again ? step : 0, lab) <= (goal.max ?? Infinity) + 1e-6) continue;
    if (goal.tooHigh) yield saying(goal.tooHigh, [goal]);
    else if (goal.to === null) yield { kind: 'spilt-away', item: goal.from };
    else yield { kind: 'too-much-added', item: goal.to, from: goal.from };
  }
}

/** Starting readings that can no longer be taken. */
function* missedReadings(goals: readonly Goal[], lab: Lab): Generator<Slip> {
  for (const goal of goals) {
    const missed = goal.type === 'noted' && goal.before !== undefined && shortfall(goal, lab);
    if (missed && missed.kind === 'not-noted-first') yield { ...missed, kind: missed.kind };
  }
}

/** Mixtures that the lesson builds or measures, of which much has landed on the bench. */
function* spills(goals: readonly Goal[], lab: Lab): Generator<Slip> {
  const { transfers } = lab.observations;
  const mixtures = goals.flatMap(
    (goal) => (goal.type === 'added' ? goal.to : goal.type === 'noted' && goal.sample) || [],
  );
  for (const id of new Set(mixtures)) {
    const out = transfers.filter(({ from }) => from === id);
    const spilt = out.reduce((sum, { to, mL }) => sum + (to === null ? mL : 0), 0);
    const all = out.reduce((sum, { mL }) => sum + mL, lab.item(id)?.volume_mL ?? 0);
    if (spilt > MOST_SPILT * all && spilt > 0.5) yield { kind: 'spilt-away', item: id };
  }
}

/** Goals of the present step that have been overshot for good. */
function* overshoots({ goals, confirm }: Lesson['steps'][number], lab: Lab): Generator<Slip> {
  for (const goal of goals) {
    // With "I'm done", a value that is too high may only be on its way down.
    const final = goal.type === 'value' && !confirm ? goal.tooHigh : undefined;
    const missed = (final !== undefined || goal.type === 'end-point') && shortfall(goal, lab);
    if (!missed) continue;
    if (final !== undefined && missed.kind === 'too-high') yield saying(final, [goal]);
    if (missed.kind === 'past-end-point') yield { ...missed, kind: missed.kind };
  }
}

function* broken(rules: readonly SlipRule[], lab: Lab): Generator<Slip> {
  for (const { when, unless, say, late } of rules)
    if (meets(when, lab) && (unless.length === 0 || !meets(unless, lab)))
      yield { ...saying(say, [...when, ...unless]), late, final: true };
}

/** Every slip that stands at a step, causes before their effects. Once the last of the work is done, nothing can spoil it. */
export function slipsAt(lesson: Lesson, index: number, lab: Lab): Slip[] {
  const step = lesson.steps.at(index);
  if (!step || !lesson.steps.slice(index).some(({ goals, task }) => goals.length > 0 || task)) return [];
  const { goals, additions, pours, alike } = outlineOf(lesson);
  return [
    ...misplaced(lesson, pours, index, lab),
    ...unmeasured(alike, lab),
    ...excesses(alike, index, lab),
    ...missedReadings(goals, lab),
    ...spills(goals, lab),
    ...broken([...(step.slips ?? []), ...(lesson.slips ?? [])], lab),
    ...overshoots(step, lab),
    // What is in the air cannot be counted yet.
    ...(lab.pouring ? [] : runOut(lesson, additions, index, lab)),
  ];
}

/** Whether the step is one of titrating, and its flask has gone past the very drop that ends it. */
export function isPastEndPoint({ steps }: Lesson, index: number, lab: Lab): boolean {
  const { goals, confirm } = steps[index];
  return (
    confirm &&
    goals.some(
      (goal) =>
        goal.type === 'end-point' && shortfall({ ...goal, within_mL: 0.01 }, lab)?.kind === 'past-end-point',
    )
  );
}

/** Whether two slips are the same one, however its amount has grown. */
export function isSameSlip(a: Slip, b: Slip): boolean {
  const key = (slip: Slip): string =>
    slip.kind === 'reply' ? slip.text : `${slip.kind} ${slip.item} ${'from' in slip ? slip.from : ''}`;
  return key(a) === key(b);
}
