// The amount that a recipe asks for, so that a hand can stop there as a dose button would.
import type { Hand } from '../../lab/hand/hand.ts';
import type { Attempt } from '../../levels/attempt.ts';
import { amountAdded } from '../../levels/goals/added.ts';
import { ML } from '../../liquid/units.ts';

/** "All 50 mL" is not an amount to stop at. */
const STATED = /(?<!all |[\d.,])\d+(?:[.,]\d+)?(?= ?(?:mL|ml|cm³))/g;

/** mL that have left the held vessel and not yet landed. */
function inTheAir({ lab: { liquid } }: Attempt, { item }: Hand): number {
  const stream = liquid.streams.find(({ source }) => source === item.vessel);
  return (stream?.particles.slice(0, stream.count) ?? []).reduce((sum, { volume }) => sum + volume / ML, 0);
}

/**
 * mL still to pour from the held vessel into its target. It is null unless the instruction, or the one before it, states
 * that amount, so it never gives away one that the learner has to find.
 */
export function leftToPour(attempt: Attempt): number | null {
  const { lab, judge, lesson } = attempt;
  const { hand } = lab;
  if (!hand?.target || !lab.hasChemistry || lesson.challenge) return null;
  for (const goal of judge.step?.goals ?? []) {
    if (goal.type !== 'added' || goal.unit !== 'mL') continue;
    if (goal.from !== hand.item.id || goal.to !== hand.target.id) continue;
    const said = `${judge.say} ${lesson.steps[judge.index - 1]?.say}`;
    const asked = (said.match(STATED) ?? [])
      .map((number) => Number(number.replace(',', '.')))
      .find((mL) => mL >= goal.min && mL <= (goal.max ?? 2 * goal.min));
    if (asked) return asked - amountAdded(goal, goal.again ? judge.index : 0, lab) - inTheAir(attempt, hand);
  }
  return null;
}

/** Whole mL that have gone from the held vessel into its target in this step, where a dose button would have said as much. */
export function pouredSoFar({ lab, lesson }: Attempt): number | null {
  const { hand, observations, hasChemistry } = lab;
  const recipe = lesson.steps.at(observations.step)?.goals.some(({ type }) => type === 'added') ?? true;
  if (!hand?.target || !hand.item.vessel || !hasChemistry || !recipe || lesson.challenge) return null;
  const transfer = observations.transfers.findLast(
    ({ from, to, step }) => from === hand.item.id && to === hand.target?.id && step === observations.step,
  );
  return transfer && transfer.mL >= 0.5 ? Math.round(transfer.mL) : null;
}
