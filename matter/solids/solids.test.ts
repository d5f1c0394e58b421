import { describe, expect, it } from 'vitest';
import { Block } from './block.ts';
import { type Body, type Material, MATERIAL_NAMES, Solids, type SolidsData, TOOL_RADIUS } from './index.ts';
import { CUT, Search } from './search.ts';

const HEIGHT = 0.046;

function seeded(seed: number): (low: number, high: number) => number {
  return (low, high) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * seed) / 2 ** 32;
  };
}

const row = (...materials: Material[]): Solids =>
  new Solids(materials.map((material, n) => ({ id: `${n}`, material, x_m: 0.1 * n })));
const middle = (body: Body): number => (body.left + body.right) / 2;

function run(solids: Solids, frames: number): void {
  for (let n = 0; n < frames; n++) solids.step();
}

function glide(solids: Solids, x: number, y: number, frames = 30): void {
  const { tool } = solids;
  for (let left = frames; left > 0; left--) {
    tool.x += (x - tool.x) / left;
    tool.y += (y - tool.y) / left;
    solids.step();
  }
}

function settle(solids: Solids): void {
  solids.tool.active = false;
  solids.step();
  for (let n = 0; n < 600 && !solids.resting; n++) solids.step();
  expect(solids.resting).toBe(true);
}

function press(material: Material, x = 0): Solids {
  const solids = row(material);
  Object.assign(solids.tool, { active: true, x, y: 0.08 });
  glide(solids, x, HEIGHT + TOOL_RADIUS - 0.025);
  run(solids, 90);
  return solids;
}

function place(solids: Solids, body: Body, x: number, drop: number): void {
  const top = Math.max(...solids.bodies.filter((other) => other !== body).map((other) => other.top));
  expect(solids.grab(middle(body), HEIGHT / 2)).toBe(true);
  glide(solids, solids.tool.x, 0.17);
  glide(solids, x, 0.17);
  glide(solids, x, top + HEIGHT / 2 + drop);
  solids.letGo();
  settle(solids);
}

/** The furthest that a vertex is from where it was, leaving aside a slide along the bench. */
function distortion({ vertices }: Body, before: Float32Array): number {
  const moved = vertices.map((at, i) => at - before[i]);
  const slide = moved.reduce((sum, by, i) => (i % 3 === 0 ? sum + by : sum), 0) / (moved.length / 3);
  return Math.max(...moved.map((by, i) => Math.abs(i % 3 === 0 ? by - slide : by)));
}

function clearance({ tool, bodies }: Solids): number {
  let nearest = Infinity;
  for (const { vertices: v } of bodies) {
    for (let i = 0; i < v.length; i += 3) {
      nearest = Math.min(nearest, (v[i] - tool.tipX) ** 2 + (v[i + 1] - tool.tipY) ** 2 + v[i + 2] ** 2);
    }
  }
  return Math.sqrt(nearest);
}

describe('a body', () => {
  it('starts asleep on the bench, with a mesh that faces outwards', () => {
    const solids = row('ice');
    const [body] = solids.bodies;
    const { revision, rest, normals } = body;
    run(solids, 5);
    expect([solids.resting, body.revision]).toEqual([true, revision]);
    expect(body.bottom).toBeCloseTo(0, 4);
    expect(body.top).toBeCloseTo(HEIGHT, 3);
    for (let i = 0; i < rest.length; i += 3) {
      expect(
        rest[i] * normals[i] + rest[i + 1] * normals[i + 1] + rest[i + 2] * normals[i + 2],
      ).toBeGreaterThan(0.02);
    }
  });

  it.each(MATERIAL_NAMES)('of %s returns to shape after violent poking and carrying', (material) => {
    const solids = row(material);
    const {
      tool,
      bodies: [body],
    } = solids;
    const before = body.vertices.slice();
    const random = seeded(7);
    let deepest = 0;
    for (let n = 0; n < 80; n++) {
      tool.active = true;
      if (n % 20 === 12) solids.grab(middle(body), body.top - 0.01);
      if (n % 20 === 17) solids.letGo();
      const range = solids.held ? 0.4 : 0.06;
      glide(
        solids,
        middle(body) + random(-range, range),
        random(-0.02, range + 0.02),
        Math.ceil(random(0, 8)),
      );
      run(solids, 3);
      deepest = Math.max(deepest, body.dent);
      expect(body.right - body.left).toBeLessThan(0.125);
      expect(Math.max(-body.left, body.right)).toBeLessThan(0.302);
    }
    settle(solids);
    expect(deepest).toBeGreaterThan(0.0002);
    expect(distortion(body, before)).toBeLessThan(0.001);
  });
});

