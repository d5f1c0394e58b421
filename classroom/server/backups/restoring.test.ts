import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  altered,
  edit,
  ENCRYPTED,
  fileOf,
  folder,
  hosted,
  namesIn,
  plainOf,
  RELEASED,
  releasedClassroom,
  restoreFile,
  TWO_CHILDREN,
} from '../../../test/backups.ts';
import { decant, Desk, enrol, firstRun, PASSWORD, query, quiz, Tablet } from '../../../test/classroom.ts';
import { connect, connectIn, DATABASE_FILE } from '../database.ts';
import { inWords } from '../faults.ts';
import { restore } from './restore.ts';
import { openSqlite } from '../sqlite.ts';
import { withWorkingCopy } from './working-copy.ts';
import { keepBackup } from './kept.ts';
import { currentKey } from './keys.ts';
import { copier, deleteRows } from './relations.ts';
import { joined, unpack } from './unpack.ts';

const restoreBytes = (data, bytes) => restore(data, joined(bytes));

/** A classroom in which much has happened since its backup. */
async function busyTerm(host) {
  const desk = await firstRun(host.url);
  const leaver = await desk.addColleague('Mr Sato');
  await leaver.addLearner('Handed');
  await leaver.call('saveLesson', { file: quiz() });
  const [erased, carded, archived] = [
    await enrol(desk, 'Erased'),
    await enrol(desk, 'Carded'),
    await enrol(desk, 'Archived'),
  ];
  const backup = await desk.call('backup');

  const sato = (await desk.call('teachers')).find(({ owner }) => !owner);
  await desk.call('removeTeacher', { teacherId: sato.id });
  await desk.call('eraseLearner', { learnerId: erased.child.id });
  const { code } = await desk.call('newCard', { learnerId: carded.child.id });
  await desk.call('editLearner', { learnerId: archived.child.id, archived: true });
  await desk.call('comment', { learnerId: carded.child.id, text: 'Good' });
  const late = await enrol(await desk.addColleague('Ms New'), 'Late');
  const attempt = late.tablet.attempt();
  await late.tablet.sync([attempt.start(), attempt.finish(3)], { parts: [attempt.part(0)] });
  await desk.call('changePassword', { current: PASSWORD, password: 'a newer password' });

  async function expectNothingUndone(url) {
    const owner = new Desk(url);
    await expect(owner.call('signIn', { name: 'Mr Sato', password: PASSWORD })).rejects.toThrow('401');
    await owner.call('signIn', { name: 'Ms New', password: PASSWORD });
    await owner.call('signIn', { name: 'Ms Okafor', password: 'a newer password' });
    expect(namesIn(host.data)).toEqual(['Archived', 'Carded', 'Handed', 'Late']);
    expect((await owner.call('learners')).map(({ name }) => name)).toContain('Handed');
    expect(query(host.data, 'select name from teachers join lessons on teacherId = teachers.id')).toEqual([
      'Ms Okafor',
    ]);
    for (const { child } of [erased, carded, archived])
      await expect(new Tablet(url).signIn(child.code)).rejects.toThrow(/^40/);
    for (const good of [code, late.child.code]) await new Tablet(url).signIn(good);
  }
  return { desk, backup, expectNothingUndone };
}

it('says what a restore would change, and undoes no removal, stopped card or newcomer', async () => {
  const host = await hosted();
  const { desk, backup, expectNothingUndone } = await busyTerm(host);
  const plan = await desk.call('previewRestore', {}, backup);
  expect(plan.changes).toEqual([
    'Not in the backup, and kept: 1 child (Late).',
    'Not in the backup, and kept: 1 colleague (Ms New).',
    'Erased since, and staying erased: 1 child.',
    'Removed since, and staying removed: 1 colleague (Mr Sato).',
    'Stopped since, and staying stopped: 2 cards (Carded, Archived).',
    'Not in the backup, and taken out: 1 comment. Tablets send again what they still hold.',
    'Everyone is signed out. Passwords stay as they are now.',
  ]);
  expect((await desk.call('previewRestore', { newcomers: 'leave-out' }, backup)).changes).toContain(
    'Not in the backup, and left out: 1 child (Late).',
  );
  expect(query(host.data, 'select text from comments')).toEqual(['Good']);

  expect(await desk.call('restore', {}, backup)).toMatchObject(plan);
  expect(query(host.data, 'select text from comments')).toEqual([]);
  expect(query(host.data, 'select stars from standings union all select count(*) from parts')).toEqual([
    3, 1,
  ]);
  await expectNothingUndone(host.url);
});

