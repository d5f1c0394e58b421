import { describe, expect, it } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';
import { colourPuzzle } from '../../levels/puzzle.ts';
import { understandingOf } from '../../levels/judge/understanding.ts';
import { lessonsInTurn } from '../../test/lessons-in-turn.ts';
import { Presser } from '../../test/presser.ts';
import '../../test/seat.ts';
import { hudOf } from '../play/hud.ts';

const lessons = builtInLessons(7);
const presserFor = (id) => new Presser(lessons.find((each) => each.id === id));

describe('by single presses on what the screen offers, with no timing', () => {
  it.each([...lessonsInTurn(lessons), colourPuzzle(5)])('$id is finished with every star', (lesson) => {
    expect(new Presser(lesson).play().judge.verdict()).toMatchObject({ solved: true, stars: 3 });
  });

  it('a running tap lets out no more for a slow learner than for a quick one', () => {
    const presser = presserFor('weak-acid-curve');
    presser.press('Run');
    const { controls, session, lab } = presser;
    const held = lab.item('burette').volume_mL;
    for (let step = 0; step < 3600; step++) if (controls.turns.allow()) session.step();
    expect([lab.item('burette').volume_mL, controls.turns.whose.value]).toEqual([held, 'held']);
    presser.press('Wait');
    expect(held - lab.item('burette').volume_mL).toBeCloseTo(3, 1);
  });

  it('a colour can be matched without seeing it', () => {
    const presser = new Presser(colourPuzzle(1));
    for (const name of [
      'Pick up Blue',
      'Pour into Yours',
      '+50 mL',
      '+50 mL',
      'Put down',
      'Pick up Water',
      'Pour into Yours',
      '+50 mL',
    ])
      presser.press(name);
    presser.move({ type: 'check' });
    expect(hudOf(presser.session).feedback.text).toContain('It needs more of this one: Yellow.');
  });
});

it('understanding counts first answers alone, and no prediction', () => {
  const answers = [
    [0, null],
    [1, false],
    [1, true],
    [3, true],
  ].map(([step, correct]) => ({ step, value: 0, correct }));
  expect(understandingOf({ answers })).toEqual({ asked: 2, right: 1 });
});

it('makes Put down stand out for the wrong bottle, and no longer Pour once that has gone in', () => {
  const presser = presserFor('kitchen-colours');
  const mains = () => presser.offers().flatMap(({ main, label }) => (main ? label : []));
  presser.session.send({ type: 'answer', value: 0 });
  for (const name of ['Pick up Blue cup', 'Pour into Yellow flask']) presser.press(name);
  expect(mains()).toEqual(['Pour']);
  for (const name of ['Put down', 'Pick up Red cup', 'Pour into Yellow flask']) presser.press(name);
  expect(mains()).toEqual(['Put down']);
  presser.press('+5 mL');
  expect(mains()).toEqual([]);
});
