import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMS } from '../../chemistry/index.ts';
import { flame } from '../../lab/definition/parts.ts';
import { keyframeSchema } from '../../lab/keyframe/keyframe.ts';
import { glasswareFor, KIND_NAMES, roleOf } from '../../lab/kinds.ts';
import { takeKeyframe } from '../../lab/keyframe/take-keyframe.ts';
import { wait } from '../../test/lab.ts';
import { burningRibbon, g, mL, rowOf } from '../../test/sights.ts';
import { sceneOf } from '../side/scene.ts';
import { layOut } from './contents.ts';
import { cornersOf, lookOfSprites } from './sprite.ts';
import { Stage } from './stage.ts';

/** As a replay would have them. */
const thingsOf = (lab) =>
  sceneOf(keyframeSchema.parse(JSON.parse(JSON.stringify(takeKeyframe(lab, 0)))), lab.bench, () => '').things;
const spritesOf = (subject, still = false) => new Stage().show([subject], { time: 0, now: 0, still })[0];
const named = (sprites, name) => sprites.filter(({ art }) => art.key.startsWith(name));
const plain = (kind, more) => ({
  ...{ id: kind, role: roleOf(kind), glass: glasswareFor({ kind }), rotation: [0, 0, 0, 1] },
  ...{ parts: [], covered: false, wet_mL: 0, haze: 0, fizz: 0, ...more },
});
const solid = (form, mL, size_mm = FORMS[form].size) => ({
  formula: 'X',
  form,
  colour: '#808080',
  mL,
  size_mm,
  left: 1,
});
const piecesOf = (subject) => layOut(subject, true, undefined).sunk.pieces;

describe('solids', () => {
  it('draws a ribbon as a piece and not a heap, with bubbles that start on it, and smaller as it is eaten', () => {
    const lab = rowOf([['beaker', g('magnesium-ribbon', 0.1), mL('hydrochloric-acid', 100, 2)]]);
    const [early, late] = [1, 20].map((seconds) => (wait(lab, seconds), thingsOf(lab)[0]));
    expect(early.liquid).toMatchObject({
      fizz: 0,
      bands: [expect.not.objectContaining({ solid: expect.anything() })],
    });
    const [[whole], [eaten]] = [early, late].map(({ subject }) => piecesOf(subject));
    expect(2 * whole.half[0]).toBeGreaterThan(40);
    expect(eaten.half[0]).toBeLessThan(0.9 * whole.half[0]);
    const bubbles = named(spritesOf(late.subject), 'bubble').map(({ matrix }) => matrix[4]);
    expect(bubbles.length).toBeGreaterThan(8);
    expect(Math.max(...bubbles.map((x) => Math.abs(x - eaten.at[0])))).toBeLessThan(eaten.half[0] + 5);
  });

  it('keeps a flat heap for a powder, and draws nothing through a cover', () => {
    const lab = rowOf([['beaker', g('copper-ii-oxide', 3), mL('water', 50)]]);
    lab.step();
    const [{ liquid, subject }] = thingsOf(lab);
    expect([Boolean(liquid.bands[0].solid), spritesOf(subject)]).toEqual([true, []]);
    expect(spritesOf(plain('beaker', { covered: true, solids: [solid('nail', 1)] }))).toEqual([]);
  });

  it('draws slowly grown crystals larger', () => {
    const [small, large] = [1, 5].map((size) =>
      piecesOf(plain('evaporating-basin', { solids: [solid('crystals', 1, size)] })),
    );
    expect(Math.max(...large.map(({ half }) => half[0]))).toBeGreaterThan(
      2 * Math.max(...small.map(({ half }) => half[0])),
    );
    expect(large.length).toBeLessThan(small.length);
  });

  it('puts any amount of any form inside any vessel, in a bounded number of pieces', () => {
    for (const kind of KIND_NAMES.filter((each) => roleOf(each) === 'vessel'))
      for (const form of Object.keys(FORMS))
        for (const share of [1e-6, 0.01, 0.25]) {
          const { shape } = glasswareFor({ kind });
          const subject = plain(kind, {
            solids: [solid(form, share * 1e6 * shape.capacity, Math.max(1, FORMS[form].size))],
          });
          const pieces = layOut(subject, true, undefined).sunk?.pieces ?? [];
          const places = pieces.flatMap(({ spine, at }) => spine ?? [at]);
          const inside = places.every(([x, y]) => Math.abs(x) <= 1000 * shape.maxRadius && y >= 0);
          const finite = spritesOf(subject).flatMap(cornersOf).flat().every(Number.isFinite);
          expect([inside, finite, pieces.length < 300], `${form} in ${kind}`).toEqual([true, true, true]);
        }
  });

  it('sends bubbles from a tube up into the jar in a trough', () => {
    const lab = rowOf([], {
      items: [
        {
          id: 'tube',
          kind: 'boiling-tube',
          x_m: 0,
          contents: [g('magnesium-ribbon', 0.2), mL('hydrochloric-acid', 20, 2)],
        },
        { id: 'bung', kind: 'delivery-tube', x_m: -0.1, left: { in: 'tube' } },
        { id: 'trough', kind: 'trough', x_m: 0.2, contents: [mL('water', 480)] },
        { id: 'jar', kind: 'gas-jar', x_m: 0.2 },
      ],
      links: [{ item: 'bung', target: 'trough' }],
    });
    wait(lab, 3);
    const heights = named(spritesOf(thingsOf(lab)[2].subject), 'bubble').map(({ matrix }) => matrix[5]);
    expect(Math.max(...heights)).toBeGreaterThan(60);
  });
});

