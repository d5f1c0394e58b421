import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SHELVED_KINDS } from '../../../lab/kinds.ts';
import { Lab } from '../../../lab/lab.ts';
import { goalSchema } from '../../../levels/goals/index.ts';
import { readLesson } from '../../../levels/schema/lesson.ts';
import { REAGENTS } from '../../../chemistry/index.ts';
import { builtInFiles } from '../../../test/built-in-files.ts';
import { readDraft, writeDraft } from './draft.ts';
import { faultsOf } from './faults.ts';
import { blankFile, idFrom, openFile, withValue } from './file.ts';
import { goalsFor, questionsFor } from './goals.ts';
import { previewOf } from './preview.ts';
import { firstSupply } from './supplies.ts';
import { thingsOn } from './things.ts';
import { drawSample, samplesOf } from './samples.ts';
import { dependOn, removeUnknown, rowFor } from './unknowns.ts';
import { withoutStandIns } from './investigation.ts';
import { renameUnknown } from './renaming.ts';
import { dropPlace, nextPlace } from './placing.ts';
import { addThing, removeThing, usersOf } from './adding.ts';

const withSteps = () => builtInFiles().filter(({ investigation }) => !investigation);
const builtIn = (id) => builtInFiles().find((file) => file.id === id);
const ask = { say: 'Ready?', question: { type: 'prediction', choices: [{ text: 'Yes' }, { text: 'No' }] } };
const benchOf = (...kinds) =>
  kinds.reduce((file, kind) => addThing(file, kind).file, {
    ...blankFile(),
    title: 'T',
    summary: 'S',
    steps: [ask],
  });
const said = (file) => faultsOf(file).map(({ path, message }) => `${path.join('.')}: ${message}`);

describe('a copy of a built-in lesson', () => {
  test.each(builtInFiles().flatMap((file) => (file.investigation ? [[file.id, file]] : [])))(
    '%s opens whole as an investigation, with no faults',
    (_, file) => {
      const kept = readDraft(writeDraft({ stage: 'Method', tag: 'a', file: openFile(file) })).file;
      expect(withoutStandIns(kept)).toEqual(file);
      expect(faultsOf(kept)).toEqual([]);
    },
  );

  test.each(withSteps().map((file) => [file.id, file]))('%s opens whole, with no faults', (_, file) => {
    const before = structuredClone(file);
    const kept = readDraft(writeDraft({ stage: 'Bench', tag: 'a', file: openFile(file) })).file;
    expect(kept).toEqual(before);
    expect(faultsOf(kept)).toEqual([]);
    expect(new Lab(previewOf(kept)).items.map(({ id }) => id)).toEqual(
      (file.bench.items ?? []).map(({ id }) => id),
    );
    const edited = withValue(kept, ['steps', 0, 'say'], 'Changed');
    expect(withValue(edited, ['steps', 0, 'say'], file.steps[0].say)).toEqual(before);
  });

  test('renaming an unknown changes no lesson that is drawn', () => {
    const file = builtIn('titration');
    const renamed = renameUnknown(file, 'acid', 'strength');
    expect(JSON.stringify(renamed)).not.toContain('{acid}');
    // The sentences' values are kept under the unknowns' names.
    const drawn = (...sample) => ({ ...drawSample(...sample), messages: undefined });
    expect(drawn(renamed, { strength: 0.06 })).toEqual(drawn(file, { acid: 0.06 }));
  });

  test('slips in a hand-written file are mended, and its unknowns stay undrawn', () => {
    const file = builtIn('titration');
    const loose = withValue(
      withValue(file, ['bench', 'items', 3, 'kind'], 'Conical flask'),
      ['order'],
      '200',
    );
    expect(openFile(loose)).toEqual(file);
    expect(() => openFile({ ...file, version: 2 })).toThrow('later Decant');
  });
});

