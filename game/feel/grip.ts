import type { Effect, Gains, Vector } from '../../haptics/effects.ts';
import type { Feel, SensorView } from '../../haptics/sensors/sensor.ts';
import { RATE } from '../../lab/clock.ts';
import type { Hand } from '../../lab/hand/hand.ts';
import type { Item } from '../../lab/item.ts';
import { contactsOf } from '../../lab/hand/touch.ts';
import { clamp, DEG } from '../../liquid/units.ts';
import type { Controls } from '../input/controls.ts';
import { dockFor, Stirrer, SWING } from '../input/docking.ts';
import type { Point } from '../../scene/camera-rig.ts';
import { loadOf, strengthsOf, surfacesOf, wallsOf } from './feel.ts';
import { effectsOf, handleAt, HandleGrip } from './handle.ts';
import { Workspace } from './workspace.ts';

/** How far the tipper is pulled, in its pixels, for a metre of lift and for a degree of turn. */
const PULL_PER_LIFT = 8500;
const PULL_PER_DEGREE = 6;
/** m on the bench. */
const PICK_REACH = 0.03;
const UNDOCK = 0.03;
const TREMOR = 0.0008;
/** m. A rod is in a vessel while its middle is held below this, and out once it is a little higher. */
const ROD_IN = 0.145;
const ROD_OUT = 0.16;
/** m to each side of a vessel's middle at which a rod feels its wall, and at which it has been forced out. */
const WALL = 0.075;
const THROUGH_WALL = 0.12;
/** m/s of the grip that stirs at full strength. */
const BRISK = 0.06;

/** The angle between the up directions of two orientations, in degrees. */
function leanBetween(a: readonly number[], b: readonly number[]): number {
  return Math.acos(clamp(a[3] * b[3] + a[4] * b[4] + a[5] * b[5], -1, 1)) / DEG;
}

/**
 * A sensor as the learner's hand. A click picks up and puts down, and a glass that is brought to another swings up
 * to it. Then, with the button held, lifting tips it, as when raising the bottom of a bottle; a device that senses
 * rotation is simply turned.
 */
export class GripInput {
  space: Workspace;
  /** Where the grip is on the bench. */
  private cursor: Point = { x: 0, y: 0 };
  /** The item that this grip took. What the mouse or keys took, it neither moves nor feels. */
  private held: Item | null = null;
  private last: SensorView | null = null;
  /** The reading when the button went down to tip, and how far the tipper has been pulled since. */
  private tipping: { from: SensorView; pulled: number } | null = null;
  /** Where the cursor was when it last moved the item, docked, or stopped tipping. */
  private anchor: Point = { x: 0, y: 0 };
  private surfaces: Record<string, Effect> = {};
  /** The part of some apparatus that it is working, while the button is held. */
  private working: HandleGrip | null = null;
  /** Where the grip was when a bung began to go in. */
  private dockedAt: Vector | null = null;
  private interruptions = 0;
  /** m. An item that was taken low down is held there, and does not start inside the bench. */
  private reachUp = 0;
  private readonly stirrer: Stirrer;

  constructor(private readonly controls: Controls) {
    this.space = new Workspace(controls.session.lab);
    this.stirrer = new Stirrer(controls.session);
  }

  /** Whether it has hold of anything. */
  get holding(): boolean {
    return this.hand !== null || this.working !== null;
  }

  get hand(): Hand | null {
    const { hand } = this.controls.session.lab;
    return hand?.item === this.held ? hand : null;
  }

  /** Call before each step of the lab. Returns whether a button was pressed. */
  tick(now: SensorView): boolean {
    const { controls } = this;
    const { lab } = controls.session;
    const last = this.last ?? now;
    this.last = now;
    const [main, back, fine] = now.digital.map((down, i) => down && !last.digital[i]);
    if (!lab.hand) this.held = null;
    if (!this.hand) {
      this.space = new Workspace(lab);
      // The simulated hand is the mouse, so what a name tag picks up is in it too.
      if (lab.hand && now.plan.type === 'simulated') this.adopt(lab.hand, now);
    }
    if (this.interruptions !== (this.interruptions = controls.interruptions)) {
      this.tipping = null;
      this.letGoOfHandle(false);
    }
    this.locate(now);
    if (this.working) {
      if (!now.digital[0]) this.letGoOfHandle(true);
      else if (!this.working.follow(now.position)) this.working = null;
      if (!this.working && lab.hand && !this.hand) this.adopt(lab.hand, now);
      return false;
    }

    if (fine) controls.tipper.toggle('fine');
    if (back) controls.putDown();
    else if (main) this.press(now);
    const speed = RATE * Math.hypot(...now.position.map((part, axis) => part - last.position[axis]));
    const { hand } = this;
    if (hand && this.tipping)
      this.tip(now, this.tipping, RATE * Math.abs(now.position[0] - last.position[0]));
    else if (hand?.target) this.whileDocked(hand, speed);
    else if (hand) this.carry(hand, speed);
    return main || back || fine;
  }

  /** Forgets the button, as after a pause, so that nothing pours until it is pressed afresh. */
  rest(): void {
    if (this.tipping) this.controls.tipper.stop();
    this.letGoOfHandle(false);
    this.last = this.tipping = null;
  }

