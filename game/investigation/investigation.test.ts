import { afterEach, describe, expect, it } from 'vitest';
import { builtInLesson } from '../../levels/catalogue.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import { figuresIn, isSum } from '../../numbers/read.ts';
import { benchTextOf, eyeLevelInWords } from '../access/bench-text.ts';
import { factsOf } from '../access/facts.ts';
import { watchedScaleOf } from '../play/magnified.ts';
import { panelOf } from '../play/panel.ts';
import { Session } from '../play/session.ts';
import { assignedAssists } from '../storage/settings.ts';
import { sumOf } from '../calculator.ts';
import { meansGrid, resultsGrid } from './grid.ts';
import { recordOf } from './record.ts';
import { answerInWords } from './wording.ts';

describe('a scale', () => {
  afterEach(() => (assignedAssists.value = {}));

  /** All that the panels and the narrator say of the burette. */
  function said(session) {
    const { lab } = session;
    const burette = lab.items.find(({ plan }) => plan.kind === 'burette');
    return [
      panelOf(lab).dials.find(({ id }) => id === burette.id).text,
      ...benchTextOf(session).things.find(({ id }) => id === burette.id).facts,
      eyeLevelInWords(burette, lab),
      factsOf(session).get(`reads ${burette.id}`)?.state,
    ].join(' ');
  }

  it('gives no number in an investigation, and is magnified instead', () => {
    const session = new Session(builtInLesson('titration-investigation'), undefined);
    expect(said(session)).not.toMatch(/\d/);
    const numbers = watchedScaleOf(session.lab, undefined).marks.filter(({ mL }) => mL !== null);
    // A burette's numbers grow downwards.
    expect(numbers[0].mL < numbers[1].mL && numbers[0].at > numbers[1].at).toBe(true);
  });

  it.each([
    ['titration-investigation', { readings: true }],
    ['titration-investigation', { picture: 'off' }],
    ['titration', {}],
  ])('gives its number in %s with %j', (id, assists) => {
    assignedAssists.value = assists;
    expect(said(new Session(builtInLesson(id), undefined))).toMatch(/\d\.\d\d mL/);
  });
});

it.each([
  ['-2^2 + 1', -3],
  ['1 + (-2)^2', 5],
  ['5 + -2 ^ 2', 1],
  ['5 - 2^2', 1],
  ['1 * -2^-2', -0.25],
  ['1 * -2^3^2', -512],
  ['-2^2 * 3', -12],
  ['3 * -', null],
  ['1 + -2^', null],
])('takes powers before minus signs, so %s is %s', (text, value) => {
  expect(sumOf(text, '.')).toBe(value);
});

it('takes a power by itself for a sum, unless it is the power of a unit', () => {
  expect(['2.5^2', '2.5²', '(3) ^ 2', '10^-2.5'].map((text) => sumOf(text, '.'))).toEqual([
    6.25, 6.25, 9, 0.00316228,
  ]);
  expect(isSum('2 coma 5 cm^3')).toBe(false);
});

it('tells the list of runs to leave out which column is the result', () => {
  const demonstration = new Demonstration(builtInLesson('sports-drink-dye')).hurry();
  const { workbook } = demonstration.attempt.investigation;
  while (!demonstration.done && workbook.task.type !== 'table') demonstration.step();
  expect(workbook.task).toMatchObject({ type: 'table', result: 'absorbance' });
});

it('works out typed sums, and nothing else', () => {
  expect(
    ['52/57', '(24.1 + 24.2) ÷ 2', '4.2 x 50 =', '５２－２', '2×10^-3/4'].map((text) => sumOf(text, '.')),
  ).toEqual([0.912281, 24.15, 210, 50, 0.0005]);
  expect(sumOf('25,3 - 0,5', ',')).toBe(24.8);
  expect(
    ['1/0', '(1 + 2', '1 + 2 3', 'random() + 1', '52 mm / 57 mm', '24.5', '1,000/2'].map((text) =>
      sumOf(text, '.'),
    ),
  ).toEqual(Array(7).fill(null));
});

it('counts significant figures as they were typed, and writes an answer with them', () => {
  expect(['0.0450', 'c = 1.20e-3 M', '2800', '-0,50'].map(figuresIn)).toEqual([3, 3, 4, 2]);
  const answers = [
    [0.045, 3],
    [2800, 2],
    [12, 3],
    [0.04512, 3],
  ];
  expect(answers.map(([value, figures]) => answerInWords({ value, figures, unit: '' }))).toEqual([
    '0.0450',
    '2800',
    '12.0',
    '0.04512',
  ]);
});

it('sets the runs of a series side by side, and marks the cell that is asked for', () => {
  const column = (id, role) => ({ id, label: id, unit: '', role, decimals: role === 'measured' ? 1 : null });
  const row = (run, acid, time, gas) => ({ run, leftOut: false, cells: { acid, time, gas } });
  const table = {
    columns: [column('acid', 'changed'), column('time', 'stepped'), column('gas', 'measured')],
    rows: [row(1, 0.5, 0, 0), row(1, 0.5, 10, 4), row(2, 2, 0, null)],
    means: [],
    notes: [],
  };
  const { groups, rows } = resultsGrid(table, { row: 2, column: 'gas', mean: false });
  expect(groups.map(({ text }) => text)).toEqual(['', 'Run 1, 0.5', 'Run 2, 2']);
  expect(rows.map((cells) => cells.map(({ text, asked }) => (asked ? '?' : text)))).toEqual([
    ['0', '0.0', '?'],
    ['10', '4.0', ''],
  ]);
  expect(meansGrid(table)).toBeNull();
});

it("puts each finished practical on the record once, by its best attempt, in the syllabus's order", () => {
  const attempt = (lesson, at, practicals, right, solved = true) => {
    const investigation =
      right === undefined ? undefined : { skills: [{ skill: 'read', right, of: 4 }], assisted: 1 };
    return { lesson, at, verdict: { solved, stars: 1, practicals, investigation } };
  };
  const { entries, skills, assisted } = recordOf([
    attempt('own', 1, undefined, 1),
    attempt('rates', 2, ['gcse-5'], 3),
    attempt('rates', 3, ['gcse-5'], 2),
    attempt('salt', 4, ['gcse-1']),
    attempt('pour', 5),
    attempt('unfinished', 6, undefined, 4, false),
  ]);
  expect(entries.map(({ at }) => at)).toEqual([4, 2, 1]);
  expect([skills, assisted]).toEqual([[{ skill: 'read', right: 4, of: 8 }], 2]);
});
