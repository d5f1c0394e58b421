// An older backup may hold an erased child's attempt under the classmate from whom it was later moved.
import { recountHoldings } from '../sync/allowance.ts';
import { recount } from '../summary.ts';
import type { Db } from '../tables.ts';

/** Reads the classroom as it is now. Gives a function that takes those attempts out of a copy, and says whether it had any. */
export async function movedWorkOfErased(db: Db): Promise<(copy: Db) => Promise<boolean>> {
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .where('ownerId', 'in', db.selectFrom('erased').select('id'))
    .execute();
  return async (copy) => {
    let found = false;
    for (const { learnerId, attempt, ownerId } of moves) {
      const row = await copy
        .deleteFrom('attempts')
        .where('learnerId', '=', learnerId)
        .where('id', '=', attempt)
        .returning('lesson')
        .executeTakeFirst();
      if (!row) continue;
      found = true;
      const its = { learnerId, attempt };
      await copy
        .deleteFrom('events')
        .where((where) => where.and(its))
        .where('type', 'like', 'attempt-%')
        .execute();
      for (const table of ['parts', 'drafts'] as const)
        await copy
          .deleteFrom(table)
          .where((where) => where.and(its))
          .execute();
      await copy
        .updateTable('comments')
        .set({ attempt: null })
        .where((where) => where.and(its))
        .execute();
      await copy
        .replaceInto('moves')
        .values({ ...its, ownerId })
        .execute();
      await recount(copy, learnerId, row.lesson);
      await recountHoldings(copy, learnerId);
    }
    return found;
  };
}
