// Whether the right answers could be picked by their length alone.
import type { Lesson } from './schema/lesson.ts';

/** Chance is one in three, for three choices. */
const MOST_LONGEST = 0.4;
/** With fewer questions than this, a lesson may be over that by chance, so only the set that it is in is judged. */
const ENOUGH = 4;

export interface ChoiceCount {
  questions: number;
  /** Those in which a right choice is longer than every wrong one. */
  longestIsRight: number;
}

type Choices = readonly { text: string; correct: boolean | string }[];

export function countChoices({ steps, investigation }: Lesson): ChoiceCount {
  const planned = (investigation?.parts ?? []).flatMap(({ measures, risks }): Choices[] => [
    ...(measures ? [measures] : []),
    ...risks.map(({ choices }) => choices),
  ]);
  const asked = steps.flatMap(({ question }): Choices[] =>
    question?.type === 'choice' ? [question.choices] : [],
  );
  // Where any choice may be right, as the unknown falls, length says nothing.
  const all = [...planned, ...asked].filter((choices) => choices.some(({ correct }) => !correct));
  const longest = (choices: Choices, right: boolean): number =>
    Math.max(...choices.map(({ text, correct }) => (Boolean(correct) === right ? text.length : 0)));
  return {
    questions: all.length,
    longestIsRight: all.filter((each) => longest(each, true) > longest(each, false)).length,
  };
}

export const addCounts = (counts: readonly ChoiceCount[]): ChoiceCount => ({
  questions: counts.reduce((sum, { questions }) => sum + questions, 0),
  longestIsRight: counts.reduce((sum, { longestIsRight }) => sum + longestIsRight, 0),
});

/** What to tell the author of a lesson or a set of lessons, if anything. */
export function choiceWarning({ questions, longestIsRight }: ChoiceCount): string | null {
  const flagged =
    questions >= ENOUGH
      ? longestIsRight > MOST_LONGEST * questions
      : longestIsRight > 1 && longestIsRight === questions;
  return flagged
    ? `the longest choice is the right one in ${longestIsRight} of ${questions} questions; keep it to ${100 * MOST_LONGEST}%`
    : null;
}
