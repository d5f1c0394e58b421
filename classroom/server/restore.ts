// Puts a backup's rows in place of the classroom's, in one transaction, so that a running host need not stop.
import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError } from '../../levels/reading.ts';
import type { Restored } from '../api.ts';
import { carryOverRefusals } from '../studies/forgetting.ts';
import { finishCopy, isBackup, isLessonFileName, startsAsBackup } from './backup.ts';
import { connect, connectIn, DATABASE_FILE, newId, touchPrivately } from './database.ts';
import { REPLACED_FOLDER } from './erasure.ts';
import { inWords } from './faults.ts';
import { inScratch } from './scratch.ts';
import type { Tables } from './tables.ts';

const column = <T>(sqlite: Database, query: string): T[] => sqlite.prepare(query).pluck().all() as T[];
const layoutOf = (sqlite: Database): unknown[] =>
  column(sqlite, `select sql from sqlite_schema where name not like 'sqlite%' order by name`);

/** Opens our own copy of a backup, at the latest version, if it is sound. */
function openBackup(path: string, live: Database): Database {
  let backup: Database | undefined;
  try {
    backup = connect(path, 'delete');
    const isSound =
      isDeepStrictEqual(layoutOf(backup), layoutOf(live)) &&
      backup.pragma('integrity_check', { simple: true }) === 'ok' &&
      column(backup, 'pragma foreign_key_check').length === 0 &&
      column(backup, `select 1 from settings where key in ('classroom', 'secret')`).length === 2 &&
      column<string>(backup, 'select name from lessonFiles').every(isLessonFileName);
    if (!isSound) throw new InputError('is damaged');
    return backup;
  } catch (error) {
    backup?.close();
    throw new InputError(`${inWords(error)}. Nothing was changed`);
  }
}

/** Carries over what must not be undone, and says how many erased children the backup held. */
function carryOver(live: Database, backup: Database): number {
  return backup.transaction(() => {
    const each = (query: string, statement: string): void => {
      for (const row of live.prepare(query).all()) backup.prepare(statement).run(row);
    };
    each('select id from erased', 'replace into erased values (:id)');
    carryOverRefusals(live, backup);
    // A card that was replaced stays void, and its successor good.
    each('select id, code from learners', 'update or ignore learners set code = :code where id = :id');
    each(
      'select teacherId, endpoint, password from stores',
      'update stores set password = :password where teacherId = :teacherId and endpoint = :endpoint',
    );
    // Whether tablets may join, and where, belongs to this computer.
    backup.exec(`delete from sessions; delete from settings where key in ('tablets', 'address')`);
    each(
      `select * from settings where key in ('tablets', 'address')`,
      'insert into settings values (:key, :value)',
    );
    backup.prepare(`replace into settings values ('epoch', ?)`).run(newId());
    return backup.prepare('delete from learners where id in (select id from erased)').run().changes;
  })();
}

function keepCopy(data: string, scratch: string): string {
  const draft = join(scratch, 'replaced');
  touchPrivately(draft);
  // A connection of its own, since one that is in a transaction cannot vacuum.
  const reader = new Sqlite(join(data, DATABASE_FILE), { readonly: true });
  try {
    reader.prepare('vacuum into ?').run(draft);
  } finally {
    reader.close();
  }
  finishCopy(draft, data);
  mkdirSync(join(data, REPLACED_FOLDER), { recursive: true });
  const stem = join(data, REPLACED_FOLDER, new Date().toISOString().slice(0, 19).replaceAll(':', '-'));
  let path = `${stem}.decant`;
  for (let n = 2; existsSync(path); n++) path = `${stem}-${n}.decant`;
  renameSync(draft, path);
  return path;
}

function replaceRows(live: Database, backup: Database): void {
  const tables = column<string>(
    live,
    `select name from sqlite_schema where type = 'table' and name not like 'sqlite%' and name != 'lessonFiles' order by rowid`,
  );
  live.pragma('defer_foreign_keys = on');
  for (const table of tables.toReversed()) live.exec(`delete from ${table}`);
  for (const table of tables) {
    const rows = backup.prepare(`select * from ${table} order by rowid`).raw();
    const insert = live.prepare(
      `insert into ${table} values (${rows
        .columns()
        .map(() => '?')
        .join()})`,
    );
    for (const row of rows.iterate()) insert.run(row);
  }
}

/** Lesson files that the backup lacks are left alone. */
function writeLessonFiles(backup: Database, data: string): void {
  const files = backup.prepare('select * from lessonFiles').all() as Tables['lessonFiles'][];
  if (files.length > 0) mkdirSync(join(data, 'lessons'), { recursive: true });
  for (const { name, bytes } of files) writeFileSync(join(data, 'lessons', name), bytes);
}

function swap(live: Database, backup: Database, data: string, scratch: string): Restored {
  const previous = keepCopy(data, scratch);
  const keptErased = carryOver(live, backup);
  replaceRows(live, backup);
  writeLessonFiles(backup, data);
  const count = (table: string): number => column<number>(live, `select count(*) from ${table}`)[0];
  return { learners: count('learners'), events: count('events'), keptErased, previous };
}

/** `place` writes the backup to the path that it is given. */
async function restore(data: string, place: (path: string) => void): Promise<Restored> {
  const live = connectIn(data);
  try {
    return await inScratch(data, (scratch) => {
      const path = join(scratch, 'backup');
      place(path);
      const backup = openBackup(path, live);
      try {
        // The lock is held from before the copy is taken, so that no event falls between the two.
        return live.transaction(swap).immediate(live, backup, data, scratch);
      } finally {
        backup.close();
      }
    });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`could not be restored into ${data}: ${inWords(error)}`);
  } finally {
    live.close();
  }
}

const NOT_A_BACKUP = 'is not a backup of a Decant classroom';

export function restoreBytes(data: string, bytes: Buffer): Promise<Restored> {
  if (!startsAsBackup(bytes)) throw new InputError(NOT_A_BACKUP);
  return restore(data, (path) => writeFileSync(path, bytes));
}

export function restoreFile(data: string, from: string): Promise<Restored> {
  if (!existsSync(from)) throw new InputError('there is no such file');
  if (!statSync(from).isFile() || !isBackup(from)) throw new InputError(NOT_A_BACKUP);
  // The latest work is in that log, and a copy of the file alone would lack it.
  if (statSync(`${from}-wal`, { throwIfNoEntry: false })?.size)
    throw new InputError(
      'is a classroom that is open, or was not closed; make a backup of it with decant backup',
    );
  return restore(data, (path) => {
    copyFileSync(from, path);
    chmodSync(path, 0o600);
  });
}
