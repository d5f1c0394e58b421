import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHANNEL_NAMES, HEAT, massOf, molesOf } from '../chemistry/index.ts';
import { CHARGE, weigh } from '../chemistry/channels.ts';
import { Attempt } from '../levels/attempt.ts';
import { freeBenchLesson } from '../levels/catalogue.ts';
import { savedBench } from '../levels/saved-bench.ts';
import { perform, wait } from '../test/lab.ts';
import { reading } from '../test/practicals.ts';
import { benchSchema } from './bench.ts';
import { companionsOf } from './kinds.ts';
import { Lab } from './lab.ts';
import { WATERY } from './stock.ts';

const of = (liquid, molar, mL = 50) => [{ liquid, mL, molar }];
const beaker = (id, contents) => ({ id, kind: 'small-beaker', contents });
const dipped = (id, metal, vessel) => ({ id, kind: `${metal}-electrode`, left: { in: vessel } });
const thing = (kind, more) => ({ id: kind, kind, ...more });
/** From "a.port b.port". */
function link(text) {
  const [[item, port], [target, targetPort]] = text.split(' ').map((end) => end.split('.'));
  return { item, port, target, targetPort };
}

/** An item with `sides` brings two vessels, which are called "left" and "right". */
function rig(things, links) {
  let edge = -0.6;
  const items = things.flatMap(({ sides, ...item }) => {
    const half = sides ? 0.07 : item.kind.endsWith('electrode') ? 0.022 : 0.045;
    const x_m = (edge += 2 * half) - half;
    const brought = companionsOf(item.kind, x_m).map((each, n) => ({
      ...each,
      id: ['left', 'right'][n],
      contents: sides[n],
    }));
    return [{ ...item, x_m }, ...brought];
  });
  const lab = new Lab(benchSchema.parse({ stockroom: true, items, links: links.map(link) }));
  wait(lab, 0.2);
  return lab;
}

const grams = (lab, id) => 1000 * lab.weightOf(lab.item(id));
const liquidOf = (item) => item.store.contents.layers[WATERY].amounts;
const switchOn = (lab) => perform(lab, { type: 'set', item: 'power-supply', settings: { on: true } });

const HALVES = [
  beaker('a', of('zinc-sulfate', 1)),
  beaker('b', of('copper-sulfate', 1)),
  dipped('zn', 'zinc', 'a'),
  dipped('cu', 'copper', 'b'),
];
const BRIDGE = ['salt-bridge.left a', 'salt-bridge.right b'];
const METERED = ['voltmeter.minus zn', 'voltmeter.plus cu'];
const daniell = (links, ...more) =>
  rig([...HALVES, thing('salt-bridge'), thing('voltmeter'), ...more], links);

