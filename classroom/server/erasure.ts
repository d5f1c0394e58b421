// Erasing a child for good: from the tables, from the file's free space and log, and from the copies that we keep.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { DeskWords } from '../../text/desk-words.ts';
import { sentence, type Sentence } from '../../text/sentence.ts';
import { runErasure, nameRemovalsIn, WITHDRAW_LINKED } from './studies/erasure.ts';
import { editBackup } from './backups/backup.ts';
import { damagedCopies, inTurn, keptBackups } from './backups/kept.ts';
import { movedWorkOfErased } from './backups/moved-work.ts';
import { updateRegister } from './backups/register.ts';
import { queriesOn, REGISTER_FILE, writing } from './database.ts';
import { causeOf, Refused } from './faults.ts';
import { sweepScratch } from './scratch.ts';
import type { Db } from './tables.ts';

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

export async function eraseEverywhere(
  db: Db,
  data: string,
  what: keyof DeskWords['faults']['traces'],
  remove: Removal,
): Promise<void> {
  await writing(db, remove);
  const places: Sentence[] = [];
  const noting = (place: string | Sentence) => (error: unknown) =>
    places.push(sentence('desk.faults.tracePlace', { place, cause: causeOf(error) }));
  await updateRegister(db, data).catch(noting(join(data, REGISTER_FILE)));
  // A backup that is being made now may hold the erased rows, so this waits for it to finish.
  await inTurn(async () => {
    sweepScratch(data);
    await scrub(db).catch(noting(sentence('desk.faults.ownFile')));
    for (const path of damagedCopies(data)) await rm(path).catch(noting(path));
    const [removeNames, removeMoved] = [await nameRemovalsIn(db), await movedWorkOfErased(db)];
    const removeAll: Removal = async (copy) =>
      [await remove(copy), await removeNames(copy), await removeMoved(copy)].includes(true);
    for (const { path } of keptBackups(data))
      await editBackup(data, path, (copy) => writing(queriesOn(copy), removeAll)).catch(noting(path));
  });
  if (places.length > 0) throw new Refused(500, sentence(`desk.faults.traces.${what}`, { places }));
}

/** Erases a child. That also withdraws them from every study in which they were enrolled as this child. */
export const erase = (db: Db, data: string, id: string): Promise<void> =>
  eraseEverywhere(db, data, 'child', async (db) => {
    await db.replaceInto('erased').values({ id }).execute();
    await runErasure(db, WITHDRAW_LINKED, id);
    return (await db.deleteFrom('learners').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0n;
  });
