// What a solved mixture absorbs and scatters.
import { channelsWith, ENTRIES, MASS, VOLUME } from '../channels.ts';
import { type Look, seeThrough, WAVELENGTHS } from './colour.ts';
import type { Equilibrium } from '../equilibrium/equilibrium.ts';
import { PRECIPITATES, SPECIES } from '../equilibrium/species.ts';
import type { ChannelEntry } from '../tables.ts';

/** 1/m for each g/L of precipitate. Estimated: 0.1 g/L is plainly cloudy in a beaker. */
const HAZE = 400;
/** 1/m for a heap of solid. */
const OPAQUE = 1e5;
/** m³ that a kilogram of fresh, loose precipitate settles to. Estimated. */
const SETTLED_VOLUME = 0.006;

type Bands = ChannelEntry['bands'];

export const absorptivity = (bands: Bands, nm: number): number =>
  bands.reduce(
    (sum, [centre, height, width]) => sum + height * Math.exp(-0.5 * ((nm - centre) / width) ** 2),
    0,
  );
const tabulate = ({ bands }: { bands: Bands }): Float64Array =>
  bands.length > 0 ? WAVELENGTHS.map((nm) => absorptivity(bands, nm)) : new Float64Array(0);
const rgbOf = ({ colour }: { colour: string }): Float64Array =>
  Float64Array.from([1, 3, 5], (at) => parseInt(colour.slice(at, at + 2), 16) / 255);

const LIQUIDS = channelsWith('liquid');
const GRAINS = channelsWith('suspended');
const SOLIDS = channelsWith('solid');
const SPECIES_SPECTRA = SPECIES.map(tabulate);
const CHANNEL_SPECTRA = ENTRIES.map(tabulate);
const PRECIPITATE_COLOURS = PRECIPITATES.map(rgbOf);
const CHANNEL_COLOURS = ENTRIES.map(rgbOf);
/** Scattering in 1/m for each mol/L. */
const CHANNEL_HAZE = Float64Array.from(ENTRIES, ({ haze = 0 }, i) => 1000 * haze * MASS[i]);
const SEDIMENT = Float64Array.from(ENTRIES, ({ haze }, i) => (haze ? SETTLED_VOLUME * MASS[i] : 0));

const VISIBLE = Float64Array.from(
  SPECIES_SPECTRA,
  (own) => own.reduce((a, b) => a + b, 0) / WAVELENGTHS.length,
);
/** L/mol/cm that a species absorbs, on average over the visible spectrum. */
export const visibleAbsorption = (species: number): number => VISIBLE[species];

/** A heap of solid is opaque, and has the mean colour of what is in it. */
export function lookOfHeap(heap: Float64Array, target: Look): void {
  let volume = 0;
  cloud.fill(0);
  for (let n = 0; n < SOLIDS.length; n++) {
    const own = heap[SOLIDS[n]] * VOLUME[SOLIDS[n]];
    if (own === 0) continue;
    volume += own;
    for (let c = 0; c < 3; c++) cloud[c] += own * CHANNEL_COLOURS[SOLIDS[n]][c];
  }
  target.red = target.green = target.blue = target.sediment = 0;
  target.haze = volume > 0 ? OPAQUE : 0;
  target.hazeRed = volume > 0 ? cloud[0] / volume : 1;
  target.hazeGreen = volume > 0 ? cloud[1] / volume : 1;
  target.hazeBlue = volume > 0 ? cloud[2] / volume : 1;
}

const spectrum = new Float64Array(WAVELENGTHS.length);
const cloud = new Float64Array(3);

/** Of 1 cm, by Beer and Lambert. Scattering is left out. */
export function absorbanceOf(state: Equilibrium, amounts: Float64Array, nm: number): number {
  if (state.litres === 0) return 0;
  let sum = 0;
  for (let n = 0; n < state.speciesCount; n++) {
    sum += state.molar[state.species[n]] * absorptivity(SPECIES[state.species[n]].bands, nm);
  }
  for (const i of LIQUIDS) sum += (amounts[i] / state.litres) * absorptivity(ENTRIES[i].bands, nm);
  return sum;
}

export function lookOf(state: Equilibrium, amounts: Float64Array, depth_m: number, target: Look): void {
  const perLitre = state.litres > 1e-200 ? 1 / state.litres : 0;
  spectrum.fill(0);
  for (let n = 0; n < state.speciesCount; n++) {
    const j = state.species[n];
    for (let w = 0; w < SPECIES_SPECTRA[j].length; w++) spectrum[w] += state.molar[j] * SPECIES_SPECTRA[j][w];
  }
  for (let n = 0; n < LIQUIDS.length; n++) {
    const own = CHANNEL_SPECTRA[LIQUIDS[n]];
    for (let w = 0; w < own.length; w++) spectrum[w] += amounts[LIQUIDS[n]] * perLitre * own[w];
  }
  seeThrough(spectrum, depth_m, target);

  let haze = 0;
  let sediment = 0;
  cloud.fill(0);
  for (let n = 0; n < state.candidateCount; n++) {
    const s = state.candidates[n];
    const kgPerLitre = state.solid[s] * PRECIPITATES[s].mass;
    haze += 1000 * HAZE * kgPerLitre;
    sediment += SETTLED_VOLUME * kgPerLitre * state.litres;
    for (let c = 0; c < 3; c++) cloud[c] += 1000 * HAZE * kgPerLitre * PRECIPITATE_COLOURS[s][c];
  }
  for (let n = 0; n < GRAINS.length; n++) {
    const i = GRAINS[n];
    const own = amounts[i] * perLitre * CHANNEL_HAZE[i];
    haze += own;
    sediment += amounts[i] * SEDIMENT[i];
    for (let c = 0; c < 3; c++) cloud[c] += own * CHANNEL_COLOURS[i][c];
  }
  target.haze = haze;
  target.sediment = Math.min(sediment, state.litres / 1000);
  target.hazeRed = haze > 0 ? cloud[0] / haze : 1;
  target.hazeGreen = haze > 0 ? cloud[1] / haze : 1;
  target.hazeBlue = haze > 0 ? cloud[2] / haze : 1;
}
