// What Phaser draws in a matter lesson: the box round the molecules, the tether, and the force as an arrow.
import type Phaser from 'phaser';
import { RATE } from '../../lab/clock.ts';
import type { Matter } from '../../lab/matter/index.ts';
import { BOX, type MoleculeBench, SAMPLE } from '../../lab/matter/molecule-bench.ts';
import { prefersStillness, settings } from '../storage/settings.ts';
import type { CameraRig, Point } from '../../scene/camera-rig.ts';
import { MoleculeCanvas } from './molecule-canvas.ts';

const [NIGHT, EDGE, FORCE, GOLD] = [0x17303c, 0xfffcf5, 0xf2600c, 0xffc43d];
/** The length of an arrow at full force, in pixels. */
const ARROW = 110;
/** The length of the shortest arrow that is drawn, in pixels. */
const SHORTEST_ARROW = 6;
/** Steps that the zoom out of the beaker takes. */
const ZOOM = 0.7 * RATE;

const lengthOf = (force: readonly number[]): number => ARROW * Math.min(1, Math.hypot(...force));

function placesOf({ box }: MoleculeBench): number[] {
  return [...box.x.slice(0, box.count), ...box.y.slice(0, box.count)].map((sigmas) =>
    Math.round(1000 * sigmas),
  );
}

/** All that Phaser's picture of the box depends on, to the pixel. */
function looksOf({ box }: MoleculeBench, { source, left, bottom, side }: Frame): number[] {
  const tether = box.held < 0 ? [] : [box.x[box.held], box.y[box.held], box.goalX, box.goalY];
  const inBox = [box.lid, ...tether].map((sigmas) => (sigmas * side) / box.size);
  return [source.x, source.y, left, bottom, side, Math.sign(box.heating), ...inBox].map(Math.round);
}

/** Where the box is on the screen, and the point that it grows from. */
interface Frame {
  source: Point;
  left: number;
  bottom: number;
  side: number;
}

const differ = (a: readonly unknown[], b: readonly unknown[]): boolean => a.some((each, i) => each !== b[i]);

export class MatterPainter {
  /** Whether there is nothing to see. */
  blank = true;
  /** What Phaser's picture, and that of the molecules, were last made from. */
  private drawn: unknown[] = [];
  private painted: unknown[] = [];
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly molecules = new MoleculeCanvas();

  constructor(private readonly scene: Phaser.Scene) {
    this.pen = scene.add.graphics().setDepth(-1);
    scene.events.once('shutdown', () => this.molecules.canvas.remove());
  }

  /** Returns whether Phaser's picture has changed. It covers the screen, so it is costly to paint again. */
  draw(matter: Matter, rig: CameraRig, tick: number, revision: number): boolean {
    const shown = settings.value.picture !== 'off';
    const pushes = lengthOf(matter.force) >= SHORTEST_ARROW;
    this.blank = !shown || (matter.kind === 'solids' && !pushes);
    const frame =
      shown && matter.kind === 'molecules' ? this.paintMolecules(matter, rig, tick, revision) : null;
    if (!frame) this.molecules.canvas.remove();

    const { x, y } = matter.finger;
    const held = matter.kind === 'molecules' && matter.box.held >= 0;
    const from =
      matter.kind === 'solids'
        ? rig.toScreen(matter.solids.tool.tipX, matter.solids.tool.tipY)
        : rig.toScreen(x, Math.max(y, SAMPLE.top));
    const { width, height } = this.scene.scale;
    const box = frame && matter.kind === 'molecules' ? looksOf(matter, frame) : [];
    const arrow = pushes ? [from.x, from.y, ...matter.force].map((value) => value.toFixed(2)) : [];
    const sources = this.blank ? [null] : [pushes, held, width, height, ...box, ...arrow];
    if (!differ(sources, this.drawn)) return false;
    this.drawn = sources;

    this.pen.clear();
    if (this.blank) return true;
    const goal = frame && matter.kind === 'molecules' ? this.drawBox(matter, frame) : null;
    this.drawArrow(goal ?? from, matter.force);
    return true;
  }

