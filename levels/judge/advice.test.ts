// The built-in lessons, played wrongly by hand. mistakes/check.test.ts is about the check that does so by rule.
import { describe, expect, it } from 'vitest';
import { valueOf } from '../../lab/measuring/quantities.ts';
import { perform, pour, wait } from '../../test/lab.ts';
import { Attempt } from '../attempt.ts';
import { builtInLesson, builtInLessons } from '../catalogue.ts';
import { Demonstration } from '../demonstration.ts';
import { isPraise } from './judge.ts';
import { readLesson } from '../schema/lesson.ts';
import titration from '../lessons/chemistry/titration.json';
import { colourPuzzle } from '../puzzle.ts';

const [DOWN, NOTE, CHECK, UNDO] = ['put-down', 'note', 'check', 'go-back'].map((type) => ({ type }));
const take = (item) => ({ type: 'take', item });
const aim = (item) => ({ type: 'aim', item });
const standAt = (item, x_m) => [take(item), { ...DOWN, x_m }];
const tap = (mL) => ({ type: 'set', item: 'burette', settings: { mL_per_s: 3, mL } });
const answer = (value) => ({ type: 'answer', value });
const transfer = (tool, from, to) => [
  take(tool),
  aim(from),
  { type: 'draw' },
  aim(to),
  { type: 'dose', mL: 100 },
];
const spill = (item) => [
  take(item),
  { type: 'move', position: [0, 0.2, 0.14] },
  { type: 'tilt', degrees: 140 },
];

/** At the start of a step, counted from 1, with an empty hand. `told` gives what is said after some commands. */
function at(lesson, step) {
  const attempt = new Demonstration(typeof lesson === 'string' ? builtInLesson(lesson) : lesson).run(
    step - 1,
  );
  if (attempt.lab.hand) perform(attempt, DOWN);
  const told = (...commands) => {
    perform(attempt, ...commands);
    wait(attempt, 0.5);
    const { feedback } = attempt.judge;
    if (!feedback || isPraise(feedback)) return '';
    const { text, kind, from, sample, item, wanted } = feedback;
    return text ?? [kind, from ?? sample, item, wanted].filter(Boolean).join(' ');
  };
  return { attempt, judge: attempt.judge, lab: attempt.lab, told };
}

const volumesOn = (lab) => lab.items.flatMap(({ store, volume_mL }) => (store ? volume_mL.toFixed(1) : []));

// prettier-ignore
it.each([
  ['foaming-volcano', 2, pour('vinegar', 'flask', 25), 'too-soon vinegar flask'],
  ['foaming-volcano', 3, pour('soap', 'vinegar', 5), 'wrong-target soap vinegar flask'],
  ['lab-safety', 6, pour('cabbage', 'c', 20), 'wrong-target cabbage c a'],
  ['red-cabbage-detective', 3, pour('b', 'c', 5), /not-called-for b c|their own beakers/],
  ['hot-and-cold-packs', 2, pour('powder-a', 'cup-a', 1), 'not-noted-first powder-a cup-a'],
  ['hot-and-cold-packs', 4, transfer('spatula', 'powder-b', 'cup-a'), 'wrong-source powder-b cup-a powder-a'],
  ['identifying-ions', 3, pour('hydroxide', 'tube-2', 2), 'wrong-target hydroxide tube-2 tube-1'],
  ['standard-solution', 3, transfer('spatula', 'crystals', 'beaker'), /Zero comes first/],
  ['standard-solution', 4, pour('water', 'beaker', 2.4), /That is water/],
  ['standard-solution', 7, pour('water', 'crystals', 10), 'wrong-target water crystals beaker'],
  ['titration', 2, pour('acid', 'flask', 25), 'tool-not-used acid flask pipette'],
  ['titration', 2, [take('pipette'), aim('acid'), { type: 'draw' }, DOWN, ...pour('acid', 'flask', 25)], 'tool-not-used acid flask pipette'],
  ['dilution-series', 2, pour('stock', 'a', 5), 'tool-not-used stock a pipette'],
  ['titration', 3, transfer('pipette', 'acid', 'flask'), /just one pipette/],
  ['titration', 3, spill('flask'), 'spilt-away flask'],
  ['titration', 5, [tap(60)], 'past-end-point flask'],
  ['titration', 5, [...standAt('flask', 0.02), tap(5)], /missed the flask/],
  ['rate-and-concentration', 2, pour('water', 'a', 5), 'wrong-source water a acid'],
  ['buffers', 2, pour('acid', 'water', 1), 'not-noted-first acid water'],
  ['beers-law', 2, pour('one', 'two', 5), 'not-called-for one two'],
  ['rock-salt', 5, pour('rock', 'basin', 5), /without being filtered/],
  ['copper-sulfate-crystals', 7, pour('acid', 'basin', 5), /without being filtered|let the funnel catch it/],
  ['fill-to-the-line', 1, spill('bottle'), 'spilt-away bottle'],
])('%s, step %i, names a slip at once, and one Undo takes it back: %#', (id, step, commands, words) => {
  const { judge, lab, told } = at(id, step);
  expect(told(...commands)).toMatch(words);
  const spoilt = volumesOn(lab);
  expect([judge.index, judge.mistakes.length]).toEqual([step - 1, 1]);
  // However much more is done before going back.
  told(take(lab.items.find(({ vessel }) => vessel).id), DOWN, { type: 'wipe' });
  told(UNDO);
  expect([judge.index, judge.slip]).toEqual([step - 1, null]);
  expect(volumesOn(lab)).not.toEqual(spoilt);
});

