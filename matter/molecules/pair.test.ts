import { describe, expect, it } from 'vitest';
import { BOND, Box, linearForce, pairForce, SUBSTANCE_NAMES, TETHER_LIMIT } from './index.ts';

const pairOf = (substance: Box['substance'] = 'argon'): Box =>
  new Box({ substance, state: 'solid', count: 2 });
const gap = ({ x, y }: Box): number => Math.hypot(x[1] - x[0], y[1] - y[0]);

function holdAt(box: Box, distance: number, each = (): void => undefined): void {
  if (box.held < 0) box.grab(0, 0);
  box.goalX = box.x[0] + distance;
  for (let frame = 0; frame < 240; frame++) {
    box.advance();
    each();
  }
}

/** The nearest and furthest points of each of the next swings. */
function swings(box: Box, count: number): { near: number[]; far: number[] } {
  const near: number[] = [];
  const far: number[] = [];
  let [before, now] = [gap(box), gap(box)];
  for (let step = 0; step < 1e6 && far.length < count; step++) {
    box.step();
    if (now < before && now <= gap(box)) near.push(now);
    if (now > before && now >= gap(box)) far.push(now);
    [before, now] = [now, gap(box)];
  }
  return { near, far };
}

describe('the force curves', () => {
  it('agree on the bond length and the strongest pull', () => {
    expect(pairForce(1)).toBe(24);
    expect(pairForce(BOND.bondLength)).toBeCloseTo(0, 10);
    expect(linearForce(BOND.bondLength)).toBe(0);
    expect(pairForce(1.2445)).toBeCloseTo(-2.396, 3);
    expect(linearForce(BOND.breakLength)).toBeCloseTo(-2.396, 3);
  });

  it('take the same work to pull apart', () => {
    let work = 0;
    for (let distance = BOND.bondLength; distance < 3; distance += 0.001)
      work -= 0.001 * linearForce(distance);
    expect(work).toBeCloseTo(1, 3);
    expect(BOND.freeLength).toBeCloseTo(2 * BOND.breakLength - BOND.bondLength, 12);
  });
});

describe('a pair', () => {
  it('released at 1.5σ turns at 1.015σ and still comes back after 100 swings', () => {
    const box = pairOf();
    box.releaseAt(1.5);
    expect(box.energy()).toBeCloseTo(-0.32, 3);
    const { near, far } = swings(box, 100);
    expect(near[99]).toBeCloseTo(1.015, 2);
    expect(far[99]).toBeCloseTo(1.5, 2);
    expect([box.x[0], box.y[0]]).toEqual([2, 3]);
  });

  it.each(SUBSTANCE_NAMES)('of %s escapes from 0.98σ', (substance) => {
    const box = pairOf(substance);
    box.releaseAt(0.98);
    expect(box.energy()).toBeCloseTo(0.58, 2);
    expect(swings(box, 1).far[0]).toBeGreaterThan(3.3);
  });

  it('puts the true curve on the hand, up to the peak and past it', () => {
    const box = pairOf();
    let strongest = 0;
    holdAt(box, 3, () => {
      strongest = Math.min(strongest, box.tetherX);
      if (gap(box) > 1.22) expect(Math.abs(box.tetherX - pairForce(gap(box)))).toBeLessThan(0.3);
    });
    expect(box.held).toBe(1);
    expect(strongest).toBeCloseTo(-2.396, 1);
    expect(gap(box)).toBeCloseTo(3, 2);
    expect(box.neighbours(6)).toEqual([]);
  });

  it('pushes back when squeezed', () => {
    const box = pairOf();
    holdAt(box, 0.3);
    expect(box.tetherX).toBeGreaterThan(0.9 * TETHER_LIMIT);
    expect(gap(box)).toBeCloseTo(1.04, 1);
  });

  it('snaps back and rings when let go nearby', () => {
    const box = pairOf();
    holdAt(box, 1.7);
    box.letGo();
    const { near, far } = swings(box, 20);
    expect(near[0]).toBeLessThan(1.02);
    expect(far[19]).toBeCloseTo(1.7, 1);
    expect(far[19]).toBeCloseTo(far[1], 2);
  });
});
