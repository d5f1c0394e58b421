import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyLabCommand, perform, pour, wait } from '../test/lab.ts';
import { runs } from '../test/thorough.ts';
import { benchSchema } from './bench.ts';
import { readingsOf } from './measuring/instruments.ts';
import { Lab } from './lab.ts';
import { appearanceOf, pastEndPoint, valueOf } from './measuring/quantities.ts';
import { skipTime } from './reacting/reactions.ts';

const supply = (liquid, mL, molar, celsius) => ({ liquid, mL, molar, celsius });
const acid = (mL, molar = 0.1) => supply('hydrochloric-acid', mL, molar);
const alkali = (mL, molar = 0.1) => supply('sodium-hydroxide', mL, molar);

/** Each item is [id, kind, x, ...contents], and each station [kind, x]. */
function labOf(items, stations = [], rest = {}) {
  const plans = items.map(([id, kind, x_m, ...contents]) => ({ id, kind, x_m, contents }));
  return new Lab(
    benchSchema.parse({
      chemistry: true,
      items: [...plans, ...stations.map(([kind, x_m]) => ({ id: kind, kind, x_m }))],
      ...rest,
    }),
  );
}
const reading = (lab, id) => readingsOf(lab).find((each) => each.id === id).value;
const value = (lab, item, property, of) => valueOf({ item, property, of }, lab);
const bring = (item, to) => [
  { type: 'take', item },
  { type: 'aim', item: to },
];
const tap = (mL) => ({ type: 'set', item: 'burette', settings: { mL_per_s: mL > 0.1 ? 1.5 : 0.4, mL } });

describe('a probe', () => {
  it('reads what it is in, and nothing once it is lifted out', () => {
    const lab = labOf([
      ['meter', 'ph-meter', -0.1],
      ['a', 'beaker', 0, acid(100, 0.01)],
    ]);
    expect(reading(lab, 'meter')).toBeNull();
    perform(lab, ...bring('meter', 'a'));
    expect(reading(lab, 'meter')).toBe(2.04);
    perform(lab, { type: 'put-down' });
    expect(reading(lab, 'meter')).toBeNull();
  });

  it('that is left in begins to read as liquid rises over it, and reads the same all through a pour', () => {
    const lab = labOf([
      ['meter', 'ph-meter', -0.2],
      ['a', 'beaker', -0.1, acid(200, 0.01)],
      ['b', 'beaker', 0.06],
    ]);
    perform(lab, ...bring('meter', 'b'), { type: 'leave' }, ...pour('a', 'b', 6));
    expect(reading(lab, 'meter')).toBeNull();
    perform(lab, { type: 'dose', mL: 2 });
    lab.apply({ type: 'dose', mL: 100 });
    for (let step = 0; step < 400; step++) {
      lab.step();
      expect(reading(lab, 'meter')).toBe(2.04);
    }
  });

  it('takes the heat of what fills an emptied beaker', () => {
    const lab = labOf(
      [
        ['t', 'thermometer', -0.1],
        ['a', 'beaker', 0, supply('water', 50)],
      ],
      [],
      { stockroom: true },
    );
    perform(lab, ...bring('t', 'a'), { type: 'leave' }, { type: 'empty', item: 'a' });
    expect(reading(lab, 't')).toBeNull();
    perform(lab, { type: 'fill', item: 'a', liquid: 'water', mL: 50, celsius: 60 });
    expect(reading(lab, 't')).toBe(60);
  });

  it('tells salt water from pure, though both are neutral', () => {
    const lab = labOf([
      ['c', 'conductivity-meter', -0.1],
      ['a', 'beaker', 0, supply('water', 80)],
      ['b', 'beaker', 0.1, supply('sodium-chloride', 80, 0.1)],
    ]);
    perform(lab, ...bring('c', 'a'));
    expect(reading(lab, 'c')).toBe(0);
    perform(lab, { type: 'aim', item: 'b' });
    expect(Math.abs(reading(lab, 'c') - 10.7)).toBeLessThan(1);
  });
});

