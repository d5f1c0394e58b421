import { expect, it } from 'vitest';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import { isGlass } from '../../lab/kinds.ts';
import { Attempt } from '../../levels/attempt.ts';
import { readLesson } from '../../levels/schema/lesson.ts';
import { readRecording, Replay } from '../../levels/recording/recording.ts';
import { released } from '../../test/released.ts';
import '../../test/seat.ts';
import { notebookOf } from '../replay/notebook.ts';
import { resume } from './resume.ts';

const near = (numbers, digits = 3) =>
  Object.fromEntries(
    Object.entries(numbers).map(([id, value]) => [id, value && expect.closeTo(value, digits)]),
  );
const volumesOf = ({ items }) =>
  Object.fromEntries(
    items.filter(({ plan }) => isGlass(plan.kind)).map(({ id, volume_mL }) => [id, volume_mL]),
  );
const ownNotes = (notes) => notes.filter(({ automatic }) => !automatic);

function expectBench(lab, { mL, readings, notes }) {
  // Played again today, a little evaporates, and neutralising an alkali frees the water that it had drawn in.
  // That can move the last digit of an absorbance too.
  expect(volumesOf(lab)).toEqual(near(mL, 1));
  expect(Object.fromEntries(readingsOf(lab).map(({ id, value }) => [id, value]))).toEqual(near(readings));
  expect(ownNotes(lab.notebook.notes)).toMatchObject(
    notes.map((note) => ({ ...note, values: near(note.values, 2) })),
  );
}

const named = (list) => list.map((each) => [each.recording.lesson.id, each]);

it('each lesson of release 0.1.0 opens with all of its steps', () => {
  const files = released('lessons');
  expect(files).toHaveLength(31);
  for (const file of files) expect(readLesson(file).steps).toHaveLength(file.steps.length);
});

it.each(named(released('recordings')))(
  'its recording of %s replays alike, with its notebook',
  (_, { recording, bench }) => {
    const read = readRecording(recording);
    const { lab, judge } = new Replay(read).run();
    expect(judge.verdict()).toEqual(recording.verdict);
    expectBench(lab, bench);
    expect(notebookOf(read).notes).toMatchObject(bench.notes);
  },
);

it.each(named(released('unfinished')))(
  'its unfinished %s carries on from where it was',
  async (_, { draft, recording, bench }) => {
    const disk = { takeDraft: async () => ({ draft, undos: [] }), parts: async () => [{ recording }] };
    const { attempt } = await resume({ disk }, 'id', {
      onProgress() {},
      signal: new AbortController().signal,
    });
    expect(attempt.judge.verdict()).toEqual(recording.verdict);
    expectBench(attempt.lab, bench);
  },
);

it('its saved bench opens with its instruments', () => {
  const { lesson, bench } = released('saved-bench');
  const { lab } = new Attempt(readLesson(lesson));
  expect(volumesOf(lab)).toEqual(near(bench.mL));
  expect(readingsOf(lab).map(({ id }) => id)).toEqual(Object.keys(bench.readings));
  expect(lab.items.find(({ plan }) => plan.kind === 'colorimeter').settings.nm).toBe(700);
});
