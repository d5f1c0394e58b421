// A backup is the database as one SQLite file, with the data folder's lesson files inside, encrypted.
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { type WorkingCopy, withWorkingCopy } from './working-copy.ts';
import { type Bytes, encrypt, headerIn, isEncrypted, markOf } from './encryption.ts';
import { currentKey } from './keys.ts';
import { isLessonFileName, isPlainBackup, startOf, unpack } from './unpack.ts';
import { column, DATABASE_FILE, settingIn } from '../database.ts';
import { Damaged } from '../faults.ts';
import { sweepScratch, writeWhole } from '../scratch.ts';
import { openSqlite } from '../sqlite.ts';

export interface Contents {
  learners: number;
  events: number;
  lessonFiles: number;
}

export interface Backup {
  contents: Contents;
  /** Identifies the classroom that the backup is of. See `markOf`. */
  mark: string;
  size: number;
  bytes: Bytes;
}

/**
 * Only a backup has these two settings. It holds its own key so that the printed recovery key goes on working after a
 * move to another laptop.
 */
export const [KEY_SETTING, TIME_SETTING] = ['backupKey', 'backupMadeAt'];

export const countOf = (sqlite: Database, table: string): number =>
  column<number>(sqlite, `select count(*) from "${table}"`)[0];

function lessonFilesIn(data: string): [name: string, bytes: Buffer][] {
  const folder = join(data, 'lessons');
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter(
      (name) => isLessonFileName(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
    )
    .map((name) => [name, readFileSync(join(folder, name))]);
}

/**
 * Copies the classroom as it is at one moment, even while another process writes to it. SQLite's VACUUM INTO would do
 * the same, but it needs a file with a name.
 */
function copyClassroom(copy: Database, data: string): void {
  copy.pragma('foreign_keys = off');
  copy.prepare('attach ? as live').run(join(data, DATABASE_FILE));
  copy.transaction(() => {
    const parts = copy
      .prepare(
        `select type, name, sql from live.sqlite_schema where sql not null and name not like 'sqlite%'`,
      )
      .all() as { type: string; name: string; sql: string }[];
    const tables = parts.filter(({ type }) => type === 'table');
    if (tables.length === 0) throw new Damaged('has been emptied');
    for (const { name, sql } of tables)
      copy.exec(`${sql}; insert into main."${name}" select * from live."${name}"`);
    for (const { type, sql } of parts) if (type !== 'table') copy.exec(sql);
    copy.exec(
      'delete from main.sqlite_sequence; insert into main.sqlite_sequence select * from live.sqlite_sequence',
    );
    for (const pragma of ['user_version', 'application_id'])
      copy.pragma(`main.${pragma} = ${Number(copy.pragma(`live.${pragma}`, { simple: true }))}`);
  })();
  copy.exec('detach live');
  if (copy.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw new Damaged('is damaged');
}

async function encryptCopy(workingCopy: WorkingCopy, key: string): Promise<Backup> {
  const { sqlite } = workingCopy;
  const classroom = settingIn(sqlite, 'classroom') ?? '';
  const passwordHash = column<string>(sqlite, 'select password from teachers where owner').at(0);
  const [learners, events, lessonFiles] = ['learners', 'events', 'lessonFiles'].map((table) =>
    countOf(sqlite, table),
  );
  const bytes = await encrypt(workingCopy.bytes(), { key, classroom, passwordHash });
  const size = bytes.size(await workingCopy.size());
  return { contents: { learners, events, lessonFiles }, mark: markOf(classroom), size, bytes };
}

/** Makes a backup, whose bytes can be read until `deliver` is done. */
export function withBackup<T>(data: string, deliver: (backup: Backup) => Promise<T>): Promise<T> {
  return withWorkingCopy(data, async (workingCopy) => {
    const copy = workingCopy.sqlite;
    await workingCopy.start();
    copyClassroom(copy, data);
    const key = await currentKey(data);
    copy.exec(`delete from sessions; update stores set password = ''; delete from lessonFiles`);
    for (const file of lessonFilesIn(data)) copy.prepare('insert into lessonFiles values (?, ?)').run(file);
    copy
      .prepare('replace into settings values (?, ?), (?, ?)')
      .run(KEY_SETTING, key, TIME_SETTING, String(Date.now()));
    return deliver(await encryptCopy(workingCopy, key));
  });
}

export async function writeTo(path: string, { bytes }: Backup): Promise<void> {
  sweepScratch(dirname(path));
  await writeWhole(path, bytes);
}

/** Which classroom a file is a backup of, as `markOf` gives it. Null if it is no backup. */
export function markOfFile(path: string): string | null {
  const start = startOf(path);
  if (!isPlainBackup(start)) return headerIn(start)?.mark ?? null;
  const sqlite = openSqlite(path, { readonly: true });
  try {
    return markOf(settingIn(sqlite, 'classroom') ?? '');
  } catch {
    return null;
  } finally {
    sqlite.close();
  }
}

/** Writes a backup in the data folder again if `edit` says that it changed something, or if it was not encrypted. */
export function editBackup(
  data: string,
  path: string,
  edit: (copy: Database) => Promise<boolean>,
): Promise<void> {
  return withWorkingCopy(data, async (workingCopy) => {
    await unpack(workingCopy, createReadStream(path), data);
    if (!(await edit(workingCopy.sqlite)) && isEncrypted(startOf(path))) return;
    // Deleted rows are zeroed, but pages that were split may hold stale copies.
    workingCopy.sqlite.exec('vacuum');
    await writeTo(path, await encryptCopy(workingCopy, await currentKey(data)));
  });
}
