// One electrode in a liquid: the current that each half-reaction passes at a potential, and what that current makes.
import {
  FIRST_GAS,
  FIRST_SOLID,
  GAS_CONSTANT,
  HEAT,
  HYDROXIDE,
  KELVIN,
  molarEnthalpy,
  PROTON,
  ROOM_CELSIUS,
  WATER,
} from '../channels.ts';
import { coverShortfall, findSpecies, PRECIPITATES } from '../equilibrium/species.ts';
import type { Contents } from '../processes/contents.ts';
import { FARADAY, OXYGEN_GAS, reductantIn } from '../processes/couples.ts';
import { acidity, acidSupply, FREE_HYDROXIDE } from '../processes/surfaces.ts';
import {
  CHLORINE_GAS,
  DISSOLVED_COUPLES,
  FROM_ACID,
  FROM_HYDROXIDE,
  FROM_WATER,
  type HalfReaction,
  METAL_COUPLES,
  OXYGEN,
} from './half-reactions.ts';
import { coatOn, type Material, MATERIALS } from './materials.ts';

export interface Electrode {
  material: Material;
  /** The metal that it is made of and coated with. */
  held: Float64Array;
  pool: Contents;
  /** m² under the liquid, and how hard that is stirred. */
  area: number;
  agitation: number;
  /** 1/m: the resistance of the liquid round it, times that liquid's conductivity. */
  shape: number;
  /** The node of the circuit that it is clipped to. */
  node: number;
}

/** One half-reaction at one electrode. */
export interface Path {
  /** What runs when the current is anodic, and when it is cathodic. */
  oxidation: HalfReaction;
  reduction: HalfReaction;
  volts: number;
  /** A at equilibrium, and the 1/V by which the logarithm of each direction's current changes. */
  exchange: number;
  steepness: number;
  /** A that the supply of reactants allows, in each direction. */
  mostAnodic: number;
  mostCathodic: number;
}

// These are all estimates.
/** The exchange current of a metal or a dissolved couple, in A/m². */
const QUICK = 30;
/** The most current that dissolved air can supply, in A/m². */
const AIR = 0.3;
/** How many times faster than other ions H⁺ and OH⁻ reach a surface. */
const NIMBLE = 3;
/** The pH that water makes at a cathode and at an anode as it is split. */
const [AT_CATHODE, AT_ANODE] = [12, 1.5];
/** mol/L of hydroxide that the acid layer at an anode uses up before any gets through. */
const NEUTRALISED = 0.05;
/** m of coat from which a surface behaves as that metal. */
const COATED = 1e-7;
/** V below which a metal would react with water as fast as it was laid down. */
const TOO_REACTIVE = -1.2;

/** Moles of a component that are dissolved, and not in a precipitate. */
function dissolved({ mixture: { state }, liquid }: Contents, channel: number): number {
  let molar = state.total[channel];
  for (let n = 0; n < state.candidateCount && molar > 0; n++) {
    const s = state.candidates[n];
    molar -= state.solid[s] * PRECIPITATES[s].recipe[channel];
  }
  return Math.max(0, Math.min(liquid[channel], molar * state.litres));
}

