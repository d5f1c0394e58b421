// School practicals with flames and gases, done by commands as a learner would do them.
import { describe, expect, it } from 'vitest';
import { perform, wait } from '../test/lab.ts';
import { benchSchema } from './bench.ts';
import { Lab } from './lab.ts';
import { readingsOf } from './measuring/instruments.ts';
import { valueOf } from './measuring/quantities.ts';

const labOf = (items, rest) => new Lab(benchSchema.parse({ items, ...rest }));
/** Each is [kind, x_m, ...contents], and has its kind for an id, unless it is written "id:kind". */
const bench = (...items) =>
  labOf(
    items.map(([name, x_m, ...contents]) => ({
      id: name.split(':')[0],
      kind: name.split(':').at(-1),
      x_m,
      contents,
    })),
    { chemistry: true, overnight: true },
  );
const [g, mL] = ['g', 'mL'].map((unit) => (liquid, amount, molar?) => ({
  liquid,
  [unit]: amount,
  ...(molar && { molar }),
}));
const take = (item) => ({ type: 'take', item });
const aim = (item) => ({ type: 'aim', item });
const set = (item, settings) => ({ type: 'set', item, settings });
const down = (x_m?) => ({ type: 'put-down', x_m });
const roaring = [set('bunsen-burner', { lit: true }), set('bunsen-burner', { air: 'open' })];
const seen = (lab) => lab.observations.sightings.map(({ what, colour }) => colour ?? what);
const value = (lab, item, property, of?) => valueOf({ item, property, of }, lab);
const reading = (lab, id) => readingsOf(lab).find((each) => each.id === id).value;
const conserved = (lab) => expect(lab.conservationError()).toBeLessThan(1e-8);

describe('a burner', () => {
  const boiler = () =>
    bench(
      ['tripod', 0],
      ['bunsen-burner', -0.15],
      ['small-beaker', 0.15, mL('water', 50)],
      ['thermometer', 0.25],
    );

  it('heats what stands on the tripod over it, and faster with its air hole open', () => {
    const [yellow, blue] = [roaring.slice(0, 1), roaring].map((lighting) => {
      const lab = boiler();
      perform(lab, take('small-beaker'), down(0.01), take('bunsen-burner'), down(-0.01), ...lighting);
      expect(lab.item('small-beaker').pose.position.y).toBeGreaterThan(0.13);
      wait(lab, 20);
      conserved(lab);
      return value(lab, 'small-beaker', 'celsius') - 25;
    });
    expect(yellow).toBeGreaterThan(5);
    expect(blue).toBeGreaterThan(2 * yellow);
  });

  it('heats nothing that is only carried past it', () => {
    const lab = boiler();
    perform(lab, ...roaring, take('small-beaker'), down(-0.3));
    expect(value(lab, 'small-beaker', 'celsius')).toBeLessThan(25.01);
  });

  it('leaves a raised vessel open to be poured into and measured, and sets it down if the tripod goes', () => {
    const lab = labOf(
      [
        { id: 'tripod', kind: 'tripod', x_m: 0 },
        { id: 'basin', kind: 'evaporating-basin', x_m: 0 },
        { id: 'burner', kind: 'bunsen-burner', x_m: 0 },
        { id: 'water', kind: 'beaker', x_m: 0.15, contents: [mL('water', 100)] },
        { id: 'thermometer', kind: 'thermometer', x_m: -0.15 },
      ],
      { stockroom: true },
    );
    perform(lab, take('water'), aim('basin'), { type: 'dose', mL: 25 }, take('thermometer'), aim('basin'), {
      type: 'leave',
    });
    expect([lab.item('basin').volume_mL, lab.spilt_mL, reading(lab, 'thermometer')]).toEqual([
      expect.closeTo(25, 1),
      0,
      expect.closeTo(25, 0),
    ]);
    perform(lab, { type: 'remove', item: 'tripod' });
    expect(lab.item('basin').pose.position.y).toBeLessThan(0.01);
    expect(Math.abs(lab.item('basin').home)).toBeGreaterThan(0.07);
  });

  it('of spirit gets lighter by what it burns, and will not light with water in it', () => {
    const lab = bench(
      ['tripod', 0],
      ['spirit-burner', 0, mL('ethanol', 40)],
      ['small-beaker', 0, mL('water', 80)],
      ['wet:spirit-burner', 0.2, mL('water', 40)],
    );
    const before = value(lab, 'spirit-burner', 'g');
    perform(lab, set('spirit-burner', { lit: true }), set('wet', { lit: true }));
    wait(lab, 40);
    perform(lab, set('spirit-burner', { lit: false }));
    const burnt = before - value(lab, 'spirit-burner', 'g');
    const kJ_per_g = (0.08 * 4.18 * (value(lab, 'small-beaker', 'celsius') - 25)) / burnt;
    // Ethanol gives 27 kJ/g, and a school's beaker catches a third to a half of it.
    expect(kJ_per_g).toBeGreaterThan(9);
    expect(kJ_per_g).toBeLessThan(14);
    wait(lab, 10);
    expect(before - value(lab, 'spirit-burner', 'g')).toBeCloseTo(burnt, 1);
    expect(lab.item('wet').settings.lit).toBe(false);
    conserved(lab);
  });

  it('cannot be left overnight', () => {
    const lab = boiler();
    perform(lab, ...roaring);
    expect(lab.apply({ type: 'skip', hours: 24 })).toBe('not-safe-to-leave');
  });
});

