import { expect, it } from 'vitest';
import stored from './fixtures/events-v1.json';
import { readEvents } from './log.ts';
import { eventsOf, nextPuzzle, progressOf } from './progress.ts';

it('opens a version 1 log whole', () => {
  expect(readEvents(stored)).toEqual(stored);
});

it('keeps the best stars, the unlocks and the solved puzzles', () => {
  const progress = progressOf(readEvents(stored));
  expect([...progress.stars]).toEqual([
    ['first-pour', 3],
    ['colour-match', 2],
  ]);
  expect([...progress.unlocked]).toEqual(['conical-flask', 'red']);
  expect(nextPuzzle(progress)).toBe(2);
  expect(progress.attempts.map(({ stars }) => stars)).toEqual([null, 2, 1, 3]);
});

it('gives the same progress in any order, with repeats, and past events that it does not know', () => {
  const muddled = [{ version: 7, type: 'later' }, null, ...stored.toReversed(), ...stored];
  expect(progressOf(readEvents(muddled))).toEqual(progressOf(readEvents(stored)));
});

const started = (attempt, more) => ({ ...stored[0], id: attempt, attempt, ...more });
const attemptsOf = (events, learner) =>
  progressOf(eventsOf(readEvents(events), learner)).attempts.map(({ attempt }) => attempt);

it('orders attempts by the count of their device, whatever its clock did', () => {
  const years = [2026, 2010, 2040, 2011];
  const events = years.map((year, i) => started(`b${i}`, { sequence: i, at: (year - 1970) * 3.156e10 }));
  expect(attemptsOf([...events.toReversed(), ...stored], null)).toEqual([
    'b3',
    'b2',
    'b1',
    'b0',
    'a4',
    'a3',
    'a2',
    'a1',
  ]);
});

it('gives a claimed attempt to the first who claimed it, and leaves the rest to the guest', () => {
  const claim = (learner, sequence, attempts) => ({
    version: 1,
    id: learner,
    device: 'device-1',
    at: 0,
    type: 'attempts-claimed',
    learner,
    sequence,
    attempts,
  });
  const events = [
    ...stored,
    claim('late', 2, ['a1', 'a3', 'own']),
    claim('early', 1, ['a1']),
    started('own', { learner: 'early', sequence: 3 }),
  ];
  expect([null, 'early', 'late'].map((learner) => attemptsOf(events, learner))).toEqual([
    ['a4', 'a2'],
    ['own', 'a1'],
    ['a3'],
  ]);
});
