import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../lab/random.ts';
import { Attempt } from '../../levels/attempt.ts';
import { builtInLessons } from '../../levels/catalogue.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import { bookmarkOf, openBookmark } from './bookmark.ts';
import { MAX_LESSONS } from './contents.ts';
import fixture from './fixtures/suspend-data-v1.json';
import { timespan } from './platform.ts';
import { readSuspended, writeSuspended } from './suspend-data.ts';

const lessons = builtInLessons(7);
const lesson = (id) => lessons.find((each) => each.id === id);
const random = seededRandom(1);

/** As another computer would get them. */
function carry(data) {
  const text = writeSuspended({ seed: 7, stars: [], bookmarks: [], ...data });
  expect(text.length).toBeLessThanOrEqual(4096);
  expect(text).toMatch(/^[\w.+/=]+$/);
  return readSuspended(text);
}

/** At first-pour's question, with a hint taken and a wrong answer, after `moves` frames of dragging. */
function atQuestion(moves) {
  const attempt = new Attempt(lesson('first-pour'));
  attempt.apply({ type: 'hint' });
  attempt.apply({ type: 'take', item: 'flask' });
  for (let move = 0; move < moves; move++) {
    attempt.apply({ type: 'move', position: [-0.1 + random() / 1000, 0.15 + random() / 1000, 0] });
    attempt.step();
  }
  for (const command of [
    { type: 'aim', item: 'beaker' },
    { type: 'dose', mL: 110 },
  ]) {
    attempt.apply(command);
    for (const { index } = attempt.judge; attempt.judge.index === index && attempt.tick < 5000;)
      attempt.step();
  }
  attempt.apply({ type: 'answer', value: 0 });
  expect(attempt.judge.verdict()).toMatchObject({ stepsDone: 2, hints: 1, answers: [{ correct: false }] });
  return attempt;
}

describe('a bookmark', () => {
  it('brings back the very bench when its commands fit', () => {
    const attempt = atQuestion(20);
    const [bookmark] = carry({ bookmarks: [bookmarkOf(attempt, 'ward')] }).bookmarks;
    const opened = openBookmark(attempt.lesson, bookmark);
    expect(opened.own).toBe(true);
    expect(opened.attempt.lab.save()).toEqual(attempt.lab.save());
    expect(opened.attempt.judge.verdict()).toEqual(attempt.judge.verdict());
  });

  it('keeps the step, hints and mistakes when they do not, on the worked solution’s bench', () => {
    const [bookmark] = carry({ bookmarks: [bookmarkOf(atQuestion(400), 'ward')] }).bookmarks;
    const { own, attempt } = openBookmark(lesson('first-pour'), bookmark);
    expect([own, bookmark.tape]).toEqual([false, undefined]);
    attempt.apply({ type: 'answer', value: 1 });
    expect(attempt.judge.verdict()).toMatchObject({ solved: true, stars: 2, hints: 1 });
  });

  it.each(['titration', 'identifying-ions', 'break-a-bond'])(
    'reaches the last step of %s either way',
    (id) => {
      const last = lesson(id).steps.length - 1;
      const [bookmark] = carry({
        bookmarks: [bookmarkOf(new Demonstration(lesson(id)).run(last), 'ward')],
      }).bookmarks;
      for (const tape of [bookmark.tape, undefined]) {
        const { own, attempt } = openBookmark(lesson(id), { ...bookmark, tape });
        expect([own, attempt.judge.index]).toEqual([tape !== undefined, last]);
      }
    },
  );

  it('is not used in a lesson whose steps have been edited', () => {
    const attempt = atQuestion(0);
    const edited = { ...attempt.lesson, steps: attempt.lesson.steps.toReversed() };
    expect(openBookmark(edited, bookmarkOf(attempt, 'ward'))).toBeNull();
  });
});

describe('suspend data', () => {
  it('keeps the seed, all stars and the latest bookmark of the largest package', () => {
    const name = () => Array.from({ length: 60 }, () => Math.floor(random() * 36).toString(36)).join('');
    const stars = Array.from({ length: MAX_LESSONS }, () => [name(), 2]);
    const one = bookmarkOf(atQuestion(0), 'ward');
    const answers = () => [1, 2, 3, 4].map((step) => ({ step, value: random(), correct: false }));
    const bookmarks = stars.map(([id]) => ({ ...one, lesson: id, answers: answers() }));
    const carried = carry({ stars, bookmarks });
    expect(carried).toMatchObject({ seed: 7, stars });
    expect(carried.bookmarks[0].answers).toEqual(bookmarks[0].answers);
    expect(carried.bookmarks.length).toBeLessThan(MAX_LESSONS);
  });

  it('opens as version 1 wrote it, also with its plus signs turned to spaces', () => {
    expect(fixture.text).toContain('+');
    for (const text of [fixture.text, fixture.text.replaceAll('+', ' ')])
      expect(readSuspended(text)).toMatchObject({
        seed: 7,
        stars: [['carry-it', 3]],
        bookmarks: [{ lesson: 'first-pour', step: 2, hints: 1, tape: { commands: { length: 5 } } }],
      });
  });

  it('is passed over when it is cut short or not ours', () => {
    for (const text of ['', 'page=3', fixture.text.slice(0, 90), 'decant1.%%%', 'decant2.AAAA'])
      expect(readSuspended(text)).toBeNull();
  });
});

it('writes a time as SCORM 1.2 does', () => {
  expect([303_250, 59_999, 1e12].map(timespan)).toEqual(['00:05:03.25', '00:01:00.00', '9999:00:00.00']);
});
