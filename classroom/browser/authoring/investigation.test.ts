import { expect, it } from 'vitest';
import rates from '../../../levels/lessons/investigations/rates-of-reaction.json';
import temperature from '../../../levels/lessons/investigations/temperature-changes.json';
import titration from '../../../levels/lessons/investigations/titration-investigation.json';
import { faultsOf } from './faults.ts';
import { blankFile, openFile, valueAt, withValue } from './file.ts';
import {
  asInvestigation,
  editedThrough,
  partPath,
  partView,
  takenNames,
  withoutStandIns,
} from './investigation.ts';
import { previewOf } from './preview.ts';
import { renameInPart, renameUnknown } from './renaming.ts';
import { placeInWords } from './place-words.ts';

const EXAMPLES = [rates, temperature, titration].map((file) => [file.id, file]);
const told = (file) => faultsOf(file).map(({ path, message }) => `${placeInWords(path)}: ${message}`);

it('places a fault in a slip or a flaw, and says what to do about it', () => {
  const withRule = (list, rule) => withValue(openFile(rates), [...partPath(0), list], [rule]);
  expect(told(withRule('slips', { say: 'Stop.' }))).toEqual([
    'Part 1, Method: Add a goal, so that the lab can tell when this happens.',
  ]);
  const [fault] = faultsOf(withRule('flaws', { say: 'Too slow.', if: 'clock >' }));
  expect(fault).toEqual({
    path: [...partPath(0), 'flaws', 0, 'if'],
    message: '“clock >” is not a formula. Check its brackets and signs.',
  });
  expect(told(withRule('flaws', { say: 'Too slow.', if: 'clock > 120' }))).toEqual([]);
});

it.each(EXAMPLES)('shows each bench of %s filled, and changes nothing by showing it', (_, data) => {
  const file = openFile(data);
  for (const [i, { bench }] of file.investigation.parts.entries()) {
    const filled = (items) => items.map(({ contents = [] }) => contents.length);
    expect(filled(previewOf(partView(file, i)).items)).toEqual(filled(bench.items));
    expect(withoutStandIns(editedThrough(file, i, (view) => view))).toEqual(data);
  }
});

it.each(EXAMPLES)('renames everything in %s without breaking it', (_, data) => {
  let file = openFile(data);
  for (const [i, part] of data.investigation.parts.entries())
    for (const name of takenNames({ investigation: { parts: [part] } }).slice(1))
      file = renameInPart(file, i, name, `my${i}_${name}`);
  expect(told(file)).toEqual([]);
  expect(takenNames({ ...file, unknowns: {} }).filter((name) => !name.startsWith('my'))).toEqual(['run']);
});

it('renames an unknown in the formulas that use it', () => {
  const column = [...partPath(1), 'columns', 2, 'formula'];
  const opened = withValue(openFile(temperature), ['unknowns', 'offset'], { from: 1, to: 2, step: 1 });
  const file = renameUnknown(withValue(opened, column, 'offset + 1'), 'offset', 'error');
  expect(valueAt(file, column)).toBe('error + 1');
  expect(told(file)).toEqual([]);
});

it('renames a variable in the formula of a value that is called x', () => {
  const file = withValue(asInvestigation(blankFile()), [...partPath(0), 'let'], { x: '50 - amount' });
  expect(renameInPart(file, 0, 'amount', 'hot').investigation.parts[0].let).toEqual({ x: '50 - hot' });
});

it('names the field that a new experiment lacks', () => {
  expect(told(blankFile())).toEqual(
    expect.arrayContaining(['Title: Fill this in.', 'In one sentence: Fill this in.']),
  );
});

it('says in a teacher’s words what a new investigation lacks, and what has been broken', () => {
  expect(told(asInvestigation(blankFile()))).toEqual(
    expect.arrayContaining([
      'Part 1, Plan: Give from 2 to 16 values.',
      'Part 1, Method: Add the steps of the method.',
    ]),
  );
  const broken = (path, value) => told(withValue(openFile(temperature), [...partPath(1), ...path], value));
  expect(broken(['bench', 'items', 0], undefined)).toEqual([
    'Part 2, Method, step 1: This needs something that is not on the bench. Choose another.',
  ]);
  expect(broken(['method', 1, 'say'], '')).toEqual(['Part 2, Method, step 2: Fill this in.']);
  expect(broken(['columns', 2, 'formula'], 'top -')).toEqual([
    expect.stringMatching(/^Part 2, Results: “top -” is not a formula/),
  ]);
});
