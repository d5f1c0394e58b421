import { expect, it } from 'vitest';
import { splitInTwo } from './fitting.ts';
import { withRoomForCrossing } from './graph.ts';

it.each([
  ['a curved rise to a peak', [21, 23.55, 25.7, 27.45, 28.9, 29.2, 28.7, 28.25, 27.8], 5],
  ['a curved fall to a trough', [9, 6.45, 4.3, 2.55, 1.1, 0.8, 1.3, 1.75, 2.2], 5],
  ['a rise to a noisy plateau', [0, 2, 4, 5.1, 5, 5.1, 5.2, 5.1, 5], 3],
  ['a bend with no turn', [0, 3, 6, 8, 9, 10], 3],
  ['the fewest points', [0, 2, 3, 1], 2],
])('two lines part %s where a teacher would', (_, heights, first) => {
  expect(splitInTwo(heights.map((y, i) => [5 * i, y]))[0]).toHaveLength(first);
});

it.each([
  ['just inside the top', [21.1, 23.7, 25.8, 27.5, 29, 30.3, 30.5, 29.9, 29.4], [20, 32]],
  ['above the top', [21, 24, 27, 30, 30.5, 28.5, 26.5], [20, 32]],
  ['below the bottom', [30, 27, 24, 21, 20.5, 22.5, 24.5], [19, 31]],
  ['well inside', [21, 23, 25, 27, 26, 24, 22], [20, 31]],
  ['nowhere', [21, 22, 23, 24, 25, 26], [20, 31]],
])('the paper has room for lines that cross %s', (_, heights, domain) => {
  const points = heights.map((y, i) => ({ x: 5 * i, y, fitted: true }));
  expect(withRoomForCrossing({ domain: [20, 31], grid: 0.2 }, [{ points }])).toEqual({ domain, grid: 0.2 });
});
