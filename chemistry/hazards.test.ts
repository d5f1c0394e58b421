import { expect, it } from 'vitest';
import { amountsOf, hazardsIn, hazardsOf, REAGENTS } from './index.ts';

const mixed = (...parts) =>
  hazardsIn([
    parts
      .map(([reagent, mL, molar]) => amountsOf({ reagent, mL, molar }))
      .reduce((a, b) => a.map((each, i) => each + b[i])),
  ]);

it('a reagent by itself has the hazards of its bottle', () => {
  const found = REAGENTS.map(({ id }) => [id, hazardsIn([amountsOf({ reagent: id, g: 10 })])]);
  expect(found).toEqual(REAGENTS.map((reagent) => [reagent.id, hazardsOf(reagent)]));
});

it('hazards follow diluting, neutralising and pouring in', () => {
  const alkali = ['sodium-hydroxide', 25, 1];
  expect(mixed(alkali)).toEqual(['corrosive']);
  expect(mixed(alkali, ['water', 75])).toEqual(['irritant']);
  expect(mixed(alkali, ['hydrochloric-acid', 25, 1])).toEqual([]);
  expect(mixed(['ammonium-chloride', 25, 2.2])).toEqual(['irritant']);
  expect(mixed(['water', 25], ['phenolphthalein', 0.15])).toEqual([]);
  expect(mixed(['water', 100], ['lead-nitrate', 5, 0.1])).toEqual(['health']);
});
