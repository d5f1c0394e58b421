import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, it } from 'vitest';
import { readExport } from '../../../e2e/study-desk.ts';
import { readStudy } from '../../../studies/study.ts';
import { decant } from '../../../test/classroom.ts';
import { smallStudy, Volunteer } from '../../../test/studies.ts';
import { connect, queriesOn } from '../database.ts';
import { prepareExport } from './export.ts';
import { checkFolder, writeFolder } from './folder.ts';
import { runErasure, WITHDRAW } from './erasure.ts';
import { takeRecords } from './intake.ts';
import { addNote, enrol, voidTrial } from './participants.ts';
import { review, textsToReview } from './review.ts';
import { addStudy } from './revisions.ts';
import { zipped } from './zip.ts';
import { restoreFile } from '../../../test/backups.ts';

const folder = mkdtempSync(join(tmpdir(), 'decant-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function bench() {
  const db = queriesOn(connect(':memory:', 'delete'));
  const study = readStudy(smallStudy());
  const studyKey = await addStudy(db, null, study);
  const join = async () => {
    const { id, number, code } = await enrol(db, studyKey);
    const tablet = Object.assign(new Volunteer('', code), { participant: id, number, study });
    tablet.sync = async (records) => expect((await takeRecords(db, id, records)).refused).toEqual([]);
    await tablet.sync([tablet.consent()]);
    return tablet;
  };
  const prepare = (more = {}) =>
    prepareExport(db, { studyKey, study }, { synthetic: false, text: true, ...more });
  return { db, join, prepare, studyKey };
}

async function zipOf(prepared) {
  const pieces = [];
  for await (const piece of zipped(prepared)) pieces.push(piece);
  return Buffer.concat(pieces);
}

it('gives no end to a trial that was begun and left', async () => {
  const { join, prepare } = await bench();
  const tablet = await join();
  const [played, left] = tablet.items.filter(({ type }) => type === 'play');
  const trial = tablet.trial(played.id);
  await tablet.sync([tablet.visit(), trial, tablet.record('begun', { item: left.id, trial: 'left-0001' })]);
  expect((await prepare()).tidy.trials).toMatchObject([
    { unfinished: false, ended_ms: trial.at_ms },
    { unfinished: true, ended_ms: null },
  ]);
});

it('dates a sitting from its first question, though the tablet records it with the answer', async () => {
  const { join, prepare } = await bench();
  const tablet = await join();
  await tablet.sync([tablet.visit(), { ...tablet.answer('before.1', 1), started_ms: 1200 }]);
  expect((await prepare()).tidy.sessions).toMatchObject([{ started_ms: 1200 }]);
});

it('joins records to the plan, scores them, and marks what does not count', async () => {
  const { db, join, prepare } = await bench();
  const [whole, partial] = [await join(), await join()];
  const records = whole.everything();
  const [, pour, , , sample] = records;
  await whole.sync([whole.visit(), ...records, whole.trial('pours.2.1', 53), whole.answer('load.1', 80)]);
  await whole.sync([
    whole.trace(pour, 'forces', 3, 2, 5),
    whole.trace(pour, 'forces', 0, 1),
    whole.trace(pour, 'forces', 1, 0, 2),
  ]);
  await voidTrial(db, whole.participant, sample.id, 'Bumped');
  await partial.sync([
    partial.answer('load.1', 50),
    partial.answer('load.2', null),
    partial.record('mark', { what: 'stopped' }),
  ]);

  const { table } = readExport(await zipOf(await prepare()));
  const cells = (name, columns) =>
    table(name).map((row) =>
      columns
        .split(' ')
        .map((column) => row[column])
        .join(' '),
    );
  expect(cells('participants', 'status steps_done')).toEqual(['finished 14', 'stopped 2']);
  expect(cells('trials', 'item error_mL usable superseded voided')).toEqual([
    'pours.1.1 -1.5 true false false',
    'pours.2.1 -1.5 false true false',
    'pours.2.1 3 true false false',
    'pairs.1 8.5 false false true',
    'pairs.2 8.5 true false false',
  ]);
  expect(table('trials')[0]).toMatchObject({
    assists: 'doses textSize=150',
    force_samples: '3',
    forces_dropped: '7',
    chunks_missing: '1',
  });
  expect(cells('forces', 't_ms x_m dropped_before')).toEqual(['0 0 0', '6 0.06057 7', '7 0.07065 0']);
  expect(table('responses')[1]).toMatchObject({
    instrument: 'pair',
    usable: 'false',
    chosen: table('trials')[3].condition,
  });
  expect(table('responses').at(-1)).toMatchObject({ session: '', skipped: 'true', value: '' });
  expect(cells('scores', 'instrument score answered')).toEqual(['test 100 1', 'tlx 30 6', 'tlx  1']);
});

it('holds no name, code or date, computes nothing in a spreadsheet, and is as it describes itself', async () => {
  const { db, join, prepare, studyKey } = await bench();
  const tablet = await join();
  const { participant } = tablet;
  await db
    .insertInto('participantNames')
    .values({ participantId: participant, name: 'Noor Haddad', learnerId: null })
    .execute();
  const records = tablet.everything('=1+1,\n"noor" was here');
  await tablet.sync([tablet.visit(), ...records]);
  await addNote(db, participant, ' @HADDAD goes home on 15 January');
  await voidTrial(db, participant, records[1].id, '-Noor sneezed;=2');

  const isWithheld = async (more) =>
    !/was here|goes home|sneezed/.test(
      Object.values(readExport(await zipOf(await prepare(more))).files).join(),
    );
  expect(await isWithheld()).toBe(true);
  for (const { kind, id, text, suggestions } of await textsToReview(db, studyKey))
    await review(db, { participantId: participant, kind, id }, text, suggestions);

  const zip = await zipOf(await prepare());
  const { files, table } = readExport(zip);
  expect(table('responses').at(-1).text).toBe(`'=1+1,\n"[name]" was here`);
  expect(table('notes')[0].text).toBe("' @[name] goes home on [date]");
  expect(table('trials')[0].void_reason).toBe("'-[name] sneezed;'=2");
  for (const text of Object.values(files))
    expect(text).not.toMatch(
      new RegExp(`noor|haddad|${tablet.code}|20\\d\\d-\\d\\d-\\d\\d|january|synthetic|\ufeff`, 'i'),
    );
  // Each entry of the zip's directory, with its time and date: the start of 1980.
  const stamps = [...zip.toString('hex').matchAll(/504b0102.{16}(.{8})/g)].map(([, stamp]) => stamp);
  expect(stamps).toEqual(Object.keys(files).map(() => '00002100'));

  const { resources } = JSON.parse(files['datapackage.json']);
  const variables = JSON.parse(files['dataset_description.json']).variableMeasured.map(({ name }) => name);
  for (const { path, name, schema } of resources) {
    const names = schema.fields.map((field) => field.name);
    expect(path).toMatch(/^data\/[a-z]+-[a-z\d]+(_[a-z]+-[a-z\d]+)*_data\.csv$/i);
    expect(files[path].split('\n')[0].split(',')).toEqual(names);
    expect(variables).toEqual(expect.arrayContaining(names));
    for (const row of table(name))
      for (const field of schema.fields)
        if (field.constraints.required) expect(row[field.name], field.name).not.toBe('');
  }

  expect(await isWithheld({ text: false })).toBe(true);
  await voidTrial(db, participant, records[1].id, 'Another reason');
  expect((await prepare()).tidy.trials[0]).toMatchObject({ void_reason: null, text_status: 'unread' });
  for (const text of Object.values(readExport(await zipOf(await prepare({ synthetic: true }))).files))
    expect(text).toMatch(/synthetic/i);
});

it('is of one moment, and breaks off if someone withdraws meanwhile', async () => {
  const { db, join: enrolled, prepare } = await bench();
  const tablet = await enrolled();
  const trial = tablet.trial('pours.1.1');
  await tablet.sync([trial, tablet.trace(trial, 'poses')]);
  const prepared = await prepare();
  await tablet.sync([tablet.trace(trial, 'poses', 1)]);
  expect(readExport(await zipOf(prepared)).table('poses')).toHaveLength(3);
  await runErasure(db, WITHDRAW, tablet.participant);
  await expect(zipOf(prepared)).rejects.toThrow('someone withdrew');
  await expect(writeFolder(prepared, join(folder, 'broken'))).rejects.toThrow('someone withdrew');
  expect(readdirSync(join(folder, 'broken'), { recursive: true })).toEqual(['data']);
});

it('holds no more in memory at the end of a long trace than at its start', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const held = () => (
    collect(),
    collect(),
    process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
  );
  const { db, join: enrolled, prepare } = await bench();
  const tablet = await enrolled();
  await tablet.sync([tablet.trace(tablet.trial('pours.1.1'), 'forces', 0, 1000)]);
  const row = await db.selectFrom('studyTraces').selectAll().executeTakeFirstOrThrow();
  for (let chunk = 1; chunk < 120; chunk++)
    await db
      .insertInto('studyTraces')
      .values({ ...row, serial: undefined, id: `${chunk}`, chunk })
      .execute();

  for (const write of [
    (prepared) => writeFolder(prepared, join(folder, 'long')),
    async (prepared) => {
      for await (const piece of zipped(prepared)) void piece;
    },
  ]) {
    const before = held();
    const prepared = await prepare();
    const forces = prepared.files.at(-1);
    const { pieces } = forces;
    let [bytes, count, most] = [0, 0, 0];
    forces.pieces = async function* () {
      for await (const piece of pieces()) {
        bytes += piece.length;
        if (count++ % 120 === 0) most = Math.max(most, held() - before);
        yield piece;
      }
    };
    await write(prepared);
    expect([count, bytes > 12e6]).toEqual([121, true]);
    expect(most).toBeLessThan(3e6);
  }
});

