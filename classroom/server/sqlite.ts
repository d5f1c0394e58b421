// SQLite itself. It is loaded at first use, because the lab and `decant doctor` must work where it is missing.
import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { sentence } from '../../text/sentence.ts';
import { codeOf, Fault } from './faults.ts';

/**
 * Version 13 comes ready-made in its package, but needs Node-API 10, which came with Node.js 22.14. Version 12 has to be
 * fetched from GitHub or compiled. Both read and write the same files. `scripts/freshness.js` makes the same choice.
 */
export const SQLITE_PACKAGE = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

const require = createRequire(import.meta.url);

function load(): typeof Sqlite {
  try {
    return require(SQLITE_PACKAGE) as typeof Sqlite;
  } catch (error) {
    // npm leaves out an optional package that it could not build.
    throw codeOf(error) === 'MODULE_NOT_FOUND' ? new Fault(sentence('desk.faults.cause.noSqlite')) : error;
  }
}

/** Opens a file, or the bytes of one. With neither, it opens an empty database in memory. */
export const openSqlite = (file?: string | Buffer, options?: Sqlite.Options): Sqlite.Database =>
  new (load())(file, options);
