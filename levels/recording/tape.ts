import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Lab } from '../../lab/lab.ts';
import { takeKeyframe } from '../../lab/keyframe/take-keyframe.ts';
import type { TimedCommand } from '../actors.ts';
import type { Judge } from '../judge/judge.ts';

/** Ten keyframes a second while the bench changes, and none while it does not. */
export const KEYFRAME_EVERY = RATE / 10;

export type { TimedCommand };

/** The commands and keyframes of an attempt so far. */
export class Tape {
  readonly commands: TimedCommand[] = [];
  readonly keyframes: Keyframe[] = [];
  /** The judge's step, and how many of its mistakes, as of the last keyframe. */
  marked = { step: 0, mistakes: 0 };
  /** A play that nobody will watch is much quicker without them. */
  keepsKeyframes = true;
  /** The steps at its start that were played by the first release, and so are played again with an ideal pour. */
  idealUntil = 0;
  private revision = -1;

  capture(lab: Lab, tick: number, judge: Pick<Judge, 'index' | 'mistakes'>): void {
    if (tick % KEYFRAME_EVERY !== 0 || !this.keepsKeyframes) return;
    const news = judge.index !== this.marked.step || judge.mistakes.length > this.marked.mistakes;
    if (!news && lab.revision === this.revision) return;
    const mistakes = judge.mistakes
      .slice(this.marked.mistakes)
      .map(({ step, answer, feedback }) => ({ step, feedback, ...(answer !== undefined && { answer }) }));
    this.revision = lab.revision;
    this.marked = { step: judge.index, mistakes: judge.mistakes.length };
    const progress = { step: judge.index, ...(mistakes.length > 0 && { mistakes }) };
    this.keyframes.push(takeKeyframe(lab, tick, news ? progress : undefined));
  }
}
