// Carrying an attempt on after it was cut off: from a checkpoint, or else by its recording's commands.
import type { LabState } from '../../lab/lab.ts';
import { safeSettings } from '../../lab/settings.ts';
import { VISITORS } from '../../lab/hand/visitors.ts';
import { Attempt } from '../attempt.ts';
import { standingWorkSchema } from '../investigation/work.ts';
import type { Command } from '../schema/commands.ts';
import type { JudgeState, Mistake, Standing } from '../judge/judge.ts';
import type { Lesson } from '../schema/lesson.ts';

/** Each is a whole lab, of up to 50 kB. */
const UNDOS_KEPT = 10;

/** Plain data. Only the build that made it can read it. */
export interface Checkpoint {
  tick: number;
  idealUntil: number;
  lab: LabState;
  judge: JudgeState;
  /** The step that the last keyframe had, and the mistakes that the next must have. */
  marks: { step: number; due: Mistake[] };
}
export type Undos = Attempt['history'];

export function checkpointOf({ tick, lab, judge, tape: { marked, idealUntil } }: Attempt): Checkpoint {
  const marks = { step: marked.step, due: judge.mistakes.slice(marked.mistakes) };
  return { tick, idealUntil, lab: lab.save(), judge: judge.save(), marks };
}

/** With the last few from before a slip, however much has been done since. */
export function recentUndos({ history }: Attempt): Undos {
  const sound = history.filter(({ slipped }) => !slipped).slice(-3);
  return history.filter((point, i) => i >= history.length - UNDOS_KEPT || sound.includes(point));
}

/** Its tape is empty. */
export function attemptFrom(
  lesson: Lesson,
  { tick, idealUntil, lab, judge, marks }: Checkpoint,
  undos: Undos,
): Attempt {
  // A lab knows its items by their plans, of which cloning has made copies.
  const plans = new Map(lesson.bench.items.map((plan) => [JSON.stringify(plan), plan]));
  const rejoin = (state: LabState): LabState => ({
    ...state,
    items: state.items.map((item) => {
      const key = JSON.stringify(item.plan);
      const plan = plans.get(key) ?? item.plan;
      plans.set(key, plan);
      return { ...item, plan };
    }),
  });
  const attempt = new Attempt(lesson);
  attempt.tick = tick;
  attempt.tape.idealUntil = idealUntil;
  attempt.lab.restore(rejoin(lab));
  attempt.judge.restore(judge);
  attempt.history.push(...undos.map((undo) => ({ ...undo, lab: rejoin(undo.lab) })));
  attempt.judge.mistakes.push(...marks.due);
  attempt.tape.marked.step = marks.step;
  attempt.tape.keyframes.length = 0;
  return attempt;
}

/** A changed model may take the same commands elsewhere. The learner keeps the steps and answers that they had. */
export function keepStanding({ judge, history }: Attempt, standing: Standing): void {
  const now = judge.save();
  const summary = ({ index, hints, answers, investigation }: Standing): string =>
    JSON.stringify([
      index,
      hints,
      answers.map(({ step, value, correct }) => [step, value, correct]),
      investigation && standingWorkSchema.parse(investigation),
    ]);
  const same = summary(now) === summary(standing);
  judge.restore(same ? now : standing);
  if (!same) history.length = 0;
}

/** Stops every pour, tap and heater, by commands that go on the tape like any others. */
export function bringToRest(attempt: Attempt): void {
  const { items, hands, matter, looking } = attempt.lab;
  for (const by of VISITORS) if (hands.of(by)) attempt.apply({ type: 'put-down' }, { by });
  const commands: Command[] = [{ type: 'stop' }];
  for (const item of items) if (hands.on(item)?.tracked) commands.push({ type: 'release', item: item.id });
  for (const item of items) {
    const settings = safeSettings(item);
    if (settings) commands.push({ type: 'set', item: item.id, settings });
  }
  if (matter?.kind === 'molecules' && matter.box.heating !== 0) commands.push({ type: 'warm', power: 0 });
  // Restoring a lab counts as a change, and so brings a keyframe. This is never refused, so a replay takes one too.
  commands.push({ type: 'look', item: looking?.id ?? null });
  for (const command of commands) attempt.apply(command);
}
