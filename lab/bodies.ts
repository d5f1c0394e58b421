// Rigid bodies in the bench's vertical plane. The planck world is built anew for every step in which anything
// can collide, and only positions and velocities outlive it, so a lab restored mid-collision carries on exactly.
import { type Body, Box, Polygon, Settings, type Vec2Value, World } from 'planck';
import type { Glassware } from '../liquid/glassware.ts';
import { GRAVITY } from '../liquid/units.ts';
import { BENCH_REACH, footprint } from './bench.ts';
import { DT } from './clock.ts';
import type { Hand } from './hand.ts';
import type { Item } from './item.ts';

/** planck's units in a metre. It is tuned for bodies of about a unit, and keeps a skin of 0.01 round each. */
const SCALE = 40;
const SUBSTEPS = 3;
/** m. More than anything travels in a step. */
const NEAR = 0.09;
const BANDS = 6;
const GLASS_DENSITY = 2230;
/** A body that stays under these speeds, in m/s and rad/s, for this many steps has come to rest. */
const QUIET_SPEED = 0.012;
const QUIET_SPIN = 0.25;
const QUIET_STEPS = 20;
const FIXTURE = { friction: 0.55, density: 1 };

/** A knock that could be heard. */
export interface Knock {
  /** The sudden change in speed, in m/s. Zero if there was none in the last step. */
  strength: number;
}

const outlines = new WeakMap<Glassware, Vec2Value[][]>();

/** A stack of trapezoids round the glass, less planck's skin. */
function outline(glass: Glassware): Vec2Value[][] {
  let bands = outlines.get(glass);
  if (!bands) {
    const { shape, wall } = glass;
    const count = shape.radii.length === 2 ? 1 : BANDS;
    bands = Array.from({ length: count }, (_, i) => {
      const [low, high] = [(shape.height * i) / count, (shape.height * (i + 1)) / count];
      const bottom = i === 0 && glass.support === 'flat' ? -glass.base : low;
      return trapezoid(shape.radiusAt(low) + wall, bottom, shape.radiusAt(high) + wall, high);
    });
    outlines.set(glass, bands);
  }
  return bands;
}

function trapezoid(lowRadius: number, low: number, highRadius: number, high: number): Vec2Value[] {
  const skin = 1.5 * Settings.linearSlop;
  const y0 = low * SCALE + (low < 0 ? 2 * skin : 0);
  const y1 = Math.max(high * SCALE, y0 + 4 * skin);
  const [r0, r1] = [lowRadius, highRadius].map((radius) => radius * SCALE - skin);
  // prettier-ignore
  return [{ x: -r0, y: y0 }, { x: r0, y: y0 }, { x: r1, y: y1 }, { x: -r1, y: y1 }];
}

function planarAngle({ pose: { rotation: q } }: Pick<Item, 'pose'>): number {
  return Math.atan2(2 * (q.w * q.z - q.x * q.y), q.uprightness());
}

function addBody(world: World, item: Item): Body {
  const { glass, motion } = item;
  const held = item.state === 'handled';
  const { position } = held ? item.before : item.pose;
  const body = world.createBody({
    type: held ? 'kinematic' : 'dynamic',
    position: { x: position.x * SCALE, y: position.y * SCALE },
    angle: planarAngle(item),
    angularDamping: 1.5,
  });
  for (const band of outline(glass)) body.createFixture(new Polygon(band), FIXTURE);
  if (glass.support === 'foot' || (glass.support === 'holder' && item.pose.rotation.uprightness() > 0.95)) {
    const radius = Math.min(footprint(glass), 0.032);
    body.createFixture(new Polygon(trapezoid(radius, -glass.base, radius, -0.002)), FIXTURE);
  }
  if (held) {
    const now = item.pose.position;
    body.setLinearVelocity({
      x: ((now.x - position.x) * SCALE) / DT,
      y: ((now.y - position.y) * SCALE) / DT,
    });
    return body;
  }

  const { shape, wall } = glass;
  const glassMass = (GLASS_DENSITY * wall * 2.4 * shape.capacity) / shape.maxRadius;
  const liquidMass = item.vessel?.contents.mass ?? 0;
  const cut = item.vessel?.cut;
  const liquidHeight = cut && cut.volume > 0 ? cut.momentY / cut.volume : 0;
  const mass = glassMass + liquidMass;
  const y = (SCALE * (glassMass * 0.38 * shape.height + liquidMass * liquidHeight)) / mass;
  const gyration = SCALE * SCALE * (shape.height ** 2 / 14 + shape.maxRadius ** 2 / 3);
  body.setMassData({ mass, center: { x: 0, y }, I: mass * (gyration + y * y) });
  if (item.state === 'loose') {
    body.setLinearVelocity({ x: motion.x * SCALE, y: motion.y * SCALE });
    body.setAngularVelocity(motion.z);
  }
  return body;
}

