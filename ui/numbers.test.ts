import { expect, it, vi } from 'vitest';
import { builtInLessons } from '../levels/catalogue.ts';
import { figure } from '../text/text.ts';
import { startText } from '../game/language.ts';
import { wantedBy } from '../game/bench-screen/wanted-unit.ts';
import { numberFault, readAs, readNumber } from './numbers.ts';

vi.stubGlobal('document', { documentElement: {} });

async function inEach(read) {
  const found = [];
  for (const code of ['en', 'ja', 'es']) {
    await startText(code);
    found.push(read());
  }
  return found;
}

it.each([
  ['24,95', 24.95],
  ['24.95 ml', 24.95, 'mL'],
  ['0,082 mol/L', 0.082, 'mol/L'],
  ['0.100', 0.1],
  ['5,', 5],
  ['２４．９５ｍＬ', 24.95, 'mL'],
  ['２４。９５', 24.95],
  ['２４、９５', 24.95],
  ['ー５７ｋＪ／ｍｏｌ', -57, 'kJ/mol'],
  ['43ミリリットル', 43, 'mL'],
  ['6.7℃', 6.7, '°C'],
  ['-57 kJ mol⁻¹', -57, 'kJ/mol'],
  ['0.1 mol dm⁻³', 0.1, 'mol/L'],
  ['43 mililitros', 43, 'mL'],
  ['10000 veces', 10000],
  ['10000倍', 10000],
  ['1万倍', 10000],
  ['10 mil', 10000],
  ['10 thousand', 10000],
  ['2 800', 2800],
  ['2\u202f800 J', 2800, 'J'],
  ['10 000', 10000],
  ['2 800,5', 2800.5],
  ['2,800.5', 2800.5],
  ['2.800,5', 2800.5],
  ['1,000,000', 1e6],
  ['1 x 10^4', 10000],
  ['2 coma 5', null],
  ['2点5', 2.5],
  ['2千8百', null],
  ['28 00', null],
  ['1,2,3', null],
])('%j reads the same in every language', async (text, value, unit = '') => {
  expect(await inEach(() => readNumber(text, { unit }))).toEqual([value, value, value]);
});

it.each([
  ['10,000', [10000, 10000, null]],
  ['2,800 J', [2800, 2800, null]],
  ['10.000', [null, null, null]],
  ['1.234', [1.234, 1.234, null]],
  ['1,234', [null, null, 1.234]],
])('%j is read only where it can mean one thing', async (text, values) => {
  expect(await inEach(() => readNumber(text, { unit: 'J' }))).toEqual(values);
});

it('offers both meanings of a doubtful number, in forms that it then accepts', async () => {
  for (const text of ['10.000', '2.800', '1.234', '1,234', '24,950', '-1.500'])
    await inEach(() => {
      if (readNumber(text) !== null) return;
      const [large, small] = numberFault(text)
        .match(/-?\d+([.,]\d+)?/g)
        .map((each) => readNumber(each));
      expect([large, small]).toEqual([Number(text.replace(/[.,]/, '')), Number(text.replace(',', '.'))]);
    });
  await startText('en');
  expect(numberFault('10.000')).toBe('Do you mean 10000 or 10? Type it just like that.');
  expect(numberFault('lots')).toBe('Type a number, like 25.');
});

it('reads back every figure that it writes', async () => {
  const values = [0.001, 0.5, 1.5, 1.234, 24.95, 999.999, 2800, 10000, 12345.678, -57.1];
  expect(await inEach(() => values.map((value) => readNumber(figure(value))))).toEqual([
    values,
    values,
    values,
  ]);
});

it('names what a wrong unit measures, and says what a converted one came to', async () => {
  expect(await inEach(() => numberFault('0.072 g', { unit: 'mol/L' }))).toEqual([
    'That is a mass. Give it in mol/L.',
    'それは質量です。 mol/L で入力してください。',
    'Eso es una masa. Escríbelo en mol/L.',
  ]);
  await startText('en');
  expect(numberFault('4.76 g')).toBe('Type just the number, with no unit.');
  expect(numberFault('5 bananas', { unit: 'g' })).toBe('“bananas” does not fit here. Give it in g.');
  expect(readAs('72 mmol/L', { unit: 'mol/L' })).toMatch(/^That is 0.072\smol\/L.$/);
  expect(readAs('0.072 M', { unit: 'mol/L' })).toBeUndefined();
});

it('takes another unit of the right kind for every question of every lesson', () => {
  // prettier-ignore
  const twoOf = {
    '': '2', mL: '0.002 L', g: '2000 mg', J: '0.002 kJ', 'kJ/mol': '2000 J/mol', 'mol/L': '2000 mM',
    'mmol/L': '0.002 M', 'µmol/L': '0.002 mmol/L', '°C': '2 K', V: '2000 mV',
  };
  const wanted = builtInLessons()
    .flatMap(({ steps }) => steps.map(({ question }) => question))
    .filter((question) => question && !('choices' in question))
    .map(wantedBy);
  expect(wanted.length).toBeGreaterThan(15);
  for (const each of wanted) expect([each, readNumber(twoOf[each.unit], each)]).toEqual([each, 2]);
});

it.each(['52/57', '52 mm ÷ 57 mm', '(24.1 + 24.2) / 2', '25,3 - 0,5', '4.2 x 50', '５２／５７', '½'])(
  'asks for the sum %j to be worked out',
  async (text) => {
    await startText('en');
    expect(numberFault(text, { unit: 'mL' })).toMatch(/^That is a sum\. Work it out/);
  },
);
