import { DT, GRAVITY, SPACING, WALL } from './constants.ts';
import type { Properties } from './materials.ts';

export type Counts = readonly [nx: number, ny: number, nz: number];

/** A spring squeezed by more than this stiffens, so that layers of nodes do not cross. */
const CRUSH = 0.55 * SPACING;
/** N/m */
const CRUSH_STIFFNESS = 400;
/** s for a material with memory to accept a deformation. */
const RELAXATION = 0.18;
/** m/s. A harder landing would flatten a jelly. */
const FASTEST_FALL = 0.6;
/** 1/s */
const AIR_DRAG = 2;
const BENCH_FRICTION = 1.5;
/** 1/s at which the base eases back into shape. Friction alone would hold it stretched for ever. */
const EASING = 5;
const DIAGONALS: Counts[] = [
  [1, 1, 0],
  [1, -1, 0],
  [1, 0, 1],
  [1, 0, -1],
  [0, 1, 1],
  [0, 1, -1],
];

/**
 * Masses on a grid, joined by springs. Each spring keeps the direction it has at rest, so the energy has
 * a single minimum: no poke can leave the grid tangled. The price is that a body cannot turn over.
 * Nodes are addressed by the offset of their x in the xyz arrays.
 */
export class Lattice {
  readonly count: number;
  /** kg */
  readonly nodeMass: number;
  /** The offset from a node to its neighbour along each axis. */
  readonly strides: Counts;
  /** About the body's centre. */
  readonly rest: Float64Array;
  /** A node's place in the world is its `rest` plus this. */
  readonly shift: Float64Array;
  readonly velocity: Float64Array;
  /** The deformation that the springs have come to accept. */
  readonly accepted: Float64Array;
  readonly meanShift = new Float64Array(3);
  readonly meanVelocity = new Float64Array(3);
  private readonly strain: Float64Array;
  private readonly links: Int32Array[];
  private readonly braces: Int32Array[];

  constructor(
    readonly counts: Counts,
    private readonly properties: Properties,
  ) {
    const [nx, ny, nz] = counts;
    this.count = nx * ny * nz;
    this.nodeMass = properties.density * SPACING ** 3;
    this.strides = [3, 3 * nx, 3 * nx * ny];
    this.rest = Float64Array.from(
      { length: 3 * this.count },
      (_, i) => (this.cell(i, i % 3) - (counts[i % 3] - 1) / 2) * SPACING,
    );
    this.shift = new Float64Array(3 * this.count);
    this.velocity = this.shift.slice();
    this.accepted = this.shift.slice();
    this.strain = this.shift.slice();
    this.links = [this.nodesWith([1, 0, 0]), this.nodesWith([0, 1, 0]), this.nodesWith([0, 0, 1])];
    this.braces = properties.brace > 0 ? DIAGONALS.map((offset) => this.nodesWith(offset)) : [];
  }

  private cell(node: number, axis: number): number {
    return Math.floor(node / this.strides[axis]) % this.counts[axis];
  }

  private nodesWith(neighbour: Counts): Int32Array {
    return Int32Array.from({ length: this.count }, (_, n) => 3 * n).filter((node) =>
      neighbour.every((by, axis) => {
        const cell = this.cell(node, axis) + by;
        return cell >= 0 && cell < this.counts[axis];
      }),
    );
  }

  /** Adds one substep of gravity, damping and springs to the velocities. */
  accelerate(): void {
    const { shift, velocity, accepted, strain, meanShift, meanVelocity } = this;
    const { viscosity, damping, memory } = this.properties;
    const kept = 1 / (1 + damping * DT);
    for (let axis = 0; axis < 3; axis++) {
      const mean = meanVelocity[axis];
      const next =
        axis === 1
          ? Math.max(mean - GRAVITY * DT, Math.min(mean, -FASTEST_FALL))
          : mean * (1 - AIR_DRAG * DT);
      for (let i = axis; i < shift.length; i += 3) {
        strain[i] = shift[i] - accepted[i] + viscosity * velocity[i];
        velocity[i] = next + (velocity[i] - mean) * kept;
      }
      if (memory === 0) continue;
      for (let i = axis; i < shift.length; i += 3) {
        accepted[i] += (memory * (shift[i] - meanShift[axis]) - accepted[i]) * (DT / RELAXATION);
      }
    }
    for (let axis = 0; axis < 3; axis++) this.pullLinks(axis);
    for (let family = 0; family < this.braces.length; family++) this.pullBraces(family);
  }

