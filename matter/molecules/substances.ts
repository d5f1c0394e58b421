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
  /** Moment of inertia, or 0 for what does not turn. More than the real one, to allow a long step. */
  inertia: number;
  timeStep: number;
  stepsPerFrame: number;
  /** Between neighbours in a row of the crystal, and between its rows. */
  spacing: number;
  rowHeight: number;
  /** Energy per molecule that each state starts with. */
  energy: Record<State, number>;
  /** The least temperature that it starts with. */
  leastAtStart: number;
  /**
   * What calibrates the thermometer, as measured with fixtures/state-gauge.ts, which lags by about a second. A band starts
   * where the gauge finds the change done on cooling. The melting band ends where it finds it done on heating, and the
   * boiling band a little later, where the molecules' temperature starts to rise like a gas's.
   */
  heatingCurve: {
    /** The energy per molecule that reads 0 K. */
    coldest: number;
    /** The energies per molecule between which two states are there together. */
    melting: [from: number, to: number];
    boiling: [from: number, to: number];
    /** The molecules' own temperature as the last of the liquid boils. */
    boiledAt: number;
  };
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
  stepsPerFrame: 11,
  spacing: 1.125,
  rowHeight: 0.975,
  energy: { solid: -2.55, liquid: -1.3, gas: 0.3 },
  leastAtStart: 0.082,
  heatingCurve: { coldest: -2.9, melting: [-1.95, -1.6], boiling: [-0.95, -0.3], boiledAt: 0.68 },
  hottest: 1.5,
  power: 0.1,
  gasPressure: 0.31,
};

export const MODELS: Record<Substance, Model> = {
  neon: ATOM,
  argon: ATOM,
  oxygen: {
    shape: 'dumbbell',
    inertia: 0.04,
    timeStep: 0.01,
    stepsPerFrame: 9,
    spacing: 0.98,
    rowHeight: 1.08,
    energy: { solid: -2.9, liquid: -1.15, gas: 0.8 },
    leastAtStart: 0.074,
    heatingCurve: { coldest: -3.1, melting: [-2.1, -1.6], boiling: [-0.65, 0.2], boiledAt: 0.72 },
    hottest: 1.5,
    power: 0.13,
    gasPressure: 0.29,
  },
  water: {
    shape: 'bent',
    inertia: 0.2,
    timeStep: 0.01,
    stepsPerFrame: 9,
    spacing: 1.11,
    rowHeight: 0.96,
    energy: { solid: -3.3, liquid: -1.35, gas: 0.5 },
    leastAtStart: 0.101,
    heatingCurve: { coldest: -4.5, melting: [-2.5, -1.8], boiling: [-0.85, 0.15], boiledAt: 0.86 },
    hottest: 1.9,
    power: 0.15,
    gasPressure: 0.27,
  },
};

/** Real melting and boiling points, in kelvin. */
export const REAL_POINTS: Record<Substance, { melts: number; boils: number }> = {
  neon: { melts: 24.56, boils: 27.1 },
  argon: { melts: 83.81, boils: 87.3 },
  oxygen: { melts: 54.36, boils: 90.19 },
  water: { melts: 273.15, boils: 373.15 },
};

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

export const STATES = ['solid', 'liquid', 'gas'] as const;

export type State = (typeof STATES)[number];
