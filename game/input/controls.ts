import { BENCH_REACH } from '../../lab/bench.ts';
import { DT } from '../../lab/clock.ts';
import { clearPlace, freePlacesAt, takes } from '../../lab/places.ts';
import { clamp } from '../../liquid/units.ts';
import type { Session } from '../play/session.ts';
import { wantedInHand } from '../play/wanted.ts';
import type { CameraRig } from '../../scene/camera-rig.ts';
import { DialChoice } from './dial-choice.ts';
import { FingerInput } from './finger.ts';
import { Joining } from './joining.ts';
import { Tipper } from './tipper.ts';
import { flowsFreely, Turns } from './turns.ts';
import { isDock, isWorthAimingAt } from '../../lab/hand/aiming.ts';

/** The last two are sensors, by how they tip a glass. */
export type Device = 'pointer' | 'keyboard' | 'gamepad' | 'lift' | 'turn';

/** m/s and m/s² of carrying by key or stick. */
const CARRY_SPEED = 0.4;
const CARRY_ACCELERATION = 1.2;
/** m above a station at which a hop holds something. */
const HOVER = 0.05;

/** What every device and button can ask for, in terms of the lab's commands. */
export class Controls {
  readonly tipper: Tipper;
  readonly finger: FingerInput;
  readonly turns: Turns;
  /** Where a key or stick pushes the held item, from -1 to 1. */
  readonly push = { x: 0, y: 0 };
  private readonly velocity = { x: 0, y: 0 };
  /** Counts the times that a drag in progress has been called off. */
  interruptions = 0;
  /** Whether a dialog is over the bench. */
  covered = false;
  /** Whether that dialog is only the rest of the row of actions. */
  choosingAction = false;
  readonly joining = new Joining();
  readonly dial: DialChoice;
  /** The camera through which the learner sees the bench. Null where nothing is drawn. */
  rig: CameraRig | null = null;

  constructor(readonly session: Session) {
    this.tipper = new Tipper(session);
    this.finger = new FingerInput(session);
    this.dial = new DialChoice(session);
    this.turns = new Turns(session);
  }

  /** What a tap on an item would do just now. */
  intent(id: string): 'putDown' | 'aim' | 'take' {
    const { lab, attempt } = this.session;
    const { hand } = lab;
    const item = lab.item(id);
    if (hand?.item === item) return 'putDown';
    // The last step's glass is often still in the hand, and is not meant for pouring into the next one.
    if (
      item &&
      item === wantedInHand(attempt.judge.step, lab) &&
      !attempt.judge.step?.point.includes(hand?.item.id ?? '')
    )
      return 'take';
    if (!hand || !item) return 'take';
    // Glasses that cannot be seen into are compared by lifting them.
    if (hand.item.vessel && item.vessel && item.plan.covered && attempt.judge.step?.question) return 'take';
    return isWorthAimingAt(item, hand) ? 'aim' : 'take';
  }

  choose(id: string): void {
    const type = this.intent(id);
    if (type === 'putDown') this.putDown();
    else if (type === 'take' && !this.session.lab.item(id)?.movable)
      this.session.send({ type: 'look', item: id });
    else this.session.send({ type, item: id });
  }

  /** What a tap on a soft block's name would do just now. */
  blockIntent(id: string): 'poke' | 'lift' | 'stack' | 'letGo' {
    const { matter } = this.session.lab;
    if (matter?.kind !== 'solids' || !matter.plan.carry) return 'poke';
    const { held } = matter.solids;
    return !held ? 'lift' : held.id === id ? 'letGo' : 'stack';
  }

  chooseBlock(id: string): void {
    const type = this.blockIntent(id);
    this.session.send(type === 'letGo' ? { type: 'finger', position: null } : { type, block: id });
  }

