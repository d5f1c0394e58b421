import { expect, it } from 'vitest';
import { readLesson } from '../../levels/schema/lesson.ts';
import file from '../../levels/templates/free-bench.json';
import { Session } from '../play/session.ts';
import { Controls } from './controls.ts';
import { TiltInput } from './tilt.ts';

const water = (mL) => [{ liquid: 'water', mL }];
const bench = {
  chemistry: true,
  stockroom: true,
  items: [
    { id: 'jug', kind: 'beaker', x_m: -0.25, contents: water(200) },
    { id: 'cup', kind: 'beaker', x_m: -0.1 },
    { id: 'wash', kind: 'wash-bottle', x_m: 0.05, contents: water(200) },
    { id: 'burette', kind: 'burette', x_m: 0.2, contents: water(50) },
  ],
};
const over = (item) => [
  { type: 'take', item },
  { type: 'aim', item: 'cup' },
];

it.each([
  ['a held key', 'jug', over('jug'), ({ controls }) => controls.tipper.press()],
  ['a dose', 'jug', [...over('jug'), { type: 'dose', mL: 190 }]],
  ['a tilted tablet', 'jug', over('jug'), ({ tilt }, seconds) => tilt.read({ beta: 18 * seconds, gamma: 0 })],
  ['a wash bottle', 'wash', [...over('wash'), { type: 'dose', mL: 150 }]],
  ['an open tap', 'burette', [{ type: 'set', item: 'burette', settings: { mL_per_s: 1 } }]],
])(
  'a dialog stops the flow from %s, and it stays stopped afterwards',
  (name, source, commands, work = () => {}) => {
    const session = new Session(readLesson({ ...file, bench }), undefined);
    const controls = new Controls(session);
    const tilt = new TiltInput(controls);
    const left = () => session.lab.item(source).volume_mL;
    const full = left();
    let steps = 0;
    const step = (working) => {
      if (working && session.lab.hand?.arrived) work({ controls, tilt }, ++steps / 60);
      tilt.tick(false);
      controls.tick();
      session.step();
    };
    const wait = (seconds, working) => Array.from({ length: 60 * seconds }, () => step(working));
    for (const command of commands) session.send(command);
    for (let most = 600; most > 0 && left() > full - 2; most--) step(true);
    expect(left()).toBeLessThan(full - 2);

    controls.cover(true);
    // A tablet goes on leaning further, and a key is never heard to come up.
    wait(1, name === 'a tilted tablet');
    const stopped = left();
    wait(3, name === 'a tilted tablet');
    controls.cover(false);
    wait(2, false);
    // A little evaporates, but far less than one drop.
    expect(left()).toBeCloseTo(stopped, 2);
    expect(stopped).toBeGreaterThan(0.8 * full);
  },
);

it('tips a short strip of magnesium into the glass that is tapped, and swaps an empty glass for it', () => {
  const strip = {
    id: 'strip',
    kind: 'small-beaker',
    x_m: 0.35,
    contents: [{ liquid: 'magnesium-ribbon', g: 0.02 }],
  };
  const controls = new Controls(
    new Session(readLesson({ ...file, bench: { ...bench, items: [...bench.items, strip] } })),
  );
  const intents = ['strip', 'cup'].map((item) => {
    controls.session.send({ type: 'take', item });
    return controls.intent('jug');
  });
  expect(intents).toEqual(['aim', 'take']);
});
