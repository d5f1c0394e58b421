// A classroom that version 4 stored, with each of the things that it got wrong.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readExport } from '../../../e2e/study-desk.ts';
import { startHost } from '../../../scripts/host.js';
import { decant, Desk, PASSWORD, query } from '../../../test/classroom.ts';
import { wordsIn } from '../../../test/tidy.ts';
import { restoreFile } from '../../../test/backups.ts';

const FIXTURE = 'classroom/server/studies/fixtures/classroom-v4.decant';
const folder = mkdtempSync(join(tmpdir(), 'decant-'));
const [data, study] = [join(folder, 'data'), 'ward'];
let host, desk;
beforeAll(async () => {
  await restoreFile(data, FIXTURE);
  host = await startHost({ data });
  desk = new Desk(host.url);
  await desk.call('signIn', { password: PASSWORD });
});
afterAll(async () => {
  await host.stop();
  rmSync(folder, { recursive: true });
});

const exported = async () => readExport(await desk.call('exportStudy', { study }));
const texts = async () => {
  const { table } = await exported();
  return [...table('responses'), ...table('notes')]
    .filter((row) => row.text_status)
    .map((row) => [row.text_status, row.text]);
};

it('holds back, and keeps, the answers of a family whose refusal was ignored', async () => {
  const { table, files } = await exported();
  expect(table('participants').map(({ status }) => status)).toEqual([
    'finished',
    'started',
    'unsettled',
    'declined',
  ]);
  const { participant } = table('participants')[2];
  expect(Object.keys(files).filter((path) => files[path].includes(participant))).toEqual([
    expect.stringContaining('participants'),
  ]);
  expect(
    query(
      data,
      `select count(*) from studyRecords where participantId = ? and type = 'response'`,
      participant,
    ),
  ).toEqual([2]);
});

it('reports what was stored as it really was', async () => {
  const { table, files } = await exported();
  const words = wordsIn(files['report.html']);
  expect(table('participants')[0].consent_version).toBe('2027-01-15');
  expect(table('responses').filter(({ choice }) => choice)).toMatchObject(
    ['Green', 'Blue'].map((choice) => ({
      block: 'opinions',
      block_key: 'last',
      question: 'favourite',
      question_key: 'colour',
      choice,
    })),
  );
  expect(words).toContain('Green 1 Blue 1 2 answers, and 0 skipped.');
  expect(words).toMatch(/Lessons solved \(%\) Group n .{0,40}Everyone 1 50 /);
  expect(table('trials')[0]).toMatchObject({ real_time_s: '6.1', time_s: '23.4', aids: 'faster' });
  expect(table('scores').map(({ score, moot }) => [score, moot])).toEqual([
    ['20', 'false'],
    ['', 'true'],
  ]);
  expect([table('poses').length, words.includes('Traces hold 7 poses')]).toEqual([7, true]);
});

it('withholds its text on the command line, and says how much', async () => {
  const out = join(folder, 'out');
  const command = ['study', 'export', study, '--out', out, '--data', data];
  expect((await decant(...command)).stdout).toMatch(
    /Withheld: 2 typed texts.*Review text.*Left out: 1 participant/s,
  );
  const { json } = await decant(...command, '--json');
  expect(json.withheld).toBe(2);
  for (const { path } of json.files)
    expect(readFileSync(join(out, path), 'utf8')).not.toMatch(/noor|green one|Sat beside|Kept against/i);
});

it('releases what was read, and takes an erased child’s name out of it for good', async () => {
  const [answer, note] = await desk.call('typedText', { study });
  const release = ({ participant, kind, id: textId, text: read }, hide = []) =>
    desk.call('reviewText', { participant, kind, textId, read, hide });
  await expect(release(answer, [{ from: 5, to: 500, kind: 'name' }])).rejects.toThrow('not within the text');
  await release(
    answer,
    answer.suggestions.filter(({ sure }) => sure),
  );
  await release(note);
  expect(await texts()).toEqual([
    ['redacted', '10/10, the green one. [name] helped me'],
    ['released', 'Sat beside Noor Green'],
  ]);

  const [noor] = await desk.call('learners');
  await desk.call('eraseLearner', { learnerId: noor.id });
  await expect(release(note)).rejects.toThrow('has changed since it was shown');
  // "green" may have been her name, so that answer is to be read again.
  expect(await texts()).toEqual([
    ['unread', ''],
    ['released', 'Sat beside [name]'],
  ]);
  for (const step of [() => {}, () => restoreFile(data, FIXTURE)]) {
    await step();
    await desk.call('signIn', { password: PASSWORD });
    expect((await desk.call('typedText', { study })).map(({ text }) => text)).toEqual([
      '10/10, the green one. [name] helped me',
      'Sat beside [name]',
    ]);
  }
});
