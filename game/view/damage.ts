import { Box2, type Box3, type Camera, Vector2, Vector3 } from 'three';

const _corner = new Vector3();
const _point = new Vector2();

/** Gathers the part of the picture that has changed, so that the rest need not be drawn again. */
export class Damage {
  /** From -1 to 1 across the screen and up it. */
  private readonly changed = new Box2();
  private readonly shown = new WeakMap<object, Box3>();
  private readonly pending = new Set<Box3>();

  /** Notes that something looks different, and now lies within `box`. Where it last lay is drawn again too. */
  mark(thing: object, box: Box3): void {
    this.pending.add(box).add(this.shown.get(thing) ?? box);
    this.shown.set(thing, box);
  }

  /** The part of the screen that holds all that was marked since the last call. */
  collect(camera: Camera): Box2 {
    this.changed.makeEmpty();
    for (const { min, max } of [...this.pending].filter((box) => !box.isEmpty())) {
      for (let corner = 0; corner < 8; corner++) {
        _corner.set(corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y, corner & 4 ? max.z : min.z);
        this.changed.expandByPoint(_point.copy(_corner.project(camera)));
      }
    }
    this.pending.clear();
    return this.changed;
  }
}
