// What a test paper shows, held damp in a gas or dipped in a liquid. Litmus and universal paper use the indicators' own spectra.
import { channelOf, CHANNELS, WATER } from '../channels.ts';
import { Mixture } from '../equilibrium/mixture.ts';
import { amountsOf } from '../measures.ts';
import { Look, nameLook } from '../optics/colour.ts';
import { addRecipe, combine } from '../equilibrium/species.ts';
import { HENRY_TABLE } from '../processes/tables.ts';
import { BLEACHED, BLUE, type Paper, type PaperColour, RED, shows, UNUSED_PAPER } from './paper-colours.ts';
import type { GasSpace } from './space.ts';

// The thresholds are estimates.
/** The concentration of chlorine or bromine that bleaches a dye, in mol/L. */
const BLEACHES = 1e-3;
/** The concentration of any oxidant that turns iodide and starch dark, in mol/L. */
const DARKENS = 2e-5;
const BLEACHING = ['ClO-', 'BrO-'].map(channelOf);
const OXIDISING = ['ClO-', 'BrO-', 'IO-', 'MnO4-', 'H2O2', 'Fe+3', 'NO2-'].map(channelOf);
/** The share of a gas that is water, past which cobalt chloride turns. The room's air has half as much. */
const MOIST = 0.028;
/** Litres of water on a damp paper. */
const DAMP = 1e-4;
/** Moles of gas that the paper meets. */
const MET = 4e-4;

/** Dipped in a liquid, whose amounts it leaves as they are. */
export function dipPaper(paper: Paper, liquid: Float64Array): PaperColour {
  const mixture = new Mixture();
  mixture.solve(liquid);
  const { pH, state } = mixture;
  if (pH === null) return UNUSED_PAPER[paper];
  const molarOf = (channels: number[]): number => channels.reduce((sum, i) => sum + state.total[i], 0);
  if (paper === 'cobalt chloride')
    return liquid[WATER] / state.litres > 2 ? shows('pink', '#eea0b8') : UNUSED_PAPER[paper];
  if (paper === 'starch iodide')
    return molarOf(OXIDISING) > DARKENS ? shows('black', '#1b1f3d') : UNUSED_PAPER[paper];
  if (molarOf(BLEACHING) > BLEACHES) return BLEACHED;
  if (paper === 'red litmus') return pH > 8 ? BLUE : RED;
  if (paper === 'blue litmus') return pH < 5 ? RED : BLUE;
  return universalAt(pH);
}

/** The colour of universal indicator in a buffer of this pH. */
function universalAt(pH: number): PaperColour {
  const mixture = new Mixture();
  const look = new Look();
  const [indicator, acid, alkali] = [
    amountsOf({ reagent: 'universal-indicator', mL: 0.2 }),
    amountsOf({ reagent: 'hydrochloric-acid', mL: 20, molar: 1 }),
    amountsOf({ reagent: 'sodium-hydroxide', mL: 20, molar: 1 }),
  ];
  for (let share = 0.5, stride = 0.25; stride > 1e-12; stride /= 2) {
    mixture.solveAt(
      indicator.map((own, i) => own + share * alkali[i] + (1 - share) * acid[i]),
      25,
    );
    share += (mixture.pH ?? 7) < pH ? stride : -stride;
  }
  mixture.look(0.02, look);
  const { hue, hex } = nameLook(look, 0.02);
  return shows(hue, hex);
}

/** Held in a gas. All but cobalt chloride paper are damp, and take up too little of it to count. */
export function holdPaper(paper: Paper, space: GasSpace): PaperColour {
  if (paper === 'cobalt chloride')
    return space.shareOf(channelOf('H2O(g)')) > MOIST ? shows('pink', '#eea0b8') : UNUSED_PAPER[paper];
  const damp = new Float64Array(CHANNELS);
  damp[WATER] = 55.4 * DAMP;
  const dissolve = (gas: string, into: string, solubility: number): void =>
    addRecipe(
      damp,
      combine(into).recipe,
      space.shareOf(channelOf(gas)) / (1 / MET + 1 / (solubility * DAMP)),
    );
  for (const { gas, dissolved, solubility } of HENRY_TABLE)
    dissolve(gas, dissolved, gas === 'Cl2(g)' ? 1 : solubility);
  dissolve('NO2(g)', 'H+ + 0.5 NO3- + 0.5 NO2- - 0.5 H2O', 1);
  new Mixture().solveAt(damp, 25);
  return dipPaper(paper, damp);
}
