// A fuel that is lit, or hot enough, burns at a rate set by its surface and the oxygen that reaches it.
import { channelOf, ENTRIES, FIRST_GAS, MASS, OILY, WATER, WATERY } from '../channels.ts';
import { PIECE_SIZE } from '../solids.ts';
import type { Contents } from './contents.ts';
import { OXYGEN_GAS } from './couples.ts';
import type { Process } from './process.ts';
import { change, inEveryForm, Reaction } from './reaction.ts';
import { isWet } from './surfaces.ts';
import { FUEL_TABLE } from './tables.ts';

// These are all estimates.
/** The mole fraction of an alcohol in water under which it will not burn: about 40% by volume. */
const LEAST_SPIRIT = 0.16;
/** The share of hydrogen in a gas under which it will not burn. */
const LEAST_HYDROGEN = 0.04;
/** The share of a flame's heat that goes back into a liquid or a candle. */
const KEPT_BY_LIQUID = 0.004;
/** The share that goes back into any other solid, while that is cool. */
const KEPT_BY_SOLID = 0.3;
/** °C that a burning solid can bring itself to. */
const HOTTEST = 1600;
/** How many times more slowly a piece that is too thick for a flame smoulders. */
const SMOULDERING = 100;
/** J under which gas burns without a sound. */
const QUIETEST_POP = 4;

const FUELS = FUEL_TABLE.flatMap((entry, index) =>
  inEveryForm(change(entry.reactants, entry.products)).map((terms) => {
    const channel = channelOf(terms[0][0]);
    const flame = entry.flame && 1000 * PIECE_SIZE[channel] <= entry.flame.thickest ? entry.flame : undefined;
    const flux = entry.flame && !flame ? entry.flux / SMOULDERING : entry.flux;
    return {
      index,
      channel,
      count: -terms[0][1],
      reaction: new Reaction(terms),
      flame,
      flux,
      ignites: entry.ignites,
    };
  }),
);
type Fuel = (typeof FUELS)[number];

const HYDROGEN_GAS = channelOf('H2(g)');
const [HYDROGEN] = FUELS.filter(({ channel }) => channel === HYDROGEN_GAS);
const CONDENSED = FUELS.filter((fuel) => fuel !== HYDROGEN);

/** m² from which it can burn. */
function surfaceOf(contents: Contents, { channel }: Fuel): number {
  if (channel >= FIRST_GAS)
    return isWet(contents) && contents.volumes[WATERY] > 1e-7 ? 0 : contents.areaOf(channel);
  if (ENTRIES[channel].phase === 'oily')
    return Math.min(contents.conditions.surface, contents.volumes[OILY] / 1e-4 + 1e-6);
  const { liquid } = contents;
  return liquid[channel] > LEAST_SPIRIT * (liquid[channel] + liquid[WATER]) ? contents.exposed : 0;
}

function burn(contents: Contents, fuel: Fuel, wasAlight: number): void {
  const { index, channel, count, reaction, flame, flux, ignites } = fuel;
  const { temperature, conditions } = contents;
  const lit = flame !== undefined && (wasAlight === index || (flame.kindles && conditions.ignition));
  if (!lit && temperature <= ignites) return;
  const oxygen = contents.headspace.shareOf(OXYGEN_GAS);
  const area = surfaceOf(contents, fuel);
  if (area === 0 || oxygen < 1e-4 || (flame && oxygen < flame.oxygen && temperature <= ignites)) return;
  const hotter = flame ? 1 : Math.min(30, Math.expm1((temperature - ignites) / 80));
  const wanted = (area * flux * hotter * (oxygen / 0.21) * contents.dt) / count;
  const moles = Math.min(wanted, contents.most(reaction));
  const { bubbled } = contents;
  contents.run(reaction, moles);
  contents.bubbled = bubbled;
  if (!flame) return;
  const heat = -reaction.heat * moles;
  const vapour = channel < FIRST_GAS || ENTRIES[channel].form === 'candle';
  const kept = vapour ? (channel < FIRST_GAS ? KEPT_BY_LIQUID : 0) : KEPT_BY_SOLID;
  contents.warm(Math.min(kept * heat, Math.max(0, HOTTEST - temperature) * contents.capacity) - heat);
  contents.flameHeat += heat;
  contents.smoked += flame.smoke * count * moles * MASS[channel];
  if (oxygen >= flame.oxygen) contents.fuel = index;
}

/** All the hydrogen that has oxygen burns at once, and its heat goes off with the noise. */
function explode(contents: Contents, wasAlight: number): void {
  const { headspace, conditions, kindled } = contents;
  const lit = kindled && !conditions.covered && !conditions.pressurised;
  if (!lit && !conditions.ignition && contents.temperature < HYDROGEN.ignites) return;
  if (!lit && headspace.shareOf(HYDROGEN_GAS) < LEAST_HYDROGEN) return;
  const moles = contents.most(HYDROGEN.reaction);
  if (moles === 0) return;
  const heat = -HYDROGEN.reaction.heat * moles;
  const { bubbled } = contents;
  contents.run(HYDROGEN.reaction, moles);
  contents.bubbled = bubbled;
  contents.warm(-heat);
  contents.flameHeat += heat;
  contents.fuel = HYDROGEN.index;
  if (wasAlight === HYDROGEN.index || heat < QUIETEST_POP) return;
  contents.bangs++;
  contents.bang = heat;
}

export const burning: Process = {
  needs: 'anything',
  step(contents) {
    const wasAlight = contents.fuel;
    contents.fuel = -1;
    if (wasAlight < 0 && !contents.conditions.ignition && !contents.kindled && contents.temperature < 140)
      return;
    if (contents.headspace.amounts[HYDROGEN_GAS] > 0) explode(contents, wasAlight);
    for (let n = 0; n < CONDENSED.length; n++) {
      if (contents.amountOf(CONDENSED[n].channel) > 0) burn(contents, CONDENSED[n], wasAlight);
    }
  },
};
