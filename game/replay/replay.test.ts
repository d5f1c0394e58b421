import { describe, expect, it } from 'vitest';
import { Attempt } from '../../levels/attempt.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import { firstDiffering } from '../../levels/recording/divergence.ts';
import stored from '../../levels/fixtures/recording-v1.json';
import { readLesson } from '../../levels/schema/lesson.ts';
import firstPour from '../../levels/lessons/first-pour.json';
import potion from '../../levels/lessons/kitchen/kitchen-fizz.json';
import titration from '../../levels/lessons/chemistry/titration.json';
import tug from '../../levels/lessons/matter/tug-a-molecule.json';
import { apparatusOf } from '../../lab/kinds.ts';
import { readRecording, recordingOf } from '../../levels/recording/recording.ts';
import { benchOf, perform, pour, wait } from '../../test/lab.ts';
import { sceneOf } from '../../scene/side/scene.ts';
import { nameOf, readingsIn } from './instruments.ts';
import { marksOf } from './marks.ts';
import { notebookOf } from './notebook.ts';
import { Timeline } from './timeline.ts';

const throughFile = (attempt) => readRecording(JSON.parse(JSON.stringify(recordingOf(attempt))));
const attemptOn = (bench, steps = []) =>
  new Attempt(readLesson({ ...firstPour, bench, steps, stars: [], solution: [] }));
const lastScene = ({ keyframes, lesson }) => sceneOf(keyframes.at(-1), lesson.bench, nameOf);

function weighing() {
  const attempt = attemptOn(
    benchOf([['jug', 'beaker', -0.3, { water: 100 }]], { stockroom: true, chemistry: true }),
  );
  perform(attempt, { type: 'add', kind: 'balance' });
  const weigh = { type: 'put-down', x_m: attempt.lab.stations[0].x_m };
  perform(attempt, { type: 'note' }, { type: 'take', item: 'jug' }, weigh);
  wait(attempt, 1);
  return attempt;
}

