import { describe, expect, it } from 'vitest';
import { appearanceOf } from '../../lab/measuring/quantities.ts';
import { cases } from '../../test/thorough.ts';
import { Demonstration } from '../demonstration.ts';
import { jarAfter, SALTS } from './crystal.ts';
import { dayNumber, MYSTERY_ID } from './days.ts';
import { caseFor, mysterySample, PARTS, verdictOn } from './mystery.ts';

/** The start of 1 January 2027. */
const [MIDNIGHT_MS, HOUR_MS] = [1_798_761_600_000, 3_600_000];
const TODAY = dayNumber(MIDNIGHT_MS + 12 * HOUR_MS);
const days = (count, from = TODAY) => Array.from({ length: count }, (_, i) => from + i);
const sampleOf = ({ bench }) => bench.items.find(({ unknown }) => unknown).contents[0].liquid;

describe('the mystery sample', () => {
  it('is the same all day, and varies over a term', () => {
    expect([0, 23].map((hour) => dayNumber(MIDNIGHT_MS + hour * HOUR_MS))).toEqual([TODAY, TODAY]);
    expect(mysterySample(TODAY)).toEqual(mysterySample(TODAY));
    const lessons = days(90).map(mysterySample);
    const kinds = (of) => new Set(lessons.map(of)).size;
    expect(lessons[0].id).toBe(MYSTERY_ID);
    expect(kinds((lesson) => lesson.steps[3].say + sampleOf(lesson))).toBeGreaterThan(75);
    expect(kinds(sampleOf)).toBeGreaterThan(13);
    const places = lessons.map(({ steps }) => steps[3].question.choices.findIndex(({ correct }) => correct));
    for (const place of [0, 1, 2, 3])
      expect(places.filter((each) => each === place).length).toBeGreaterThan(12);
  });

  it.each(cases(days(2), days(40, TODAY + 2)))(
    'of day %d is told by what the tubes show on the bench',
    (day) => {
      const { example, ...lesson } = mysterySample(day);
      const { clues, suspects } = caseFor(day);
      const demonstration = new Demonstration(lesson);
      const { lab } = demonstration.run(3);
      const shown = clues.map(({ sign }, i) => verdictOn(appearanceOf(lab.item(`tube-${i + 1}`)), sign));
      const culprit = suspects[PARTS.findIndex(({ shows }) => String(shows) === String(shown))];
      expect(culprit).toBe(sampleOf(lesson));
      const value = suspects.toSorted().indexOf(culprit);
      demonstration.attempt.apply({ type: 'answer', value });
      expect(demonstration.attempt.judge.verdict()).toMatchObject({ solved: true, stars: 3 });
      if (example) expect(new Demonstration(mysterySample(day)).run().judge.solved).toBe(true);
    },
  );
});

it.each(SALTS)('a crystal of $id grows every day as its water dries, and stays under the liquid', (salt) => {
  const jars = [0, 1, 2, 5, 9, 10].map((day) => jarAfter(salt, 24 * day));
  expect(jars[0].crystal_g).toBeCloseTo(0.03, 2);
  for (const [i, jar] of jars.slice(1).entries()) {
    expect(jar.crystal_g).toBeGreaterThan(jars[i].crystal_g);
    expect(jar.liquid_mL).toBeLessThan(jars[i].liquid_mL);
  }
  expect(jars.at(-1).crystal_g).toBeGreaterThan(2);
  expect(jars.at(-1).liquid_mL).toBeGreaterThan(50);
});
