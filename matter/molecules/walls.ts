import type { Bodies } from './bodies.ts';

/** A wall begins to push when a molecule's middle is this near. */
export const MARGIN = 0.6;
/** A wall's force grows as the square of the depth: finite under any lid, and with no kink to cost energy. */
const STIFFNESS = 300;
const GRAVITY = 0.008;
/** The floor is a little sticky, so that a liquid spreads over it and does not bead. */
const FLOOR_DEPTH = 0.7;
const FLOOR_RANGE = 1.2;
export const LOWEST_LID = 0.4;

/** The box's floor, sides and lid, and its gravity. */
export class Walls {
  lid = 0;
  /** Force per length on the lid and sides, summed over steps until someone clears it. */
  load = 0;

  constructor(
    readonly size: number,
    private readonly weightless: boolean,
  ) {
    this.lid = size;
  }

  /** Replaces the forces and energy in `bodies` with those of the box alone. */
  press(bodies: Bodies): void {
    const { x, y, fx, fy, torque, count } = bodies;
    const right = this.size - MARGIN;
    const top = this.lid - MARGIN;
    const gravity = this.weightless ? 0 : GRAVITY;
    const depth = this.weightless ? 0 : FLOOR_DEPTH;
    let energy = 0;
    let load = 0;
    for (let i = 0; i < count; i++) {
      const height = y[i] - MARGIN;
      const intoX = x[i] < MARGIN ? x[i] - MARGIN : x[i] > right ? x[i] - right : 0;
      const intoY = height < 0 ? height : y[i] > top ? y[i] - top : 0;
      const pushX = STIFFNESS * intoX * Math.abs(intoX);
      const pushY = STIFFNESS * intoY * Math.abs(intoY);
      fx[i] = -pushX;
      fy[i] = -pushY - gravity;
      torque[i] = 0;
      energy += (pushX * intoX + pushY * intoY) / 3 + gravity * height;
      load += Math.abs(pushX) + (pushY > 0 ? pushY : 0);
      if (height < FLOOR_RANGE) {
        const share = Math.max(0, height) / FLOOR_RANGE;
        const well = 1 - share * share;
        energy -= depth * well * well;
        fy[i] -= (4 * depth * well * share) / FLOOR_RANGE;
      }
    }
    bodies.potential = energy;
    this.load += load / (this.size + 2 * this.lid);
  }
}