describe('a titration', () => {
  const bench = () =>
    labOf([
      ['burette', 'burette', 0, alkali(52)],
      ['flask', 'conical-flask', 0, acid(25), supply('phenolphthalein', 0.15)],
      ['meter', 'ph-meter', 0.1],
    ]);

  it('turns on one drop, and knows how far it has gone past', () => {
    const lab = bench();
    const [flask, burette] = [lab.item('flask'), lab.item('burette')];
    perform(lab, ...bring('meter', 'flask'), { type: 'leave' }, tap(24.95));
    expect([reading(lab, 'burette'), appearanceOf(flask).hue]).toEqual([24.95, 'colourless']);
    expect(reading(lab, 'meter')).toBeCloseTo(4.07, 1);
    perform(lab, tap(0.05), tap(0.05));
    expect(reading(lab, 'meter')).toBeGreaterThan(9.5);
    expect(appearanceOf(flask).hue).toBe('pink');
    perform(lab, tap(0.55));
    expect(pastEndPoint(flask, burette, 7, lab)).toBeCloseTo(0.6, 1.7);
    expect(lab.spilt_mL).toBe(0);
    const curve = lab.notebook.log.filter(({ values }) => values.meter);
    expect(curve.length).toBeGreaterThan(50);
    expect(curve.map(({ values }) => values.meter)).toEqual(
      curve.map(({ values }) => values.meter).toSorted((a, b) => a - b),
    );
  });

  it('leaves one drop as a cloud near the end, until it is swirled', () => {
    const lab = bench();
    const clouds = () => lab.item('flask').vessel.parcels.unmixed;
    const swirl = () => (
      perform(lab, { type: 'take', item: 'flask' }),
      lab.apply({ type: 'stir', strength: 1 }),
      wait(lab, 15),
      perform(lab, { type: 'put-down' })
    );
    perform(lab, tap(24));
    swirl();
    expect(clouds()).toBe(0);
    perform(lab, tap(0.05));
    wait(lab, 2);
    expect(clouds()).toBeGreaterThan(0);
    swirl();
    expect(clouds()).toBe(0);
  });

  it('counts 500 drops as 25 mL, and takes back one that is in the air', () => {
    const lab = bench();
    const before = lab.save();
    for (let drop = 0; drop < 500; drop++) perform(lab, tap(0.05));
    expect(lab.item('flask').volume_mL).toBeCloseTo(50.2, 1.7);
    lab.apply(tap(0.05));
    while (!lab.pouring) lab.step();
    lab.restore(before);
    wait(lab, 1);
    expect([reading(lab, 'burette'), lab.item('flask').volume_mL.toFixed(2)]).toEqual([0, '25.15']);
  });
});

it('a pipette, a dropper, a spatula and a wash bottle each deliver what they should', () => {
  const lab = labOf(
    [
      ['pipette', 'pipette', -0.4],
      ['dropper', 'dropper', -0.34],
      ['spatula', 'spatula', -0.28],
      ['stock', 'small-beaker', -0.2, acid(80)],
      ['salt', 'small-beaker', -0.1, { liquid: 'salt', g: 30 }],
      ['flask', 'volumetric-flask', 0.1],
      ['wash', 'wash-bottle', 0.25, supply('water', 200)],
    ],
    [['balance', 0.1]],
  );
  const carry = (tool, from, g, mL = 100) =>
    perform(
      lab,
      ...bring(tool, from),
      { type: 'draw', g },
      { type: 'aim', item: 'flask' },
      { type: 'dose', mL },
    );
  perform(lab, { type: 'set', item: 'balance', settings: { zero: true } });
  carry('spatula', 'salt', 1.5);
  expect(reading(lab, 'balance')).toBe(1.5);
  carry('pipette', 'stock');
  carry('dropper', 'stock', undefined, 0.15);
  expect(value(lab, 'flask', 'mmol', 'H+')).toBeCloseTo(2.515, 4);
  const before = reading(lab, 'balance');
  perform(lab, ...bring('wash', 'flask'), { type: 'dose', mL: 10 });
  expect([reading(lab, 'balance') - before, lab.spilt_mL]).toEqual([expect.closeTo(9.97, 1.5), 0]);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});

