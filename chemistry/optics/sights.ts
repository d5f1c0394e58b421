// What is to be seen in a vessel besides its liquid, as plain numbers for a picture or for words. Colours are sRGB hex.
import {
  CRYSTAL_SIZE,
  ENTRIES,
  FIRST_GAS,
  FIRST_SOLID,
  FORMULAS,
  MASS,
  massOf,
  SOLID,
  WATERY,
  KELVIN,
} from '../channels.ts';
import { PRECIPITATES } from '../equilibrium/species.ts';
import type { GasSpace } from '../gas/space.ts';
import { METALS } from '../processes/metals.ts';
import { FUEL_TABLE } from '../processes/tables.ts';
import type { Reactor } from '../reactor.ts';
import { madeAs, sizeIn, SOLID_VOLUME } from '../solids.ts';
import type { Form } from '../tables.ts';
import { Look, type NamedLook, nameLook, response, seeThrough, WAVELENGTHS, hexOfLight } from './colour.ts';
import { flameColour } from './flames.ts';
import { absorptivity } from './spectra.ts';

export interface SolidSight {
  formula: string;
  name: string;
  form: Form;
  colour: string;
  metal: boolean;
  g: number;
  /** Of the solid itself, without the gaps between its pieces. */
  mL: number;
  /** Across a crystal, a grain or a chip; or the thickness of a ribbon or a wire. */
  size_mm: number;
  /** The share of its pieces that has not been eaten away. */
  left: number;
  floats: boolean;
  /** What has grown on it, such as silver on copper or rust on iron, and the share of it that is hidden. */
  coating?: { formula: string; colour: string; metal: boolean; mL: number; cover: number };
}

/** Moles under which a solid is not seen. */
const SPECK = 1e-8;
/** m of a coat that hide most of what is under it. Estimated. */
const HIDING = 2e-6;
/** The temperature from which a solid glows, in °C. */
const DULL_RED = 520;
/** The temperature at which it is as bright as a picture can show, in °C. */
const WHITE_HOT = 1400;

/** The solids in a heap, largest first. A metal that has grown on another is listed only as its coating. */
export function solidsIn(heap: Float64Array, reactor?: Reactor): SolidSight[] {
  const channels = Array.from({ length: CRYSTAL_SIZE - FIRST_SOLID }, (_, n) => FIRST_SOLID + n).filter(
    (i) => heap[i] > SPECK,
  );
  const liquid = reactor?.volumes[WATERY] ?? 0;
  const density = reactor && liquid > 1e-7 ? massOf(reactor.liquid) / liquid : 0;
  const coats = new Set<number>();
  const coatingOf = (channel: number): SolidSight['coating'] => {
    const own = METALS[channel];
    if (!own || !reactor || reactor.worn[channel] === 0 || ENTRIES[channel].form === 'powder')
      return undefined;
    const element = new RegExp(`^${FORMULAS[channel]}\\d*\\(?O`);
    const grown = channels
      .filter((i) => !coats.has(i) && i === madeAs(FORMULAS[i]))
      .filter((i) => (METALS[i] ? METALS[i].couple.volts > own.couple.volts : element.test(FORMULAS[i])))
      .map((i) => ({ channel: i, moles: heap[i] }));
    const { solid, litres } = reactor.mixture.state;
    const rust = PRECIPITATES.flatMap(({ dry, name }, s) =>
      solid[s] > 0 && element.test(name) ? [{ channel: dry, moles: solid[s] * litres }] : [],
    );
    const [coat] = [...grown, ...rust].sort((a, b) => b.moles - a.moles) as (
      { channel: number; moles: number } | undefined
    )[];
    if (!coat) return undefined;
    coats.add(coat.channel);
    const volume = coat.moles * SOLID_VOLUME[coat.channel];
    const cover = -Math.expm1(-volume / reactor.areaOf(channel) / HIDING);
    return {
      formula: FORMULAS[coat.channel],
      colour: ENTRIES[coat.channel].colour,
      metal: METALS[coat.channel] !== undefined,
      mL: 1e6 * volume,
      cover,
    };
  };
  const coatings = channels.map(coatingOf);
  return channels
    .flatMap((i, n) => {
      const { label = '', form = 'powder', colour, solid } = ENTRIES[i];
      const coating = coatings[n];
      const sight: SolidSight = {
        ...{ formula: FORMULAS[i], name: label, form, colour, metal: solid?.metal ?? false },
        g: 1000 * heap[i] * MASS[i],
        mL: 1e6 * heap[i] * SOLID_VOLUME[i],
        size_mm: 1000 * sizeIn(heap, i),
        left: heap[i] / (heap[i] + (reactor?.worn[i] ?? 0)),
        floats: MASS[i] / SOLID_VOLUME[i] < density,
        ...(coating && { coating }),
      };
      return coats.has(i) ? [] : [sight];
    })
    .sort((a, b) => b.mL - a.mL);
}

