import { Group, Scene } from 'three';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { CameraRig, type Rect } from './camera-rig.ts';
import { Damage } from './damage.ts';
import { PuddlesView } from './floor.ts';
import { chooseShot } from './framing.ts';
import { disposeTree, ItemView } from './item-view.ts';
import { MatterView } from './matter-view.ts';
import { buildRoom } from './room.ts';
import { Screen } from './screen.ts';
import { buildStation } from './station-view.ts';
import { StreamView } from './stream-view.ts';

export interface Moment {
  lab: Lab;
  /** The lab's time in seconds, and how far behind its last step to draw, as a share of a step. */
  time: number;
  lag: number;
  /** Since the last frame. */
  seconds: number;
  /** Whether the learner is dragging something across the bench. */
  dragging: boolean;
}

/** Draws a lab. It only reads it, and draws nothing while nothing changes. */
export class BenchView {
  readonly rig = new CameraRig();
  readonly screen: Screen;
  readonly stream = new StreamView();
  private readonly scene = new Scene();
  private readonly puddles = new PuddlesView();
  private readonly views = new Map<Item, ItemView>();
  private readonly damage = new Damage();
  private mats = new Group();
  private matter: MatterView | null = null;
  private matsDrawn = '';
  private lab: Lab | null = null;
  private revision = -1;
  /** Whether the last frame drew something between two steps, and so is not final. */
  private between = false;
  private drewLast = false;

  constructor(
    parent: HTMLElement,
    private readonly labelOf: (item: Item) => string,
  ) {
    this.screen = new Screen(parent);
    this.scene.add(buildRoom(), this.puddles.group, this.stream.group);
  }

  /** `free` is the part of the screen that no panel covers. */
  layOut(screen: Rect, free: Rect): void {
    const { rig } = this;
    if (screen.width !== rig.screen.width || screen.height !== rig.screen.height) {
      this.screen.resize(screen);
      rig.reset();
    }
    rig.screen = screen;
    rig.free = free;
  }

  /** Returns whether it drew. */
  draw({ lab, time, lag, seconds, dragging }: Moment): boolean {
    const { rig, views, stream, screen, puddles, damage } = this;
    if (lab !== this.lab) this.show(lab);
    const panned = rig.follow(chooseShot(lab, rig.free.width / rig.free.height, dragging), seconds);
    const busy = stream.busy || [...views.values()].some((view) => view.busy);
    if (!panned && !busy && !screen.stale && !this.between && lab.revision === this.revision) {
      this.drewLast = false;
      return false;
    }
    this.revision = lab.revision;
    this.between = lab.pouring || lab.items.some(({ pose, before }) => !pose.equals(before));
    this.matchItems(lab.items);
    this.matchMats(lab);
    for (const view of views.values()) {
      if (view.update(rig.camera, lab.hand, lag, time, seconds)) damage.mark(view, view.bounds());
    }
    if (this.matter?.update(rig.camera, time)) damage.mark(this.matter, this.matter.bounds());
    if (puddles.update(lab.liquid.puddles)) damage.mark(puddles, puddles.bounds());
    stream.update(lab.liquid, lag, time);
    damage.mark(stream, stream.bounds());
    screen.stale ||= panned;
    screen.draw(this.scene, rig.camera, damage.collect(rig.camera), this.drewLast ? seconds : null);
    this.drewLast = true;
    return true;
  }

  private show(lab: Lab): void {
    if (lab.bench !== this.lab?.bench) this.rig.reset();
    this.lab = lab;
    this.screen.stale = true;
    this.stream.clear();
    this.matter?.dispose();
    if (this.matter) disposeTree(this.matter.group);
    this.matter = lab.matter && new MatterView(lab.matter);
    if (this.matter) this.scene.add(this.matter.group);
  }

  private matchMats({ mats }: Lab): void {
    const look = JSON.stringify(
      mats.map(({ x_m, kind, on, nm }) => [x_m, kind, kind === 'hotplate' && on, nm]),
    );
    if (look === this.matsDrawn) return;
    this.matsDrawn = look;
    this.screen.stale = true;
    disposeTree(this.mats);
    this.mats = new Group();
    for (const mat of mats) this.mats.add(buildStation(mat));
    this.scene.add(this.mats);
  }

  private matchItems(items: readonly Item[]): void {
    const { views } = this;
    for (const [item, view] of views) {
      if (items.includes(item)) continue;
      view.dispose();
      views.delete(item);
      this.screen.stale = true;
    }
    for (const item of items) {
      if (views.has(item)) continue;
      const view = new ItemView(item, this.labelOf(item));
      views.set(item, view);
      this.scene.add(view.group);
    }
  }
}