describe('magnesium', () => {
  it('burns with a glare in the tongs, and leaves its oxide', () => {
    const lab = bench(['bunsen-burner', 0], ['tongs', 0.1], ['small-beaker', 0.2, g('magnesium-ribbon', 1)]);
    perform(
      lab,
      ...roaring,
      take('tongs'),
      aim('small-beaker'),
      { type: 'draw', g: 0.1 },
      aim('bunsen-burner'),
    );
    wait(lab, 20);
    expect(seen(lab)).toContain('glare');
    expect(value(lab, 'tongs', 'solid_g', 'MgO')).toBeGreaterThan(0.1);
    conserved(lab);
  });

  it('gains mass in a crucible, but only as fast as air gets in', () => {
    const [open, lidded] = [[], [take('crucible-lid'), aim('crucible')]].map((covering) => {
      const lab = bench(
        ['tripod', 0],
        ['bunsen-burner', 0],
        ['crucible', 0, g('magnesium-ribbon', 0.24)],
        ['crucible-lid', 0.1],
      );
      perform(lab, ...covering, ...roaring);
      wait(lab, 100);
      return value(lab, 'crucible', 'g');
    });
    expect(open).toBeCloseTo((0.24 * 40.3) / 24.3, 2);
    expect(lidded).toBeGreaterThan(0.241);
    expect(lidded).toBeLessThan(0.3);
  });
});

