import { describe, expect, it } from 'vitest';
import { valueOf } from '../lab/measuring/quantities.ts';
import { perform, wait } from '../test/lab.ts';
import { Attempt } from './attempt.ts';
import { builtInLesson, builtInLessons } from './catalogue.ts';
import { checkLesson } from './check.ts';
import { readLesson } from './schema/lesson.ts';
import { lessonsInTurn } from '../test/lessons-in-turn.ts';

const titre = { instrument: 'burette' };
const FILE = {
  format: 'decant-lesson',
  version: 1,
  id: 'trial',
  topic: 'chemistry',
  title: 'Trial',
  summary: 'Acid of {acid} M.',
  unknowns: { acid: { from: 0.04, to: 0.08, step: 0.001 }, titre: { of: 'acid', times: 250 } },
  bench: {
    items: [
      {
        id: 'burette',
        kind: 'burette',
        x_m: 0,
        contents: [{ liquid: 'sodium-hydroxide', mL: 52, molar: 0.1 }],
      },
      {
        id: 'flask',
        kind: 'conical-flask',
        x_m: 0,
        contents: [{ liquid: 'hydrochloric-acid', mL: 25, molar: '{acid}' }],
      },
    ],
  },
  steps: [
    {
      say: 'Titrate.',
      confirm: true,
      goals: [{ type: 'end-point', item: 'flask', from: 'burette', pH: 7, within_mL: 0.2 }],
    },
    {
      say: 'How strong?',
      question: {
        type: 'number',
        answer: { times: 0.004, product: [titre] },
        mistakes: [{ times: 2.5, over: [titre], reply: 'Upside down.' }],
      },
    },
  ],
  solution: [
    { do: { type: 'set', item: 'burette', settings: { mL_per_s: 3, mL: '{titre}' } } },
    { do: { type: 'check' } },
    { do: { type: 'answer', value: '{acid}' } },
  ],
};
const acidOf = (lesson) => lesson.bench.items[1].contents[0].molar;
const tap = (mL) => ({ type: 'set', item: 'burette', settings: { mL_per_s: 3, mL } });

describe('unknowns', () => {
  it('are the same for a seed, differ between seeds, and reach the words and the solution', () => {
    const drawn = Array.from({ length: 60 }, (_, i) => readLesson(FILE, i + 1));
    const { acid, titre: derived } = FILE.unknowns;
    expect(readLesson({ ...FILE, unknowns: { titre: derived, acid } }, 7)).toEqual(drawn[6]);
    expect(new Set(drawn.map(acidOf)).size).toBeGreaterThan(20);
    expect(drawn.map(({ summary }) => summary)).toEqual(
      drawn.map((lesson) => `Acid of ${acidOf(lesson)} M.`),
    );
    for (const lesson of drawn.slice(0, 2)) expect(checkLesson(lesson).problem).toBeNull();
  });

  it('let every built-in lesson that has them be solved from another seed', () => {
    const first = builtInLessons(1).map((lesson) => JSON.stringify(lesson));
    const others = builtInLessons(4711).filter((lesson, i) => JSON.stringify(lesson) !== first[i]);
    expect(others.length).toBeGreaterThanOrEqual(3);
    for (const lesson of lessonsInTurn(others))
      expect([lesson.id, checkLesson(lesson).problem]).toEqual([lesson.id, null]);
  });
});

it('names the mistake, in a titration and in its sum', () => {
  const attempt = new Attempt(readLesson(FILE, 5));
  const acid = acidOf(attempt.lesson);
  const after = (...commands) => (perform(attempt, ...commands), attempt.judge.feedback);
  expect(after(tap(250 * acid - 2), { type: 'check' })).toMatchObject({
    kind: 'short-of-end-point',
    mL: expect.closeTo(2, 1.7),
  });
  expect(after(tap(2.6), { type: 'check' })).toMatchObject({
    kind: 'past-end-point',
    mL: expect.closeTo(0.6, 1.7),
  });
  expect(after({ type: 'undo' }, tap(2.05), { type: 'check' })).toBeNull();
  const answer = (value) => after({ type: 'answer', value });
  expect(answer(0.01 / acid).text).toBe('Upside down.');
  expect([1000 * acid, 1.1 * acid, 0.9 * acid].map((value) => answer(value).kind)).toEqual([
    'power-of-ten',
    'answer-too-high',
    'answer-too-low',
  ]);
  expect(answer(acid).right).toBe(true);
});

/** Plays a built-in lesson's worked solution until it comes to that step. */
function playedTo(id, step) {
  const attempt = new Attempt(builtInLesson(id));
  for (const move of attempt.lesson.solution) {
    if (attempt.judge.index >= step) break;
    act(attempt, move.do);
    wait(attempt, move.wait_s ?? 0);
  }
  expect(attempt.judge.index).toBe(step);
  return attempt;
}

