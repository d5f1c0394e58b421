// Where a real mixture would do something that the model does not.
import type { Message } from '../text/message.ts';
import { z } from 'zod';
import unmodelled from './data/unmodelled.json';
import { channelOf, PROTON, VOLUME, WATER } from './channels.ts';
import type { Equilibrium } from './equilibrium/equilibrium.ts';
import { source } from './tables.ts';

/** mol/L below which a substance is too scarce to warn of. A few drops of indicator exceed it. */
const SCARCE = 1e-6;
/** mol/L of ionic strength past which a pH may be out by more than a few tenths. */
const ACCURATE_STRENGTH = 4;

export const WARNINGS = {
  omitted: 'In a real lab {really}, which is not shown here.',
  concentrated: 'This solution is so concentrated that its pH and solubilities are only approximate.',
  notWater: 'Much of this liquid is not water, so its pH and solubilities are only approximate.',
  unsolved: 'The model could not work this mixture out, so do not trust its readings.',
};

const omission = z.strictObject({
  substance: z.string(),
  /** Any one of these is enough. */
  with: z.array(z.string()).optional(),
  abovePH: z.number().default(-Infinity),
  really: z.string(),
  source,
});

const OMISSIONS = z
  .array(omission)
  .parse(unmodelled)
  .map((entry) => ({
    ...entry,
    substance: channelOf(entry.substance),
    with: entry.with?.map(channelOf),
  }));

/** Lists a mixture's warnings. Those that say only that its numbers are approximate are given only with `rough`. */
export function warningsOf(
  state: Equilibrium,
  amounts: Float64Array,
  beside: readonly Float64Array[],
  rough: boolean,
): Message[] {
  if (amounts[WATER] === 0) return [];
  const pH = -state.x[PROTON] / Math.LN10;
  const has = (channel: number): boolean => amounts[channel] > SCARCE * state.litres;
  const touches = (channel: number): boolean =>
    has(channel) || beside.some((layer) => layer[channel] > SCARCE * state.litres);
  const omitted = OMISSIONS.filter(
    (entry) => touches(entry.substance) && (entry.with?.some(has) ?? true) && pH > entry.abovePH,
  ).map(({ really }) => really);
  const lines: Message[] = [...new Set(omitted)].map((really) => ({
    key: WARNINGS.omitted,
    values: { really },
  }));
  if (rough && state.ionicStrength > ACCURATE_STRENGTH) lines.push({ key: WARNINGS.concentrated });
  else if (rough && state.ionicStrength > 1e-4 && 1000 * amounts[WATER] * VOLUME[WATER] < 0.7 * state.litres)
    lines.push({ key: WARNINGS.notWater });
  if (!state.converged) lines.push({ key: WARNINGS.unsolved });
  return lines;
}
