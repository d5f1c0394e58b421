import type { Glassware } from '../liquid/glassware.ts';
import { spillAngle } from '../liquid/statics.ts';
import { ML } from '../liquid/units.ts';
import { Pose, Vec3 } from '../liquid/vector.ts';
import { Vessel } from '../liquid/vessel.ts';
import { footprint, glasswareFor, type ItemPlan } from './bench.ts';
import { MEDIUM } from './liquids.ts';

const GLASS_DENSITY = 2230;
const _top = new Vec3();

/** A piece of glassware on the bench. Its origin is the centre of its inner bottom. */
export class Item {
  readonly id: string;
  readonly glass: Glassware;
  /** Null for the stirring rod. */
  readonly vessel: Vessel | null;
  readonly pose: Pose;
  /** The pose one step ago, for drawing between steps. */
  readonly before = new Pose();
  /** Half of the room that it needs on the bench. */
  readonly room: number = 0;
  /** Where on the bench it stands, last stood, or is being put down. */
  home = 0;
  /** Standing upright at home; moved by a hand; falling or sliding; or at rest wherever it ended up. */
  state: 'standing' | 'handled' | 'loose' | 'lying' = 'standing';
  /** While loose: x and y in m/s, and z as its spin in rad/s. */
  readonly motion = new Vec3();
  /** While loose: steps for which it has hardly moved. */
  quietSteps = 0;
  // The box round it in the bench's vertical plane, as of the last `measure`.
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;

  constructor(readonly plan: ItemPlan) {
    this.id = plan.id;
    this.glass = glasswareFor(plan);
    this.vessel = plan.kind === 'rod' ? null : new Vessel(this.glass.shape, this.glass.wall, MEDIUM);
    this.pose = this.vessel?.pose ?? new Pose();
    this.room = footprint(this.glass);
    this.home = plan.x_m;
    this.stand();
    this.before.copy(this.pose);
  }

  get volume_mL(): number {
    return (this.vessel?.contents.volume ?? 0) / ML;
  }

  /** kg of glass. */
  get emptyMass(): number {
    const { shape, wall } = this.glass;
    return (GLASS_DENSITY * wall * 2.4 * shape.capacity) / shape.maxRadius;
  }

  /** The tilt, in radians, at which it would begin to pour. */
  spillAngle(): number {
    return spillAngle(this.glass.shape, this.vessel?.contents.volume ?? 0);
  }

  stand(): void {
    this.state = 'standing';
    this.pose.position.set(this.home, this.glass.base, 0);
    this.pose.rotation.set(0, 0, 0, 1);
    this.measure();
  }

  measure(): void {
    const { position, rotation } = this.pose;
    const { shape, wall, base } = this.glass;
    _top.x = _top.z = 0;
    _top.y = shape.height;
    this.pose.toWorld(_top, _top);
    const cos = rotation.uprightness();
    const sin = Math.sqrt(Math.max(0, 1 - cos * cos));
    const rim = shape.rimRadius + wall;
    this.left = Math.min(position.x - this.room, _top.x - rim);
    this.right = Math.max(position.x + this.room, _top.x + rim);
    this.bottom = Math.min(position.y - base * cos - this.room * sin, _top.y - rim * sin);
    this.top = Math.max(position.y + this.room * sin, _top.y + rim * sin);
  }
}
