// The lesson file, version 1. docs/lessons.md describes it for authors.
import { z } from 'zod';
import { benchSchema, idSchema, kindSchema, volumeSchema } from '../lab/bench.ts';
import { LIQUID_NAMES } from '../lab/liquids.ts';
import { commandSchema } from './commands.ts';
import { type Goal, goalSchema } from './goals.ts';
import { checkFormat, readAs } from './reading.ts';

export const LESSON_FORMAT = 'decant-lesson';
export const LESSON_VERSION = 1;

const text = z.string().trim().min(1).max(400);
const goals = z.array(goalSchema).max(20);

const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('choice'),
    choices: z
      .array(z.strictObject({ text, correct: z.boolean().default(false), reply: text.optional() }))
      .min(2)
      .max(5)
      .refine((choices) => choices.some(({ correct }) => correct), 'no choice is marked "correct"'),
  }),
  /** Any answer will do. */
  z.strictObject({ type: z.literal('prediction'), choices: z.array(z.strictObject({ text })).min(2).max(5) }),
  /** Judged against what that vessel really holds. */
  z.strictObject({ type: z.literal('reading'), item: idSchema, tolerance_mL: volumeSchema }),
]);
export type Question = z.infer<typeof questionSchema>;

const stepSchema = z
  .strictObject({
    say: text,
    goals: goals.default([]),
    /** Waits for the learner to say that they have finished, so that they can make it better first. */
    confirm: z.boolean().default(false),
    question: questionSchema.optional(),
    /** Items to draw the eye to. */
    point: z.array(idSchema).max(20).default([]),
    hints: z.array(text).max(5).default([]),
  })
  .refine(
    (step) => step.goals.length > 0 !== (step.question !== undefined),
    'give either "goals" or a "question"',
  );
export type Step = z.infer<typeof stepSchema>;

const starSchema = z
  .strictObject({
    say: text,
    /** Judged on the bench at the finish. */
    goals: goals.default([]),
    /** Needs every question to have been answered right at the first try. */
    firstTry: z.boolean().default(false),
  })
  .refine((star) => star.goals.length > 0 || star.firstTry, 'give "goals", or set "firstTry"');

const solutionSchema = z
  .array(
    z.strictObject({
      do: commandSchema,
      /** How long to wait before the next move. By default, until the bench is still. */
      wait_s: z.number().min(0).max(120).optional(),
    }),
  )
  .max(20_000);
export type Solution = z.infer<typeof solutionSchema>;

const lessonFields = z.strictObject({
  format: z.literal(LESSON_FORMAT),
  version: z.literal(LESSON_VERSION),
  id: idSchema,
  topic: z.enum(['pouring', 'touch', 'chemistry', 'matter']),
  /** Its place on the map. */
  order: z.number().default(1000),
  title: text.max(60),
  summary: text,
  bench: benchSchema,
  steps: z.array(stepSchema).max(50),
  /** Finishing earns the first star. These are the second and third. */
  stars: z.array(starSchema).max(2).default([]),
  learned: text.optional(),
  unlocks: z
    .array(z.enum([...kindSchema.options, ...LIQUID_NAMES]))
    .max(20)
    .default([]),
  solution: solutionSchema,
});
export type Lesson = z.infer<typeof lessonFields>;
export type Unlock = Lesson['unlocks'][number];

type Path = (string | number)[];

export const lessonSchema = lessonFields.superRefine(({ bench, steps, stars, solution }, context) => {
  const fail = (path: Path, message: string): void => context.addIssue({ code: 'custom', path, message });
  const need = (path: Path, id: string, among: readonly { id: string }[], what: string): void => {
    if (among.some((other) => other.id === id)) return;
    fail(
      path,
      `there is no ${what} "${id}" on the bench; it has ${among.map((o) => o.id).join(', ') || 'none'}`,
    );
  };
  const vessels = bench.items.filter(({ kind }) => kind !== 'rod');
  const checkGoals = (path: Path, list: readonly Goal[]): void => {
    for (const [i, goal] of list.entries()) {
      const at = [...path, 'goals', i];
      if (goal.type === 'aimed' || goal.type === 'on-mat' || goal.type === 'holding')
        need([...at, 'item'], goal.item, bench.items, 'item');
      else if ('item' in goal) need([...at, 'item'], goal.item, vessels, 'vessel');
      if (goal.type === 'aimed') need([...at, 'target'], goal.target, vessels, 'vessel');
      if (goal.type === 'on-mat') need([...at, 'mat'], goal.mat, bench.mats, 'mat');
    }
  };

  if (steps.length === 0 && !bench.stockroom) fail(['steps'], 'needs at least one step');
  for (const [i, { goals, question, point }] of steps.entries()) {
    checkGoals(['steps', i], goals);
    if (question?.type === 'reading')
      need(['steps', i, 'question', 'item'], question.item, vessels, 'vessel');
    for (const [k, id] of point.entries()) need(['steps', i, 'point', k], id, bench.items, 'item');
  }
  for (const [i, star] of stars.entries()) checkGoals(['stars', i], star.goals);
  for (const [i, { do: command }] of solution.entries()) {
    if (bench.stockroom || !('item' in command) || command.item === null) continue;
    need(['solution', i, 'do', 'item'], command.item, bench.items, 'item');
  }
});

/** Throws an `InputError` that names the field at fault. */
export function readLesson(data: unknown): Lesson {
  checkFormat(data, LESSON_FORMAT, LESSON_VERSION);
  return readAs(lessonSchema, data);
}
