import { expect, it } from 'vitest';
import { findReagents, mix } from './library.ts';
import { REAGENTS } from './reagents.ts';

it('takes a part as words or as a measure, and gives plain data', () => {
  const answer = mix(['25 mL 0.1 M acetic acid', { reagent: 'sodium-hydroxide', mL: 12.5, molar: 0.1 }]);
  expect(answer).toEqual(mix(['25 mL 0.1 M acetic acid', '12.5 mL 0.1 M NaOH']));
  // A little of the sodium is paired with acetate.
  expect(answer.species['Na+'] / (0.1 / 3)).toBeCloseTo(0.99, 1);
  expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
});

it('finds reagents, by ids that mix takes', () => {
  expect(findReagents('hydrocloric')[0]).toMatchObject({ id: 'hydrochloric-acid', formula: 'HCl' });
  expect(findReagents().map(({ id }) => id)).toEqual(REAGENTS.map(({ id }) => id));
  const [{ id }] = findReagents('NaCl');
  expect(mix([{ reagent: id, g: 2 }]).mass_g).toBeCloseTo(2, 9);
});

it.each([
  [() => mix('5 mL water'), 'parts: must be a list'],
  [() => mix([]), 'at least one part'],
  [() => mix(['5 mL water', null]), /^parts\[1\]: .*expected object/],
  [() => mix([{ reagent: 'water', ml: 5 }]), /^parts\[0\]: .*"ml"/],
  [() => mix([{ reagent: 'water', mL: '5' }]), /^parts\[0\].mL: .*expected number/],
  [() => mix([{ reagent: 'milk', mL: 5 }]), 'no reagent called "milk"'],
  [() => mix(['5 mL water'], { hold: NaN }), 'options.hold'],
  [() => mix(['5 mL water'], { celsius: 40 }), /^options: .*"celsius"/],
  [() => mix(['5 mL water'], { onlySolids: ['Au'] }), '"Au" is not a solid that can form'],
  [() => findReagents(7), 'text must be a name'],
])('refuses bad input by name: %#', (attempt, cause) => {
  expect(attempt).toThrow(RangeError);
  expect(attempt).toThrow(cause);
});
