import type { Handlers } from './context.ts';
import { found } from './faults.ts';
import { learnersOf } from './learners.ts';

export const warningHandlers: Handlers<'warnings' | 'dismissWarning'> = {
  warnings: (_, { db, teacher }) =>
    db
      .selectFrom('warnings')
      .innerJoin(learnersOf(db, teacher.id).as('own'), 'own.id', 'learnerId')
      .select(['warnings.id', 'learnerId', 'name', 'message', 'at'])
      .orderBy('at', 'desc')
      .execute(),
  async dismissWarning({ warningId }, { db, teacher }) {
    const removed = await db
      .deleteFrom('warnings')
      .where('id', '=', warningId)
      .where('learnerId', 'in', learnersOf(db, teacher.id).clearSelect().select('id'))
      .returning('id')
      .executeTakeFirst();
    found(removed, 'warning');
    return {};
  },
};