describe('a fizzing flask on a balance', () => {
  const fizzing = (g) => {
    const lab = labOf(
      [
        ['flask', 'conical-flask', 0, acid(50, 1), { liquid: 'small-marble-chips', g }],
        ['stopper', 'stopper', 0.1],
      ],
      [['balance', 0]],
    );
    perform(lab, ...bring('stopper', 'flask'));
    return lab;
  };

  it('keeps its mass under a stopper, and loses it without', () => {
    const lab = fizzing(1);
    const closed = reading(lab, 'balance');
    skipTime(lab, 1800);
    expect(reading(lab, 'balance')).toBe(closed);
    perform(lab, { type: 'take', item: 'stopper' });
    skipTime(lab, 600);
    perform(lab, { type: 'aim', item: 'flask' });
    expect(closed - reading(lab, 'balance')).toBeGreaterThan(0.25);
    expect(closed - reading(lab, 'balance')).toBeLessThan(0.45);
    expect(lab.conservationError()).toBeLessThan(1e-9);
  });

  it('pops its stopper if there is too much gas', () => {
    const lab = fizzing(10);
    expect(lab.item('stopper').host).not.toBeNull();
    skipTime(lab, 900);
    wait(lab, 5);
    expect([lab.item('stopper').state, lab.item('flask').vessel.stoppered]).toEqual(['standing', false]);
  });
});

it('strong acid that was saved before it had a heat of dilution opens at the same temperature', () => {
  // 20 mL of 6 M sulfuric acid at 40 °C, as release 0.1.0 saved it.
  const amounts = { H2O: 0.9419594782126008, 'H+': 0.24, 'SO4-2': 0.12, heat: 199443.66174031657 };
  const items = [{ id: 'a', kind: 'beaker', x_m: 0, contents: [], saved: [{ phase: 'watery', amounts }] }];
  expect(value(new Lab(benchSchema.parse({ chemistry: true, items })), 'a', 'celsius')).toBeCloseTo(40, 1);
});

it('a lesson can ask about the gas that was made, and the crystals that a few days leave', () => {
  const lab = labOf([
    ['tube', 'test-tube', -0.1, acid(10, 1), { liquid: 'magnesium-ribbon', g: 0.024305 }],
    ['dish', 'beaker', 0.05, supply('copper-sulfate', 10, 1)],
  ]);
  wait(lab, 10);
  expect(value(lab, 'tube', 'gas_percent', 'H2')).toBeGreaterThan(4);
  skipTime(lab, 5 * 86_400);
  expect(value(lab, 'tube', 'gas_mmol', 'H2')).toBeCloseTo(1, 2);
  expect(value(lab, 'dish', 'solid_g', 'CuSO4·5H2O')).toBeCloseTo(2.497, 1);
  expect(value(lab, 'dish', 'crystal_mm')).toBeGreaterThan(3);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});

it('a precipitate settles, is stirred up again, and is kept by a filter', () => {
  const lab = labOf([
    ['a', 'small-beaker', -0.1, supply('calcium-chloride', 25, 0.2), supply('sodium-carbonate', 25, 0.2)],
    ['b', 'conical-flask', 0.05],
    ['funnel', 'funnel', 0.16],
  ]);
  const { chemistry } = lab.item('a');
  expect(chemistry.haze).toBeGreaterThan(60);
  wait(lab, 50);
  expect(chemistry.haze).toBe(0);
  perform(lab, { type: 'take', item: 'a' });
  lab.apply({ type: 'stir', strength: 1 });
  wait(lab, 4);
  expect(chemistry.haze).toBeGreaterThan(60);
  perform(lab, ...bring('funnel', 'b'), ...pour('a', 'b', 60));
  expect([value(lab, 'funnel', 'residue_g'), appearanceOf(lab.item('b')).cloudy]).toEqual([
    expect.closeTo(0.5, 1.7),
    false,
  ]);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});

