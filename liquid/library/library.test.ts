import { expect, it } from 'vitest';
import { enclosedVolume } from '../../test/liquid.ts';
import { DEG, Glass, ML, WATER, World } from '../index.ts';

const OIL = { ...WATER, density: 920, viscosity: 0.06, absorption: [1, 4, 32], phase: 'oily' };
const SYRUP = { ...WATER, density: 1300, viscosity: 0.1002, absorption: [2, 2, 2] };
const beaker = new Glass('beaker');
const enclosed = ({ positions, indices }) =>
  enclosedVolume({ vertices: positions, indices, indexCount: indices.length }, 3);

it('a cylinder of your own has the volume, level and spill angle that geometry gives', () => {
  const cup = new Glass([
    [0.03, 0],
    [0.03, 0.1],
  ]);
  const area = Math.PI * 0.03 ** 2;
  expect(cup.capacity).toBeCloseTo(area * 0.1, 12);
  expect(cup.resting(area * 0.04).level).toBeCloseTo(0.04, 6);
  expect(cup.resting(0)).toBeNull();
  expect(cup.retained(45 * DEG)).toBeCloseTo(area * 0.07, 9);
  expect(cup.spillAngle(area * 0.07) / DEG).toBeCloseTo(45, 1);
});

it('liquids of one phase blend, and another floats on them', () => {
  const world = new World({ water: WATER, oil: OIL, syrup: SYRUP });
  const glass = world.add(beaker);
  const [blend, oil] = glass
    .fill('oil', 20 * ML)
    .fill('water', 50 * ML)
    .fill('syrup', 50 * ML)
    .layers();
  expect([blend.density, blend.viscosity, blend.absorption[0], oil.density]).toEqual(
    [1149.1, 0.01002, 1, 920].map((value) => expect.closeTo(value, 6)),
  );
  expect(glass.volumeOf('syrup')).toBe(50 * ML);
});

it.each([
  [1, 30],
  [-1, 240],
])('a pour towards %i at %i Hz loses nothing, and its meshes hold what they show', (side, rate) => {
  const world = new World({ water: WATER }, { rate });
  const target = world.add(beaker);
  const jug = world.add(beaker).fill('water', 150 * ML);
  for (let step = 0; world.falling < ML; step++) {
    jug.tip((side * 30 * DEG * step) / rate, [-side * 0.02, 0.13, 0]);
    if (step === 0) jug.settle();
    world.step();
  }
  expect(enclosed(jug.mesh()) / jug.volume).toBeCloseTo(1, 1);
  expect(enclosed(world.mesh()) / world.falling).toBeCloseTo(1, 0);
  // In the world's frame, the liquid reaches just to the lip.
  const { positions } = jug.mesh();
  const reach = Math.max(...positions.filter((_, i) => i % 3 === 0).map((x) => side * x));
  expect(reach).toBeCloseTo(-0.02, 2);

  for (let step = 0; step < rate / 2; step++) world.step();
  expect(target.volume).toBeGreaterThan(ML);
  jug.tip(side * 100 * DEG, [side * 0.2, 0.13, 0]).settle();
  for (let step = 0; step < rate / 2; step++) world.step();
  expect(world.spilt).toBeGreaterThan(ML);
  expect((jug.volume + target.volume + world.falling + world.spilt) / ML).toBeCloseTo(150, 8);
  world.remove(jug);
  world.wipe();
  expect([world.falling, world.puddles(), world.mesh().indices.length]).toEqual([0, [], 0]);
});

it('refuses bad input by name, and changes nothing', () => {
  const world = new World({ water: WATER });
  const glass = world.add(beaker).fill('water', 100 * ML);
  // prettier-ignore
  for (const [attempt, cause] of [
    [() => new Glass('mug'), 'no glass is called "mug"; there are beaker,'],
    [() => new Glass([[30, 0], [30, 100]]), 'sizes are in metres'],
    [() => new Glass([0.03, 0.1]), 'a list of [radius, height]'],
    [() => world.add('beaker'), 'glass must be a Glass'],
    [() => new World(WATER), 'density.phase must be a name'],
    [() => glass.moveTo([0, 1e300, 0]), 'each part of position must be a number from -1000'],
    [() => beaker.retained(NaN), 'tilt must be a finite number'],
    [() => new World({}), 'at least one liquid'],
    [() => new World({ milk: { ...WATER, density: 1.03 } }), 'milk.density must be a number from 10'],
    [() => new World({ water: WATER }, { rate: 0 }), 'rate must be'],
    [() => glass.fill('water', 100), 'multiply by ML'],
    [() => glass.fill('water', -ML), 'cannot be negative'],
    [() => glass.fill('milk', ML), 'no liquid is called "milk"'],
    [() => glass.moveTo([0, NaN, 0]), 'position must be 3 finite numbers'],
    [() => glass.moveTo([1, 1, 1], [0, 0, 0, 0]), 'rotation must be a quaternion'],
    [() => glass.tip(1, [0, 0]), 'lip must be 3 finite numbers'],
    [() => new World({ water: WATER }).remove(glass), 'not in this world'],
  ])
    expect(attempt).toThrow(cause);
  expect([glass.volume, glass.position, glass.rotation]).toEqual([
    100 * ML,
    [0, beaker.base, 0],
    [0, 0, 0, 1],
  ]);
});
