import { RATE } from '../../lab/clock.ts';
import type { Hand } from '../../lab/hand/hand.ts';
import type { Item } from '../../lab/item.ts';
import { settings } from '../storage/settings.ts';
import type { CameraRig, Point } from '../../scene/camera-rig.ts';
import type { Controls } from './controls.ts';
import { Steadier } from './steadier.ts';
import { dockFor, Stirrer, SWING } from './docking.ts';

/** Pixels that a press may wander and still be a tap. */
const TAP_SLOP = { plain: 7, steadied: 26 };
/** Steps in which a steadied hand's second tap is taken for a tremor. */
const BOUNCE = RATE / 2;
/** Pixels round an item that count as touching it, so that a finger finds a test tube. */
const TOUCH_MARGIN = 16;
/** Pixels sideways before it will leave its target: a few, or more while it is pouring or stirring. */
const UNDOCK_IDLE = 22;
const UNDOCK_BUSY = 60;
/** Steps for which a swing still counts, since the glass trails the pointer. */
const FOLLOW_THROUGH = 10;
/** Pixels in a step that stir at full strength. */
const BRISK_WIGGLE = 3;

interface Press {
  start: Point;
  last: Point;
  /** What was pressed, and whether the press picked it up. */
  item: Item | null;
  took: boolean;
  moved: boolean;
  /** From the pointer to the item's middle, in metres. */
  offset: Point;
  /** While docked: pixels moved sideways since the last pull, and whether the drag is a pull and not a carry. */
  slide: number;
  pulling: boolean;
  /** Pixels below the place where the pull began. */
  room?: number;
  interruptions: number;
}

/** One mouse or finger: drag to carry, come near a glass to aim, pull down to pour, let go to stop. */
export class PointerInput {
  private press: Press | null = null;
  /** Whether it is down among molecules or soft solids, where it is simply the finger. */
  private touching = false;
  /** Pixels moved since the last step, and their recent average for each step. */
  private travel = 0;
  private pace = 0;
  /** The same sideways, with a vessel upside down. On a slow tablet one move arrives for several steps. */
  private across = 0;
  private paceAcross = 0;
  private swingSteps = 0;
  private sinceTap = Infinity;
  private readonly stirrer: Stirrer;
  /** With the steady-hand assist, it stands between the pointer and the glass for as long as a press lasts. */
  private steadier: Steadier | null = null;

  constructor(
    private readonly controls: Controls,
    private readonly rig: CameraRig,
  ) {
    controls.rig = rig;
    this.stirrer = new Stirrer(controls.session);
  }

  /** Whether something is being dragged along the bench. */
  get carrying(): boolean {
    return this.press !== null && this.press.item !== null && this.press.moved && !this.press.pulling;
  }

  /** Whether the press is carrying, pouring or touching, so that another touch should leave it be. */
  get busy(): boolean {
    const press = this.current();
    if (!press?.moved) return this.touching;
    return press.item !== null || (press.pulling && this.controls.session.lab.hand?.tipped === true);
  }

  /** Whether a press here would take hold of something. */
  isOnSomething(point: Point): boolean {
    if (!this.controls.session.lab.matter) return this.itemAt(point) !== null;
    const { x, y, width, height } = this.rig.free;
    const [across, down] = [(point.x - x) / width, (point.y - y) / height];
    return Math.abs(across - 0.5) < 0.42 && Math.abs(down - 0.5) < 0.5;
  }

  itemAt(point: Point): Item | null {
    const { items, hand, looking } = this.controls.session.lab;
    if (looking) return null;
    const { x, y } = this.rig.toBench(point);
    const margin = TOUCH_MARGIN * this.rig.metresPerPixel;
    const miss = ({ left, right, bottom, top }: Item): number =>
      Math.max(left - x, x - right, bottom - 0.01 - y, y - top);
    if (hand && miss(hand.item) < 0) return hand.item;
    return (
      items
        .filter((item) => item.role !== 'fixed' && miss(item) < margin)
        .sort((a, b) => miss(a) - miss(b))[0] ?? null
    );
  }

