import { SPACING, WALL } from './constants.ts';
import { type Counts, Lattice } from './lattice.ts';
import { type Material, MATERIALS } from './materials.ts';
import { Skin } from './skin.ts';

export interface Plan {
  id: string;
  material: Material;
  x_m: number;
  nodes?: Counts;
}

export interface Body {
  readonly id: string;
  readonly material: Material;
  /** xyz in the world's frame. */
  readonly vertices: Float32Array;
  readonly normals: Float32Array;
  /** The same vertices undeformed, about the body's centre. */
  readonly rest: Float32Array;
  /** Anticlockwise from outside. */
  readonly indices: Uint16Array | Uint32Array;
  /** Counts up when the mesh changes. */
  readonly revision: number;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** m by which the tool is pressing it in. */
  readonly dent: number;
}

export interface BlockData {
  shift: number[];
  velocity: number[];
  accepted: number[];
  calm: number;
  steady: number;
  dent: number;
}

const DEFAULT_NODES: Counts = [6, 4, 5];
/** Frames of calm after which a body sleeps. */
export const SLEEP = 15;
/** m/s of the fastest node, below which a body is calm. */
const CALM_SPEED = 0.0005;
/** m/s of the whole body, below which it has stopped, though it may still quiver. */
const STEADY_SPEED = 0.01;

export class Block implements Body {
  readonly id: string;
  readonly material: Material;
  readonly lattice: Lattice;
  readonly skin: Skin;
  readonly vertices: Float32Array;
  readonly normals: Float32Array;
  readonly rest: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  /** Undeformed. */
  readonly width: number;
  readonly height: number;
  /** The mean x and y of the lower and upper faces on each axis, which a dent hardly moves. */
  readonly low = new Float64Array(2);
  readonly high = new Float64Array(2);
  /** The mean shift of the bottom layer, which is where the undeformed body would be. */
  readonly base = new Float64Array(2);
  revision = 0;
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;
  dent = 0;
  /** Frames for which it has been calm, and steady. */
  calm = 0;
  steady = 0;
  /** The body it stands on. */
  support: Block | null = null;
  /** −1 or 1 while its centre overhangs its support on that side. */
  slipping = 0;

  constructor({ id, material, x_m, nodes = DEFAULT_NODES }: Plan) {
    if (!nodes.every((n) => Number.isInteger(n) && n >= 2)) {
      throw new RangeError(`${id} needs a whole number of nodes each way, and at least 2.`);
    }
    this.id = id;
    this.material = material;
    this.width = nodes[0] * SPACING;
    this.height = nodes[1] * SPACING;
    this.lattice = new Lattice(nodes, MATERIALS[material]);
    this.skin = new Skin(this.lattice);
    this.vertices = this.skin.vertices;
    this.normals = this.skin.normals;
    this.rest = this.skin.rest;
    this.indices = this.skin.indices;
    const room = WALL - this.width / 2;
    const x = Math.max(-room, Math.min(room, x_m));
    for (let i = 0; i < this.lattice.shift.length; i += 3) this.lattice.shift.set([x, this.height / 2], i);
    this.refresh();
  }

  get awake(): boolean {
    return this.calm < SLEEP;
  }

  /** Brings everything that follows from the nodes up to date. */
  refresh(): void {
    this.lattice.average();
    this.skin.update();
    this.measureBox();
    this.measureFaces();
    this.revision++;
  }

  private measureBox(): void {
    const { vertices } = this;
    this.left = this.right = vertices[0];
    this.bottom = this.top = vertices[1];
    for (let i = 3; i < vertices.length; i += 3) {
      if (vertices[i] < this.left) this.left = vertices[i];
      if (vertices[i] > this.right) this.right = vertices[i];
      if (vertices[i + 1] < this.bottom) this.bottom = vertices[i + 1];
      if (vertices[i + 1] > this.top) this.top = vertices[i + 1];
    }
  }

  private measureFaces(): void {
    const { counts, strides, rest, shift, count } = this.lattice;
    this.base.fill(0);
    for (let axis = 0; axis < 2; axis++) {
      const across = (counts[axis] - 1) * strides[axis];
      const share = counts[axis] / count;
      this.low[axis] = -SPACING / 2;
      this.high[axis] = SPACING / 2;
      for (let k = 0; k < counts[2]; k++) {
        for (let n = 0; n < counts[1 - axis]; n++) {
          const i = k * strides[2] + n * strides[1 - axis] + axis;
          this.low[axis] += share * (rest[i] + shift[i]);
          this.high[axis] += share * (rest[i + across] + shift[i + across]);
          if (axis === 0) continue;
          this.base[0] += share * shift[i - 1];
          this.base[1] += share * shift[i];
        }
      }
    }
  }

  countCalm(): void {
    const { velocity, meanVelocity } = this.lattice;
    let fastest = 0;
    for (let i = 0; i < velocity.length; i++) fastest = Math.max(fastest, Math.abs(velocity[i]));
    this.calm = fastest < CALM_SPEED ? this.calm + 1 : 0;
    const speed = Math.abs(meanVelocity[0]) + Math.abs(meanVelocity[1]);
    this.steady = speed < STEADY_SPEED ? Math.min(SLEEP, this.steady + 1) : 0;
  }

  save(): BlockData {
    const { shift, velocity, accepted } = this.lattice;
    const { calm, steady, dent } = this;
    return { shift: [...shift], velocity: [...velocity], accepted: [...accepted], calm, steady, dent };
  }

  restore(data: BlockData): void {
    this.lattice.shift.set(data.shift);
    this.lattice.velocity.set(data.velocity);
    this.lattice.accepted.set(data.accepted);
    this.calm = data.calm;
    this.steady = data.steady;
    this.dent = data.dent;
    this.refresh();
  }
}