/** Every half-reaction that can run. No one of them can use more than `pace` of its reactant in each second. */
export function pathsAt({ material, held, pool, area, agitation }: Electrode, pace: number): Path[] {
  const {
    pH,
    liquid,
    mixture: { state },
  } = pool;
  const perVolt = FARADAY / (GAS_CONSTANT * (pool.temperature + KELVIN));
  /** The share of a solute that reaches the surface in each second. */
  const arriving = (area * (5e-5 + 1.5e-4 * agitation) * 1000) / state.litres;
  const fromLiquid = (moles: number, speed = 1): number => FARADAY * moles * Math.min(pace, speed * arriving);
  const paths: Path[] = [];
  const quick = (
    half: HalfReaction,
    mostAnodic: number,
    mostCathodic: number,
    more?: Partial<Path>,
  ): void => {
    if (mostAnodic + mostCathodic <= 0) return;
    const steepness = (perVolt * Math.min(2, half.electrons)) / 2;
    paths.push({
      oxidation: half,
      reduction: half,
      volts: half.potentialIn(pool),
      exchange: QUICK * area,
      steepness,
      mostAnodic,
      mostCathodic,
      ...more,
    });
  };
  const slow = (
    half: HalfReaction,
    density: number,
    surfacePH: number,
    mostAnodic: number,
    mostCathodic: number,
  ): void =>
    quick(half, mostAnodic, mostCathodic, {
      volts: half.potentialIn(pool, surfacePH),
      exchange: density * area,
      steepness: perVolt / 2,
    });

  const water = (FARADAY * pace * liquid[WATER]) / 4;
  for (const { half, channel, noblest } of METAL_COUPLES) {
    const { electrons, couple } = half;
    const metal = FARADAY * electrons * held[channel] * pace;
    if (couple.volts < TOO_REACTIVE) quick(half, metal, metal > 0 ? water : 0, { reduction: FROM_WATER });
    else if (noblest && metal > 0)
      quick(half, metal, 0, { volts: Math.max(half.potentialIn(pool), noblest.potentialIn(pool)) });
    else
      quick(
        half,
        metal,
        couple.oxidant ? fromLiquid(electrons * dissolved(pool, couple.oxidisedChannel)) : 0,
      );
  }
  for (const half of DISSOLVED_COUPLES) {
    const { couple, electrons } = half;
    // A halogen is counted as its free molecules. Two halide ions give up its two electrons.
    const free =
      couple.bound > 0 ? state.molar[findSpecies(couple.oxidisedName) ?? 0] * state.litres : Infinity;
    const oxidant =
      pH < (couple.oxidant?.belowPH ?? Infinity)
        ? Math.min(free, dissolved(pool, couple.oxidisedChannel))
        : 0;
    const reductant = couple.reductant
      ? Math.min(reductantIn(pool, couple), dissolved(pool, couple.reducedChannel))
      : 0;
    quick(
      half,
      fromLiquid(Math.max(0, reductant)),
      fromLiquid(electrons * oxidant),
      half.oxidised === 'Cl2' ? { oxidation: CHLORINE_GAS } : {},
    );
  }

  const coat = coatOn(material, held);
  const { hydrogen, oxygen } = MATERIALS[coat && coat.volume > COATED * area ? coat.metal : material];
  const acid = Math.min(acidSupply(pool), acidity(pool) * state.litres);
  const alkali = Math.max(0, state.molar[FREE_HYDROXIDE] - NEUTRALISED) * state.litres;
  const air = Math.min(AIR * area * (1 + agitation), 4 * FARADAY * pace * pool.headspace.amounts[OXYGEN_GAS]);
  slow(FROM_ACID, hydrogen, pH, 0, fromLiquid(acid, NIMBLE));
  slow(FROM_WATER, hydrogen, Math.max(pH, AT_CATHODE), 0, water);
  slow(OXYGEN, oxygen, Math.min(pH, AT_ANODE), water, 0);
  slow(FROM_HYDROXIDE, oxygen, pH, fromLiquid(alkali, NIMBLE), air);
  return paths;
}

/** A, anodic if positive, by the Butler-Volmer equation with a limiting current. */
export function currentOf(
  { volts, exchange, steepness, mostAnodic, mostCathodic }: Path,
  potential: number,
): number {
  const most = potential > volts ? mostAnodic : mostCathodic;
  if (most === 0) return 0;
  const free = 2 * exchange * Math.sinh(Math.max(-200, Math.min(200, steepness * (potential - volts))));
  return free / (1 + Math.abs(free) / most);
}

/** Runs a reduction, or with negative moles an oxidation. */
export function react({ pool, held }: Electrode, { reaction }: HalfReaction, moles: number): void {
  const { liquid, headspace, temperature } = pool;
  for (const [n, i] of reaction.channels.entries()) {
    const home = i < FIRST_GAS ? liquid : i < FIRST_SOLID ? headspace.amounts : held;
    const gain = Math.max(-home[i], reaction.counts[n] * moles);
    home[i] += gain;
    if (home === liquid) continue;
    // What leaves the liquid takes its enthalpy along, so the heat of the reaction is what stays behind.
    const heat = Math.max(-home[HEAT], gain * molarEnthalpy(i, home === held ? ROOM_CELSIUS : temperature));
    home[HEAT] += heat;
    liquid[HEAT] -= heat;
    if (home !== held) pool.evolved[i] += gain;
  }
  liquid[WATER] += reaction.water * moles;
  liquid[PROTON] += reaction.protons * moles;
  liquid[HYDROXIDE] += reaction.hydroxide * moles;
  coverShortfall(liquid);
}
