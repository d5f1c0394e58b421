// Whether SQLite is ready in node_modules/. This runs before anything is installed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { IS_READY_MADE, SQLITE_PACKAGE } from '../classroom/server/sqlite-package.js';
import { ROOT } from './freshness.js';

const SQLITE = join(ROOT, 'node_modules', SQLITE_PACKAGE);

/**
 * Whether SQLite's package is there. It is not if npm could not build it, or installed for an older Node.js.
 * @type {() => boolean}
 */
export const hasSqlitePackage = () => existsSync(SQLITE);

/**
 * Whether SQLite has yet to be fetched or compiled, as when `npm start` was stopped while doing that.
 * @type {() => boolean}
 */
export const isSqliteUnbuilt = () =>
  !IS_READY_MADE && hasSqlitePackage() && !existsSync(join(SQLITE, 'build/Release/better_sqlite3.node'));