describe('a Daniell cell', () => {
  it('gives 1.1 V; the same below zero with its leads swapped; and nothing without its bridge or a lead', () => {
    expect(reading(daniell([...BRIDGE, ...METERED]), 'voltmeter')).toBeCloseTo(1.1, 1.5);
    expect(reading(daniell([...BRIDGE, 'voltmeter.plus zn', 'voltmeter.minus cu']), 'voltmeter')).toBeCloseTo(
      -1.1,
      1.5,
    );
    expect(reading(daniell(METERED), 'voltmeter')).toBe(0);
    expect(reading(daniell([...BRIDGE, METERED[0]]), 'voltmeter')).toBe(0);
  });

  it('sags as it turns a motor, and overnight moves the metal that Faraday’s law says', () => {
    const lab = daniell([...BRIDGE, ...METERED, 'motor.minus zn', 'motor.plus cu'], thing('motor'));
    const volts = reading(lab, 'voltmeter');
    expect([volts > 0.2, volts < 0.6, lab.item('motor').innerState.speed]).toEqual([true, true, 1]);
    const before = [grams(lab, 'zn'), grams(lab, 'cu')];
    perform(lab, { type: 'skip', hours: 1 });
    const moles = (3600 * volts) / 40 / (2 * 96_485);
    expect((before[0] - grams(lab, 'zn')) / (65.38 * moles)).toBeCloseTo(1, 0.8);
    expect((grams(lab, 'cu') - before[1]) / (63.55 * moles)).toBeCloseTo(1, 0.8);
    perform(lab, { type: 'skip', hours: 24 });
    expect(reading(lab, 'voltmeter')).toBeLessThan(volts);
    expect(lab.conservationError()).toBeLessThan(1e-9);
  });

  it('lights a lamp through a porous pot, which the ions cross', () => {
    const pot = thing('porous-pot', { sides: [of('zinc-sulfate', 1, 70), of('copper-sulfate', 1, 70)] });
    const lab = rig(
      [pot, dipped('zn', 'zinc', 'left'), dipped('cu', 'copper', 'right'), thing('lamp')],
      ['lamp.minus zn', 'lamp.plus cu'],
    );
    wait(lab, 1);
    expect(lab.item('lamp').innerState.glow).toBe(1);
    expect(molesOf(liquidOf(lab.item('right')), 'Zn+2')).toBeGreaterThan(0);
    expect(molesOf(liquidOf(lab.item('left')), 'Cu+2')).toBeLessThan(1e-15);
  });
});

it('gives about a volt from a lemon, twice that from two, and too little current for a lamp', () => {
  const lemon = (id) => [
    { id, kind: 'lemon', contents: [{ liquid: 'lemon-juice', mL: 45 }] },
    dipped(`zn-${id}`, 'zinc', id),
    dipped(`cu-${id}`, 'copper', id),
  ];
  const things = [...lemon('a'), ...lemon('b'), thing('voltmeter'), thing('lamp')];
  const one = reading(rig(things, ['voltmeter.minus zn-a', 'voltmeter.plus cu-a']), 'voltmeter');
  expect(one).toBeCloseTo(1, 0.7);
  expect(
    reading(rig(things, ['voltmeter.minus zn-a', 'cu-a zn-b', 'voltmeter.plus cu-b']), 'voltmeter'),
  ).toBeCloseTo(2 * one, 2);
  expect(rig(things, ['lamp.minus zn-a', 'lamp.plus cu-a']).item('lamp').innerState.glow).toBe(0);
});