describe('the finger', () => {
  it('dents in the order of hardness, and leaves the body where it is', () => {
    const bodies = MATERIAL_NAMES.map((material) => press(material).bodies[0]);
    const [ice, rubber, jelly, sponge] = bodies.map((body) => 1000 * body.dent);
    expect(ice).toBeLessThan(0.5);
    expect(rubber).toBeGreaterThan(1);
    expect(jelly).toBeGreaterThan(rubber + 5);
    expect(sponge).toBeGreaterThan(jelly + 3);
    for (const material of MATERIAL_NAMES)
      expect(Math.abs(middle(press(material, 0.025).bodies[0]))).toBeLessThan(0.002);
  });

  it('leaves a dent in sponge for a while, and none in rubber', () => {
    const [rubber, sponge] = (['rubber', 'sponge'] as const).map((material) => {
      const solids = press(material);
      solids.tool.active = false;
      run(solids, 15);
      return distortion(solids.bodies[0], row(material).bodies[0].vertices);
    });
    expect(rubber).toBeLessThan(0.0002);
    expect(sponge).toBeGreaterThan(0.004);
  });

  it.each(MATERIAL_NAMES)('stays outside %s wherever the goal jumps', (material) => {
    const solids = row(material);
    const random = seeded(3);
    solids.tool.active = true;
    for (let n = 0; n < 300; n++) {
      if (n % 5 === 0) Object.assign(solids.tool, { x: random(-0.07, 0.07), y: random(-0.01, 0.08) });
      solids.step();
      expect(clearance(solids)).toBeGreaterThan(TOOL_RADIUS - 0.0015);
    }
  });

  it('feels the undeformed face, from before it is touched until it is left', () => {
    const solids = row('jelly');
    const { contact } = Object.assign(solids.tool, { active: true, x: 0.03, y: 0.1 });
    solids.step();
    expect(contact.body).toBeNull();
    glide(solids, 0.03, 0.064);
    expect(contact.depth).toBeCloseTo(-0.01, 4);
    glide(solids, 0.03, 0.014);
    expect([contact.body, contact.normalX, contact.normalY]).toEqual([solids.bodies[0], 0, 1]);
    expect(contact.y).toBeCloseTo(HEIGHT + TOOL_RADIUS, 3);
  });
});

