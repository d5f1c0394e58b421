import { DEG, ML } from '../liquid/units.ts';
import type { PoseData, Triple } from '../liquid/vector.ts';
import { type LiquidData, LiquidWorld } from '../liquid/world.ts';
import type { BenchPlan, ItemKind, ItemPlan } from './bench.ts';
import { type Knock, stepBodies } from './bodies.ts';
import { DT } from './clock.ts';
import type { LabCommand, Refusal } from './commands.ts';
import { Hand, type HandData } from './hand.ts';
import { Item } from './item.ts';
import { Ledger, type LedgerData } from './ledger.ts';
import { MEDIUM, portionOf } from './liquids.ts';
import { freePlace } from './places.ts';
import { empty, fill, planItem } from './stockroom.ts';

/** m. A glass put down this near a mat goes onto it. */
const MAT_PULL = 0.06;

/** The whole of a lab at one step, as plain data. */
export interface LabState {
  items: {
    plan: ItemPlan;
    pose: PoseData;
    home: number;
    state: Item['state'];
    motion: Triple;
    quiet: number;
  }[];
  hands: HandData[];
  held: string | null;
  looking: string | null;
  liquid: LiquidData;
  spilt: number;
  ledger: LedgerData;
}

/** The bench and all that is on it. It changes only by `apply` and `step`, and knows no screen or clock. */
export class Lab {
  readonly items: Item[] = [];
  readonly liquid = new LiquidWorld(MEDIUM, DT);
  readonly ledger = new Ledger(MEDIUM.channels);
  readonly knock: Knock = { strength: 0 };
  /** The learner's hand. Items that follow a sensor, or are still on their way down, have hands of their own. */
  hand: Hand | null = null;
  /** The vessel that the eye is level with. */
  looking: Item | null = null;
  /** Counts up whenever the bench looks different. */
  revision = 0;
  private readonly hands: Hand[] = [];
  private liquidRevision = 0;

  constructor(readonly bench: BenchPlan) {
    for (const plan of bench.items) {
      const { vessel } = this.adopt(new Item(plan));
      for (const measure of plan.contents) vessel?.contents.add(this.ledger.supply(portionOf(measure)));
      vessel?.settle();
    }
  }

  /** Whether any liquid is in the air. */
  get pouring(): boolean {
    return this.liquid.airborne > 0;
  }

  /** Whether nothing is being moved, falling or poured. Waves may still be dying down. */
  get still(): boolean {
    return (
      !this.pouring &&
      this.hands.every((hand) => hand.resting) &&
      this.items.every((i) => i.state !== 'loose')
    );
  }

  /** All that has ever landed on the bench, wiped up or not. */
  get spilt_mL(): number {
    return this.liquid.spilt / ML;
  }

  item(id: string): Item | undefined {
    return this.items.find((item) => item.id === id);
  }

  handOn(item: Item): Hand | undefined {
    return this.hands.find((hand) => hand.item === item);
  }

  /** Carries out a command, or says why it cannot. A refused command changes nothing. */
  apply(command: LabCommand): Refusal | null {
    const refusal = this.carryOut(command);
    if (!refusal) this.revision++;
    return refusal;
  }

  step(): void {
    const { items, hands, liquid } = this;
    let moved = false;
    for (let i = 0; i < items.length; i++) {
      moved ||= !items[i].pose.equals(items[i].before);
      items[i].before.copy(items[i].pose);
    }
    this.knock.strength = 0;
    for (let i = hands.length - 1; i >= 0; i--) {
      if (hands[i].step()) continue;
      hands.splice(i, 1);
      this.knock.strength = 0.1;
    }
    stepBodies(items, this.hand, this.knock);
    this.dipRod();
    moved ||= liquid.airborne > 0;
    liquid.step();

    let liquidRevision = liquid.puddles.revision;
    for (let i = 0; i < items.length; i++) {
      moved ||= !items[i].pose.equals(items[i].before);
      liquidRevision += items[i].vessel?.revision ?? 0;
    }
    if (moved || liquidRevision !== this.liquidRevision) this.revision++;
    this.liquidRevision = liquidRevision;
  }

  /** The largest share of any one substance that has gone missing or appeared. */
  conservationError(): number {
    return this.ledger.error(this.liquid.total());
  }

  save(): LabState {
    return {
      items: this.items.map(({ plan, pose, home, state, motion, quietSteps }) => {
        return { plan, pose: pose.save(), home, state, motion: motion.toArray(), quiet: quietSteps };
      }),
      hands: this.hands.map((hand) => hand.save()),
      held: this.hand?.item.id ?? null,
      looking: this.looking?.id ?? null,
      liquid: this.liquid.save(),
      spilt: this.liquid.spilt,
      ledger: this.ledger.save(),
    };
  }

  restore(state: LabState): void {
    const known = this.items.splice(0);
    for (const { vessel } of known) if (vessel) this.liquid.remove(vessel, this.ledger.discarded);
    for (const saved of state.items) {
      const item = this.adopt(known.find(({ plan }) => plan === saved.plan) ?? new Item(saved.plan));
      item.before.copy(item.pose.restore(saved.pose));
      item.home = saved.home;
      item.state = saved.state;
      item.motion.set(...saved.motion);
      item.quietSteps = saved.quiet;
      item.measure();
      if (item.vessel) item.vessel.allowance = Infinity;
    }
    this.liquid.restore(state.liquid);
    this.liquid.spilt = state.spilt;
    this.ledger.restore(state.ledger);
    this.hands.length = 0;
    for (const saved of state.hands) {
      const item = this.item(saved.item);
      if (item) this.hands.push(this.newHand(item).restore(saved));
    }
    this.hand = this.hands.find(({ item }) => item.id === state.held) ?? null;
    this.looking = this.items.find(({ id }) => id === state.looking) ?? null;
    this.revision++;
  }

