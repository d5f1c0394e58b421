// A liquid that holds more of a salt than it can gives crystals, which are larger the more slowly they grow.
import { CRYSTAL_SIZE, HYDROXIDE, MASS, SOLID, WATER } from '../channels.ts';
import { crystalMass, PIECE_SIZE } from '../solids.ts';
import type { Contents } from './contents.ts';
import { STRIDE } from './dissolving.ts';
import type { Process } from './process.ts';
import { type Salt, SALTS, type Soluble } from './salts.ts';

// These are all estimates.
/** Past this saturation, crystals grow on others. */
const SEEDED = 1.002;
/** Past this saturation, crystals start by themselves. */
const UNSEEDED = 1.06;
/** The share of a supersaturation that comes out in a second. */
const SPEED = 0.5;
/** A crop that takes half a minute is of crystals this many m across. The size goes as the time to the power below. */
const QUICK_SIZE = 2.5e-4;
const GROWTH = 0.4;
const LARGEST = 0.015;

/** The first two of each salt's channels, so that most can be passed over at a glance. */
const NEEDS = Int32Array.from(SALTS.flatMap(({ ions }) => [ions[0].channel, ions[ions.length - 1].channel]));
/** mol/kg under which each cannot be saturated at any temperature. */
const LEAST = Float64Array.from(
  SALTS,
  (salt) => 0.5 * Math.min(salt.solubilityAt(-20), salt.solubilityAt(125)),
);

export function addCrystals(contents: Contents, crop: Soluble, moles: number, size: number): void {
  const heap = contents.layers[SOLID];
  // Stocked crystals have no tally until some grow beside them.
  if (heap[CRYSTAL_SIZE] === 0) heap[CRYSTAL_SIZE] = crystalMass(heap) * PIECE_SIZE[crop.channel];
  const before = crystalMass(heap);
  contents.run(crop.crystallise, moles);
  heap[CRYSTAL_SIZE] += (crystalMass(heap) - before) * size;
}

function grow(contents: Contents, salt: Salt): void {
  const { liquid, dt } = contents;
  const heap = contents.layers[SOLID];
  const saturation = salt.saturation(contents);
  if (!(saturation > SEEDED)) return;
  let seeds = 0;
  for (let n = 0; n < salt.forms.length; n++) seeds += heap[salt.forms[n].channel];
  if (seeds === 0 && saturation < UNSEEDED) return;
  const crop = salt.cropAt(contents.temperature);
  let dissolved = contents.most(crop.crystallise);
  // How fast ln of the ion product falls for each mole that comes out. A hydrate takes water with it.
  let slope = 0;
  for (let n = 0; n < salt.ions.length; n++) {
    const ion = salt.ions[n];
    const moles = ion.molesIn(contents);
    dissolved = Math.min(dissolved, moles / ion.count);
    slope += (ion.count * ion.count) / moles;
  }
  slope = Math.max(0.1 * slope, slope - (salt.size * crop.dissolve.water) / liquid[WATER]);
  const excess = Math.min(dissolved, (salt.size * Math.log(saturation)) / slope);
  const moles = excess * Math.min(STRIDE, SPEED * dt);
  const seconds = ((dissolved + seeds) * dt) / moles;
  if (moles > 0) addCrystals(contents, crop, moles, Math.min(LARGEST, QUICK_SIZE * (seconds / 30) ** GROWTH));
}

export const crystallising: Process = {
  needs: 'water',
  step(contents) {
    const { liquid } = contents;
    for (let n = 0; n < SALTS.length; n++) {
      const first = liquid[NEEDS[2 * n]];
      const last = liquid[NEEDS[2 * n + 1]];
      if (first === 0 || (last === 0 && NEEDS[2 * n + 1] !== HYDROXIDE) || liquid[WATER] === 0) continue;
      if (Math.max(first, last) > LEAST[n] * liquid[WATER] * MASS[WATER]) grow(contents, SALTS[n]);
    }
    contents.settle();
  },
};
