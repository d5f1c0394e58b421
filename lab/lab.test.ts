import { describe, expect, it } from 'vitest';
import { glassware, GLASSWARE_NAMES } from '../liquid/glassware.ts';
import { DEG } from '../liquid/units.ts';
import { Vec3 } from '../liquid/vector.ts';
import { labOf, perform, pour, wait } from '../test/lab.ts';
import { MAX_ITEMS } from './bench.ts';

const TWO = [
  ['a', 'beaker', -0.15, { water: 200 }],
  ['b', 'beaker', 0],
];
const REAL = { handling: 'real', stockroom: true };

describe('pouring', () => {
  it.each(GLASSWARE_NAMES)(
    'from a %s reaches every other vessel, from either side, with no spill',
    (from) => {
      for (const [i, to] of GLASSWARE_NAMES.entries()) {
        const side = i % 2 ? 1 : -1;
        const water = Math.round(0.8e6 * glassware(from).shape.capacity);
        const lab = labOf([
          ['from', from, 0.3 * side, { water }],
          ['between', 'measuring-cylinder', 0.11 * side],
          ['to', to, 0],
        ]);
        perform(lab, ...pour('from', 'to', 20), { type: 'put-down' });
        expect(lab.item('to').volume_mL, to).toBeCloseTo(20, 5);
        expect(lab.spilt_mL, to).toBe(0);
        expect(lab.item('from').pose.position.x).toBe(0.3 * side);
      }
    },
  );

  it('pivots about the lip', () => {
    const lab = labOf(TWO);
    perform(lab, { type: 'take', item: 'a' }, { type: 'aim', item: 'b' });
    const { pose, glass } = lab.item('a');
    const lip = () => pose.toWorld(new Vec3().set(glass.shape.rimRadius, glass.shape.height, 0), new Vec3());
    const pivot = lip();
    expect(Math.abs(pivot.x)).toBeLessThan(0.03);
    for (let degrees = 30; degrees < 100; degrees += 0.25) {
      lab.apply({ type: 'tilt', degrees });
      lab.step();
      expect(lip().distanceTo(pivot)).toBeLessThan(0.012);
    }
    expect(lab.item('b').volume_mL).toBeGreaterThan(180);
  });

  it('does not begin before the glass has arrived, and ends before it leaves', () => {
    const lab = labOf([['a', 'conical-flask', -0.4, { water: 250 }], TWO[1]]);
    for (const command of [...pour('a', 'b', 1).slice(0, 2), { type: 'tilt', degrees: 85 }])
      lab.apply(command);
    while (lab.item('b').volume_mL < 30) lab.step();
    perform(lab, { type: 'put-down' });
    expect(lab.spilt_mL).toBe(0);
  });

  it('follows a full 3-D pose', () => {
    const lab = labOf(TWO);
    const half = 40 * DEG;
    lab.apply({ type: 'take', item: 'a' });
    lab.apply({ type: 'move', position: [-0.2, 0.2, 0], rotation: [Math.sin(half), 0, 0, Math.cos(half)] });
    wait(lab, 4);
    expect(lab.liquid.puddles.slots[0].z).toBeGreaterThan(0.05);
    expect(lab.spilt_mL).toBeGreaterThan(150);
  });
});

describe('a gentle hand', () => {
  it('carries a full beaker across the bench in front of the others, and spills nothing', () => {
    const lab = labOf([['a', 'beaker', -0.2, { water: 280 }], TWO[1]]);
    perform(lab, { type: 'take', item: 'a' });
    lab.apply({ type: 'move', position: [0.3, 0.06, 0] });
    while (lab.item('a').pose.position.x < 0) lab.step();
    expect(lab.item('a').pose.position.z).toBeGreaterThan(0.06);
    perform(lab, { type: 'put-down', x_m: 0.01 });
    expect(lab.spilt_mL).toBe(0);
    expect(lab.item('a').home).toBeGreaterThan(0.07);
    expect(lab.items.map(({ state }) => state)).toEqual(['standing', 'standing']);
  });

  it.each(GLASSWARE_NAMES)('stirs a %s with the rod, which never goes through the glass', (kind) => {
    const lab = labOf([
      ['rod', 'rod', -0.08],
      ['cup', kind, 0, { water: Math.round(0.6e6 * glassware(kind).shape.capacity) }],
    ]);
    const [rod, cup] = lab.items;
    const watched = {
      lab,
      apply: (command) => lab.apply(command),
      step() {
        lab.step();
        const { x, y, z } = rod.pose.position;
        const distance = Math.hypot(x, z);
        if (y < cup.top)
          expect(distance < cup.glass.shape.rimRadius || distance > cup.glass.shape.rimRadius + 0.004).toBe(
            true,
          );
      },
    };
    perform(watched, { type: 'take', item: 'rod' }, { type: 'aim', item: 'cup' });
    lab.apply({ type: 'stir', strength: 1 });
    wait(watched, 3);
    expect(cup.vessel.vortex.spin).toBeGreaterThan(1);
    perform(watched, { type: 'put-down' });
    expect(rod.state).toBe('standing');
  });
});

