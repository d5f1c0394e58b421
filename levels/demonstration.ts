import { RATE } from '../lab/clock.ts';
import { Attempt, type Outcome } from './attempt.ts';
import type { Lesson } from './lesson.ts';

/** Steps of stillness before the next move, so that it can be followed and the judge can catch up. */
const PAUSE = RATE / 3;
/** Steps for which a question stays up before it is answered. */
const READING_TIME = 3 * RATE;
/** Steps after which it stops waiting for the bench to be still. */
const PATIENCE = 90 * RATE;

export const MAX_MINUTES = 30;

/** Plays a lesson's worked solution, through the same commands as a learner's. */
export class Demonstration {
  readonly attempt: Attempt;
  /** The first move that the lab would not make, if any. */
  refused: { move: number; outcome: NonNullable<Outcome> } | null = null;
  private next = 0;
  private waited = 0;
  private stillFor = 0;

  constructor(private readonly lesson: Lesson) {
    this.attempt = new Attempt({ ...lesson, ...lesson.example });
  }

  /** The answer that it is about to give, if that is its next move. */
  get comingAnswer(): number | null {
    const command = this.lesson.solution.at(this.next)?.do;
    return command?.type === 'answer' && this.stillFor >= READING_TIME / 3 ? command.value : null;
  }

  get overran(): boolean {
    return this.attempt.tick >= MAX_MINUTES * 60 * RATE;
  }

  get done(): boolean {
    const ended = this.next === this.lesson.solution.length || this.attempt.judge.solved;
    return (ended && this.settled()) || this.overran;
  }

  step(): void {
    const { attempt, lesson } = this;
    while (this.next < lesson.solution.length && !attempt.judge.solved && this.due()) {
      const outcome = attempt.apply(lesson.solution[this.next].do);
      if (outcome) this.refused ??= { move: this.next, outcome };
      this.next++;
      this.waited = this.stillFor = 0;
    }
    attempt.step();
    this.waited++;
    this.stillFor = attempt.lab.still && !attempt.judge.deciding ? this.stillFor + 1 : 0;
  }

  /** Plays on until the judge reaches a step of the lesson; by default, to the end. */
  run(untilStep = Infinity): Attempt {
    while (!this.done && this.attempt.judge.index < untilStep) this.step();
    return this.attempt;
  }

  private due(): boolean {
    const { solution } = this.lesson;
    const wait = solution[this.next - 1]?.wait_s;
    if (wait !== undefined) return this.waited >= Math.round(wait * RATE);
    return this.settled(solution[this.next].do.type === 'answer' ? READING_TIME : PAUSE);
  }

  private settled(pause = PAUSE): boolean {
    return this.stillFor >= pause || this.waited >= PATIENCE;
  }
}
