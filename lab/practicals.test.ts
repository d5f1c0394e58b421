// Chemical tests and other short practicals, done by commands as a learner would do them.
import { describe, expect, it } from 'vitest';
import { perform, wait } from '../test/lab.ts';
import {
  aim,
  bench,
  conserved,
  down,
  g,
  labOf,
  mL,
  reading,
  roaring,
  seen,
  set,
  take,
  value,
} from '../test/practicals.ts';

describe('a test', () => {
  it('in the flame shows each metal, unless the flame is yellow or the loop is dirty', () => {
    const lab = bench(
      ['bunsen-burner', 0],
      ['wire-loop', 0.1],
      ['na:test-tube', 0.2, mL('sodium-chloride', 5)],
      ['k:small-beaker', 0.3, g('potassium-chloride-crystals', 5)],
    );
    const test = (sample) => perform(lab, aim(sample), { type: 'draw' }, aim('bunsen-burner'));
    const last = () => seen(lab).at(-1);
    perform(lab, roaring[0], take('wire-loop'));
    test('na');
    expect(last()).toBe('hidden');
    perform(lab, roaring[1]);
    expect(last()).toBe('yellow');
    test('k');
    expect(last()).toBe('yellow');
    perform(lab, aim('k'), set('wire-loop', { clean: true }));
    test('k');
    expect(lab.observations.sightings.at(-1)).toMatchObject({ colour: 'lilac', item: 'k' });
    conserved(lab);
  });

  it('with damp paper finds ammonia in the air over a tube, and acid in a liquid', () => {
    const lab = bench(
      ['test-paper', 0],
      ['nh3:test-tube', 0.1, mL('ammonia', 5, 2)],
      ['acid:test-tube', 0.2, mL('hydrochloric-acid', 5, 1)],
    );
    wait(lab, 10);
    perform(lab, set('test-paper', { paper: 'red litmus' }), take('test-paper'), aim('nh3'));
    wait(lab, 1);
    perform(lab, aim('acid'), set('test-paper', { paper: 'universal' }), { type: 'draw' });
    expect(seen(lab)).toEqual(['blue', 'red']);
  });
});

it.each([
  ['sodium', 0.05, false, false],
  ['potassium', 0.05, true, false],
  ['sodium', 5, true, true],
  ['potassium', 5, true, true],
])('%s on water, %s g of it: catches fire %s, spits %s', (metal, grams, burns, spits) => {
  const lab = bench(['beaker', 0, mL('water', 100), g(metal, grams)]);
  wait(lab, 10);
  expect([seen(lab).includes('burning'), seen(lab).includes('spat'), lab.spilt_mL > 5]).toEqual([
    burns,
    spits,
    spits,
  ]);
  conserved(lab);
});

it('sand that is filtered from brine is scraped into a basin, and the salt comes back by the next days', () => {
  const lab = bench(
    ['beaker', 0, mL('water', 20), g('rock-salt', 4)],
    ['funnel', 0.1],
    ['evaporating-basin', 0.2],
    ['crucible', 0.3],
  );
  perform(
    lab,
    { type: 'skip', hours: 1 },
    take('funnel'),
    aim('evaporating-basin'),
    take('beaker'),
    aim('evaporating-basin'),
    { type: 'dose', mL: 100 },
    down(),
  );
  const sand = value(lab, 'funnel', 'residue_g');
  perform(lab, take('funnel'), aim('crucible'), set('funnel', { scrape: true }), { type: 'skip', hours: 96 });
  expect(sand).toBeGreaterThan(0.1);
  expect(value(lab, 'crucible', 'g')).toBeCloseTo(sand, 2);
  expect(value(lab, 'evaporating-basin', 'solid_g', 'NaCl')).toBeCloseTo(4 - sand, 0);
  conserved(lab);
});

it('permanganate loses its colour in acidified peroxide at once, even a few drops short of the end point', () => {
  const lab = bench(
    ['conical-flask', 0, mL('hydrogen-peroxide', 10, 0.05), mL('sulfuric-acid', 25, 1)],
    ['small-beaker', 0.15, mL('potassium-permanganate', 20, 0.02)],
  );
  const left = (of) => value(lab, 'conical-flask', 'mmol', of);
  perform(lab, take('small-beaker'), aim('conical-flask'), { type: 'dose', mL: 9.8 });
  expect(left('H2O2')).toBeCloseTo(0.01, 2);
  expect(left('MnO4-')).toBeLessThan(1e-5);
});

it('tubes fill a rack hole by hole, and a tile comes and goes with its wells', () => {
  const lab = labOf([], { stockroom: true, chemistry: true });
  perform(
    lab,
    ...['tube-rack', 'test-tube', 'boiling-tube', 'spotting-tile'].map((kind) => ({ type: 'add', kind })),
  );
  for (const tube of ['test-tube-1', 'boiling-tube-1']) perform(lab, take(tube), down(-0.02));
  expect(['test-tube-1', 'boiling-tube-1'].map((id) => lab.item(id).home)).toEqual([-0.0225, 0.0225]);
  expect([lab.items.length, lab.apply(take('tile-well-1'))]).toEqual([10, 'wrong-tool']);
  perform(lab, { type: 'remove', item: 'spotting-tile-1' });
  expect(lab.items).toHaveLength(3);
});

it.each([
  ['spotting-tile', 'tile-well', [-0.085, -0.051, -0.017, 0.017, 0.051, 0.085]],
  ['porous-pot', 'pot-chamber', [-0.026, 0.026]],
])('rinses what is built into a %s, and leaves the beaker beside it', (whole, part, places) => {
  const parts = places.map((x_m, n) => [`part-${n}:${part}`, x_m, mL('water', 2)]);
  const lab = bench([whole, 0], ...parts, ['beaker', 0.2, mL('water', 20)]);
  const wet = () => lab.items.filter(({ volume_mL }) => volume_mL > 0).map(({ id }) => id);
  expect(wet()).toHaveLength(places.length + 1);
  perform(lab, set(whole, { rinse: true }));
  expect(wet()).toEqual(['beaker']);
});

it('an electrode that goes from the balance into a beaker leaves the balance free', () => {
  const lab = bench(
    ['balance', -0.2],
    ['zinc-electrode', -0.1],
    ['copper-electrode', 0],
    ['small-beaker', 0.1, mL('water', 50)],
  );
  perform(lab, take('copper-electrode'), down(-0.2), take('copper-electrode'), aim('small-beaker'));
  perform(lab, { type: 'leave' }, take('zinc-electrode'), down(-0.2));
  expect(reading(lab, 'balance')).toBe(5);
});
