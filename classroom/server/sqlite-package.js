// Which of the two SQLite packages to use. This is plain JavaScript, because `npm start` asks before anything is built.
//
// Version 13 comes ready-made in its package, but needs Node-API 10. Version 12 has to be fetched from GitHub or
// compiled. Both read and write the same files.

/** The version of Node.js that brought Node-API 10. */
export const READY_MADE_FROM = '22.14';
export const IS_READY_MADE = Number(process.versions.napi) >= 10;
export const SQLITE_PACKAGE = IS_READY_MADE ? 'better-sqlite3-13' : 'better-sqlite3';
