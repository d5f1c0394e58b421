import type { KeyParticle, Stream } from './stream.ts';
import { Vec3 } from './vector.ts';

export const ENVELOPE_SIDES = 8;
/** x, y, z; the outward normal; the liquid's absorption of red, green and blue. */
export const ENVELOPE_STRIDE = 9;
const MAX_RINGS = 1024;
const COS = Float64Array.from({ length: ENVELOPE_SIDES }, (_, i) =>
  Math.cos((2 * Math.PI * i) / ENVELOPE_SIDES),
);
const SIN = Float64Array.from({ length: ENVELOPE_SIDES }, (_, i) =>
  Math.sin((2 * Math.PI * i) / ENVELOPE_SIDES),
);
/** The area of a ring's polygon over its radius squared. */
const POLYGON = (ENVELOPE_SIDES / 2) * SIN[1];
/** A drop's rings from its tail to its nose: how far along it each lies, and its radius. */
const DROP_ALONG = [-1.5, -0.9, -0.4, 0.1, 0.55, 0.88, 1.02];
const DROP_RADII = [0, 0.5, 0.87, 1, 0.85, 0.48, 0];
/** s. A sheet leaves the lip wide and flat, and surface tension rounds it in about this long. */
const ROUNDING_TIME = 0.03;

/** A cross-section of the envelope. */
class Ring {
  readonly centre = new Vec3();
  /** Along the flow. */
  readonly axis = new Vec3();
  /** Relative to the other rings of its segment, which is then scaled to hold the right volume. */
  radius = 0;
  /** Width along the lip over thickness. */
  flatness = 1;
  /** The distance to the next ring. */
  gap = 0;
  /** The particle that it belongs to, and that particle's volume. */
  liquid: KeyParticle | null = null;
  volume = 0;
}

/**
 * The surface of a stream: a frustum between each pair of adjoining key particles, with end pieces to the
 * lip and the landing. A ring's area is its particle's volume over the length that the particle covers, so
 * the stream thins as it speeds up. A particle on its own is a drop.
 */
export class EnvelopeMesh {
  readonly vertices = new Float32Array(MAX_RINGS * ENVELOPE_SIDES * ENVELOPE_STRIDE);
  readonly indices = new Uint16Array((MAX_RINGS - 1) * ENVELOPE_SIDES * 6);
  rings = 0;
  /** Draws the streams as they were this share of a step ago, to match interpolated vessels. */
  lag = 0;

  private readonly path: Ring[] = Array.from({ length: 256 }, () => new Ring());
  /** Starts along the lip, and is carried from ring to ring so that the envelope does not twist. */
  private readonly across = new Vec3();
  private count = 0;
  private volume = 0;
  private scale = 0;
  private dt = 0;

  constructor() {
    for (let ring = 0, at = 0; ring < MAX_RINGS - 1; ring++) {
      for (let i = 0; i < ENVELOPE_SIDES; i++, at += 6) {
        const a = ring * ENVELOPE_SIDES + i;
        const b = ring * ENVELOPE_SIDES + ((i + 1) % ENVELOPE_SIDES);
        this.indices.set([a, b, a + ENVELOPE_SIDES, b, b + ENVELOPE_SIDES, a + ENVELOPE_SIDES], at);
      }
    }
  }

  get indexCount(): number {
    return Math.max(0, this.rings - 1) * ENVELOPE_SIDES * 6;
  }

  build(world: { readonly streams: readonly Stream[]; readonly dt: number }): void {
    this.rings = 0;
    this.dt = world.dt;
    for (let s = 0; s < world.streams.length; s++) {
      const stream = world.streams[s];
      for (let young = stream.count - 1; young >= 0;) {
        let old = young;
        while (old > 0 && stream.particles[old].joined && young - old < this.path.length - 5) old--;
        this.addSegment(stream, young, old);
        young = old - 1;
      }
    }
  }

