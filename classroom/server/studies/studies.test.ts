import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readExport } from '../../../e2e/study-desk.ts';
import { startHost } from '../../../scripts/host.js';
import { firstRun, PASSWORD, query, quiz } from '../../../test/classroom.ts';
import { smallStudy, Volunteer, volunteer } from '../../../test/studies.ts';
import { editBackup } from '../backups/backup.ts';
import { keepBackup } from '../backups/kept.ts';
import { hashOf } from './participants.ts';
import { englishOf } from '../../../text/desk-languages.ts';

let host, desk;
let count = 0;
beforeAll(async () => {
  host = await startHost();
  desk = await firstRun(host.url);
});
afterAll(() => host.stop());

const newStudy = async (more = {}) =>
  (await desk.call('saveStudy', { file: smallStudy({ id: `s${count++}`, ...more }) })).id;
const exported = async (study) => readExport(await desk.call('exportStudy', { study }));
const rowsOf = ({ participant }) =>
  ['studyRecords', 'studyTraces', 'studyNotes', 'studyVoids', 'participantNames'].map(
    (table) => query(host.data, `select count(*) from ${table} where participantId = ?`, participant)[0],
  );
/** Read by this process, which holds none of the host's locks. */
const isOnDisk = (text) =>
  readdirSync(host.data, { recursive: true })
    .map((name) => join(host.data, name))
    .some((path) => statSync(path).isFile() && readFileSync(path).includes(text));

/** Someone who has been through it all, with `word` in everything that can be typed. */
async function veteran(study, word, more = { name: word }) {
  const tablet = await volunteer(desk, study, more);
  const records = [tablet.consent(), tablet.visit(), ...tablet.everything(word)];
  const trial = records.find(({ type }) => type === 'trial');
  records.push(tablet.trace(trial, 'forces'));
  await tablet.sync(records);
  const { participant } = tablet;
  await desk.call('addNote', { participant, text: word });
  await desk.call('voidTrial', { participant, trial: trial.id, reason: word });
  return Object.assign(tablet, { records });
}

it('stores each record once, however often and in whatever company it comes', async () => {
  const tablet = await volunteer(desk, await newStudy());
  const [consent, trial] = [tablet.consent(), tablet.trial('pours.1.1')];
  const good = [consent, trial, tablet.trace(trial, 'poses')];
  const replies = await Promise.all(
    [good, good.toReversed(), [...good, ...good]].map((batch) => tablet.sync(batch)),
  );
  for (const { stored } of replies) expect(new Set(stored)).toEqual(new Set(good.map(({ id }) => id)));

  const answer = tablet.answer('before.1', 1);
  const bad = [
    null,
    { ...trial, restarts: 5 },
    tablet.trace(trial, 'poses', 0, 4),
    tablet.trial('before.1'),
    tablet.answer('before.1', 9),
  ];
  const reply = await tablet.sync([...bad, { ...answer, name: 'Stowaway' }]);
  expect(reply.stored).toEqual([answer.id]);
  expect(reply.refused.map(({ at }) => at).sort()).toEqual([0, 1, 2, 3, 4]);
  expect(rowsOf(tablet)).toEqual([3, 1, 0, 0, 0]);
  expect((await tablet.open()).records).toEqual([consent, trial, answer]);
  await expect(tablet.sync(Array(201).fill(answer))).rejects.toThrow('413 A batch may have 200');
});

it('keeps nothing before consent, and traces only for as long as they have their own', async () => {
  const tablet = await volunteer(desk, await newStudy());
  const trial = tablet.trial('pours.1.1');
  const trace = tablet.trace(trial, 'forces');
  expect(await tablet.sync([trial, trace, tablet.consent({ child: null })])).toMatchObject({
    stored: [],
    refused: [],
  });
  expect((await tablet.sync([tablet.consent({ traces: false }), trial, trace])).refused).toEqual([
    { at: 2, reason: 'there is no consent to traces' },
  ]);
  await tablet.sync([tablet.consent(), trace]);
  expect(rowsOf(tablet)[1]).toBe(1);
  await tablet.sync([tablet.consent({ traces: false })]);
  expect(rowsOf(tablet)[1]).toBe(0);

  const unasked = await volunteer(
    desk,
    await newStudy({ consent: { version: '1', guardian: ['?'], child: ['?'] } }),
  );
  expect((await unasked.sync([unasked.consent(), trace])).refused).toHaveLength(1);
});

