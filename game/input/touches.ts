// Tells the finger that is working the bench from a thumb or a palm that is only resting on it.
import { RATE } from '../../lab/clock.ts';
import type { Point } from '../../scene/camera-rig.ts';
import type { PointerInput } from './pointer.ts';

/** Steps after which a touch that has done nothing, and is on nothing, is taken to be resting. */
const RESTING_AFTER = 1.2 * RATE;
/** Steps for which a drag must have been still before another touch may take over from it. */
const STILL_FOR = 0.6 * RATE;
/** Pixels that a waiting touch must travel to take over. */
const TAKE_OVER = 30;
/** Pixels that a resting touch may roll without counting as moved. */
const ROLL = 7;

interface Touch {
  start: Point;
  last: Point;
  onItem: boolean;
  /** In steps, when it came down. */
  since: number;
  /** Where and when it was last seen to move. */
  moved: { at: Point; step: number } | null;
}

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One touch at a time is the pointer: the newest, unless another is in the middle of a drag. The rest wait. */
export class Touches {
  private readonly all = new Map<number, Touch>();
  private active: Touch | null = null;
  private step = 0;

  constructor(private readonly pointer: PointerInput) {}

  down(id: number, point: Point): void {
    const onItem = this.pointer.isOnSomething(point);
    const touch = { start: point, last: point, onItem, since: this.step, moved: null };
    this.all.set(id, touch);
    if (!this.dragging) this.activate(touch, point);
  }

  move(id: number, point: Point): void {
    const touch = this.all.get(id);
    if (!touch) return;
    touch.last = point;
    if (apart(point, touch.moved?.at ?? touch.start) > ROLL) touch.moved = { at: point, step: this.step };
    if (touch !== this.active && apart(point, touch.start) > TAKE_OVER && this.mayTakeOver(touch))
      this.activate(touch, touch.onItem ? touch.start : point);
    if (touch === this.active) this.pointer.move(point);
  }

  /** A touch is `cancelled` when the system takes it away, as it does with what it knows to be a palm. */
  up(id: number, cancelled = false): void {
    const touch = this.all.get(id);
    if (!touch) return;
    this.all.delete(id);
    const tapped = !cancelled && !touch.moved && this.step - touch.since < RESTING_AFTER;
    if (touch !== this.active && tapped && this.mayTakeOver(touch)) this.activate(touch, touch.start);
    if (touch !== this.active) return;
    this.active = null;
    if (cancelled) this.pointer.cancel();
    else this.pointer.up();
  }

  /** A button has been touched, so a touch that is doing nothing on the bench is not the one in use. */
  touchedElsewhere(): void {
    if (!this.dragging) this.setAside();
  }

  /** Call before each step of the lab. */
  tick(): void {
    const { active } = this;
    this.step++;
    if (active && !active.onItem && !active.moved && this.step - active.since > RESTING_AFTER)
      this.setAside();
  }

  private get dragging(): boolean {
    return Boolean(this.active?.moved) && this.pointer.busy;
  }

  /** A thumb can drag a glass by accident and then lie still, and that must not shut the other hand out. */
  private mayTakeOver({ onItem }: Touch): boolean {
    if (!this.dragging) return onItem || !this.active?.onItem;
    return onItem && this.step - (this.active?.moved?.step ?? 0) > STILL_FOR;
  }

  private activate(touch: Touch, from: Point): void {
    this.setAside();
    this.active = touch;
    this.pointer.down(from);
  }

  private setAside(): void {
    const { active } = this;
    if (!active) return;
    this.active = null;
    this.pointer.cancel();
    // It must move afresh to be the pointer again, and lifting it is no tap.
    Object.assign(active, { start: active.last, since: -Infinity, moved: null });
  }
}
