// A quantity is in a range.
import { z } from 'zod';
import { PLAIN_POUR_PROPERTIES } from '../../lab/measuring/pour-measures.ts';
import { type Property, type Quantity, quantitySchema, valueOf } from '../../lab/measuring/quantities.ts';
import { text } from '../schema/text.ts';
import { goalFields, goalType, needsChemistry, type Reference } from './type.ts';

type Shortfall =
  | { kind: 'too-low' | 'too-high'; item: string; what: Property | 'reading' | 'notes'; value: number }
  | { kind: 'not-yet' | 'no-reading'; item: string };

export const referencesIn = ({ item, instrument, sample, since }: Quantity): Reference[] => [
  ['item', item, 'item'],
  ['instrument', instrument, 'instrument'],
  ['sample', sample, 'item'],
  ['since', since, 'vessel'],
];

export const value = goalType({
  schema: z.strictObject({
    ...goalFields('value'),
    of: quantitySchema,
    min: z.number().optional(),
    max: z.number().optional(),
    /** In place of `reply`, for each way of missing. */
    tooLow: text.optional(),
    tooHigh: text.optional(),
  }),
  judge({ of, min = -Infinity, max = Infinity }, lab): Shortfall | null {
    const found = valueOf(of, lab);
    const item = of.item ?? of.instrument ?? '';
    if (found === null) return { kind: of.instrument ? 'no-reading' : 'not-yet', item };
    if (found >= min - 1e-9 && found <= max + 1e-9) return null;
    const what = of.property ?? (of.noted === 'count' || of.noted === 'different' ? 'notes' : 'reading');
    return { kind: found < min ? 'too-low' : 'too-high', item, what, value: found };
  },
  references: ({ of }) => referencesIn(of).map(([field, id, sort]) => [['of', field].flat(), id, sort]),
  misfit: (goal, bench) =>
    !PLAIN_POUR_PROPERTIES.some((name) => name === goal.of.property) && needsChemistry(goal, bench),
});