it('writes over nothing but an earlier export of the same study', async () => {
  const out = join(folder, 'real');
  const { prepare } = await bench();
  for (let i = 0; i < 2; i++) await writeFolder(await prepare(), out);
  expect(() => checkFolder(out, 'small', true)).toThrow('holds a real export');
  expect(() => checkFolder(out, 'other', false)).toThrow('holds an export of "small"');
  expect(() => checkFolder(join(out, 'report.html'), 'small', false)).toThrow('is a file');
  mkdirSync(join(folder, 'theirs'));
  writeFileSync(join(folder, 'theirs', 'report.html'), 'Mine');
  await expect(writeFolder(await prepare(), join(folder, 'theirs'))).rejects.toThrow('not from an export');
});

it("exports a released classroom's study by the command, and names the studies if given a wrong one", async () => {
  const [data, out] = [join(folder, 'data'), join(folder, 'out')];
  await restoreFile(data, 'classroom/server/studies/fixtures/classroom-v4-small-study.decant');
  const [{ json }, wrong] = await Promise.all(
    ['small', 'smal'].map((id) => decant('study', 'export', id, '--out', out, '--data', data, '--json')),
  );
  expect(json).toMatchObject({ study: 'small', synthetic: false, participants: 4, withdrawn: 1 });
  const tables = json.files.filter(({ rows }) => rows !== undefined);
  expect(tables.map(({ rows }) => rows)).toEqual([4, 1, 5, 10, 3, 1, 3, 3]);
  for (const { path, rows } of tables)
    expect(readFileSync(join(out, path), 'utf8').split('\n')).toHaveLength(rows + 2);
  expect(existsSync(join(out, 'report.html'))).toBe(true);
  expect(wrong).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^decant: there is no study "smal"; .*small\n$/),
  });
});
