import { expect, it } from 'vitest';
import { reagentById, REAGENTS } from '../../../chemistry/index.ts';
import { supplyFault } from '../../../lab/bench.ts';
import { firstAmount } from '../../../lab/first-amount.ts';
import { SHELVED_KINDS } from '../../../lab/kinds.ts';
import { groupOf } from '../../../lab/shelves.ts';
import { findKinds } from '../../../text/apparatus-search.ts';
import { kindName } from '../../../text/text.ts';

const BEAKER = { room_mL: 230, held_mL: 0, fillsUp: false };

it.each([
  ['magnesium-ribbon', BEAKER, 0.1],
  ['iron-nail', BEAKER, 2],
  ['sodium', BEAKER, 0.05],
  ['potassium', BEAKER, 0.05],
  ['ice', BEAKER, 25],
  ['hydrochloric-acid', BEAKER, 50],
  ['hydrochloric-acid', { ...BEAKER, room_mL: 2.6 }, 1],
  ['phenolphthalein', { ...BEAKER, held_mL: 20 }, 0.2],
  ['water', { room_mL: 130.4, held_mL: 370, fillsUp: true }, 130],
])('suggests a likely amount of %s for %j', (id, container, amount) => {
  expect(firstAmount(reagentById(id), container)).toBe(amount);
});

it('suggests only what the stockroom can give', () => {
  const refused = REAGENTS.filter((reagent) =>
    supplyFault({
      liquid: reagent.id,
      [reagent.kind === 'solid' ? 'g' : 'mL']: firstAmount(reagent, BEAKER),
    }),
  );
  expect(refused).toEqual([]);
});

it.each(
  Object.entries({
    'tube-rack': 'glassware',
    tongs: 'tools',
    tripod: 'heating',
    trough: 'gases',
    burette: 'measuring',
  }),
)('keeps the %s with the %s', (kind, group) => expect(groupOf(kind)).toBe(group));

it('finds each kind first by its own name, and by its shelf too', () => {
  for (const kind of SHELVED_KINDS)
    expect(findKinds(kindName(kind).toUpperCase(), SHELVED_KINDS)[0]).toBe(kind);
  expect(findKinds('gases', SHELVED_KINDS)).toContain('trough');
  expect(findKinds('?!', SHELVED_KINDS)).toEqual([]);
});
