import { BENCH_REACH, footprint } from '../../lab/bench.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import { STATION_ROOM } from '../../lab/places.ts';
import type { Recording } from '../../levels/recording/recording.ts';
import type { Point } from '../../scene/camera-rig.ts';
import { FlatCanvas } from '../../scene/side/flat-canvas.ts';
import { leanOf } from '../../scene/side/glass.ts';
import type { Lens } from '../../scene/side/pen.ts';
import { type Scene, sceneOf, type Thing } from '../../scene/side/scene.ts';
import { sectionOf } from '../../scene/side/surface.ts';
import { around, eyeLevel, faceOn, matterShot, type Shot } from '../../scene/framing.ts';
import { fitted, FONT } from '../../scene/3d/lettering.ts';
import { PALETTES } from '../../scene/palette.ts';
import { prefersStillness } from '../storage/settings.ts';
import { nameOf } from './instruments.ts';

/** Keyframes that are looked at to find how much of the bench was used. */
const SAMPLES = 150;
/** m. Higher than this are only the top of tall apparatus, and glass on its way somewhere. */
const HIGHEST = 0.34;
/** Pixels kept below the bench for names. */
const FOOT = 34;
/** Pixels kept above the top of a tall item, for an arrow that points at it. */
const LEAST_TOP = 48;

type Pictured = Pick<Recording, 'keyframes' | 'lesson'>;
/** How much of the bench is used, in metres. */
type Extent = [left: number, right: number, top: number];

function widened([left, right, top]: Extent, { keyframes, lesson: { bench } }: Pictured): Extent {
  const every = Math.ceil(keyframes.length / SAMPLES);
  for (const keyframe of keyframes.filter((_, i) => i % every === 0)) {
    const { things, mats } = sceneOf(keyframe, bench, () => '');
    const places = mats.flatMap(({ x_m }) => [x_m - STATION_ROOM, x_m + STATION_ROOM]);
    for (const {
      position: [x, y],
      rotation,
      glass,
    } of things) {
      const [{ tilt }, room, { height }] = [leanOf(rotation), footprint(glass), glass.shape];
      const mouth = x + height * Math.sin(tilt);
      places.push(x - room, x + room, mouth - room, mouth + room);
      top = Math.max(top, y + Math.max(0, height * Math.cos(tilt)) + room * Math.abs(Math.sin(tilt)));
    }
    [left, right] = [Math.min(left, ...places), Math.max(right, ...places)];
  }
  return [left, right, top];
}

function shotOf([left, right, top]: Extent, { lesson: { bench } }: Pictured): Shot {
  const reach = BENCH_REACH + 0.1;
  return (
    matterShot(bench) ??
    around(Math.max(left, -reach) - 0.02, Math.min(right, reach) + 0.02, Math.min(HIGHEST, top + 0.025))
  );
}

function closeShot({ glass, position: [x, y], liquid, isGlass }: Thing): Shot {
  if (!isGlass) return faceOn(glass, x);
  return eyeLevel(glass, x, y, liquid ? sectionOf(glass.shape, { mL: liquid.mL, lean: 0 }).depth : null);
}

/** A recording's bench, on a canvas that CSS sizes. */
export class ReplayPicture {
  private readonly sheet: FlatCanvas;
  /** One shot holds the whole attempt. */
  private extent: Extent;
  private drawn: { scene: Scene; lens: Lens } | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly recording: Pictured,
  ) {
    this.sheet = new FlatCanvas(canvas);
    this.extent = widened([-0.1, 0.1, 0.14], recording);
  }

  /** Widens the shot to hold a keyframe that has come since, as a live bench's do. */
  include(keyframe: Keyframe): void {
    this.extent = widened(this.extent, { lesson: this.recording.lesson, keyframes: [keyframe] });
  }

  /** Where the top of an item was last drawn, in the canvas's CSS pixels. */
  topOf(id: string): Point | null {
    const thing = this.drawn?.scene.things.find((each) => each.id === id);
    if (!this.drawn || !thing) return null;
    const { x, y } = this.placeOf(thing, 1, this.drawn.lens);
    return { x, y: Math.max(y, LEAST_TOP) };
  }

  /** The id of the item whose middle was last drawn nearest to a place. */
  itemAt({ x, y }: Point): string | undefined {
    const { drawn } = this;
    if (!drawn) return undefined;
    const distanceTo = (thing: Thing): number => {
      const middle = this.placeOf(thing, 0.5, drawn.lens);
      return Math.hypot(middle.x - x, (middle.y - y) / 3);
    };
    return drawn.scene.things.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0)?.id;
  }

  draw(keyframe: Keyframe, seconds: number, theme: keyof typeof PALETTES = 'day'): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height <= FOOT) return;
    const scene = sceneOf(keyframe, this.recording.lesson.bench, nameOf);
    const looking = scene.things.find(({ id }) => id === keyframe.looking);
    const shot = looking ? closeShot(looking) : shotOf(this.extent, this.recording);
    const scale = Math.min(width / shot.width, (height - FOOT) / shot.height);
    const lens = {
      x: width / 2 - scale * shot.x,
      y: (height - FOOT) / 2 + scale * shot.y,
      scale,
      slant: Math.sin(shot.elevation),
    };
    this.drawn = { scene, lens };
    this.sheet.draw(scene, { width, height }, lens, PALETTES[theme], seconds, {
      still: prefersStillness(),
      after: () => looking ?? this.name(scene, keyframe, lens, theme === 'night' ? '#e6d8c1' : '#21363f'),
    });
  }

  private placeOf({ position: [x, y], glass }: Thing, shareOfHeight: number, lens: Lens): Point {
    return { x: lens.x + lens.scale * x, y: lens.y - lens.scale * (y + shareOfHeight * glass.shape.height) };
  }

  /** Print on glass is too small to read here, so each vessel and block is named below. */
  private name({ things }: Scene, { matter }: Keyframe, lens: Lens, ink: string): void {
    const { canvas, recording } = this;
    const pen = canvas.getContext('2d');
    const standing = things.filter(
      ({ label, position, glass }) => label && Math.abs(position[1] - glass.base) < 0.001,
    );
    const names = [
      ...standing.map(({ label, position }) => ({ label, x: position[0] })),
      ...(matter?.blocks ?? [])
        .filter(({ box }) => box[2] < 2)
        .map(({ id, box }) => ({
          label: recording.lesson.bench.solids?.blocks.find((block) => block.id === id)?.label ?? id,
          x: (box[0] + box[1]) / 2000,
        })),
    ];
    if (!pen) return;
    const ratio = canvas.width / canvas.clientWidth;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    Object.assign(pen, { fillStyle: ink, textAlign: 'center', textBaseline: 'top' });
    for (const name of names) {
      const gaps = names.filter((other) => other !== name).map(({ x }) => lens.scale * Math.abs(x - name.x));
      const { lines, size } = fitted(pen, name.label, Math.max(24, Math.min(160, ...gaps) - 6), 13, 2);
      pen.font = `600 ${size}px ${FONT}`;
      for (const [i, line] of lines.entries())
        pen.fillText(
          line,
          lens.x + lens.scale * name.x,
          lens.y + 0.058 * lens.slant * lens.scale + 1.15 * size * i,
        );
    }
  }
}
