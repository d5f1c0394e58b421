import { describe, expect, it } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';
import { colourPuzzle } from '../../levels/puzzle.ts';
import { Presser } from '../../test/presser.ts';
import '../../test/seat.ts';
import { ToneMaker } from '../sound/tones.ts';
import { graphInWords } from './graph-words.ts';
import { Narrator } from './narrator.ts';
import { sentenceOf, benchTextOf } from './bench-text.ts';

const lessons = [...builtInLessons(7), colourPuzzle(3)];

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
  const narrator = new Narrator(presser.controls);
  narrator.listen(0);
  const benchText = () => {
    const { things, scene } = benchTextOf(presser.session);
    return [...scene, ...things.map(({ name, facts }) => sentenceOf(name, facts))].join(' ');
  };
  return { presser, said, benchText, press: (...names) => names.forEach((name) => presser.press(name)) };
}

describe('the news', () => {
  it('tells each press of a first pour once, and nothing of a bench that is left alone', () => {
    const { press, said, benchText } = listener('first-pour');
    press('Pick up Flask', 'Pour into Beaker', '+50 mL', 'Wait', 'Wait');
    expect(said).toEqual([
      'You are holding Flask.',
      'Flask is ready to pour into Beaker.',
      'Beaker now holds 50 mL, blue.',
      'You waited 20 s.',
      'You waited 20 s.',
    ]);
    expect(benchText()).toBe(
      'Flask: 150 mL, blue, in your hand, at Beaker, tipped, and the top of the liquid stays flat. Beaker: 50 mL, blue.',
    );
  });

  it('tells at once, and only once, that a pour with no set amount has begun', () => {
    const { press, said } = listener('first-pour');
    press('Pick up Flask', 'Pour into Beaker', 'Pour', 'Pour', 'Stop');
    expect(said[2]).toBe('It is pouring.');
    expect(said.filter((line) => line.includes('pouring'))).toHaveLength(1);
    expect(said.at(-1)).toMatch(/^Beaker.* mL/);
  });

  it('tells of the end point, in one saying at most for each press', () => {
    const { presser, said } = listener('titration');
    presser.play();
    expect(said.join('\n')).toMatch(/Flask turned (pale )?pink, [\d.]+ mL added\./);
    expect(said.length).toBeLessThan(presser.presses.length);
  });

  it('tells what Undo has done, and when Show me takes the bench and gives it back', () => {
    const { presser, press, said } = listener('first-pour');
    const { controls, session } = presser;
    press('Pick up Flask', 'Pour into Beaker', '+50 mL', '+10 mL');
    presser.take({}, () => controls.undo());
    expect(said.join(' ')).toMatch(/Undone\..*Beaker now holds 50 mL, blue\.$/);
    for (const change of [() => session.showMe(), () => (session.show = null)]) {
      change();
      presser.afterTurn();
    }
    expect(said.slice(-2)).toEqual(['Watch how it is done', 'Your turn. The bench is as you left it.']);
  });

  it('is not kept back by one dose after another', () => {
    const { presser } = listener('weak-acid-curve');
    const { controls, session } = presser;
    const narrator = new Narrator(controls);
    const said = [];
    for (let step = 0; step < 360; step++) {
      if (step % 12 === 0) said.push(narrator.listen(step / 60));
      if (step % 30 === 0) presser.find('+1 mL').press();
      session.step();
    }
    expect(said.join(' ')).toContain('Burette:');
  });

  it('compares a mixture with the sample, and says when it is mixed', () => {
    const { presser, said } = listener(colourPuzzle(3).id);
    presser.play();
    expect(said.join(' ')).toMatch(/short of this one: Yellow.*the same colour as the sample.*evenly mixed/);
    expect(said.join(' ')).not.toMatch(/(Blue|Yellow): a whirlpool/);
  });

  it('follows the pressure up and down', () => {
    const { presser, said } = listener('squeeze-a-gas');
    presser.play();
    const heard = [...said.join(' ').matchAll(/Pressure: (\d+\.\d)/g)].map(([, value]) => Number(value));
    expect(Math.max(...heard)).toBeGreaterThan(1.4 * Math.max(heard[0], heard.at(-1)));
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
    expect(said.join(' ')).toContain('Sponge springs back to its shape.');
  });
});

describe('the bench in words', () => {
  it('gives the scale, and not the answer, of a glass that is to be read', () => {
    const { press, benchText } = listener('read-the-meniscus');
    expect(benchText()).toContain('Cylinder: look closer to read its scale');
    press('Look closer');
    expect(benchText()).toContain('the bottom of the curve is 3 small lines above the line marked 40.');
    expect(benchText()).not.toContain('43');
  });

  it('gives shapes and heights where the lesson turns on them', () => {
    const { presser, benchText, said } = listener('share-equally');
    presser.play();
    // 50 mL in cylinders of radius 33.5 and 13.5 mm. The last share lacks what wets the jug.
    expect(benchText()).toContain('Beaker: 50 mL, orange, a wide glass, the liquid stands 1.4 cm high.');
    expect(benchText()).toContain(
      'Cylinder: 49.9 mL, orange, a tall, thin glass, the liquid stands 8.7 cm high.',
    );
    expect(said.join(' ')).toContain('Beaker: the liquid stands 1.4 cm high.');
  });

  it('keeps back what a cover hides, but gives its weight in the hand', () => {
    const { press, benchText, said } = listener('pour-by-feel');
    press('Pick up Jug');
    expect(benchText()).toContain('Jug: covered, so you cannot see inside, in your hand.');
    expect(benchText()).not.toContain('mL');
    expect(said.join(' ')).toContain('Liquid: 200 g.');
  });
});

it('a graph is told by its ends, and by its jump if it has one', () => {
  const line = (y) => Array.from({ length: 31 }, (_, x) => [x, y(x)]);
  expect(graphInWords(line((x) => 2 * x))).toBe('Between 0 and 30 along the bottom, it goes from 0 to 60.');
  expect(graphInWords(line((x) => 8 + 4 * Math.tanh(x - 20)))).toContain('steepest between 19 and 21');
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
