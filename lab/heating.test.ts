// Flames, baths and hot glass, worked by commands as a learner would work them.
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
