// What a falling particle meets. Tests are made in each vessel's own frame, from its last pose to its present
// one, so that neither the particle's speed nor the vessel's can carry liquid through a wall or past a mouth.
import type { KeyParticle } from './stream.ts';
import { Vec3 } from './vector.ts';
import type { Vessel } from './vessel.ts';

/** s. Liquid that has only just left a vessel does not fall back in over the same lip. */
const LEAVING_TIME = 0.1;
/** s. Liquid that runs down the inside has joined the rest by now. */
const MAX_TIME_INSIDE = 0.5;
/** The speed at which a thin liquid runs down the outside of a glass, in m/s. */
const DRIBBLE_SPEED = 0.15;
/** After this many seconds, any liquid on the outside has gathered and dripped. */
const MAX_TIME_CLINGING = 2;

const _from = new Vec3();
const _to = new Vec3();
const _velocity = new Vec3();
const _wall = { radius: 0.5 };

/** The box that a vessel sweeps in one step. */
export class Bounds {
  readonly min = new Vec3();
  readonly max = new Vec3();

  constructor(readonly vessel: Vessel) {}

  update(): void {
    const { pose, previous, shape, wall } = this.vessel;
    const { min, max } = this;
    _to.x = _to.z = 0;
    _to.y = shape.height;
    previous.toWorld(_to, _from);
    pose.toWorld(_to, _to);
    const margin = shape.maxRadius + 2 * wall;
    const a = pose.position;
    const b = previous.position;
    min.x = Math.min(a.x, b.x, _from.x, _to.x) - margin;
    min.y = Math.min(a.y, b.y, _from.y, _to.y) - margin;
    min.z = Math.min(a.z, b.z, _from.z, _to.z) - margin;
    max.x = Math.max(a.x, b.x, _from.x, _to.x) + margin;
    max.y = Math.max(a.y, b.y, _from.y, _to.y) + margin;
    max.z = Math.max(a.z, b.z, _from.z, _to.z) + margin;
  }

  touches(a: Vec3, b: Vec3): boolean {
    const { min, max } = this;
    if ((a.x < min.x && b.x < min.x) || (a.x > max.x && b.x > max.x)) return false;
    if ((a.y < min.y && b.y < min.y) || (a.y > max.y && b.y > max.y)) return false;
    return !((a.z < min.z && b.z < min.z) || (a.z > max.z && b.z > max.z));
  }
}

function findWall(vessel: Vessel, at: Vec3): void {
  const { radii, heights } = vessel.shape;
  // Shape.radiusAt, without its fractional argument and result, which V8 may box.
  let i = heights.length - 1;
  while (i > 1 && heights[i - 1] > at.y) i--;
  const t = Math.max(0, Math.min(1, (at.y - heights[i - 1]) / (heights[i] - heights[i - 1] + 1e-12)));
  _wall.radius = radii[i - 1] + (radii[i] - radii[i - 1]) * t;
}

/** Sets `particle.inside` if its last move took it through a mouth, or runs it off any glass that it hit. */
export function meetVessels(particle: KeyParticle, from: Vec3, source: Vessel, all: readonly Bounds[]): void {
  let first = Infinity;
  let struck: Vessel | null = null;
  for (let i = 0; i < all.length; i++) {
    if (!all[i].touches(from, particle.position)) continue;
    const { vessel } = all[i];
    const { height, rimRadius } = vessel.shape;
    vessel.previous.toLocal(from, _from);
    vessel.pose.toLocal(particle.position, _to);
    // Liquid runs past a jet, and not round it.
    if (vessel.outlet) continue;
    if (!vessel.stoppered && (vessel !== source || particle.age > LEAVING_TIME)) {
      let when = Infinity;
      if (_from.y > height && _to.y <= height) {
        const t = (_from.y - height) / (_from.y - _to.y);
        const x = _from.x + t * (_to.x - _from.x);
        const z = _from.z + t * (_to.z - _from.z);
        if (x * x + z * z <= rimRadius * rimRadius) when = t;
      } else if (_from.y <= height && _from.y > 0) {
        // Poured from a lip that was held below the mouth.
        findWall(vessel, _from);
        if (_from.x * _from.x + _from.z * _from.z < _wall.radius * _wall.radius) when = 0;
      }
      if (when < first) {
        first = when;
        particle.inside = vessel;
      }
    }
    if (_to.y < 0 || _to.y > height) continue;
    findWall(vessel, _to);
    if (_to.x * _to.x + _to.z * _to.z < (_wall.radius + 1.5 * vessel.wall) ** 2) struck = vessel;
  }
  if (particle.inside || !struck) return;
  struck.previous.toLocal(from, _from);
  struck.pose.toLocal(particle.position, _to);
  findWall(struck, _to);
  _wall.radius += 1.5 * struck.wall;
  holdToWall(particle, struck, _from, -1);
}

