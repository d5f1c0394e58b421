import { RATE } from '../lab/clock.ts';
import { type Keyframe, takeKeyframe } from '../lab/keyframe.ts';
import type { Lab } from '../lab/lab.ts';
import type { Command } from './commands.ts';

/** Ten keyframes a second while the bench changes, and none while it does not. */
export const KEYFRAME_EVERY = RATE / 10;

export interface TimedCommand {
  /** How many steps had been taken when it was given. */
  tick: number;
  command: Command;
}

/** The commands and keyframes of an attempt so far. */
export class Tape {
  readonly commands: TimedCommand[] = [];
  readonly keyframes: Keyframe[] = [];
  private revision = -1;

  capture(lab: Lab, tick: number): void {
    if (tick % KEYFRAME_EVERY !== 0 || lab.revision === this.revision) return;
    this.revision = lab.revision;
    this.keyframes.push(takeKeyframe(lab, tick));
  }
}