it('leaves nothing of those who withdraw, decline or are erased, even after a late sync or a restore', async () => {
  const study = await newStudy();
  const child = await desk.addLearner('Wordlinked');
  const gone = [
    await veteran(study, 'Wordatdesk'),
    await veteran(study, 'Wordattablet'),
    await veteran(study, 'Wordlinked', { learnerId: child.id }),
  ];
  const [declines, shy, stays] = [
    await veteran(study, 'Worddeclines'),
    await veteran(study, 'Wordshy'),
    await veteran(study, 'Wordstays'),
  ];
  const backup = await desk.call('backup');
  const restore = async () => {
    await desk.call('restore', {}, backup);
    await desk.call('signIn', { password: PASSWORD });
  };
  // This leaves a copy of them all in the folder of replaced classrooms.
  await restore();

  await desk.call('withdraw', { participant: gone[0].participant });
  expect((await gone[1].withdraw()).status).toBe('withdrawn');
  await desk.call('eraseLearner', { learnerId: child.id });
  await declines.sync([declines.consent({ child: false })]);
  await shy.sync([shy.consent({ traces: false })]);

  for (const step of [() => {}, restore]) {
    await step();
    for (const tablet of [...gone, declines]) {
      const status = tablet === declines ? 'declined' : 'withdrawn';
      expect(await tablet.sync(tablet.records)).toMatchObject({ status, stored: [] });
      expect(await tablet.open()).toEqual({ status });
      expect(rowsOf(tablet)).toEqual([0, 0, 0, 0, 0]);
      expect([tablet.code, tablet.session].filter(isOnDisk)).toEqual([]);
    }
    await shy.sync(shy.records);
    expect([rowsOf(shy)[1], rowsOf(stays)[1]]).toEqual([0, 1]);
    expect(
      ['Wordatdesk', 'Wordattablet', 'Wordlinked', 'Worddeclines', 'Wordstays'].filter(isOnDisk),
    ).toEqual(['Wordstays']);
  }
  const { table, files } = await exported(study);
  expect(table('participants').map(({ enrolment, status }) => `${enrolment} ${status}`)).toEqual([
    '4 declined',
    '5 finished',
    '6 finished',
  ]);
  expect(JSON.parse(files['datapackage.json']).decant.withdrawn).toBe(3);
  await expect(desk.call('addNote', { participant: declines.participant, text: 'Why' })).rejects.toThrow(
    '409',
  );
  await stays.withdraw();
  expect((await volunteer(desk, study)).number).toBe(7);
});

it('takes a name out of the backups that we keep, even one from before that person was enrolled', async () => {
  const study = await newStudy();
  await veteran(study, 'I sat with zephyrine', {});
  const path = await keepBackup(host.data, 'daily');
  await desk.call('withdraw', {
    participant: (await desk.call('enrol', { study, name: 'Zéphyrine Roy' })).id,
  });
  let notes;
  await editBackup(host.data, path, async (copy) => {
    notes = copy.prepare(`select text from studyNotes where text like 'I sat%'`).pluck().all();
    return false;
  });
  expect([notes, isOnDisk('zephyrine')]).toEqual([['I sat with [name]'], false]);
});

