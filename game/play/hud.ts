// What the panels show, as plain values, so that the page changes only when they do.
import type { Role } from '../../lab/definition/traits.ts';
import type { Kind } from '../../lab/kinds.ts';
import { isAtStation, stationNear } from '../../lab/places.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import type { RunView } from '../../levels/investigation/view.ts';
import { isPraise } from '../../levels/judge/judge.ts';
import type { Step } from '../../levels/schema/lesson.ts';
import { ML } from '../../liquid/units.ts';
import { labelOf, words } from '../../text/text.ts';
import { pouredSoFar } from '../input/asked-amount.ts';
import { feedbackInWords, predictionNews } from './feedback.ts';
import type { Session } from './session.ts';

export interface Hud {
  show: 'show-me' | 'demo' | 'replay' | null;
  /** The answer that a worked solution is about to give. */
  suggested: number | null;
  step: number;
  /** The instruction or question, untranslated. */
  say: string | undefined;
  /** How a prediction has just turned out. */
  prediction: string | null;
  hintsShown: number;
  solved: boolean;
  /** Mistakes so far, so that the same feedback twice over is news. */
  mistakes: number;
  /** A slip has to be undone before the lesson goes on. */
  feedback: { text: string; good: boolean; slip: boolean } | null;
  held: {
    id: string;
    name: string;
    role: Role;
    kind: Kind | undefined;
    /** Whether it is any tool, and so is not poured by tipping. */
    tool: boolean;
    empty: boolean;
    aimed: boolean;
    target: string | null;
    tipped: boolean;
    /** Whether it is upside down over its target. */
    upturned: boolean;
    /** The mL that have gone into its target in this step, where the learner may be told that. */
    poured: number | null;
    stirring: boolean;
    /** Whether its place is on an instrument. */
    stationed: boolean;
    /** The id of the apparatus that it is being held over, and would be put down on. */
    over: string | null;
  } | null;
  chosen: { id: string; name: string; capacity_mL: number } | null;
  looking: boolean;
  puddles: boolean;
  goggles: boolean;
  canUndo: boolean;
  fast: boolean;
  paused: Session['paused'];
  /** Only in an investigation: the run that is on the bench, and whether its step can be done for the learner. */
  work: { run: RunView | null; canHelp: boolean } | null;
}

/** Whether the step's own words and answers matter more than the bench's buttons. A scale is read with those. */
export const asksSomething = (step: Step | undefined): boolean =>
  step?.question !== undefined && step.question.type !== 'reading';

export function workOf({ shown }: Session): Hud['work'] {
  const workbook = shown.investigation?.workbook;
  if (!workbook?.run) return workbook ? { run: null, canHelp: false } : null;
  const { task, canHelp } = workbook;
  return { run: task.type === 'run' ? task : null, canHelp };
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
    say: judge.say,
    prediction: predictionNews(judge),
    hintsShown: judge.hintsShown,
    solved: judge.solved,
    mistakes: judge.mistakes.length,
    feedback: feedback && {
      text: feedbackInWords(feedback, session.shown),
      good: isPraise(feedback),
      slip: judge.slip !== null,
    },
    held: hand && {
      id: hand.item.id,
      name: labelOf(hand.item),
      role: hand.item.role,
      kind: hand.item.plan.kind,
      tool: !hand.item.vessel,
      empty: hand.item.vessel ? hand.item.looksEmpty : hand.item.volume_mL < 0.001,
      aimed: hand.target !== null,
      target: hand.target?.id ?? null,
      tipped: hand.tipped,
      upturned: hand.upturned,
      poured: pouredSoFar(session.shown),
      stirring: hand.stirring > 0,
      stationed: lab.stations.some((station) => station.item && isAtStation(hand.item, station)),
      over:
        hand.mode === 'carry' ? (stationNear(hand.place.x, hand.item, lab.stations)?.item?.id ?? null) : null,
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
    work: workOf(session),
  };
}

/** The present instruction with its choices, and any hint or feedback, as one text to be read aloud. */
export function instructionOf(session: Session): string {
  const { judge } = session.shown;
  const { step, feedback, hintsShown } = judge;
  const choices = step?.question && 'choices' in step.question ? step.question.choices : [];
  const lines = [
    judge.say ?? session.lesson.learned,
    ...choices.map(({ text }) => text),
    ...(workOf(session)?.run?.reading?.choices ?? []),
    step?.hints[hintsShown - 1],
  ];
  const own = lines.flatMap((line) => (line ? words(line) : []));
  const news = [predictionNews(judge), feedback && feedbackInWords(feedback, session.shown)];
  return [...news.filter(Boolean), ...own].join('\n');
}
