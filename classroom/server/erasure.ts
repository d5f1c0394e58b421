// Erasing a child for good: from the tables, from the file's free space and log, and from the copies that we keep.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { connect, queriesOn, writing } from './database.ts';
import { inWords, Refused } from './faults.ts';
import { sweepScratch } from './scratch.ts';
import type { Db } from './tables.ts';

/** In the data folder: each classroom that a restore replaced. */
export const REPLACED_FOLDER = 'replaced';

export const isErased = async (db: Db, id: string): Promise<boolean> =>
  (await db.selectFrom('erased').select('id').where('id', '=', id).executeTakeFirst()) !== undefined;

/** Deleted rows are zeroed, but pages that were split may hold stale copies, and the log holds old pages. */
export async function scrub(db: Db): Promise<void> {
  await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0].busy) throw new Error('another program has the classroom open');
}

async function eraseFrom(db: Db, id: string): Promise<boolean> {
  return writing(db, async (db) => {
    await db.replaceInto('erased').values({ id }).execute();
    return (await db.deleteFrom('learners').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0n;
  });
}

async function eraseFromCopy(path: string, id: string): Promise<void> {
  const copy = queriesOn(connect(path, 'delete'));
  try {
    if (await eraseFrom(copy, id)) await scrub(copy);
  } finally {
    await copy.destroy();
  }
}

export async function erase(db: Db, data: string, id: string): Promise<void> {
  await eraseFrom(db, id);
  sweepScratch(data);
  const problems: string[] = [];
  await scrub(db).catch((error: unknown) => problems.push(`the classroom's file (${inWords(error)})`));
  const folder = join(data, REPLACED_FOLDER);
  const copies = existsSync(folder)
    ? readdirSync(folder).filter((name) => /^[^.].*\.decant$/.test(name))
    : [];
  for (const path of copies.map((name) => join(folder, name)))
    await eraseFromCopy(path, id).catch((error: unknown) => problems.push(`${path} (${inWords(error)})`));
  if (problems.length > 0)
    throw new Refused(500, `The child is erased, but traces may remain in ${problems.join(', and in ')}.`);
}
