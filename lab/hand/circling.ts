import { DT } from '../clock.ts';
import type { HandState } from './hand-state.ts';
import { BESIDE_TAP, hasRoomBesideTap } from './obstacles.ts';

/** rad/s. Below every vessel's slosh frequency, so that the wave follows the hand round. */
const RATE = 2 * Math.PI * 2.3;
/** m */
const SWIRL_RADIUS = 0.007;

/** The level circle in which a hand swirls a vessel, or stirs one with a tool. It widens and dies away gradually. */
export class Circling {
  radius = 0;
  angle = 0;

  step({ item, target, arrived, stirring, tap, upturned }: HandState): void {
    let widest = SWIRL_RADIUS;
    if (target && item.vessel) {
      // The stream has to stay inside the mouth below.
      const spare = target.glass.shape.rimRadius - item.glass.shape.rimRadius;
      widest = arrived && upturned ? Math.max(0, Math.min(SWIRL_RADIUS, spare / 2)) : 0;
    } else if (target) {
      const stirs = arrived && item.role !== 'dispenser';
      const room = target.glass.shape.rimRadius - 0.005;
      const beside = tap && hasRoomBesideTap(target) ? Math.min(room - BESIDE_TAP, BESIDE_TAP / 2) : room;
      widest = stirs ? Math.max(0, Math.min(0.55 * target.room, beside)) : 0;
    }
    const wanted = widest * stirring;
    this.radius += (wanted - this.radius) * (wanted > this.radius ? 0.06 : 0.12);
    if (wanted === 0 && this.radius < 2e-5) this.radius = 0;
    if (this.radius > 0) this.angle = (this.angle + RATE * DT) % (2 * Math.PI);
  }
}
