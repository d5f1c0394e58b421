import { describe, expect, it } from 'vitest';
import { DEG } from '../liquid/units.ts';
import { labOf, perform, pour, wait } from '../test/lab.ts';
import { benchSchema } from './bench.ts';
import { Lab } from './lab.ts';
import { pourMeasure } from './measuring/pour-measures.ts';
import { valueOf } from './measuring/quantities.ts';
import { takeKeyframe } from './keyframe/take-keyframe.ts';

const REAL = { handling: 'real' };
const benchWith = (...items) => new Lab(benchSchema.parse({ ...REAL, items }));
const aim = (lab, from, to) => perform(lab, ...pour(from, to, 1).slice(0, 2));

/** Tips the held vessel on at a steady rate, from just short of pouring, until `done`. */
function tip(lab, degreesPerSecond, done, steady = false) {
  let degrees = lab.hand.item.spillAngle() / DEG - 2;
  for (let now = lab.hand.tilt / DEG; now < degrees; now += 0.3) {
    lab.apply({ type: 'tilt', degrees: now, steady });
    lab.step();
  }
  for (let steps = 0; !done(); steps++) {
    if (steps > 6000) throw new Error('The pour never got there.');
    lab.apply({ type: 'tilt', degrees: (degrees = Math.min(170, degrees + degreesPerSecond / 60)), steady });
    lab.step();
  }
}

/** A copy that is restored from a save must carry on exactly as the lab does. */
function expectResumable(lab) {
  const copy = new Lab(lab.bench);
  copy.restore(structuredClone(lab.save()));
  expect(takeKeyframe(copy, 0)).toEqual(takeKeyframe(lab, 0));
  for (const each of [lab, copy]) wait(each, 1);
  expect(copy.save()).toEqual(lab.save());
  expect(lab.conservationError()).toBeLessThan(1e-9);
}

describe('a slow pour from a bottle', () => {
  const bench = (more) =>
    labOf(
      [
        ['bottle', 'reagent-bottle', -0.15, { blue: 250 }],
        ['cup', 'beaker', 0],
        ['rod', 'rod', 0.1],
      ],
      more,
    );
  const trickle = (lab) => {
    aim(lab, 'bottle', 'cup');
    tip(lab, 0.5, () => lab.item('bottle').volume_mL < 240);
  };
  const dribbled = (lab) => pourMeasure(lab.item('bottle'), 'dribbled_mL');

  it('dribbles onto the bench', () => {
    const lab = bench(REAL);
    trickle(lab);
    expect(takeKeyframe(lab, 0).items[0].dribbling).toBe(true);
    expectResumable(lab);
    perform(lab, { type: 'put-down' });
    expect(dribbled(lab)).toBeGreaterThan(8);
    expect(lab.spilt_mL).toBeCloseTo(dribbled(lab), 6);
  });

  it('dribbles only a few drops in a gentle hand', () => {
    const lab = bench();
    trickle(lab);
    expect(dribbled(lab)).toBeCloseTo(0.5, 0.7);
  });

  it('is clean with an assist, and as a dose', () => {
    const lab = bench(REAL);
    aim(lab, 'bottle', 'cup');
    const bottle = lab.item('bottle');
    tip(lab, 0.5, () => bottle.volume_mL < 245, true);
    perform(lab, { type: 'dose', mL: 1 }, { type: 'dose', mL: 300 }, { type: 'put-down' });
    expect([lab.spilt_mL, bottle.vessel.glug.count]).toEqual([0, 0]);
    // A dose leaves the film, and does not wait for the last drop behind the shoulder.
    expect(bottle.volume_mL).toBeLessThan(0.15);
    expect(lab.item('cup').volume_mL + bottle.volume_mL).toBeCloseTo(250, 6);
  });

  it('is clean down a rod, which one hand can leave in the cup', () => {
    const lab = bench(REAL);
    aim(lab, 'rod', 'cup');
    perform(lab, { type: 'leave' });
    trickle(lab);
    expect(lab.item('bottle').vessel.lip.guided).toBe(true);
    expect(lab.item('rod').pose.position.x).toBeCloseTo(lab.liquid.streams[0].lip.x, 1.9);
    expectResumable(lab);
    perform(lab, { type: 'put-down' });
    expect(lab.spilt_mL).toBe(0);
  });
});

it('a bottle that is turned over glugs, and a save keeps its bubbles', () => {
  const lab = labOf([
    ['bottle', 'volumetric-flask', -0.15, { water: 100 }],
    ['cup', 'beaker', 0],
  ]);
  aim(lab, 'bottle', 'cup');
  lab.apply({ type: 'tilt', degrees: 150 });
  wait(lab, 1.5);
  expect(takeKeyframe(lab, 0).items[0]).toMatchObject({
    glugs: expect.any(Number),
    bubbles: expect.any(Array),
  });
  expectResumable(lab);
});

