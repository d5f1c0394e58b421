// The teacher gives an attempt to the child who really made it, or sets it aside as nobody's. Either can be undone.
//
// A moved attempt is stored under its owner. The table `moves` sends its later events there, and tells each child's devices
// which attempts are theirs.
import { sql } from 'kysely';
import { eventSchema } from '../../events/log.ts';
import { recountHoldings } from './sync/allowance.ts';
import { ownAttempt } from './comments.ts';
import type { Handlers } from './context.ts';
import { writing } from './database.ts';
import { ownLearner } from './learners.ts';
import { recount, summarise } from './summary.ts';
import type { AttemptRow, Db } from './tables.ts';

/**
 * Moves an attempt's rows to its owner. The owner may already have some of them, if one file was uploaded for both
 * children.
 */
async function handOver(db: Db, { learnerId, id: attempt, serial }: AttemptRow, to: string): Promise<void> {
  const events = await db
    .deleteFrom('events')
    .where('learnerId', '=', learnerId)
    .where('attempt', '=', attempt)
    .where('type', 'like', 'attempt-%')
    .returningAll()
    .execute();
  for (const row of events.sort((a, b) => a.serial - b.serial)) {
    // A new serial puts the event after the cursors of the owner's devices, which then fetch it.
    const added = await db
      .insertInto('events')
      .values({ ...row, serial: undefined, learnerId: to })
      .onConflict((conflict) => conflict.doNothing())
      .returning('serial')
      .executeTakeFirst();
    const event = added && row.copy === 0 && eventSchema.safeParse(JSON.parse(row.body)).data;
    if (event) await summarise(db, event, { learnerId: to, serial, received: row.received });
  }
  for (const table of ['parts', 'drafts'] as const) {
    await sql`update or ignore ${sql.table(table)} set learnerId = ${to}
      where learnerId = ${learnerId} and attempt = ${attempt}`.execute(db);
    await db.deleteFrom(table).where('learnerId', '=', learnerId).where('attempt', '=', attempt).execute();
  }
  await db.deleteFrom('attempts').where('learnerId', '=', learnerId).where('id', '=', attempt).execute();
  // The attempt's old mistakes must not mark its new owner as needing help.
  await db
    .updateTable('attempts')
    .set({ mistakes: '{}' })
    .where('learnerId', '=', to)
    .where('id', '=', attempt)
    .execute();
  // A comment was written to one child, and may name them, so it stays with that child.
  await db
    .updateTable('comments')
    .set({ attempt: null })
    .where('learnerId', '=', learnerId)
    .where('attempt', '=', attempt)
    .execute();
  await db
    .updateTable('moves')
    .set({ ownerId: to })
    .where('ownerId', '=', learnerId)
    .where('attempt', '=', attempt)
    .execute();
}

/** Works out a child's summaries again from the attempts that they now have. */
async function refresh(db: Db, learnerId: string, lesson: string): Promise<void> {
  await recount(db, learnerId, lesson);
  await recountHoldings(db, learnerId);
  await db
    .updateTable('learners')
    .set({
      lastActive: sql`coalesce((select max(lastActive) from standings where learnerId = ${learnerId}), lastActive)`,
    })
    .where('id', '=', learnerId)
    .execute();
}

export const moveHandlers: Handlers<'moveAttempt'> = {
  moveAttempt: ({ learnerId, attempt, to }, { db, teacher }) =>
    writing(db, async (db) => {
      const row = await ownAttempt(db, teacher.id, learnerId, attempt);
      if (to !== null) {
        await ownLearner(db, teacher.id, to);
        await db.replaceInto('moves').values({ learnerId: to, attempt, ownerId: to }).execute();
      }
      await db.replaceInto('moves').values({ learnerId, attempt, ownerId: to }).execute();
      if (to !== null && to !== learnerId) {
        await handOver(db, row, to);
        await refresh(db, to, row.lesson);
      }
      await refresh(db, learnerId, row.lesson);
      return {};
    }),
};
