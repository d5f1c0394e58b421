// Boils part of a mixture over into a receiver, with no column, through the same processes as a flask on the bench.
import {
  ATMOSPHERE,
  CHANNELS,
  ENTRIES,
  FIRST_GAS,
  FIRST_SOLID,
  MASS,
  massOf,
  ROOM_CELSIUS,
} from './channels.ts';
import { CAUGHT_GASES, condense } from './gas/condensing.ts';
import { Conditions } from './processes/conditions.ts';
import { SOLVENTS, weighSolvents } from './processes/volatiles.ts';
import { volumeOf } from './properties.ts';
import type { Reactor } from './reactor.ts';
import { entryOf, REAGENTS } from './reagents.ts';
import { combine } from './equilibrium/species.ts';

/** How much is to come over. */
export type Cut = { g: number } | { mL: number };

export interface Distillate {
  mass_g: number;
  volume_mL: number;
  /** By reagent id. */
  massFractions: Record<string, number>;
}

/** Kelvin by which the flask is warmed in one step, while it is far from boiling. */
const BRISKLY = 1.4;
/** The same, near boiling. */
const GENTLY = 0.05;
/** By this temperature, in °C, anything that can boil has done so. */
const DRY = 250;
/** The number of parts into which a cut is divided. */
const PARTS = 100;
/** This boils off a little less than a gram of any solvent. */
const JOULES_PER_GRAM = 500;

/** Each substance that can come over, with the reagent that holds it and nothing else. */
const volatiles = (): { id: string; gas: number }[] =>
  [
    ...SOLVENTS.map(({ gas, channel }) => ({
      gas,
      reagent: REAGENTS.find(
        (each) => !entryOf(each).contains && entryOf(each).base === ENTRIES[channel].name,
      ),
    })),
    ...CAUGHT_GASES.map(({ gas, recipe }) => ({
      gas,
      reagent: REAGENTS.find((each) => {
        const { kind, contains } = entryOf(each);
        return (
          kind === 'solution' && contains && combine(contains).recipe.every((count, i) => count === recipe[i])
        );
      }),
    })),
  ].map(({ gas, reagent }) => ({ gas, id: reagent?.id ?? ENTRIES[gas].name }));

/** Changes the layers into what is left in the flask. Throws a `RangeError` if so much cannot come over. */
export function distil(
  reactor: Reactor,
  layers: Float64Array[],
  cut: Cut,
): { boilingPoint_C: number; distillate: Distillate } {
  const [wanted, unit] = 'g' in cut ? [cut.g, 'g'] : [cut.mL, 'mL'];
  const capacity = 1.001 * layers.reduce((sum, layer) => sum + volumeOf(layer), 0);
  const [receiver, came] = [new Float64Array(CHANNELS), new Float64Array(CHANNELS)];
  const collected = (): number => (unit === 'g' ? 1000 * massOf(receiver) : 1e6 * volumeOf(receiver));
  let boilingPoint_C: number | undefined;
  while (collected() < wanted * (1 - 1e-4)) {
    if (reactor.temperature > DRY || reactor.celsius === null) {
      if (collected() > wanted * (1 - 1e-2)) break;
      throw new RangeError(
        boilingPoint_C === undefined
          ? 'nothing in this mixture boils, so it cannot be distilled'
          : `${wanted} ${unit} cannot be distilled: the flask boils dry after ${Number(collected().toPrecision(3))} ${unit}`,
      );
    }
    const part = Math.min(wanted / PARTS, wanted - collected(), (1e6 * capacity) / PARTS);
    const nearlyBoiling = weighSolvents(reactor) > 0.9 * ATMOSPHERE;
    const warming = (nearlyBoiling ? GENTLY : BRISKLY) * reactor.capacity;
    const heating = nearlyBoiling && boilingPoint_C !== undefined ? JOULES_PER_GRAM * part : warming;
    const [gas, liquid] = [new Float64Array(CHANNELS), new Float64Array(CHANNELS)];
    reactor.step(layers, gas, new Conditions({ dt: 1, capacity, surface: 0, heating, source: 4 * DRY }));
    if (reactor.boiling) boilingPoint_C ??= reactor.temperature;
    for (let i = FIRST_GAS; i < FIRST_SOLID; i++) came[i] += gas[i] = Math.max(0, gas[i]);
    condense(gas, liquid, { from: reactor.temperature, to: ROOM_CELSIUS, joules: Infinity });
    for (let i = 0; i < CHANNELS; i++) receiver[i] += liquid[i];
    for (let i = FIRST_GAS; i < FIRST_SOLID; i++) came[i] -= gas[i];
  }
  // What was condensed has not been given off.
  for (let i = FIRST_GAS; i < FIRST_SOLID; i++) reactor.evolved[i] -= came[i];
  const fractions = volatiles().map(
    ({ id, gas }) => [id, (came[gas] * MASS[gas]) / massOf(receiver)] as const,
  );
  return {
    boilingPoint_C: boilingPoint_C ?? reactor.temperature,
    distillate: {
      mass_g: 1000 * massOf(receiver),
      volume_mL: 1e6 * volumeOf(receiver),
      massFractions: Object.fromEntries(fractions.filter(([, share]) => share > 1e-6)),
    },
  };
}
