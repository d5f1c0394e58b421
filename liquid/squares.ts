import type { Stream } from './stream.ts';
import { GRAVITY, ML } from './units.ts';
import { Vec3 } from './vector.ts';
import type { Vessel } from './vessel.ts';
import type { LiquidWorld } from './world.ts';

export const SQUARE_VOLUME = 0.002 * ML;
/** x, y, z; the liquid's absorption of red, green and blue. */
export const SQUARE_STRIDE = 6;
/** A gush of more than this, about 32 mL in the air, is drawn thinner than it is. */
const MAX_SQUARES = 16_000;
/** Position, velocity and colour. */
const STATE = 9;
/** A square is one face of a cube of its volume. */
const SIDE = Math.cbrt(SQUARE_VOLUME);

const _point = new Vec3();

/**
 * The earlier way to draw falling liquid: a crowd of square, transparent particles that each fall alone.
 * It only draws. The key particles still carry the liquid, so this setting cannot change an outcome.
 */
export class Squares {
  /** Four corners for each square, facing +z. */
  readonly vertices = new Float32Array(MAX_SQUARES * 4 * SQUARE_STRIDE);
  readonly indices = Uint16Array.from(
    { length: MAX_SQUARES * 6 },
    (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6],
  );
  count = 0;
  /** Draws the squares as they were this share of a step ago. */
  lag = 0;

  private readonly state = new Float64Array(MAX_SQUARES * STATE);
  private owed = 0;
  private scatter = 0;
  private dt = 0;

  get indexCount(): number {
    return this.count * 6;
  }

  /** Call after each step of the world. */
  step(world: LiquidWorld): void {
    const { state } = this;
    const dt = (this.dt = world.dt);
    for (let at = 0; at < this.count * STATE; at += STATE) {
      _point.x = state[at] += state[at + 3] * dt;
      _point.y = state[at + 1] += (state[at + 4] - (GRAVITY * dt) / 2) * dt;
      _point.z = state[at + 2] += state[at + 5] * dt;
      state[at + 4] -= GRAVITY * dt;
      if (_point.y > 0 && !hasLanded(world.vessels)) continue;
      const last = --this.count * STATE;
      for (let k = 0; k < STATE; k++) state[at + k] = state[last + k];
      at -= STATE;
    }
    for (let i = 0; i < world.streams.length; i++) this.emit(world.streams[i]);
  }

  build(): void {
    const { state, vertices } = this;
    const back = this.lag * this.dt;
    for (let i = 0, at = 0, from = 0; i < this.count; i++, from += STATE) {
      const x = state[from] - state[from + 3] * back;
      const y = state[from + 1] - state[from + 4] * back;
      const z = state[from + 2] - state[from + 5] * back;
      const red = state[from + 6];
      const green = state[from + 7];
      const blue = state[from + 8];
      for (let corner = 0; corner < 4; corner++, at += SQUARE_STRIDE) {
        vertices[at] = corner === 1 || corner === 2 ? x + SIDE / 2 : x - SIDE / 2;
        vertices[at + 1] = corner > 1 ? y + SIDE / 2 : y - SIDE / 2;
        vertices[at + 2] = z;
        vertices[at + 3] = red;
        vertices[at + 4] = green;
        vertices[at + 5] = blue;
      }
    }
  }

  /** Turns the liquid that has just left a lip into squares, spread over the step and across the stream. */
  private emit({ newest }: Stream): void {
    if (!newest) return;
    const { state, dt } = this;
    const { position, velocity } = newest;
    this.owed += newest.volume / SQUARE_VOLUME;
    const wanted = Math.floor(this.owed);
    this.owed -= wanted;
    const count = Math.min(wanted, MAX_SQUARES - this.count);
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z);
    const width = Math.sqrt(newest.volume / (dt * Math.max(speed, 0.1)));
    for (let i = 0; i < count; i++) {
      // A low-discrepancy sequence scatters them evenly, with no random source.
      const n = (this.scatter = (this.scatter + 1) & 0xffff);
      const a = n * 0.8191725 - Math.floor(n * 0.8191725) - 0.5;
      const b = n * 0.6710436 - Math.floor(n * 0.6710436) - 0.5;
      const c = n * 0.5497005 - Math.floor(n * 0.5497005) - 0.5;
      const time = ((i + 0.5) / count - 0.5) * dt;
      const at = this.count++ * STATE;
      state[at] = position.x + velocity.x * time + a * width * 0.5;
      state[at + 1] = position.y + velocity.y * time + b * width * 0.5;
      state[at + 2] = position.z + velocity.z * time + c * width;
      state[at + 3] = velocity.x + b * 0.03;
      state[at + 4] = velocity.y - GRAVITY * time;
      state[at + 5] = velocity.z + a * 0.03;
      state[at + 6] = newest.red;
      state[at + 7] = newest.green;
      state[at + 8] = newest.blue;
    }
  }
}

/** Whether `_point` has reached the liquid, or the bottom, of a vessel that stands more or less upright. */
function hasLanded(vessels: readonly Vessel[]): boolean {
  for (let i = 0; i < vessels.length; i++) {
    const { pose, cut, shape, leaving } = vessels[i];
    const { position } = pose;
    if (leaving > 0 || _point.y > position.y + cut.level) continue;
    if ((_point.x - position.x) ** 2 + (_point.z - position.z) ** 2 < shape.maxRadius ** 2) return true;
  }
  return false;
}
