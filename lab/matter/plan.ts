// The part of a lesson file, and the commands, for molecules and soft solids.
import { z } from 'zod';
import { STATES, SUBSTANCE_NAMES } from '../../matter/molecules/index.ts';
import { MATERIAL_NAMES } from '../../matter/solids/index.ts';
import { idSchema, labelSchema } from '../names.ts';

export const substanceSchema = z.enum(SUBSTANCE_NAMES);
export const stateSchema = z.enum(STATES);
/** m between the middles of two blocks that do not touch. */
const BLOCK_ROOM = 0.08;

export const moleculesSchema = z.strictObject({
  substance: substanceSchema,
  state: stateSchema.default('solid'),
  /** Two atoms, one of them pinned, in place of a boxful. */
  pair: z.boolean().default(false),
  /** What the learner may change. */
  controls: z
    .array(z.enum(['heat', 'lid', 'state', 'substance']))
    .max(4)
    .default([]),
  plot: z.enum(['force', 'heating']).default('force'),
});
export type MoleculesPlan = z.infer<typeof moleculesSchema>;

export const solidsSchema = z.strictObject({
  /** Whether a press picks a block up, and does not poke it. */
  carry: z.boolean().default(false),
  blocks: z
    .array(
      z.strictObject({
        id: idSchema,
        label: labelSchema,
        material: z.enum(MATERIAL_NAMES),
        x_m: z.number().min(-0.26).max(0.26),
      }),
    )
    .min(1)
    .max(6)
    .superRefine((blocks, context) => {
      for (const [i, { id, x_m }] of blocks.entries()) {
        const other = blocks
          .slice(0, i)
          .find((each) => each.id === id || Math.abs(each.x_m - x_m) < BLOCK_ROOM);
        if (!other) continue;
        const [field, message] =
          other.id === id
            ? ['id', `"${id}" is used twice`]
            : ['x_m', `"${id}" would stand inside "${other.id}"`];
        context.addIssue({ code: 'custom', path: [i, field], message });
      }
    }),
});
export type SolidsPlan = z.infer<typeof solidsSchema>;

const coordinate = z.number().min(-10).max(10);

export const matterCommandSchemas = [
  /** Where the finger is to go, in the bench's plane; or null, to take it away. A pinch takes what is there. */
  z.strictObject({
    type: z.literal('finger'),
    position: z.tuple([coordinate, coordinate]).nullable(),
    pinch: z.boolean().optional(),
  }),
  /** Takes a molecule from the thick of them; or, if one is held, pulls it so many σ further to the right. */
  z.strictObject({ type: z.literal('tug'), by: z.number().min(-30).max(30) }),
  /** From above: a block, or with "sample" the beaker beside the molecules. */
  z.strictObject({ type: z.literal('poke'), block: idSchema }),
  z.strictObject({ type: z.literal('lift'), block: idSchema }),
  /** Sets the lifted block down on another. */
  z.strictObject({ type: z.literal('stack'), block: idSchema }),
  z.strictObject({ type: z.literal('warm'), power: z.number().min(-1).max(1) }),
  z.strictObject({ type: z.literal('lid'), height: z.number().min(0.4).max(1) }),
  z.strictObject({ type: z.literal('refill'), substance: substanceSchema, state: stateSchema }),
] as const;
export type MatterCommand = z.infer<(typeof matterCommandSchemas)[number]>;

export const isMatterCommand = (command: { type: string }): command is MatterCommand =>
  matterCommandSchemas.some(({ shape }) => shape.type.value === command.type);
