import { describe, expect, it } from 'vitest';
import { StreamAlone } from '../bench/scenes.ts';
import { addVessel, airborne, enclosedVolume, holdLip, mL, newWorld, run } from '../test/liquid.ts';
import { ENVELOPE_SIDES, ENVELOPE_STRIDE, EnvelopeMesh } from './envelope-mesh.ts';
import { MAX_PUDDLES } from './puddles.ts';
import { SQUARE_VOLUME } from './squares.ts';
import { ML } from './units.ts';

function pouring(contents, degrees, height, rate = 60) {
  const world = newWorld(rate);
  const source = addVessel(world, 'beaker', contents);
  holdLip(source, degrees, 0, height);
  source.settle();
  return { world, source };
}

const volumeOf = (particles) => particles.reduce((sum, { volume }) => sum + volume, 0);

describe('key particles', () => {
  it('leave once a step, and fall freely', () => {
    const { world } = pouring({ water: 200 }, 55, 1);
    run(world, 10 / 60);
    const particles = airborne(world);
    expect(particles).toHaveLength(10);
    expect(particles[0].age - particles[1].age).toBeCloseTo(1 / 60, 12);
    const before = particles[0].velocity.toArray();
    world.step();
    expect(particles[0].velocity.x).toBe(before[0]);
    expect(particles[0].velocity.y).toBeCloseTo(before[1] - 9.81 / 60, 12);
  });

  it("inherit the lip's motion", () => {
    const speeds = [0, 0.5].map((speed) => {
      const { world, source } = pouring({ honey: 200 }, 70, 1);
      run(world, 1, (time) => (source.pose.position.z = speed * time));
      return world.streams[0].newest.velocity.z;
    });
    expect(speeds[1] - speeds[0]).toBeCloseTo(0.5, 2);
  });

  it('start a new segment after a stop in the flow', () => {
    const { world, source } = pouring({ water: 200 }, 60, 1);
    for (const allowance of [Infinity, 0, Infinity]) {
      source.allowance = allowance;
      run(world, 3 / 60);
    }
    expect(airborne(world).map(({ joined }) => joined)).toEqual([false, true, true, false, true, true]);
  });

  it('drip when the flow is slow, at about 21 drops to the mL', () => {
    const { world } = pouring({ water: 200 }, 47.9, 0.2);
    const drops = [];
    run(world, 5, () => world.streams[0].newest && drops.push({ ...world.streams[0].newest }));
    expect(drops.length).toBeGreaterThan(5);
    for (const { volume, joined } of drops) {
      expect(joined).toBe(false);
      expect(volume / ML).toBeCloseTo(0.05, 1.8);
    }
  });

  it('break into drops in a thin stream of water, but not of honey', () => {
    const [water, honey] = [pouring({ water: 200 }, 49.5, 0.5), pouring({ honey: 200 }, 58, 0.5)].map(
      ({ world }) => {
        run(world, 0.5);
        const particles = airborne(world);
        expect(particles.at(-1).joined).toBe(true);
        return particles[1].joined;
      },
    );
    expect({ water, honey }).toEqual({ water: false, honey: true });
  });
});

describe('the envelope', () => {
  it.each([
    ['water', 0.02, 55, 0],
    ['water', 0.1, 55, 0.5],
    ['water', 0.4, 49, 1],
    ['water', 0.1, 100, 0.3],
    ['honey', 0.15, 65, 0],
  ])('of %s, over %d m at %d°, holds the airborne volume to a twentieth', (liquid, height, degrees, lag) => {
    const { world, source } = pouring({ [liquid]: 200 }, degrees, height + 0.0001);
    const mesh = Object.assign(new EnvelopeMesh(), { lag });
    let checked = 0;
    run(world, 3, (time) => {
      source.pose.position.z = 0.01 * Math.sin(9 * time);
      if (time > 2) source.allowance = 0;
      if (world.airborne === 0) return;
      mesh.build(world);
      expect(
        Math.abs(enclosedVolume(mesh, ENVELOPE_STRIDE) / volumeOf(airborne(world)) - 1),
        `at ${time} s`,
      ).toBeLessThan(0.05);
      checked++;
    });
    expect(checked).toBeGreaterThan(20);
  });

  it('starts at the lip, thins as continuity says, and reaches the landing', () => {
    const scene = new StreamAlone('envelope');
    const { envelope, world } = scene;
    scene.frame();
    const rings = Array.from({ length: envelope.rings }, (_, ring) => {
      const point = (i) =>
        envelope.vertices.subarray((ring * ENVELOPE_SIDES + i) * ENVELOPE_STRIDE).slice(0, 3);
      const across = (i) => Math.hypot(...point(i).map((value, axis) => value - point(i + 4)[axis]));
      return { y: (point(0)[1] + point(4)[1]) / 2, area: (Math.SQRT2 * across(0) * across(2)) / 2 };
    });
    const { lip } = world.streams[0];
    const target = world.vessels[1];
    expect(rings[0].y).toBeCloseTo(lip.y, 5);
    expect(rings.at(-1).y).toBeCloseTo(target.pose.position.y + target.cut.level, 3);
    const exitSpeed = world.vessels[0].outflow.speed;
    for (const { y, area } of rings.slice(3, -3)) {
      const speed = Math.sqrt(exitSpeed ** 2 + 2 * 9.81 * (lip.y - y));
      expect((area * speed) / (20 * ML)).toBeCloseTo(1, 0.6);
    }
    expect(rings.at(-3).area).toBeLessThan(0.4 * rings[2].area);
  });
});