it('keeps an enrolled participant on their revision, and refuses an edit that would upset the balance', async () => {
  const study = await newStudy();
  const { file } = await desk.call('study', { study });
  const edit = (more, revision?) => desk.call('saveStudy', { study, revision, file: { ...file, ...more } });
  expect((await edit({ seed: 8 })).revision).toBe(2);
  await edit({});
  const first = await volunteer(desk, study);

  for (const more of [
    { seed: 9 },
    { conditions: file.conditions.toReversed() },
    { conditions: [{ ...file.conditions[0], gain: 2 }, file.conditions[1]] },
  ])
    await expect(edit(more)).rejects.toThrow(/409 .*upset the balance/);
  await expect(edit({ consent: { ...file.consent, child: ['Other words'] } })).rejects.toThrow('new version');
  await expect(edit({ title: 'Stale' }, 1)).rejects.toThrow('saved again');
  await expect(
    edit({ blocks: [...file.blocks, { id: 'x', type: 'lessons', lessons: ['nowhere'] }] }),
  ).rejects.toThrow('no lesson "nowhere"');
  await expect(desk.call('removeStudy', { study })).rejects.toThrow('409');
  expect((await edit({})).revision).toBe(3);

  await desk.call('saveLesson', { file: quiz() });
  await edit({ blocks: [...file.blocks, { id: 'own', type: 'lessons', lessons: ['quiz', 'first-pour'] }] });
  await desk.call('removeLesson', { lesson: 'quiz' });
  expect(await first.open()).toMatchObject({ revision: 3, study: file, lessons: [] });
  expect(await volunteer(desk, study)).toMatchObject({ revision: 4, number: 2, lessons: [quiz()] });
});

it('says what an edit does to the data before it is saved, and gives no two studies one title', async () => {
  const study = await newStudy({ title: 'Titled' });
  const { file } = await desk.call('study', { study });
  const [before, pours, rest, , load, last] = file.blocks;
  const blocks = [
    { ...before, questions: [{ ...before.questions[0], correct: 0 }] },
    { ...pours, tasks: [{ target_mL: 60 }] },
    rest,
    load,
    { ...last, id: 'end' },
  ];
  const effects = async () =>
    (await desk.call('editEffects', { study, file: { ...file, blocks } })).map(englishOf);
  expect(await effects()).toEqual([]);
  await veteran(study, 'Wordedit', {});
  expect(await effects()).toEqual([
    'The right answer to “Which is heavier?” becomes “Air”. Those already enrolled are still marked against “Water”.',
    'The tasks of “pours” change. The report will pool its 1 result with those from the new tasks.',
    'The part “last” will be called “end” in the tables, and keeps its 1 result.',
    expect.stringMatching(/^The part “pairs” is removed.* Its 3 results will be exported and reported apart/),
    expect.stringMatching(/already enrolled keeps the session.* Nothing is erased/),
  ]);
  expect((await desk.call('study', { study })).revision).toBe(1);

  const second = await desk.call('saveStudy', { file: { ...file, title: 'titled' } });
  expect(second.title).toBe('titled (2)');
  expect((await desk.call('saveStudy', { study: second.id, file })).title).toBe('Titled (2)');
});

it('deals each number once, and keeps two teachers apart in one shipped study', async () => {
  const study = 'haptic-pouring';
  const people = await Promise.all([1, 2, 3, 4].map(() => desk.call('enrol', { study, name: 'Mine' })));
  expect(people.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4]);
  const colleague = await desk.addColleague('Mr Sato');
  expect(await colleague.call('participants', { study })).toEqual([]);
  expect((await colleague.call('enrol', { study })).number).toBe(1);
  const child = await desk.addLearner('Ana');
  await expect(colleague.call('enrol', { study, learnerId: child.id })).rejects.toThrow('404');
  await desk.call('enrol', { study, learnerId: child.id });
  await expect(desk.call('enrol', { study, learnerId: child.id })).rejects.toThrow('already in this study');
});

it('takes a code however it is typed, and limits wrong ones', async () => {
  expect(hashOf('http://ward.test/#study=bcdf-３４７９ ')).toBe(hashOf('BCDF3479'));
  const stranger = new Volunteer(host.url, 'AAAAAAAA');
  for (let i = 0; i < 8; i++) await expect(stranger.open()).rejects.toThrow('401');
  await expect(stranger.open()).rejects.toThrow('429');
});
