// Gas that bubbles through a liquid moves towards equilibrium with it on the way up.
import { ATMOSPHERE, HEAT, molarEnthalpy, WATER } from '../channels.ts';
import type { Contents } from '../processes/contents.ts';
import {
  gasEnergy,
  SOLUBLE_GASES,
  type SolubleGas,
  type Solvent,
  SOLVENTS,
  weighSolvents,
} from '../processes/volatiles.ts';
import type { GasSpace } from './space.ts';

/**
 * A bubble gets 1 − exp(−x) of the way to that equilibrium, where x is this times the gas's volumes that a volume of liquid
 * dissolves. So carbon dioxide can be collected over water, and ammonia cannot. Estimated.
 */
const CONTACT = 0.15;
/** How many times faster an alkali takes up a gas that it reacts with. */
const REACTING = 15;
/** The pH from which a liquid counts as an alkali. */
const ALKALINE = 9;

/** Dissolves some moles from the bubbles, or gives them some. They pass by way of the headspace, where reactions look. */
function trade(
  contents: Contents,
  bubbles: GasSpace,
  { leave, gas }: Solvent | SolubleGas,
  wanted: number,
): void {
  const moles = Math.max(-contents.most(leave), Math.min(bubbles.amounts[gas], wanted));
  const { amounts } = contents.headspace;
  const before = amounts[gas];
  const heat = moles * molarEnthalpy(gas, contents.temperature);
  bubbles.amounts[gas] -= moles;
  bubbles.amounts[HEAT] -= heat;
  amounts[gas] += Math.max(0, moles);
  amounts[HEAT] += heat;
  contents.move(leave, -moles);
  amounts[gas] = before;
}

/** Changes `bubbles` into what reaches the surface. */
export function wash(contents: Contents, bubbles: GasSpace): void {
  const { moles, amounts } = bubbles;
  if (moles === 0 || contents.liquid[WATER] === 0) return;
  const perPascal = moles / ATMOSPHERE;
  for (let n = 0; n < SOLUBLE_GASES.length; n++) {
    const each = SOLUBLE_GASES[n];
    const gap = amounts[each.gas] / perPascal - each.pressureOver(contents);
    if (Math.abs(gap) < 1) continue;
    const store = (each.solubilityIn(contents) * contents.mixture.state.litres) / 1000;
    const volumes = each.solubilityIn(contents) * gasEnergy(contents);
    const contact = -Math.expm1(-CONTACT * volumes * (contents.pH > ALKALINE ? REACTING : 1));
    trade(contents, bubbles, each, (contact * gap) / (1 / perPascal + 1 / store));
  }
  const vapour = Math.min(0.9, weighSolvents(contents) / ATMOSPHERE);
  let dry = bubbles.moles;
  for (let n = 0; n < SOLVENTS.length; n++) dry -= amounts[SOLVENTS[n].gas];
  for (let n = 0; n < SOLVENTS.length; n++) {
    const { gas, pressure } = SOLVENTS[n];
    // Steam condenses only as far as the liquid can take its heat without boiling.
    const most = (Math.max(0, 100 - contents.temperature) * contents.capacity) / 45_000;
    trade(
      contents,
      bubbles,
      SOLVENTS[n],
      Math.min(most, amounts[gas] - (dry * Math.min(vapour, pressure / ATMOSPHERE)) / (1 - vapour)),
    );
  }
}
