// How to do the next thing with whatever is in the hand, and with the device in use.
import type { Lab } from '../../lab/lab.ts';
import type { Goal } from '../../levels/goals/index.ts';
import type { Step } from '../../levels/schema/lesson.ts';
import type { Device } from '../input/controls.ts';
import { keyInWords } from '../input/keys.ts';
import { labelOf, t } from '../../text/text.ts';
import type { Hud } from './hud.ts';
import { wantedInHand } from './wanted.ts';

export type Way = Device | 'buttons' | 'tilt';
type Held = NonNullable<Hud['held']>;

/** Whether a chemistry lesson's step has work to do, and an item has no part in it. */
export const isUnneeded = (id: string, step: Step | undefined, lab: Lab): boolean =>
  lab.hasChemistry &&
  step !== undefined &&
  step.goals.length > 0 &&
  step.point.length > 0 &&
  !step.point.includes(id);

/** For a hand that holds the wrong thing. */
function wrongItem(held: Held, step: Step, lab: Lab): string | null {
  if (lab.hasChemistry)
    return isUnneeded(held.id, step, lab) ? t('coach.notNeeded', { name: held.name }) : null;
  const needed = wantedInHand(step, lab);
  const swirls = step.goals.some((goal) => goal.type === 'vortex' && goal.item === held.id);
  return needed && needed.id !== held.id && !swirls ? t('coach.other', { name: labelOf(needed) }) : null;
}

/** For a hand that is at the wrong glass. */
function wrongTarget(held: Held, { goals, point, confirm }: Step, lab: Lab, sensor: boolean): string | null {
  const at = held.target === null ? undefined : lab.item(held.target);
  // Where the learner says when they are done, pouring to and fro among the step's own glasses is part of the work.
  if (!at || (confirm && (lab.hasChemistry || point.includes(at.id)))) return null;
  const wanted = goals
    .flatMap((goal) => {
      const measured = (goal.type === 'volume' || goal.type === 'mass') && point.includes(goal.item);
      const worked = goal.type === 'at-least' || goal.type === 'vortex' || goal.type === 'stirring';
      return ((confirm ? measured : worked) && 'item' in goal && goal.item && lab.item(goal.item)) || [];
    })
    .at(0);
  if (!wanted || wanted === at || wanted.id === held.id) return null;
  // With several liquids to choose from, a press on the next one's name was more likely meant to pick it up.
  if (confirm && !point.includes(held.id)) return t('coach.again', { name: labelOf(at) });
  return t(held.tool && sensor ? 'coach.liftRod' : 'coach.elsewhere', { name: labelOf(wanted) });
}

export function adviceFor(
  held: Held,
  step: Step | undefined,
  lab: Lab,
  way: Way,
): { text: string; pull?: 'down' | 'up' } | null {
  const [left, right, pour, stop, stir] = (['left', 'right', 'pour', 'stop', 'stir'] as const).map(
    keyInWords,
  );
  const keys = { left, right, pour, stop, stir };
  const sensor = way === 'lift' || way === 'turn';
  const asksFor = (...types: Goal['type'][]): boolean =>
    step?.goals.some(({ type }) => types.includes(type)) ?? false;
  const whirls =
    step?.goals.some((goal) => goal.type === 'value' && goal.of.property === 'whirled_mL') ?? true;
  if (whirls && held.upturned && !held.empty && !held.stirring && (way === 'pointer' || sensor))
    return { text: t('hand.wiggle') };
  if (held.tipped && !held.empty) return held.poured ? { text: t('hand.poured', { mL: held.poured }) } : null;
  if (sensor && asksFor('holding')) return { text: t('coach.click') };
  if (lab.hand?.burner && (!step || step.question)) return { text: t('coach.leaveFlame') };
  const stray = step && wrongItem(held, step, lab);
  if (stray) return { text: stray };
  if (lab.hand?.burner)
    return held.empty || !step?.point.includes(lab.hand.burner.id) ? { text: t('coach.leaveFlame') } : null;
  // The judge says which move of a test comes next, and that may be to a flame.
  if (asksFor('seen') && held.tool && !held.empty) return null;
  // A chemistry lesson's own words say what to do, and its buttons how.
  if (lab.hasChemistry && (held.tool || !held.aimed))
    return held.aimed || !held.tool ? null : { text: t('coach.tool') };
  if ((held.stirring && !asksFor('stirring')) || asksFor('holding')) return null;
  if (held.tool && step && !asksFor('vortex', 'mixed', 'stirring')) return null;
  if (!held.aimed && held.tool && sensor) return { text: t('coach.lowerRod') };
  if (!held.aimed) {
    const staysInHand =
      asksFor('on-mat', 'wave', 'vortex') || (asksFor('mixed') && step?.point.includes(held.id));
    return !held.tool && staysInHand ? null : { text: t(`coach.${way}.carry`, keys) };
  }
  if (!held.tool && held.empty)
    return { text: t(step?.confirm || lab.hasChemistry ? 'coach.allPoured' : 'coach.empty') };
  const elsewhere = step && wrongTarget(held, step, lab, sensor);
  if (elsewhere) return { text: elsewhere };
  if (held.stirring) return null;
  if (held.tool) return { text: t(`coach.${way}.stir`, keys) };
  const sofar = held.poured ? `${t('hand.poured', { mL: held.poured })} · ` : '';
  return {
    text: sofar + t(`coach.${way}.pour`, keys),
    pull: way === 'pointer' ? 'down' : way === 'lift' ? 'up' : undefined,
  };
}
