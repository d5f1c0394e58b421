import { signal } from '@preact/signals';
import { DT, RATE } from '../../lab/clock.ts';
import type { Hand } from '../../lab/hand/hand.ts';
import { clamp, DEG, ML } from '../../liquid/units.ts';
import type { Session } from '../play/session.ts';
import { holdsWanted } from '../storage/settings.ts';
import { leftToPour } from './asked-amount.ts';

/** Degrees. It is as good as upside down. */
export const MAX_TILT = 175;
/** Degrees. Any further, and a mouth that is not well inside its target's would pour past it. */
const MAX_TILT_OVER_EDGE = 155;
/** All in degrees. A beaker gives 4.5 mL for each, so these are small once anything can flow. */
const GEARS = {
  fine: { perPixel: 0.02, perSecond: 0.45, firstStep: 1.1, nextStep: 0.6, lean: 4 },
  normal: { perPixel: 0.11, perSecond: 7, firstStep: 4, nextStep: 3, lean: 14 },
  bold: { perPixel: 0.22, perSecond: 15, firstStep: 12, nextStep: 8, lean: 25 },
};
type Gear = keyof typeof GEARS;
/** Degrees for each pixel while nothing can flow yet. */
const FREE_PER_PIXEL = 0.7;
/** Pixels of pull over which the gear doubles. */
const DOUBLING = 110;
/**
 * Pixels in which one stroke turns a bottle over, where there is room. The last part of a stroke turns it
 * much faster.
 */
const STROKE = 220;
/** The same, where there is least room. */
const SHORTEST_STROKE = 120;
/** The share of a stroke that comes before its fast part. */
const SLOW_PART = 0.48;
/** The share that the fast part takes. The rest brings the glass to the point of pouring. */
const STEEP_PART = 0.3;
/** Degrees that the steep part adds. */
const STEEP_TURN = 85;
/** Pixels that a finger may wander back, once the glass is upside down, as it does when it swirls. */
const SLACK = 40;
/** A drag pours more slowly into anything that holds fewer mL than this. */
const SMALL_TARGET = 60;
/** The share of the usual tilt that it then uses. */
const SMALL_SHARE = 0.55;
/** A press of up to this many steps is a tap, which tips a little and stays. A longer one stops on release. */
const TAP = RATE / 3;
/** mL. Less than this of an asked amount is not worth stopping for. */
const LEAST_ASKED = 0.3;

/** Turns pulls, presses and triggers into tilt: quickly up to the point of pouring, and slowly from there. */
export class Tipper {
  private readonly chosen = signal<Gear>('normal');
  /** How hard a button, key or trigger is held, from 0 to 1. */
  private pressure = 0;
  private pressedFor = 0;
  private pulledPast = 0;
  private slack = 0;
  private leaning = false;
  /** While a finger holds a stream: the tilt at which pouring began, when that was last looked at. */
  private heldOnset: number | null = null;
  /** Whether this pour is on its way to an amount that was asked for, or has been stopped there. */
  private asked: 'coming' | 'reached' | null = null;

  constructor(private readonly session: Session) {}

  get fine(): boolean {
    return this.chosen.value === 'fine';
  }

  set fine(on: boolean) {
    if (on !== this.fine) this.toggle('fine');
  }

  get bold(): boolean {
    return this.chosen.value === 'bold';
  }

  /** Whether tipping is offered. A gentle hand does not pour onto the bench. */
  get ready(): boolean {
    const { hand, bench } = this.session.lab;
    return (
      Boolean(hand?.item.vessel) && !hand?.burner && (hand?.target !== null || bench.handling === 'real')
    );
  }

  /** Whether the held vessel has a neck, and is at a mouth that is wide enough to turn it upside down over. */
  get canTurnOver(): boolean {
    const { hand } = this.session.lab;
    if (!hand?.target || !hand.item.vessel) return false;
    const { rimRadius, maxRadius } = hand.item.glass.shape;
    return rimRadius < 0.6 * maxRadius && hand.target.glass.shape.rimRadius > 1.5 * rimRadius;
  }

  toggle(gear: Exclude<Gear, 'normal'>): void {
    this.chosen.value = this.chosen.value === gear ? 'normal' : gear;
  }

  /** Downwards is positive. The glass stays where it is tipped to, so its stream dwindles. `room` is the pixels that a whole pull may take. */
  pull(pixels: number, room = STROKE): void {
    if (!this.ready) return;
    const taken = pixels < 0 ? Math.min(this.slack, -pixels) : 0;
    this.slack -= taken;
    const { tilt, onset, resting } = this.angles();
    const free = pixels > 0 ? Math.max(0, Math.min(pixels, (onset - tilt) / FREE_PER_PIXEL)) : 0;
    const slow = pixels + taken - free;
    if (tilt >= this.most - 1e-3 && slow >= 0) return void (this.slack = Math.min(SLACK, this.slack + slow));
    const midway = Math.max(0, this.pulledPast + slow / 2);
    this.pulledPast = Math.max(0, this.pulledPast + slow);
    const stroke = clamp(room, SHORTEST_STROKE, STROKE);
    const steep = (2 * STEEP_TURN * Math.max(0, midway - SLOW_PART * stroke)) / (STEEP_PART * stroke) ** 2;
    const climb = this.fine ? 1 : 1 + midway / DOUBLING + steep / GEARS.normal.perPixel;
    const target = this.session.lab.hand?.target;
    const small = target && target.glass.shape.capacity < SMALL_TARGET * ML ? SMALL_SHARE : 1;
    const backwards = pixels < 0 && tilt < onset - 2 ? FREE_PER_PIXEL : this.gear.perPixel * climb * small;
    const wanted = Math.max(resting, tilt + free * FREE_PER_PIXEL + slow * backwards);
    if (wanted >= this.most) this.slack = SLACK;
    this.tiltTo(wanted);
  }