  private pullLinks(axis: number): void {
    const { shift, velocity, strain } = this;
    const nodes = this.links[axis];
    const stride = this.strides[axis];
    const scale = DT / this.nodeMass;
    const stretch = this.properties.stretch * scale;
    const shear = this.properties.shear * scale;
    const second = ((axis + 1) % 3) - axis;
    const third = ((axis + 2) % 3) - axis;
    for (let n = 0; n < nodes.length; n++) {
      const a = nodes[n] + axis;
      const b = a + stride;
      let along = stretch * (strain[b] - strain[a]);
      const crushed = shift[b] - shift[a] + CRUSH;
      if (crushed < 0) along += CRUSH_STIFFNESS * scale * crushed;
      const across = shear * (strain[b + second] - strain[a + second]);
      const beyond = shear * (strain[b + third] - strain[a + third]);
      velocity[a] += along;
      velocity[b] -= along;
      velocity[a + second] += across;
      velocity[b + second] -= across;
      velocity[a + third] += beyond;
      velocity[b + third] -= beyond;
    }
  }

  private pullBraces(family: number): void {
    const { velocity, strain, strides } = this;
    const nodes = this.braces[family];
    const offset = DIAGONALS[family];
    const first = offset[0] === 0 ? 1 : 0;
    const second = offset[2] === 0 ? 1 : 2;
    const sign = offset[second];
    const stride = strides[first] + sign * strides[second];
    const stiffness = (0.5 * this.properties.brace * DT) / this.nodeMass;
    for (let n = 0; n < nodes.length; n++) {
      const a = nodes[n];
      const b = a + stride;
      const pull =
        stiffness *
        (strain[b + first] - strain[a + first] + sign * (strain[b + second] - strain[a + second]));
      velocity[a + first] += pull;
      velocity[b + first] -= pull;
      velocity[a + second] += sign * pull;
      velocity[b + second] -= sign * pull;
    }
  }

  /** Moves the nodes by one substep, stopping them at the bench and its ends. */
  advance(): void {
    const { rest, shift, velocity } = this;
    const { counts, strides } = this;
    const end = WALL - SPACING / 2;
    // Only nodes on the bench count, or a body with one edge lifted would walk.
    let base = 0;
    let grounded = 0;
    for (let k = 0; k < counts[2]; k++) {
      for (let i = k * strides[2]; i < k * strides[2] + strides[1]; i += 3) {
        if (rest[i + 1] + shift[i + 1] + velocity[i + 1] * DT >= SPACING / 2) continue;
        base += shift[i];
        grounded++;
      }
    }
    base = grounded > 0 ? base / grounded : this.meanShift[0];
    for (let i = 0; i < shift.length; i += 3) {
      const stop = (SPACING / 2 - rest[i + 1] - shift[i + 1]) / DT - velocity[i + 1];
      if (stop > 0) {
        const grip = BENCH_FRICTION * stop;
        velocity[i] -= Math.max(-grip, Math.min(grip, velocity[i] + EASING * (shift[i] - base)));
        velocity[i + 1] += stop;
        velocity[i + 2] -= Math.max(-grip, Math.min(grip, velocity[i + 2] + EASING * shift[i + 2]));
      }
      const x = rest[i] + shift[i] + velocity[i] * DT;
      if (x > end) velocity[i] -= (x - end) / DT;
      else if (x < -end) velocity[i] -= (x + end) / DT;
      shift[i] += velocity[i] * DT;
      shift[i + 1] += velocity[i + 1] * DT;
      shift[i + 2] += (velocity[i + 2] - this.meanShift[2]) * DT;
    }
    this.average();
  }

  average(): void {
    const { shift, velocity } = this;
    for (let axis = 0; axis < 3; axis++) {
      let place = 0;
      let speed = 0;
      for (let i = axis; i < shift.length; i += 3) {
        place += shift[i];
        speed += velocity[i];
      }
      this.meanShift[axis] = place / this.count;
      this.meanVelocity[axis] = speed / this.count;
    }
  }
}
