// A flask is near a pH, measured in mL of the liquid that is being run into it.
import { z } from 'zod';
import { pastEndPoint } from '../../lab/measuring/quantities.ts';
import { idSchema } from '../../lab/names.ts';
import { goalFields, goalType, needsChemistry, unless } from './type.ts';

export const endPoint = goalType({
  schema: z.strictObject({
    ...goalFields('end-point'),
    item: idSchema,
    from: idSchema,
    pH: z.number().min(0).max(14),
    within_mL: z.number().min(0.01).max(50),
  }),
  judge({ item, from, pH, within_mL }, lab) {
    const [flask, source] = [lab.item(item), lab.item(from)];
    const past = flask && source ? pastEndPoint(flask, source, pH) : null;
    if (past === null) return unless(false, item);
    if (Math.abs(past) <= within_mL) return null;
    return { kind: past > 0 ? 'past-end-point' : 'short-of-end-point', item, mL: Math.abs(past) } as const;
  },
  references: ({ item, from }) => [
    ['item', item, 'vessel'],
    ['from', from, 'tap'],
  ],
  misfit: needsChemistry,
});
