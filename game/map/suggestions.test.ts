import { expect, it } from 'vitest';
import { Itinerary } from '../learner/itinerary.ts';
import { suggestions } from './suggestions.ts';

const LESSONS = Object.entries({
  fizz: [7, 9],
  salt: [9, 13],
  candle: [9, 11],
  burner: [11, 13],
}).map(([id, ages]) => ({ id, ages, topic: 'chemistry' }));

it.each([
  ['began with it', ['salt'], 'burner'],
  ['came to it through the younger course', ['salt', 'fizz'], 'candle'],
])('after a lesson of two courses, keeps to the course of a child who %s', (_, finished, next) => {
  const progress = {
    attempts: finished.map((lesson) => ({ lesson })),
    stars: new Map(finished.map((lesson) => [lesson, 3])),
  };
  const library = { lessons: { value: LESSONS }, assigned: { value: [] } };
  const itinerary = new Itinerary(library, { progress: { value: progress } }, null);
  expect([suggestions(LESSONS, progress)[0].id, itinerary.after({ id: 'salt' })]).toEqual([next, next]);
});
