import type { Bodies } from './bodies.ts';

/** The most the tether pulls with: enough to part a liquid, too little to tear a crystal. */
export const TETHER_LIMIT = 10;

const SOFT = { stiffness: 2.5, damping: 0.7, speed: 1000 };
/** Far stiffer than the bond's steepest fall, so that the atom does not jump at the peak. */
const STIFF = { stiffness: 150, damping: 24, speed: 0.05 };

/** A damped spring from one molecule to an anchor, which follows the hand. */
export class Tether {
  held = -1;
  goalX = 0;
  goalY = 0;
  anchorX = 0;
  anchorY = 0;
  /** The force on the hand, summed over steps until someone clears it. */
  sumX = 0;
  sumY = 0;

  constructor(private readonly pair: boolean) {}

  /** Gives one step's impulse. */
  pull(bodies: Bodies): void {
    const { x, y, vx, vy, timeStep } = bodies;
    const { held, pair } = this;
    const { stiffness, damping, speed } = pair ? STIFF : SOFT;
    let moveX = this.goalX - this.anchorX;
    let moveY = this.goalY - this.anchorY;
    const gap = Math.sqrt(moveX * moveX + moveY * moveY);
    // The pair's anchor eases in, so that stopping does not jolt the force.
    const share = Math.min(pair ? 0.7 * timeStep : 1, (speed * timeStep) / gap);
    moveX = Number.isFinite(gap) ? moveX * share : 0;
    moveY = Number.isFinite(gap) ? moveY * share : 0;
    this.anchorX += moveX;
    this.anchorY += moveY;
    // Damping against the anchor's motion leaves only the bond's force on the hand.
    const follow = pair ? 1 / timeStep : 0;
    let forceX = stiffness * (this.anchorX - x[held]) + damping * (follow * moveX - vx[held]);
    let forceY = stiffness * (this.anchorY - y[held]) + damping * (follow * moveY - vy[held]);
    const scale = Math.min(1, TETHER_LIMIT / Math.sqrt(forceX * forceX + forceY * forceY));
    forceX *= scale;
    forceY *= scale;
    vx[held] += timeStep * forceX;
    vy[held] += timeStep * forceY;
    this.sumX -= forceX;
    this.sumY -= forceY;
    if (pair) {
      // An anchor that ran ahead of a blocked atom would fling it when it came free.
      if (scale < 1) {
        this.anchorX -= moveX + (this.anchorX - x[held]) * timeStep;
        this.anchorY -= moveY + (this.anchorY - y[held]) * timeStep;
      }
      return;
    }

    // The sample stands for a far larger one, so it takes the opposite force and torque as a whole.
    const { count } = bodies;
    let middleX = 0;
    let middleY = 0;
    let spread = 0;
    for (let i = 0; i < count; i++) {
      middleX += x[i];
      middleY += y[i];
      spread += x[i] * x[i] + y[i] * y[i];
    }
    middleX /= count;
    middleY /= count;
    spread -= count * (middleX * middleX + middleY * middleY);
    const turn = (timeStep * ((x[held] - middleX) * forceY - (y[held] - middleY) * forceX)) / spread;
    const backX = (timeStep * forceX) / count;
    const backY = (timeStep * forceY) / count;
    for (let i = 0; i < count; i++) {
      vx[i] -= backX - turn * (y[i] - middleY);
      vy[i] -= backY + turn * (x[i] - middleX);
    }
  }
}
