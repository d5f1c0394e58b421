// A reading that a lesson uses goes in the notebook, whether or not the learner was asked to note it.
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Goal } from '../goals/index.ts';
import { quantitiesIn, type Question } from '../schema/questions.ts';

/** Call as a step's work ends, with its goals and the questions that follow it. */
export function noteResults(goals: readonly Goal[], questions: readonly Question[], lab: Lab): void {
  const used = [
    ...goals.flatMap((goal) => (goal.type === 'value' ? goal.of : [])),
    ...questions.flatMap(quantitiesIn),
  ];
  const { notebook, observations } = lab;
  const news = readingsOf(lab).filter(({ id, value, taken }) => {
    const last = notebook.notes.findLast(({ values }) => Object.hasOwn(values, id));
    const known = last?.values[id] === value && last.taken?.[id].sample === taken.sample;
    // A goal that only waits for a reading to hold still is a result too.
    const held =
      known && last.automatic && goals.some((goal) => goal.type === 'value' && goal.of.instrument === id);
    return (!known || held) && used.some(({ instrument, noted }) => instrument === id && !noted);
  });
  if (notebook.note(news, { step: observations.step, automatic: true })) lab.revision++;
}
