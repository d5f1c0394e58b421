// A box of molecules, hugely magnified, beside a beaker of the same substance at life size.
import { clamp } from '../../liquid/units.ts';
import { type BoxData, pairForce, SHELL, TETHER_LIMIT } from '../../matter/molecules/index.ts';
import { Box } from './late.ts';
import { RATE } from '../clock.ts';
import type { Refusal } from '../commands.ts';
import type { Entry } from '../measuring/notebook.ts';
import { Finger, type FingerData, type Waypoint } from './finger.ts';
import type { MatterCommand, MoleculesPlan } from './plan.ts';

/** Where the box stands in the bench's plane, and the beaker with the top of what is in it, in metres. */
export const BOX = { left: -0.06, bottom: 0.006, size: 0.2 };
export const SAMPLE = { id: 'sample', x: -0.14, radius: 0.0335, top: 0.058 };
/** The strongest pull between two atoms, in ε/σ. */
const PEAK_PULL = 2.4;
/** σ/s at which a tug pulls. */
const TUG_SPEED = { pair: 0.5, box: 4 };
const LONGEST_CURVE = 1200;

export interface MoleculeBenchData {
  plan: MoleculesPlan;
  box: BoxData;
  finger: FingerData;
  taken: number[];
  curve: readonly Entry[];
  steps: number;
}

const fill = ({ substance, state, pair }: MoleculesPlan): Box =>
  new Box({ substance, state, ...(pair && { count: 2 }) });

export class MoleculeBench {
  readonly kind = 'molecules';
  readonly finger = new Finger();
  box: Box;
  /** Temperature against heat put in. It is replaced, and never changed. */
  curve: readonly Entry[] = [];
  /** Where the finger, in metres, and the molecule, in σ, were when it was taken. */
  taken = [0, 0, 0, 0];
  private steps = 0;

  constructor(public plan: MoleculesPlan) {
    this.box = fill(plan);
  }

  /** Metres on the bench for each σ. */
  get scale(): number {
    return BOX.size / this.box.size;
  }

  get still(): boolean {
    return this.finger.resting;
  }

  /** σ between the pair; or between the held molecule and its nearest neighbour. */
  get gap(): number | null {
    const { box } = this;
    if (this.plan.pair) return Math.hypot(box.x[1] - box.x[0], box.y[1] - box.y[0]);
    return box.held < 0 ? null : (box.neighbours(1).at(0)?.distance ?? null);
  }

  /** How many others the held molecule is touching. */
  get touching(): number {
    return this.box.neighbours(6).filter(({ distance }) => distance < SHELL).length;
  }

  /** σ by which the finger has moved since it took a molecule. */
  get tug(): number {
    const { box, taken } = this;
    return box.held < 0 ? 0 : Math.hypot(box.goalX - taken[2], box.goalY - taken[3]);
  }

  /** m by which the finger is into the sample. */
  get dip(): number {
    const { active, pinching, x, y } = this.finger;
    const over = active && !pinching && !this.plan.pair && Math.abs(x - SAMPLE.x) < SAMPLE.radius;
    return over ? Math.max(0, SAMPLE.top - y) : 0;
  }

  /** On the finger, as a share of the most that it can be. */
  get force(): [x: number, y: number] {
    const { box, dip, gap, finger } = this;
    if (dip > 0)
      return [
        0,
        box.state === 'solid'
          ? Math.min(1, dip / 0.02)
          : box.state === 'liquid'
            ? Math.min(0.4, 2.5 * finger.speed)
            : 0,
      ];
    if (box.held < 0) return [0, 0];
    if (!this.plan.pair || !gap) return [box.tetherX / TETHER_LIMIT, box.tetherY / TETHER_LIMIT];
    const push = clamp(pairForce(gap) / PEAK_PULL, -1, 1) / gap;
    return [push * (box.x[1] - box.x[0]), push * (box.y[1] - box.y[0])];
  }

  apply(command: MatterCommand): Refusal | null {
    const { box, finger, plan } = this;
    const offered = (...names: MoleculesPlan['controls']): boolean =>
      names.some((name) => plan.controls.includes(name));
    if (command.type === 'finger') this.touch(command.position, command.pinch === true);
    else if (command.type === 'tug') this.pull(command.by);
    else if (command.type === 'poke' && command.block === SAMPLE.id && !plan.pair) {
      this.touch(null, false);
      finger.place(SAMPLE.x, SAMPLE.top + 0.06);
      // It comes out again, so that each state needs a poke of its own.
      const down: Waypoint = [SAMPLE.x, SAMPLE.top - 0.04];
      finger.travel([down, [SAMPLE.x, SAMPLE.top + 0.01, true]], 0.06);
    } else if (command.type === 'warm' && offered('heat')) box.heating = command.power;
    else if (command.type === 'lid' && offered('lid')) box.lidGoal = command.height;
    else if (command.type === 'refill' && offered('state', 'substance')) {
      this.plan = { ...plan, substance: command.substance, state: command.state };
      this.box = fill(this.plan);
      this.curve = [];
      finger.withdraw();
    } else return 'wrong-tool';
    return null;
  }

  /** Returns whether it looks any different, which it always does. */
  step(): boolean {
    const { box, finger, taken, scale } = this;
    finger.step();
    if (box.held >= 0) {
      box.goalX = clamp(taken[2] + (finger.x - taken[0]) / scale, 0.5, box.size - 0.5);
      box.goalY = clamp(taken[3] + (finger.y - taken[1]) / scale, 0.5, box.lid - 0.5);
    }
    box.advance();
    if (++this.steps % (RATE / 4) === 0 && box.heating !== 0) {
      const point = { seconds: this.steps / RATE, values: { heat: box.heatAdded, kelvin: box.kelvin } };
      this.curve = [...this.curve.slice(-LONGEST_CURVE), point];
    }
    return true;
  }

  save(): MoleculeBenchData {
    const { plan, taken, curve, steps } = this;
    return { plan, box: this.box.save(), finger: this.finger.save(), taken, curve, steps };
  }

  restore({ box, finger, ...rest }: MoleculeBenchData): void {
    if (rest.plan.substance !== this.plan.substance) this.box = fill(rest.plan);
    Object.assign(this, rest);
    this.box.restore(box);
    this.finger.restore(finger);
  }

  private touch(position: [number, number] | null, pinch: boolean): void {
    const { box, finger, scale } = this;
    if (!position || !pinch) box.letGo();
    if (!position) return finger.withdraw();
    const [x, y] = position;
    const takes = pinch && !finger.pinching;
    if (!finger.active || takes) finger.place(x, y);
    else finger.follow(x, y);
    finger.pinching = pinch && (box.held >= 0 || (takes && x > BOX.left - 0.01));
    if (!takes || !finger.pinching) return;
    box.grab((x - BOX.left) / scale, (y - BOX.bottom) / scale);
    this.taken = [x, y, box.goalX, box.goalY];
  }

  private pull(by: number): void {
    const { box, finger, scale } = this;
    if (box.held < 0) {
      const middle = (values: Float64Array): number =>
        this.plan.pair ? values[1] : values.toSorted()[box.count >> 1];
      finger.withdraw();
      this.touch([BOX.left + scale * middle(box.x), BOX.bottom + scale * middle(box.y)], true);
    }
    const [x, y] = finger.goal;
    const within = clamp(x + by * scale, BOX.left, BOX.left + BOX.size);
    finger.travel([[within, y]], scale * TUG_SPEED[this.plan.pair ? 'pair' : 'box']);
  }
}
