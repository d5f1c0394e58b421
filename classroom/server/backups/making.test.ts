import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  ENCRYPTED,
  fileOf,
  filesIn,
  folder,
  hosted,
  namesIn,
  PATIENCE,
  plainOf,
  RELEASED,
  releasedClassroom,
  restoreFile,
  TWO_CHILDREN,
} from '../../../test/backups.ts';
import { decant, Desk, PASSWORD, query } from '../../../test/classroom.ts';
import { has } from '../../../test/needs.ts';
import { withBackup } from './backup.ts';
import { connect, DATABASE_FILE } from '../database.ts';
import { previewRestore } from './restore.ts';
import { writeWhole } from '../scratch.ts';
import { openSqlite } from '../sqlite.ts';
import { keepBackup, keptBackups, lastSaved } from './kept.ts';
import { currentKey } from './keys.ts';

describe('a backup', () => {
  const data = releasedClassroom();
  const backup = withBackup(data, async ({ bytes }) => {
    const path = join(folder(), 'friday.decant');
    await writeWhole(path, bytes);
    return path;
  });

  it('shows no name or code', async () => {
    const bytes = readFileSync(await backup);
    const secrets = query(
      data,
      'select name from learners union select code from learners union select name from teachers',
    );
    expect(secrets).toContain('Ana Ruiz');
    expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
  });

  it.runIf(has('the age program', !spawnSync('age', ['--version']).error))(
    'is opened by the age program',
    async () => {
      const plain = execFileSync('age', ['--decrypt', '-i', join(data, 'backup-key.txt'), await backup]);
      expect(openSqlite(plain).prepare('select name from learners').pluck().all()).toEqual(['Ana Ruiz']);
    },
  );

  it('opens elsewhere with the password, or with the key as it is copied from paper', async () => {
    const [path, key] = [await backup, await currentKey(data)];
    const copied = key.slice(16).toLowerCase().replace(/.{5}/g, '$& ').replaceAll('0', 'O');
    for (const secret of [PASSWORD, key, copied, readFileSync(join(data, 'backup-key.txt'), 'utf8')]) {
      const elsewhere = folder();
      await restoreFile(elsewhere, path, { secret });
      expect(namesIn(elsewhere)).toEqual(['Ana Ruiz']);
      expect(await currentKey(elsewhere)).toBe(key);
    }
    const slip = key.slice(0, -1) + (key.endsWith('Q') ? 'P' : 'Q');
    for (const [secret, cause] of [
      ['', 'was made on another computer'],
      ['not the password', 'with that password'],
      [slip, 'has a slip in it'],
      [await currentKey(folder()), 'another recovery key'],
    ])
      await expect(restoreFile(folder(), path, { secret })).rejects.toThrow(cause);
  });

  it('of version 1 is restored by the command, with the password on standard input', () => {
    const words = ['dist/host/cli.js', 'restore', ENCRYPTED, '--data', folder(), '--json'];
    expect(String(spawnSync(process.execPath, words).stderr)).toContain('--password-stdin');
    const { stdout } = spawnSync(process.execPath, [...words, '--password-stdin'], {
      input: `${PASSWORD}\r\n`,
    });
    expect(JSON.parse(stdout)).toMatchObject({ learners: 1 });
  });

  it('is refused if any byte is changed, or any is missing', async () => {
    const [bytes, before] = [readFileSync(await backup), readFileSync(join(data, DATABASE_FILE))];
    const flipped = (at) => bytes.map((byte, i) => (i === at ? byte ^ 1 : byte));
    const body = bytes.indexOf('\n', bytes.indexOf('\n--- ') + 1) + 17;
    const cuts = [30, body, body + 65_552, -1].map((end) => bytes.subarray(0, end));
    for (const broken of [...cuts, ...[body - 70, body + 9, bytes.length - 1].map(flipped)])
      await expect(restoreFile(data, fileOf(broken))).rejects.toThrow(/^is damaged.*Nothing was changed$/);
    expect(readFileSync(join(data, DATABASE_FILE)).equals(before)).toBe(true);
  });

  it("is not written over another classroom's", async () => {
    const [path, other] = [fileOf(readFileSync(await backup)), folder()];
    await decant('roster', 'import', fileOf('Name\nBen Okafor'), '--data', other);
    expect((await decant('backup', path, '--data', other)).stderr).toContain(
      'is a backup of another classroom',
    );
    expect(readFileSync(path).equals(readFileSync(await backup))).toBe(true);
  });
});

