import { RATE } from '../../lab/clock.ts';
import type { Attempt } from '../../levels/attempt.ts';
import { recordingOf } from '../../levels/recording.ts';
import { type Journal, randomId } from './journal.ts';

/** Steps between writes while the tape is growing. */
const WRITE_EVERY = RATE;

/** Writes one attempt into the journal as it happens, from the learner's first command. */
export class Scribe {
  private readonly id = randomId();
  private parts = 0;
  private commands = 0;
  private keyframes = 0;
  private finished = false;

  constructor(
    private readonly journal: Journal,
    private readonly attempt: Attempt,
    private readonly seed: number | undefined,
  ) {}

  afterStep(): void {
    const { tick, judge } = this.attempt;
    if (tick % WRITE_EVERY === 0 || (judge.solved && !this.finished)) this.write();
  }

  write(): void {
    const { journal, attempt, id, seed } = this;
    const { tape, lesson, judge } = attempt;
    const finishing = judge.solved && !this.finished;
    const grown = tape.commands.length > this.commands || tape.keyframes.length > this.keyframes;
    if (!finishing && (tape.commands.length === 0 || !grown)) return;
    const about = { attempt: id, lesson: lesson.id, ...(seed !== undefined && { seed }) };
    if (this.parts === 0) journal.log({ type: 'attempt-started', ...about, title: lesson.title });
    if (finishing)
      journal.log({ type: 'attempt-finished', ...about, verdict: judge.verdict(), unlocks: lesson.unlocks });
    this.finished = judge.solved;

    const fresh = {
      ticks: attempt.tick,
      verdict: judge.verdict(),
      commands: tape.commands.slice(this.commands),
      keyframes: tape.keyframes.slice(this.keyframes),
    };
    journal.keep({
      attempt: id,
      index: this.parts,
      recording: this.parts === 0 ? recordingOf(attempt) : fresh,
    });
    this.parts++;
    this.commands = tape.commands.length;
    this.keyframes = tape.keyframes.length;
  }
}
