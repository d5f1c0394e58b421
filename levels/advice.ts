// What a step says unasked, so that nobody is left waiting at a bench that will never satisfy it.
import type { Lab } from '../lab/lab.ts';
import { startedWith, valueOf } from '../lab/quantities.ts';
import { type Goal, type Shortfall, shortfall } from './goals.ts';

/** A goal that is not met, with the lesson's own words for that, if it has any. */
export interface Miss {
  goal: Goal;
  missed: Shortfall;
  text: string | undefined;
}

/** `item` held a reagent that the step needs more of than is left. */
export interface RunOut {
  kind: 'run-out';
  item: string;
}

export function missesOf(goals: readonly Goal[], lab: Lab): Miss[] {
  return goals.flatMap((goal) => {
    const missed = shortfall(goal, lab);
    if (!missed) return [];
    const own =
      goal.type === 'value' && 'what' in missed
        ? goal[missed.kind === 'too-low' ? 'tooLow' : 'tooHigh']
        : undefined;
    return { goal, missed, text: own ?? goal.reply };
  });
}

export const isExcess = ({ goal, missed }: Miss): boolean =>
  goal.type === 'value' && goal.tooHigh !== undefined && missed.kind === 'too-high';

/** Finds a plain liquid that has been spilt until all the glasses together have less than a goal asks for. */
function spiltAway(misses: readonly Miss[], lab: Lab): RunOut | null {
  for (const { goal, text } of misses) {
    if (goal.type !== 'at-least' || text) continue;
    const held = lab.items.map(({ id }) => {
      const missed = shortfall({ ...goal, item: id }, lab);
      return !missed ? goal.mL : missed.kind === 'too-little' ? goal.mL - missed.mL : 0;
    });
    const source = lab.items.find(
      ({ id, plan }) =>
        id !== goal.item &&
        plan.contents.some((part) => !goal.liquid || ('liquid' in part && part.liquid === goal.liquid)),
    );
    if (source && held.reduce((sum, mL) => sum + mL, 0) < goal.mL)
      return { kind: 'run-out', item: source.id };
  }
  return null;
}

/** Finds a dissolved reagent that the bench began with enough of, but that has since been spilt or poured elsewhere. */
export function runOut(misses: readonly Miss[], lab: Lab): RunOut | null {
  const wants = misses.flatMap(({ goal, missed }) =>
    goal.type === 'value' && goal.of.property === 'mmol' && missed.kind === 'too-low'
      ? { item: goal.of.item, of: goal.of.of ?? '', mmol: (goal.min ?? 0) - missed.value }
      : [],
  );
  if (lab.bench.stockroom) return null;
  if (!lab.stock.reactive) return spiltAway(misses, lab);
  for (const of of new Set(wants.map((want) => want.of))) {
    const alike = wants.filter((want) => want.of === of);
    const others = lab.items.filter(({ id }) => !alike.some(({ item }) => item === id));
    const sources = others.filter((item) => startedWith(item, of, lab) > 0);
    const usable = others.filter((item) => sources.includes(item) || item.role === 'dispenser');
    const needed = alike.reduce((sum, { mmol }) => sum + mmol, 0);
    const given = sources.reduce((sum, item) => sum + startedWith(item, of, lab), 0);
    const left = usable.reduce(
      (sum, { id }) => sum + (valueOf({ item: id, property: 'mmol', of }, lab) ?? 0),
      0,
    );
    if (left < needed && needed <= given) return { kind: 'run-out', item: sources[0].id };
  }
  return null;
}

/** The words for the first goal that is not met. A goal to hold something has none until the wrong thing is held. */
export function nextThing([first]: readonly Miss[], lab: Lab): string | undefined {
  return first.goal.type === 'holding' && !lab.hand ? undefined : first.text;
}
