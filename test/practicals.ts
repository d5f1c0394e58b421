// Helpers for tests that do a school practical by commands.
import { expect } from 'vitest';
import { benchSchema } from '../lab/bench.ts';
import { Lab } from '../lab/lab.ts';
import { readingsOf } from '../lab/measuring/instruments.ts';
import { valueOf } from '../lab/measuring/quantities.ts';

export const labOf = (items, rest) => new Lab(benchSchema.parse({ items, ...rest }));
/** Each is [kind, x_m, ...contents], and has its kind for an id, unless it is written "id:kind". */
export const bench = (...items) =>
  labOf(
    items.map(([name, x_m, ...contents]) => ({
      id: name.split(':')[0],
      kind: name.split(':').at(-1),
      x_m,
      contents,
    })),
    { chemistry: true, overnight: true },
  );
export const [g, mL] = ['g', 'mL'].map((unit) => (liquid, amount, molar?) => ({
  liquid,
  [unit]: amount,
  ...(molar && { molar }),
}));
export const take = (item) => ({ type: 'take', item });
export const aim = (item) => ({ type: 'aim', item });
export const set = (item, settings) => ({ type: 'set', item, settings });
export const down = (x_m?) => ({ type: 'put-down', x_m });
export const roaring = [set('bunsen-burner', { lit: true }), set('bunsen-burner', { air: 'open' })];
export const seen = (lab) => lab.observations.sightings.map(({ what, colour }) => colour ?? what);
export const value = (lab, item, property, of?) => valueOf({ item, property, of }, lab);
export const reading = (lab, id) => readingsOf(lab).find((each) => each.id === id).value;
export const conserved = (lab) => expect(lab.conservationError()).toBeLessThan(1e-8);