it.each([
  ['rock-salt', 7],
  ['copper-sulfate-crystals', 8],
])('%s names a funnel that is left in over the flame', (id, step) => {
  const { told, lab } = at(id, step);
  const light = { type: 'set', item: 'burner', settings: { lit: true } };
  expect(told(...standAt('basin', lab.item('tripod').home), light)).toMatch(/funnel is still in/);
});

it('sends litmus that is at the wrong tube to the right one, and asks for a new strip once it is wet', () => {
  const lesson = builtInLesson('electrolysing-solutions');
  const { told, judge } = at(lesson, 1 + lesson.steps.findIndex(({ point }) => point.includes('paper')));
  expect(told(take('paper'), aim('left'))).toBe('not-brought paper right');
  told({ type: 'draw' });
  expect(judge.feedback).toMatchObject({ kind: 'not-set', item: 'paper', setting: 'fresh' });
});

describe('a titration', () => {
  const lesson = readLesson({
    ...titration,
    unknowns: { ...titration.unknowns, acid: { from: 0.08, to: 0.08, step: 1 } },
  });

  it('takes its titre from the note at the end point, whatever was noted on the way', () => {
    const { judge, lab, told } = at(lesson, 5);
    expect(told(tap(19.05), NOTE, tap(1), CHECK)).toBe('not-noted burette');
    told(NOTE);
    expect(lab.notebook.notes.map(({ values }) => values.burette)).toEqual([1.5, 20.55, 21.55]);
    expect([told(answer(19.05)), told(answer(20.05))]).toEqual(['answer-too-low', '']);
    expect([told(answer(0.0762)), told(answer(0.0802)), judge.index]).toEqual(['answer-too-low', '', 8]);
  });

  it('starts from the note after the jet was flushed', () => {
    const { judge, told } = at(lesson, 4);
    expect(told(NOTE, tap(2), ...standAt('flask', 0.17))).toBe('note-is-old burette');
    told(NOTE);
    told(tap(20.05), CHECK, NOTE);
    expect([told(answer(20.05)), judge.index]).toEqual(['', 7]);
  });

  it('may have its indicator first', () => {
    const { judge, told } = at(lesson, 2);
    told({ type: 'goggles', on: true }, ...pour('indicator', 'flask', 0.15));
    told(...transfer('pipette', 'acid', 'flask'), DOWN);
    expect([judge.index, judge.mistakes]).toEqual([3, []]);
  });

  it('names a tool that is filled from the wrong place', () => {
    const { told } = at(lesson, 4);
    expect(told(take('pipette'), aim('flask'), { type: 'draw' })).toBe('load-not-called-for flask pipette');
  });
});

describe('going back leaves nothing that would make the same slip again:', () => {
  it('a pipette that was stopped half way, and then topped up', () => {
    const { lab, told } = at('titration', 2);
    const half = [...transfer('pipette', 'acid', 'flask').slice(0, -1), { type: 'dose', mL: 5 }];
    expect(told({ type: 'goggles', on: true }, ...half)).toBe('still-in-tool acid flask pipette');
    expect(told(...transfer('pipette', 'acid', 'flask'))).toMatch(/just one pipette/);
    told(UNDO);
    expect(['pipette', 'flask'].map((id) => lab.item(id).volume_mL)).toEqual([0, 0]);
  });

  it('a flask that was pink already', () => {
    const { attempt, told } = at('titration', 5);
    const titre = 250 * attempt.lesson.bench.items[0].contents[0].molar;
    expect(told(tap(titre - 0.55), tap(1), tap(0.1))).toBe('past-end-point flask');
    expect([told(UNDO, CHECK), attempt.judge.feedback.mL]).toEqual([
      'short-of-end-point flask',
      expect.closeTo(0.55, 1),
    ]);
  });

  it('acid that went in a little at a time', () => {
    const { attempt, lab, told } = at('rate-and-concentration', 2);
    told({ type: 'goggles', on: true }, ...pour('acid', 'a', 1), { type: 'dose', mL: 1 });
    wait(attempt, 12);
    expect(told()).toMatch(/too little acid/);
    told(UNDO);
    expect(lab.item('a').volume_mL).toBeCloseTo(50, 2);
  });

  it('a balance that was zeroed over the crystals', () => {
    const { lab, told } = at('standard-solution', 4);
    expect(
      told(...transfer('spatula', 'crystals', 'beaker'), {
        type: 'set',
        item: 'balance',
        settings: { zero: true },
      }),
    ).toMatch(/Zero was pressed/);
    told(UNDO);
    expect(valueOf({ instrument: 'balance' }, lab)).toBe(1);
  });
});