describe('a supply', () => {
  const split = (contents) => {
    const things = [
      thing('electrolysis-cell', { sides: [contents, contents] }),
      thing('power-supply'),
      thing('ammeter'),
      thing('splint'),
      thing('test-paper'),
    ];
    const lab = rig(things, [
      'power-supply.minus left',
      'power-supply.plus ammeter.plus',
      'ammeter.minus right',
    ]);
    switchOn(lab);
    return lab;
  };
  function tested(lab, item, settings, vessel) {
    perform(lab, { type: 'set', item, settings }, { type: 'take', item }, { type: 'aim', item: vessel });
    wait(lab, 1);
    const { what, colour } = lab.observations.sightings.findLast((each) => each.item === vessel);
    perform(lab, { type: 'put-down' });
    return colour ?? what;
  }
  const pH = (lab, id) => lab.item(id).chemistry.reactor.mixture.pH;

  it('splits water into two volumes of hydrogen and one of oxygen, with alkali at one side and acid at the other', () => {
    const lab = split(of('sodium-sulfate', 0.5, 60));
    const amps = reading(lab, 'ammeter');
    perform(lab, { type: 'skip', hours: 0.05 });
    expect(reading(lab, 'left') / ((amps * 180 * 24_465) / (2 * 96_485))).toBeCloseTo(1, 0.7);
    expect(reading(lab, 'left') / reading(lab, 'right')).toBeCloseTo(2, 0.7);
    expect([pH(lab, 'left') > 11, pH(lab, 'right') < 3.5]).toEqual([true, true]);
    expect(tested(lab, 'splint', { tip: 'lit' }, 'left')).toBe('pop');
    expect(tested(lab, 'splint', { tip: 'glowing' }, 'right')).toBe('relit');
    expect(lab.conservationError()).toBeLessThan(1e-9);
  });

  it('gives chlorine from brine, which bleaches litmus', () => {
    const lab = split(of('sodium-chloride', 2, 60));
    wait(lab, 10);
    expect(tested(lab, 'test-paper', { paper: 'blue litmus' }, 'right')).toBe('white');
  });

  it('warms the liquid by the work that it does, less the heat of the reaction', () => {
    const lab = split(of('sodium-sulfate', 0.5, 60));
    const idle = split(of('sodium-sulfate', 0.5, 60));
    perform(idle, { type: 'set', item: 'power-supply', settings: { on: false } });
    perform(lab, { type: 'set', item: 'power-supply', settings: { volts: 12 } });
    const coulombs = 5 * reading(lab, 'ammeter');
    const [warmed, unwarmed] = [lab, idle].map((each) => {
      wait(each, 5);
      const reactors = ['left', 'right'].map((id) => each.item(id).chemistry.reactor);
      return reactors.reduce((sum, { capacity, temperature }) => sum + capacity * (temperature - 25), 0);
    });
    const joules = warmed - unwarmed;
    // Water takes 286 kJ/mol to split, and 56 kJ/mol more for each H⁺ and OH⁻ that are left apart.
    expect(joules / (coulombs * (12 - 1.48 - 0.58))).toBeCloseTo(1, 0.6);
  });

  it.each([
    [of('sodium-chloride', 1), true],
    [of('sugar-solution'), false],
  ])('lights a lamp through %j: %s', (contents, lit) => {
    const things = [
      beaker('a', contents),
      dipped('c1', 'graphite', 'a'),
      dipped('c2', 'graphite', 'a'),
      thing('lamp'),
      thing('power-supply'),
    ];
    const lab = rig(things, ['power-supply.minus c1', 'power-supply.plus lamp.plus', 'lamp.minus c2']);
    switchOn(lab);
    expect(lab.item('lamp').innerState.glow > 0).toBe(lit);
  });

  it('plates a key with what a copper anode loses, which a balance shows and a saved bench keeps', () => {
    const key = { id: 'key', kind: 'door-key', left: { in: 'a' } };
    const things = [
      beaker('a', of('copper-sulfate', 1, 80)),
      key,
      dipped('cu', 'copper', 'a'),
      thing('power-supply', { settings: { volts: 1.5 } }),
      thing('balance'),
    ];
    const lab = rig(things, ['power-supply.minus key', 'power-supply.plus cu']);
    perform(lab, { type: 'skip', hours: 0.25 });
    expect(lab.item('key').apparatus.describe(lab.item('key'))).toEqual([]);
    switchOn(lab);
    perform(
      lab,
      { type: 'skip', hours: 0.25 },
      { type: 'take', item: 'key' },
      { type: 'put-down', x_m: lab.item('balance').home },
    );
    const gained = reading(lab, 'balance') - 8;
    expect(gained).toBeGreaterThan(0.04);
    expect(6 - grams(lab, 'cu')).toBeCloseTo(gained, 1.8);
    const lesson = freeBenchLesson();
    const again = new Attempt(savedBench({ ...lesson, bench: lab.bench }, lab, lesson)).lab;
    expect(again.item('key').apparatus.look(again.item('key'), again)).toMatchObject({ cover: 1 });
    expect(massOf(again.item('cu').substance)).toBe(massOf(lab.item('cu').substance));
  });

  it('trips when it is shorted', () => {
    const lab = rig(
      [thing('power-supply'), thing('ammeter')],
      ['power-supply.minus ammeter.minus', 'power-supply.plus ammeter.plus'],
    );
    switchOn(lab);
    expect([lab.item('power-supply').settings.on, lab.observations.sightings.at(-1).what]).toEqual([
      false,
      'short-circuit',
    ]);
  });

  it('draws H⁺ to the negative clip of damp paper, and OH⁻ more slowly to the positive one', () => {
    const [acid, alkali] = ['acid', 'alkali'].map((sample) => {
      const lab = rig(
        [thing('power-supply'), thing('ion-paper', { settings: { sample } })],
        ['power-supply.minus ion-paper.minus', 'power-supply.plus ion-paper.plus'],
      );
      switchOn(lab);
      perform(lab, { type: 'skip', hours: 0.1 });
      const { mm } = lab.item('ion-paper').innerState;
      // The spot starts in the middle of the ruler, at 30 mm.
      expect(reading(lab, 'ion-paper')).toBe(Math.round(30 + mm));
      return mm;
    });
    expect(acid).toBeLessThan(-3);
    expect(acid / alkali).toBeCloseTo(-350 / 198, 1);
  });
});