  down(point: Point): void {
    const { session, interruptions } = this.controls;
    if (!session.playable) return;
    this.steadier = settings.peek().steadyHand ? new Steadier(point) : null;
    this.touching = session.lab.matter !== null;
    if (this.touching) return this.follow(point);
    const item = this.itemAt(point);
    const took = item !== null && item.movable && !session.lab.hand && !this.bouncing;
    if (took) session.send({ type: 'take', item: item.id });
    const offset = { x: 0, y: 0 };
    this.press = {
      start: point,
      last: point,
      item,
      took,
      moved: false,
      offset,
      slide: 0,
      pulling: false,
      interruptions,
    };
    this.travel = this.pace = this.across = this.paceAcross = this.swingSteps = 0;
  }

  move(point: Point): void {
    if (this.steadier) this.travel += this.steadier.aim(point);
    else this.follow(point);
  }

  private follow(point: Point): void {
    if (this.touching) return this.controls.finger.set(this.rig.toBench(point), true);
    const press = this.current();
    if (!press) return;
    const slop = TAP_SLOP[this.steadier ? 'steadied' : 'plain'];
    if (!press.moved && Math.hypot(point.x - press.start.x, point.y - press.start.y) < slop) return;
    if (!press.moved) this.beginDrag(press);
    const [dx, dy] = [point.x - press.last.x, point.y - press.last.y];
    press.last = point;
    if (!this.steadier) this.travel += Math.hypot(dx, dy);
    const { hand, looking } = this.controls.session.lab;
    if (hand?.target) this.dragDocked(press, hand, dx, dy);
    else if (hand && press.item && !looking) this.carry(press, hand.item);
  }

  up(): void {
    if (this.touching) this.controls.finger.set(null, false);
    this.touching = false;
    this.steadier = null;
    const press = this.current();
    this.press = null;
    if (!press) return;
    const { controls } = this;
    const { hand } = controls.session.lab;
    if (!press.moved) return this.tap(press);
    if (!hand || hand.burner) return;
    if (hand.target) controls.tipper.stop();
    else if (press.item && this.swinging) controls.session.send({ type: 'drop' });
    else if (press.item) controls.putDown();
  }

  /** Ends the press with no tap and no throw. */
  cancel(): void {
    this.swingSteps = 0;
    if (!this.press?.moved) this.press = null;
    this.up();
    this.controls.finger.tick();
  }

  /** Call before each step of the lab. */
  tick(): void {
    const { session } = this.controls;
    this.sinceTap++;
    const steadied = this.steadier?.step();
    if (steadied) this.follow(steadied);
    const { hand } = session.lab;
    this.pace += 0.2 * (this.travel - this.pace);
    this.paceAcross += 0.1 * (this.across - this.paceAcross);
    this.travel = this.across = 0;
    // A jerk is not a throw.
    const fast =
      !this.steadier &&
      session.lab.bench.handling === 'real' &&
      RATE * this.pace * this.rig.metresPerPixel > SWING;
    this.swingSteps = fast ? FOLLOW_THROUGH : Math.max(0, this.swingSteps - 1);
    const working =
      this.current()?.moved && hand?.arrived && (hand.item.role === 'stirrer' || hand.item.role === 'probe');
    const swirling = this.current()?.moved && hand?.upturned;
    this.stirrer.tick(
      working ? this.pace / BRISK_WIGGLE : swirling ? (2 * this.paceAcross) / BRISK_WIGGLE : null,
    );
  }

  private get swinging(): boolean {
    return this.swingSteps > 0;
  }

  private get bouncing(): boolean {
    return settings.peek().steadyHand && this.sinceTap < BOUNCE;
  }

