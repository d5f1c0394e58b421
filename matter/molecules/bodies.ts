/** Rigid molecules of unit mass: where they are, how they move and what pushes them. */
export class Bodies {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly angle: Float64Array;
  /** Of `angle`, kept by small rotations, which cost less than trigonometry. */
  readonly cos: Float64Array;
  readonly sin: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly spin: Float64Array;
  readonly fx: Float64Array;
  readonly fy: Float64Array;
  readonly torque: Float64Array;
  potential = 0;

  constructor(
    readonly count: number,
    readonly inertia: number,
    readonly timeStep: number,
  ) {
    const zeros = (): Float64Array => new Float64Array(count);
    this.x = zeros();
    this.y = zeros();
    this.angle = zeros();
    this.cos = zeros().fill(1);
    this.sin = zeros();
    this.vx = zeros();
    this.vy = zeros();
    this.spin = zeros();
    this.fx = zeros();
    this.fy = zeros();
    this.torque = zeros();
  }

  /** The kinetic energy of them all at a temperature of 1. */
  get capacity(): number {
    return this.count * (this.inertia > 0 ? 1.5 : 1);
  }

  kinetic(): number {
    const { vx, vy, spin, inertia, count } = this;
    let twice = 0;
    for (let i = 0; i < count; i++) twice += vx[i] * vx[i] + vy[i] * vy[i] + inertia * spin[i] * spin[i];
    return twice / 2;
  }

  setKinetic(energy: number): void {
    const { vx, vy, spin, count } = this;
    const now = this.kinetic();
    if (now === 0) return;
    const scale = Math.sqrt(energy / now);
    for (let i = 0; i < count; i++) {
      vx[i] *= scale;
      vy[i] *= scale;
      spin[i] *= scale;
    }
  }

  /** Half a step's change of velocity. */
  kick(): void {
    const { vx, vy, spin, fx, fy, torque, count } = this;
    const half = this.timeStep / 2;
    for (let i = 0; i < count; i++) {
      vx[i] += half * fx[i];
      vy[i] += half * fy[i];
    }
    if (this.inertia === 0) return;
    const turn = half / this.inertia;
    for (let i = 0; i < count; i++) spin[i] += turn * torque[i];
  }

  /** A whole step's change of place. */
  drift(): void {
    const { x, y, angle, cos, sin, vx, vy, spin, count, timeStep } = this;
    for (let i = 0; i < count; i++) {
      x[i] += timeStep * vx[i];
      y[i] += timeStep * vy[i];
    }
    if (this.inertia === 0) return;
    for (let i = 0; i < count; i++) {
      const turn = timeStep * spin[i];
      angle[i] += turn;
      // A rotation written in the tangent of its half angle keeps the vector's length.
      const square = turn * turn;
      const tangent = turn * (0.5 + square * (1 / 24 + square / 240));
      const scale = 2 / (1 + tangent * tangent);
      const c = cos[i];
      cos[i] = c * (scale - 1) - sin[i] * tangent * scale;
      sin[i] = sin[i] * (scale - 1) + c * tangent * scale;
    }
  }
}