  feel(gains: Gains): Feel | null {
    const { hand } = this;
    if (!hand) return this.working?.feel() ?? null;
    // While the lab is steering the glass, the bench stays where it was last felt, as a rest for the arm.
    if (!hand.target) {
      this.dockedAt = null;
      const contacts = contactsOf(hand, this.controls.session.lab.items);
      this.surfaces = surfacesOf(
        contacts.map((each) => ({ ...each, point: [each.point[0], each.point[1] - this.reachUp] })),
        this.space,
      );
    } else if (!hand.item.vessel) {
      // Under a rod it would swamp the liquid's drag.
      this.surfaces = {};
    }
    return {
      effects: { ...loadOf(hand, gains), ...this.surfaces, ...this.atTarget(hand) },
      ...strengthsOf(hand),
    };
  }

  /** What a tool meets in the vessel that it is at. */
  private atTarget({ item, target }: Hand): Record<string, Effect> {
    if (item.vessel || !target) return {};
    if (item.apparatus.feel?.handle)
      return effectsOf(
        item,
        this.controls.session.lab,
        (this.dockedAt ??= this.last?.position ?? [0, 0, 0]),
        0,
      );
    // Stirring needs more room than a beaker has at the grip's scale, so its walls are felt further apart.
    return wallsOf(item, target, WALL, this.space);
  }

  private letGoOfHandle(click: boolean): void {
    this.working?.release(click);
    this.working = null;
  }

  private locate({ position }: SensorView): void {
    const { x, y } = this.space.toBench(position);
    this.cursor = { x, y: y + (this.hand ? this.reachUp : 0) };
  }

  private adopt({ item, middle }: Hand, now: SensorView): void {
    this.held = item;
    this.surfaces = {};
    this.reachUp = Math.max(0, middle + item.glass.base - this.space.toBench(now.position).y);
    this.locate(now);
    this.anchor = this.cursor;
  }

  private nearest(): Item | null {
    const { x } = this.cursor;
    const miss = ({ left, right }: Item): number => Math.max(left - x, x - right);
    const near = this.controls.session.lab.items.filter((item) => item.movable && miss(item) < PICK_REACH);
    return near.sort((a, b) => miss(a) - miss(b))[0] ?? null;
  }

  private press(now: SensorView): void {
    const { session } = this.controls;
    const worked = session.lab.hand ? undefined : handleAt(this.cursor, session.lab);
    const handle = worked?.apparatus.feel?.handle;
    if (handle) return void (this.working = new HandleGrip(session, worked, handle, now.position));
    const over = session.lab.hand ? null : this.nearest();
    if (over) session.send({ type: 'take', item: over.id });
    const { hand } = session.lab;
    const had = this.hand !== null;
    if (hand && !had) this.adopt(hand, now);
    this.anchor = this.cursor;
    if (hand?.target && hand.item.vessel) this.tipping = { from: now, pulled: 0 };
    else if (had) this.controls.putDown();
  }

  private tip(now: SensorView, tipping: NonNullable<GripInput['tipping']>, sideways: number): void {
    const { tipper } = this.controls;
    this.anchor = this.cursor;
    if (!now.digital[0] || !this.hand?.target) {
      this.tipping = null;
      return tipper.stop();
    }
    this.stirrer.tick(this.hand.upturned ? sideways / BRISK : null);
    const { from } = tipping;
    const pulled =
      now.orientation && from.orientation
        ? PULL_PER_DEGREE * leanBetween(now.orientation, from.orientation)
        : PULL_PER_LIFT * Math.max(0, now.position[1] - from.position[1]);
    if (Math.abs(pulled - tipping.pulled) < 1) return;
    tipper.pull(pulled - tipping.pulled);
    tipping.pulled = pulled;
  }

  private whileDocked(hand: Hand, speed: number): void {
    const { item, target } = hand;
    const { x, y } = this.cursor;
    const { lab } = this.controls.session;
    const leaving = item.vessel
      ? Math.abs(x - this.anchor.x) > UNDOCK && dockFor(lab, item, x) !== target
      : y > Math.max(ROD_OUT, this.anchor.y + UNDOCK / 2) || Math.abs(x - (target?.home ?? x)) > THROUGH_WALL;
    this.stirrer.tick(!item.vessel && hand.arrived && !leaving ? speed / BRISK : null);
    if (leaving) this.carry(hand, 0);
  }

  private carry({ item, target }: Hand, speed: number): void {
    const { controls, cursor, anchor } = this;
    const { session } = controls;
    if (!target && Math.hypot(cursor.x - anchor.x, cursor.y - anchor.y) < TREMOR) return;
    this.anchor = cursor;
    const swinging = session.lab.bench.handling === 'real' && speed * this.space.spread > SWING;
    const dock =
      swinging || (!item.vessel && cursor.y > ROD_IN) ? null : dockFor(session.lab, item, cursor.x);
    if (dock) session.send({ type: 'aim', item: dock.id });
    else controls.moveTo(cursor.x, cursor.y, !swinging);
  }
}
