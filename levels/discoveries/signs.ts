// How each kind of discovery shows in the state of a bench.
import { channelOf, flameOf, gasChannelOf, type Hue, solidsIn } from '../../chemistry/index.ts';
import { CRYSTAL_SIZE } from '../../chemistry/channels.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { millilitres } from '../../lab/liquids.ts';
import { appearanceOf } from '../../lab/measuring/quantities.ts';
import type { Sight } from '../../lab/sightings.ts';
import { SOLID, WATERY } from '../../lab/stock.ts';

const DYES = ['red', 'yellow', 'blue'] as const;
type Dye = (typeof DYES)[number];

export type Sign =
  | { dyes: readonly Dye[] }
  | { dissolved: string; molar: number; hues: readonly Hue[] }
  | { indicator: string; hues: readonly Hue[]; pH: readonly number[] }
  | { precipitate: string }
  | { gas: string }
  | { boils: string }
  /** Crystals that have grown from a solution. */
  | { crystals: string }
  | { solid: string }
  /** A metal that has grown on another. */
  | { coat: string }
  | { burning: string }
  /** The name of a colour in a flame test. */
  | { flame: string }
  | { seen: Sight };

/** The least that a learner would notice: moles of gas (about 2 mL), mmol of precipitate, g of solid, and mL of dye. */
const LEAST = { gas: 8e-5, precipitate: 0.004, solid: 0.02, dye: 5 };
/** Each of a mixture's two colours must be at least this share of its dye. */
const LEAST_SHARE = 0.15;
/** The third colour may be at most this share. */
const MOST_STRAY = 0.05;

function mixes(dyes: readonly Dye[], amounts: Float64Array): boolean {
  const mL = millilitres(amounts);
  const all = DYES.reduce((sum, dye) => sum + (mL[dye] ?? 0), 0);
  const fits = (dye: Dye): boolean =>
    dyes.includes(dye) ? (mL[dye] ?? 0) > LEAST_SHARE * all : (mL[dye] ?? 0) < MOST_STRAY * all;
  return all > LEAST.dye && DYES.every(fits);
}

const hasHue = (item: Item, hues: readonly Hue[]): boolean =>
  hues.some((hue) => hue === appearanceOf(item)?.hue);

function isIn(sign: Sign, item: Item): boolean {
  const { store, chemistry } = item;
  if (!store || item.role === 'burner' || item.plan.covered) return false;
  if ('dyes' in sign) return mixes(sign.dyes, store.contents.layers[WATERY].amounts);
  if (!chemistry) return false;
  const { reactor } = chemistry;
  if ('gas' in sign) return reactor.evolved[gasChannelOf(sign.gas)] > LEAST.gas;
  if ('boils' in sign) return reactor.boiling && reactor.evolved[gasChannelOf(sign.boils)] > LEAST.gas;
  if ('burning' in sign) return flameOf(reactor)?.fuel === sign.burning;
  const isWet = store.contents.layers[WATERY].volume > 0;
  if ('precipitate' in sign) {
    const solids = isWet ? reactor.mixture.solids() : [];
    return solids.some(({ formula, mmol }) => formula === sign.precipitate && mmol > LEAST.precipitate);
  }
  if ('dissolved' in sign)
    return isWet && reactor.mixture.molarOf(sign.dissolved) > sign.molar && hasHue(item, sign.hues);
  if ('indicator' in sign) {
    const { pH } = reactor.mixture;
    const isThere = store.contents.layers[WATERY].amounts[channelOf(sign.indicator)] > 0;
    return isThere && pH !== null && pH > sign.pH[0] && pH < sign.pH[1] && hasHue(item, sign.hues);
  }
  const heap = store.contents.layers[SOLID];
  const solids = heap.volume > 0 ? solidsIn(heap.amounts, reactor) : [];
  if ('coat' in sign)
    return solids.some(({ coating }) => coating?.formula === sign.coat && coating.cover > 0.2);
  const largest = solids.at(0);
  if (!largest || largest.g < LEAST.solid) return false;
  if ('solid' in sign) return largest.formula === sign.solid;
  // A heap keeps a tally of sizes only once crystals have grown in it.
  return 'crystals' in sign && largest.formula === sign.crystals && heap.amounts[CRYSTAL_SIZE] > 0;
}

export function shows(sign: Sign, lab: Lab): boolean {
  const { sightings } = lab.observations;
  if ('seen' in sign) return sightings.some(({ what }) => what === sign.seen);
  if ('flame' in sign) return sightings.some(({ what, colour }) => what === 'flame' && colour === sign.flame);
  return lab.items.some((item) => isIn(sign, item));
}