it('square particles hold the airborne volume, one to each 0.002 mL, and land with it', () => {
  const [keys, squares] = [new StreamAlone('envelope'), new StreamAlone('squares')];
  expect((squares.squares.count * SQUARE_VOLUME) / volumeOf(airborne(keys.world))).toBeCloseTo(1, 0.6);
  const { world } = squares;
  world.vessels[0].allowance = 0;
  run(world, 1, () => squares.squares.step(world));
  expect(squares.squares.count).toBe(0);
});

describe('catching', () => {
  it('loses nothing from a cup carried at a steady 5 m/s, and nothing through the wall when it jumps', () => {
    const world = newWorld();
    const cup = addVessel(world, 'beaker', { water: 100 });
    run(world, 6, (time) => (cup.pose.position.x += Math.min(5, 2 * time) * world.dt));
    cup.pose.position.x += 50;
    run(world, 3);
    expect(mL(cup)).toBeCloseTo(100, 9);
  });

  /** Pours for a moment from 1 m, and says where the stream comes down to a height. */
  function pourFromHigh(rate, height) {
    const { world, source } = pouring({ water: 200 }, 48.6, 1, rate);
    world.step();
    const { position, velocity } =
      world.streams[0].particles[0] ?? (run(world, 0.1), world.streams[0].particles[0]);
    const time = (velocity.y + Math.sqrt(velocity.y ** 2 + 2 * 9.81 * (position.y - height))) / 9.81;
    return { world, source, x: position.x + velocity.x * time };
  }

  it.each([20, 60])('gets all of a pour from 1 m into a test tube, at %d steps a second', (rate) => {
    const { world, source, x } = pourFromHigh(rate, 0.153);
    const tube = addVessel(world, 'test-tube', {}, [x - 0.002, 0.003, 0]);
    run(world, 1);
    source.allowance = 0;
    run(world, 2);
    expect(mL(tube)).toBeGreaterThan(0.5);
    expect(mL(tube) + mL(source)).toBeCloseTo(200, 9);
  });

  it("adds nothing for liquid that hits a flask's shoulder, which runs off into a puddle", () => {
    const { world, source, x } = pourFromHigh(60, 0.1);
    const flask = addVessel(world, 'conical-flask', {}, [x + 0.026, 0.003, 0]);
    run(world, 1);
    source.allowance = 0;
    run(world, 4);
    expect(mL(flask)).toBe(0);
    expect(world.puddles.slots[0].volume / ML).toBeCloseTo(200 - mL(source), 9);
    expect(world.puddles.slots[0].x).toBeLessThan(x + 0.026 - 0.03);
  });

  it('catches with a mouth that rises through the stream at 30 m/s, but not with a wall that sweeps it', () => {
    const caught = [
      [0, -0.5],
      [-0.5, 0],
    ].map(([fromX, fromY]) => {
      const { world, source } = pouring({ water: 200 }, 55, 1);
      run(world, 3 / 60);
      source.allowance = 0;
      run(world, 6 / 60);
      const { x, y } = airborne(world)[1].position;
      const falling = volumeOf(airborne(world));
      const cup = addVessel(world, 'beaker', {}, [x + fromX, y - 0.06 + fromY, 0]);
      cup.pose.position.set(x, y - 0.06, 0);
      world.step();
      cup.pose.position.z += 1;
      run(world, 1);
      return cup.contents.volume / falling;
    });
    expect(caught[0]).toBeCloseTo(1, 9);
    expect(caught[1]).toBe(0);
  });

  it('overflows a full vessel into a puddle', () => {
    const { world, source } = pouring({ water: 200 }, 70, 0.09);
    const small = addVessel(world, 'small-beaker', { red: 100 }, [0.012, 0.003, 0]);
    run(world, 10);
    source.allowance = 0;
    run(world, 4);
    expect(mL(small)).toBeLessThanOrEqual(small.shape.capacity / ML + 1e-9);
    expect(world.spilt / ML).toBeCloseTo(300 - mL(small) - mL(source), 8);
    expect(world.spilt / ML).toBeGreaterThan(90);
  });

  it('keeps every drop when there are more splashes than puddles', () => {
    const { world, source } = pouring({ water: 200 }, 48.5, 0.05);
    run(world, 8, (time) => (source.pose.position.z = 0.02 * time * time));
    source.allowance = 0;
    run(world, 1);
    expect(world.puddles.count).toBe(MAX_PUDDLES);
    expect(volumeOf(world.puddles.slots.slice(0, MAX_PUDDLES)) / ML).toBeCloseTo(200 - mL(source), 9);
  });
});

it('conserves each substance to 1e-9 over 100 pours back and forth', () => {
  const world = newWorld();
  const cups = [
    addVessel(world, 'beaker', { red: 90, oil: 40, glycerol: 20 }),
    addVessel(world, 'beaker', { blue: 30 }),
  ];
  const start = world.total();
  for (let pour = 0; pour < 100; pour++) {
    const [source, target] = pour % 2 ? cups.toReversed() : cups;
    target.pose.rotation.set(0, 0, 0, 1);
    target.pose.position.set(0.025, 0.003, 0);
    holdLip(source, 0, 0, 0.1);
    for (const cup of cups) cup.settle();
    const held = mL(source);
    run(world, 2.5, (time) => holdLip(source, Math.min(105, 70 * time), 0, 0.1));
    expect(mL(source)).toBeLessThan(0.2 * held);
    for (const [i, amount] of world.total().entries()) {
      expect(Math.abs(amount - start[i])).toBeLessThanOrEqual(1e-9 * start[i]);
    }
  }
  expect(mL(cups[0])).toBeGreaterThan(100);
});
