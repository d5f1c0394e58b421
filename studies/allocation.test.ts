import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, balancedEvery, pairings, williamsSquare } from './allocation.ts';
import { seedFor, shuffled } from './chance.ts';

const RUNS = { seed: 1, numRuns: 40 };
const range = (n) => Array.from({ length: n }, (_, i) => i);
const studyOf = (design, n, seed) => ({ design, seed, conditions: range(n).map((i) => ({ id: `c${i}` })) });
const counts = (keys) => [...new Set(keys)].map((key) => keys.filter((other) => other === key).length);
const seeds = fc.integer({ min: 0, max: 2 ** 31 - 1 });
const sizes = fc.integer({ min: 2, max: 8 });

test('Williams squares are the known ones', () => {
  expect(williamsSquare(1)).toEqual([[0]]);
  expect(williamsSquare(2).map((row) => row.join(''))).toEqual(['01', '10']);
  expect(williamsSquare(4).map((row) => row.join(''))).toEqual(['0132', '1203', '2310', '3021']);
  expect(new Set(williamsSquare(3).map(String)).size).toBe(6);
});

test('in each full run of enrolments, every condition takes every place and follows every other equally often', () => {
  fc.assert(
    fc.property(sizes, seeds, fc.nat(50), (n, seed, deal) => {
      const study = studyOf('within', n, seed);
      const every = balancedEvery(study);
      expect(every).toBe(n % 2 === 0 ? n : 2 * n);
      const orders = range(every).map((i) => allocate(study, deal * every + i + 1));
      const places = orders.flatMap((order) => order.map((id, place) => `${id} ${place}`));
      const follows = orders.flatMap((order) => order.slice(1).map((id, i) => `${order[i]} ${id}`));
      expect(counts(places)).toEqual(Array(n * n).fill(every / n));
      expect(counts(follows)).toEqual(Array(n * (n - 1)).fill(every / n));
    }),
    RUNS,
  );
});

test('groups never differ by more than two, and are equal after each block', () => {
  fc.assert(
    fc.property(sizes, seeds, (n, seed) => {
      const study = studyOf('between', n, seed);
      const groups = Array(n).fill(0);
      for (let enrolment = 1; enrolment <= 6 * n; enrolment++) {
        for (const id of allocate(study, enrolment)) groups[id.slice(1)]++;
        expect(Math.max(...groups) - Math.min(...groups)).toBeLessThanOrEqual(enrolment % (2 * n) ? 2 : 0);
      }
      expect(groups).toEqual(Array(n).fill(6));
    }),
    RUNS,
  );
});

test('neighbouring seeds give each order of a block about equally often', () => {
  const blocks = range(3000).map((seed) =>
    [1, 2, 3, 4].map((i) => allocate(studyOf('between', 2, seed), i)).join(),
  );
  expect(counts(blocks)).toHaveLength(6);
  // 500 each, with a standard deviation of 20.
  for (const count of counts(blocks)) expect(Math.abs(count - 500)).toBeLessThan(70);
});

test('every pair is compared, and each side comes first equally often over two enrolments', () => {
  fc.assert(
    fc.property(sizes, seeds, fc.integer({ min: 1, max: 5 }), fc.nat(50), (n, seed, repeats, couple) => {
      const [one, two] = [1, 2].map((i) =>
        pairings(studyOf('within', n, seed), 2 * couple + i, 'b', repeats),
      );
      expect(counts(one.map((pair) => pair.toSorted().join()))).toEqual(
        Array((n * (n - 1)) / 2).fill(repeats),
      );
      expect(Math.max(...counts(one.map(String)))).toBe(Math.ceil(repeats / 2));
      expect(counts([...one, ...two].map(String))).toEqual(Array(n * (n - 1)).fill(repeats));
    }),
    RUNS,
  );
});

test('sides come in no fixed order', () => {
  const orders = range(60).map((i) => String(pairings(studyOf('within', 2, 1), i + 1, 'b', 4)));
  expect(new Set(orders).size).toBe(6);
});

test.each([0, -1, 1.5, NaN])('enrolment %s is refused', (enrolment) => {
  expect(() => allocate(studyOf('within', 2, 1), enrolment)).toThrow('count from 1');
});

test('shuffles for neighbouring purposes are independent', () => {
  const coin = (...purpose) => shuffled([0, 1], seedFor(7, 'tasks', ...purpose))[0];
  const tosses = range(2000).map((i) => `${coin(i, 'pours', 1, 0)}${coin(i, 'pours', 2, 0)}`);
  expect(counts(tosses)).toHaveLength(4);
  for (const count of counts(tosses)) expect(Math.abs(count - 500)).toBeLessThan(70);
});
