import type { Lab } from '../../lab/lab.ts';
import type { LiquidWorld } from '../../liquid/world.ts';
import { FlatView } from '../flat/flat-view.ts';
import { prefersStillness, type Settings, settings } from '../storage/settings.ts';
import { labelOf, language } from '../text/text.ts';
import { DeepView } from './deep-view.ts';
import { CameraRig, type Rect } from './camera-rig.ts';
import { chooseShot, stillShot } from './framing.ts';
import { type Palette, PALETTES } from './palette.ts';
import { Screen } from './screen.ts';

export interface Moment {
  lab: Lab;
  /** The lab's time in seconds, and how far behind its last step to draw, as a share of a step. */
  time: number;
  lag: number;
  /** Since the last frame. */
  seconds: number;
  /** Whether the learner is dragging something across the bench. */
  dragging: boolean;
  /** Whether it is being measured. It then keeps its quality however slow it is, and has no rich effects. */
  steady?: boolean;
}

/** A moment, once the camera has been placed. */
export interface Frame extends Moment {
  panned: boolean;
  palette: Palette;
  /** Whether nothing may move for show. */
  still: boolean;
}

/**
 * The bench as the learner has chosen to see it: in 3-D, from the side, or not at all.
 * The side view stands in whenever WebGL cannot draw, so the lab never runs unseen.
 */
export class BenchView {
  readonly rig = new CameraRig();
  readonly stream = {
    afterStep: (world: LiquidWorld): void => {
      if (this.picture === 'flat') this.flat?.afterStep(world, settings.peek().stream === 'squares');
      else this.deep?.afterStep(world);
    },
  };
  /** Each is made when it is first needed. */
  private deep: DeepView | null = null;
  private flat: FlatView | null = null;
  private shown: HTMLCanvasElement | null = null;
  private lab: Lab | null = null;
  private revision = -1;
  private language = '';

  constructor(private readonly parent: HTMLElement) {}

  /** The one that was last drawn, which may not be the one that was asked for. */
  get picture(): Settings['picture'] {
    return !this.shown ? 'off' : this.shown === this.flat?.canvas ? 'flat' : '3d';
  }

  /** `free` is the part of the screen that no panel covers. */
  layOut(screen: Rect, free: Rect): void {
    const { rig } = this;
    if (screen.width !== rig.screen.width || screen.height !== rig.screen.height) {
      this.deep?.screen.resize(screen);
      rig.reset();
    }
    rig.screen = screen;
    rig.free = free;
  }

  /** Call between lessons. */
  leave(): void {
    this.lab = null;
    this.flat?.leave();
    this.deep?.leave();
    if (settings.peek().picture === '3d') this.deep?.screen.retry();
  }

  /** Returns whether anything on the screen may have moved. */
  draw(moment: Moment): boolean {
    const { rig } = this;
    const { lab, seconds, dragging } = moment;
    const { picture, theme } = settings.peek();
    const still = prefersStillness();
    const deep = picture === '3d' ? (this.deep ??= this.makeDeep()) : null;
    const view = deep?.screen.canvas
      ? deep
      : picture === 'off'
        ? null
        : (this.flat ??= new FlatView(rig, labelOf));
    const switched = this.show(view instanceof DeepView ? view.screen.canvas : (view?.canvas ?? null));
    const relabelled = this.relabel();

    if (lab.bench !== this.lab?.bench) rig.reset();
    rig.flat = !(view instanceof DeepView);
    const shot = still ? stillShot(lab) : chooseShot(lab, rig.free.width / rig.free.height, dragging);
    const panned = rig.follow(shot, still ? Infinity : seconds) || switched || relabelled;
    const changed = panned || lab !== this.lab || lab.revision !== this.revision;
    this.lab = lab;
    this.revision = lab.revision;
    const time = still ? 0 : moment.time;
    const drew = view?.draw({ ...moment, time, panned, still, palette: PALETTES[theme] }) ?? changed;
    // A slow frame may have brought a lower quality, on a new canvas.
    if (view instanceof DeepView && view.screen.canvas) this.show(view.screen.canvas);
    return drew;
  }

  private makeDeep(): DeepView {
    const view: DeepView = new DeepView(new Screen(() => view.forget()), this.rig, labelOf);
    settings.subscribe(({ quality, stream }) => {
      view.screen.choose(quality);
      view.stream.setStyle(stream);
    });
    view.screen.resize(this.rig.screen);
    return view;
  }

  /** Returns whether that is a change. */
  private show(canvas: HTMLCanvasElement | null): boolean {
    if (canvas === this.shown) return false;
    this.shown = canvas;
    this.parent.replaceChildren(...(canvas ? [canvas] : []));
    this.deep?.forget();
    return true;
  }

  /** Returns whether the language, and so what is written on the glass, has changed. */
  private relabel(): boolean {
    if (language.peek() === this.language) return false;
    this.language = language.peek();
    this.deep?.leave();
    return true;
  }
}
