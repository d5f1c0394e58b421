import type { Cut } from './cut.ts';
import type { Properties } from './medium.ts';
import { GRAVITY } from './units.ts';

/** The discharge coefficient of a sharp crest. */
const DISCHARGE = 0.62;
const WEIR = (2 / 3) * DISCHARGE * Math.sqrt(2 * GRAVITY);
/** m. Surface tension holds back a head smaller than this. */
const MIN_HEAD = 2e-5;
/** In a flooded neck, a film this share of the radius deep carries what Poiseuille's law says the neck does. */
const FLOODED_FILM = 0.57;
const POINTS = 6;

/** The flow over a vessel's sill, from the head above it and the liquid's viscosity. */
export class Outflow {
  /** m³/s */
  rate = 0;
  /** m/s at the lip. */
  speed = 0;
  /** The surface's height above the sill. */
  head = 0;

  update(cut: Cut, liquid: Properties): void {
    const head = (this.head = cut.level - cut.sill);
    if (head < MIN_HEAD || cut.volume === 0) {
      this.rate = this.speed = 0;
      return;
    }
    const radius = cut.shape.radii[cut.sillPoint];
    const rise = radius * cut.sin;
    // Round the crest, the depth is head - rise × (1 - cos φ), out to φ = ±wet.
    const wet = head >= 2 * rise ? Math.PI : Math.acos(1 - head / rise);
    const cosStep = Math.cos(wet / POINTS);
    let cos = Math.sqrt((1 + cosStep) / 2);
    let cosBefore = cos;
    let weirSum = 0;
    let filmSum = 0;
    for (let i = 0; i < POINTS; i++) {
      const depth = Math.max(0, head - rise * (1 - cos));
      const film = Math.min(depth, FLOODED_FILM * radius);
      weirSum += depth * Math.sqrt(depth);
      filmSum += film * film * film;
      const next = 2 * cosStep * cos - cosBefore;
      cosBefore = cos;
      cos = next;
    }
    const width = (2 * radius * wet) / POINTS;
    const orifice = DISCHARGE * Math.PI * radius * radius * Math.sqrt(2 * GRAVITY * head);
    const inertial = Math.min(WEIR * weirSum * width, orifice);

    // Lubrication theory uphill to the lip, Nusselt's film downhill, and the surface's own slope between.
    const wall = cut.cos > 0 ? 0.189 * Math.min(cut.cos / cut.sin, 3) : -cut.cos / 3;
    const drive = Math.max(wall, 0.189 * Math.min(head / radius, 1));
    const viscous = (drive * GRAVITY * filmSum * width * liquid.density) / liquid.viscosity;

    this.rate = 1 / (1 / inertial + 1 / viscous);
    // Critical flow, slowed by the share of the rate that viscosity takes.
    this.speed = Math.sqrt((2 / 3) * GRAVITY * Math.min(head, 2 * radius) * (this.rate / inertial));
  }
}