describe('the volcano', () => {
  it('does not take dye for soda', () => {
    const { judge, told } = at('foaming-volcano', 2);
    expect([told(...pour('dye', 'flask', 5), CHECK), judge.index]).toEqual(['none-added soda flask', 1]);
  });

  it('is an eruption only if it erupted', () => {
    const brisk = at('foaming-volcano', 6);
    const slow = at('foaming-volcano', 5);
    slow.told(take('vinegar'), aim('flask'));
    for (let i = 0; i < 28; i++) {
      slow.told({ type: 'dose', mL: 5 });
      if (i < 11) wait(slow.attempt, 30);
    }
    expect([brisk, slow].map(({ judge }) => [judge.say, judge.predictions[0].happened])).toEqual([
      [expect.stringContaining('What an eruption!'), 'Right over the top'],
      [expect.stringContaining('made it fizz'), 'Halfway up the flask'],
    ]);
  });
});

describe('the disappearing cross', () => {
  const seconds = (lab) => valueOf({ instrument: 'cross-a' }, lab);
  const started = () => {
    const play = at('rate-and-concentration', 2);
    play.told({ type: 'goggles', on: true }, ...pour('acid', 'a', 5), take('a'));
    return play;
  };

  it('is timed through a swirl', () => {
    const { attempt, judge, lab, told } = started();
    attempt.apply({ type: 'stir', strength: 0.4 });
    wait(attempt, 3);
    told({ type: 'stop' }, DOWN);
    wait(attempt, 40);
    expect([judge.index, seconds(lab)]).toEqual([
      2,
      expect.closeTo(seconds(at('rate-and-concentration', 3).lab), 0),
    ]);
    expect(lab.notebook.notes.map(({ values }) => values)).toEqual([{ 'cross-a': seconds(lab) }]);
  });

  it('is missed if the flask is still in the hand, and Undo goes back to before the acid', () => {
    const { attempt, lab, told } = started();
    wait(attempt, 45);
    expect(told(DOWN)).toMatch(/the clock missed it/);
    told(UNDO);
    expect([seconds(lab), lab.item('a').volume_mL]).toEqual([0, expect.closeTo(50, 2)]);
  });

  it('is not started by water', () => {
    const { lab, told } = at('rate-and-concentration', 4);
    told(...standAt('b', 0.03), ...pour('water', 'b', 25), CHECK);
    expect(valueOf({ instrument: 'cross-b' }, lab)).toBe(0);
  });
});

it('a standard solution of 101 mL is over the line, and one Undo takes off the last mL', () => {
  const { lab, told } = at('standard-solution', 10);
  told(...pour('water', 'flask', 100 - lab.item('flask').volume_mL));
  expect(told({ type: 'dose', mL: 1 }, DOWN, { type: 'look', item: 'flask' }, CHECK)).toMatch(
    /over the line/,
  );
  told(UNDO);
  expect(lab.item('flask').volume_mL).toBeCloseTo(100, 0.7);
});

it('crystals that are scooped back were never added', () => {
  const { judge, told } = at('standard-solution', 4);
  const scoop = (from, to, g) => [
    take('spatula'),
    aim(from),
    { type: 'draw', g },
    aim(to),
    { type: 'dose', mL: 9 },
  ];
  expect(told(...scoop('crystals', 'beaker', 2.8))).toMatch(/more than 2.50 g/);
  expect([told(aim('beaker'), { type: 'draw', g: 0.3 }, CHECK), judge.index]).toEqual(['', 4]);
});

it('the cabbage detective is not asked for acid that has gone into the water', () => {
  const { attempt, told } = at('red-cabbage-detective', 8);
  const holding = (liquid) =>
    attempt.lesson.bench.items.find(({ contents }) => contents[0].liquid === liquid).id;
  const [acid, water, alkali] = ['vinegar', 'water', 'sodium-carbonate'].map(holding);
  expect(told(...pour(acid, water, 50), CHECK)).toBe(`wrong-target ${acid} ${water} ${alkali}`);
});

