// What the teacher is shown of each child's work, and of who needs help.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startHost } from '../../scripts/host.js';
import { enrol, firstRun, query, quiz, verdict } from '../../test/classroom.ts';
import { resultsCsv, resultsOf } from '../browser/pages/results/results.ts';
import { assistsBeyond } from '../shared/terms.ts';
import { connect } from './database.ts';
import { openSqlite } from './sqlite.ts';
import { restoreFile } from '../../test/backups.ts';

let host, desk;
beforeAll(async () => {
  host = await startHost();
  desk = await firstRun(host.url);
  return host.stop;
});

const lesson = 'first-pour';
let classes = 0;
async function newClass(...names) {
  const { id: classId } = await desk.call('addClass', { name: `Ward ${++classes}` });
  const children = [];
  for (const name of names) children.push(await enrol(desk, name, { classId }));
  return [classId, ...children];
}
const reportOn = ({ child }) => desk.call('report', { learnerId: child.id });
const cellOf = async (pupil) => (await reportOn(pupil)).cells.find((cell) => cell.lesson === lesson);
const inboxOf = async ({ tablet }) => (await tablet.sync()).inbox;
async function rowOf(pupil) {
  const [headings, row] = resultsCsv(resultsOf(await reportOn(pupil)))
    .slice(1)
    .split('\r\n')
    .map((line) => line.split(','));
  return Object.fromEntries(headings.map((heading, i) => [heading, row[i]]));
}
async function finish({ tablet }, stars) {
  const attempt = tablet.attempt();
  await tablet.sync([attempt.start(), attempt.finish(stars)], { parts: [attempt.part(0)] });
  return attempt;
}

it('counts no answer that Show me gave away as right first time, even after starting again', async () => {
  const [, ana] = await newClass('Ana');
  const answers = [0, 1, 2].map((step) => ({ step, value: 0, correct: true }));
  const [peek, go] = [ana.tablet.attempt(), ana.tablet.attempt()];
  await ana.tablet.sync([
    peek.start(),
    { ...peek.step(0), verdict: verdict({ shown: [0] }) },
    go.start(),
    { ...go.finish(2), verdict: verdict({ solved: true, stars: 2, answers, shown: [2] }) },
  ]);
  expect(await rowOf(ana)).toMatchObject({
    'Right first time': '1',
    'Questions answered': '3',
    'Steps shown': '2',
  });
  const statements = await desk.call('xapiFile', { learnerId: ana.child.id });
  expect(statements.at(-1).result.extensions['urn:decant:shown']).toEqual([2]);
});

it('points a Done square at the first attempt with the most stars, in whatever order they arrive', async () => {
  const [, ben] = await newClass('Ben');
  const attempts = [1, 3, 3, 0].map((stars) => {
    const { id, start, finish } = ben.tablet.attempt();
    return { id, events: stars ? [start(), finish(stars)] : [start()] };
  });
  for (const i of [2, 3, 1, 0]) await ben.tablet.sync(attempts[i].events);
  expect(await cellOf(ben)).toMatchObject({
    status: 'done',
    bestAttempt: attempts[1].id,
    latestAttempt: attempts[3].id,
  });
});

it("lists hands from all of a teacher's classes, and tells the child whether anyone is looking", async () => {
  const colleague = await desk.addColleague('Mr Sato');
  const { id: classId } = await colleague.call('addClass', { name: 'Upstairs' });
  const [cleo, dev] = [await enrol(colleague, 'Cleo'), await enrol(colleague, 'Dev', { classId })];
  const attempt = cleo.tablet.attempt();
  await cleo.tablet.sync([attempt.slip(0), attempt.slip(0), attempt.slip(0)]);
  await colleague.call('hands', { hidden: 'yes' });
  expect(await desk.call('hands')).toEqual([]);
  expect((await dev.tablet.sync([dev.tablet.event('hand-raised')])).watching).toBe(false);
  expect(await colleague.call('hands')).toMatchObject([
    { label: 'Dev', className: 'Upstairs', help: 'hand', title: null },
    { label: 'Cleo', help: 'wrong-answers', title: 'First pour' },
  ]);
  expect((await dev.tablet.sync()).watching).toBe(true);
  await colleague.call('answerHand', { learnerId: dev.child.id });
  await colleague.call('editLearner', { learnerId: cleo.child.id, archived: true });
  expect(await colleague.call('hands')).toEqual([]);
});

