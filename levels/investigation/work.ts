// What a learner has done in an investigation, version 1. It is plain data that needs no lab, and every release reads it.
import { z } from 'zod';
import { cellSchema, LEVELS, lineSchema, nameSchema, sentenceSchema, SKILLS, valueSchema } from './terms.ts';

const count = z.int().min(0);
const cells = z.record(z.string(), cellSchema);

export const planSchema = z.strictObject({
  change: nameSchema.nullable(),
  values: z.array(cellSchema).max(16),
  keep: z.array(nameSchema).max(6),
  repeats: z.int().min(1).max(5),
  /** The index of a choice among the part's `measures`, and of one for each of its `risks`. */
  measure: count.nullable(),
  precautions: z.array(count.nullable()).max(4),
});
export type Plan = z.infer<typeof planSchema>;

const runSchema = z.object({
  /** Those of the variables, and of the part's `let`. */
  values: z.record(z.string(), valueSchema),
  /** What was read once in the run, and at each point of its series. */
  cells,
  points: z.array(cells),
  /** A hidden one is told only once the learner has looked for odd results. */
  flaws: z.array(z.object({ say: sentenceSchema, hidden: z.boolean() })),
  leftOut: z.boolean(),
});
export type RunWork = z.infer<typeof runSchema>;

const graphSchema = z.object({
  axes: z.boolean(),
  plotted: count,
  shape: z.boolean(),
  lines: z.array(lineSchema),
  tangent: z.number().nullable(),
});
export type GraphWork = z.infer<typeof graphSchema>;

const partSchema = z.object({
  plan: planSchema,
  /** Whether the learner has been warned about the plan as it stands, and how often they have gone back to it. */
  warned: z.boolean(),
  replans: count,
  /** The plan under which the runs were done. */
  ranUnder: planSchema.nullable(),
  method: z.array(sentenceSchema),
  runs: z.array(runSchema),
  /** By column: the decimals that its instrument gave, and how many of its cells the learner has worked out. */
  decimals: z.record(z.string(), count),
  worked: z.record(z.string(), count),
  /** Whether the learner has chosen which runs to leave out, and how many means they have worked out since. */
  sorted: z.boolean(),
  means: count,
  graphs: z.record(z.string(), graphSchema),
});
export type PartWork = z.infer<typeof partSchema>;

/** The run that is on the bench. `entered` has the lab's clock as each of its steps so far began. */
const currentSchema = runSchema.pick({ values: true, cells: true, points: true }).extend({
  entered: z.array(count).min(1),
  /** The lab's clock as the stopwatch started. */
  started: count.nullable(),
  helped: z.boolean(),
});
export type Current = z.infer<typeof currentSchema>;

/** Undo takes all of this back. It is replaced and never changed, so an undo point can share it. */
const workSchema = z.object({
  level: z.enum(LEVELS).nullable(),
  parts: z.array(partSchema),
  /** How many runs have been set out. Each has its own scatter. */
  begun: count,
  current: currentSchema.nullable(),
  /** By calculation: the learner's answer, and what it would have been had no earlier one been wrong. */
  answers: z.record(z.string(), z.object({ value: z.number(), ideal: z.number(), right: z.boolean() })),
});
export type Work = z.infer<typeof workSchema>;

export const standingWorkSchema = z.object({
  version: z.literal(1),
  work: workSchema,
  /** The rest outlasts an undo. A mark is for the first try at one thing. */
  marks: z.record(z.string(), z.object({ skill: z.enum(SKILLS), right: z.boolean() })),
  /** The things that an assist was used for. */
  assisted: z.array(z.string()),
  /** By stage. */
  sentences: z.record(z.string(), z.string()),
});
export type StandingWork = z.infer<typeof standingWorkSchema>;
