import { signal } from '@preact/signals';
import { RATE } from '../../lab/clock.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { safeSettings } from '../../lab/settings.ts';
import type { Session } from '../play/session.ts';

/** Steps for which the lab runs after a press. */
const AFTER_PRESS = 1.5 * RATE;
/** Steps for which it runs on after whatever the press set going has ended. */
const SETTLING = 0.6 * RATE;
/** Steps that Wait lets pass. */
const LONG_WAIT = 20 * RATE;
/** Steps that Wait lets pass if liquid is running with nothing to stop it. */
const SHORT_WAIT = 2 * RATE;
/** Steps that `keepGoing` lets pass. */
const MOMENT = RATE / 4;

/** The things from which liquid is running with no set amount. */
export const openTaps = ({ items }: Lab): Item[] =>
  items.filter(({ store }) => store?.outlet?.rate && store.allowance === Infinity);

export const isPouringFreely = ({ hand }: Lab): boolean => hand !== null && hand.tipped && !hand.dose.active;

/** Whether liquid will go on running until the learner stops it. */
export const flowsFreely = (lab: Lab): boolean => isPouringFreely(lab) || openTaps(lab).length > 0;

/** Whether something is under way that will end by itself. */
function finishing(lab: Lab): boolean {
  const { hand } = lab;
  if ((hand?.target ?? hand?.burner) && !hand?.arrived) return true;
  return !lab.still && !flowsFreely(lab) && !lab.hands.inUse.some(({ stirring }) => stirring > 0);
}

function isHeldUp({ still, matter, items }: Lab): boolean {
  const heating = matter?.kind === 'molecules' && matter.box.heating !== 0;
  return (
    !still ||
    heating ||
    items.some((item) => safeSettings(item) !== null || item.apparatus.timing?.(item)) ||
    items.some(({ chemistry }) => chemistry && chemistry.reactor.fizz > 5e-8)
  );
}

/**
 * Makes the lab take turns with the learner. After a press it runs until that press has had its effect, and then its
 * time stands still. So how long a learner takes to choose makes no difference to a reaction, a tap or a heater.
 */
export class Turns {
  on = false;
  /** "held" is the learner's turn too, with something stopped in the middle. Null while it is off. */
  readonly whose = signal<'lab' | 'learner' | 'held' | null>(null);
  /** How many times Wait has run its course, and for how long it did so last. */
  waited = { count: 0, seconds: 0 };
  private waitingSince: number | null = null;
  private left = 0;
  private commands = 0;
  private step = 0;

  constructor(private readonly session: Session) {}

  /** Lets time pass, until the lesson moves on at the latest. */
  wait(): void {
    if (!this.on) return;
    this.waitingSince ??= this.session.attempt.tick;
    this.left = flowsFreely(this.session.lab) ? SHORT_WAIT : LONG_WAIT;
  }

  /** Keeps the lab's turn going for a moment more, for a flow that the learner is holding. */
  keepGoing(): void {
    this.left = Math.max(this.left, MOMENT);
  }

  /** Call before each step of the lab. Returns whether it is to be taken. */
  allow(): boolean {
    const { tape, judge, lab, tick } = this.session.attempt;
    if (judge.index !== this.step) [this.left, this.waitingSince] = [0, null];
    if (tape.commands.length !== this.commands) this.left = AFTER_PRESS;
    this.step = judge.index;
    this.commands = tape.commands.length;
    if (!this.on || !this.session.playable) {
      this.whose.value = this.on ? 'lab' : null;
      return true;
    }
    if (judge.deciding || finishing(lab)) this.left = Math.max(this.left, SETTLING);
    this.whose.value = this.left > 0 ? 'lab' : isHeldUp(lab) ? 'held' : 'learner';
    if (this.left === 0 && this.waitingSince !== null) {
      const seconds = Math.round((tick - this.waitingSince) / RATE);
      this.waited = { count: this.waited.count + 1, seconds };
      this.waitingSince = null;
    }
    return this.left > 0 && this.left-- > 0;
  }
}