describe('moving an attempt', () => {
  const move = ({ child }, attempt, to) =>
    desk.call('moveAttempt', { learnerId: child.id, attempt: attempt.id, to: to?.child.id ?? null });
  const statementsOf = async ({ child }) => (await desk.call('xapiFile', { learnerId: child.id })).length;
  const holdingsOf = ({ child }) =>
    query(host.data, 'select events + parts from holdings where learnerId = ?', child.id)[0];

  it('takes its stars, replay and later events to the owner, and can be undone', async () => {
    const [, eve, femi] = await newClass('Eve', 'Femi');
    const own = await finish(eve, 1);
    const held = holdingsOf(eve);
    const { cursor, epoch } = await femi.tablet.sync([femi.tablet.event('hand-lowered')]);
    const attempt = eve.tablet.attempt();
    const early = [attempt.start(), attempt.slip(0), attempt.slip(0), attempt.slip(0)];
    await eve.tablet.sync(early, { parts: [attempt.part(0)] });
    await desk.call('comment', { learnerId: eve.child.id, attempt: attempt.id, text: 'Good, Eve' });

    await move(eve, attempt, femi);
    expect(await cellOf(femi)).toMatchObject({ status: 'working', attempts: 1 });
    const late = await eve.tablet.sync([...early, attempt.finish(3)], { parts: [attempt.part(1)] });
    expect([late.refused, late.inbox.moved]).toEqual([[], { away: [attempt.id], here: [] }]);
    expect(await cellOf(eve)).toMatchObject({
      stars: 1,
      attempts: 1,
      bestAttempt: own.id,
      latestAttempt: own.id,
    });
    expect(await cellOf(femi)).toMatchObject({ stars: 3, attempts: 1, bestAttempt: attempt.id });
    expect([holdingsOf(eve), await statementsOf(eve), await statementsOf(femi)]).toEqual([held, 2, 2]);
    expect((await desk.call('recording', { learnerId: femi.child.id, attempt: attempt.id })).ticks).toBe(60);
    const reply = await femi.tablet.sync([], { cursor, epoch });
    expect(reply.events).toMatchObject([
      { type: 'attempt-started' },
      { learner: femi.child.id, verdict: { stars: 3 } },
    ]);
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Good, Eve|${eve.child.id}`));

    await move(femi, attempt, eve);
    expect([(await cellOf(eve)).stars, await cellOf(femi)]).toEqual([3, undefined]);
    expect((await inboxOf(eve)).moved).toEqual({ away: [], here: [attempt.id] });
    expect(await desk.call('warnings')).toEqual([]);
  });

  it("sets one aside without losing it, and never moves one to a colleague's child", async () => {
    const [classId, gus] = await newClass('Gus');
    await desk.call('assign', { classId, lesson });
    const attempt = await finish(gus, 3);
    const stranger = await enrol(await desk.addColleague('Ms Roy'), 'Hana');
    await expect(move(gus, attempt, stranger)).rejects.toThrow('404');
    await move(gus, attempt, null);
    await gus.tablet.sync([attempt.step(3)]);
    expect(await reportOn(gus)).toMatchObject({
      cells: [{ status: 'not-started', stars: null }],
      attempts: [],
      setAside: [{ id: attempt.id, hasRecording: true }],
    });
    expect(await statementsOf(gus)).toBe(0);
    await move(gus, attempt, gus);
    expect(await reportOn(gus)).toMatchObject({ cells: [{ status: 'done', stars: 3 }], setAside: [] });
  });

  it("is erased with its owner, and does not come back from the other child's tablet", async () => {
    const [, ivo, jo] = await newClass('Ivo', 'Jo');
    const attempt = await finish(ivo, 2);
    await move(ivo, attempt, jo);
    await desk.call('eraseLearner', { learnerId: jo.child.id });
    const { stored } = await ivo.tablet.sync([attempt.finish(2)], { parts: [attempt.part(0)] });
    expect([stored.events.length, stored.parts.length]).toEqual([1, 1]);
    for (const table of ['events', 'parts'])
      expect(query(host.data, `select count(*) from ${table} where attempt = ?`, attempt.id)).toEqual([0]);
  });
});

describe('an assignment', () => {
  const terms = { due: '2027-03-01', note: 'Rest first', assists: { steadyHand: true, captions: true } };
  const termsOf = async (pupil) =>
    (({ due, note, assists }) => ({ due, note, assists }))((await inboxOf(pupil)).assignments[0]);

  it('keeps its terms when it is assigned again, unless they are given', async () => {
    const [classId, kai] = await newClass('Kai');
    await desk.call('assign', { classId, lesson, ...terms });
    await desk.call('assign', { classId, lesson });
    expect(await termsOf(kai)).toEqual(terms);
    await desk.call('assign', { classId, lesson, due: null });
    expect(await termsOf(kai)).toEqual({ ...terms, due: null });
  });

  it("lays one child's terms over the class's, and follows later changes to those", async () => {
    const [classId, lia, mo] = await newClass('Lia', 'Mo');
    await desk.call('assign', { classId, lesson, ...terms });
    const assists = assistsBeyond(terms.assists, { steadyHand: true, slowMotion: true });
    await desk.call('assign', { classId, lesson, learnerId: lia.child.id, assists });
    await desk.call('assign', { classId, lesson, due: '2027-04-01' });
    const later = { ...terms, due: '2027-04-01' };
    expect(await termsOf(lia)).toEqual({ ...later, assists: { steadyHand: true, slowMotion: true } });
    expect([await termsOf(mo), (await cellOf(lia)).due]).toEqual([later, later.due]);
  });

  it('is set again for those who finished it, who keep their stars', async () => {
    const [classId, nur, oda] = await newClass('Nur', 'Oda');
    const { id: assignmentId } = await desk.call('assign', { classId, lesson });
    const first = await finish(nur, 3);
    await desk.call('editAssignment', { assignmentId, again: true });
    await nur.tablet.sync([first.step(3)]);
    expect(await rowOf(nur)).toMatchObject({ Status: 'Set again', Stars: '3' });
    expect((await inboxOf(nur)).assignments[0].again).toEqual([first.id]);
    await finish(oda, 1);
    expect((await cellOf(oda)).status).toBe('done');

    const second = nur.tablet.attempt();
    await nur.tablet.sync([second.start()]);
    expect(await cellOf(nur)).toMatchObject({ status: 'working', stars: 3 });
    await nur.tablet.sync([second.finish(1)]);
    expect(await cellOf(nur)).toMatchObject({ status: 'done', stars: 3 });
    expect((await inboxOf(nur)).assignments[0].again).toBeUndefined();

    await desk.call('assign', { classId, lesson, again: true });
    await desk.call('unassign', { assignmentId });
    expect((await cellOf(nur)).status).toBe('done');
  });
});

describe('namesakes', () => {
  it('keep their labels whatever happens to the others, and no number is dealt twice', async () => {
    const [classId, ...sams] = await newClass('Sam', 'Sam', 'sam', 'Ana');
    const [elsewhere] = await newClass('Sam');
    const labels = async (id = classId) =>
      (await desk.call('grid', { classId: id })).learners.map(({ label }) => label).sort();
    const edit = (i, changes) => desk.call('editLearner', { learnerId: sams[i].child.id, ...changes });
    expect([await labels(), await labels(elsewhere)]).toEqual([
      ['Ana', 'Sam (1)', 'Sam (2)', 'sam (3)'],
      ['Sam'],
    ]);
    await edit(0, { archived: true });
    expect(await labels()).toEqual(['Ana', 'Sam (2)', 'sam (3)']);
    expect([(await rowOf(sams[0])).Child, (await rowOf(sams[1])).Child]).toEqual(['Sam (1)', 'Sam (2)']);
    await desk.call('eraseLearner', { learnerId: sams[2].child.id });
    await edit(3, { name: 'Sam' });
    await desk.addLearner('Sam', { classId, schoolId: '07' });
    expect(await labels()).toEqual(['Sam (2)', 'Sam (4)', 'Sam (ID 07)']);
    await edit(1, { classId: elsewhere });
    await edit(3, { name: 'Samir' });
    expect([await labels(), await labels(elsewhere)]).toEqual([
      ['Sam (ID 07)', 'Samir'],
      ['Sam (1)', 'Sam (2)'],
    ]);
  });

  it('keep the labels on the cards that version 4 printed', () => {
    const folder = mkdtempSync(join(tmpdir(), 'decant-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'old');
    copyFileSync('classroom/server/fixtures/classroom-v4.decant', path);
    const old = openSqlite(path);
    const add = old.prepare(
      `insert into learners select ?, classId, 'Sam', ?, ?, ?, null from learners limit 1`,
    );
    for (const [id, schoolId, archived] of [
      ['a', '', 1],
      ['b', '', 0],
      ['c', '07', 0],
      ['d', '', 0],
    ])
      add.run(id, schoolId, id, archived);
    old.close();
    const sqlite = connect(path, 'delete');
    onTestFinished(() => sqlite.close());
    expect(sqlite.prepare('select mark from learners order by rowid').pluck().all()).toEqual([
      '',
      '4',
      '1',
      'ID 07',
      '3',
    ]);
    expect(sqlite.prepare('select bestAttempt = latestAttempt from standings').pluck().all()).toEqual([1]);
  });
});

it('opens a classroom of version 5, with its marks, its moved attempt and its lesson set again', async () => {
  const data = mkdtempSync(join(tmpdir(), 'decant-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  await restoreFile(data, 'classroom/server/fixtures/classroom-v5.decant');
  expect(
    query(
      data,
      `select concat_ws(' ', name, nullif(mark, ''), stars, again) from learners left join standings on learnerId = id order by learners.rowid`,
    ),
  ).toEqual(['Ana Ruiz 2', 'Sam 1', 'Sam 2 3 set']);
  expect(query(data, 'select count(*) from moves')).toEqual([2]);
});

it('saves an experiment once, never over a version that its author has not seen, and under a title of its own', async () => {
  const save = (more, target) => desk.call('saveLesson', { file: quiz(more), ...target });
  const draft = { draft: 'tag', basedOn: 0 };
  const first = await save({ id: 'quiz-tag' }, draft);
  expect(await save({ id: 'quiz-tag' }, draft)).toEqual(first);
  expect(await save({ id: 'quiz-other' }, { ...draft, draft: 'other' })).toEqual(first);
  await expect(save({ id: 'test-tag', title: 'Test' }, draft)).rejects.toThrow('409 Another version, “Quiz”');

  const edit = { replaces: first.id, basedOn: 1 };
  for (let again = 0; again < 2; again++)
    expect((await save({ summary: 'Tab one.' }, edit)).revision).toBe(2);
  await expect(save({ summary: 'Tab two.' }, edit)).rejects.toThrow('409');
  const shared = JSON.stringify(quiz({ id: 'shared' }));
  for (let again = 0; again < 2; again++) await desk.call('uploadLesson', { fileName: 'a.json' }, shared);
  expect((await desk.call('lessons')).filter(({ source }) => source === 'own')).toMatchObject([
    { title: 'Quiz', summary: 'Tab one.' },
    { title: 'Quiz (2)', revision: 1 },
  ]);
});
