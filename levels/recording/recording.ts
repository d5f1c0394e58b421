// The recording file, version 1. It holds its own lesson, so editing a lesson never changes a past attempt.
import { z } from 'zod';
import { RATE } from '../../lab/clock.ts';
import { keyframeSchema } from '../../lab/keyframe/keyframe.ts';
import { timedCommandSchema } from '../actors.ts';
import { Attempt } from '../attempt.ts';
import { verdictSchema } from '../judge/judge.ts';
import { lessonSchema } from '../schema/lesson.ts';
import { checkFormat, readAs } from '../schema/reading.ts';
import { upgradeRecording } from '../schema/upgrade.ts';

export const RECORDING_FORMAT = 'decant-recording';
export const RECORDING_VERSION = 1;
/** Goes up with each release in which the same commands may give another result. */
export const MODEL_VERSION = 2;
const MAX_HOURS = 24;

const tick = z
  .int()
  .min(0)
  .max(MAX_HOURS * 3600 * RATE, `a recording lasts at most ${MAX_HOURS} hours`);

const recordingSchema = z
  .object({
    format: z.literal(RECORDING_FORMAT),
    version: z.literal(RECORDING_VERSION),
    model: z.int().min(1),
    rate_hz: z.literal(RATE),
    lesson: lessonSchema,
    ticks: tick,
    /** For an attempt that the first release began: the step at which a later one carried it on. */
    idealUntil: tick.optional(),
    verdict: verdictSchema,
    commands: z.array(timedCommandSchema.extend({ tick })),
    keyframes: z.array(keyframeSchema),
  })
  .superRefine((recording, context) => {
    for (const name of ['commands', 'keyframes'] as const) {
      const list = recording[name];
      const at = list.findIndex(
        ({ tick }, i) => tick > recording.ticks || (i > 0 && tick < list[i - 1].tick),
      );
      if (at < 0) continue;
      const cause = list[at].tick > recording.ticks ? `after the end, at ${recording.ticks}` : 'out of order';
      context.addIssue({ code: 'custom', path: [name, at, 'tick'], message: `${list[at].tick} is ${cause}` });
    }
  });
export type Recording = z.infer<typeof recordingSchema>;

export function recordingOf({ lesson, tick, judge, tape }: Attempt): Recording {
  return {
    format: RECORDING_FORMAT,
    version: RECORDING_VERSION,
    model: MODEL_VERSION,
    rate_hz: RATE,
    lesson,
    ticks: tick,
    ...(tape.idealUntil > 0 && { idealUntil: tape.idealUntil }),
    verdict: judge.verdict(),
    commands: [...tape.commands],
    keyframes: [...tape.keyframes],
  };
}

/** Throws an `InputError` that names the field at fault. */
export function readRecording(data: unknown): Recording {
  checkFormat(data, RECORDING_FORMAT, RECORDING_VERSION);
  return readAs(recordingSchema, upgradeRecording(data));
}

/** For a recording that this device stored. */
export const storedRecordingSchema = z.preprocess(upgradeRecording, recordingSchema);

export type Replayable = Pick<Recording, 'lesson' | 'ticks' | 'commands' | 'idealUntil'> &
  Partial<Pick<Recording, 'model'>>;

/** Gives a recording's commands to a fresh attempt, each at its own step. */
export class Replay {
  readonly attempt: Attempt;
  private next = 0;

  constructor(private readonly recording: Replayable) {
    this.attempt = new Attempt(recording.lesson);
    this.attempt.tape.idealUntil = recording.idealUntil ?? (recording.model === 1 ? recording.ticks : 0);
  }

  get done(): boolean {
    return this.attempt.tick >= this.recording.ticks && this.next === this.recording.commands.length;
  }

  step(): void {
    const { attempt, recording } = this;
    const { liquid } = attempt.lab;
    liquid.ideal = attempt.tick < attempt.tape.idealUntil;
    for (; recording.commands[this.next]?.tick === attempt.tick; this.next++) {
      const { command, by, who } = recording.commands[this.next];
      attempt.apply(command, { by, who });
    }
    if (attempt.tick < recording.ticks) attempt.step();
    liquid.ideal = false;
  }

  run(): Attempt {
    while (!this.done) this.step();
    return this.attempt;
  }
}
