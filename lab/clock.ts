/** The lab's steps per second. */
export const RATE = 60;
export const DT = 1 / RATE;
/** s. After a stall the lab carries on from where it was, so nothing pours while the learner cannot see. */
const LONGEST_FRAME = 0.1;

/** Turns frames of any length into whole steps of the lab. */
export class StepClock {
  /** Seconds of lab time for each second that passes. */
  speed = 1;
  private owed = 0;

  /** How far the picture should be drawn behind the last step, as a share of a step. */
  get lag(): number {
    return 1 - this.owed * RATE;
  }

  /** Returns how many steps are due after a frame of the given length. */
  advance(seconds: number): number {
    if (seconds > 0) this.owed += Math.min(seconds, LONGEST_FRAME) * this.speed;
    const steps = Math.floor(this.owed * RATE);
    this.owed = Math.max(0, this.owed - steps * DT);
    return steps;
  }
}