describe('a gas', () => {
  const MAKERS = {
    hydrogen: [mL('hydrochloric-acid', 20, 2), g('magnesium-ribbon', 0.3)],
    oxygen: [mL('hydrogen-peroxide', 20, 2), g('manganese-iv-oxide', 0.2)],
    'carbon dioxide': [mL('hydrochloric-acid', 20, 2), g('small-marble-chips', 6)],
  };
  function collecting(contents) {
    const lab = bench(
      ['boiling-tube', -0.2, ...contents],
      ['delivery-tube', -0.28],
      ['trough', 0, mL('water', 480)],
      ['gas-jar', 0.15],
      ['splint', 0.3],
    );
    perform(
      lab,
      take('gas-jar'),
      down(0),
      { type: 'connect', item: 'delivery-tube', target: 'trough' },
      take('delivery-tube'),
      aim('boiling-tube'),
    );
    return lab;
  }

  it.each([
    ['hydrogen', 'lit', 'pop'],
    ['oxygen', 'glowing', 'relit'],
    ['carbon dioxide', 'lit', 'went-out'],
  ])('%s is collected over water, keeps in its jar, and a splint that is %s tells it', (gas, tip, result) => {
    const lab = collecting(MAKERS[gas]);
    for (let seconds = 0; seconds < 150 && reading(lab, 'trough') < 115; seconds++) wait(lab, 1);
    expect(reading(lab, 'trough')).toBeGreaterThan(114);
    perform(lab, take('gas-jar'), take('splint'));
    wait(lab, 30);
    perform(lab, set('splint', { tip }), aim('gas-jar'));
    expect(seen(lab)).toEqual([result]);
    conserved(lab);
  });

  it('is not collected in a jar that has something in it', () => {
    const lab = collecting([]);
    perform(lab, take('gas-jar'), down());
    lab
      .item('gas-jar')
      .vessel.contents.add(lab.item('trough').store.contents.layers.find(({ volume }) => volume > 0));
    perform(lab, take('gas-jar'));
    expect(lab.apply(down(0))).toBe('must-be-empty');
  });

  it('pops at the mouth of an open tube, and air does not', () => {
    const lab = bench(
      ['test-tube', 0, mL('hydrochloric-acid', 5, 2), g('magnesium-ribbon', 0.1)],
      ['beaker', 0.1],
      ['splint', 0.2],
    );
    perform(lab, take('splint'), set('splint', { tip: 'lit' }), aim('beaker'));
    wait(lab, 5);
    perform(lab, aim('test-tube'));
    expect(seen(lab)).toEqual(['no-change', 'pop']);
  });

  it('from a hot carbonate turns limewater milky, which is sucked back as the tube cools', () => {
    const lab = bench(
      ['boiling-tube', -0.1, g('copper-ii-carbonate', 1)],
      ['delivery-tube', -0.2],
      ['bunsen-burner', 0],
      ['test-tube', 0.1, mL('limewater', 10)],
    );
    perform(lab, take('delivery-tube'), aim('boiling-tube'), {
      type: 'connect',
      item: 'delivery-tube',
      target: 'test-tube',
    });
    perform(lab, ...roaring, take('boiling-tube'), aim('bunsen-burner'));
    let cloudiest = 0;
    for (let seconds = 0; seconds < 90; seconds++) {
      wait(lab, 1);
      cloudiest = Math.max(cloudiest, value(lab, 'test-tube', 'haze'));
    }
    expect(cloudiest).toBeGreaterThan(20);
    expect(value(lab, 'boiling-tube', 'solid_g', 'CuO')).toBeCloseTo(0.72, 1);
    expect(seen(lab)).toEqual([]);
    perform(lab, down());
    wait(lab, 30);
    expect(seen(lab)).toContain('sucked-back');
    conserved(lab);
  });

  it('that is harmful is named, unless it is made in the fume cupboard', () => {
    const seenAt = (x_m) => {
      const lab = bench(
        ['fume-cupboard', 0],
        ['small-beaker', x_m, mL('nitric-acid', 10, 8), g('copper-turnings', 1)],
      );
      wait(lab, 20);
      return seen(lab);
    };
    expect([seenAt(0.052), seenAt(0.3)]).toEqual([[], ['fumes']]);
  });

  it('with no way out blows the bung off', () => {
    const lab = bench(['boiling-tube', 0, ...MAKERS.hydrogen], ['stopper', 0.1]);
    perform(lab, take('stopper'), aim('boiling-tube'));
    wait(lab, 40);
    expect([seen(lab), lab.item('stopper').host]).toEqual([['bung-popped'], null]);
  });
});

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

it('thick glass cracks in a flame, and holds nothing afterwards', () => {
  const lab = bench(['bunsen-burner', 0], ['measuring-cylinder', 0.1, mL('water', 20)]);
  perform(lab, ...roaring, take('measuring-cylinder'), aim('bunsen-burner'));
  wait(lab, 20);
  expect([seen(lab), lab.item('measuring-cylinder').volume_mL]).toEqual([['cracked'], 0]);
  conserved(lab);
});

it('a hot beaker is too hot to hold, and cracks at cold water', () => {
  const lab = bench(
    ['tripod', 0],
    ['bunsen-burner', 0],
    ['small-beaker', 0, g('sand', 1)],
    ['beaker', 0.2, mL('water', 100)],
  );
  perform(lab, ...roaring);
  wait(lab, 60);
  perform(lab, take('small-beaker'), down(-0.2), take('beaker'), aim('small-beaker'), {
    type: 'dose',
    mL: 25,
  });
  expect([seen(lab), lab.item('small-beaker').volume_mL]).toEqual([['too-hot', 'shocked'], 0]);
  conserved(lab);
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

it('a bath, ice, a freezing mixture and an oven each bring water to their own temperature', () => {
  const stations = ['water-bath', 'ice-bath', 'salted:ice-bath', 'drying-oven'];
  const lab = bench(
    ...stations.flatMap((name, i) => [
      [name, 0.15 * i],
      [`in-${i}:small-beaker`, 0.15 * i, mL('water', 10)],
    ]),
  );
  perform(
    lab,
    set('water-bath', { celsius: 50 }),
    set('salted', { salted: true }),
    set('drying-oven', { on: true, celsius: 110 }),
  );
  perform(lab, { type: 'skip', hours: 1 });
  expect([0, 1, 2].map((i) => Math.round(value(lab, `in-${i}`, 'celsius')) + 0)).toEqual([50, 0, -18]);
  expect([value(lab, 'in-2', 'undissolved_g'), value(lab, 'in-3', 'g')]).toEqual([
    expect.closeTo(10, 0),
    expect.closeTo(0, 2),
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