it('a dose of all the honey ends, and leaves a film that going back restores', () => {
  const lab = labOf([
    ['honey', 'beaker', -0.15, { honey: 150 }],
    ['cup', 'beaker', 0],
  ]);
  perform(lab, ...pour('honey', 'cup', 150));
  const [source, cup] = lab.items;
  const { film_mL } = source;
  expect(film_mL).toBeGreaterThan(3);
  expect(source.volume_mL + cup.volume_mL).toBeCloseTo(150, 6);
  expect(source.dregs_mL).toBe(source.volume_mL);
  const saved = lab.save();
  perform(lab, { type: 'put-down' });
  wait(lab, 60);
  expect(source.film_mL).toBeLessThan(0.8 * film_mL);
  lab.restore(saved);
  expect(lab.items[0].film_mL).toBe(film_mL);
  expectResumable(lab);
});

it('a pipette keeps its last drop, and delivers 25 mL each time', () => {
  const lab = benchWith(
    { id: 'pipette', kind: 'pipette', x_m: -0.2 },
    { id: 'stock', kind: 'beaker', x_m: -0.1, contents: [{ liquid: 'water', mL: 100 }] },
    { id: 'flask', kind: 'conical-flask', x_m: 0.05 },
  );
  const [pipette, , flask] = lab.items;
  for (const total of [25, 50]) {
    aim(lab, 'pipette', 'stock');
    perform(lab, { type: 'draw' }, ...pour('pipette', 'flask', 100));
    expect(flask.volume_mL).toBeCloseTo(total, 2);
    expect([pipette.volume_mL, pipette.film_mL]).toEqual([0, expect.closeTo(0.03, 3)]);
  }
});

describe('decanting', () => {
  const chalk = [
    { liquid: 'calcium-chloride', mL: 100, molar: 0.2 },
    { liquid: 'sodium-carbonate', mL: 100, molar: 0.2 },
  ];
  const sand = [
    { liquid: 'water', mL: 190 },
    { liquid: 'sand', g: 15 },
  ];
  const bench = (contents) =>
    benchWith(
      { id: 'from', kind: 'beaker', x_m: -0.15, contents, left: { settled: 1 } },
      { id: 'to', kind: 'beaker', x_m: 0 },
    );
  const carried = (lab) => {
    const [left, over] = ['from', 'to'].map((item) => valueOf({ item, property: 'solid_g' }, lab));
    expect(lab.conservationError()).toBeLessThan(1e-9);
    return over / (left + over);
  };

  it.each([
    ['a precipitate', chalk],
    ['sand', sand],
  ])('leaves %s if it is gentle or a dose, and carries it over if it is rough', (_, contents) => {
    const [gentle, rough] = [3, 70].map((degreesPerSecond) => {
      const lab = bench(contents);
      aim(lab, 'from', 'to');
      tip(lab, degreesPerSecond, () => lab.item('from').volume_mL < 120);
      if (degreesPerSecond === 3) expectResumable(lab);
      tip(lab, degreesPerSecond, () => lab.item('from').volume_mL < 50);
      return carried(lab);
    });
    const dosed = bench(contents);
    perform(dosed, ...pour('from', 'to', 150));
    expect(gentle).toBeLessThan(0.02);
    expect(carried(dosed)).toBeLessThan(0.01);
    expect(rough).toBeGreaterThan(0.15);
    perform(dosed, { type: 'dose', mL: 100 });
    expect(carried(dosed)).toBeGreaterThan(0.9);
  });
});

it('foam tops the rim, slides down the glass, and leaves a puddle that is no spill', () => {
  const soda = [
    { liquid: 'water', mL: 30 },
    { liquid: 'washing-up-liquid', mL: 5 },
    { liquid: 'baking-soda', g: 8 },
  ];
  const lab = benchWith(
    { id: 'acid', kind: 'beaker', x_m: -0.15, contents: [{ liquid: 'vinegar', mL: 100 }] },
    { id: 'flask', kind: 'conical-flask', x_m: 0, contents: soda },
  );
  for (const command of pour('acid', 'flask', 100)) lab.apply(command);
  const { overflow } = lab.item('flask').chemistry;
  for (let steps = 0; overflow.volume === 0 && steps < 3000; steps++) lab.step();
  wait(lab, 1);
  expect([overflow.reach > 0 && overflow.reach < 0.5, lab.liquid.puddles.count]).toEqual([true, 0]);
  expectResumable(lab);
  wait(lab, 5);
  expect(takeKeyframe(lab, 0).items[1].brew.overflow).toEqual([expect.any(Number), 1]);
  expect([lab.liquid.puddles.count, lab.spilt_mL]).toEqual([1, 0]);
  expect(lab.conservationError()).toBeLessThan(1e-9);
});
