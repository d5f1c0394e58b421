// What carrying by pointer and by sensor have in common.
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Session } from '../play/session.ts';
import { isDock } from '../../lab/hand/aiming.ts';

/** m between two glasses at which the held one swings up to pour. */
const DOCK_GAP = 0.014;
/** m/s. With a real hand, a swing faster than this knocks or throws, and does not aim or set down. */
export const SWING = 0.9;

/** The vessel, or the lit burner, that an item at `x` would swing up to. Over its own empty place, there is none. */
export function dockFor({ items }: Lab, held: Item, x: number): Item | null {
  const gap = (other: Item): number => Math.abs(x - other.home) - other.room - held.room;
  const places = items.filter(
    (o) =>
      o === held ||
      (isDock(held, o, items) &&
        !(o.vessel && (o.vessel.stoppered || held.vessel?.stoppered)) &&
        o.state === 'standing'),
  );
  const [near] = places.filter((o) => gap(o) < DOCK_GAP).sort((a, b) => gap(a) - gap(b));
  return near && near !== held ? near : null;
}

/** Turns wiggling into stirring, in four strengths. */
export class Stirrer {
  private strength = 0;

  constructor(private readonly session: Session) {}

  /** Call in each step, with 1 for a brisk wiggle; or with null, if no rod is being worked. */
  tick(wiggle: number | null): void {
    const before = Math.round(4 * this.strength);
    this.strength = wiggle === null ? 0 : this.strength + 0.12 * (Math.min(1, wiggle) - this.strength);
    const now = Math.round(4 * this.strength);
    if (wiggle !== null && now !== before) this.session.send({ type: 'stir', strength: now / 4 });
  }
}
