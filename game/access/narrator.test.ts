import { describe, expect, it } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';
import { Presser } from '../../test/presser.ts';
import '../../test/seat.ts';
import { ToneMaker } from '../sound/tones.ts';
import { Narrator } from './narrator.ts';
import { sentenceOf, twinOf } from './twin.ts';

const lessons = builtInLessons(7);

/** A learner who listens for two seconds after each turn. */
function listener(id, afterStep = () => {}) {
  const said = [];
  let steps = 0;
  const listen = () => ++steps % 12 === 0 && said.push(...[narrator.listen(steps / 60) ?? []].flat());
  const presser = new Presser(
    lessons.find((each) => each.id === id),
    {
      afterStep: () => (listen(), afterStep(presser.lab, steps / 60)),
      afterTurn: () => Array.from({ length: 120 }, listen),
    },
  );
  const narrator = new Narrator(presser.session);
  narrator.listen(0);
  const twin = () => {
    const { things, scene } = twinOf(presser.session);
    return [...scene, ...things.map(({ name, facts }) => sentenceOf(name, facts))].join(' ');
  };
  return { presser, said, twin, press: (...names) => names.forEach((name) => presser.press(name)) };
}

describe('the news', () => {
  it('tells each press of a first pour once, and nothing while the bench is left alone', () => {
    const { press, said, twin } = listener('first-pour');
    press('Pick up Flask', 'Pour into Beaker', '+50 mL', 'Wait', 'Wait');
    expect(said).toEqual([
      'You are holding Flask.',
      'Flask is ready to pour into Beaker.',
      'Beaker now holds 50 mL, blue.',
    ]);
    expect(twin()).toBe('Flask: 150 mL, blue, in your hand, at Beaker. Beaker: 50 mL, blue.');
  });

  it('tells of the end point, in about one saying for each press', () => {
    const { presser, said } = listener('titration');
    presser.play();
    expect(said.join('\n')).toMatch(/Flask turned (pale )?pink, [\d.]+ mL added\./);
    expect(said.length).toBeLessThan(1.3 * presser.presses.length);
  });

  it('gives what is needed to rank three liquids by stirring', () => {
    const { presser, said } = listener('rank-by-stirring');
    const [a, b, c] = [...(presser.play(), said.join(' ').matchAll(/Drag: (\d+) out of 10/g))].map(([, n]) =>
      Number(n),
    );
    expect([c < a, a < b]).toEqual([true, true]);
  });

  it('gives what is needed to put four solids in order', () => {
    const { presser, said } = listener('hard-or-soft');
    presser.play();
    const felt = [...said.join(' ').matchAll(/Force on you: ([a-z ]+)\./g)].map(([, word]) => word);
    expect(felt).toEqual(['firm', 'very strong', 'gentle', 'strong']);
  });
});

describe('the twin', () => {
  it('gives the scale, and not the answer, of a glass that is to be read', () => {
    const { press, twin } = listener('read-the-meniscus');
    expect(twin()).toContain('Cylinder: look closer to read its scale');
    press('Look closer');
    expect(twin()).toContain('the bottom of the curve is 3 small lines above the line marked 40.');
    expect(twin()).not.toContain('43');
  });

  it('keeps back what a cosy hides, but gives its weight in the hand', () => {
    const { press, twin, said } = listener('pour-by-feel');
    press('Pick up Jug');
    expect(twin()).toContain('Jug: covered, so you cannot see inside, in your hand.');
    expect(twin()).not.toContain('mL');
    expect(said.join(' ')).toContain('Liquid: 200 g.');
  });
});

it('tones rise with the level and follow the pH, and stop with the bench', () => {
  const maker = new ToneMaker();
  const heard = [];
  const { press } = listener('weak-acid-curve', (lab, now) => heard.push(maker.listen(lab, now)));
  press('Pick up pH meter', { id: 'beaker' }, 'Leave it in', ...Array(5).fill('+5 mL'), 'Wait');
  const [level, flow, pH] = ['level', 'flow', 'pH'].map((name) =>
    heard.flatMap((tones) => tones[name] ?? []),
  );
  expect(level.at(-1) / level[0]).toBeGreaterThan(1.3);
  expect(flow.length).toBeGreaterThan(600);
  // From pH 3 to pH 12 is nine fourteenths of three octaves.
  expect(Math.log2(pH.at(-1) / pH[0])).toBeCloseTo(1.9, 0);
  expect(heard.at(-1)).toEqual({ level: null, flow: null, pH: null });
});
