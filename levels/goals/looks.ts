// A vessel's liquid has one of some colours, and is clear or cloudy.
import { z } from 'zod';
import { appearanceOf, HUES } from '../../lab/measuring/quantities.ts';
import { idSchema } from '../../lab/names.ts';
import { goalFields, goalType, needsChemistry } from './type.ts';

export const looks = goalType({
  schema: z.strictObject({
    ...goalFields('looks'),
    item: idSchema,
    hues: z.array(z.enum(HUES)).min(1),
    cloudy: z.boolean().optional(),
  }),
  judge({ item, hues, cloudy }, lab) {
    const subject = lab.item(item);
    const seen = subject && appearanceOf(subject);
    const met = seen && hues.includes(seen.hue) && seen.cloudy === (cloudy ?? seen.cloudy);
    return met ? null : { kind: 'not-that-colour', item };
  },
  references: ({ item }) => [['item', item, 'vessel']],
  misfit: needsChemistry,
});