describe('arranging the bench', () => {
  const KINDS = [...SHELVED_KINDS, 'mat'];

  test('anything can be added until the bench is full, and nothing overlaps', () => {
    let file = benchOf();
    for (let added, i = 0; (added = addThing(file, KINDS[(7 * i) % KINDS.length])); i++) file = added.file;
    expect(thingsOn(file.bench).length).toBeGreaterThan(10);
    expect(said(file)).toEqual([]);
  });

  test('the first amount of any reagent fits in anything that holds liquid', () => {
    for (const kind of ['test-tube', 'beaker', 'burette', 'dropper', 'pipette', 'spatula'])
      for (const { id } of REAGENTS) {
        const file = benchOf(kind);
        const filled = withValue(
          file,
          ['bench', 'items', 0, 'contents'],
          [firstSupply(file.bench.items[0], id)],
        );
        expect([kind, id, ...said(filled)]).toEqual([kind, id]);
      }
  });

  test('a thing hops over its neighbour, and settles on a mat', () => {
    let file = benchOf('beaker', 'beaker', 'balance');
    const [, second, balance] = thingsOn(file.bench);
    for (let press = 0; press < 4; press++) {
      file = withValue(file, ['bench', 'items', 0, 'x_m'], nextPlace(file.bench, thingsOn(file.bench)[0], 1));
      expect(said(file)).toEqual([]);
    }
    expect(file.bench.items[0].x_m).toBeGreaterThan(second.x);
    expect(dropPlace(file.bench, thingsOn(file.bench)[0], balance.x + 0.02)).toBe(balance.x);
  });

  test('taking something away names the steps that need it, and leaves faults there', () => {
    const file = builtIn('titration');
    const burette = thingsOn(file.bench).find(({ id }) => id === 'burette');
    const users = ['Step 4', 'Step 5', 'Step 6', 'Step 7', 'Step 8', 'Star 2'];
    expect(usersOf(file, burette)).toEqual(users);
    const left = removeThing(file, burette);
    expect(left.steps[3].point).toEqual(['flask']);
    expect(said(left)).toContain(
      'steps.4.goals.0.from: This needs something that is not on the bench. Choose another.',
    );
    expect(addThing(left, 'burette').thing.id).toBe('burette-2');
  });

  test('every goal and question on offer is valid, and between them the benches offer every type', () => {
    const plain = withValue(benchOf('beaker', 'beaker', 'rod', 'mat'), ['bench', 'chemistry'], undefined);
    const full = withValue(
      benchOf('beaker', 'burette', 'ph-meter', 'balance', 'delivery-tube'),
      ['bench', 'goggles'],
      true,
    );
    const types = new Set();
    for (const { bench } of [benchOf(), plain, full, ...withSteps()]) {
      const goals = goalsFor(bench).map(({ value }) => value);
      const questions = questionsFor(bench).filter(({ value }) => !value.choices);
      const steps = [
        ...goals.map((goal) => ({ say: 'Do', goals: [goal] })),
        ...questions.map(({ value }) => ({ say: 'Say', question: value })),
      ];
      if (!JSON.stringify(bench).includes('"{')) expect(said({ ...benchOf(), bench, steps })).toEqual([]);
      for (const { type } of goals) types.add(type);
    }
    expect([...types].sort()).toEqual(goalSchema.options.map(({ shape }) => shape.type.value).sort());
  });
});

describe('faults', () => {
  const filled = (supply, unknowns) => ({
    ...withValue(benchOf('test-tube'), ['bench', 'items', 0, 'contents'], [supply]),
    ...(unknowns && { unknowns }),
  });

  test('a blank experiment says what it lacks', () => {
    expect(said(blankFile())).toEqual([
      'title: Fill this in.',
      'summary: Fill this in.',
      'steps: Add at least one step.',
    ]);
  });

  test.each([
    [{ liquid: 'water', mL: 'lots' }, 'contents.0.mL: Type a number.'],
    [{ liquid: 'water' }, 'contents.0: Give an amount.'],
    [{ liquid: 'water', mL: 40 }, 'contents: 40 mL does not fit'],
    [{ liquid: 'ammonia', mL: 5, molar: 50 }, 'contents.0: Ammonia'],
    [{ liquid: 'water', mL: '{gone}' }, 'contents.0.mL: There is no unknown called “gone”.'],
  ])('%j is explained, and the bench is still drawn', (supply, fault) => {
    expect(said(filled(supply))).toEqual([expect.stringContaining(fault)]);
    expect(new Lab(previewOf(filled(supply))).items).toHaveLength(1);
  });

  test('a fault that only some children would meet says which', () => {
    const file = filled({ liquid: 'water', mL: '{size}' }, { size: { from: 10, to: 40, step: 5 } });
    expect(said(file)).toEqual([expect.stringMatching(/40 mL does not fit.*\(When size is 40\.\)/)]);
    expect(said(withValue(file, ['unknowns', 'size', 'to'], 5))).toEqual([
      'unknowns.size.to: Use 10 or more.',
    ]);
    expect(removeUnknown(file, 'size')).not.toHaveProperty('unknowns');
  });

  test('every reagent of an unknown needs a right choice', () => {
    const options = ['water', 'vinegar'].map((id) => rowFor({ id, name: id }));
    const question = { type: 'choice', choices: [{ text: 'Acid' }, { text: 'Neutral' }] };
    let file = {
      ...filled({ liquid: '{it.id}', mL: 5 }, { it: { options } }),
      steps: [{ say: 'Which?', question }],
    };
    for (const choice of [0, 1])
      file = dependOn(file, ['steps', 0, 'question', 'choices', choice, 'correct'], 'it');
    file = withValue(file, ['unknowns', 'it', 'options', 1, 'right1'], true);
    expect(said(file)).toEqual([
      'steps.0.question.choices: Mark at least one choice as right. (When it is water.)',
    ]);
    file = withValue(file, ['unknowns', 'it', 'options', 0, 'right2'], true);
    const rights = samplesOf(file).map((sample) =>
      readLesson(drawSample(file, sample)).steps[0].question.choices.map(({ correct }) => correct),
    );
    expect(rights).toEqual([
      [false, true],
      [true, false],
    ]);
  });
});

test('a title in any script gives an id', () => {
  expect(['Beer’s law, à la carte!', '酸とアルカリ'].map((title) => idFrom(title, 'x1'))).toEqual([
    'beers-law-a-la-carte-x1',
    'experiment-x1',
  ]);
});

test('a version 1 draft opens, and anything else is passed over', () => {
  const text = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8');
  const { stage, file } = readDraft(text);
  expect([stage, file.title, ...said(file)]).toEqual([
    'Steps',
    'Half done',
    'steps.0: Add a goal, so that the lab can tell when this step is done.',
  ]);
  for (const other of [null, '', text.slice(0, 99), '[]', text.replace(/1/, '2')])
    expect(readDraft(other)).toBeNull();
});
