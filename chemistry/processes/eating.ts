// A solid that hardly dissolves, such as a carbonate or an oxide, is eaten by acid, alkali or water until the liquid is
// saturated with it.
import { ATMOSPHERE, CHANNEL_NAMES, ENTRIES } from '../channels.ts';
import { speciesOf } from '../equilibrium/species.ts';
import { PRECIPITATE_TABLE } from '../equilibrium/tables.ts';
import { type Term, termsOf } from '../formula.ts';
import { AT_EQUILIBRIUM, type Contents } from './contents.ts';
import { type Process, SLOWEST, usedOf } from './process.ts';
import { equationOf, inAlkali, quickening, Reaction, transfer } from './reaction.ts';
import { acidity, acidSupply, FREE_HYDROXIDE, uncoated } from './surfaces.ts';
import { DISSOLVING_TABLE, USUAL_DISSOLVING } from './tables.ts';

/** The share of the carbon dioxide made at a surface that leaves there as bubbles, before it can dissolve. Estimated. */
const AT_THE_SURFACE = 0.85;
const DISSOLVED_CO2 = speciesOf('CO2');
const BUBBLING = transfer('CO2', 'CO2(g)');

interface Sparing {
  entry: typeof USUAL_DISSOLVING;
  /** One reaction, with its equation as it is written in each. */
  inWater: Reaction;
  inAcid: Reaction;
  /** Moles of carbonate in a mole of it, and of the protons that it takes. */
  carbonate: number;
  protons: number;
}

function sparingOf(channel: number): Sparing | undefined {
  const formula = ENTRIES[channel].solid?.formula;
  const entry = DISSOLVING_TABLE.find(({ solid }) => solid === formula) ?? USUAL_DISSOLVING;
  const precipitate = PRECIPITATE_TABLE.find(({ name }) => name === formula);
  const logK = precipitate ? -precipitate.logK : entry.logK;
  if (logK === undefined) return undefined;
  const terms: Term[] = [[CHANNEL_NAMES[channel], -1], ...termsOf(precipitate?.from ?? entry.gives ?? '')];
  const carbonate = terms.find(([name]) => name === 'CO3-2')?.[1] ?? 0;
  const fizzing: Term[] = [
    ...terms,
    ['CO3-2', -carbonate],
    ['H+', -2 * carbonate],
    ['H2O', carbonate],
    ['CO2(g)', carbonate],
  ];
  const inWater = new Reaction(terms, Math.LN10 * logK, equationOf(inAlkali(terms)));
  const inAcid = new Reaction(terms, Math.LN10 * logK, equationOf(fizzing));
  return { entry, inWater, inAcid, carbonate, protons: Math.max(1, 2 * carbonate - inAcid.protons) };
}

/** By channel. */
const SPARING = ENTRIES.map(({ solid }, channel) => solid && sparingOf(channel));

function eat(contents: Contents, channel: number, sparing: Sparing): void {
  const { entry, inWater, inAcid, carbonate, protons } = sparing;
  const { state } = contents.mixture;
  const { agitation, pressurised } = contents.conditions;
  const affinity = contents.affinity(inAcid);
  if (affinity < 2.5 * AT_EQUILIBRIUM) return;
  const area = contents.areaOf(channel) * uncoated(contents, channel, inAcid);
  const pace =
    area * -Math.expm1(-affinity) * quickening(1000 * entry.activation, contents.temperature) * contents.dt;
  // Its own bubbles stir it, so stirring adds little.
  const eaten = pace * entry.acid * 1000 * (1 + 0.3 * agitation);
  const hydroxide = state.molar[FREE_HYDROXIDE];
  const byAcid = usedOf(acidSupply(contents) / protons, eaten * acidity(contents));
  const byAlkali = usedOf(0.5 * hydroxide * state.litres, eaten * hydroxide);
  const byWater = Math.min(
    pace * entry.water * (0.2 + 0.8 * agitation),
    entry.water > 0.01 ? Infinity : 0.01 * state.litres,
  );
  const wanted = byAcid + byAlkali + byWater;
  if (wanted < SLOWEST * state.litres * contents.dt) return;
  const acidic = contents.pH < 5.5;
  const moles = contents.advance(acidic ? inAcid : inWater, Math.min(contents.most(inAcid), wanted));
  if (carbonate === 0 || !acidic || pressurised) return;
  // Under pressure, bubbles start less readily.
  const eased = Math.min(1, ATMOSPHERE / contents.headspace.pressure) ** 3;
  const share = (AT_THE_SURFACE * eased * byAcid) / wanted;
  contents.run(
    BUBBLING,
    Math.min(share * carbonate * moles, state.molar[DISSOLVED_CO2] * state.litres, contents.most(BUBBLING)),
  );
}

export const eating: Process = {
  needs: 'water',
  step(contents) {
    for (let n = 0; n < contents.solidCount; n++) {
      const sparing = SPARING[contents.solids[n]];
      if (sparing && contents.amountOf(contents.solids[n]) > 0) eat(contents, contents.solids[n], sparing);
      contents.settle();
    }
  },
};
