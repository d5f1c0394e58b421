import { type SelectQueryBuilder, sql } from 'kysely';
import type { Learner } from '../shared/api.ts';
import { unusedCode } from './sign-in/cards.ts';
import { ownClass } from './classes.ts';
import type { Handlers } from './context.ts';
import { newId, writing } from './database.ts';
import { erase } from './erasure.ts';
import { found } from './faults.ts';
import { byName, nameKey } from '../shared/names.ts';
import { labelOf, markAmongNamesakes, UNMARKED } from './namesakes.ts';
import { dropStrayRepeats } from './repeats.ts';
import type { Db, LearnerRow, Tables } from './tables.ts';

export function shownLearner(row: LearnerRow): Learner {
  const { id, classId, name, schoolId, code, archived, lastActive } = row;
  return { id, classId, name, label: labelOf(row), schoolId, code, archived: archived === 1, lastActive };
}

/** Every query for a teacher's children starts here. */
export function learnersOf(
  db: Db,
  teacherId: string | null,
): SelectQueryBuilder<Tables, 'learners', LearnerRow> {
  const classes = db
    .selectFrom('classes')
    .select('id')
    .where('teacherId', teacherId === null ? 'is' : '=', teacherId);
  return db
    .selectFrom('learners')
    .selectAll()
    .where('classId', 'in', classes)
    .orderBy(sql`learners.rowid`);
}

export async function ownLearner(db: Db, teacherId: string, learnerId: string): Promise<LearnerRow> {
  return found(await learnersOf(db, teacherId).where('id', '=', learnerId).executeTakeFirst(), 'child');
}

/** Lists one child, one class, or all of the teacher's children, sorted by name. */
export async function learnersIn(
  db: Db,
  teacherId: string,
  { classId, learnerId }: { classId?: string; learnerId?: string },
): Promise<LearnerRow[]> {
  if (learnerId !== undefined) return [await ownLearner(db, teacherId, learnerId)];
  let query = learnersOf(db, teacherId);
  if (classId !== undefined) query = query.where('classId', '=', (await ownClass(db, teacherId, classId)).id);
  return (await query.execute()).sort(byName);
}

export async function admit(
  db: Db,
  child: Pick<LearnerRow, 'classId' | 'name' | 'schoolId'>,
): Promise<LearnerRow> {
  const row = {
    id: newId(),
    ...child,
    code: await unusedCode(db),
    archived: 0,
    lastActive: null,
    ...UNMARKED,
  };
  Object.assign(row, await markAmongNamesakes(db, row, true));
  await db.insertInto('learners').values(row).execute();
  return row;
}

export async function amend(db: Db, before: LearnerRow, changes: Partial<LearnerRow>): Promise<LearnerRow> {
  // A namesake who joined since `before` was read may have given this child a mark.
  const now = await db
    .selectFrom('learners')
    .selectAll()
    .where('id', '=', before.id)
    .executeTakeFirstOrThrow();
  const { name = now.name, classId = now.classId, schoolId = now.schoolId } = changes;
  const isRenamed = nameKey(name) !== nameKey(now.name);
  const isNewcomer = isRenamed || classId !== now.classId;
  const marking =
    isNewcomer || schoolId !== now.schoolId
      ? await markAmongNamesakes(
          db,
          { ...now, name, classId, schoolId, ...(isRenamed && UNMARKED) },
          isNewcomer,
        )
      : { mark: now.mark, namesakes: now.namesakes };
  const after = await db
    .updateTable('learners')
    .set({ ...changes, ...marking })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  // What was set for this child alone goes with them to another class.
  if (after.classId !== before.classId) {
    await db
      .updateTable('assignments')
      .set({ classId: after.classId })
      .where('learnerId', '=', before.id)
      .execute();
    await dropStrayRepeats(db);
  }
  return after;
}

export const learnerHandlers: Handlers<
  'learners' | 'addLearner' | 'editLearner' | 'eraseLearner' | 'newCard'
> = {
  learners: async (scope, { db, teacher }) => (await learnersIn(db, teacher.id, scope)).map(shownLearner),
  addLearner: (child, { db, teacher }) =>
    writing(db, async (db) => {
      await ownClass(db, teacher.id, child.classId);
      return shownLearner(await admit(db, child));
    }),
  editLearner: ({ learnerId, archived, ...changes }, { db, teacher }) =>
    writing(db, async (db) => {
      const before = await ownLearner(db, teacher.id, learnerId);
      if (changes.classId !== undefined) await ownClass(db, teacher.id, changes.classId);
      return shownLearner(
        await amend(db, before, { ...changes, archived: Number(archived ?? before.archived) }),
      );
    }),
  async eraseLearner({ learnerId }, { db, host, teacher }) {
    await ownLearner(db, teacher.id, learnerId);
    await erase(db, host.data, learnerId);
    return {};
  },
  newCard: ({ learnerId }, { db, teacher }) =>
    writing(db, async (db) => {
      const before = await ownLearner(db, teacher.id, learnerId);
      return shownLearner(await amend(db, before, { code: await unusedCode(db) }));
    }),
};