describe('rigid bodies', () => {
  it('land on the bench itself, and stand', () => {
    const lab = labOf(TWO, REAL);
    perform(lab, { type: 'take', item: 'b' }, { type: 'move', position: [0.1, 0.1, 0] });
    lab.apply({ type: 'drop' });
    wait(lab, 0.3);
    expect(Math.abs(lab.item('b').bottom)).toBeLessThan(0.001);
    wait(lab, 1);
    expect(lab.item('b').state).toBe('standing');
  });

  it('are knocked over by a swing, spill, and can be stood up again', () => {
    const lab = labOf(
      [
        ['a', 'beaker', -0.15],
        ['b', 'measuring-cylinder', 0, { water: 80 }],
      ],
      REAL,
    );
    perform(lab, { type: 'take', item: 'a' }, { type: 'move', position: [-0.15, 0.2, 0] });
    lab.apply({ type: 'move', position: [0.05, 0.2, 0] });
    wait(lab, 8);
    expect(lab.item('b').state).toBe('lying');
    expect(lab.spilt_mL).toBeGreaterThan(60);
    expect(lab.apply({ type: 'aim', item: 'b' })).toBe('not-standing');
    perform(lab, { type: 'take', item: 'b' }, { type: 'put-down' });
    expect(lab.item('b').state).toBe('standing');
  });

  it('are pushed along by a slow hand, unless it is careful', () => {
    const [pushed, passed] = [false, true].map((careful) => {
      const lab = labOf(
        [
          ['a', 'beaker', -0.1],
          ['b', 'beaker', 0, { water: 100 }],
        ],
        REAL,
      );
      perform(lab, { type: 'take', item: 'a' });
      for (let x = -0.1; x < 0.05; x += 0.002) {
        lab.apply({ type: 'move', position: [x, 0.05, 0], careful });
        lab.step();
      }
      wait(lab, 2);
      return lab.item('b').pose.position.x;
    });
    expect(pushed).toBeGreaterThan(0.1);
    expect(passed).toBe(0);
  });
});

describe('commands', () => {
  it.each([
    [{ type: 'take', item: 'z' }, 'no-such-item'],
    [{ type: 'tilt', degrees: 50 }, 'nothing-held'],
    [{ type: 'add', kind: 'beaker' }, 'no-stockroom'],
  ])('refuse %j, and change nothing', (command, refusal) => {
    const lab = labOf(TWO);
    const before = lab.save();
    expect(lab.apply(command)).toBe(refusal);
    expect(lab.save()).toEqual(before);
  });

  it('stop adding glassware when the bench is full, and liquid when the glass is', () => {
    const lab = labOf([], REAL);
    while (!lab.apply({ type: 'add', kind: 'test-tube' }));
    expect(lab.items.length).toBeGreaterThan(8);
    expect(lab.items.length).toBeLessThanOrEqual(MAX_ITEMS);
    const fill = { type: 'fill', item: 'test-tube-1', liquid: 'red', mL: 500 };
    expect([lab.apply(fill), lab.apply(fill)]).toEqual([null, 'already-full']);
    wait(lab, 1);
    expect(lab.spilt_mL).toBe(0);
  });

  it('wipe a puddle away, and the bench then stops changing', () => {
    const lab = labOf(TWO);
    perform(lab, { type: 'take', item: 'a' });
    lab.apply({ type: 'tilt', degrees: -70 });
    wait(lab, 1);
    perform(lab, { type: 'stop' }, { type: 'put-down' });
    wait(lab, 40);
    const { revision } = lab;
    wait(lab, 5);
    expect([lab.revision, lab.liquid.puddles.count]).toEqual([revision, 1]);
    perform(lab, { type: 'wipe' });
    expect(lab.liquid.puddles.count).toBe(0);
    expect(lab.conservationError()).toBeLessThan(1e-12);
  });
});
