import { expect, it } from 'vitest';
import stored from './fixtures/events-v1.json';
import { readEvents } from './log.ts';
import { nextPuzzle, progressOf } from './progress.ts';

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
