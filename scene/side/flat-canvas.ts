import type { Palette } from '../palette.ts';
import { loadSights, newStage } from '../sights/load.ts';
import type { Art } from '../sights/sprite.ts';
import type { Clocks, Stage } from '../sights/stage.ts';
import { paintBackdrop } from './backdrop.ts';
import { paintScene } from './paint-scene.ts';
import { withSavedPen, type Lens, MM, type Pair, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';

const MAX_PIXEL_RATIO = 2;
const RETRY_MS = 100;
/** Pixels repainted round a change, for rounding. */
const EDGE = 2;

interface Size {
  width: number;
  height: number;
}

interface Extras {
  /** Whether nothing may move for show. */
  still?: boolean;
  /** Paints over the scene. It is called again if the scene is, once its sprites are ready. */
  after?: () => void;
}

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** A canvas that shows scenes. It keeps the room as a picture until the lens moves. */
export class FlatCanvas {
  /** Whether it has nothing on it: at first, and after the browser has taken its memory back. */
  blank = true;
  private readonly pen: Pen;
  private readonly room = penOf(document.createElement('canvas'));
  private roomDrawn = '';
  private stage: Stage | null = null;
  private wantsStage = false;
  /** Counts the calls to `draw`. */
  private turn = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.pen = penOf(canvas);
    for (const each of [canvas, this.room.canvas])
      each.addEventListener('contextrestored', () => (this.blank = true));
  }

  /** Whether its sprites may have changed, though their bench has not. `now` is in real seconds. */
  isDue(now: number): boolean {
    return this.stage?.isDue(now) ?? this.wantsStage;
  }

  /** For a scene that is shown once and left, as a replay's are. `size` is in CSS pixels. */
  draw(
    scene: Scene,
    size: Size,
    lens: Lens,
    palette: Palette,
    time: number,
    { still = false, after }: Extras = {},
  ): void {
    const turn = ++this.turn;
    const again = (): void => {
      if (turn === this.turn) this.draw(scene, size, lens, palette, time, { still, after });
    };
    this.paint(
      this.withSprites(scene, { time, now: performance.now() / 1000, still }),
      size,
      lens,
      palette,
      still ? 0 : time,
    );
    after?.();
    if (this.stage?.waiting) setTimeout(again, RETRY_MS);
    else if (this.wantsStage && !this.stage) void loadSights().then((loaded) => loaded && again());
  }

  /** The same scene with sprites, which take the place of its plain flames. */
  withSprites(scene: Scene, clocks: Clocks): Scene {
    const subjects = scene.things.flatMap(({ subject, rotation }) =>
      subject ? { ...subject, rotation } : [],
    );
    this.wantsStage = subjects.length > 0;
    if (this.wantsStage) this.stage ??= newStage();
    const shown = this.stage?.show(subjects, clocks);
    if (!shown) return scene;
    const things = scene.things.map((thing) =>
      thing.subject
        ? { ...thing, parts: thing.parts.filter(({ shape }) => shape !== 'flame'), sprites: shown.shift() }
        : thing,
    );
    return { ...scene, things };
  }

  /** With `changed`, it paints only the box round each list of points, which are in mm from the bench's origin. */
  paint(
    scene: Scene,
    size: Size,
    lens: Lens,
    palette: Palette,
    time: number,
    changed?: readonly Pair[][],
  ): void {
    const { pen, room, canvas } = this;
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(ratio * side)));
    if (canvas.width !== width || canvas.height !== height || this.blank)
      for (const each of [canvas, room.canvas]) Object.assign(each, { width, height });
    const wanted = JSON.stringify([lens, width, height, palette]);
    const stale = wanted !== this.roomDrawn || this.blank;
    if (stale) {
      room.setTransform(ratio, 0, 0, ratio, 0, 0);
      paintBackdrop(room, size, lens, palette);
    }
    this.roomDrawn = wanted;
    this.blank = false;

    const pixel = MM / lens.scale;
    const line = palette.boldness * Math.max(1.5 * pixel, Math.min(2.2 * pixel, 0.8));
    const { stage } = this;
    const bitmapOf = stage ? (art: Art) => stage.bitmaps.of(art, pixel / ratio, ratio, palette) : undefined;
    pen.resetTransform();
    withSavedPen(pen, () => {
      if (changed && !stale) {
        const patches = new Path2D();
        for (const points of changed) {
          const xs = points.map(([x]) => Math.round(ratio * (lens.x + x / pixel)));
          const ys = points.map(([, y]) => Math.round(ratio * (lens.y - y / pixel)));
          const [left, top] = [Math.min(...xs) - EDGE, Math.min(...ys) - EDGE];
          patches.rect(left, top, Math.max(...xs) + EDGE - left, Math.max(...ys) + EDGE - top);
        }
        pen.clip(patches);
      }
      pen.drawImage(room.canvas, 0, 0);
      pen.setTransform(ratio / pixel, 0, 0, -ratio / pixel, ratio * lens.x, ratio * lens.y);
      pen.lineJoin = pen.lineCap = 'round';
      paintScene({ pen, palette, slant: lens.slant, pixel, line, time, bitmapOf }, scene);
    });
  }
}
