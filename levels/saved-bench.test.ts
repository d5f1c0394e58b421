import { describe, expect, it } from 'vitest';
import { csvOf, pagesOf, tableOf } from '../game/play/notes.ts';
import { notebookOf } from '../game/replay/notebook.ts';
import { readingsOf } from '../lab/measuring/instruments.ts';
import { valueOf } from '../lab/measuring/quantities.ts';
import { perform, pour, wait } from '../test/lab.ts';
import '../test/seat.ts';
import { Attempt } from './attempt.ts';
import { builtInLesson, freeBenchLesson } from './catalogue.ts';
import { Demonstration } from './demonstration.ts';
import stored from './fixtures/saved-bench-v1.json';
import { readLesson } from './schema/lesson.ts';
import { recordingOf } from './recording/recording.ts';
import { savedBench } from './saved-bench.ts';

const add = (kind) => ({ type: 'add', kind });
const fill = (item, liquid, amount) => ({ type: 'fill', item, liquid, ...amount });
const fit = (tool, item) => [
  { type: 'take', item: tool },
  { type: 'aim', item },
];
const NOTE = { type: 'note' };

/** With a residue in a funnel, gas under a stopper, a meter in a beaker, a zeroed balance, a puddle and a note. */
function busyBench() {
  const attempt = new Attempt(freeBenchLesson());
  perform(
    attempt,
    { type: 'remove', item: 'beaker-1' },
    ...['conical-flask', 'funnel', 'stopper', 'ph-meter', 'balance'].map(add),
  );
  perform(
    attempt,
    fill('beaker-2', 'copper-sulfate', { mL: 40, molar: 0.1 }),
    fill('beaker-2', 'sodium-hydroxide', { mL: 40, molar: 0.15 }),
  );
  perform(attempt, ...fit('funnel-1', 'conical-flask-1'), ...pour('beaker-2', 'conical-flask-1', 40), {
    type: 'put-down',
  });
  perform(attempt, { type: 'take', item: 'funnel-1' }, { type: 'put-down' });
  perform(
    attempt,
    fill('conical-flask-1', 'vinegar', { mL: 20 }),
    fill('conical-flask-1', 'baking-soda', { g: 0.8 }),
  );
  perform(attempt, ...fit('stopper-1', 'conical-flask-1'), ...fit('ph-meter-1', 'beaker-2'), {
    type: 'leave',
  });
  const { x_m } = attempt.lab.stations[0];
  perform(
    attempt,
    { type: 'take', item: 'conical-flask-1' },
    { type: 'put-down', x_m },
    { type: 'set', item: 'balance-1', settings: { zero: true } },
    NOTE,
  );
  perform(
    attempt,
    { type: 'take', item: 'beaker-3' },
    { type: 'move', position: [0.3, 0.15, 0.12], careful: true },
    { type: 'tilt', degrees: 70 },
  );
  perform(attempt, { type: 'put-down' });
  return attempt;
}

const rounded = (numbers) => [...numbers].map((each) => Number(each.toPrecision(9)));
const factsOf = (lab) => ({
  items: lab.items.map(({ id, host, store, chemistry, filter }) => ({
    id,
    in: host?.id,
    layers: store?.contents.layers.map(({ amounts }) => rounded(amounts.slice(0, -1))),
    gas: chemistry && rounded(chemistry.gas),
    residue: filter && rounded(filter.residue),
  })),
  readings: readingsOf(lab),
  puddles: lab.liquid.puddles.save(),
  notes: lab.notebook.notes,
  log: lab.notebook.log,
});

describe('a free bench', () => {
  it('is saved whole', () => {
    const { lesson, lab } = busyBench();
    const some = (amounts) => amounts.some((amount) => amount > 0);
    expect([
      some(lab.item('funnel-1').filter.residue),
      some(lab.item('conical-flask-1').chemistry.gas),
      lab.spilt_mL > 1,
    ]).toEqual([true, true, true]);
    const text = JSON.stringify(savedBench(lesson, lab, { id: 'mine', title: 'Mine', summary: 'Mine.' }));
    const reopened = new Attempt(readLesson(JSON.parse(text)));
    expect(factsOf(reopened.lab)).toEqual(factsOf(lab));
    wait(reopened, 1);
    expect(reopened.lab.conservationError()).toBeLessThan(1e-9);
    expect(notebookOf(recordingOf(reopened)).notes).toEqual(lab.notebook.notes);
  });

  it('that was saved by the first release still opens', () => {
    const { lab } = new Attempt(readLesson(stored));
    const facts = ['mL', 'celsius', 'precipitate_mmol'].map((property) =>
      valueOf({ item: 'beaker-2', property }, lab),
    );
    expect(facts).toEqual([expect.closeTo(80, 0), expect.closeTo(50, -0.5), expect.closeTo(3, 0)]);
  });

  it('comes back from Restart with one Undo', () => {
    const attempt = busyBench();
    const before = factsOf(attempt.lab);
    attempt.apply({ type: 'restart' });
    expect(factsOf(attempt.lab)).toEqual(factsOf(new Attempt(freeBenchLesson()).lab));
    wait(attempt, 1);
    attempt.apply({ type: 'undo' });
    expect(factsOf(attempt.lab)).toEqual(before);
    wait(attempt, 1);
    expect(notebookOf(recordingOf(attempt)).notes).toEqual(before.notes);
  });

  it('keeps the readings of a meter that is put away', async () => {
    const attempt = new Attempt(freeBenchLesson());
    perform(attempt, add('thermometer'), ...fit('thermometer-1', 'beaker-1'), { type: 'leave' }, NOTE);
    perform(attempt, ...['thermometer-1', 'beaker-1'].map((item) => ({ type: 'remove', item })));
    const pages = pagesOf(attempt.lab);
    expect(await csvOf(tableOf(pages, pages.notes), pages.notes)).toMatch(
      /Thermometer 1 \(°C\),Measured\r\n[\d.]+,25,Beaker 1\r\n$/,
    );
  });
});

it.each([
  [
    'rate-and-concentration',
    /Cross A \(s\),Cross B \(s\),Measured\r\n[\d.]+,\d\d\.?\d?,,A\r\n[\d.]+,,\d\d\.?\d?,B\r\n$/,
  ],
  [
    'beers-law',
    /Colorimeter \(absorbance\),Colorimeter: wavelength \(nm\),Measured\r\n[\d.]+,0\.1\d+,630,1 µmol\/L\r\n/,
  ],
])('the notebook of %s holds its results and settings, from the recording alone', async (id, rows) => {
  const pages = notebookOf(recordingOf(new Demonstration(builtInLesson(id)).run()));
  expect(await csvOf(tableOf(pages, pages.notes), pages.notes)).toMatch(rows);
});
