// What the panels show, as plain values, so that the page changes only when they do.
import type { ItemKind } from '../../lab/bench.ts';
import type { Role } from '../../lab/equipment.ts';
import type { Lab } from '../../lab/lab.ts';
import { isOnMat } from '../../lab/places.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import type { Feedback } from '../../levels/judge.ts';
import { ML } from '../../liquid/units.ts';
import { labelOf, t, words } from '../text/text.ts';
import type { Point } from '../view/camera-rig.ts';
import { instrumentName } from './panel.ts';
import type { Session } from './session.ts';
import type { Thing } from './things.ts';

export interface Hud {
  show: 'show-me' | 'demo' | 'replay' | null;
  /** The answer that a worked solution is about to give. */
  suggested: number | null;
  step: number;
  hintsShown: number;
  solved: boolean;
  /** Mistakes so far, so that the same feedback twice over is news. */
  mistakes: number;
  feedback: { text: string; good: boolean } | null;
  held: {
    id: string;
    name: string;
    role: Role;
    kind: ItemKind | undefined;
    /** Whether it is any tool, and so is not poured by tipping. */
    rod: boolean;
    empty: boolean;
    aimed: boolean;
    target: string | null;
    tipped: boolean;
    stirring: boolean;
    /** Whether its place is on an instrument. */
    stationed: boolean;
  } | null;
  chosen: { id: string; name: string; capacity_mL: number } | null;
  looking: boolean;
  puddles: boolean;
  goggles: boolean;
  canUndo: boolean;
  fast: boolean;
  paused: Session['paused'];
}

/** A name under a thing. */
export interface Tag extends Point, Omit<Thing, 'place'> {
  /** The middle of the thing itself. */
  middle: Point;
}

function feedbackInWords(feedback: Feedback, lab: Lab): string {
  if (feedback.kind === 'reply')
    return feedback.text ? words(feedback.text) : t(feedback.right ? 'feedback.right' : 'feedback.wrong');
  const name = 'item' in feedback ? instrumentName(lab, feedback.item) : '';
  if ('what' in feedback) {
    return t(`feedback.${feedback.kind}`, {
      name,
      fact: t(`fact.${feedback.what}`, { value: Number(feedback.value.toPrecision(3)) }),
    });
  }
  if (feedback.kind === 'wrong-colour' && feedback.needs)
    return t('feedback.needs', { name, liquid: t(`name.${feedback.needs}`) });
  const amount = 'mL' in feedback ? feedback.mL : 'g' in feedback ? feedback.g : 0;
  return t(`feedback.${feedback.kind}`, {
    name,
    amount: Number(amount.toFixed(amount < 0.3 ? 2 : amount < 5 ? 1 : 0)),
  });
}

export function hudOf(session: Session): Hud {
  const { lab, judge, canUndo } = session.shown;
  const { hand } = lab;
  const { chosen } = session;
  const { feedback } = judge;
  return {
    show: session.show?.kind ?? null,
    suggested: session.show?.player instanceof Demonstration ? session.show.player.comingAnswer : null,
    step: judge.index,
    hintsShown: judge.hintsShown,
    solved: judge.solved,
    mistakes: judge.mistakes.length,
    feedback: feedback && {
      text: feedbackInWords(feedback, lab),
      good: feedback.kind === 'reply' && feedback.right,
    },
    held: hand && {
      id: hand.item.id,
      name: labelOf(hand.item),
      role: hand.item.role,
      kind: hand.item.plan.kind,
      rod: !hand.item.vessel,
      empty: hand.item.volume_mL < (hand.item.vessel ? 0.05 : 0.001),
      aimed: hand.target !== null,
      target: hand.target?.id ?? null,
      tipped: hand.tipped,
      stirring: hand.stirring > 0,
      stationed: lab.mats.some((mat) => mat.kind && isOnMat(hand.item, mat)),
    },
    chosen: chosen
      ? { id: chosen.id, name: labelOf(chosen), capacity_mL: chosen.glass.shape.capacity / ML }
      : null,
    looking: lab.looking !== null,
    puddles: lab.liquid.puddles.count > 0,
    goggles: lab.goggles,
    canUndo,
    fast: session.clock.speed > 1,
    paused: session.paused,
  };
}

/** The present instruction with its choices, and any hint or feedback, as one text to be read aloud. */
export function instructionOf(session: Session): string {
  const { lab, judge } = session.shown;
  const { step, feedback, hintsShown } = judge;
  const choices = step?.question && 'choices' in step.question ? step.question.choices : [];
  const lines = [
    step?.say ?? session.lesson.learned,
    ...choices.map(({ text }) => text),
    step?.hints[hintsShown - 1],
  ];
  const own = lines.flatMap((line) => (line ? words(line) : []));
  return [...(feedback ? [feedbackInWords(feedback, lab)] : []), ...own].join('\n');
}
