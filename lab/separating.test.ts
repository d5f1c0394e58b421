// Distillation and chromatography, done by commands as a learner would do them.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mix } from '../chemistry/library.ts';
import { perform, wait } from '../test/lab.ts';
import { aim, conserved, mL, reading, set, take, value } from '../test/practicals.ts';
import { benchSchema } from './bench.ts';
import { Lab } from './lab.ts';

const item = (id, kind, x_m, ...contents) => ({ id, kind, x_m, contents });
const labOf = (items, links = []) => new Lab(benchSchema.parse({ items, links, overnight: true }));
const seen = (lab) => lab.observations.sightings.map(({ what }) => what);

function until(lab, done) {
  for (let steps = 0; !done(); steps++) {
    if (steps > 200 * 60) throw new Error('It never happened.');
    lab.step();
  }
}

/** A copy from a saved state goes on exactly as the lab does. */
function resumes(lab) {
  const copy = new Lab(lab.bench);
  copy.restore(structuredClone(lab.save()));
  for (const each of [lab, copy]) wait(each, 0.5);
  expect(copy.save()).toEqual(lab.save());
}

describe('a still', () => {
  const SPIRIT = [mL('ethanol', 3), mL('water', 17)];
  const still = (contents, { water = true, target = 'condenser', receiver = true } = {}) =>
    labOf(
      [
        item('plate', 'hotplate', -0.2),
        item('flask', 'side-arm-flask', -0.2, ...contents),
        { ...item('head', 'vapour-thermometer', -0.3), left: { in: 'flask' } },
        { ...item('condenser', 'condenser', 0), settings: { water } },
        item('beaker', 'small-beaker', receiver ? 0.055 : 0.15),
        item('ice', 'ice-bath', 0.3),
        item('tube', 'test-tube', 0.3),
        { ...item('splint', 'splint', 0.4) },
      ],
      target ? [{ item: 'flask', target }] : [],
    );
  const heat = (lab, on = true) => perform(lab, set('plate', { on }));
  const burns = (lab, id) => {
    perform(lab, set('splint', { tip: 'lit' }), take('splint'), aim(id));
    wait(lab, 1);
    return value(lab, id, 'burning_W') > 0;
  };

  it('gives pure water at 100 °C from inky brine, which boils hotter', () => {
    const lab = still([mL('black-ink', 20), { liquid: 'salt', g: 3 }]);
    heat(lab);
    until(lab, () => value(lab, 'flask', 'celsius') > 70);
    expect(reading(lab, 'head')).toBeLessThan(30);
    until(lab, () => value(lab, 'beaker', 'mL') > 2);
    expect(reading(lab, 'head')).toBeCloseTo(100, 0);
    expect(value(lab, 'flask', 'celsius')).toBeGreaterThan(101.5);
    expect(['Na+', 'blue dye'].map((of) => value(lab, 'beaker', 'mmol', of))).toEqual([0, 0]);
    expect(seen(lab)).toEqual(['distilling']);
    resumes(lab);
    conserved(lab);
  });

  it('gives the first cut that the answer key does, which burns; and the thermometer climbs', () => {
    const lab = still(SPIRIT);
    heat(lab);
    until(lab, () => value(lab, 'beaker', 'g') > 1.8);
    const key = mix(['3 mL ethanol', '17 mL water'], { distil: { g: 1.8 } }).distillate;
    expect((0.04607 * value(lab, 'beaker', 'mmol', 'ethanol')) / 1.8).toBeCloseTo(
      key.massFractions.ethanol,
      1,
    );
    const first = reading(lab, 'head');
    expect(first).toBeGreaterThan(90);
    perform(lab, take('beaker'), { type: 'put-down', x_m: 0.17 });
    expect(burns(lab, 'beaker')).toBe(true);
    wait(lab, 15);
    expect(reading(lab, 'head')).toBeGreaterThan(first + 3);
    expect(lab.spilt_mL).toBeGreaterThan(1);
    conserved(lab);
  });

  it('loses nearly all of its product without cooling water', () => {
    const lab = still([mL('water', 15)], { water: false });
    heat(lab);
    until(lab, () => value(lab, 'flask', 'mL') < 9);
    expect(value(lab, 'beaker', 'mL')).toBeLessThan(1.2);
    expect(seen(lab)).toContain('steam-lost');
    conserved(lab);
  });

  it('collects in a plain tube in ice, and sucks back when the heat stops', () => {
    const lab = still(SPIRIT, { target: 'tube' });
    heat(lab);
    until(lab, () => value(lab, 'tube', 'g') > 1.8);
    expect((0.04607 * value(lab, 'tube', 'mmol', 'ethanol')) / 1.8).toBeCloseTo(0.5, 1);
    expect(value(lab, 'flask', 'g') + 1.8).toBeGreaterThan(19.1);
    expect(Math.abs(reading(lab, 'head') - 92.5)).toBeLessThan(1.5);
    expect(burns(lab, 'tube')).toBe(true);
    heat(lab, false);
    until(lab, () => seen(lab).includes('sucked-back'));
    conserved(lab);
  });

  it('goes on while an hour is skipped', () => {
    const lab = still([mL('sea-water', 30)]);
    heat(lab);
    perform(lab, { type: 'skip', hours: 1 });
    expect(value(lab, 'beaker', 'mL')).toBeGreaterThan(28);
    expect(value(lab, 'flask', 'solid_g')).toBeGreaterThan(0.8);
    conserved(lab);
  });

  it('conserves atoms and energy however it is rigged and worked', () => {
    const contents = fc.uniqueArray(
      fc.constantFrom('ethanol', 'sea-water', 'black-ink', 'ammonia', 'vinegar', 'methanol'),
      { minLength: 1, maxLength: 3 },
    );
    const rig = fc.record({
      water: fc.boolean(),
      receiver: fc.boolean(),
      target: fc.constantFrom('condenser', 'condenser', 'tube', 'beaker', ''),
    });
    const command = fc.constantFrom(
      ...[true, false].flatMap((on) => [set('plate', { on }), set('condenser', { water: on })]),
      ...['head', 'beaker', 'flask'].map(take),
      aim('flask'),
      { type: 'put-down' },
      { type: 'disconnect', item: 'flask' },
      { type: 'connect', item: 'flask', target: 'condenser' },
      { type: 'skip', hours: 0.02 },
    );
    fc.assert(
      fc.property(
        contents,
        rig,
        fc.array(command, { minLength: 4, maxLength: 6 }),
        (liquids, options, commands) => {
          const lab = still(
            liquids.map((liquid) => ({ ...mL(liquid, 8), celsius: 75 })),
            options,
          );
          heat(lab);
          wait(lab, 6);
          for (const each of commands) {
            lab.apply(each);
            wait(lab, 1);
          }
          conserved(lab);
        },
      ),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe('a chromatogram', () => {
  function marked(solvent, { line = 15, by = 'pencil' } = {}) {
    const lab = labOf([
      item('pencil', 'pencil', -0.2),
      item('pen', 'felt-pen', -0.15),
      item('spotter', 'spotter', -0.1),
      item('paper', 'chromatography-paper', 0),
      item('jar', 'chromatography-tank', 0.1, ...solvent),
      item('red', 'test-tube', 0.2, mL('red', 5)),
    ]);
    perform(
      lab,
      take(by),
      aim('paper'),
      set(by, { line }),
      take('pen'),
      aim('paper'),
      set('pen', { spot: true }),
    );
    perform(lab, take('spotter'), aim('red'), { type: 'draw' }, aim('paper'), set('spotter', { spot: true }));
    perform(lab, take('paper'), aim('jar'), { type: 'leave' });
    return lab;
  }
  /** Lifts it out, and gives each spot's source, colour and Rf. */
  function measure(lab) {
    perform(lab, take('paper'), { type: 'put-down' });
    const [front, found] = [reading(lab, 'paper'), {}];
    for (;;) {
      perform(lab, set('paper', { ruler: 'next' }));
      const { what, item, colour } = lab.observations.sightings.at(-1);
      if (what !== 'spot-measured') return found;
      found[`${item} ${colour}`] = reading(lab, 'paper') / front;
    }
  }
  const near = (rf) => expect.closeTo(rf, 1.5);

  it('climbs as the root of time, splits an ink, matches a stocked dye, and stops when it is lifted out', () => {
    const lab = marked([mL('water', 25)]);
    const climbed = () => reading(lab, 'paper') + 15 - 7;
    wait(lab, 10);
    const early = climbed();
    resumes(lab);
    wait(lab, 30);
    expect(climbed() / early).toBeCloseTo(2, 0.8);
    expect(measure(lab)).toEqual({
      'pen blue': near(0.9),
      'pen yellow': near(0.64),
      'pen red': near(0.36),
      'red red': near(0.36),
    });
    const front = reading(lab, 'paper');
    perform(lab, { type: 'skip', hours: 24 });
    expect(reading(lab, 'paper')).toBe(front);
    conserved(lab);
  });

  it('runs more slowly in ethanol, in another order; and a blend lies between', () => {
    const [pure, blend] = [[mL('ethanol', 25)], [mL('ethanol', 13), mL('water', 13)]].map((solvent) => {
      const lab = marked(solvent);
      perform(lab, { type: 'skip', hours: 0.04 });
      expect(seen(lab)).not.toContain('front-at-top');
      return measure(lab);
    });
    expect(Object.keys(pure)).toEqual(['pen blue', 'pen red', 'pen yellow', 'red red']);
    expect([pure['pen yellow'], blend['pen yellow']]).toEqual([near(0.12), near(0.33)]);
  });

  it('washes spots that are under the solvent into it', () => {
    const lab = marked([mL('water', 25)], { line: 5 });
    wait(lab, 40);
    expect([seen(lab).includes('washed-off'), measure(lab)]).toEqual([true, {}]);
    expect(value(lab, 'jar', 'mmol', 'blue dye')).toBeCloseTo(6e-6, 8);
    conserved(lab);
  });

  it('is spoilt by a line in ink, and by a front that reaches the top', () => {
    const lab = marked([mL('water', 25)], { by: 'pen' });
    perform(lab, { type: 'skip', hours: 0.06 });
    expect(seen(lab).slice(-3, -1)).toEqual(['line-ran', 'front-at-top']);
    expect(measure(lab)['pen red']).toBeGreaterThan(0.5);
  });

  it('does not fit a test tube, and cannot be marked once it is wet', () => {
    const lab = marked([mL('water', 25)]);
    perform(lab, take('paper'));
    expect(lab.apply(aim('red'))).toBe('does-not-fit');
    perform(lab, take('pen'), aim('paper'), set('pen', { spot: true }));
    expect(seen(lab).at(-1)).toBe('no-room-to-mark');
  });
});
