import { clamp, DEG, ML } from '../../liquid/units.ts';
import { Quat, Vec3 } from '../../liquid/vector.ts';
import { AimPlan, readyTilt } from './aim.ts';
import { BENCH_REACH } from '../bench.ts';
import type { LabCommand } from '../commands.ts';
import { Contact } from './contact.ts';
import { closeJet, dispense } from './dispensing.ts';
import { Dose } from './dose.ts';
import { Follower } from './follower.ts';
import type { HandState } from './hand-state.ts';
import type { Item } from '../item.ts';
import type { Observations } from '../observations.ts';
import { tapOver } from './obstacles.ts';
import { Route } from './route.ts';
import {
  LIFT,
  steerHome,
  steerToHeat,
  steerToMark,
  steerToPlace,
  steerToPour,
  steerToSquirt,
  steerToStir,
} from './steering.ts';
import { worksAtMouth } from '../fittings.ts';
import { isAt } from '../places.ts';
import { ON_BENCH, UPRIGHT } from '../stance.ts';
import type { Visitor } from './visitors.ts';
import { Grip } from './grip.ts';

/** The greatest height to which anything is carried, in m. */
const CEILING = 0.6;
/** Past this tilt, a vessel counts as upside down. */
const UPTURNED = 130 * DEG;
/** The speed of a real hand, in m/s. */
const TOP_SPEED = 2.5;

const _point = new Vec3();

/** Moves one item: freely, to pour into a target, into a flame, or back down to the bench. */
export class Hand {
  mode: HandState['mode'] = 'carry';
  target: Item | null = null;
  /** The burner over which it is holding its item. */
  burner: Item | null = null;
  /** Whether it has reached its target. Until then it will not tip far enough to pour. */
  arrived = false;
  /** The tilt asked for, in radians. */
  tilt = 0;
  /** The tilt at which it waits to pour. */
  restingTilt = 0;
  /** Whether it follows a sensor of its own, and is not the learner's one hand. */
  tracked = false;
  /** Whose it is, if a visitor is holding its item. */
  visitor: Visitor | null = null;
  /** From 0 to 1. */
  stirring = 0;
  /** Above zero while a tool is on its way down to be filled: the grams to take, if it takes solid. */
  drawing = 0;
  /** Whether a probe is to be left in its target once it gets there. */
  staying = false;
  readonly plan = new AimPlan();
  readonly dose = new Dose();
  readonly follower = new Follower();
  /** Where the item's middle is asked to be when carried, and how turned. */
  readonly place = new Vec3();
  readonly turn = new Quat();
  readonly grip = new Grip();
  /** The height of the item's middle in its own frame. */
  readonly middle: number = 0;
  /** Whether the grip is still the one of the last mode. */
  leaving = false;
  /** Whether its last move was one that may knock into other glassware. */
  barging = false;
  readonly route: Route;
  readonly contact: Contact;
  /** The speed at which what it holds does not slop. */
  carefulSpeed = 0;
  /** The tilt below which nothing can be pouring. */
  safeTilt = 0;

  constructor(
    readonly item: Item,
    private readonly items: readonly Item[],
    private readonly gentle: boolean,
    private readonly observations: Observations,
    private readonly liquid: { readonly ideal: boolean },
    handOn: (item: Item) => HandState | undefined,
  ) {
    this.route = new Route(item, items, handOn);
    this.contact = new Contact(this, items, this.route, this.grip.point);
    this.grip.point.y = this.middle = item.glass.shape.height / 2;
  }

  /** Takes hold of the item where it is. A hand that is to be restored does not, since this closes a tool's jet. */
  pickUp(): this {
    const { item } = this;
    this.follower.start(item.pose.toWorld(this.grip.point, _point), item.pose.rotation);
    this.hold();
    item.state = 'handled';
    return this;
  }

  /** Whether it would knock into other glassware, and not pass in front. */
  get solid(): boolean {
    return this.barging && Math.abs(this.item.pose.position.z) < 0.02 && !this.route.within;
  }

  /** Whether it is playing again an attempt from the first release, where glass passed through glass. That must end as it did. */
  get ideal(): boolean {
    return this.liquid.ideal;
  }

