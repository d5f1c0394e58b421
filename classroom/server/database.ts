// Opens the classroom's one file. Several processes may have it open, as when a command runs beside the host.
//
// That is safe because nothing is cached in memory. The file is in write-ahead mode, and each commit waits for the disk.
import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database, Statement } from 'better-sqlite3';
import { CompiledQuery, type Driver, Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { InputError } from '../../levels/schema/reading.ts';
import { codeOf, Damaged, inWords, isDamage } from './faults.ts';
import { makeFolder } from './folders.ts';
import { migrate, versionOf } from './migrations.ts';
import { sweepScratch } from './scratch.ts';
import { openSqlite } from './sqlite.ts';
import type { Db, Setting, Tables } from './tables.ts';

export const DATABASE_FILE = 'classroom.sqlite';
/** This file exists once the classroom has had anyone in it. `backups/register.ts` says what it holds. */
export const REGISTER_FILE = 'register.age';
/** A query waits this many ms for another process to finish writing. */
export const BUSY_TIMEOUT_MS = 15_000;

export const newId = (): string => randomBytes(16).toString('hex');

/**
 * This dialect takes the write lock as a transaction begins. Taking it midway fails outright if another process has
 * written since.
 */
class Dialect extends SqliteDialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    driver.beginTransaction = async (connection) => {
      await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    };
    return driver;
  }
}

/** Opens a classroom or a copy of one, at the latest version. */
export function connect(path: string, journal: 'wal' | 'delete'): Database {
  const sqlite = openSqlite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    sqlite.pragma('trusted_schema = off');
    versionOf(sqlite);
    sqlite.pragma(`journal_mode = ${journal}`);
    // A commit returns only once the disk has it. macOS needs `fullfsync` as well for that.
    sqlite.pragma('synchronous = full');
    sqlite.pragma('fullfsync = on');
    sqlite.pragma('secure_delete = on');
    sqlite.pragma('foreign_keys = on');
    migrate(sqlite);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Keeps compiled statements for reuse. Kysely alone would compile each statement again every time. */
export function withStatementCache(sqlite: Database): SqliteDatabase {
  const statements = new Map<string, Statement>();
  const prepare = (text: string): Statement => {
    const statement = statements.get(text) ?? sqlite.prepare(text);
    statements.set(text, statement);
    return statement;
  };
  return { prepare, close: () => sqlite.close() };
}

export const queriesThrough = (database: SqliteDatabase): Db =>
  new Kysely<Tables>({ dialect: new Dialect({ database }) });

export const queriesOn = (sqlite: Database): Db => queriesThrough(withStatementCache(sqlite));

/** The first column of each row. */
export const column = <T>(sqlite: Database, query: string, ...values: unknown[]): T[] =>
  sqlite.prepare(query).pluck().all(values) as T[];

export const settingIn = (sqlite: Database, key: string): string | undefined =>
  column<string>(sqlite, 'select value from settings where key = ?', key).at(0);

/** Whether the classroom has never had a teacher or a child. */
export const isUnused = (sqlite: Database): boolean =>
  !sqlite
    .prepare('select 1 from teachers union all select 1 from learners union all select 1 from erased')
    .get();

/** A new classroom's file is written complete, so that an empty file always means damage. */
function create(path: string): void {
  const blank = connect(':memory:', 'delete');
  try {
    writeFileSync(path, blank.serialize(), { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return;
    rmSync(path, { force: true });
    throw error;
  } finally {
    blank.close();
  }
}

/** Whether this folder has a classroom, or has had one. */
export const hasClassroom = (data: string): boolean =>
  [DATABASE_FILE, REGISTER_FILE].some((name) => existsSync(join(data, name)));

/** The version of the classroom's file, which is left as it is. Throws `Damaged` if it has lost its contents. */
function inspect(data: string): number {
  const path = join(data, DATABASE_FILE);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  // SQLite would take an empty or missing file for a new database, and would delete the log beside it.
  if (!size) throw new Damaged(size === 0 ? 'is empty' : 'is missing');
  accessSync(path, constants.W_OK);
  const sqlite = openSqlite(path, { timeout: BUSY_TIMEOUT_MS, fileMustExist: true });
  try {
    const version = versionOf(sqlite);
    // SQLite does not notice a cut within the last page.
    if (size % Number(sqlite.pragma('page_size', { simple: true })) !== 0) throw new Damaged('is cut short');
    if (version === 0 || (existsSync(join(data, REGISTER_FILE)) && isUnused(sqlite)))
      throw new Damaged('has been emptied');
    return version;
  } finally {
    sqlite.close();
  }
}

/** Runs `work`, and turns any failure into an `InputError` that names the classroom's file and the cause. */
function atFile<T>(data: string, work: (path: string) => T): T {
  const path = join(data, DATABASE_FILE);
  try {
    return work(path);
  } catch (error) {
    const cause = inWords(error);
    throw isDamage(error)
      ? new Damaged(cause, `${path}: ${cause}. Restore a backup, at /teacher or with "decant restore"`)
      : new InputError(`${path}: ${cause}`);
  }
}

/** Gives the version of the classroom in a data folder, or null if there is no classroom yet. */
export const versionIn = (data: string): number | null =>
  atFile(data, () => (hasClassroom(data) ? inspect(data) : null));

/**
 * Opens the classroom in a data folder, and makes one if there has never been one. For a user's own folder, call
 * `backUpBeforeUpdate` first.
 */
export const connectIn = (data: string): Database =>
  atFile(data, (path) => {
    makeFolder(data);
    accessSync(data, constants.W_OK);
    sweepScratch(data);
    if (hasClassroom(data)) inspect(data);
    else create(path);
    return connect(path, 'wal');
  });

/** Whether the database passes SQLite's quick check, which reads every page. */
export const isSound = (sqlite: Database): boolean =>
  sqlite.pragma('quick_check(1)', { simple: true }) === 'ok';

export const openDatabase = (data: string): Db => queriesOn(connectIn(data));

export async function setting(db: Db, key: Setting): Promise<string> {
  const row = await db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst();
  return row?.value ?? '';
}

export async function putSetting(db: Db, key: Setting, value: string): Promise<void> {
  await db.replaceInto('settings').values({ key, value }).execute();
}

/** Runs `work` in a transaction. The work may await only the database, because every other request waits for it. */
export const writing = <T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> =>
  db.transaction().execute(work);
