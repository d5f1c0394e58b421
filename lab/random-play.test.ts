import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BodyMesh } from '../liquid/body-mesh.ts';
import { EnvelopeMesh } from '../liquid/envelope-mesh.ts';
import { anyPlay, BUSY_BENCH, labOf, wait } from '../test/lab.ts';
import { runs } from '../test/thorough.ts';

const handling = fc.constantFrom('gentle', 'real');
const newLab = (how) => labOf(BUSY_BENCH, { handling: how, stockroom: true });

function play(lab, moves, after = () => {}) {
  for (const [command, steps] of moves) {
    lab.apply(command);
    wait(lab, steps / 60);
    after();
  }
}

function badNumbers(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => badNumbers(part, `${path}.${key}`))
    : [];
}

it('conserves every substance and makes no NaN, whatever the commands', () => {
  const envelope = new EnvelopeMesh();
  let spilt = 0;
  fc.assert(
    fc.property(handling, anyPlay(), (how, moves) => {
      const lab = newLab(how);
      play(lab, moves, () => {
        expect(lab.conservationError()).toBeLessThan(1e-9);
        expect(badNumbers(lab.save())).toEqual([]);
        expect(
          lab.liquid.vessels.flatMap(({ contents }) => contents.save().flat()).filter((kg) => kg < 0),
        ).toEqual([]);
        envelope.build(lab.liquid);
        expect(envelope.vertices.subarray(0, 72 * envelope.rings).every(Number.isFinite)).toBe(true);
      });
      for (const vessel of lab.liquid.vessels) {
        const mesh = new BodyMesh(vessel.shape);
        mesh.build(vessel);
        expect(mesh.vertices.every(Number.isFinite)).toBe(true);
      }
      spilt += lab.spilt_mL;
    }),
    { seed: 11, numRuns: runs(80), endOnFailure: true },
  );
  expect(spilt).toBeGreaterThan(1000);
});

it('carries on exactly from a state saved at any step, through JSON', () => {
  fc.assert(
    fc.property(handling, anyPlay(), fc.integer({ min: 1, max: 9 }), (how, moves, cut) => {
      const [lab, twin] = [newLab(how), newLab(how)];
      play(lab, moves.slice(0, cut));
      twin.restore(JSON.parse(JSON.stringify(lab.save())));
      for (const each of [lab, twin]) play(each, [[{ type: 'wipe' }, 30], ...moves.slice(cut, cut + 6)]);
      expect(JSON.parse(JSON.stringify(twin.save()))).toEqual(JSON.parse(JSON.stringify(lab.save())));
    }),
    { seed: 12, numRuns: runs(80), endOnFailure: true },
  );
});

it('can always be tidied: every item can be picked up and stood on the bench', () => {
  fc.assert(
    fc.property(handling, anyPlay(), (how, moves) => {
      const lab = newLab(how);
      play(lab, moves);
      lab.apply({ type: 'put-down' });
      wait(lab, 10);
      for (const { id } of lab.items.filter(({ state }) => state !== 'standing')) {
        play(lab, [
          [{ type: 'take', item: id }, 60],
          [{ type: 'put-down' }, 600],
        ]);
      }
      expect(
        lab.items.filter(({ state }) => state !== 'standing').map(({ id, state }) => [id, state]),
      ).toEqual([]);
      expect(lab.items.filter(({ home }) => Math.abs(home) > 0.85)).toEqual([]);
    }),
    { seed: 13, numRuns: runs(40), endOnFailure: true },
  );
});
