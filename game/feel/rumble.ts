import type { Lab } from '../../lab/lab.ts';
import { strainOf } from '../../lab/matter/index.ts';
import { kickOf } from '../../lab/hand/touch.ts';
import { strengthsOf } from './feel.ts';

/** In milliseconds. Each buzz outlasts the gap to the next, and ends by itself if the page falls silent. */
const EVERY = 60;
const LASTS = 90;

/** In a plain browser, a gamepad's rumble or a phone's vibration stands in for force. */
export class Rumble {
  private lastAt = -Infinity;
  private knock = 0;

  afterStep({ knock, hand }: Lab): void {
    this.knock = Math.max(this.knock, Math.min(1, 3 * knock.strength), hand ? kickOf(hand.item) : 0);
  }

  /** Call once a frame. With no pad it vibrates the device, if that can. `lab` is null while it must be still. */
  frame(lab: Lab | null, pad: Gamepad | undefined, time: number, gain = 1): void {
    if (!lab) this.knock = 0;
    if (!lab || time - this.lastAt < EVERY) return;
    const felt = lab.hand ? strengthsOf(lab.hand) : { load: 0, flow: strainOf(lab.matter) };
    const [load, flow, knock] = [felt.load, felt.flow, this.knock].map((part) => Math.min(1, part * gain));
    // Weight is a low note under the flow's high one, and fades as the glass empties.
    const strong = Math.max(knock, flow > 0 ? 0.5 * load : 0);
    this.knock = 0;
    if (strong + flow < 0.02) return;
    this.lastAt = time;
    // Either may be missing, whatever the types say.
    const actuator = pad?.vibrationActuator as GamepadHapticActuator | null | undefined;
    const effect = { duration: LASTS, strongMagnitude: strong, weakMagnitude: 0.7 * flow };
    if (pad) actuator?.playEffect('dual-rumble', effect).catch(() => undefined);
    // A phone's motor has one strength, so it is on for a share of the time.
    else if ('vibrate' in navigator) navigator.vibrate(Math.round(5 + 35 * Math.max(strong, flow)));
  }
}
