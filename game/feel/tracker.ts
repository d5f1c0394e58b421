import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Gains } from '../../haptics/effects.ts';
import type { Feel, SensorView } from '../../haptics/sensors/sensor.ts';
import type { Item } from '../../lab/item.ts';
import { reachIn } from '../../lab/hand/obstacles.ts';
import { contactsOf } from '../../lab/hand/touch.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { clamp, DEG, round } from '../../liquid/units.ts';
import type { Session } from '../play/session.ts';
import { labelOf } from '../../text/text.ts';
import { loadOf, strengthsOf, surfacesOf, wallsOf } from './feel.ts';
import { RISE, Workspace } from './workspace.ts';

/** Radians of tilt for a metre of lift, on a device that senses no rotation. */
const TILT_PER_LIFT = 4000 * DEG;
/** m that a grip may stray in or out with the tool still in line with the other glassware. */
const LEEWAY = 0.015;
const Z_AXIS = new Vector3(0, 0, 1);

function differs(a: SensorView, b: SensorView): boolean {
  const apart = (p: readonly number[] | null, q: readonly number[] | null): number =>
    Math.hypot(...(p ?? []).map((part, i) => part - (q?.[i] ?? 0)));
  return apart(a.position, b.position) > 0.003 || apart(a.orientation, b.orientation) > 0.15;
}

/** A sensor that is linked to one tool, which follows it exactly, and stands when it is lowered to the bench. */
export class Tracker {
  /** Centred where its tool began, so that two tools start apart. */
  readonly space: Workspace;
  private sent = '';
  /** Its first reading, until it has been moved or pressed. Nothing follows a grip that nobody is holding. */
  private untouched: SensorView | null | undefined;
  /** On a device with no rotation: the reading when its button went down. */
  private pivot: SensorView | null = null;

  constructor(
    private readonly session: Session,
    private readonly tool: string,
  ) {
    this.space = new Workspace(session.lab, this.item?.plan.x_m);
  }

  get item(): Item | undefined {
    const { items } = this.session.lab;
    const name = this.tool.toLowerCase();
    return items.find(({ id }) => id === name) ?? items.find((item) => labelOf(item).toLowerCase() === name);
  }

  /** Call before each step of the lab. */
  tick(now: SensorView): void {
    const { item, session } = this;
    if (!item || item === session.lab.hand?.item) return;
    if (this.untouched === undefined) this.untouched = now;
    if (this.untouched && (now.digital[0] || differs(now, this.untouched))) this.untouched = null;
    if (this.untouched) return;
    this.pivot = now.digital[0] && !now.orientation ? (this.pivot ?? now) : null;
    const { position } = this.pivot ?? now;
    const { x, y } = this.space.toBench(position);
    const depth = RISE * (position[2] - clamp(position[2], -LEEWAY, LEEWAY));
    const turn = this.turnOf(now, item, x);
    const down = y <= item.glass.base + item.glass.shape.height / 2 + 0.002 && turn.w > 0.99;
    const command: Command = down
      ? { type: 'release', item: item.id }
      : {
          type: 'track',
          item: item.id,
          // Rounded to what can be seen, so that a still hand sends no commands.
          position: [round(clamp(x, -1, 1), 3), round(clamp(y, 0, 1), 3), round(clamp(depth, -1, 1), 3)],
          rotation: [round(turn.x, 3), round(turn.y, 3), round(turn.z, 3), round(turn.w, 3)],
        };
    const text = JSON.stringify(command);
    const following = session.lab.hands.on(item)?.tracked === true;
    if (down ? following : !following || text !== this.sent) session.send(command);
    this.sent = text;
  }

  /** Stands the tool on the bench, as when its sensor has gone. */
  release(): void {
    const { item, session } = this;
    if (item && session.lab.hands.on(item)?.tracked) session.send({ type: 'release', item: item.id });
  }

  feel(gains: Gains): Feel | null {
    const { item, space } = this;
    const { lab } = this.session;
    if (!item || item === lab.hand?.item || this.untouched !== null) return null;
    const hand = lab.hands.on(item);
    const standing = item.glass.base + item.glass.shape.height / 2;
    const contacts = hand ? contactsOf(hand, lab.items) : [];
    const surfaces = surfacesOf(
      [{ with: 'bench', point: [item.home, standing], normal: [0, 1] }, ...contacts],
      space,
    );
    if (!hand?.tracked) return { effects: surfaces, load: 0, flow: 0 };
    const vessel = hand.dippedIn;
    const walls = vessel && wallsOf(item, vessel, reachIn(vessel, item, 0), space);
    return { effects: { ...loadOf(hand, gains), ...surfaces, ...walls }, ...strengthsOf(hand) };
  }

  private turnOf({ orientation, position }: SensorView, item: Item, x: number): Quaternion {
    const turn = new Quaternion();
    if (orientation) {
      const [a, b, c, d, e, f, g, h, i] = orientation;
      const matrix = new Matrix4(a, b, c, 0, d, e, f, 0, g, h, i, 0, 0, 0, 0, 1);
      // Anything but a rotation, such as a matrix of zeros, leaves the tool upright.
      return Math.abs(matrix.determinant() - 1) < 0.2 ? turn.setFromRotationMatrix(matrix).normalize() : turn;
    }
    if (!this.pivot) return turn;
    const others = this.session.lab.items.filter((other) => other !== item && other.vessel);
    const [nearest = 1] = others
      .map(({ pose }) => pose.position.x - x)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    const tilt = clamp(TILT_PER_LIFT * (position[1] - this.pivot.position[1]), 0, 160 * DEG);
    return turn.setFromAxisAngle(Z_AXIS, nearest < 0 ? tilt : -tilt);
  }
}
