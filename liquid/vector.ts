// The step and the mesh builders allocate nothing, so these change their receiver or a caller's target.

export type Triple = readonly [number, number, number];
/** A quaternion as x, y, z, w. */
export type Quad = readonly [number, number, number, number];

export class Vec3 {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Vec3): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  equals(other: Vec3): boolean {
    return this.x === other.x && this.y === other.y && this.z === other.z;
  }

  distanceTo(other: Vec3): number {
    return Math.sqrt((this.x - other.x) ** 2 + (this.y - other.y) ** 2 + (this.z - other.z) ** 2);
  }

  toArray(): Triple {
    return [this.x, this.y, this.z];
  }
}

export class Quat {
  x = 0;
  y = 0;
  z = 0;
  w = 1;

  set(x: number, y: number, z: number, w: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }

  copy(other: Quat): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.w = other.w;
    return this;
  }

  equals(other: Quat): boolean {
    return this.x === other.x && this.y === other.y && this.z === other.z && this.w === other.w;
  }

  normalize(): this {
    const size = Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z + this.w * this.w);
    this.x /= size;
    this.y /= size;
    this.z /= size;
    this.w /= size;
    return this;
  }

  /** Leans the +y axis by `angle` towards the horizontal unit direction (towardsX, towardsZ). */
  setLean(angle: number, towardsX: number, towardsZ: number): this {
    const sin = Math.sin(angle / 2);
    this.x = towardsZ * sin;
    this.y = 0;
    this.z = -towardsX * sin;
    this.w = Math.cos(angle / 2);
    return this;
  }

  /** The cosine of the angle between the rotated +y axis and the vertical. */
  uprightness(): number {
    return 1 - 2 * (this.x * this.x + this.z * this.z);
  }

  toArray(): Quad {
    return [this.x, this.y, this.z, this.w];
  }
}

export interface PoseData {
  position: Triple;
  rotation: Quad;
}

export class Pose {
  readonly position = new Vec3();
  readonly rotation = new Quat();

  copy(other: Pose): this {
    this.position.copy(other.position);
    this.rotation.copy(other.rotation);
    return this;
  }

  equals(other: Pose): boolean {
    return this.position.equals(other.position) && this.rotation.equals(other.rotation);
  }

  directionToWorld(local: Vec3, target: Vec3): Vec3 {
    return rotate(this.rotation, 1, local, target);
  }

  directionToLocal(world: Vec3, target: Vec3): Vec3 {
    return rotate(this.rotation, -1, world, target);
  }

  toWorld(local: Vec3, target: Vec3): Vec3 {
    rotate(this.rotation, 1, local, target);
    target.x += this.position.x;
    target.y += this.position.y;
    target.z += this.position.z;
    return target;
  }

  toLocal(world: Vec3, target: Vec3): Vec3 {
    target.x = world.x - this.position.x;
    target.y = world.y - this.position.y;
    target.z = world.z - this.position.z;
    return rotate(this.rotation, -1, target, target);
  }

  save(): PoseData {
    return { position: this.position.toArray(), rotation: this.rotation.toArray() };
  }

  restore(data: PoseData): this {
    this.position.set(...data.position);
    this.rotation.set(...data.rotation);
    return this;
  }
}

function rotate(q: Quat, sense: 1 | -1, v: Vec3, target: Vec3): Vec3 {
  const { x, y, z } = v;
  const w = q.w * sense;
  const tx = 2 * (q.y * z - q.z * y);
  const ty = 2 * (q.z * x - q.x * z);
  const tz = 2 * (q.x * y - q.y * x);
  target.x = x + w * tx + q.y * tz - q.z * ty;
  target.y = y + w * ty + q.z * tx - q.x * tz;
  target.z = z + w * tz + q.x * ty - q.y * tx;
  return target;
}