it('backs up before an update and each day, keeps a few, and erases a child from them all', async () => {
  const data = releasedClassroom();
  const desk = new Desk((await hosted(data)).url);
  const [hash] = query(data, 'select password from teachers');
  await desk.call('signIn', { password: PASSWORD });
  // The hash that lies in unencrypted backups must not open the new ones.
  expect(query(data, 'select password from teachers')[0].slice(-64)).not.toBe(hash.slice(-64));
  const reasons = async () => (await desk.call('backupState')).kept.map(({ reason }) => reason).sort();
  await expect.poll(reasons, PATIENCE).toEqual(['before-update', 'daily']);

  const [{ path: today }] = keptBackups(data).filter(({ reason }) => reason === 'daily');
  for (let day = 1; day <= 6; day++)
    copyFileSync(today, join(data, 'backups', `2020-01-0${day}T09-00-00-daily.decant`));
  await keepBackup(data, 'daily');
  expect(keptBackups(data).flatMap(({ name }) => /^2020-01-(..)/.exec(name)?.[1] ?? [])).toEqual([
    '06',
    '05',
    '04',
  ]);
  mkdirSync(join(data, 'replaced'));
  copyFileSync(RELEASED, join(data, 'replaced', '2020-01-01T09-00-00.decant'));

  const holders = async () => {
    const found = [];
    for (const { path } of keptBackups(data)) found.push((await plainOf(data, path)).includes('Ana Ruiz'));
    return found;
  };
  expect(await holders()).toEqual(Array(7).fill(true));
  await desk.call('eraseLearner', { learnerId: (await desk.call('learners'))[0].id });
  expect(await holders()).toEqual(Array(7).fill(false));
  expect(filesIn(data).filter((name) => readFileSync(join(data, name)).includes('Ana Ruiz'))).toEqual([]);
});

it('knows when a backup was last saved, in a copy of the data folder too', () => {
  const data = folder();
  expect(lastSaved(data)).toBeNull();
  writeFileSync(join(data, 'last-saved.json'), '{"version":1,"at":1798000000000}');
  expect(lastSaved(data)).toBe(1798000000000);
});

it('never has a plain copy under a name, so a killed process leaves none', async () => {
  const data = releasedClassroom();
  const others = () => filesIn(data).filter((name) => !name.startsWith(DATABASE_FILE));
  await withBackup(data, async () => expect(others()).toEqual(['backup-key.txt']));
  async function* watched() {
    yield readFileSync(RELEASED);
    expect(others()).toEqual(['backup-key.txt']);
  }
  expect((await previewRestore(data, watched())).learners).toBe(1);
});

it.each(['SIGINT', 'SIGKILL'])('leaves nothing that can be read if %s ends a backup', async (signal) => {
  const [data, stick] = [releasedClassroom(), folder()];
  const sqlite = connect(join(data, DATABASE_FILE), 'wal');
  sqlite.exec(`insert into parts select id, 'large', 0, 0, zeroblob(20e6) from learners`).close();
  const words = ['backup', join(stick, 'friday.decant'), '--data', data];
  const command = spawn(process.execPath, ['dist/host/cli.js', ...words]);
  const ended = once(command, 'exit');
  await expect.poll(() => readdirSync(stick), { ...PATIENCE, interval: 1 }).toHaveLength(1);
  command.kill(signal);
  await ended;
  for (const name of readdirSync(stick))
    expect(readFileSync(join(stick, name)).includes('Ana Ruiz')).toBe(false);
  // Only the next backup can clear up after a process that was given no chance to.
  if (signal === 'SIGKILL') await decant(...words);
  expect(readdirSync(stick).filter((name) => name !== 'friday.decant')).toEqual([]);
  expect(readdirSync(data).filter((name) => name.startsWith('.'))).toEqual([]);
});

it('writes a backup over nothing but a backup', async () => {
  const data = folder();
  copyFileSync(TWO_CHILDREN, join(data, 'classroom.sqlite'));
  writeFileSync(join(data, 'notes.txt'), 'Mine');
  const complaints = await Promise.all(
    ['notes.txt', 'classroom.sqlite', 'no/folder.decant'].map(
      async (name) => (await decant('backup', join(data, name), '--data', data)).stderr,
    ),
  );
  expect(complaints).toEqual(
    ['is there already, and is not a backup', "is a classroom's own file", 'there is no such folder'].map(
      (cause) => expect.stringContaining(cause),
    ),
  );
  expect(existsSync(join(data, 'no'))).toBe(false);
});