const GAS_SPECTRA = ENTRIES.flatMap(({ bands }, channel) =>
  channel >= FIRST_GAS && bands.length > 0
    ? [{ channel, spectrum: WAVELENGTHS.map((nm) => absorptivity(bands, nm)) }]
    : [],
);

/** Moles of chlorine, nitrogen dioxide and the other gases that have a colour. */
function colouredMoles({ amounts }: GasSpace): number {
  let moles = 0;
  for (let n = 0; n < GAS_SPECTRA.length; n++) moles += amounts[GAS_SPECTRA[n].channel];
  return moles;
}

/** As it is seen through this depth against white; null if it has no colour. */
export function gasColour(space: GasSpace, depth_m: number): NamedLook | null {
  if (colouredMoles(space) === 0 || space.volume === 0) return null;
  const spectrum = WAVELENGTHS.map((_, w) =>
    GAS_SPECTRA.reduce(
      (sum, { channel, spectrum }) => sum + (spectrum[w] * space.amounts[channel]) / (1000 * space.volume),
      0,
    ),
  );
  const look = new Look();
  seeThrough(spectrum, depth_m, look);
  const named = nameLook(look, depth_m);
  return named.hue === 'colourless' ? null : named;
}

/** The light of a hot solid, by Planck's law, with its strength from 0 to 1; null if it is too cool to glow. */
export function glowAt(celsius: number): { colour: string; strength: number } | null {
  if (celsius < DULL_RED) return null;
  const radiance = (nm: number): number => nm ** -5 / Math.expm1(1.4388e7 / nm / (celsius + KELVIN));
  const rgb = [0, 1, 2].map((c) =>
    Math.max(
      0,
      WAVELENGTHS.reduce((sum, nm) => sum + radiance(nm) * response(nm)[c], 0),
    ),
  );

  const colour = hexOfLight(rgb);
  return { colour, strength: Math.min(1, (celsius - DULL_RED) / (WHITE_HOT - DULL_RED)) };
}

/** W. Estimated. */
const SMOULDERS = 12;

export interface FlameSight {
  /** The formula of what is burning. */
  fuel: string;
  colour: string;
  watts: number;
  /** From 0 to 1, which is burning magnesium's. */
  glare: number;
}

/** The flame on a vessel's contents. A pale one takes the colour of any salt that is in them. */
export function flameOf(reactor: Reactor): FlameSight | null {
  const { fuel, flameWatts, layers } = reactor;
  const { flame, reactants } = FUEL_TABLE[fuel] ?? {};
  if (!flame || glareOf(reactor) === null) return null;
  const name = reactants.replace(/^\d+ | \+ .*/g, '');
  const salted = flame.glare + flame.smoke === 0 ? flameColour([layers[WATERY], layers[SOLID]]) : null;
  const formula = FORMULAS[ENTRIES.findIndex((entry) => entry.name === name)];
  return { fuel: formula, colour: salted?.hex ?? flame.colour, watts: flameWatts, glare: flame.glare };
}

/** How dazzling its flame is, from 0 to 1; or null if it has none. This is cheap enough for every step. */
export function glareOf({ fuel, flameWatts }: Reactor): number | null {
  const glare = fuel < 0 ? undefined : FUEL_TABLE[fuel].flame?.glare;
  // A metal that is starved of air only glows.
  return glare === undefined || (glare > 0.5 && flameWatts < SMOULDERS) ? null : glare;
}