it('restores a classroom that is cut short, ruined, emptied or gone, and undoes nothing even then', async () => {
  const first = await hosted();
  const { data } = first;
  const { backup, expectNothingUndone } = await busyTerm(first);
  await first.stop();
  const [path, saved] = [join(data, DATABASE_FILE), fileOf(backup)];
  const overwrite = (from, to) => writeFileSync(path, readFileSync(path).fill(7, from, to));
  const blank = () => writeFileSync(path, connect(':memory:', 'delete').serialize());
  for (const damage of [
    () => truncateSync(path, 40_960),
    () => truncateSync(path, statSync(path).size - 100),
    () => overwrite(0, 100),
    () => overwrite(4096, 40_960),
    () => rmSync(path),
    blank,
    () => truncateSync(path),
  ]) {
    damage();
    expect((await decant('backup', saved, '--data', data)).stderr).toMatch(/classroom.sqlite: .*Restore/);
    expect(readFileSync(saved).equals(backup)).toBe(true);
    expect(await restoreFile(data, saved)).toMatchObject({
      learners: 4,
      keptErased: 1,
      keptRemoved: 1,
      keptStopped: 2,
    });
  }

  truncateSync(path);
  const { url } = await hosted(data);
  const desk = new Desk(url);
  await expect(desk.call('session')).rejects.toThrow('503 The classroom is off: its file is empty');
  await expect(desk.call('setUp', { name: 'Anyone', password: PASSWORD })).rejects.toThrow('503');
  expect(
    (await desk.try('restore', {}, backup, { headers: { 'x-forwarded-for': '192.0.2.1' } })).status,
  ).toBe(403);
  expect(await desk.call('backupState')).toMatchObject({ damage: 'is empty' });
  expect(JSON.stringify(await desk.call('previewRestore', {}, backup))).not.toMatch(/Late|Sato|Carded/);
  await desk.call('restore', {}, backup);
  await expectNothingUndone(url);
  expect((await (await fetch(`${url}lessons.json`)).json()).classroom).toBe(true);

  // The command mends it under a running host too.
  for (const suffix of ['', '-wal']) truncateSync(path + suffix);
  expect((await decant('restore', saved, '--data', data)).status).toBe(0);
  await expectNothingUndone(url);
});

it('writes only the recordings that differ from those of the backup', async () => {
  const data = releasedClassroom();
  const addParts = (bodies) =>
    edit(data, (sqlite) => {
      sqlite.exec(`delete from parts where attempt = 'a' and place > 0`);
      const insert = `insert or ignore into parts select id, 'a', ?, 0, ? from learners limit 1`;
      for (const [place, body] of Object.entries(bodies))
        sqlite.prepare(insert).run(Number(place), Buffer.from(body));
    });
  addParts({ 0: 'In both'.padEnd(2 ** 20), 1: 'As it was', 2: 'Lost since' });
  const backup = await keepBackup(data, 'daily');
  addParts({ 1: 'Changed', 3: 'Added since' });
  // While another connection is open, the log keeps all that the restore wrote.
  const held = connectIn(data);
  await restoreFile(data, backup);
  const written = statSync(join(data, `${DATABASE_FILE}-wal`)).size;
  held.close();
  expect(
    query(data, `select trim(cast(body as text)) from parts where attempt = 'a' order by place`),
  ).toEqual(['In both', 'As it was', 'Lost since']);
  expect(written).toBeLessThan(2 ** 20);
});

it("says on a new laptop that the tablets lead to the old one, and takes none of the old one's addresses", async () => {
  const [old, data] = [releasedClassroom(), folder()];
  edit(old, (sqlite) => {
    for (const key of ['address', 'addressChosen', 'addressUsed'])
      sqlite.prepare('replace into settings values (?, ?)').run(key, 'https://192.0.2.1:7480/');
  });
  const backup = await keepBackup(old, 'daily');
  const { changes, previous } = await restoreFile(data, backup, { secret: await currentKey(old) });
  expect(changes.at(-1)).toMatch(/^Tablets and printed cards may still lead to the other laptop/);
  expect(query(data, `select key from settings where key like 'address%'`)).toEqual([]);
  expect(previous).toBeNull();
  expect((await restoreFile(old, backup)).changes.join()).not.toContain('other laptop');
});

it('knows from a register of version 1 who joined since', async () => {
  const data = folder();
  cpSync('classroom/server/backups/fixtures/data-v1', data, { recursive: true });
  expect(await restoreFile(data, RELEASED)).toMatchObject({ newcomers: 1, previous: null });
  expect(namesIn(data)).toEqual(['Ana Ruiz', 'Ben Late']);
});

