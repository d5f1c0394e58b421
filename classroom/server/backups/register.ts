// The register is a small encrypted copy of who is in the classroom, and of what must never be undone: erasures,
// withdrawals, cards and passwords. It holds no work. When the database is ruined, a restore reads this in its place.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Database } from 'better-sqlite3';
import { sql } from 'kysely';
import { column, connect, REGISTER_FILE, writing } from '../database.ts';
import { writeWhole } from '../scratch.ts';
import type { Db } from '../tables.ts';
import { decrypt, encrypt } from './encryption.ts';
import { queue } from '../queue.ts';
import { currentKey, keysIn } from './keys.ts';
import { insertRow, type Row } from './relations.ts';
import { joined } from './unpack.ts';

const VERSION = 1;
/**
 * The register holds these tables. It also holds every table that has no foreign key, such as the list of erased
 * children.
 */
const TABLES = [
  'classes',
  'learners',
  'moves',
  'studies',
  'studyRevisions',
  'participants',
  'participantNames',
];

type Rows = Record<string, Row[]>;

async function rowsIn(db: Db): Promise<Rows> {
  const { rows: alone } = await sql<{ name: string }>`
    select name from sqlite_schema own where type = 'table' and name not like 'sqlite%' and name != 'lessonFiles'
    and not exists (select 1 from pragma_foreign_key_list(own.name))`.execute(db);
  const tables: Rows = {};
  for (const name of [...alone.map(({ name }) => name), ...TABLES])
    tables[name] = (await sql<Row>`select * from ${sql.table(name)}`.execute(db)).rows;
  tables.studyRecords = await db
    .selectFrom('studyRecords')
    .selectAll()
    .where('type', '=', 'consent')
    .execute();
  return tables;
}

const inOrder = queue();
/** Maps each register's path to a hash of what this process last wrote there. */
const written = new Map<string, string>();

/** Writes the register if anything in it has changed. Call it after any change to the tables that it holds. */
export const updateRegister = (db: Db, data: string): Promise<void> =>
  inOrder(async () => {
    const path = join(data, REGISTER_FILE);
    const tables = await writing(db, rowsIn);
    if (tables.teachers.length + tables.learners.length + tables.erased.length === 0)
      return rmSync(path, { force: true });
    // `lastActive` is left out, because it changes with every sync and is not worth a write.
    const json = JSON.stringify({ version: VERSION, tables }, (key, value: unknown) =>
      key === 'lastActive' ? null : value,
    );
    const key = await currentKey(data);
    const hash = createHash('sha256').update(key).update(json).digest('hex');
    if (written.get(path) === hash && existsSync(path)) return;
    await writeWhole(path, await encrypt(joined(Buffer.from(json)), { key }));
    written.set(path, hash);
  });

/** The register as a classroom in memory. Null if there is none that can be read. */
export async function openRegister(data: string): Promise<Database | null> {
  const path = join(data, REGISTER_FILE);
  if (!existsSync(path)) return null;
  const sqlite = connect(':memory:', 'delete');
  try {
    const json = await text(decrypt(createReadStream(path), await keysIn(data)));
    const { version, tables } = JSON.parse(json) as { version: number; tables: Rows };
    if (version > VERSION) throw new Error('The register is from a later Decant.');
    sqlite.exec('pragma foreign_keys = off; delete from settings');
    for (const name of column<string>(sqlite, `select name from sqlite_schema where type = 'table'`))
      for (const row of tables[name] ?? []) insertRow(sqlite, name, row);
    return sqlite;
  } catch {
    sqlite.close();
    return null;
  }
}