describe('the segment search', () => {
  it('finds every triangle that brute force does, and looks at few', () => {
    const random = seeded(11);
    const block = new Block({ id: 'a', material: 'jelly', x_m: 0 });
    block.lattice.shift.forEach((by, i, shift) => (shift[i] = by + random(-0.004, 0.004)));
    block.refresh();
    const { vertices, indices } = block;
    const crossings: number[][] = [];
    for (let n = 0; n < indices.length; n++) {
      const a = 3 * indices[n];
      const b = 3 * indices[n % 3 === 2 ? n - 2 : n + 1];
      const t = vertices[a + 2] / (vertices[a + 2] - vertices[b + 2]);
      if (t > 0 && t < 1)
        crossings.push([0, 1].map((i) => vertices[a + i] + t * (vertices[b + i] - vertices[a + i])));
    }
    const search = new Search([block]);
    let hits = 0;
    for (let n = 0; n < 300; n++) {
      const [fromX, fromY, dx, dy] = [
        random(-0.05, 0.05),
        random(0, 0.06),
        random(-0.02, 0.02),
        random(-0.02, 0.02),
      ];
      Object.assign(search, { fromX, fromY, toX: fromX + dx, toY: fromY + dy, reach: TOOL_RADIUS }).run(null);
      const near = ([x, y]: number[]): boolean => {
        const t = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
        return Math.hypot(x - fromX - t * dx, y - fromY - t * dy) < TOOL_RADIUS;
      };
      const found = Array.from({ length: 2 * search.size }, (_, end) => [
        ...search.cuts.subarray((end * CUT) / 2, (end * CUT) / 2 + 2),
      ]);
      expect(found.filter(near).map(String).sort()).toEqual(crossings.filter(near).map(String).sort());
      expect(search.tested).toBeLessThan(indices.length / 3 / 4);
      hits += crossings.filter(near).length;
    }
    expect(hits).toBeGreaterThan(1000);
  });
});

describe('carrying', () => {
  it.each<[Material, number]>([
    ['jelly', 0],
    ['jelly', 0.015],
    ['ice', 0.015],
  ])('stacks three of %s, let go 30 mm high and %f m off centre', (material, off) => {
    const solids = row(material, material, material);
    const [low, mid, high] = solids.bodies;
    place(solids, mid, off, 0.03);
    place(solids, high, off, 0.03);
    expect(solids.stacked()).toBe(3);
    expect(Math.abs(middle(high) - off)).toBeLessThan(0.01);
    expect(high.top).toBeGreaterThan(0.12);
    if (off > 0) return;
    expect(Math.abs(mid.bottom - low.top)).toBeLessThan(0.001);
    expect(Math.abs(high.bottom - mid.top)).toBeLessThan(0.001);
  });

  it('slides off a body whose centre overhangs', () => {
    const solids = row('rubber', 'rubber');
    place(solids, solids.bodies[1], 0.045, 0.005);
    expect(solids.stacked()).toBe(1);
    expect(solids.bodies[1].bottom).toBeCloseTo(0, 3);
  });

  it('cannot force a body through the bench or another', () => {
    const solids = row('jelly', 'ice');
    const [jelly, ice] = solids.bodies;
    expect(solids.grab(0.1, 0.09)).toBe(false);
    expect(solids.grab(0.1, 0.06)).toBe(true);
    glide(solids, -0.2, -0.1);
    run(solids, 30);
    expect(ice.left).toBeGreaterThan(jelly.right - 0.002);
    expect(Math.abs(middle(jelly))).toBeLessThan(0.003);
    expect(ice.top).toBeCloseTo(HEIGHT, 3);
  });
});

describe('saving', () => {
  it('carries on bit for bit from any moment', () => {
    const play = (solids: Solids, seed: number): void => {
      const random = seeded(seed * 7919);
      solids.tool.active = true;
      if (seed % 5 === 2) solids.grab(middle(solids.bodies[seed % 2]), 0.03);
      if (seed % 5 === 4) solids.letGo();
      glide(solids, random(-0.03, 0.13), random(0, solids.held ? 0.15 : 0.05), 15);
    };
    const [first, second] = [row('sponge', 'jelly'), row('sponge', 'jelly')];
    for (let seed = 0; seed < 20; seed++) {
      play(second, seed + 101);
      second.restore(JSON.parse(JSON.stringify(first.save())) as SolidsData);
      play(first, seed);
      play(second, seed);
      expect(JSON.stringify(second.save())).toBe(JSON.stringify(first.save()));
    }
    expect(second.bodies[1].vertices).toEqual(first.bodies[1].vertices);
    expect(() => row('ice').restore(first.save())).toThrow(RangeError);
  });
});