  private carryOut(command: LabCommand): Refusal | null {
    const item = 'item' in command && command.item !== null ? this.item(command.item) : null;
    if (item === undefined) return 'no-such-item';
    switch (command.type) {
      case 'take':
        if (item) this.take(item);
        return null;
      case 'track':
        return item && this.track(item, command);
      case 'release': {
        const hand = item && this.handOn(item);
        if (!hand?.tracked) return 'nothing-held';
        this.putDown(hand, hand.place.x);
        return null;
      }
      case 'wipe':
        this.liquid.puddles.wipe(this.ledger.wiped);
        return null;
      case 'look':
        if (item && !item.vessel) return 'not-a-vessel';
        this.looking = item;
        return null;
      case 'add':
      case 'fill':
      case 'empty':
      case 'remove':
        if (!this.bench.stockroom) return 'no-stockroom';
        if (command.type === 'add') return this.add(command.kind);
        if (!item) return 'no-such-item';
        if (command.type === 'remove') return this.remove(item);
        return command.type === 'fill' ? fill(item, command, this.ledger) : empty(item, this.ledger);
      default:
        return this.hand ? this.handle(this.hand, command, item) : 'nothing-held';
    }
  }

  private handle(hand: Hand, command: LabCommand, target: Item | null): Refusal | null {
    if ((command.type === 'tilt' || command.type === 'dose') && !hand.item.vessel) return 'not-a-vessel';
    if (command.type === 'move') hand.carry(command);
    else if (command.type === 'tilt') hand.tip(command.degrees * DEG);
    else if (command.type === 'stop') hand.stop();
    else if (command.type === 'put-down') this.putDown(hand, command.x_m);
    else if (command.type === 'drop') this.drop(hand);
    else if (command.type === 'stir') {
      if (command.strength > 0 && hand.item.vessel && hand.target) hand.hold();
      hand.stirring = command.strength;
    } else if (command.type === 'dose') {
      if (!hand.target) return 'not-aimed';
      hand.pour(command.mL);
    } else if (target) {
      if (!target.vessel) return 'not-a-vessel';
      if (target === hand.item || target.state === 'loose' || target.state === 'lying') return 'not-standing';
      hand.aim(target);
    }
    return null;
  }

  private take(item: Item): void {
    if (this.hand?.item === item) return;
    if (this.hand) this.putDown(this.hand);
    this.hand = this.grasp(item);
  }

  private track(item: Item, { position, rotation }: Extract<LabCommand, { type: 'track' }>): null {
    const known = this.handOn(item);
    const hand = known?.tracked ? known : this.grasp(item);
    if (hand === this.hand) this.hand = null;
    hand.carry({ position, rotation, careful: true });
    hand.tracked = true;
    return null;
  }

  private grasp(item: Item): Hand {
    const known = this.handOn(item);
    known?.hold();
    if (known) return known;
    const hand = this.newHand(item);
    this.hands.push(hand);
    this.unsettle();
    return hand;
  }

  private putDown(hand: Hand, x = hand.item.home): void {
    const { item } = hand;
    const wanted = this.bench.mats.find((mat) => Math.abs(mat.x_m - x) < MAT_PULL)?.x_m ?? x;
    const others = this.items.filter((other) => other !== item);
    item.home = freePlace(others, item.room, wanted) ?? item.home;
    hand.lower();
    if (hand === this.hand) this.hand = null;
  }

  private drop(hand: Hand): void {
    if (!hand.item.vessel) return this.putDown(hand);
    hand.letGo();
    this.hands.splice(this.hands.indexOf(hand), 1);
    this.hand = null;
  }

  /** Lets anything fall that may have been leaning on what was just taken away. */
  private unsettle(): void {
    for (const item of this.items) {
      if (item.state !== 'lying') continue;
      item.state = 'loose';
      item.quietSteps = 0;
    }
  }

  private add(kind: ItemKind): Refusal | null {
    const plan = planItem(kind, this.items);
    if (!plan) return 'no-room';
    this.adopt(new Item(plan)).vessel?.settle();
    return null;
  }

  private remove(item: Item): null {
    if (item.vessel) this.liquid.remove(item.vessel, this.ledger.discarded);
    this.items.splice(this.items.indexOf(item), 1);
    const held = this.hands.findIndex((hand) => hand.item === item);
    if (held >= 0) this.hands.splice(held, 1);
    if (this.hand?.item === item) this.hand = null;
    if (this.hand?.target === item) this.hand.hold();
    if (this.looking === item) this.looking = null;
    this.unsettle();
    return null;
  }

  private adopt(item: Item): Item {
    this.items.push(item);
    if (item.vessel) this.liquid.add(item.vessel);
    return item;
  }

  private newHand(item: Item): Hand {
    return new Hand(item, this.items, this.bench.handling === 'gentle');
  }

  /** Tells each vessel how a rod moves in its liquid, if one does. */
  private dipRod(): void {
    const { items, hands } = this;
    for (let i = 0; i < items.length; i++) {
      const vortex = items[i].vessel?.vortex;
      if (vortex) vortex.rod.x = vortex.rod.z = vortex.rodVelocity.x = vortex.rodVelocity.z = 0;
    }
    for (let i = 0; i < hands.length; i++) {
      const { dippedIn, item: rod } = hands[i];
      if (!dippedIn?.vessel) continue;
      const { rod: place, rodVelocity } = dippedIn.vessel.vortex;
      const { position } = rod.pose;
      place.x = position.x - dippedIn.home;
      place.z = position.z;
      rodVelocity.x = (position.x - rod.before.position.x) / DT;
      rodVelocity.z = (position.z - rod.before.position.z) / DT;
    }
  }
}