  private paintMolecules(matter: MoleculeBench, rig: CameraRig, tick: number, revision: number): Frame {
    const { molecules } = this;
    const { pair } = matter.plan;
    // The box stays square, though the eye looks a little down on the bench.
    const middle = rig.toScreen(BOX.left + BOX.size / 2, BOX.bottom + BOX.size / 2);
    const source = pair ? middle : rig.toScreen(SAMPLE.x + 0.01, SAMPLE.top / 2);
    const grown = tick >= ZOOM || prefersStillness() ? 1 : 1 - (1 - tick / ZOOM) ** 3;
    const whole = Math.max(1, Math.round(BOX.size / rig.metresPerPixel) || 1);
    const side = grown * whole;
    const left = Math.round(source.x + grown * (middle.x - source.x) - side / 2);
    const bottom = Math.round(source.y + grown * (middle.y - source.y) + side / 2);

    if (!molecules.canvas.isConnected) this.scene.game.canvas.parentElement?.before(molecules.canvas);
    molecules.place(left, bottom - side, grown);
    // A pair of atoms keeps still until it is touched.
    const sources = [matter, whole, ...(pair ? placesOf(matter) : [tick, revision])];
    if (differ(sources, this.painted)) molecules.paint(matter.box, whole);
    this.painted = sources;
    return { source, left, bottom, side };
  }

  /** Returns where the finger holds a molecule, if it does. */
  private drawBox({ box, plan }: MoleculeBench, { source, left, bottom, side }: Frame): Point | null {
    const { pen } = this;
    const sigma = side / box.size;
    const top = bottom - side;
    const place = (x: number, y: number): Point => ({ x: left + sigma * x, y: bottom - sigma * y });

    if (!plan.pair) {
      if (source.x < left)
        pen.fillStyle(EDGE, 0.45).fillTriangle(source.x, source.y, left, top, left, bottom);
      pen.lineStyle(2, NIGHT).strokeCircle(source.x, source.y, 6);
    }
    pen.lineStyle(8, EDGE).strokeRoundedRect(left - 3, top - 3, side + 6, side + 6, 5);
    if (box.heating !== 0)
      pen.fillStyle(box.heating > 0 ? 0xff5a2c : 0x4db8ff).fillRect(left, bottom - 1, side, 8);
    if (box.lid < 0.995 * box.size) {
      const above = sigma * (box.size - box.lid);
      pen.fillStyle(EDGE).fillRect(left, top, side, above);
      pen
        .fillStyle(0x8296a0)
        .fillRect(left, top + above - 8, side, 8)
        .fillRect(left + side / 2 - 6, top - 7, 12, above);
    }
    if (plan.pair) {
      const pin = place(box.x[0], box.y[0]);
      pen
        .lineStyle(3, EDGE)
        .lineBetween(pin.x, pin.y, pin.x - 14, pin.y - 26)
        .fillStyle(0x3aa9a3)
        .fillCircle(pin.x - 14, pin.y - 26, 8);
    }
    if (box.held < 0) return null;
    const [held, goal] = [place(box.x[box.held], box.y[box.held]), place(box.goalX, box.goalY)];
    this.drawTether(held, goal);
    pen
      .lineStyle(3, GOLD)
      .strokeCircle(held.x, held.y, 0.55 * sigma + 2)
      .fillStyle(GOLD)
      .fillCircle(goal.x, goal.y, 7);
    return goal;
  }

  private drawTether(from: Point, to: Point): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const pen = this.pen.lineStyle(2.5, GOLD).beginPath().moveTo(from.x, from.y);
    for (let i = 1; i <= 14; i++) {
      const out = i === 14 ? 0 : i % 2 ? 5 : -5;
      pen.lineTo(
        from.x + ((to.x - from.x) * i) / 14 - out * Math.sin(angle),
        from.y + ((to.y - from.y) * i) / 14 + out * Math.cos(angle),
      );
    }
    pen.strokePath();
  }

  private drawArrow({ x, y }: Point, [across, up]: readonly number[]): void {
    const length = lengthOf([across, up]);
    if (length < SHORTEST_ARROW) return;
    const neck = Math.max(0, length - 18);
    const pen = this.pen
      .save()
      .translateCanvas(x, y)
      .rotateCanvas(Math.atan2(-up, across))
      .beginPath()
      .moveTo(0, -4);
    for (const [along, out] of [
      [neck, -4],
      [neck, -12],
      [length, 0],
      [neck, 12],
      [neck, 4],
      [0, 4],
    ])
      pen.lineTo(along, out);
    pen.closePath().fillStyle(FORCE).fillPath().lineStyle(2, EDGE).strokePath().restore();
  }
}
