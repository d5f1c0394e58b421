// The parts of a saved bench that a lesson's plain bench has no need of. Amounts go under their channels' names, so that
// they mean the same in every release.
import { z } from 'zod';
import { CHANNEL_NAMES, PHASES } from '../chemistry/index.ts';
import { MAX_PUDDLES } from '../liquid/puddles.ts';
import { idSchema } from './names.ts';
import { LONGEST_LOG, MAX_NOTES, noteSchema } from './measuring/notebook.ts';

const amounts = z.partialRecord(z.enum(CHANNEL_NAMES), z.number().min(0).max(1e9));
const share = z.number().min(0).max(1);
const strength = z.number().min(0).max(1e6);

export const savedLayersSchema = z
  .array(z.strictObject({ phase: z.enum(PHASES), amounts, version: z.literal(2).optional() }))
  .max(PHASES.length);

/** How an item was left, apart from its layers. */
export const leftItemSchema = z
  .strictObject({
    /** The vessel that a probe, a rod or a fitting was left in. */
    in: idSchema,
    /** What it was holding in, besides any air. */
    gas: amounts,
    /** The metal of an electrode, or the salt in a bridge. */
    substance: amounts,
    /** All the gas in a vessel, air and all; and, if it was closed, the grams that were there when it was. */
    headspace: amounts,
    sealedIn_g: strength,
    foam_mL: strength,
    /** The mL of each layer that were on the wall or in the tip, the cm² that they wetted, and how high they came. */
    film: z.strictObject({ mL: z.partialRecord(z.enum(PHASES), strength), cm2: strength, reach_m: strength }),
    /** The share of the precipitate that lay on the bottom. */
    settled: share,
    /** The state that its definition gives it. */
    state: z.record(z.string().max(40), z.union([z.number(), z.boolean(), z.string().max(60), z.null()])),
    /** What a filter had caught, and its sRGB colour. */
    residue: z.strictObject({ amounts, colour: z.tuple([strength, strength, strength]) }),
  })
  .partial();

export const leftBenchSchema = z
  .strictObject({
    puddles: z
      .array(
        z.strictObject({
          x_m: z.number().min(-10).max(10),
          z_m: z.number().min(-10).max(10),
          amounts,
          /** Absorption of red, green and blue, in 1/m. */
          colour: z.tuple([strength, strength, strength]),
        }),
      )
      .max(MAX_PUDDLES),
    notebook: z.strictObject({
      seconds: z.number().min(0).max(1e8),
      notes: z.array(noteSchema).max(MAX_NOTES),
      log: z.array(noteSchema).max(LONGEST_LOG + 1),
      /** The kind of each instrument that has a reading in it. */
      instruments: z.record(idSchema, z.string().max(40)),
    }),
  })
  .partial();
