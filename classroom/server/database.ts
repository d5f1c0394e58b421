// Opens the classroom's one file. Several processes may have it open, as when a command runs beside the host.
import { randomBytes } from 'node:crypto';
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { CompiledQuery, type Driver, Kysely, SqliteDialect } from 'kysely';
import { InputError } from '../../levels/reading.ts';
import { inWords } from './faults.ts';
import { migrate, versionOf } from './migrations.ts';
import { sweepScratch } from './scratch.ts';
import type { Db, Setting, Tables } from './tables.ts';

export const DATABASE_FILE = 'classroom.sqlite';
/** ms to wait while another process writes. */
const PATIENCE = 15_000;

export const newId = (): string => randomBytes(16).toString('hex');

/** Takes the write lock at the start. Taking it midway fails outright if another process has written since. */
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
  const sqlite = new Sqlite(path, { timeout: PATIENCE });
  try {
    sqlite.pragma('trusted_schema = off');
    versionOf(sqlite);
    sqlite.pragma(`journal_mode = ${journal}`);
    // A commit returns only once the disk has it; macOS needs to be told twice.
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

export function queriesOn(sqlite: Database): Db {
  // Kysely would compile each statement anew every time.
  const statements = new Map<string, Statement>();
  const prepare = (text: string): Statement => {
    const statement = statements.get(text) ?? sqlite.prepare(text);
    statements.set(text, statement);
    return statement;
  };
  return new Kysely<Tables>({ dialect: new Dialect({ database: { prepare, close: () => sqlite.close() } }) });
}

/** Makes a file that only this user can read. One that exists is not opened, as closing it would drop SQLite's locks. */
export function touchPrivately(path: string): void {
  if (existsSync(path)) accessSync(path, constants.W_OK);
  else closeSync(openSync(path, 'a', 0o600));
}

/** Makes the classroom if there is none. Throws an `InputError` that names the file and the cause. */
export function connectIn(data: string): Database {
  const path = join(data, DATABASE_FILE);
  try {
    mkdirSync(data, { recursive: true });
    accessSync(data, constants.W_OK);
    touchPrivately(path);
    sweepScratch(data);
    return connect(path, 'wal');
  } catch (error) {
    throw new InputError(`${path}: ${inWords(error)}`);
  }
}

export const openDatabase = (data: string): Db => queriesOn(connectIn(data));

export async function setting(db: Db, key: Setting): Promise<string> {
  const row = await db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst();
  return row?.value ?? '';
}

export async function putSetting(db: Db, key: Setting, value: string): Promise<void> {
  await db.replaceInto('settings').values({ key, value }).execute();
}

/** Work inside may await only the database, since every other request waits for it. */
export const writing = <T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> =>
  db.transaction().execute(work);
