import { expect, it, vi } from 'vitest';
import { figure, startText } from '../text/text.ts';
import { numberFault, readNumber } from './numbers.ts';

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
  ['24.95 ml', 24.95],
  ['0,082 mol/L', 0.082],
  ['0.100', 0.1],
  ['5,', 5],
  ['２４．９５ｍＬ', 24.95],
  ['２４。９５', 24.95],
  ['２４、９５', 24.95],
  ['ー５７ｋＪ／ｍｏｌ', -57],
  ['43ミリリットル', 43],
  ['6.7℃', 6.7],
  ['-57 kJ mol⁻¹', -57],
  ['0.1 mol dm⁻³', 0.1],
  ['43 mililitros', 43],
  ['10000 veces', 10000],
  ['10000倍', 10000],
  ['1万倍', 10000],
  ['10 mil', 10000],
  ['10 thousand', 10000],
  ['2 800', 2800],
  ['2\u202f800 J', 2800],
  ['10 000', 10000],
  ['2 800,5', 2800.5],
  ['2,800.5', 2800.5],
  ['2.800,5', 2800.5],
  ['1,000,000', 1e6],
  ['1 x 10^4', 10000],
  ['2 coma 5', null],
  ['2点5', null],
  ['2千8百', null],
  ['28 00', null],
  ['1,2,3', null],
])('%j reads the same in every language', async (text, value) => {
  expect(await inEach(() => readNumber(text))).toEqual([value, value, value]);
});

it.each([
  ['10,000', [10000, 10000, null]],
  ['2,800 J', [2800, 2800, null]],
  ['10.000', [null, null, null]],
  ['1.234', [1.234, 1.234, null]],
  ['1,234', [null, null, 1.234]],
])('%j is read only where it can mean one thing', async (text, values) => {
  expect(await inEach(() => readNumber(text))).toEqual(values);
});

it('offers both meanings of a doubtful number, in forms that it then accepts', async () => {
  for (const text of ['10.000', '2.800', '1.234', '1,234', '24,950', '-1.500'])
    await inEach(() => {
      if (readNumber(text) !== null) return;
      const [large, small] = numberFault(text)
        .match(/-?\d+([.,]\d+)?/g)
        .map(readNumber);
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
