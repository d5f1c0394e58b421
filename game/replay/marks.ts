// The moments of an attempt that a teacher would want to jump to.
import type { Progress } from '../../lab/keyframe/keyframe.ts';
import type { Question } from '../../levels/schema/questions.ts';
import type { Recording } from '../../levels/recording/recording.ts';
import { desk } from '../../text/desk-words.ts';
import { sentence, worded } from '../../text/sentence.ts';
import { figure, storedWords, t, words } from '../../text/text.ts';
import { changesOfHands } from './actor-marks.ts';

export interface Mark {
  tick: number;
  kind: 'step' | 'answer' | 'prediction' | 'mistake' | 'help' | 'finish';
  text: string;
  /** For a step: its index. */
  step?: number;
}

type Mistake = NonNullable<Progress['mistakes']>[number];

const SLIPS = desk.replay.slip;

function slipInWords({ feedback: { kind, text, mL, g } }: Mistake): string {
  if (text) return t('desk.results.work.told', { text: storedWords(String(text)) });
  const amount = Number(Number(mL ?? g).toFixed(2));
  const known = Object.hasOwn(SLIPS, kind) ? (kind as keyof typeof SLIPS) : 'other';
  const slip = sentence(`desk.replay.slip.${known}`, { amount: Number.isFinite(amount) ? amount : '?' });
  return worded(sentence('desk.replay.notYet', { slip }), t);
}

function answerInWords(question: Question | undefined, value: number): string {
  if (question && 'choices' in question)
    return t('desk.replay.choice', { choice: words(question.choices.at(value)?.text ?? String(value)) });
  return `${figure(value)} ${question?.type === 'number' ? words(question.unit) : 'mL'}`.trim();
}

/** Only answers that were taken are on the tape, so the verdict has one for each, in order. */
function answerMarks({ commands, verdict, lesson }: Recording): Mark[] {
  const given = commands.filter(({ command, by }) => command.type === 'answer' && !by);
  return verdict.answers.slice(0, given.length).map(({ step, value, correct }, i) => ({
    tick: given[i].tick,
    kind: correct === null ? 'prediction' : correct ? 'answer' : 'mistake',
    text: t(
      correct === null ? 'desk.replay.predicted' : correct ? 'desk.replay.right' : 'desk.replay.wrong',
      { answer: answerInWords(lesson.steps.at(step)?.question, value) },
    ),
  }));
}

function lessonMarks({ keyframes, lesson, verdict, ticks }: Recording): Mark[] {
  const marks: Mark[] = [];
  let reached = -1;
  const reach = (tick: number, step: number): void => {
    const say = lesson.steps.at(step)?.say;
    if (step !== reached && say)
      marks.push({
        tick,
        step,
        kind: 'step',
        text: t('desk.results.work.step', { step: step + 1, say: words(say) }),
      });
    reached = step;
  };
  // Early recordings do not say when a step began.
  const stepped =
    keyframes.some(({ progress }) => progress) || verdict.stepsDone === 0 || lesson.steps.length === 1;
  if (stepped) reach(0, 0);
  for (const { tick, progress } of keyframes) {
    for (const mistake of progress?.mistakes ?? [])
      if (mistake.answer === undefined) marks.push({ tick, kind: 'mistake', text: slipInWords(mistake) });
    if (progress) reach(tick, progress.step);
  }
  const finished = keyframes.find(({ progress }) => progress?.step === lesson.steps.length)?.tick ?? ticks;

  return verdict.solved
    ? [
        ...marks,
        { tick: finished, kind: 'finish', text: t('desk.replay.finished', { count: verdict.stars }) },
      ]
    : marks;
}

const HELPS = desk.replay.help;

export function marksOf(recording: Recording): Mark[] {
  const { keyframes, commands } = recording;
  const spills = keyframes
    .filter(({ puddles }, i) => puddles.length > 0 && keyframes[i - 1]?.puddles.length === 0)
    // Foam that runs over makes a puddle too, but the learner did not spill it.
    .filter(({ items }) => !items.some(({ brew }) => brew?.overflow))
    .map(({ tick }): Mark => ({ tick, kind: 'mistake', text: t('desk.replay.spilt') }));
  const helps = commands.flatMap(({ tick, command: { type } }): Mark[] => {
    if (!Object.hasOwn(HELPS, type)) return [];
    return [{ tick, kind: 'help', text: t(`desk.replay.help.${type as keyof typeof HELPS}`) }];
  });
  const hands = changesOfHands(recording).map((change): Mark => ({ ...change, kind: 'help' }));
  return [...answerMarks(recording), ...hands, ...helps, ...spills, ...lessonMarks(recording)].sort(
    (a, b) => a.tick - b.tick,
  );
}