/** Unlike `perform`, it does not wait for a reaction to end. */
function act(attempt, ...commands) {
  for (const command of commands) {
    expect(attempt.apply(command)).toBeNull();
    wait(attempt, command.type === 'dose' ? 6 : 2);
  }
}

describe('conservation of mass', () => {
  it('marks the gas that escaped, whatever is then done to the balance', () => {
    const attempt = playedTo('conservation-of-mass', 8);
    const lost = () => -valueOf({ instrument: 'balance' }, attempt.lab);
    const right = (value) => (
      attempt.apply({ type: 'answer', value }),
      attempt.judge.feedback.right === true
    );
    const escaped = lost();
    act(attempt, { type: 'take', item: 'stopper' });
    expect([lost() > 5, right(lost())]).toEqual([true, false]);
    act(attempt, { type: 'undo' }, { type: 'set', item: 'balance', settings: { zero: true } });
    expect([right(0), right(escaped)]).toEqual([false, true]);
  });

  it.each([1, 2])('waits for more marble than %i g', (g) => {
    const attempt = playedTo('conservation-of-mass', 2);
    act(attempt, { type: 'take', item: 'spatula' }, { type: 'aim', item: 'marble' }, { type: 'draw', g });
    act(attempt, { type: 'aim', item: 'flask' }, { type: 'dose', mL: 100 });
    act(attempt, { type: 'take', item: 'stopper' }, { type: 'aim', item: 'flask' });
    expect([attempt.lab.item('stopper').host?.id, attempt.judge.index]).toEqual(['flask', 2]);
  });
});

it('a titration says at once that alkali went in before the first note', () => {
  const attempt = playedTo('titration', 3);
  act(attempt, { type: 'take', item: 'flask' }, { type: 'put-down', x_m: 0.17 }, tap(2), { type: 'note' });
  expect([attempt.judge.index, attempt.judge.feedback.text]).toEqual([
    3,
    expect.stringContaining('before the flask and your first note'),
  ]);
  act(attempt, { type: 'go-back' });
  expect(attempt.judge.feedback.kind).toBe('not-noted');
  act(attempt, { type: 'note' });
  expect(attempt.judge.index).toBe(4);
});

it('a full dropper empties in two seconds', () => {
  const attempt = playedTo('identifying-ions', 2);
  const [dropper, tube] = ['dropper', 'test-tube'].map((kind) =>
    attempt.lab.items.find(({ plan }) => plan.kind === kind),
  );
  act(attempt, { type: 'take', item: dropper.id }, { type: 'aim', item: tube.id });
  attempt.apply({ type: 'dose', mL: 100 });
  wait(attempt, 2);
  expect(dropper.volume_mL).toBeLessThan(0.01);
});

it('undo closes a running tap', () => {
  const attempt = new Attempt(readLesson(FILE));
  for (const command of [
    { type: 'set', item: 'burette', settings: { mL_per_s: 1 } },
    { type: 'note' },
    { type: 'undo' },
  ]) {
    attempt.apply(command);
    wait(attempt, 1);
  }
  expect([attempt.lab.still, valueOf(titre, attempt.lab), attempt.lab.notebook.notes]).toEqual([
    true,
    expect.closeTo(1, 0.7),
    [],
  ]);
});

it.each([
  [(l) => (l.summary = '{base}'), 'unknowns: "{base}" is used, but there are only acid, titre'],
  [(l) => (l.unknowns.titre.of = 'later'), 'unknowns.titre.of: "later" is not a number that can be drawn'],
  [(l) => delete l.unknowns.acid.step, 'unknowns.acid: give "from", "to" and "step"'],
  [(l) => (l.bench.items[1].contents[0].molar = 99), 'bench.items[1].contents[0]: '],
  [(l) => (l.steps[0].goals[0].from = 'flask'), 'steps[0].goals[0].from: there is no tap "flask"'],
  [
    (l) => (l.steps[0].goals = [{ type: 'value', of: { item: 'flask', property: 'molar', of: 'Chloride' } }]),
    'steps[0].goals[0].of.of: must be one of',
  ],
  [(l) => (l.graph = { x: 'burette', y: 'meter' }), 'graph.y: there is no instrument "meter"'],
])('a broken chemistry lesson names the field and the cause: %#', (change, message) => {
  const copy = structuredClone(FILE);
  change(copy);
  expect(() => readLesson(copy)).toThrow(message);
});

it('every chemistry lesson names its ages and curriculum, and asks for a prediction and an explanation', () => {
  const lessons = builtInLessons().filter(
    ({ topic, investigation }) => topic === 'chemistry' && !investigation,
  );
  expect(lessons.length).toBeGreaterThanOrEqual(16);
  for (const { id, ages, curriculum, steps } of lessons) {
    const asks = (type) => steps.some(({ question }) => question?.type === type);
    // One question is enough for those who cannot read yet.
    const asked = ['prediction', 'choice'][ages?.[1] <= 7 ? 'some' : 'every'](asks);
    expect([id, ages?.length, curriculum?.length > 0, asked]).toEqual([id, 2, true, true]);
  }
});
