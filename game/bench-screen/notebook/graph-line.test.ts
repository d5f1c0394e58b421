import { expect, it } from 'vitest';
import { plotOf } from './graph-line.ts';

const at = (seconds, values) => ({ seconds, values });

it('breaks the line while the meter is out of the liquid', () => {
  const log = [at(0, { pH: 3 }), at(5, {}), at(20, { pH: 11 }), at(20.25, { pH: 11.5 })];
  // prettier-ignore
  expect(plotOf(log, [], 'time', 'pH').stretches).toEqual([[[0, 3], [4.75, 3]], [[20, 11], [20.25, 11.5]]]);
});

it('does not break it at a note of another instrument', () => {
  const log = [at(0, { pH: 3, balance: 9 }), at(10, { pH: 4, balance: 9 })];
  const notes = [at(5, { balance: 9 }), at(10.5, { pH: 4 })];
  // prettier-ignore
  expect(plotOf(log, notes, 'time', 'pH')).toEqual({
    stretches: [[[0, 3], [9.75, 3], [10, 4], [10.5, 4]]],
    dots: [[10.5, 4]],
  });
});
