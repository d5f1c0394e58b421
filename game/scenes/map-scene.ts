import Phaser from 'phaser';
import type { App } from '../app.ts';
import { prefersStillness, settings } from '../storage/settings.ts';
import { ShellScene } from './shell-scene.ts';

const POINTS_PER_LEG = 28;
/** The tube's edge, its empty inside, and its liquid. */
const COLOURS = {
  day: [0x9db5b8, 0xf7fbfa, 0x2fb5ac],
  night: [0x4a3c32, 0x2b221d, 0x2f7f78],
  contrast: [0x000000, 0xffffff, 0x003f8a],
};

/** The glass tube that joins the lessons, and the liquid that fills it as they are finished. */
export class MapScene extends ShellScene {
  private pen!: Phaser.GameObjects.Graphics;
  /** How many stops the liquid has reached, as drawn. It keeps its value between visits, so that it flows on. */
  private readonly liquid = { reached: 0 };
  private drawn = '';

  constructor(app: App) {
    super('map', app);
  }

  create(): void {
    this.pen = this.add.graphics();
    this.drawn = '';
    this.showCanvas(true);
    let goal = this.liquid.reached;
    const stop = this.app.trail.subscribe(({ stops, reached }) => {
      if (stops.length === 0 || reached === goal) return;
      goal = reached;
      this.tweens.killAll();
      this.tweens.add({
        targets: this.liquid,
        reached,
        duration: prefersStillness() ? 1 : 1100,
        ease: 'Sine.easeInOut',
      });
    });
    this.untilShutdown(stop);
  }

  override update(): void {
    this.pollGamepad();
    this.app.devices.feel([]);
    const { stops } = this.app.trail.value;
    const { theme } = settings.value;
    const [edge, empty, liquid] = COLOURS[theme];
    const picture = JSON.stringify([theme, stops, this.liquid, this.scale.width, this.scale.height]);
    this.paintIf(picture !== this.drawn);
    if (picture === this.drawn) return;
    this.drawn = picture;

    const path = stops.slice(1).flatMap((stop, i) => this.leg(stops[i], stop, i));
    this.pen.clear();
    if (theme === 'day') this.stroke(path, 26, 0xb9a98c, 0.25, 5);
    this.stroke(path, 24, edge, 1);
    this.stroke(path, 20, empty, 1);
    this.stroke(path.slice(0, Math.round(this.liquid.reached * POINTS_PER_LEG)), 14, liquid, 1);
    if (theme === 'day') this.stroke(path, 3, 0xffffff, 0.8, -4);
  }

  /** Along a row the tube sags or arches by turns; at the end of one it swings out and down to the next. */
  private leg(
    from: Phaser.Types.Math.Vector2Like,
    to: Phaser.Types.Math.Vector2Like,
    index: number,
  ): Phaser.Math.Vector2[] {
    const [start, end] = [from, to].map(({ x, y }) => new Phaser.Math.Vector2(x, y));
    const turns = Math.abs(from.x - to.x) < 20;
    const swing = Math.min(150, 1.33 * (Math.min(from.x, this.scale.width - from.x) - 14));
    const out = from.x > this.scale.width / 2 ? swing : -swing;
    const along = (to.x - from.x) / 2;
    const sag = index % 2 ? -34 : 34;
    const first = start.clone().add(turns ? { x: out, y: 0 } : { x: along, y: sag });
    const second = end.clone().add(turns ? { x: out, y: 0 } : { x: -along, y: sag });
    return new Phaser.Curves.CubicBezier(start, first, second, end).getPoints(POINTS_PER_LEG - 1);
  }

  private stroke(
    path: readonly Phaser.Math.Vector2[],
    width: number,
    colour: number,
    alpha: number,
    down = 0,
  ): void {
    if (path.length < 2) return;
    const points = path.map(({ x, y }) => new Phaser.Math.Vector2(x, y + down));
    this.pen
      .lineStyle(width, colour, alpha)
      .strokePoints(points.filter((p, i) => i === 0 || !p.equals(points[i - 1])));
  }
}