describe('the density column', () => {
  it('does not count a note of the empty balance, or one against a false zero', () => {
    const { judge, told } = at('density-column', 3);
    expect(told(...standAt('honey', -0.24), NOTE)).toBe('noted-nothing balance water');
    expect(
      told(...standAt('water', 0.07), { type: 'set', item: 'balance', settings: { zero: true } }, NOTE),
    ).toBe('wrongly-zeroed balance');
    expect(judge.index).toBe(2);
  });

  it('may have its water first, and then does not say that it slid under the oil', () => {
    const { judge, told } = at('density-column', 5);
    for (const liquid of ['water', 'honey', 'oil']) told(...pour(liquid, 'tower', 25), DOWN);
    expect(judge.say).toMatch(/put the blue water in already/);
    told(answer(1));
    expect([judge.say, judge.mistakes]).toEqual([
      expect.stringContaining('between the honey and the oil'),
      [],
    ]);
    expect(at('density-column', 9).judge.say).toMatch(/slid under the oil/);
  });
});

it('a note of the wrong standard, or at the wrong wavelength, is named', () => {
  const { judge, told } = at('beers-law', 2);
  const tune = (nm) => ({ type: 'set', item: 'colorimeter', settings: { nm } });
  expect(told(...standAt('five', 0.08), NOTE)).toBe('noted-another five colorimeter one');
  expect(told(...standAt('five', -0.05), tune(470), ...standAt('one', 0.08), NOTE)).toBe(
    'wrong-wavelength colorimeter',
  );
  expect(told(tune(630))).toBe('not-noted colorimeter');
  expect([told(NOTE), judge.index, judge.mistakes.length]).toEqual(['', 2, 1]);
});

it('puzzle 9 is not solved without its yellow', () => {
  const lesson = colourPuzzle(9);
  const { judge, told } = at(lesson, 1);
  const recipe = lesson.bench.items.find(({ id }) => id === 'sample').contents;
  const deep = recipe.find(({ liquid }) => liquid !== 'yellow').liquid;
  for (const { liquid, mL } of recipe) told(...pour(liquid === 'yellow' ? deep : liquid, 'mine', mL));
  expect([told(DOWN, CHECK), judge.solved]).toEqual(['none-added yellow mine', false]);
});

it('a reading that is far out is not called a little out', () => {
  const { told } = at('read-the-meniscus', 3);
  expect([44, 42, 89, 4.3].map((mL) => told(answer(mL)))).toEqual([
    'read-too-high',
    'read-too-low',
    'read-far-too-high',
    'read-far-too-low',
  ]);
});

it('a slip with nothing left to undo goes back to the start', () => {
  const attempt = new Attempt(builtInLesson('beers-law'));
  perform(attempt, ...pour('one', 'two', 5));
  attempt.history.length = 0;
  expect([attempt.canUndo, attempt.apply(answer(0)), attempt.apply(UNDO)]).toEqual([true, 'not-now', null]);
  expect(attempt.lab.item('two').volume_mL).toBeCloseTo(44, 1);
});

it('every prediction says what happens', () => {
  const silent = builtInLessons().flatMap(({ id, steps }) =>
    steps.flatMap(({ question }, i) =>
      question?.type === 'prediction' && !question.choices.some(({ happens }) => happens === true)
        ? `${id} ${i + 1}`
        : [],
    ),
  );
  expect(silent).toEqual([]);
});

it('a prediction is answered once the work that tests it is done', () => {
  const outcomes = (step) => at('beers-law', step).judge.predictions;
  expect([outcomes(3), outcomes(4)]).toEqual([
    [],
    [{ toldAt: 3, chosen: 'Double it', happened: 'Double it' }],
  ]);
});

it('scraping a funnel out is no stray pour', () => {
  const items = [
    { id: 'sand', kind: 'small-beaker', x_m: -0.15, contents: [{ liquid: 'sand', g: 3 }] },
    { id: 'funnel', kind: 'funnel', x_m: -0.05 },
    { id: 'flask', kind: 'conical-flask', x_m: 0.05 },
    { id: 'dish', kind: 'evaporating-basin', x_m: 0.18 },
  ];
  const goals = [{ type: 'value', of: { item: 'dish', property: 'solid_g' }, min: 2 }];
  const poured = { type: 'added', from: 'sand', to: 'flask' };
  const steps = [
    { say: 'Filter the sand, and scrape it into the dish.', confirm: true, goals: [poured, ...goals] },
  ];
  const { format, version, id, topic, title, summary } = titration;
  const file = { format, version, id, topic, title, summary, strict: true, bench: { items }, steps };
  const { judge, told } = at(readLesson({ ...file, solution: [{ do: CHECK }] }), 1);
  told(take('funnel'), aim('flask'), take('sand'), aim('flask'), { type: 'dose', mL: 25 }, DOWN);
  told(take('funnel'), aim('dish'), { type: 'set', item: 'funnel', settings: { scrape: true } }, CHECK);
  expect([judge.slip, judge.solved]).toEqual([null, true]);
});