it('a hotplate boils water away, and a bath cools it until the bench is quite at rest', () => {
  const lab = labOf(
    [['a', 'small-beaker', 0, supply('water', 40)]],
    [
      ['hotplate', 0],
      ['water-bath', 0.15],
    ],
  );
  lab.apply({ type: 'set', item: 'hotplate', settings: { on: true } });
  wait(lab, 10);
  expect(value(lab, 'a', 'celsius')).toBeCloseTo(25 + 3000 / (39.9 * 4.18), -0.3);
  wait(lab, 60);
  expect([value(lab, 'a', 'celsius'), value(lab, 'a', 'mL') < 38]).toEqual([expect.closeTo(100, 0), true]);
  perform(lab, { type: 'take', item: 'a' }, { type: 'put-down', x_m: 0.15 });
  wait(lab, 300);
  const { revision } = lab;
  wait(lab, 1);
  expect([lab.revision, value(lab, 'a', 'celsius')]).toEqual([revision, expect.closeTo(25, 0)]);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});

it('an overflow keeps every ion, and two orders of pouring end alike', () => {
  const mix = (order) => {
    const lab = labOf([
      ['x', 'small-beaker', -0.25, supply('silver-nitrate', 20, 0.05)],
      ['y', 'small-beaker', -0.15, supply('sodium-chloride', 20, 0.1)],
      ['z', 'small-beaker', 0.15, supply('ammonia', 20, 0.5)],
      ['b', 'beaker', 0],
    ]);
    for (const id of order) perform(lab, ...pour(id, 'b', 30));
    return [value(lab, 'b', 'pH'), value(lab, 'b', 'precipitate_mmol')];
  };
  expect(mix('zyx')).toEqual(mix('xyz').map((each) => expect.closeTo(each, 2)));
  const lab = labOf([
    ['a', 'beaker', -0.1, supply('copper-sulfate', 300, 0.2)],
    ['b', 'small-beaker', 0.05],
  ]);
  perform(lab, ...pour('a', 'b', 300));
  expect(lab.item('b').volume_mL + lab.spilt_mL + lab.item('a').film_mL).toBeCloseTo(300, 2);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});

it('conserves every element, and carries on exactly from a saved state, whatever the commands', () => {
  const bench = () =>
    labOf(
      [
        ['a', 'beaker', -0.25, supply('vinegar', 120), supply('washing-up-liquid', 5), supply('oil', 30)],
        ['b', 'conical-flask', -0.12, supply('copper-sulfate', 80, 0.3), { liquid: 'baking-soda', g: 6 }],
        ['c', 'pipette', 0],
        ['d', 'stopper', 0.07],
        ['e', 'funnel', 0.14],
        ['f', 'small-beaker', 0.25, supply('ammonia', 50, 1), supply('honey', 10)],
        ['burette', 'burette', -0.12, alkali(52, 1)],
      ],
      [['hotplate', 0.25]],
      { stockroom: true, handling: 'real' },
    );
  const special = fc.constantFrom(
    { type: 'draw' },
    { type: 'note' },
    tap(3),
    { type: 'set', item: 'hotplate', settings: { on: true } },
    { type: 'add', kind: 'ph-meter' },
    { type: 'fill', item: 'a', liquid: 'marble-chips', g: 4 },
    { type: 'fill', item: 'a', liquid: 'magnesium-powder', g: 0.5 },
    { type: 'fill', item: 'b', liquid: 'iron-wool', g: 1 },
    { type: 'fill', item: 'f', liquid: 'ice', g: 10 },
  );
  const moves = fc.array(
    fc.tuple(
      fc.oneof({ weight: 4, arbitrary: anyLabCommand }, { weight: 1, arbitrary: special }),
      fc.integer({ min: 0, max: 90 }),
    ),
    { minLength: 14, maxLength: 24 },
  );
  const play = (lab, list) => list.forEach(([command, steps]) => (lab.apply(command), wait(lab, steps / 60)));
  const plain = (lab) => JSON.parse(JSON.stringify(lab.save()));
  fc.assert(
    fc.property(moves, (list) => {
      const [lab, twin] = [bench(), bench()];
      play(lab, list.slice(0, -5));
      twin.restore(plain(lab));
      for (const each of [lab, twin]) {
        play(each, list.slice(-5));
        skipTime(each, 3600);
      }
      expect(lab.conservationError()).toBeLessThan(1e-9);
      expect(lab.liquid.total().every((amount) => amount >= 0)).toBe(true);
      expect(plain(twin)).toEqual(plain(lab));
    }),
    { seed: 21, numRuns: runs(15), endOnFailure: true },
  );
});