describe('a replay', () => {
  it('has the notebook that the lab had, through notes made at once and taken back', () => {
    const attempt = weighing();
    for (const type of ['note', 'note', 'note']) attempt.apply({ type });
    wait(attempt, 1);
    for (const type of ['undo', 'undo']) attempt.apply({ type });
    wait(attempt, 1);
    perform(attempt, { type: 'fill', item: 'jug', liquid: 'water', mL: 10 }, { type: 'note' });
    wait(attempt, 1);
    const recording = throughFile(attempt);
    const { columns, notes, log } = notebookOf(recording);
    expect(notes).toHaveLength(3);
    expect(notes).toEqual(attempt.lab.notebook.notes);
    expect(log.map(({ values }) => values)).toEqual(attempt.lab.notebook.log.map(({ values }) => values));
    expect(columns.map(({ id }) => id)).toEqual(['time', 'balance-1']);
    expect(readingsIn(recording.keyframes.at(-1), recording.lesson.bench)).toEqual([
      { name: 'Balance 1', text: `${notes[2].values['balance-1'].toFixed(2)} g` },
    ]);
  });

  it('shows what came from the stockroom, and does not give it the label of what it replaced', () => {
    const bench = benchOf([['beaker-1', 'beaker', 0.3]], { stockroom: true, chemistry: true });
    bench.items[0].label = 'Acid';
    const attempt = attemptOn(bench);
    expect(lastScene(throughFile(attempt)).things[0].label).toBe('Acid');
    perform(
      attempt,
      { type: 'remove', item: 'beaker-1' },
      { type: 'add', kind: 'beaker' },
      { type: 'add', kind: 'hotplate' },
    );
    perform(attempt, { type: 'set', item: 'hotplate-1', settings: { on: true } });
    wait(attempt, 0.2);
    expect(lastScene(throughFile(attempt))).toMatchObject({
      things: [{ label: 'Beaker 1' }, { id: 'hotplate-1', parts: apparatusOf('hotplate').parts({ on: 1 }) }],
    });
  });

  it('shows the pink cloud in a flask that is still clear, before the end point', () => {
    const { keyframes, lesson } = throughFile(new Demonstration(readLesson(titration)).run());
    const isPink = ([red, green]) => red - green > 0.2;
    const bands = keyframes.flatMap(
      (keyframe) =>
        sceneOf(keyframe, lesson.bench, nameOf).things.find(({ id }) => id === 'flask').liquid?.bands ?? [],
    );
    expect(
      bands.some(({ colour, clouds }) => !isPink(colour) && clouds.some(({ colours }) => isPink(colours[0]))),
    ).toBe(true);
  });

  it('marks each step, answer and mistake when it happened', () => {
    const choices = [{ text: 'Yes', correct: true }, { text: 'No' }];
    const attempt = attemptOn(
      benchOf([
        ['jug', 'beaker', -0.1, { water: 100 }],
        ['cup', 'beaker', 0.1],
      ]),
      [
        { say: 'Pour.', confirm: true, goals: [{ type: 'volume', item: 'cup', mL: 20, tolerance_mL: 2 }] },
        { say: 'Wet?', question: { type: 'choice', choices } },
      ],
    );
    const ticks = [];
    const give = (command) => (wait(attempt, 1), ticks.push(attempt.tick), attempt.apply(command));
    give({ type: 'check' });
    perform(attempt, ...pour('jug', 'cup', 20));
    [{ type: 'check' }, { type: 'answer', value: 1 }, { type: 'answer', value: 0 }].forEach(give);
    wait(attempt, 1);
    const near = (i) => expect.toSatisfy((tick) => tick >= ticks[i] && tick <= ticks[i] + 6);
    expect(marksOf(throughFile(attempt))).toMatchObject([
      { tick: 0, text: 'Step 1: Pour.' },
      { tick: near(0), kind: 'mistake', text: 'Not right yet: 20 mL too little' },
      { tick: near(1), text: 'Step 2: Wet?' },
      { tick: near(2), kind: 'mistake', text: 'Wrong answer: “No”' },
      { tick: near(3), kind: 'answer', text: 'Right answer: “Yes”' },
      { tick: near(3), kind: 'finish' },
    ]);
  });

  it('marks neither foam as a spill, nor a prediction as a right answer', () => {
    const attempt = new Demonstration(readLesson(potion)).run();
    wait(attempt, 10);
    const recording = throughFile(attempt);
    expect(recording.keyframes.at(-1).puddles).not.toEqual([]);
    const kinds = marksOf(recording).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind !== 'step').toSorted()).toEqual(['answer', 'finish', 'prediction']);
  });

  it('skips a wait, though molecules never rest, and always has their places', () => {
    const attempt = new Attempt(readLesson(tug));
    wait(attempt, 5);
    attempt.apply({ type: 'tug', by: 0 });
    wait(attempt, 0.5);
    const timeline = new Timeline(throughFile(attempt));
    expect([30, 100, 280].map((tick) => timeline.skipIdle(tick))).toEqual([30, 270, 280]);
    expect(timeline.at(200).matter.molecules.places).toHaveLength(2 * attempt.lab.matter.box.count);
  });

  it('shows a recording of version 1, with its own glass, and eases between keyframes', () => {
    const recording = readRecording(stored);
    const timeline = new Timeline(recording);
    const volumes = (tick) =>
      sceneOf(timeline.at(tick), recording.lesson.bench, nameOf).things.map(({ liquid }) => liquid?.mL ?? 0);
    expect(volumes(0)).toEqual([100, 0]);
    expect(volumes(recording.ticks)).toEqual(stored.keyframes.at(-1).items.map(({ layers }) => layers[0][0]));
    const [from, half, to] = [24, 27, 30].map((tick) => timeline.at(tick).items[0].position[0]);
    expect(from).not.toBe(to);
    expect(half).toBeCloseTo((from + to) / 2, 9);
    expect(marksOf(recording).map(({ kind }) => kind)).toEqual(['step', 'finish']);
    expect(notebookOf(recording)).toMatchObject({ log: [], notes: [] });
  });
});

it('takes keyframes that lack newer fields to match, but not ones that differ', () => {
  const { keyframes } = throughFile(weighing());
  const older = keyframes.map((keyframe) => JSON.parse(JSON.stringify({ ...keyframe, notebook: undefined })));
  expect(firstDiffering(older, keyframes)).toBeUndefined();
  older[5].items[0].layers.pop();
  expect(firstDiffering(older, keyframes)).toBe(older[5]);
});
