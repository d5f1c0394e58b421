// The built-in lessons, played wrongly.
import { expect, it } from 'vitest';
import { perform, pour, wait } from '../test/lab.ts';
import { builtInLessons } from './catalogue.ts';
import { Demonstration } from './demonstration.ts';

const lessons = builtInLessons();
const DOWN = { type: 'put-down' };
const take = (item) => ({ type: 'take', item });
const aim = (item) => ({ type: 'aim', item });
const transfer = (tool, from, to) => [
  take(tool),
  aim(from),
  { type: 'draw' },
  aim(to),
  { type: 'dose', mL: 100 },
];

/** At the start of a step, counted from 1, with an empty hand. */
function at(id, step) {
  const attempt = new Demonstration(lessons.find((lesson) => lesson.id === id)).run(step - 1);
  if (attempt.lab.hand) perform(attempt, DOWN);
  const told = (...commands) => {
    perform(attempt, ...commands);
    wait(attempt, 0.5);
    const { feedback } = attempt.judge;
    return !feedback || feedback.right ? '' : (feedback.text ?? `${feedback.kind} ${feedback.item ?? ''}`);
  };
  return { attempt, told };
}

it.each([
  ['lab-safety', 2, [take('b')], /no flame/],
  ['lab-safety', 6, pour('cabbage', 'waste', 70), /run-out cabbage/],
  ['red-cabbage-detective', 3, pour('a', 'b', 5), /their own beakers/],
  ['hot-and-cold-packs', 4, transfer('spatula', 'powder-b', 'cup-a'), /the other cup/],
  ['identifying-ions', 3, pour('hydroxide', 'tube-2', 2), /run-out hydroxide/],
  ['standard-solution', 3, transfer('spatula', 'crystals', 'beaker'), /Zero comes first/],
  ['titration', 2, [take('pipette')], /no-goggles/],
  ['titration', 2, pour('acid', 'flask', 30), /just one pipette/],
  ['hot-and-cold-packs', 2, pour('cup-a', 'cup-b', 25), /spilt or used up/],
  ['buffers', 2, pour('acid', 'water', 1), /too soon/],
])('%s, step %i, says what has gone wrong: %#', (id, step, commands, words) => {
  const { attempt, told } = at(id, step);
  expect(told()).toBe('');
  expect(told(...commands)).toMatch(words);
  expect(attempt.judge.index).toBe(step - 1);
  while (told()) perform(attempt, { type: 'undo' });
  expect(attempt.judge.index).toBe(step - 1);
});

it('advice follows the bench, and does not blink at each press', () => {
  const { attempt, told } = at('beers-law', 2);
  const tune = (nm) => ({ type: 'wavelength', mat: 'colorimeter', nm });
  expect(told(tune(470), take('one'), { ...DOWN, x_m: 0.08 })).toMatch(/back to 630 nm/);
  attempt.apply({ type: 'note' });
  expect(attempt.judge.feedback.text).toMatch(/back to 630 nm/);
  expect(told(tune(630))).toBe('Now press Note it.');
  expect([told({ type: 'note' }), attempt.judge.index, attempt.judge.mistakes]).toEqual(['', 2, []]);
});

it('I’m done does not ask for more of what has run out', () => {
  const { told } = at('identifying-ions', 6);
  expect(told({ type: 'check' })).toMatch(/needs more silver/);
  expect(told(...pour('silver', 'tube-2', 2), { type: 'check' })).toBe('run-out silver');
});
