// The reactions of rates.json, which run one way at the speed of their rate laws.
import { channelOf } from '../channels.ts';
import { findSpecies, PRECIPITATES } from '../equilibrium/species.ts';
import { termsOf } from '../formula.ts';
import { channelsOfSolid } from '../solids.ts';
import type { Contents } from './contents.ts';
import { type Process, SLOWEST, usedOf } from './process.ts';
import { change, quickening, Reaction } from './reaction.ts';
import { FREE_PROTON } from './surfaces.ts';
import { RATE_TABLE } from './tables.ts';

const RATE_LAWS = RATE_TABLE.map((law) => ({
  k: law.k,
  activation: 1000 * law.activation,
  abovePH: law.abovePH,
  belowPH: law.belowPH,
  aboveC: law.aboveC,
  belowC: law.belowC,
  reaction: new Reaction(change(law.reactants, law.products)),
  /** Each has a dissolved species, or else a gas. */
  orders: (law.orders ? termsOf(law.orders) : []).map(([name, order]) => {
    const species = findSpecies(name) ?? -1;
    return { species, gas: species < 0 ? channelOf(name) : -1, order };
  }),
  catalysts: Int32Array.from(law.surface ? channelsOfSolid(law.surface) : []),
  precipitate: PRECIPITATES.findIndex(({ name }) => name === law.precipitate),
}));

/** mol/L/s */
function rateOf(law: (typeof RATE_LAWS)[number], contents: Contents): number {
  const { state } = contents.mixture;
  let rate = law.precipitate < 0 ? law.k : law.k * state.solid[law.precipitate];
  for (let n = 0; n < law.orders.length && rate > 0; n++) {
    const { species, gas, order } = law.orders[n];
    const strength = species < 0 ? contents.pressureOf(gas) : state.molar[species];
    rate = strength > 0 ? rate * strength ** order : 0;
  }
  const { pH, temperature } = contents;
  if (rate === 0 || pH <= law.abovePH || pH >= law.belowPH) return 0;
  if (temperature <= law.aboveC || temperature >= law.belowC) return 0;
  let area = 0;
  for (let n = 0; n < law.catalysts.length; n++) area += contents.areaOf(law.catalysts[n]);
  return (
    rate * (law.catalysts.length > 0 ? area / state.litres : 1) * quickening(law.activation, temperature)
  );
}

export const slowReactions: Process = {
  needs: 'water',
  step(contents) {
    const { state } = contents.mixture;
    for (let n = 0; n < RATE_LAWS.length; n++) {
      const { reaction, precipitate, orders } = RATE_LAWS[n];
      const rate = rateOf(RATE_LAWS[n], contents);
      if (rate < SLOWEST) continue;
      let most = contents.most(reaction);
      if (reaction.protons < 0)
        most = Math.min(most, (state.molar[FREE_PROTON] * state.litres) / -reaction.protons);
      // With no other term in its law, the precipitate is the reactant.
      if (orders.length === 0) most = Math.min(most, state.solid[precipitate] * state.litres);
      contents.run(reaction, usedOf(most, rate * state.litres * contents.dt));
    }
    contents.settle();
  },
};
