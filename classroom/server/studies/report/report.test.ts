import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInStudies } from '../../../../studies/catalogue.ts';
import { tidyFor, wordsIn } from '../../../../test/tidy.ts';
import { reportHtml } from './index.ts';
import { seededRandom } from '../../../../lab/random.ts';
import { INSTRUMENTS } from '../../../../studies/instruments.ts';
import { writerIn } from '../../../../text/desk-languages.ts';

const shipped = (id) => builtInStudies().find((study) => study.id === id);
const [pouring, realism, learning] = ['haptic-pouring', 'stream-realism', 'learning-gain'].map(shipped);
const groups = (count) => Array.from({ length: count }, (_, i) => ({ id: `c${i}`, label: `Group ${i}` }));
const wordsOf = (tidy) => wordsIn(reportHtml(tidy));

describe('in another language', () => {
  const reportIn = async (code, study) =>
    reportHtml(tidyFor(study, 6, seededRandom(1)), await writerIn(code));

  it('has that language’s direction and decimal mark, and leaves the next report in English', async () => {
    expect(await reportIn('ar', pouring)).toContain('<html lang="ar" dir="rtl">');
    const spanish = wordsIn(await reportIn('es', pouring));
    expect(spanish).toMatch(/Sin fuerza menos Con fuerza: −?\d+,\d mL \(IC 95%/);
    expect(spanish).not.toMatch(/\d\.\d/);
    expect(wordsOf(tidyFor(pouring, 6, seededRandom(1)))).toContain('Decant study report');
  });

  it('sets a finding from right to left though it begins with a unit, and keeps each minus sign to the left', async () => {
    const arabic = await reportIn('ar', pouring);
    expect(arabic).toMatch(/<bdi dir="rtl"><b>[^<]+ mL<\/b> \(فترة ثقة/);
    expect(arabic).toMatch(/\u2066−\d+\.\d\u2069/);
    expect(arabic).not.toMatch(/(?<!\u2066)−\d/);
    expect(arabic).toContain('السكب: بالنظر');
  });

  it.each([pouring, realism, learning])('leaves no English in $id', async (study) => {
    const { id } = study;
    // The pseudo-language accents each of these letters. A credit and a study's ids are never translated.
    const text = wordsIn(await reportIn('qps', study))
      .replace(INSTRUMENTS.sus.credit, '')
      .replace(INSTRUMENTS.tlx.credit, '');
    const ids = [id, ...study.blocks.map((block) => block.id)].flatMap((each) => each.split('-'));
    const english = (text.match(/\p{L}{3,}/gu) ?? []).filter(
      (word) => /[aceinouy]/i.test(word) && !ids.includes(word),
    );
    expect(english).toEqual([]);
  });
});

describe('the report', () => {
  it('tests participants’ means, without voided or practice trials, or those who lack a condition', () => {
    // The differences are 5, 6 and 8, whose values from R are in statistics.test.ts.
    const tidy = tidyFor(
      pouring,
      4,
      () => 0.5,
      ({ kind, condition, enrolment }, table) => {
        if (table !== 'trials') return {};
        if (kind === 'practice') return { error_mL: 500 };
        if (condition === 'force') return { error_mL: -2 };
        return enrolment === 4
          ? { error_mL: 900, usable: false, voided: true }
          : { error_mL: [7, -8, 10][enrolment - 1] };
      },
    );
    const words = wordsOf(tidy);
    expect(words).toContain('Without force minus With force: 6.3 mL (95% CI 2.5 to 10.1)');
    expect(words).toContain('3 with both');
    expect(words).toContain('4.15 (0.40 to 8.10)');
    expect(words).toContain('t(2) = 7.18, p = 0.019');
    const voided = tidy.trials.filter((trial) => trial.voided).length;
    expect(words).toContain(`Left out: voided 0 ${voided} ${voided}`);
  });

  it('gives each participant one vote, however often they saw the pair', () => {
    const words = wordsOf(tidyFor(realism, 10, (_, { enrolment }) => (enrolment === 1 ? 0.9 : 0.1)));
    expect(words).toContain(
      '9 chose Envelope surface, and 1 chose Square particles. Share who chose Envelope surface: 90% (95% CI 55% to 100%) , p = 0.021',
    );
  });

  it('labels both gains, from matched pairs, and counts those who left', () => {
    const scores = { pre: [20, 80, 100, 50, 60, 10], post: [60, 100, 90, 40, 90, null] };
    const change = ({ phase, enrolment }, table) =>
      table === 'scores' ? { score: scores[phase][enrolment - 1] } : {};
    const words = wordsOf(tidyFor(learning, 6, () => 0.5, change));
    expect(words).toContain(
      'From 5 matched pairs. Gain of the means: 0.37. Mean of the gains: 0.51 (−0.31 to 1.34)',
    );
    expect(words).toContain('no gain of their own 1 Left out: pre-test only 1, with a mean of 10.0%');
  });

  it('does not say that nobody has a score when there are only pre-tests', () => {
    const change = ({ phase }, table) => (table === 'scores' && phase === 'post' ? { score: null } : {});
    const words = wordsOf(tidyFor(learning, 3, () => 0.5, change));
    expect(words).toMatch(/Scores There is not enough data ?: nobody has a score in both tests/);
    expect(words).toContain('Left out: pre-test only 3');
  });

  it('counts a lesson that was given up as not solved, and says who skipped one before the post-test', () => {
    const gaveUp = { usable: false, skipped: true, solved: false };
    const change = ({ kind, enrolment }) => (kind === 'lesson' && enrolment === 1 ? gaveUp : {});
    const words = wordsOf({ ...tidyFor(learning, 4, () => 0.5, change), synthetic: false });
    expect(words).toMatch(/Lessons solved \(%\) Group n .{0,40}Four lessons 4 75 /);
    expect(words).toContain('skipped a lesson, and took the post-test: 1.');

    const tidy = tidyFor(learning, 4, () => 0.5);
    tidy.trials.push({ ...tidy.trials[0], ...gaveUp, superseded: true, lacking: 'device' });
    expect(wordsOf({ ...tidy, synthetic: false })).toMatch(/Lessons solved.{0,80}Every participant had 100%/);
    expect(wordsOf({ ...tidy, synthetic: false })).not.toMatch(/skipped a lesson|for lack of/);
  });

  it('compares separate groups by Welch’s test, adjusted when there are over two', () => {
    const draw = (_, { enrolment, phase }) => (phase === 'pre' ? 0.1 : (0.37 * enrolment) % 1);
    const words = (count) => wordsOf(tidyFor({ ...learning, conditions: groups(count) }, 12, draw));
    expect(words(2)).toMatch(/Group 1 minus Group 0 Participants 6 and 6 .{0,120}Welch’s t test t\(\d/);
    expect([2, 3].map((count) => words(count).includes('(Holm: '))).toEqual([false, true]);
  });

  it('warns when a condition was not really in force, or an assist did the measuring', () => {
    const words = (changes) =>
      wordsOf({
        ...tidyFor(
          pouring,
          1,
          () => 0.5,
          () => changes,
        ),
        synthetic: false,
      });
    expect(words({ forces: false })).toMatch(/In “With force”, (\d+) of \1 trials had no force/);
    expect(words({ volume_shown: true })).toContain('an assist told the volume');
    expect(words({ usable: false, skipped: true, lacking: 'device' })).toContain('for lack of the device');
    expect(words({ input: 'mouse' })).toContain('6 of 6 trials had another input than “Force device”');
    expect(words({ restarts: 1 })).toContain('had extra practice: 12.');
    expect(words({ frame_mean_ms: 250 })).toContain('the lab itself runs slow: 12.');
    expect(words({})).not.toContain('Read with care');
    const sessions = [{ session: 's', haptic_device: 'simulated' }];
    expect(
      wordsOf({
        ...tidyFor(
          pouring,
          1,
          () => 0.5,
          () => ({ session: 's' }),
        ),
        sessions,
        synthetic: false,
      }),
    ).toContain('felt by nobody: 6');

    const conditions = [
      { id: 'plain', label: 'Plain' },
      { id: 'big', label: 'Big', assists: { steadyHand: true, textSize: 150 } },
    ];
    const change = ({ condition }) => ({
      assists: `doses steadyHand${condition === 'big' ? ' textSize=150' : ''}`,
    });
    const tidy = tidyFor({ ...pouring, conditions }, 1, () => 0.5, change);
    expect(wordsOf({ ...tidy, synthetic: false }).match(/In “\w+”.*?”/g)).toEqual([
      'In “Plain”, 6 of 6 trials had another setting of the assist “Steady hand”',
    ]);
  });

  it.each([
    ['stopped', true],
    ['declined', false],
    ['enrolled', false],
  ])(
    'says whether revisions are pooled when the second has one participant, who has %s',
    (status, isSaid) => {
      const change = ({ enrolment }, table) =>
        table === 'participants' && enrolment === 2 ? { revision: 2, status } : {};
      const words = wordsOf({ ...tidyFor(realism, 2, () => 0.5, change), synthetic: false });
      expect(words.includes('enrolled in 2 revisions')).toBe(isSaid);
    },
  );

  it('counts a choice by its words, which an earlier revision may have had in another place', () => {
    const earlier = [{ choice: 'No' }, { choice: 'Never' }, {}];
    const change = ({ question, enrolment }) => (question === 'again' ? earlier[enrolment - 1] : {});
    expect(wordsOf(tidyFor(realism, 3, () => 0, change))).toContain('Everyone Yes 1 Maybe 0 No 1 Never 1');
  });

  it('keeps a researcher’s text as text, prints no participant’s words, and marks only a dry run as synthetic', () => {
    const odd = '"><img src=x> & co';
    const study = {
      ...pouring,
      title: odd,
      conditions: pouring.conditions.map((each) => ({ ...each, label: odd })),
    };
    const tidy = tidyFor(study, 4, (_, { enrolment }) => enrolment / 5);
    const page = reportHtml(tidy);
    expect(page).toContain('<h1>&#34;&#62;&#60;img src=x&#62; &#38; co</h1>');
    expect(page).not.toMatch(/<(img|script|link)|https?:|url\(|My own words/);
    expect(page).toContain('<b>Synthetic data.</b>');
    expect(reportHtml({ ...tidy, synthetic: false })).not.toMatch(/synthetic/i);
  });

  it('has no NaN, and no test of under three, for empty, tiny, constant and incomplete data', () => {
    const studies = [
      pouring,
      realism,
      learning,
      { ...learning, conditions: groups(2) },
      { ...learning, design: 'within' },
      { ...realism, conditions: groups(3) },
    ];
    const shares = fc.oneof(fc.constantFrom(0, 0.5, 0.999), fc.double({ min: 0, max: 0.999, noNaN: true }));
    const faults = [
      {},
      {},
      {},
      null,
      { usable: false, score: null },
      { error_mL: null, frames: null, value: null },
    ];
    const cycle =
      (values, at = 0) =>
      () =>
        values[at++ % values.length];
    const property = fc.property(
      fc.constantFrom(...studies),
      fc.integer({ min: 0, max: 6 }),
      fc.array(shares, { minLength: 1, maxLength: 7 }),
      fc.array(fc.constantFrom(...faults), { minLength: 1, maxLength: 7 }),
      (study, count, numbers, changes) => {
        const page = reportHtml({
          ...tidyFor(study, count, cycle(numbers), cycle(changes)),
          synthetic: false,
        });
        expect(/NaN|Infinity|undefined|null|\[object|\de[+-]\d|∞/.exec(page)).toBeNull();
        if (count < 3)
          expect([page.includes('not enough data'), page.includes('<i>p</i>')]).toEqual([true, false]);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 80 });
  });
});
