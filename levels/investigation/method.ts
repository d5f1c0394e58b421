// The steps of an investigation's method, as they are once a run's values are in their blanks.
import { z } from 'zod';
import { labCommandSchemas } from '../../lab/commands.ts';
import { idSchema } from '../../lab/names.ts';
import { quantitySchema } from '../../lab/measuring/quantities.ts';
import { settingsSchema } from '../../lab/settings.ts';
import { goalsSchema as goals } from '../goals/index.ts';
import { text } from '../schema/text.ts';
import { formulaSchema, MOST_POINTS, nameSchema } from './terms.ts';

const amount = z.number().min(0).max(1000);
const seconds = z.number().min(0).max(1200);
const reply = text.optional();

/** An action is known by the one of these keys that it has. Each gives its step some goals, and the moves that meet them. */
export const ACTIONS = {
  pour: z
    .strictObject({
      pour: idSchema,
      into: idSchema,
      /** The tool that carries it. */
      with: idSchema.optional(),
      mL: amount.optional(),
      g: amount.optional(),
      /** How far the amount may be out, in per cent. */
      within: z.number().min(0).max(100).default(10),
      /** The learner judges how much. The worked solution pours until `near` mL are in, and then goes on `by` a little. */
      near: z.number().max(1000).optional(),
      by: amount.min(0.01).default(0.05),
      tooLow: reply,
      tooHigh: reply,
    })
    .refine(
      ({ mL, g, near }) => [mL, g, near].filter((each) => each !== undefined).length <= 1,
      'give only one of "mL", "g" and "near"',
    ),
  put: z.strictObject({ put: idSchema, in: idSchema, reply }),
  stand: z.strictObject({ stand: idSchema, on: idSchema, reply }),
  set: z.strictObject({ set: idSchema, to: settingsSchema, reply }),
  join: z.strictObject({
    join: idSchema,
    to: idSchema,
    port: z.string().max(40).optional(),
    targetPort: z.string().max(40).optional(),
    reply,
  }),
  /** With `wait`, it goes on until the step's goals are met. */
  stir: z.strictObject({
    stir: idSchema,
    with: idSchema.optional(),
    s: seconds.default(3),
    wait: seconds.optional(),
  }),
  goggles: z.strictObject({ goggles: z.literal(true) }),
  /** Until the step's goals are met, which takes at most this long. */
  wait: z.strictObject({ wait: seconds }),
  do: z.strictObject({ do: z.discriminatedUnion('type', labCommandSchemas), wait_s: seconds.optional() }),
};
export type Action = z.infer<(typeof ACTIONS)[keyof typeof ACTIONS]>;

const common = {
  say: text,
  /** Takes the place of `say` at the open level. */
  brief: text.optional(),
  hints: z.array(text).max(4).default([]),
  point: z.array(idSchema).max(20).optional(),
  /** The step is in a run only if this is true. */
  if: formulaSchema.optional(),
  /** Starts the run's stopwatch: with the step's first drop if it pours, and otherwise as it begins. */
  clock: z.boolean().default(false),
};

export const workStepSchema = z.strictObject({
  ...common,
  do: z.array(z.record(z.string(), z.unknown())).min(1).max(30),
  goals: goals.default([]),
  confirm: z.boolean().default(false),
  /** Once the learner has done it, it can be done for them. */
  routine: z.boolean().default(false),
  /** Time passes only while the learner's hand is moving. */
  patient: z.boolean().default(false),
});

export const readStepSchema = z
  .strictObject({
    ...common,
    /** The column that it fills. */
    read: nameSchema,
    from: z.union([idSchema, quantitySchema]).optional(),
    /** For an observation. What was seen is the first whose goals are met. */
    choices: z
      .array(z.strictObject({ text: text.max(80), when: goals.default([]), reply }))
      .min(2)
      .max(8)
      .optional(),
    /** It is taken at this time on the stopwatch, this long after the step begins, or once it stops moving or turns back. */
    at_s: seconds.optional(),
    after_s: seconds.optional(),
    steady: z.boolean().default(false),
  })
  .refine(({ from, choices }) => !from !== !choices, 'give either "from" or "choices"');
export type ReadStep = z.infer<typeof readStepSchema>;

/** Steps that are done once for each of some values, each time for a new row of the table. */
export const seriesSchema = z.strictObject({
  for: nameSchema,
  in: z.array(z.number()).min(2).max(MOST_POINTS),
  steps: z.array(z.record(z.string(), z.unknown())).min(1).max(6),
});

/** It applies to a run whose bench ends with all of `when` met and not all of `unless`, if its `if` is true. */
export const flawSchema = z.strictObject({
  when: goals.default([]),
  unless: goals.default([]),
  if: formulaSchema.optional(),
  say: text,
  hidden: z.boolean().default(false),
});
export type Flaw = z.infer<typeof flawSchema>;
