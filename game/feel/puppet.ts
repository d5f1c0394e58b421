import type { Vector } from '../../haptics/effects.ts';
import type { SensorView } from '../../haptics/sensors/sensor.ts';
import { clamp } from '../../liquid/units.ts';
import type { Devices } from './devices.ts';

/** m. The model hand has arrived when it is this close, sideways; or after this many frames. */
const ARRIVED = 0.0015;
const PATIENCE = 20;
/** m. It keeps short of where a Falcon's force fades. */
const REACH = 0.04;

/** Works the simulated device's model hand from the mouse or a finger. */
export class Puppet {
  private goal: Vector = [0, 0, 0];
  private pressed = false;
  /** Presses and releases that wait for the hand to catch up with the pointer. */
  private readonly waiting: boolean[] = [];
  private waited = 0;
  private sent = '';

  constructor(private readonly devices: Devices) {}

  moveTo([x, y]: Vector): void {
    const within = (part: number): number => clamp(part, -REACH, REACH);
    if (Number.isFinite(x + y)) this.goal = [within(x), within(y), 0];
  }

  press(down: boolean): void {
    if (down !== (this.waiting.at(-1) ?? this.pressed)) this.waiting.push(down);
  }

  /** Call once a frame. */
  steer({ plan, position, digital }: SensorView): void {
    const { goal, waiting } = this;
    const caughtUp =
      digital[0] === this.pressed && (this.pressed || Math.abs(position[0] - goal[0]) < ARRIVED);
    if (waiting.length > 0 && (caughtUp || ++this.waited > PATIENCE)) {
      this.pressed = waiting.shift() === true;
      this.waited = 0;
    }
    const text = String([goal, this.pressed]);
    if (text !== this.sent)
      this.devices.send({ type: 'steer', tool: plan.tool, goal, pressed: this.pressed });
    this.sent = text;
  }
}