  private addSegment(stream: Stream, young: number, old: number): void {
    const { particles } = stream;
    const atLip = stream.flowing && stream.newest === particles[young];
    this.count = 0;
    this.volume = 0;
    if (young === old && !atLip && !particles[old].grounded) {
      this.traceDrop(particles[old]);
    } else {
      this.traceSegment(stream, young, old, atLip);
      this.sizeSegment(atLip);
    }
    if (this.rings + this.count + 2 > MAX_RINGS) return;
    this.findScale();
    // Rings of no size close both ends, and make the triangles that lead to the next segment vanish.
    const { path, count } = this;
    this.across.copy(stream.across);
    if (path[0].radius > 0) this.write(path[0], 0);
    for (let i = 0; i < count; i++) this.write(path[i], 1);
    if (path[count - 1].radius > 0) this.write(path[count - 1], 0);
  }

  /** Adds a ring at a particle, with its axis set to the particle's velocity. */
  private addRing(particle: KeyParticle): Ring {
    const ring = this.path[this.count++];
    const { position, velocity } = particle;
    const back = Math.min(this.lag * this.dt, 0.8 * particle.age);
    ring.centre.x = position.x - velocity.x * back;
    ring.centre.y = position.y - velocity.y * back;
    ring.centre.z = position.z - velocity.z * back;
    ring.axis.copy(velocity);
    ring.flatness = 1;
    ring.liquid = particle;
    ring.volume = particle.volume;
    return ring;
  }

  private traceDrop(particle: KeyParticle): void {
    const { x, y, z } = particle.velocity;
    const speed = Math.sqrt(x * x + y * y + z * z);
    const size = Math.cbrt(particle.volume / 4);
    for (let i = 0; i < DROP_ALONG.length; i++) {
      const ring = this.addRing(particle);
      const { centre, axis } = ring;
      axis.x = speed > 0 ? x / speed : 0;
      axis.y = speed > 0 ? y / speed : -1;
      axis.z = speed > 0 ? z / speed : 0;
      centre.x += axis.x * DROP_ALONG[i] * size;
      centre.y += axis.y * DROP_ALONG[i] * size;
      centre.z += axis.z * DROP_ALONG[i] * size;
      ring.radius = DROP_RADII[i];
    }
    this.volume = particle.volume;
  }

  private traceSegment(stream: Stream, young: number, old: number, atLip: boolean): void {
    const { particles, lip, lipBefore } = stream;
    const { dt, lag } = this;
    const tail = this.addRing(particles[young]);
    if (atLip) {
      tail.centre.x = lip.x + (lipBefore.x - lip.x) * lag;
      tail.centre.y = lip.y + (lipBefore.y - lip.y) * lag;
      tail.centre.z = lip.z + (lipBefore.z - lip.z) * lag;
    } else {
      tail.centre.x -= (tail.axis.x * dt) / 2;
      tail.centre.y -= (tail.axis.y * dt) / 2;
      tail.centre.z -= (tail.axis.z * dt) / 2;
    }
    for (let i = young; i >= old; i--) {
      const ring = this.addRing(particles[i]);
      ring.flatness = 1 + 1.5 / (1 + (particles[i].age / ROUNDING_TIME) ** 2);
      this.volume += particles[i].volume;
    }
    tail.flatness = this.path[1].flatness;

    const last = particles[old];
    const nose = this.addRing(last);
    const toGround = (nose.centre.y - last.ground) / Math.max(-nose.axis.y, 1e-3);
    const ahead = last.grounded ? Math.max(0.05 * dt, Math.min(toGround, 2.5 * dt)) : dt / 2;
    nose.centre.x += nose.axis.x * ahead;
    nose.centre.y += nose.axis.y * ahead;
    nose.centre.z += nose.axis.z * ahead;
  }

  private sizeSegment(atLip: boolean): void {
    const { path } = this;
    const last = this.count - 1;
    // Each ring faces halfway between the links on either side of it.
    let beforeX = 0;
    let beforeY = 0;
    let beforeZ = 0;
    for (let i = 0; i <= last; i++) {
      const ring = path[i];
      const next = path[Math.min(i + 1, last)].centre;
      const dx = next.x - ring.centre.x;
      const dy = next.y - ring.centre.y;
      const dz = next.z - ring.centre.z;
      ring.gap = Math.sqrt(dx * dx + dy * dy + dz * dz) + 1e-9;
      const perGap = 1 / ring.gap;
      const x = beforeX + dx * perGap;
      const y = beforeY + dy * perGap - 1e-6;
      const z = beforeZ + dz * perGap;
      const perSize = 1 / Math.sqrt(x * x + y * y + z * z);
      ring.axis.x = x * perSize;
      ring.axis.y = y * perSize;
      ring.axis.z = z * perSize;
      beforeX = dx * perGap;
      beforeY = dy * perGap;
      beforeZ = dz * perGap;
    }
    for (let i = 1; i < last; i++) {
      // An end piece is not a whole step long, so the link on the other side gives the spacing there.
      const before = path[i === 1 ? 1 : i - 1].gap;
      const after = path[i === last - 1 ? i - 1 : i].gap;
      const spacing = Math.max((before + after) / 2, 0.001);
      path[i].radius = Math.sqrt(path[i].volume / spacing);
    }
    path[0].radius = path[1].radius * (atLip ? 1.1 : 0.3);
    path[last].radius = path[last - 1].radius * (path[last].liquid?.grounded ? 1 : 0.4);
  }