  /** The tap that hangs over its target, or over the place where it stands. */
  get tap(): Item | null {
    const below = this.target ?? (this.mode === 'lower' || isAt(this.item, this.place.x) ? this.item : null);
    return below && !this.ideal ? tapOver(below, this.items) : null;
  }

  /** The vessel in whose liquid its rod's tip is. */
  get dippedIn(): Item | null {
    const vessel = this.item.vessel ? null : this.tracked ? this.route.within : this.target;
    return vessel?.vessel &&
      vessel.state === 'standing' &&
      this.item.pose.position.y <= vessel.standingHeight + vessel.vessel.cut.level
      ? vessel
      : null;
  }

  /** Whether it has been asked to tip past its resting tilt. */
  get tipped(): boolean {
    return this.dose.active || Math.abs(this.tilt) > this.restingTilt + 1e-4;
  }

  /** Whether it holds a vessel upside down over its target, where it can be swirled. */
  get upturned(): boolean {
    return this.target !== null && this.tilt > UPTURNED && !this.ideal;
  }

  get resting(): boolean {
    const waiting = this.leaving || this.mode === 'lower' || (this.mode !== 'carry' && !this.arrived);
    const working = this.drawing > 0 || (this.item.role === 'dispenser' && this.item.store?.allowance !== 0);
    return (
      (this.follower.resting || this.contact.pinned) &&
      !waiting &&
      !working &&
      !this.dose.active &&
      this.grip.circling.radius === 0 &&
      this.stirring === 0
    );
  }

  /** Holds the item upright where it is, clear of the bench. */
  hold(): void {
    this.begin('carry', null);
    this.item.pose.toWorld(_point.set(0, this.middle, 0), this.place);
    this.place.y = Math.max(this.place.y, this.middle + this.item.glass.base + LIFT);
    this.place.z = 0;
  }

  carry({
    position: [x, y, z],
    rotation,
    careful,
  }: Omit<Extract<LabCommand, { type: 'move' }>, 'type'>): void {
    if (this.mode !== 'carry') this.begin('carry', null);
    const reach = BENCH_REACH - this.item.room;
    this.place.set(clamp(x, -reach, reach), clamp(y, 0, CEILING), clamp(z, -0.15, 0.15));
    this.barging = !this.gentle && !careful;
    if (rotation && this.item.vessel) this.turn.set(...rotation).normalize();
  }

  aim(target: Item): void {
    if (target === this.target) return;
    this.begin('aim', target);
    this.plan.height = 0;
    if (!this.item.vessel) return;
    const others = this.items.filter((other) => other !== target);
    this.plan.choose(this.item, target, others, this.ideal);
    this.tilt = this.restingTilt = this.plan.ready;
  }

  heat(burner: Item): void {
    if (burner === this.burner) return;
    this.begin('heat', null);
    this.burner = burner;
  }

  /** Puts the item down at its home. */
  lower(): void {
    this.begin('lower', null);
  }

  /** With `steady`, nothing dribbles and nothing is stirred up. */
  tip(angle: number, steady = false): void {
    this.endDose(this.mode === 'carry' || angle > this.restingTilt || this.tipped);
    if (this.item.vessel) this.item.vessel.assisted = steady;
    this.tilt = this.mode === 'aim' ? Math.max(0, angle) : angle;
    if (this.mode === 'carry') this.turn.setLean(angle, 1, 0);
    else if (!this.upturned && this.item.vessel) this.stirring = 0;
  }

  pour(mL: number, mL_per_s = Infinity): void {
    const { vessel, store } = this.item;
    if (store?.outlet) store.allowance += mL * ML;
    if (!vessel || !this.target) return;
    vessel.allowance = (this.dose.active ? vessel.allowance : 0) + mL * ML;
    this.dose.active = true;
    this.dose.tilt = this.tilt;
    this.dose.briskRate = Math.min(mL_per_s, clamp(this.target.glass.shape.rimRadius * 1200, 6, 40)) * ML;
  }

  stop(): void {
    closeJet(this.item);
    this.stirring = 0;
    if (this.target && this.item.vessel) this.restingTilt = readyTilt(this.item);
    this.tip(this.restingTilt);
    // The stream is cut off, so that what the learner saw on stopping is what they get.
    if (this.target && !this.ideal) this.endDose(false);
  }

