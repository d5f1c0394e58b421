// Rigid bodies in the bench's vertical plane. The planck world is built anew for every step in which anything
// can collide, and only positions and velocities outlive it, so a lab restored mid-collision carries on exactly.
import { type Body, World } from 'planck';
import { GRAVITY } from '../liquid/units.ts';
import { glanceOff } from './hand/barrier.ts';
import { DT } from './clock.ts';
import type { Hand } from './hand/hand.ts';
import type { Item } from './item.ts';
import { BENCH_ENDS, BENCH_TOP, outline, planarAngle, SCALE } from './outline.ts';
import { canBeKnocked } from './hand/obstacles.ts';

const SUBSTEPS = 3;
/** m. More than anything travels in a step. */
const NEAR = 0.09;
/** A body that stays under these speeds, in m/s and rad/s, for this many steps has come to rest. */
const QUIET_SPEED = 0.012;
const QUIET_SPIN = 0.25;
const QUIET_STEPS = 20;
/** m. A glass that stops further forward than this has something in its place. */
const IN_LINE = 0.005;
const FIXTURE = { friction: 0.55, density: 1 };

/** A knock that could be heard. */
export interface Knock {
  /** The sudden change in speed, in m/s. Zero if there was none in the last step. */
  strength: number;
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
  for (const part of outline(item)) body.createFixture(part, FIXTURE);
  if (held) {
    const now = item.pose.position;
    body.setLinearVelocity({
      x: ((now.x - position.x) * SCALE) / DT,
      y: ((now.y - position.y) * SCALE) / DT,
    });
    return body;
  }

  const { shape } = glass;
  const glassMass = item.emptyMass;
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
    if (!canBeKnocked(other)) continue;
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
  // What could not be pushed out of the way stops the hand.
  if (pusher) hand?.contact.meetResistance();
}

function collide(items: readonly Item[], pusher: Item | null, knock: Knock): void {
  const world = new World({ gravity: { x: 0, y: -GRAVITY * SCALE } });
  const bench = world.createBody();
  for (const part of [BENCH_TOP, ...BENCH_ENDS]) bench.createFixture(part, FIXTURE);

  // What stands well away from anything that moves cannot be touched in this step.
  const active = items.filter((item) => item.state === 'loose' || item === pusher);
  const near = (item: Item): boolean =>
    active.some(({ left, right }) => right + NEAR > item.left && left - NEAR < item.right);
  const moving = items.filter((item) => canBeKnocked(item) && near(item));
  const bodies = moving.map((item) => addBody(world, item));
  if (pusher) addBody(world, pusher);
  for (let i = 0; i < SUBSTEPS; i++) world.step(DT / SUBSTEPS, 12, 4);
  for (const [i, item] of moving.entries()) readBack(item, bodies[i], knock);
  for (const item of moving) {
    if (item.state !== 'loose') continue;
    glanceOff(item, pusher ? items.filter((other) => other !== pusher) : items);
    if (item.quietSteps >= QUIET_STEPS) comeToRest(item);
  }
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
}

function comeToRest(item: Item): void {
  const { position, rotation } = item.pose;
  const inLine = Math.abs(position.z) < IN_LINE;
  if (rotation.uprightness() > 0.9995 && position.y < item.glass.base + 0.002 && inLine) {
    item.home = position.x;
    item.stand();
  } else {
    item.state = 'lying';
  }
}
