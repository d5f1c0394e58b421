// SQLite itself. It is loaded at first use, because the lab and `decant doctor` must work where it is missing.
import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { sentence } from '../../text/sentence.ts';
import { codeOf, Fault } from './faults.ts';
import { READY_MADE_FROM, SQLITE_PACKAGE } from './sqlite-package.js';

const require = createRequire(import.meta.url);

function load(): typeof Sqlite {
  try {
    return require(SQLITE_PACKAGE) as typeof Sqlite;
  } catch (error) {
    // npm leaves out an optional package that it could not build.
    if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    throw new Fault(sentence('desk.faults.cause.noSqlite', { version: READY_MADE_FROM }));
  }
}

/** Opens a file, or the bytes of one. With neither, it opens an empty database in memory. */
export const openSqlite = (file?: string | Buffer, options?: Sqlite.Options): Sqlite.Database =>
  new (load())(file, options);
