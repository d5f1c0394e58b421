// A metal gives electrons to whatever reaches its surface and has a higher potential: ions, acid, water or air.
import { channelOf, ENTRIES, SOLID, WATERY, MASS } from '../channels.ts';
import { PRECIPITATES } from '../equilibrium/species.ts';
import { AT_EQUILIBRIUM, type Contents } from './contents.ts';
import {
  type Couple,
  COUPLES,
  HYDROGEN,
  OXYGEN_GAS,
  oxygenOver,
  oxygenSupply,
  type Redox,
  redoxOf,
} from './couples.ts';
import { type Process, SLOWEST, usedOf } from './process.ts';
import { quickening, type Reaction } from './reaction.ts';
import { acidity, acidSupply, FREE_HYDROXIDE, FREE_PROTON, transport, uncoated } from './surfaces.ts';

const CHLORIDE = channelOf('Cl-');
/** The oxidants, with hydrogen and oxygen last. */
const DISSOLVED = COUPLES.filter(({ oxidant }) => oxidant?.onMetal);
const OXIDANTS = [
  ...DISSOLVED,
  HYDROGEN,
  ...COUPLES.filter(({ oxidant, oxidisedChannel }) => oxidant && oxidisedChannel === OXYGEN_GAS),
];
const [WITH_ACID, WITH_AIR] = [DISSOLVED.length, DISSOLVED.length + 1];

// These are all estimates.
/** The activation energy of a reaction that diffusion limits, in J/mol. */
const DIFFUSION = 18_000;
/** The activation energy of hydrogen forming on a slow metal, in J/mol. */
const SURFACE = 35_000;
/** How many times faster hydrogen forms where a nobler metal touches. */
const GALVANIC = 4;
/** How many times faster than under water a metal rusts when it is only damp, and air reaches every grain. */
const DAMP = 10;
/** The share of a precipitated ion that a metal can still reach. */
const PRECIPITATED = 0.01;

export class Metal {
  private readonly built: (Redox | undefined)[] = OXIDANTS.map(() => undefined);

  constructor(
    readonly channel: number,
    readonly couple: Couple,
    readonly speeds: NonNullable<Couple['metal']>,
  ) {}

  with(oxidant: number): Redox {
    return (this.built[oxidant] ??= redoxOf(OXIDANTS[oxidant], this.couple, this.channel));
  }
}

/** By channel. */
export const METALS: readonly (Metal | undefined)[] = ENTRIES.map(({ solid }, channel) => {
  const couple =
    solid?.metal && COUPLES.find(({ metal, reducedName }) => metal && reducedName === `${solid.formula}(s)`);
  return couple && couple.metal ? new Metal(channel, couple, couple.metal) : undefined;
});

/** mol/L of a component that can reach a surface. */
function reaching({ mixture: { state } }: Contents, channel: number): number {
  let molar = state.total[channel];
  for (let n = 0; n < state.candidateCount && molar > 0; n++) {
    const s = state.candidates[n];
    molar -= (1 - PRECIPITATED) * state.solid[s] * PRECIPITATES[s].recipe[channel];
  }
  return molar;
}

/** Runs a reaction at up to `rate` mol/s, with `supply` moles' worth of its oxidant. */
function attack(contents: Contents, reaction: Reaction, rate: number, supply: number): void {
  if (rate < 0.1 * SLOWEST * contents.mixture.state.litres) return;
  const affinity = contents.affinity(reaction);
  if (affinity < AT_EQUILIBRIUM) return;
  const wanted = rate * -Math.expm1(-affinity) * contents.dt;
  contents.advance(
    reaction,
    Math.min(contents.most(reaction), supply === Infinity ? wanted : usedOf(supply, wanted)),
  );
}

/** Acid, alkali, and chloride beside a nobler metal's ions each eat an oxide film. Returns the share of the metal laid bare. */
function strip(contents: Contents): number {
  const { molar, total } = contents.mixture.state;
  let nobler = 0;
  for (let n = 0; n < DISSOLVED.length; n++)
    if (DISSOLVED[n].volts > -0.5 && DISSOLVED[n].metal) nobler += total[DISSOLVED[n].oxidisedChannel];
  const rate =
    molar[FREE_PROTON] * (4e-4 + 4e-3 * total[CHLORIDE]) +
    0.05 * molar[FREE_HYDROXIDE] +
    0.1 * total[CHLORIDE] * Math.min(1, 20 * nobler);
  // Below this the film heals as fast as it is eaten.
  if (rate > 2e-6)
    contents.stripped = Math.min(
      1,
      contents.stripped + rate * quickening(SURFACE, contents.temperature) * contents.dt,
    );
  return contents.stripped ** 4;
}

