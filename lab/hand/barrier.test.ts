import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Vec3 } from '../../liquid/vector.ts';
import { anyPlay, BUSY_BENCH, labOf, perform, pour } from '../../test/lab.ts';
import { deepestOverlap } from '../../test/overlap.ts';
import { runs } from '../../test/thorough.ts';

/** mm. Rigid bodies are let in 2 mm, since their outlines are coarser than the glass. */
const ALLOWED = { gentle: 1, real: 3 };

/** A lab that fails the test at the first step in which two pieces of glass overlap. */
function watched(lab, allowed = ALLOWED.gentle) {
  return {
    lab,
    apply: (command) => lab.apply(command),
    step() {
      lab.step();
      const { mm, pair } = deepestOverlap(lab);
      if (mm > allowed) throw new Error(`${pair} overlap by ${mm.toFixed(1)} mm.`);
    },
  };
}

it('measures an overlap apart from the lab', () => {
  const lab = labOf([
    ['a', 'beaker', 0],
    ['b', 'beaker', 0.1],
  ]);
  expect(deepestOverlap(lab).mm).toBe(0);
  lab.item('b').pose.position.copy(new Vec3().set(0.0602, 0.02, 0));
  lab.item('b').before.position.x = 1;
  expect(deepestOverlap(lab).mm).toBeCloseTo(10, 0);
});

it.each(['gentle', 'real'])('no glass passes through another, whatever a %s hand is told', (handling) => {
  fc.assert(
    fc.property(anyPlay(), (moves) => {
      const bench = watched(labOf(BUSY_BENCH, { handling }), ALLOWED[handling]);
      const dropped = moves.some(([{ type }]) => type === 'drop');
      const { apply, step } = dropped ? watched(bench.lab, ALLOWED.real) : bench;
      for (const [command, steps] of moves) {
        apply(command);
        for (let i = 0; i < steps; i++) step();
      }
    }),
    { seed: 21, numRuns: runs(30), endOnFailure: true },
  );
});

it('gets from any glass on a crowded bench to any other, and home again', () => {
  const ids = BUSY_BENCH.map(([id]) => id);
  const pair = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...ids.filter((id) => id !== 'd')));
  fc.assert(
    fc.property(fc.array(pair, { minLength: 3, maxLength: 3 }), (pairs) => {
      const bench = watched(labOf(BUSY_BENCH));
      for (const [from, to] of pairs.filter(([a, b]) => a !== b)) {
        // The last one is still on its way home.
        bench.apply({ type: 'take', item: from });
        perform(bench, { type: 'aim', item: to });
        expect(bench.lab.hand.arrived).toBe(true);
      }
      if (bench.lab.hand) perform(bench, { type: 'put-down' });
      expect(bench.lab.items.map(({ state }) => state)).toEqual(ids.map(() => 'standing'));
      expect(bench.lab.spilt_mL).toBe(0);
    }),
    { seed: 22, numRuns: runs(45), endOnFailure: true },
  );
});

it('comes down on top of a tall glass, slides off in front, and rests', () => {
  const bench = watched(labOf(BUSY_BENCH));
  perform(bench, { type: 'take', item: 'f' }, { type: 'move', position: [0, 0.5, 0] });
  perform(bench, { type: 'move', position: [0, 0.08, 0] });
  expect(bench.lab.item('f').pose.position.z).toBeGreaterThan(0.05);
});

it('works round a burette: a dropper leans, a rod stays in front, and a flask goes round it', () => {
  const bench = watched(
    labOf([
      ['dropper', 'dropper', -0.25],
      ['stock', 'small-beaker', -0.17, { red: 60 }],
      ['burette', 'burette', 0],
      ['flask', 'conical-flask', 0],
      ['rod', 'rod', 0.15],
    ]),
  );
  const flask = bench.lab.item('flask');
  perform(bench, ...pour('dropper', 'stock', 1).slice(0, 2), { type: 'draw' });
  perform(bench, ...pour('dropper', 'flask', 1), ...pour('stock', 'flask', 20), {
    type: 'take',
    item: 'flask',
  });
  expect([flask.volume_mL, bench.lab.spilt_mL]).toEqual([expect.closeTo(21, 1), 0]);
  perform(bench, { type: 'move', position: [0.1, 0.3, 0] }, { type: 'move', position: [-0.1, 0.3, 0] });
  perform(
    bench,
    { type: 'put-down', x_m: 0.3 },
    { type: 'take', item: 'stock' },
    { type: 'put-down', x_m: 0 },
  );
  perform(bench, ...pour('rod', 'stock', 1).slice(0, 2));
  expect(bench.lab.hand.dippedIn.id).toBe('stock');
});

it.each([0.075, 0.09, 0.105, 0.12])('pours its dose with a neighbour %d m behind its target', (behind) => {
  const bench = watched(
    labOf([
      ['from', 'small-beaker', -0.25, { water: 100 }],
      ['between', 'small-beaker', -behind],
      ['to', 'small-beaker', 0],
    ]),
  );
  perform(bench, ...pour('from', 'to', 60));
  expect([bench.lab.item('to').volume_mL, bench.lab.spilt_mL]).toEqual([expect.closeTo(60, 3), 0]);
});
