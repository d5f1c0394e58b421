// What a lesson can ask, and how an answer is marked against the learner's own bench.
import { z } from 'zod';
import { volumeSchema } from '../../lab/bench.ts';
import type { Lab } from '../../lab/lab.ts';
import { fault, idSchema } from '../../lab/names.ts';
import { type Quantity, quantitySchema, valueOf } from '../../lab/measuring/quantities.ts';
import { goalsSchema } from '../goals/index.ts';
import { picture, text } from './text.ts';

/** A number, times some quantities and divided by others. */
const sum = {
  times: z.number().default(1),
  product: z.array(quantitySchema).max(6).default([]),
  over: z.array(quantitySchema).max(6).default([]),
};
type Sum = { times: number; product: Quantity[]; over: Quantity[] };

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('choice'),
    choices: z
      .array(
        z.strictObject({
          text,
          picture: picture.optional(),
          correct: z.boolean().default(false),
          reply: text.optional(),
        }),
      )
      .min(2)
      .max(5)
      .refine(
        (choices) => choices.some(({ correct }) => correct),
        fault('none-correct', 'no choice is marked "correct"'),
      ),
  }),
  /** Any answer will do. The learner is told later how it turned out. */
  z.strictObject({
    type: z.literal('prediction'),
    /** What happened is the first choice that `happens`: always, or if those goals are met. */
    choices: z
      .array(
        z.strictObject({
          text,
          picture: picture.optional(),
          happens: z.union([z.boolean(), goalsSchema]).optional(),
        }),
      )
      .min(2)
      .max(5),
    /** How many of the following steps with goals it takes to find out. By default, one. */
    settledAfter: z.int().min(1).max(50).optional(),
  }),
  /** Judged against what that vessel really holds. */
  z.strictObject({ type: z.literal('reading'), item: idSchema, tolerance_mL: volumeSchema }),
  z.strictObject({
    type: z.literal('number'),
    unit: z.string().trim().max(20).default(''),
    answer: z.strictObject(sum),
    /** Worked out as the last step with goals ended, so that nothing done to the bench since can change it. */
    fixed: z.boolean().optional(),
    /** The larger of the two holds. */
    tolerance: z.number().min(0).default(0),
    tolerance_percent: z.number().min(0).max(100).default(2),
    reply: text.optional(),
    /** Wrong answers that are known, each with what to say about it. */
    mistakes: z
      .array(z.strictObject({ ...sum, reply: text }))
      .max(8)
      .default([]),
  }),
]);
export type Question = z.infer<typeof questionSchema>;

export type Remark =
  | { kind: 'reply'; right: boolean; text?: string }
  | {
      kind:
        | 'read-too-high'
        | 'read-too-low'
        | 'read-far-too-high'
        | 'read-far-too-low'
        | 'predicted'
        | 'answer-too-high'
        | 'answer-too-low'
        | 'power-of-ten'
        | 'nothing-to-go-on';
    };

export function quantitiesIn(question: Question | undefined): Quantity[] {
  return question?.type === 'number'
    ? [question.answer, ...question.mistakes].flatMap(({ product, over }) => [...product, ...over])
    : [];
}

export function evaluate({ times, product, over }: Sum, lab: Lab): number {
  const multiplied = (quantities: Quantity[]): number =>
    quantities.reduce((all, each) => all * (valueOf(each, lab) ?? NaN), 1);
  return (times * multiplied(product)) / multiplied(over);
}

/** A `fixed` question, with its sums turned into the numbers that they come to now. Any other is unchanged. */
export function settle(question: Question, lab: Lab): Question {
  if (question.type !== 'number' || !question.fixed) return question;
  const now = (each: Sum): Sum => ({ times: evaluate(each, lab), product: [], over: [] });
  const answer = now(question.answer);
  if (!Number.isFinite(answer.times)) return question;
  return { ...question, answer, mistakes: question.mistakes.map((each) => ({ ...each, ...now(each) })) };
}

/** An answer that the question takes as right on this bench. That is `given`, for a right choice or a sum that cannot be done. */
export function rightAnswer(question: Question, lab: Lab, given: number): number {
  if (question.type === 'prediction') return given in question.choices ? given : 0;
  if (question.type === 'choice')
    return question.choices[given]?.correct ? given : question.choices.findIndex(({ correct }) => correct);
  const value =
    question.type === 'reading' ? (lab.item(question.item)?.volume_mL ?? 0) : evaluate(question.answer, lab);
  return Number.isFinite(value) ? Number(value.toPrecision(4)) : given;
}

/** `correct` is null for a prediction. Returns null if the question has no such choice. */
export function mark(
  question: Question,
  value: number,
  lab: Lab,
): { correct: boolean | null; remark: Remark } | null {
  if (question.type === 'reading') {
    const error = value - (lab.item(question.item)?.volume_mL ?? 0);
    const correct = Math.abs(error) <= question.tolerance_mL + 1e-6;
    if (correct) return { correct, remark: { kind: 'reply', right: true } };
    // Miscounting the small lines, or reading the top of the curve, cannot be out by more than this.
    const far = Math.abs(error) > Math.max(6, 3 * question.tolerance_mL);
    return { correct, remark: { kind: `read-${far ? 'far-' : ''}too-${error > 0 ? 'high' : 'low'}` } };
  }
  if (question.type === 'number') {
    const near = (wanted: number): boolean =>
      Math.abs(value - wanted) <=
      Math.max(question.tolerance, (Math.abs(wanted) * question.tolerance_percent) / 100) + 1e-9;
    const right = evaluate(question.answer, lab);
    if (!Number.isFinite(right)) return { correct: false, remark: { kind: 'nothing-to-go-on' } };
    if (near(right)) return { correct: true, remark: { kind: 'reply', right: true, text: question.reply } };
    const known = question.mistakes.find((mistake) => near(evaluate(mistake, lab)));
    if (known) return { correct: false, remark: { kind: 'reply', right: false, text: known.reply } };
    const slipped = [1e-3, 0.01, 0.1, 10, 100, 1e3].some(
      (factor) => Math.abs(value / (right * factor) - 1) < 0.03,
    );
    return {
      correct: false,
      remark: { kind: slipped ? 'power-of-ten' : value > right ? 'answer-too-high' : 'answer-too-low' },
    };
  }
  if (!(value in question.choices)) return null;
  if (question.type === 'prediction') return { correct: null, remark: { kind: 'predicted' } };
  const { correct, reply } = question.choices[value];
  return { correct, remark: { kind: 'reply', right: correct, text: reply } };
}