  private current(): Press | null {
    if (this.press?.interruptions !== this.controls.interruptions) this.press = null;
    return this.press;
  }

  private tap({ item, took, start }: Press): void {
    const { controls } = this;
    const { hand, items, liquid, looking } = controls.session.lab;
    if (this.bouncing) return;
    this.sinceTap = 0;
    if (took || looking) return;
    if (item) return controls.choose(item.id);
    if (hand && !hand.target && !hand.burner) return controls.putDown(this.rig.toBench(start).x);
    const onPuddle = liquid.puddles.slots.slice(0, liquid.puddles.count).some(({ x, z, radius }) => {
      const centre = this.rig.toScreen(x, 0, z);
      const reach = radius / this.rig.metresPerPixel;
      return (
        Math.abs(start.x - centre.x) < reach + TOUCH_MARGIN &&
        Math.abs(start.y - centre.y) < reach / 3 + TOUCH_MARGIN
      );
    });
    if (onPuddle) return controls.session.send({ type: 'wipe' });
    const { x, y } = this.rig.toBench(start);
    const fixed = items.find(
      ({ left, right, bottom, top }) => x > left && x < right && y > bottom - 0.01 && y < top,
    );
    if (fixed?.apparatus.controls) controls.dial.choose(fixed.id);
  }

  private beginDrag(press: Press): void {
    const { session } = this.controls;
    const { item } = press;
    press.moved = true;
    // A rod that is in one glass stays there while another is fetched, so that it can be poured down.
    const rod = session.lab.hand?.item.role === 'stirrer' ? session.lab.hand : null;
    if (rod?.arrived && item?.vessel && item !== rod.target && item.volume_mL > 0)
      session.send({ type: 'leave' });
    // Once aimed, a pull anywhere but on another item pours, so that the hand need not cover the glass.
    if (item?.movable && item !== session.lab.hand?.item) session.send({ type: 'take', item: item.id });
    const { hand } = session.lab;
    if (!hand || hand.target) return;
    const under = this.rig.toBench(press.start);
    const { x, y } = hand.burner ? hand.follower.position : hand.place;
    press.offset = { x: x - under.x, y: y - under.y };
  }

  /** Where the pointer would have the item's middle be. */
  private wanted({ last, offset }: Press): Point {
    const under = this.rig.toBench(last);
    return { x: under.x + offset.x, y: under.y + offset.y };
  }

  private carry(press: Press, held: Item): void {
    const { x, y } = this.wanted(press);
    const near = this.swinging ? null : dockFor(this.controls.session.lab, held, x);
    press.slide = 0;
    if (near && near === this.controls.session.lab.hand?.burner) return;
    if (near) this.controls.session.send({ type: 'aim', item: near.id });
    else this.controls.moveTo(x, y, !this.swinging);
  }

  private dragDocked(press: Press, hand: Hand, dx: number, dy: number): void {
    const { tipper, session } = this.controls;
    const { item, target, arrived } = hand;
    if (item.vessel && Math.abs(dy) > Math.abs(dx)) {
      // On a phone the glass is near the bottom of the screen.
      if (!hand.tipped) press.room = this.rig.screen.height - press.last.y;
      tipper.drag(dy, press.room);
      press.slide = 0;
      press.pulling ||= dy > 0 && arrived;
      return;
    }
    // Upside down, a wiggle swirls it.
    if (hand.upturned) return void (this.across += Math.abs(dx));
    press.slide += dx;
    const busy = item.vessel ? hand.tipped : arrived;
    const flung = this.swinging && !arrived;
    if (!flung && Math.abs(press.slide) < (busy ? UNDOCK_BUSY : UNDOCK_IDLE)) return;
    if (session.lab.looking || !press.item) return;
    press.pulling = false;
    if (!flung && dockFor(session.lab, item, this.wanted(press).x) === target) return;
    tipper.cancel();
    this.carry(press, item);
  }
}