/** Puts the particle, now at `_to`, on the wall towards `side`, and stops its motion into the glass. */
function holdToWall(particle: KeyParticle, vessel: Vessel, side: Vec3, blocked: 1 | -1): void {
  const distance = Math.sqrt(side.x * side.x + side.z * side.z);
  const outX = distance > 0 ? side.x / distance : 1;
  const outZ = distance > 0 ? side.z / distance : 0;
  _to.x = outX * _wall.radius;
  _to.z = outZ * _wall.radius;
  vessel.pose.toWorld(_to, particle.position);
  vessel.pose.directionToLocal(particle.velocity, _velocity);
  const outwards = _velocity.x * outX + _velocity.z * outZ;
  if (outwards * blocked <= 0) return;
  _velocity.x -= outwards * outX;
  _velocity.z -= outwards * outZ;
  vessel.pose.directionToWorld(_velocity, particle.velocity);
}

/** Moves a clinging particle down the outside of its source, and lets it drip from the lowest point that it comes to. */
export function runDown(particle: KeyParticle, source: Vessel, { dt }: { readonly dt: number }): void {
  const { position, velocity } = particle;
  const { downhill, pose } = source;
  const { radii, heights } = source.shape;
  _to.y = particle.along;
  findWall(source, _to);
  const before = _wall.radius;
  let i = heights.length - 1;
  while (i > 1 && heights[i - 1] >= _to.y) i--;
  const rise = heights[i] - heights[i - 1];
  // It crosses a nearly flat shoulder in a few steps, and not in one.
  const steepness = Math.max(0.3, rise / Math.sqrt(rise * rise + (radii[i] - radii[i - 1]) ** 2));
  const move = (steepness * DRIBBLE_SPEED * dt) / (1 + 3 * Math.sqrt(particle.viscosity));
  _to.y = particle.along -= move;
  findWall(source, _to);
  _to.x = downhill.x * (_wall.radius + 1.6 * source.wall);
  _to.z = downhill.z * (_wall.radius + 1.6 * source.wall);
  pose.toWorld(_to, _to);
  velocity.x = (_to.x - position.x) / dt;
  velocity.y = (_to.y - position.y) / dt;
  velocity.z = (_to.z - position.z) / dt;
  position.copy(_to);
  particle.age += dt;
  const descends = move * source.cut.cos + (_wall.radius - before) * source.cut.sin > 0;
  if (descends && particle.along > 0 && particle.age < MAX_TIME_CLINGING) return;
  particle.clings = false;
  velocity.x = velocity.z = 0;
  velocity.y = -0.05;
}

/** Keeps a caught particle within the walls, and hands it to the vessel once it reaches the liquid. */
export function sinkInto(particle: KeyParticle, vessel: Vessel): boolean {
  const { up, cut, shape } = vessel;
  vessel.pose.toLocal(particle.position, _to);
  const clearance = up.x * _to.x + up.y * _to.y + up.z * _to.z - cut.level;
  const landed = clearance <= 0 || _to.y <= 0 || particle.ageInside > MAX_TIME_INSIDE;
  if (clearance < 0) {
    _to.x -= up.x * clearance;
    _to.y -= up.y * clearance;
    _to.z -= up.z * clearance;
  }
  _to.y = Math.max(0, Math.min(shape.height, _to.y));
  findWall(vessel, _to);
  _wall.radius *= 0.9;
  if (_to.x * _to.x + _to.z * _to.z > _wall.radius * _wall.radius) holdToWall(particle, vessel, _to, 1);
  else vessel.pose.toWorld(_to, particle.position);
  if (landed) vessel.receive(particle, _to);
  return landed;
}