  /** As `pull`, for a finger that stays down. The glass goes on tipping as it empties, so the stream keeps its strength. */
  drag(pixels: number, room?: number): void {
    this.pull(pixels, room);
    if (this.session.lab.hand?.target) this.heldOnset ??= this.angles().onset;
  }

  /** Tips one step further. */
  nudge(): void {
    if (!this.ready) return;
    if (this.asked === 'reached') this.asked = null;
    const { tilt, onset } = this.angles();
    this.tiltTo(tilt < onset ? onset + this.gear.firstStep : tilt + this.gear.nextStep);
  }

  turnOver(): void {
    if (this.canTurnOver) this.tiltTo(MAX_TILT);
  }

  /** Keeps a steady flow going, from 0, which stops it, to 1. */
  lean(share: number): void {
    if (!this.ready) return;
    const { tilt, onset } = this.angles();
    const wanted = onset + share * this.gear.lean;
    if (share > 0 && Math.abs(wanted - tilt) > 0.1) this.tiltTo(wanted);
    else if (share === 0 && this.leaning) this.stop();
    this.leaning = share > 0;
  }

  press(pressure = 1): void {
    if (this.pressure === 0) {
      this.pressedFor = 0;
      this.nudge();
    }
    this.pressure = pressure;
  }

  release(): void {
    if (this.pressure > 0 && this.pressedFor > TAP) this.stop();
    this.pressure = 0;
  }

  stop(): void {
    this.cancel();
    const { hand, items } = this.session.lab;
    if (hand || items.some(({ store }) => store?.outlet?.rate)) this.session.send({ type: 'stop' });
  }

  /** Forgets what is being held down, as after an undo. */
  cancel(): void {
    this.pressure = this.pulledPast = this.slack = 0;
    this.heldOnset = this.asked = null;
  }

  /** Call before each step of the lab, so that a held key pours the same at any frame rate. */
  tick(): void {
    const { hand } = this.session.lab;
    if (!hand?.target) this.heldOnset = this.asked = null;
    if (!hand || !this.ready) return;
    if (hand.tipped && !hand.dose.active) this.stopAtAskedAmount(hand);
    if (this.heldOnset !== null && hand.arrived) this.keepStream(this.heldOnset);
    if (this.pressure === 0 || ++this.pressedFor <= TAP || (hand.target && !hand.arrived)) return;
    this.tiltTo(Math.abs(hand.tilt) / DEG + (this.pressure * this.gear.perSecond) / RATE);
  }

  private keepStream(before: number): void {
    const { tilt, onset } = this.angles();
    if (onset - before < 0.1) return;
    this.heldOnset = onset;
    if (tilt > before && tilt < this.most - 1e-3) this.tiltTo(tilt + onset - before);
  }

  /** It stops once. A learner who then pours again gets as much more as they like. */
  private stopAtAskedAmount({ item: { vessel } }: Hand): void {
    const left = leftToPour(this.session.attempt);
    if (left === null || !vessel) return;
    if (left > LEAST_ASKED) this.asked = 'coming';
    if (this.asked !== 'coming' || left > (vessel.outflow.rate * DT) / ML / 2) return;
    this.session.send({ type: 'stop' });
    this.asked = 'reached';
  }

  private get most(): number {
    return this.session.lab.hand?.target && !this.canTurnOver ? MAX_TILT_OVER_EDGE : MAX_TILT;
  }

  private get gear(): (typeof GEARS)[Gear] {
    return GEARS[this.chosen.value];
  }

  private angles(): { tilt: number; onset: number; resting: number } {
    const { hand } = this.session.lab;
    return {
      tilt: Math.abs(hand?.tilt ?? 0) / DEG,
      onset: (hand?.item.spillAngle() ?? 0) / DEG,
      resting: (hand?.restingTilt ?? 0) / DEG,
    };
  }

  private tiltTo(degrees: number): void {
    if (this.asked === 'reached') return;
    // An amount that is asked for is poured as cleanly as its button would pour it.
    const steady = !holdsWanted() || this.asked === 'coming';
    const wanted = Number(Math.min(degrees, this.most).toFixed(4));
    this.session.send({ type: 'tilt', degrees: wanted, ...(steady && { steady }) });
  }
}
