import { expect, test } from 'vitest';
import { INSTRUMENTS, scoreInstrument, scoreTest } from './instruments.ts';
import { accepts, valuesOf } from './questions.ts';

const score = (name, values) =>
  scoreInstrument(
    name,
    Object.fromEntries(values.map((value, i) => [INSTRUMENTS[name].questions[i].id, value])),
  );
const alternating = (odd, even) => Array(5).fill([odd, even]).flat();

test.each([
  [alternating(1, 1), 50],
  [alternating(3, 3), 50],
  [alternating(5, 5), 50],
  [alternating(5, 1), 100],
  [alternating(1, 5), 0],
  [[4, 2, 5, 1, 3, 2, 4, 3, 5, 1], 80],
])('SUS %j is %d', (values, expected) => expect(score('sus', values)).toBe(expected));

test('raw TLX is the plain mean, and its performance scale already runs from perfect to failure', () => {
  expect(score('tlx', [10, 20, 30, 40, 50, 60])).toBe(35);
  expect(score('tlx', [0, 0, 0, 0, 0, 0])).toBe(0);
  const performance = INSTRUMENTS.tlx.questions[3];
  expect(performance).toMatchObject({ min: 0, low: 'Perfect', max: 100, high: 'Failure' });
  expect(valuesOf(performance)).toHaveLength(21);
});

test.each([null, undefined, 101, 2.5, NaN, '5'])('an answer of %s leaves no score', (value) => {
  expect(score('sus', alternating(5, 1).with(4, value))).toBeNull();
  expect(score('tlx', [10, 20, 30, 40, 50, value])).toBeNull();
});

test('a test counts a skip as not right, and has no score if it was all skipped or never finished', () => {
  const questions = ['a', 'b', 'c', 'constructor'].map((id) => ({ id, correct: 0 }));
  expect(scoreTest(questions, { a: 0, b: 1, c: null, constructor: 0 })).toBe(50);
  expect(scoreTest(questions, { a: 1, b: 1, c: 1, constructor: 1 })).toBe(0);
  expect(scoreTest(questions, { a: null, b: null, c: null, constructor: null })).toBeNull();
  expect(scoreTest(questions, { a: 0, b: 0, c: 0 })).toBeNull();
});

test('a question takes only what it offers', () => {
  const taken = (question) =>
    [-1, 0, 1, 2, 5, 6, 'words', 'x'.repeat(2001)].filter((v) => accepts(question, v));
  expect(taken({ type: 'faces' })).toEqual([1, 2, 5]);
  expect(taken({ type: 'pair' })).toEqual([0, 1]);
  expect(taken({ type: 'choice', choices: ['a', 'b', 'c'] })).toEqual([0, 1, 2]);
  expect(taken({ type: 'text' })).toEqual(['words']);
});