it('sends a moved attempt to its owner again, or says that it must be moved again', async () => {
  const { url, data } = await hosted();
  const desk = await firstRun(url);
  const [{ child, tablet }, owner] = [await enrol(desk, 'Sender'), await desk.addLearner('Owner')];
  const [early, late] = [tablet.attempt(), tablet.attempt()];
  await tablet.sync([early.start()]);
  const backup = await keepBackup(data, 'daily');
  const resent = [late.start()];
  await tablet.sync(resent);
  for (const { id } of [early, late])
    await desk.call('moveAttempt', { learnerId: child.id, attempt: id, to: owner.id });
  const { changes } = await restoreFile(data, backup);
  expect(changes).toContain('Moved to another child since, and to be moved again: 1 attempt.');
  await tablet.sync(resent);
  expect(query(data, 'select learnerId from attempts where id = ?', late.id)).toEqual([owner.id]);

  // Once its owner is erased, no backup brings it back under the sender's name.
  const saved = fileOf(readFileSync(backup));
  await desk.call('signIn', { password: PASSWORD });
  await desk.call('moveAttempt', { learnerId: child.id, attempt: early.id, to: owner.id });
  await desk.call('eraseLearner', { learnerId: owner.id });
  expect(
    openSqlite(await plainOf(data, backup))
      .prepare('select id from events')
      .all(),
  ).toEqual([]);
  expect(await restoreFile(data, saved)).toMatchObject({ learners: 1, events: 0 });
});

it('starts again without a backup, and joins the two when one turns up', async () => {
  const data = releasedClassroom();
  const key = await currentKey(data);
  truncateSync(join(data, DATABASE_FILE), 5000);
  const { url } = await hosted(data);
  await new Desk(url).call('startAgain');
  const desk = await firstRun(url);
  await expect(desk.call('startAgain')).rejects.toThrow('409');
  expect((await desk.call('recoveryKey', { current: PASSWORD })).key).not.toBe(key);
  await desk.addLearner('Ben Okafor');

  const backup = readFileSync(ENCRYPTED);
  expect(await desk.call('previewRestore', {}, backup)).toEqual({ locked: true });
  const unlocked = Buffer.concat([Buffer.from(PASSWORD), backup]);
  expect(await desk.call('restore', { secretBytes: PASSWORD.length }, unlocked)).toMatchObject({
    otherClassroom: true,
  });
  await desk.call('signIn', { password: PASSWORD });
  expect((await desk.call('learners')).map(({ name }) => name)).toEqual(['Ana Ruiz', 'Ben Okafor']);
});

it('says that the disk is full, and not that the backup is damaged', async () => {
  const data = folder();
  const failure = await withWorkingCopy(data, async (workingCopy) => {
    const start = workingCopy.start.bind(workingCopy);
    workingCopy.start = async (bytes) => {
      await start(bytes);
      workingCopy.sqlite.pragma('max_page_count = 1');
    };
    await unpack(workingCopy, joined(readFileSync(RELEASED)), data);
  }).catch(inWords);
  expect(failure).toMatch(/^the disk is full/);
});

it('copies and deletes by the foreign keys of any schema', () => {
  const schema = `
    create table groups (id text primary key);
    create table people (id text primary key, groupId references groups);
    create table works (serial integer primary key, personId references people, text, unique (personId, text));
    create table notes (personId, text, note, foreign key (personId, text) references works (personId, text));
    insert into groups values ('old'); insert into people values ('known', 'old');`;
  const [source, target] = [openSqlite().exec(schema), openSqlite().exec(schema)];
  source.exec(`insert into groups values ('new'); insert into people values ('late', 'new');
    insert into works values (1, 'late', 'a'), (2, 'known', 'b'); insert into notes values ('late', 'a', 'n')`);
  target.exec(`insert into works values (1, 'known', 'c')`);
  const rows = () =>
    target
      .prepare('select serial, text, note from works left join notes using (personId, text) order by 1')
      .raw()
      .all();
  copier(source, target)('people', 'late');
  expect(rows()).toEqual([
    [1, 'c', null],
    [2, 'a', 'n'],
  ]);
  deleteRows(target, 'groups', 'id = ?', 'new');
  expect(rows()).toEqual([[1, 'c', null]]);
});

