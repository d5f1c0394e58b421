// Erasing a child for good: from the tables, from the file's free space and log, and from the copies that we keep.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { forget, WITHDRAW_LINKED } from '../studies/forgetting.ts';
import { connect, queriesOn, writing } from './database.ts';
import { inWords, Refused } from './faults.ts';
import { sweepScratch } from './scratch.ts';
import type { Db } from './tables.ts';

/** In the data folder: each classroom that a restore replaced. */
export const REPLACED_FOLDER = 'replaced';

export const isErased = async (db: Db, id: string): Promise<boolean> =>
  (await db.selectFrom('erased').select('id').where('id', '=', id).executeTakeFirst()) !== undefined;

/** Deleted rows are zeroed, but pages that were split may hold stale copies, and the log holds old pages. */
async function scrub(db: Db): Promise<void> {
  await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0].busy) throw new Error('another program has the classroom open');
}

/** Takes someone's rows out of a classroom or a copy of one, and says whether there were any. */
type Removal = (db: Db) => Promise<boolean>;

async function eraseFromCopy(path: string, remove: Removal): Promise<void> {
  const copy = queriesOn(connect(path, 'delete'));
  try {
    if (await writing(copy, remove)) await scrub(copy);
  } finally {
    await copy.destroy();
  }
}

export async function eraseEverywhere(db: Db, data: string, who: string, remove: Removal): Promise<void> {
  await writing(db, remove);
  sweepScratch(data);
  const problems: string[] = [];
  await scrub(db).catch((error: unknown) => problems.push(`the classroom's file (${inWords(error)})`));
  const folder = join(data, REPLACED_FOLDER);
  const copies = existsSync(folder)
    ? readdirSync(folder).filter((name) => /^[^.].*\.decant$/.test(name))
    : [];
  for (const path of copies.map((name) => join(folder, name)))
    await eraseFromCopy(path, remove).catch((error: unknown) => problems.push(`${path} (${inWords(error)})`));
  if (problems.length > 0)
    throw new Refused(500, `${who} is erased, but traces may remain in ${problems.join(', and in ')}.`);
}

/** It withdraws them from every study in which they were enrolled as this child. */
export const erase = (db: Db, data: string, id: string): Promise<void> =>
  eraseEverywhere(db, data, 'The child', async (db) => {
    await db.replaceInto('erased').values({ id }).execute();
    await forget(db, WITHDRAW_LINKED, id);
    return (await db.deleteFrom('learners').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0n;
  });
