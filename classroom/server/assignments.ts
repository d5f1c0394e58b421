import { sql } from 'kysely';
import type { Assignment } from '../api.ts';
import { ownClass } from './classes.ts';
import type { Handlers } from './context.ts';
import { newId, writing } from './database.ts';
import { found, Refused } from './faults.ts';
import { ownLearner } from './learners.ts';
import { libraryOf } from './library.ts';
import type { AssignmentRow, Db } from './tables.ts';

const shown = (row: AssignmentRow): Assignment => ({
  ...row,
  assists: JSON.parse(row.assists) as Assignment['assists'],
});

/** In the order in which they were made. */
export async function assignmentsIn(db: Db, classId: string): Promise<Assignment[]> {
  const rows = await db
    .selectFrom('assignments')
    .selectAll()
    .where('classId', '=', classId)
    .orderBy(sql`rowid`)
    .execute();
  return rows.map(shown);
}

/** One for each lesson: the child's own terms take the place of the class's. */
export function assignedTo(learnerId: string, assignments: readonly Assignment[]): Assignment[] {
  const byLesson = new Map<string, Assignment>();
  for (const each of assignments)
    if (each.learnerId === learnerId || (each.learnerId === null && !byLesson.has(each.lesson)))
      byLesson.set(each.lesson, each);
  return [...byLesson.values()];
}

async function ownAssignment(db: Db, teacherId: string, id: string): Promise<AssignmentRow> {
  const row = await db
    .selectFrom('assignments')
    .innerJoin('classes', 'classes.id', 'classId')
    .selectAll('assignments')
    .where('assignments.id', '=', id)
    .where('teacherId', '=', teacherId)
    .executeTakeFirst();
  return found(row, 'assignment');
}

async function put(db: Db, row: AssignmentRow): Promise<Assignment> {
  await db
    .insertInto('assignments')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  return shown(row);
}

export const assignmentHandlers: Handlers<'assignments' | 'assign' | 'editAssignment' | 'unassign'> = {
  async assignments({ classId }, call) {
    await ownClass(call.db, call.teacher.id, classId);
    const library = await libraryOf(call, call.teacher.id, 'proven');
    const assignments = await assignmentsIn(call.db, classId);
    return assignments.map((each) => ({
      ...each,
      title: library.get(each.lesson)?.entry.title ?? each.title,
    }));
  },
  assign: ({ assists, ...terms }, { db, host, teacher }) =>
    writing(db, async (db) => {
      const { classId, learnerId, lesson } = terms;
      await ownClass(db, teacher.id, classId);
      if (learnerId !== null && (await ownLearner(db, teacher.id, learnerId)).classId !== classId)
        throw new Refused(409, 'That child is in another class.');
      const { entry } = found((await libraryOf({ db, host }, teacher.id, 'latest')).get(lesson), 'lesson');
      if (!entry.assignable)
        throw new Refused(
          409,
          `"${entry.title}" cannot be assigned until its worked solution solves it: ${entry.problem}`,
        );
      const same = (await assignmentsIn(db, classId)).find(
        (each) => each.lesson === lesson && each.learnerId === learnerId,
      );
      const { id = newId(), createdAt = Date.now() } = same ?? {};
      return put(db, { id, ...terms, title: entry.title, assists: JSON.stringify(assists), createdAt });
    }),
  editAssignment: ({ assignmentId, assists, ...terms }, { db, teacher }) =>
    writing(db, async (db) =>
      put(db, {
        ...(await ownAssignment(db, teacher.id, assignmentId)),
        ...terms,
        assists: JSON.stringify(assists),
      }),
    ),
  async unassign({ assignmentId }, { db, teacher }) {
    await ownAssignment(db, teacher.id, assignmentId);
    await db.deleteFrom('assignments').where('id', '=', assignmentId).execute();
    return {};
  },
};