  /** Aims at the next vessel to the left or right, or goes to the next station. It is put down on a mat, but only held over apparatus, so that it can go on past. */
  hop(direction: 1 | -1): void {
    const { hand, items, stations } = this.session.lab;
    if (!hand) return;
    const from = (hand.target ?? hand.burner)?.home ?? hand.place.x;
    const vessels = items.filter(
      (item) => item !== hand.item && item.state !== 'lying' && isDock(hand.item, item, items),
    );
    const free = stations.filter(
      (station) =>
        !station.item ||
        (takes(station, hand.item) &&
          freePlacesAt(
            station,
            items.filter((item) => item !== hand.item),
            hand.item.plan.kind,
          ).length > 0),
    );
    const stops = [
      ...vessels.map(({ id, home }) => ({ x: home, go: () => this.session.send({ type: 'aim', item: id }) })),
      ...free.map(({ x_m, item }) => ({
        x: x_m,
        go: () =>
          item
            ? this.moveTo(x_m, hand.middle + HOVER + (item.traits.platform?.height ?? 0), true)
            : this.putDown(x_m),
      })),
    ];
    const ahead = stops.filter(({ x }) => (x - from) * direction > 0.005);
    ahead.sort((a, b) => (a.x - b.x) * direction)[0]?.go();
  }

  /** By default, back where it came from after a pour, and otherwise below where it is. */
  putDown(x?: number): void {
    if (this.session.lab.matter) this.session.send({ type: 'finger', position: null });
    const { hand } = this.session.lab;
    if (!hand) return;
    const x_m = x ?? ((hand.target ?? hand.burner) ? hand.item.home : hand.place.x);
    this.session.send({ type: 'put-down', x_m: Number(clamp(x_m, -BENCH_REACH, BENCH_REACH).toFixed(4)) });
  }

  /** Takes the held vessel off its instrument, and back to where it began, or near there. */
  putAside(): void {
    const { hand, items, stations } = this.session.lab;
    if (!hand) return;
    const others = items.filter((item) => item !== hand.item);
    this.putDown(clearPlace(others, stations, hand.item.room, hand.item.plan.x_m) ?? undefined);
  }

  toggleStir(): void {
    const { hand } = this.session.lab;
    if (hand) this.session.send({ type: 'stir', strength: hand.stirring > 0 ? 0 : 1 });
  }

  togglePause(): void {
    const { session } = this;
    if (!session.paused) this.rest();
    session.paused = session.paused ? null : 'asked';
  }

  undo(): void {
    this.joining.from.value = null;
    this.interrupt();
    this.session.send({ type: 'undo' });
  }

  /** Stops any pour and lets go of every key, as when the page loses the focus. */
  rest(): void {
    this.interrupt();
    this.tipper.stop();
  }

  /** Call once a frame. Nobody can watch or stop a pour from behind a dialog, so any dialog stops it as it opens. */
  cover(covered: boolean): void {
    if (covered && !this.covered) {
      // Looking for the next button must not cut a set amount short.
      if (this.choosingAction && !flowsFreely(this.session.lab)) this.interrupt();
      else this.rest();
    }
    this.covered = covered;
  }

  moveTo(x: number, y: number, careful = false): void {
    const { hand } = this.session.lab;
    const position: [number, number, number] = [Number(x.toFixed(4)), Number(y.toFixed(4)), 0];
    if (hand && Math.abs(x) < 10 && Math.abs(y) < 10) this.session.send({ type: 'move', position, careful });
  }

  /** Call before each step of the lab. */
  tick(): void {
    const { push, velocity } = this;
    const { hand } = this.session.lab;
    if (this.covered) return void (velocity.x = velocity.y = 0);
    this.dial.tick();
    this.tipper.tick();
    this.finger.tick();
    for (const axis of ['x', 'y'] as const) {
      const change = (hand ? push[axis] * CARRY_SPEED : 0) - velocity[axis];
      velocity[axis] += Math.sign(change) * Math.min(Math.abs(change), CARRY_ACCELERATION * DT);
    }
    if (!hand || Math.abs(velocity.x) + Math.abs(velocity.y) < 1e-9) return;
    const { position } = hand.item.pose;
    const from = (hand.target ?? hand.burner) ? { x: position.x, y: position.y + hand.middle } : hand.place;
    this.moveTo(from.x + velocity.x * DT, Math.min(from.y + velocity.y * DT, 0.3));
  }

  private interrupt(): void {
    this.interruptions++;
    this.tipper.cancel();
    this.push.x = this.push.y = 0;
  }
}