  /** Finds the factor on every radius at which the frusta hold just the particles' volume. */
  private findScale(): void {
    let held = 0;
    for (let i = 1; i < this.count; i++) {
      const a = this.path[i - 1];
      const b = this.path[i];
      const dx = b.centre.x - a.centre.x;
      const dy = b.centre.y - a.centre.y;
      const dz = b.centre.z - a.centre.z;
      // A ring that is askew to its link encloses less.
      const alongA = (dx * a.axis.x + dy * a.axis.y + dz * a.axis.z) * a.radius;
      const alongB = (dx * b.axis.x + dy * b.axis.y + dz * b.axis.z) * b.radius;
      held += (alongA * (2 * a.radius + b.radius) + alongB * (a.radius + 2 * b.radius)) / 6;
    }
    this.scale = held > 0 ? Math.sqrt(this.volume / (POLYGON * held)) : 0;
  }

  private write(ring: Ring, size: 0 | 1): void {
    const { vertices, across } = this;
    const { centre, axis, liquid } = ring;
    if (!liquid) return;
    // u runs along the lip and v through the sheet, both square to the flow.
    const along = across.x * axis.x + across.y * axis.y + across.z * axis.z;
    let ux = across.x - along * axis.x;
    let uy = across.y - along * axis.y + 1e-9;
    let uz = across.z - along * axis.z;
    const perLength = 1 / Math.sqrt(ux * ux + uy * uy + uz * uz);
    across.x = ux *= perLength;
    across.y = uy *= perLength;
    across.z = uz *= perLength;
    const vx = axis.y * uz - axis.z * uy;
    const vy = axis.z * ux - axis.x * uz;
    const vz = axis.x * uy - axis.y * ux;
    const radius = ring.radius * this.scale;
    const stretch = Math.sqrt(ring.flatness);
    const wide = radius * stretch * size;
    const thin = (radius / stretch) * size;
    const { x, y, z } = centre;
    const { red, green, blue } = liquid;
    let at = this.rings++ * ENVELOPE_SIDES * ENVELOPE_STRIDE;
    // Opposite points share their offset from the centre.
    for (let i = 0; i < ENVELOPE_SIDES / 2; i++, at += ENVELOPE_STRIDE) {
      const facing = at + (ENVELOPE_SIDES / 2) * ENVELOPE_STRIDE;
      const cos = COS[i];
      const sin = SIN[i];
      const dx = ux * cos * wide + vx * sin * thin;
      const dy = uy * cos * wide + vy * sin * thin;
      const dz = uz * cos * wide + vz * sin * thin;
      const nx = ux * cos + vx * sin;
      const ny = uy * cos + vy * sin;
      const nz = uz * cos + vz * sin;
      vertices[at] = x + dx;
      vertices[at + 1] = y + dy;
      vertices[at + 2] = z + dz;
      vertices[at + 3] = nx;
      vertices[at + 4] = ny;
      vertices[at + 5] = nz;
      vertices[facing] = x - dx;
      vertices[facing + 1] = y - dy;
      vertices[facing + 2] = z - dz;
      vertices[facing + 3] = -nx;
      vertices[facing + 4] = -ny;
      vertices[facing + 5] = -nz;
      vertices[at + 6] = vertices[facing + 6] = red;
      vertices[at + 7] = vertices[facing + 7] = green;
      vertices[at + 8] = vertices[facing + 8] = blue;
    }
  }
}
