// The channels of each solid, and the size of its pieces.
import { column, CRYSTAL_SIZE, ENTRIES, FIRST_SOLID, MASS } from './channels.ts';
import { FORMS } from './tables.ts';

const BY_FORMULA = new Map<string, number[]>();
for (const [channel, { solid }] of ENTRIES.entries()) {
  if (solid) BY_FORMULA.set(solid.formula, [...(BY_FORMULA.get(solid.formula) ?? []), channel]);
}

export const SOLID_FORMULAS: string[] = [...BY_FORMULA.keys()];

/** The channel of each form of a solid. */
export function channelsOfSolid(formula: string): number[] {
  const channels = BY_FORMULA.get(formula);
  if (!channels) throw new RangeError(`there is no solid called "${formula}"`);
  return channels;
}

/** The channel that a solid is in when a process makes it: crystals, or else a powder, or else its first form. */
export function madeAs(formula: string): number {
  const channels = channelsOfSolid(formula);
  const inForm = (form: string): number | undefined => channels.find((i) => ENTRIES[i].form === form);
  return inForm('crystals') ?? inForm('powder') ?? channels[0];
}

/** m across a piece, as it is stocked. */
export const PIECE_SIZE = column(({ form }) => (form ? FORMS[form].size / 1000 : 0));
/** m³/mol of the solid itself, without the gaps in a heap. */
export const SOLID_VOLUME = column(({ solid }, i) => (solid ? MASS[i] / solid.density / 1000 : 0));
const IS_CRYSTAL = column(({ form }) => Number(form === 'crystals'));

/** kg of all the crystals in a heap. */
export function crystalMass(heap: Float64Array): number {
  let mass = 0;
  for (let i = FIRST_SOLID; i < CRYSTAL_SIZE; i++) mass += heap[i] * MASS[i] * IS_CRYSTAL[i];
  return mass;
}

/** m across a piece of one solid in a heap. Crystals that have grown there share one mean size. */
export function sizeIn(heap: Float64Array, channel: number): number {
  if (heap[CRYSTAL_SIZE] === 0 || IS_CRYSTAL[channel] === 0) return PIECE_SIZE[channel];
  return Math.max(PIECE_SIZE[channel] / 2, heap[CRYSTAL_SIZE] / crystalMass(heap));
}