  letGo(): void {
    this.endDose(true);
    const { velocity } = this.follower;
    this.item.state = 'loose';
    this.item.stance = ON_BENCH;
    this.item.quietSteps = 0;
    this.item.motion.set(velocity.x, velocity.y, 0);
  }

  /** Moves the item for one step. Returns false once it stands on the bench again. */
  step(): boolean {
    const { item, follower, target } = this;
    if (target && (target.state === 'loose' || target.state === 'lying')) this.hold();
    if (this.burner && this.burner.state !== 'standing') this.hold();
    follower.speedLimit =
      this.mode !== 'carry' ? this.carefulSpeed : this.gentle ? 1.25 * this.carefulSpeed : TOP_SPEED;
    if (this.safeTilt > 0 && follower.rotation.uprightness() < Math.cos(this.safeTilt)) {
      // Leaving a pour, it tips back about its lip before it goes anywhere.
      follower.goalRotation.copy(UPRIGHT);
    } else {
      if (this.leaving) {
        this.grip.change(this);
        this.leaving = false;
        this.safeTilt = 0;
      }
      if (!this.ideal && !this.tracked && this.route.holdsLeavingRod) {
        follower.goal.copy(follower.position);
        follower.goalRotation.copy(UPRIGHT);
        return this.follow();
      }
      if (this.target && !this.arrived && !this.ideal && this.route.mustWaitFor(this.target)) {
        follower.goal.copy(follower.position).z = 0;
        follower.goalRotation.copy(UPRIGHT);
        this.route.adjust(follower, 'dodge', null);
        return this.follow();
      }
      if (this.target) this.steerToTarget(this.target);
      else if (this.burner) this.arrived = steerToHeat(this, this.burner) || this.arrived;
      else if (this.mode === 'carry') steerToPlace(this);
      else if (steerHome(this)) {
        this.endDose(true);
        item.stand();
        return false;
      }
      if (this.tracked && this.route.keepWithin(follower)) return this.follow();
      if (this.target && item.traits.squirts) {
        if (Math.abs(follower.goal.x - follower.position.x) > 0.02)
          this.route.adjust(follower, 'dodge', null);
        return this.follow();
      }
      this.route.adjust(follower, this.arrived ? 'stay' : this.solid ? 'barge' : 'dodge', this.target);
    }
    return this.follow();
  }

  private follow(): true {
    this.follower.step();
    this.grip.placeItem(this);
    this.contact.keepClear();
    return true;
  }

  private begin(mode: Hand['mode'], target: Item | null): void {
    const onset = this.item.spillAngle();
    if (this.arrived) this.safeTilt = Math.max(0.75 * onset, 0.02);
    this.carefulSpeed = clamp(0.65 * Math.tan(Math.min(onset, 42 * DEG)), 0.06, 1);
    // The learner is not steering on the way to a target or back to the bench, so no spill there is theirs.
    this.endDose(mode === 'carry');
    closeJet(this.item);
    this.drawing = this.route.hurdle = 0;
    this.staying = this.item.role === 'fitting';
    this.mode = mode;
    this.target = target;
    this.burner = null;
    this.arrived = this.barging = this.tracked = false;
    this.tilt = this.restingTilt = this.stirring = 0;
    this.turn.set(0, 0, 0, 1);
    this.leaving = true;
  }

  private endDose(mayFlow: boolean): void {
    this.dose.active = false;
    const { vessel } = this.item;
    if (!vessel) return;
    vessel.allowance = mayFlow ? Infinity : 0;
    vessel.assisted = false;
  }

  private steerToTarget(target: Item): void {
    const { dose } = this;
    const { vessel } = this.item;
    if (vessel && dose.active && this.arrived) {
      if (dose.step(vessel)) this.tilt = dose.tilt;
      else {
        // It tips back, and lets nothing more out on the way.
        this.stop();
        vessel.allowance = 0;
      }
    }
    const steer = vessel ? steerToPour : this.item.traits.squirts ? steerToSquirt : steerToStir;
    const there = (target.apparatus.markAt ? steerToMark : steer)(this, target);
    if (there) this.arrived = true;
    if (worksAtMouth(this.item)) dispense(this, target, there, this.observations);
  }
}
