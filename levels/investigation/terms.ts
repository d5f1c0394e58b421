// The small terms that an investigation's file, its commands, its state and its report all share.
import { z } from 'zod';

export const LEVELS = ['guided', 'prompted', 'open'] as const;
export type Level = (typeof LEVELS)[number];

// prettier-ignore
export const SKILLS = [
  'plan', 'risks', 'practical', 'read', 'table', 'graph', 'fit', 'calculate', 'uncertainty', 'conclude', 'evaluate',
] as const;
export type Skill = (typeof SKILLS)[number];

/** What is drawn through a graph's points. `origin` is a straight line through (0, 0). */
export const SHAPES = ['line', 'origin', 'curve', 'two-lines', 'bars', 'points'] as const;
export type Shape = (typeof SHAPES)[number];

/** The most runs in one part. */
export const MOST_RUNS = 24;
/** The most readings in one series. */
export const MOST_POINTS = 40;
/** The most characters in one written answer. */
export const LONGEST_SENTENCE = 1000;

/** The name of a variable, a column, a graph or an answer, as a formula or a blank uses it. */
export const nameSchema = z
  .string()
  .max(30)
  .regex(/^[A-Za-z]\w*$/, 'use letters, digits and underscores, starting with a letter');

export const formulaSchema = z.string().trim().min(1).max(300);

/** A number; or the words of a category or an observation. */
export const cellSchema = z.union([z.number(), z.string().max(400)]);
export type Cell = z.infer<typeof cellSchema>;

export const valueSchema = z.union([cellSchema, z.boolean()]);
export type Value = z.infer<typeof valueSchema>;
export type Values = Readonly<Record<string, Value>>;

/** A sentence with its blanks kept apart, so that it can be translated. */
export const sentenceSchema = z.object({
  key: z.string(),
  values: z.record(z.string(), cellSchema).optional(),
});
export type Sentence = z.infer<typeof sentenceSchema>;

/** Two points on a straight line: x, y, x, y. */
export const lineSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);
export type Line = z.infer<typeof lineSchema>;
