// What makes a lesson a challenge, and the score that finishing one earns. docs/challenges.md describes both.
import { z } from 'zod';
import { quantitySchema } from '../../lab/measuring/quantities.ts';
import { text } from '../schema/text.ts';

export const MOST_POINTS = 100;
const MAX_PARTS = 5;

/** One thing that is measured at the finish. It earns its whole share at `best`, and none as far off as `worst` is. */
const partSchema = z
  .strictObject({
    label: text.max(40),
    of: z.union([z.literal('spilt'), quantitySchema]),
    /** It is printed after the number, in every language. */
    symbol: z.enum(['mL', 'g', 'mg', '%']).optional(),
    /** Turns the quantity's own unit into the one that is printed. */
    times: z.number().positive().default(1),
    best: z.number(),
    worst: z.number(),
    /** Going past `best` loses points too, as it does with a line to fill to. */
    exact: z.boolean().default(false),
    /** It is shown all through the try, and not only at the end. */
    live: z.boolean().default(false),
    weight: z.number().positive().max(10).default(1),
  })
  .refine(({ best, worst }) => best !== worst, { path: ['worst'], message: 'must differ from "best"' });
export type ScorePart = z.infer<typeof partSchema>;

export const challengeSchema = z.strictObject({
  /** An author raises it on changing the bench or the scoring, so that old scores are not compared with new ones. */
  version: z.int().min(1),
  score: z.array(partSchema).min(1).max(MAX_PARTS),
});
export type Challenge = z.infer<typeof challengeSchema>;

export const scoreSchema = z.object({
  /** The challenge's. */
  version: z.int().min(1),
  points: z.int().min(0).max(MOST_POINTS),
  /** What each part measured. */
  values: z.array(z.number()).max(MAX_PARTS),
});
export type Score = z.infer<typeof scoreSchema>;