describe('light', () => {
  const LIGHTS = [
    {},
    { popped: true },
    { flame: { colour: '#ffffff', watts: 900, glare: 1 } },
    { flame: { colour: '#ff1f45', watts: 20, glare: 0 } },
    { glow: { colour: '#ff3000', strength: 0.8 } },
    { parts: [flame(0xff0000, 13, 78)] },
  ];
  /** All that the brightness of the lights depends on. Their sway is left out. */
  const brightness = (shown) =>
    shown
      .flat()
      .map(({ art, opacity }) => art.key + opacity)
      .join();

  it('never flashes more than three times in a second, whatever the bench does and however fast it is played', () => {
    const frames = fc.array(fc.tuple(fc.constantFrom(...LIGHTS), fc.constantFrom(...LIGHTS)), {
      minLength: 200,
      maxLength: 200,
    });
    const property = fc.property(
      frames,
      fc.constantFrom(30, 60, 144),
      fc.constantFrom(1, 16),
      (script, rate, speed) => {
        const stage = new Stage();
        const seen = script.map(([a, b], i) =>
          brightness(
            stage.show([plain('crucible', a), plain('beaker', b)], {
              time: (speed * i) / rate,
              now: i / rate,
              still: false,
            }),
          ),
        );
        const changes = seen.flatMap((look, i) => (i > 0 && look !== seen[i - 1] ? i / rate : []));
        expect(changes.length).toBeGreaterThan(2);
        // A flash is a pair of changes, so a seventh within one second would begin a fourth.
        for (let i = 6; i < changes.length; i++) expect(changes[i] - changes[i - 6]).toBeGreaterThan(1);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  it('sways no faster in a fast replay, and not at all while the lab stands still', () => {
    const play = (speed) => {
      const stage = new Stage();
      return [0, 0.125, 0.25].map((now) =>
        lookOfSprites(stage.show([plain('beaker', LIGHTS[5])], { time: speed * now, now, still: false })[0]),
      );
    };
    expect(play(16)).toEqual(play(1));
    expect([play(1), play(0)].map((looks) => new Set(looks).size)).toEqual([3, 1]);
  });

  it('gives magnesium a glare, which stillness turns into a steady flame', () => {
    const [{ subject }] = thingsOf(burningRibbon());
    expect(named(spritesOf(subject), 'burst')).not.toEqual([]);
    const stage = new Stage();
    const [first, later] = [0, 3].map(
      (now) => stage.show([{ ...subject, popped: true }], { time: now, now, still: true })[0],
    );
    expect([named(first, 'burst').length, named(first, 'flame').length > 0]).toEqual([0, true]);
    expect(lookOfSprites(later)).toBe(lookOfSprites(first));
  });
});
