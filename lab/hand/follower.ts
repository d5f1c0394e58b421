import { Quat, Vec3 } from '../../liquid/vector.ts';
import { DT } from '../clock.ts';

/** rad/s. Half of a beaker's slosh frequency, so that a hand's jerks hardly reach the liquid. */
const STIFFNESS = 13;
const FADE = Math.exp(-STIFFNESS * DT);
/** The share of the remaining turn that each of two stages makes in a step. */
const TURN = 0.3;

/** Smooths a hand's goal into the motion of a real arm, and comes exactly to rest. */
export class Follower {
  readonly goal = new Vec3();
  readonly goalRotation = new Quat();
  /** m/s along the bench, and a little less towards the viewer. Going up or down makes no waves, so it is never slow. */
  speedLimit = 1;
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  readonly rotation = new Quat();
  /** Runs ahead to the goal at the speed limit. The position follows it on a critically damped spring. */
  private readonly lead = new Vec3();
  private readonly leadRotation = new Quat();

  get resting(): boolean {
    return this.position.equals(this.goal) && this.rotation.equals(this.goalRotation);
  }

  start(position: Vec3, rotation: Quat): void {
    this.lead.copy(this.position.copy(position));
    this.leadRotation.copy(this.rotation.copy(rotation));
    this.velocity.set(0, 0, 0);
  }

  /** Carries on the same motion from another point of the same body. */
  shiftTo(position: Vec3): void {
    this.lead.x += position.x - this.position.x;
    this.lead.y += position.y - this.position.y;
    this.lead.z += position.z - this.position.z;
    this.position.copy(position);
  }

  /** Gives way to something that has pushed it back by `shift`. */
  giveWay(shift: Vec3): void {
    const { position, lead, velocity } = this;
    position.set(position.x + shift.x, position.y + shift.y, position.z + shift.z);
    lead.set(lead.x + shift.x, lead.y + shift.y, lead.z + shift.z);
    const size = shift.x * shift.x + shift.y * shift.y + shift.z * shift.z;
    const into = velocity.x * shift.x + velocity.y * shift.y + velocity.z * shift.z;
    if (into >= 0) return;
    const share = into / size;
    velocity.set(velocity.x - share * shift.x, velocity.y - share * shift.y, velocity.z - share * shift.z);
  }

  step(): void {
    const { goal, lead, position, velocity } = this;
    const most = this.speedLimit * DT;
    lead.x += Math.max(-most, Math.min(most, goal.x - lead.x));
    lead.z += Math.max(-0.7 * most, Math.min(0.7 * most, goal.z - lead.z));
    lead.y += Math.max(-1.5 * DT, Math.min(1.5 * DT, goal.y - lead.y));

    const x = position.x - lead.x;
    const y = position.y - lead.y;
    const z = position.z - lead.z;
    const pullX = (velocity.x + STIFFNESS * x) * DT;
    const pullY = (velocity.y + STIFFNESS * y) * DT;
    const pullZ = (velocity.z + STIFFNESS * z) * DT;
    position.x = lead.x + (x + pullX) * FADE;
    position.y = lead.y + (y + pullY) * FADE;
    position.z = lead.z + (z + pullZ) * FADE;
    velocity.x = (velocity.x - STIFFNESS * pullX) * FADE;
    velocity.y = (velocity.y - STIFFNESS * pullY) * FADE;
    velocity.z = (velocity.z - STIFFNESS * pullZ) * FADE;
    const left =
      Math.abs(goal.x - position.x) + Math.abs(goal.y - position.y) + Math.abs(goal.z - position.z);
    if (left < 2e-5 && Math.abs(velocity.x) + Math.abs(velocity.y) + Math.abs(velocity.z) < 5e-4) {
      lead.copy(position.copy(goal));
      velocity.x = velocity.y = velocity.z = 0;
    }

    turnTowards(this.leadRotation, this.goalRotation);
    turnTowards(this.rotation, this.leadRotation);
  }

  save(): number[][] {
    const parts = [this.goal, this.position, this.velocity, this.lead];
    return [...parts, this.goalRotation, this.rotation, this.leadRotation].map((part) => [...part.toArray()]);
  }

  restore(data: readonly (readonly number[])[]): void {
    for (const [i, part] of [this.goal, this.position, this.velocity, this.lead].entries()) {
      [part.x, part.y, part.z] = data[i];
    }
    for (const [i, part] of [this.goalRotation, this.rotation, this.leadRotation].entries()) {
      [part.x, part.y, part.z, part.w] = data[4 + i];
    }
  }
}

function turnTowards(q: Quat, goal: Quat): void {
  const alike = q.x * goal.x + q.y * goal.y + q.z * goal.z + q.w * goal.w;
  if (Math.abs(alike) > 1 - 1e-10) {
    q.copy(goal);
    return;
  }
  const pull = alike < 0 ? -TURN : TURN;
  q.x += pull * goal.x - TURN * q.x;
  q.y += pull * goal.y - TURN * q.y;
  q.z += pull * goal.z - TURN * q.z;
  q.w += pull * goal.w - TURN * q.w;
  q.normalize();
}