function nearAnother(held: Item, items: readonly Item[]): boolean {
  for (let i = 0; i < items.length; i++) {
    const other = items[i];
    if (other.state === 'handled') continue;
    if (held.right > other.left && held.left < other.right && held.bottom < other.top) return true;
  }
  return false;
}

/** Moves whatever is falling, sliding or being pushed by the hand. It costs nothing while all is at rest. */
export function stepBodies(items: readonly Item[], hand: Hand | null, knock: Knock): void {
  const pusher = hand?.solid ? hand.item : null;
  let needed = pusher !== null && !pusher.pose.equals(pusher.before) && nearAnother(pusher, items);
  for (let i = 0; i < items.length; i++) needed ||= items[i].state === 'loose';
  if (needed) collide(items, pusher, knock);
}

function collide(items: readonly Item[], pusher: Item | null, knock: Knock): void {
  const world = new World({ gravity: { x: 0, y: -GRAVITY * SCALE } });
  const bench = world.createBody();
  const reach = BENCH_REACH * SCALE;
  bench.createFixture(new Box(3 * reach, reach, { x: 0, y: -reach }), FIXTURE);
  for (const side of [-1, 1])
    bench.createFixture(new Box(reach, 9 * reach, { x: 2.2 * side * reach, y: 0 }), FIXTURE);

  // What stands well away from anything that moves cannot be touched in this step.
  const active = items.filter((item) => item.state === 'loose' || item === pusher);
  const near = (item: Item): boolean =>
    active.some(({ left, right }) => right + NEAR > item.left && left - NEAR < item.right);
  const moving = items.filter((item) => item.state !== 'handled' && near(item));
  const bodies = moving.map((item) => addBody(world, item));
  if (pusher) addBody(world, pusher);
  for (let i = 0; i < SUBSTEPS; i++) world.step(DT / SUBSTEPS, 12, 4);
  for (const [i, item] of moving.entries()) readBack(item, bodies[i], knock);
}

function readBack(item: Item, body: Body, knock: Knock): void {
  const { position, rotation } = item.pose;
  const { motion } = item;
  const velocity = body.getLinearVelocity();
  const quiet = velocity.length() < QUIET_SPEED * SCALE && Math.abs(body.getAngularVelocity()) < QUIET_SPIN;
  if (item.state !== 'loose') {
    if (quiet) return;
    item.state = 'loose';
    motion.set(0, 0, 0);
  }
  const jolt = Math.hypot(velocity.x / SCALE - motion.x, velocity.y / SCALE - motion.y) - 1.2 * GRAVITY * DT;
  knock.strength = Math.max(knock.strength, jolt);
  motion.set(velocity.x / SCALE, velocity.y / SCALE, body.getAngularVelocity());
  position.set(body.getPosition().x / SCALE, body.getPosition().y / SCALE, position.z * 0.85);
  rotation.setLean(-body.getAngle(), 1, 0);
  item.measure();

  item.quietSteps = quiet ? item.quietSteps + 1 : 0;
  if (item.quietSteps < QUIET_STEPS) return;
  if (rotation.uprightness() > 0.9995 && position.y < item.glass.base + 0.002) {
    item.home = position.x;
    item.stand();
  } else {
    item.state = 'lying';
  }
}
