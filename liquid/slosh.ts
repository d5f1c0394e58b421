import type { Basin } from './basin.ts';
import { GRAVITY } from './units.ts';
import { Vec3 } from './vector.ts';

/** The first zero of the derivative of the Bessel function J₁. */
const XI = 1.8411838;
/** Tuned: small vessels lose more at the contact line than the correlation for large tanks allows. */
const CONTACT_LINE_DAMPING = 0.035;
/** Tuned: a tilted wall takes up a wave as a beach does. */
const BEACH_DAMPING = 0.9;
/** Steeper waves break. */
const MAX_SLOPE = 1.2;
const CALM_SLOPE = 0.001;

/** The surface's first rocking mode: a damped oscillator along each horizontal axis of the world. */
export class Slosh {
  slopeX = 0;
  slopeZ = 0;
  rateX = 0;
  rateZ = 0;
  /** The slope that the wave would reach with its present energy. */
  amplitude = 0;
  /** The vessel's acceleration during the coming step. */
  readonly acceleration = new Vec3();

  /** Uses the exact solution for a steady push, so the frequency does not depend on the step's length. */
  step({ radius, depth, viscosity, lean, dt }: Basin): void {
    const restX = -this.acceleration.x / GRAVITY;
    const restZ = -this.acceleration.z / GRAVITY;
    if (this.amplitude === 0 && restX * restX + restZ * restZ < 1e-12) return;

    const fill = Math.min(depth / radius, 4);
    const grow = Math.exp(XI * fill);
    const sinh = (grow - 1 / grow) / 2;
    const cosh = (grow + 1 / grow) / 2;
    const omega = Math.sqrt((GRAVITY * XI * sinh) / (radius * cosh));
    // Mikishev and Dorozhkin's correlation, and a creeping-flow term that takes over for honey.
    const shallow = 1 + (0.318 / sinh) * (1 + (1 - fill) / cosh);
    const thickness = viscosity / Math.sqrt(GRAVITY * radius * radius * radius);
    const viscous = (0.79 * Math.sqrt(thickness) + 2 * thickness) * shallow;
    const zeta = viscous + CONTACT_LINE_DAMPING + BEACH_DAMPING * lean * lean;

    const decay = zeta * omega;
    const beat = omega * Math.max(Math.sqrt(Math.abs(1 - zeta * zeta)), 1e-6);
    let even: number;
    let odd: number;
    if (zeta < 1) {
      const fade = Math.exp(-decay * dt);
      even = fade * Math.cos(beat * dt);
      odd = (fade * Math.sin(beat * dt)) / beat;
    } else {
      const slow = Math.exp((beat - decay) * dt);
      const fast = Math.exp((-beat - decay) * dt);
      even = (slow + fast) / 2;
      odd = (slow - fast) / (2 * beat);
    }
    const offX = this.slopeX - restX;
    const offZ = this.slopeZ - restZ;
    this.slopeX = restX + offX * (even + decay * odd) + this.rateX * odd;
    this.slopeZ = restZ + offZ * (even + decay * odd) + this.rateZ * odd;
    this.rateX = this.rateX * (even - decay * odd) - offX * omega * omega * odd;
    this.rateZ = this.rateZ * (even - decay * odd) - offZ * omega * omega * odd;

    const rates = (this.rateX * this.rateX + this.rateZ * this.rateZ) / (omega * omega);
    const amplitude = Math.sqrt(this.slopeX * this.slopeX + this.slopeZ * this.slopeZ + rates);
    const calm = amplitude < CALM_SLOPE && Math.abs(restX) + Math.abs(restZ) < CALM_SLOPE;
    const scale = calm ? 0 : amplitude > MAX_SLOPE ? MAX_SLOPE / amplitude : 1;
    this.slopeX *= scale;
    this.slopeZ *= scale;
    this.rateX *= scale;
    this.rateZ *= scale;
    this.amplitude = amplitude * scale;
  }

  save(): number[] {
    return [this.slopeX, this.slopeZ, this.rateX, this.rateZ, this.amplitude];
  }

  restore(data: readonly number[] = [0, 0, 0, 0, 0]): void {
    [this.slopeX, this.slopeZ, this.rateX, this.rateZ, this.amplitude] = data;
  }
}
