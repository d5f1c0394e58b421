import { DT } from '../clock.ts';

/** m/s: following a hand, and going by itself. */
const QUICK = 0.6;
const STEADY = 0.11;

/** A place to go to; and, once there, whether to let go. */
export type Waypoint = [x: number, y: number, release?: boolean];

export interface FingerData {
  numbers: number[];
  flags: boolean[];
  path: Waypoint[];
}

/** The learner's touch among molecules and soft solids, in the bench's vertical plane. */
export class Finger {
  active = false;
  pinching = false;
  x = 0;
  y = 0;
  /** m/s in the last step. */
  speed = 0;
  private pace = QUICK;
  private path: Waypoint[] = [];

  get resting(): boolean {
    return this.path.length === 0;
  }

  /** Where it will end up. */
  get goal(): Waypoint {
    return this.path.at(-1) ?? [this.x, this.y];
  }

  place(x: number, y: number): void {
    Object.assign(this, { active: true, x, y, path: [] });
  }

  follow(x: number, y: number): void {
    this.pace = QUICK;
    this.path = [[x, y]];
  }

  travel(path: Waypoint[], pace = STEADY): void {
    this.pace = pace;
    this.path = path;
  }

  withdraw(): void {
    this.active = this.pinching = false;
    this.path = [];
  }

  step(): void {
    this.speed = 0;
    if (this.path.length === 0) return;
    const [x, y, release] = this.path[0];
    const left = Math.hypot(x - this.x, y - this.y);
    const share = left > this.pace * DT ? (this.pace * DT) / left : 1;
    this.x += share * (x - this.x);
    this.y += share * (y - this.y);
    this.speed = (share * left) / DT;
    if (share < 1) return;
    this.path = this.path.slice(1);
    if (release) this.withdraw();
  }

  save(): FingerData {
    return {
      numbers: [this.x, this.y, this.speed, this.pace],
      flags: [this.active, this.pinching],
      path: this.path,
    };
  }

  restore({ numbers, flags, path }: FingerData): void {
    [this.x, this.y, this.speed, this.pace] = numbers;
    [this.active, this.pinching] = flags;
    this.path = path;
  }
}
