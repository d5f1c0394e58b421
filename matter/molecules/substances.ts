import type { State } from './state.ts';

export const SUBSTANCE_NAMES = ['neon', 'argon', 'oxygen', 'water'] as const;
export type Substance = (typeof SUBSTANCE_NAMES)[number];

export interface Site {
  x: number;
  y: number;
  radius: number;
  element: 'Ne' | 'Ar' | 'O' | 'H';
}

/** From the middle of an oxygen molecule to either atom. */
export const OXYGEN_ARM = 0.15;
const WATER_ARM = 0.45;
const HALF_WATER_ANGLE = (104.5 / 2) * (Math.PI / 180);
export const HYDROGEN_X = WATER_ARM * Math.cos(HALF_WATER_ANGLE);
export const HYDROGEN_Y = WATER_ARM * Math.sin(HALF_WATER_ANGLE);

/** A molecule's mass is 1, and temperatures are in ε/k. */
export interface Model {
  shape: 'atom' | 'dumbbell' | 'bent';
  /** Moment of inertia, or 0 for what does not turn. */
  inertia: number;
  timeStep: number;
  stepsPerFrame: number;
  /** Between neighbours in the crystal. */
  spacing: number;
  /** Energy per molecule that each state starts with. */
  energy: Record<State, number>;
  /** The temperatures at which `state` was measured to change. */
  melts: number;
  boils: number;
  /** Where the heater cuts out. */
  hottest: number;
  /** ε per molecule per second, at full heating. */
  power: number;
  /** Force per length of wall in the starting gas. */
  gasPressure: number;
}

const ATOM: Model = {
  shape: 'atom',
  inertia: 0,
  timeStep: 0.0125,
  stepsPerFrame: 14,
  spacing: 1.125,
  energy: { solid: -2.65, liquid: -1.45, gas: 0.3 },
  melts: 0.39,
  boils: 0.55,
  hottest: 1.5,
  power: 0.1,
  gasPressure: 0.3,
};

export const MODELS: Record<Substance, Model> = {
  neon: ATOM,
  argon: ATOM,
  oxygen: {
    shape: 'dumbbell',
    inertia: 0.04,
    timeStep: 0.0125,
    stepsPerFrame: 10,
    spacing: 1.09,
    energy: { solid: -2.6, liquid: -1.2, gas: 0.7 },
    melts: 0.39,
    boils: 0.55,
    hottest: 1.5,
    power: 0.12,
    gasPressure: 0.3,
  },
  water: {
    shape: 'bent',
    inertia: 0.08,
    timeStep: 0.0125,
    stepsPerFrame: 10,
    spacing: 1.1,
    energy: { solid: -4, liquid: -2, gas: 0.7 },
    melts: 0.55,
    boils: 0.75,
    hottest: 1.9,
    power: 0.17,
    gasPressure: 0.4,
  },
};

/** Real melting and boiling points, in kelvin. */
const REAL: Record<Substance, { melts: number; boils: number }> = {
  neon: { melts: 24.56, boils: 27.1 },
  argon: { melts: 83.81, boils: 87.3 },
  oxygen: { melts: 54.36, boils: 90.19 },
  water: { melts: 273.15, boils: 373.15 },
};

/** No single factor fits both points in two dimensions, so the scale is straight between them and 0 K. */
export function kelvinOf(substance: Substance, temperature: number): number {
  const { melts, boils } = MODELS[substance];
  const real = REAL[substance];
  if (temperature <= melts) return (real.melts * temperature) / melts;
  if (temperature >= boils) return (real.boils * temperature) / boils;
  return real.melts + ((real.boils - real.melts) * (temperature - melts)) / (boils - melts);
}

/** What to draw, in the molecule's frame, from back to front. */
export function sitesOf(substance: Substance): Site[] {
  switch (substance) {
    case 'neon':
      return [{ x: 0, y: 0, radius: 0.5, element: 'Ne' }];
    case 'argon':
      return [{ x: 0, y: 0, radius: 0.5, element: 'Ar' }];
    case 'oxygen':
      return [-OXYGEN_ARM, OXYGEN_ARM].map((x) => ({ x, y: 0, radius: 0.4, element: 'O' }));
    case 'water':
      return [
        { x: 0, y: 0, radius: 0.43, element: 'O' },
        { x: HYDROGEN_X, y: HYDROGEN_Y, radius: 0.22, element: 'H' },
        { x: HYDROGEN_X, y: -HYDROGEN_Y, radius: 0.22, element: 'H' },
      ];
  }
}
