// Whether enough is left on the bench to finish a lesson, so that nobody is asked for more of what has gone.
import { contentsOf } from '../../lab/bench.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { type LiquidName, millilitres } from '../../lab/liquids.ts';
import { startedWith, valueOf } from '../../lab/measuring/quantities.ts';
import type { Portion } from '../../liquid/medium.ts';
import { ML } from '../../liquid/units.ts';
import type { Goal } from '../goals/index.ts';
import type { Lesson } from '../schema/fields.ts';
import { type AddedGoal, amountAdded } from '../goals/added.ts';

/** `item` has too little left, because it was spilt or because it was poured elsewhere. */
export interface RunOut {
  kind: 'run-out' | 'spilt-away';
  item: string;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const spiltFrom = (id: string, lab: Lab): number =>
  sum(lab.observations.transfers.map(({ from, to, mL }) => (from === id && to === null ? mL : 0)));

const lackOf = (item: string, lab: Lab): RunOut => ({
  kind: spiltFrom(item, lab) > 0.1 ? 'spilt-away' : 'run-out',
  item,
});

/** Sources that hold less than the `added` goals still ask of them. */
function shortSources(
  additions: readonly { goal: AddedGoal; step: number }[],
  index: number,
  lab: Lab,
): RunOut[] {
  const owed = additions
    .filter(({ step }) => step >= index)
    .map(({ goal, step }) => ({ ...goal, left: goal.min - amountAdded(goal, goal.again ? step : 0, lab) }))
    .filter(({ left }) => left > 1e-6);
  return [...new Set(owed.map(({ from }) => from))].flatMap((id) => {
    // It cannot be judged until it has had all that is to go into it.
    if (owed.some(({ to }) => to === id)) return [];
    const own = owed.filter(({ from }) => from === id);
    const { unit } = own[0];
    const held = lab.items.map((item) => {
      const share = lab.observations.loadOf(item).find(({ from }) => from === id)?.share ?? 0;
      const { mass = 0, volume = 0 } = item.store?.contents ?? {};
      return share * (unit === 'g' ? 1000 * mass : volume / ML);
    });
    // Goals for one vessel count from the same start, unless they say "again".
    const needs = own.map((goal, i) =>
      own.slice(i + 1).some(({ to, again }) => to === goal.to && !again) || goal.unit !== unit
        ? 0
        : goal.left,
    );
    return sum(held) < sum(needs) - 1e-6 ? lackOf(id, lab) : [];
  });
}

/** The least that a goal wants a vessel to hold, of one liquid or of any. */
function fillOf(goal: Goal): { item: string; liquid?: LiquidName; mL: number } | null {
  if (goal.type === 'at-least') return goal;
  if (goal.type === 'volume') return { ...goal, mL: goal.mL - goal.tolerance_mL };
  // As water. Of a denser liquid it takes less, but then the bench will have begun with less too.
  return goal.type === 'mass' ? { item: goal.item, mL: goal.g - goal.tolerance_g } : null;
}

/** On a bench without chemistry: liquid that has been spilt, until a step that is still to come cannot be filled. */
function spiltAway({ steps }: Lesson, index: number, lab: Lab): RunOut[] {
  const fills = steps.map(({ goals }) => goals.flatMap((goal) => fillOf(goal) ?? []));
  for (let at = index; at < steps.length; at++) {
    for (const liquid of new Set(fills[at].map((fill) => fill.liquid))) {
      const mLIn = (portions: readonly Portion[]): number =>
        sum(
          portions.map(({ amounts, volume }) => (liquid ? (millilitres(amounts)[liquid] ?? 0) : volume / ML)),
        );
      const wanted = (item: Item, among: typeof fills): number =>
        Math.max(
          0,
          ...among.flat().map((fill) => (fill.item === item.id && fill.liquid === liquid ? fill.mL : 0)),
        );
      // A vessel that another step fills is not this step's to pour from, unless this step points at it.
      const { point } = steps[at];
      const keptIn = (item: Item, holds: number): number =>
        point.length === 0 || point.includes(item.id)
          ? 0
          : Math.max(wanted(item, fills.slice(index, at)), Math.min(holds, wanted(item, fills)));
      const spare = (holdings: (item: Item) => number): number =>
        sum(
          lab.items.map((item) => {
            const holds = holdings(item);
            return holds - Math.max(wanted(item, [fills[at]]), keptIn(item, holds));
          }),
        );
      const now = spare(({ store }) => mLIn(store?.contents.layers ?? []));
      if (now >= -1e-6 || spare(({ plan }) => mLIn(contentsOf(plan))) < 0) continue;
      const lost = ({ id, plan }: Item): number => (mLIn(contentsOf(plan)) > 0 ? 1 : 0) + spiltFrom(id, lab);
      const [worst] = lab.items.toSorted((a, b) => lost(b) - lost(a));
      return [{ kind: 'spilt-away', item: worst.id }];
    }
  }
  return [];
}

/** Dissolved reagents that the bench began with enough of for the present step's `mmol` goals, and now has not. */
function shortReagents(goals: readonly Goal[], lab: Lab): RunOut[] {
  const wants = goals.flatMap((goal) => {
    if (goal.type !== 'value' || goal.of.property !== 'mmol') return [];
    const mmol = (goal.min ?? 0) - (valueOf(goal.of, lab) ?? 0);
    return mmol > 1e-9 ? { item: goal.of.item, of: goal.of.of ?? '', mmol } : [];
  });
  return [...new Set(wants.map((want) => want.of))].flatMap((of) => {
    const alike = wants.filter((want) => want.of === of);
    const others = lab.items.filter(({ id }) => !alike.some(({ item }) => item === id));
    const sources = others.filter((item) => startedWith(item, of) > 0);
    const usable = others.filter((item) => sources.includes(item) || item.role === 'dispenser');
    const needed = sum(alike.map(({ mmol }) => mmol));
    const given = sum(sources.map((item) => startedWith(item, of)));
    const left = sum(usable.map(({ id }) => valueOf({ item: id, property: 'mmol', of }, lab) ?? 0));
    return left < needed && needed <= given ? lackOf(sources[0].id, lab) : [];
  });
}

export function runOut(
  lesson: Lesson,
  additions: readonly { goal: AddedGoal; step: number }[],
  index: number,
  lab: Lab,
): RunOut[] {
  if (lab.bench.stockroom) return [];
  const others = lab.hasChemistry
    ? shortReagents(lesson.steps[index].goals, lab)
    : spiltAway(lesson, index, lab);
  return [...shortSources(additions, index, lab), ...others];
}