it('backs up and restores while tablets sync, and they send again what the backup lacks', async () => {
  const { url, data } = await hosted();
  const desk = await firstRun(url);
  const [kept, erased] = [await enrol(desk, 'Kept'), await enrol(desk, 'Erased')];
  const lesson = join(data, 'lessons', 'quiz.json');
  mkdirSync(join(data, 'lessons'));
  writeFileSync(lesson, JSON.stringify(quiz()));

  const log = [];
  const { epoch } = await kept.tablet.sync();
  const whileSyncing = async (...words) => {
    let ended = false;
    const command = decant(...words, '--data', data, '--json').finally(() => (ended = true));
    while (!ended) {
      log.push(kept.tablet.attempt().start());
      await kept.tablet.sync(log.slice(-1));
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return (await command).json;
  };
  const file = join(folder(), 'friday.decant');
  const backup = await whileSyncing('backup', file);
  expect(backup).toMatchObject({ file, learners: 2, lessonFiles: 1 });

  const late = await enrol(desk, 'Late');
  await desk.call('eraseLearner', { learnerId: erased.child.id });
  await kept.tablet.signIn((await desk.call('newCard', { learnerId: kept.child.id })).code);
  rmSync(lesson);
  const restored = await whileSyncing('restore', file);
  expect(restored).toMatchObject({
    learners: 2,
    events: backup.events,
    keptErased: 1,
    newcomers: 1,
    keptStopped: 1,
  });
  expect(JSON.parse(readFileSync(lesson, 'utf8'))).toEqual(quiz());

  expect((await erased.tablet.sync()).status).toBe('erased');
  expect((await late.tablet.sync()).status).toBe('active');
  await expect(new Tablet(url).signIn(kept.child.code)).rejects.toThrow('401');
  const reply = await kept.tablet.sync([], { epoch });
  expect(reply.status).toBe('active');
  expect(reply.epoch).not.toBe(epoch);
  expect(query(data, 'select id from events').length).toBeLessThan(log.length);
  for (let from = 0; from < log.length; from += 500) await kept.tablet.sync(log.slice(from, from + 500));
  expect(query(data, 'select id from events').sort()).toEqual(log.map(({ id }) => id).sort());

  await expect(desk.call('classes')).rejects.toThrow('401');
  await desk.call('signIn', { password: PASSWORD });
  expect((await desk.call('restore', {}, readFileSync(restored.previous))).learners).toBe(2);
  expect((await late.tablet.sync()).status).toBe('active');
});

it.each([
  ['as the classroom', (data) => copyFileSync(TWO_CHILDREN, join(data, 'classroom.sqlite'))],
  ['as a backup', (data) => restoreBytes(data, readFileSync(TWO_CHILDREN))],
])('opens version 4 whole, %s', async (_, place) => {
  const data = folder();
  await place(data);
  const { url } = await hosted(data);
  const desk = new Desk(url);
  await desk.call('signIn', { password: PASSWORD });
  const [child, archived] = await desk.call('learners');
  expect([child, archived]).toMatchObject([
    { name: 'Ana Ruiz', schoolId: '007' },
    { name: '佐藤 花', archived: true },
  ]);
  const { cells, attempts, comments } = await desk.call('report', { learnerId: child.id });
  expect(cells).toMatchObject([
    { lesson: 'quiz', status: 'needs-help', help: 'hand', stars: 2, due: '2027-03-01' },
  ]);
  expect(comments).toMatchObject([{ text: 'Well done' }]);
  expect((await desk.call('recording', { learnerId: child.id, attempt: attempts[0].id })).lesson.title).toBe(
    'Quiz',
  );

  const tablet = new Tablet(url);
  const { inbox } = await tablet.sync(
    [],
    {},
    readFileSync('classroom/server/fixtures/token-v1.txt', 'utf8').trim(),
  );
  expect(inbox).toMatchObject({
    assignments: [{ file: { id: 'quiz' }, note: 'Take your time' }],
    settings: { theme: 'night' },
  });
});

it.each([
  [() => Buffer.from('Name\nAna\n'), 'is not a backup of a Decant classroom'],
  [() => altered('pragma application_id = 1'), 'is not a backup of a Decant classroom'],
  [() => altered('pragma user_version = 99'), 'is version 99, from a later Decant; this one reads up to'],
  [() => altered('pragma user_version = 3'), 'is version 3, from a Decant that was never released'],
  [() => readFileSync(TWO_CHILDREN).subarray(0, 9000), 'is damaged'],
  [() => altered('drop table comments'), 'is damaged'],
  [() => altered(`insert into lessonFiles values ('../sensors.json', x'7b7d')`), 'is damaged'],
])('changes nothing for a file that is no sound backup: %#', async (bytes, message) => {
  const data = folder();
  copyFileSync(TWO_CHILDREN, join(data, 'classroom.sqlite'));
  await expect(async () => restoreBytes(data, bytes())).rejects.toThrow(message);
  expect(readdirSync(data)).toEqual(['classroom.sqlite']);
  expect(query(data, 'select count(*) from learners')).toEqual([2]);
});
