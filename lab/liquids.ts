import { type Medium, Portion, type Properties } from '../liquid/medium.ts';
import { ML } from '../liquid/units.ts';
import type { Triple } from '../liquid/vector.ts';

interface Liquid {
  /** kg/m³ */
  density: number;
  /** Pa·s */
  viscosity: number;
  /** N/m */
  surfaceTension: number;
  /** kg/mol; for a blend, the mean over its molecules. */
  molarMass: number;
  /** Of red, green and blue, in 1/m. Chosen by eye; water's is raised so that it shows. */
  absorption: Triple;
  phase: 'watery' | 'oily';
}

const WATER: Liquid = {
  density: 998.2,
  viscosity: 0.001002,
  surfaceTension: 0.0728,
  molarMass: 0.018015,
  absorption: [5, 1.6, 0.5],
  phase: 'watery',
};

/** At 20 °C. The colours are food dye in water. Honey and oil vary widely; theirs are typical figures. */
// prettier-ignore
export const LIQUIDS = {
  water: WATER,
  blue: { ...WATER, absorption: [52, 14, 1.5] },
  yellow: { ...WATER, absorption: [0.3, 2.6, 60] },
  red: { ...WATER, absorption: [1.5, 48, 33] },
  glycerol: {
    density: 1261, viscosity: 1.412, surfaceTension: 0.0634, molarMass: 0.09209,
    absorption: [3, 3, 2], phase: 'watery',
  },
  honey: {
    density: 1420, viscosity: 10, surfaceTension: 0.06, molarMass: 0.071,
    absorption: [3.5, 15, 80], phase: 'watery',
  },
  oil: {
    density: 920, viscosity: 0.06, surfaceTension: 0.033, molarMass: 0.88,
    absorption: [1.5, 4, 32], phase: 'oily',
  },
} satisfies Record<string, Liquid>;

export type LiquidName = keyof typeof LIQUIDS;
/** In channel order. An amount is a mass in kilograms. */
export const LIQUID_NAMES = Object.keys(LIQUIDS) as LiquidName[];

const PHASES = ['watery', 'oily'];
const column = (pick: (liquid: Liquid) => number): Float64Array =>
  Float64Array.from(LIQUID_NAMES, (name) => pick(LIQUIDS[name]));
const SPECIFIC_VOLUME = column((liquid) => 1 / liquid.density);
const MOLES = column((liquid) => 1 / liquid.molarMass);
const LOG_VISCOSITY = column((liquid) => Math.log(liquid.viscosity));
const TENSION = column((liquid) => liquid.surfaceTension);
const [RED, GREEN, BLUE] = [0, 1, 2].map((band) => column((liquid) => liquid.absorption[band]));
const IS_WATER = column((liquid) => (liquid.molarMass === WATER.molarMass ? 1 : 0));
const GLYCEROL = LIQUID_NAMES.indexOf('glycerol');

// Cheng's rule for glycerol in water (2008, doi:10.1021/ie071349z), with its coefficients at 20 °C.
const CHENG_A = 0.705 - 0.0017 * 20;
const CHENG_B = (4.9 + 0.036 * 20) * CHENG_A ** 2.5;

/** Volumes add. Viscosity follows Cheng's rule for water with glycerol, and log mixing by moles otherwise. */
function describe(amounts: Float64Array, target: Properties): void {
  let mass = 0;
  let volume = 0;
  let moles = 0;
  let water = 0;
  let logViscosity = 0;
  let tension = 0;
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let i = 0; i < amounts.length; i++) {
    const amount = amounts[i];
    if (amount === 0) continue;
    const room = amount * SPECIFIC_VOLUME[i];
    mass += amount;
    volume += room;
    moles += amount * MOLES[i];
    water += amount * IS_WATER[i];
    logViscosity += amount * MOLES[i] * LOG_VISCOSITY[i];
    tension += room * TENSION[i];
    red += room * RED[i];
    green += room * GREEN[i];
    blue += room * BLUE[i];
  }
  target.volume = volume;
  if (volume === 0) return;
  const glycerol = amounts[GLYCEROL];
  if (glycerol > 0 && water > 0) {
    const c = glycerol / (glycerol + water);
    const alpha = 1 - c + (CHENG_A * CHENG_B * c * (1 - c)) / (CHENG_A * c + CHENG_B * (1 - c));
    const waterMoles = water * MOLES[0];
    const pairMoles = waterMoles + glycerol * MOLES[GLYCEROL];
    logViscosity += (alpha * pairMoles - waterMoles) * (LOG_VISCOSITY[0] - LOG_VISCOSITY[GLYCEROL]);
  }
  target.density = mass / volume;
  target.viscosity = Math.exp(logViscosity / moles);
  target.surfaceTension = tension / volume;
  target.red = red / volume;
  target.green = green / volume;
  target.blue = blue / volume;
}

export const MEDIUM: Medium = { channels: LIQUID_NAMES.length, phases: PHASES.length, describe };

export interface Measure {
  liquid: LiquidName;
  mL: number;
}

/** The given liquids stirred together, in the phase of the first. */
export function portionOf(...measures: readonly Measure[]): Portion {
  const portion = new Portion(MEDIUM);
  portion.phase = PHASES.indexOf(LIQUIDS[measures[0].liquid].phase);
  for (const { liquid, mL } of measures) {
    portion.amounts[LIQUID_NAMES.indexOf(liquid)] += mL * ML * LIQUIDS[liquid].density;
  }
  describe(portion.amounts, portion);
  return portion;
}

/** How much of each liquid some amounts hold, in mL. Absent liquids are left out. */
export function millilitres(amounts: ArrayLike<number>): Partial<Record<LiquidName, number>> {
  const volumes = LIQUID_NAMES.map((name, i) => [name, (amounts[i] * SPECIFIC_VOLUME[i]) / ML] as const);
  return Object.fromEntries(volumes.filter(([, mL]) => mL > 0));
}
