import { expect, it } from 'vitest';
import { readNumber } from '../ui/numbers.ts';
import { csvOf, traceOf } from './notes.ts';

it('writes CSV in which a name stays text, a number stays a number, and a gap stays empty', async () => {
  const columns = [
    { id: 'time', heading: 'Time (s)' },
    { id: 'a', heading: '=1+1\n' },
    { id: 'constructor', heading: 'Hot, "cold" (°C)' },
  ];
  const entries = [
    { seconds: 0.5, values: { a: -1.25 } },
    { seconds: 2, values: { constructor: 30.1 } },
  ];
  expect(await csvOf(columns, entries)).toBe(
    '\ufeffTime (s),"\'=1+1\n","Hot, ""cold"" (°C)"\r\n0.5,-1.25,\r\n2,,30.1\r\n',
  );
});

it('draws a reading level until it changes, and not as a slope', () => {
  const at = (seconds, balance) => ({ seconds, values: { balance } });
  expect(traceOf([at(0, 0), at(5, 81)], [at(5.5, 81)])).toEqual([
    at(0, 0),
    at(4.75, 0),
    at(5, 81),
    at(5.5, 81),
  ]);
});

it.each([
  ['43,0 mL', 43],
  [' 0.082 mol/dm3', 0.082],
  ['.5', 0.5],
  ['−57.1 kJ/mol', -57.1],
  ['6.7°C', 6.7],
  ['2.5e-3', 0.0025],
  ['2.5 x 10^-3 M', 0.0025],
  ['2,5 × 10⁻³', 0.0025],
  ['４３', 43],
  ['lots', null],
  ['', null],
  ['1 2', null],
  ['1.2.3', null],
])('a learner’s %j is %j', (text, value) => {
  expect(readNumber(text)).toBe(value);
});