it('conserves atoms, charge and energy in any rig, keeps each liquid neutral, and carries on exactly from a saved state', () => {
  const salts = [
    'copper-sulfate',
    'zinc-sulfate',
    'sodium-chloride',
    'potassium-iodide',
    'silver-nitrate',
    'sulfuric-acid',
    'sodium-hydroxide',
    'iron-iii-chloride',
  ];
  const vessels = ['a', 'b', 'left', 'right'];
  const metals = ['graphite', 'platinum', 'copper', 'zinc', 'iron', 'magnesium', 'lead', 'silver'];
  const ends = ['e0', 'e1', 'e2', 'e3', 'power-supply.plus', 'power-supply.minus', 'lamp.plus', 'lamp.minus'];
  const some = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });
  const any = (list) => fc.constantFrom(...list);
  let worked = 0;
  const property = fc.property(
    some(fc.tuple(any(salts), any([0.001, 0.1, 0.5])), 4),
    some(fc.tuple(any(metals), any(vessels)), 4),
    any([
      ['a', 'a'],
      ['a', 'b'],
      ['left', 'right'],
    ]),
    some(fc.tuple(any(ends), any(ends)), 2),
    any([0.02, 0.02, 3]),
    (solutions, electrodes, driven, leads, hours) => {
      const [first, second, ...sides] = solutions.map(([salt, molar]) => of(salt, molar));
      const things = [
        beaker('a', first),
        beaker('b', second),
        thing('porous-pot', { sides }),
        ...electrodes.map(([metal, vessel], n) => dipped(`e${n}`, metal, driven[n] ?? vessel)),
        ...['power-supply', 'lamp', 'salt-bridge'].map((kind) => thing(kind)),
      ];
      const lab = rig(things, [
        'salt-bridge.left a',
        'salt-bridge.right b',
        'power-supply.plus e0',
        'power-supply.minus e1',
      ]);
      for (const lead of leads) lab.apply({ type: 'connect', ...link(lead.join(' ')) });
      switchOn(lab);
      const copy = new Lab(lab.bench);
      copy.restore(structuredClone(lab.save()));
      for (const each of [lab, copy]) wait(each, 0.3);
      expect(copy.save()).toEqual(lab.save());
      perform(lab, { type: 'skip', hours });
      expect(lab.conservationError()).toBeLessThan(1e-9);
      for (const { id, store, substance } of lab.items) {
        const amounts = store ? liquidOf({ store }) : (substance ?? []);
        expect(
          CHANNEL_NAMES.filter((_, i) => amounts[i] < 0 || Number.isNaN(amounts[i])),
          id,
        ).toEqual([]);
        if (amounts[HEAT] > 0) expect(Math.abs(weigh(amounts, CHARGE)), id).toBeLessThan(1e-10);
      }
      if (lab.item('e1').innerState.makes) worked++;
    },
  );
  fc.assert(property, { seed: 19, numRuns: 10 });
  expect(worked).toBeGreaterThan(3);
});