function corrode(contents: Contents, metal: Metal, bare: number, basest: number, noblest: number): void {
  const { channel, couple, speeds } = metal;
  const { state } = contents.mixture;
  const area = contents.areaOf(channel) * bare * uncoated(contents, channel, metal.with(WITH_ACID).reaction);
  if (area === 0) return;
  const diffusing = quickening(DIFFUSION, contents.temperature);
  for (let n = 0; n < DISSOLVED.length; n++) {
    const { oxidisedChannel, oxidant, volts, electrons } = DISSOLVED[n];
    if (state.total[oxidisedChannel] === 0 || !oxidant || DISSOLVED[n] === couple) continue;
    if (volts < couple.volts - 0.1 || contents.pH >= oxidant.belowPH) continue;
    const redox = metal.with(n);
    const molar = reaching(contents, oxidisedChannel);
    const speed =
      transport(contents) * diffusing * oxidant.onMetal * state.molar[FREE_PROTON] ** oxidant.acidOrder;
    let supply = (molar * state.litres) / redox.oxidant;
    if (oxidant.belowPH < 7) supply = Math.min(supply, acidSupply(contents) / -redox.reaction.protons);
    // Nitrate's speed is for each electron, since it takes one or three.
    const perMole = oxidant.acidOrder > 0 ? electrons : 1;
    attack(contents, redox.reaction, (area * speed * 1000 * molar) / perMole / redox.oxidant, supply);
  }

  const { reaction, alkaline, electrons } = metal.with(WITH_ACID);
  const forming =
    (area * quickening(speeds.acid > 1e-4 ? DIFFUSION : SURFACE, contents.temperature)) / electrons;
  const helped = noblest > couple.volts + 0.3 && speeds.acid < 1e-4 ? GALVANIC : 1;
  if (contents.pH < 6.5)
    attack(
      contents,
      reaction,
      forming * helped * speeds.acid * 1000 * acidity(contents),
      acidSupply(contents) / electrons,
    );
  attack(contents, alkaline, forming * speeds.water, Infinity);
  if (contents.pH > 10) {
    const hydroxide = state.molar[FREE_HYDROXIDE];
    attack(
      contents,
      alkaline,
      forming * speeds.alkali * 1000 * hydroxide,
      (hydroxide * state.litres) / electrons,
    );
  }
  if (1000 * contents.amountOf(channel) * MASS[channel] >= speeds.kindlesFrom) contents.kindled = true;

  // Only the basest metal gives way to the air, so zinc protects iron.
  if (speeds.air === 0 || couple.volts > basest) return;
  const rusting = metal.with(WITH_AIR);
  const salty = 1 + 2 * Math.min(1, state.ionicStrength / 0.3);
  const flux = (area * speeds.air * salty * diffusing * oxygenOver(contents)) / 0.21 / rusting.electrons;
  const damp = contents.volumes[WATERY] < contents.volumes[SOLID] && contents.exposed > 0;
  const rate = damp ? DAMP * flux : Math.min(flux, (0.6 * oxygenSupply(contents)) / rusting.oxidant);
  attack(contents, contents.pH > 4 ? rusting.alkaline : rusting.reaction, rate, Infinity);
}

export const metals: Process = {
  needs: 'water',
  step(contents) {
    let basest = Infinity;
    let noblest = -Infinity;
    let filmed = false;
    for (let n = 0; n < contents.solidCount; n++) {
      const metal = METALS[contents.solids[n]];
      if (!metal) continue;
      if (metal.speeds.film) filmed = true;
      else basest = Math.min(basest, metal.couple.volts);
      noblest = Math.max(noblest, metal.couple.volts);
    }
    if (!filmed) contents.stripped = 0;
    const bare = filmed ? strip(contents) : 1;
    for (let n = 0, count = contents.solidCount; n < count; n++) {
      const metal = METALS[contents.solids[n]];
      if (metal) corrode(contents, metal, metal.speeds.film ? bare : 1, basest, noblest);
    }
  },
};
