import { expect, it } from 'vitest';
import { perform, wait } from '../../test/lab.ts';
import '../../test/seat.ts';
import { burningRibbon, g, mL, rowOf } from '../../test/sights.ts';
import { eyeLevelInWords } from '../access/bench-text.ts';
import { happeningsOf } from './happenings.ts';
import { colourInWords, thingsOf } from './things.ts';

it.each([
  [[g('magnesium-ribbon', 0.03)], 0, 'grey ribbon'],
  [[g('sand', 2)], 0, 'yellow grains'],
  [[g('zinc-granules', 2)], 0, 'grey granules'],
  [[g('brass-turnings', 1)], 0, 'golden shavings'],
  [[g('copper-ii-oxide', 2), g('iron-nail', 1)], 0, 'black powder and grey nail'],
  [[g('ice', 20), mL('water', 40)], 0, 'colourless, with floating ice'],
  [[g('copper-wire', 1), mL('silver-nitrate', 30)], 1, /, with red-brown wire with a furry grey coat$/],
  [[g('iron-nail', 3), mL('water', 40)], 24, /with grey nail coated in brown$/],
])('%j after %d hours looks like %s', (contents, hours, words) => {
  const lab = rowOf([['small-beaker', ...contents]]);
  lab.step();
  if (hours > 0) perform(lab, { type: 'skip', hours });
  expect(colourInWords(lab.items[0])).toMatch(words);
});

it.each([
  [0.002, true, 'empty'],
  [0.005, false, 'grey ribbon'],
  [0.03, false, 'grey ribbon'],
])(
  'a glass with only %d g of magnesium is called empty by everything or by nothing',
  (mass, empty, words) => {
    const lab = rowOf([['small-beaker', g('magnesium-ribbon', mass)]]);
    lab.step();
    const [glass] = lab.items;
    expect([glass.looksEmpty, colourInWords(glass) === null]).toEqual([empty, empty]);
    expect(eyeLevelInWords(glass, lab)).toContain(`: ${words}.`);
  },
);

it('a free bench weighs what is dry', () => {
  const lab = rowOf([['crucible', g('magnesium-ribbon', 0.05)]], { stockroom: true });
  expect(thingsOf(lab)[0].detail).toBe('0.05 g grey ribbon');
});

it('a tag leaves out a colourless liquid round a solid', () => {
  const lab = rowOf([['beaker', g('zinc-strip', 2), mL('water', 50)]], { stockroom: true });
  expect(thingsOf(lab)[0].detail).toBe('50 mL, grey strip');
});

it('tells of the glare and the smoke, and then of the ash without naming it', () => {
  const lab = burningRibbon();
  const tongs = lab.item('tongs');
  expect(happeningsOf(tongs)).toEqual(['burning with a dazzling white light', 'giving off smoke']);
  wait(lab, 30);
  expect(colourInWords(tongs)).toBe('white powder');
});

it('tells of a coloured gas, and of ice that melts', () => {
  const lab = rowOf([
    ['boiling-tube', g('copper-turnings', 1), mL('nitric-acid', 4, 12)],
    ['beaker', g('ice', 40), mL('water', 10)],
  ]);
  wait(lab, 4);
  expect(lab.items.map((item) => happeningsOf(item).join())).toEqual([
    expect.stringMatching(/brown gas/),
    'melting',
  ]);
});
