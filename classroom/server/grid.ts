// How each child stands in each lesson. It reads the summaries alone, so its cost does not grow with the log.
import { sql } from 'kysely';
import type { Assignment, Cell, Grid } from '../api.ts';
import { assignedTo, assignmentsIn } from './assignments.ts';
import type { Handlers } from './context.ts';
import { writing } from './database.ts';
import { learnersIn, ownLearner } from './learners.ts';
import { libraryOf, type Shelved } from './library.ts';
import type { Db } from './tables.ts';

/** This many at one step mean that a child is stuck. */
const MISTAKES_FOR_HELP = 3;

export async function standingOf(
  db: Db,
  learnerId: string,
  assignments: readonly Assignment[],
  library: ReadonlyMap<string, Shelved>,
): Promise<{ handRaised: boolean; cells: Cell[] }> {
  const hand = await db.selectFrom('hands').selectAll().where('learnerId', '=', learnerId).executeTakeFirst();
  const handRaised = hand !== undefined && hand.raised !== null && hand.raised !== hand.answered;
  const standings = await db.selectFrom('standings').selectAll().where('learnerId', '=', learnerId).execute();
  const assigned = assignedTo(learnerId, assignments);
  const lessons = new Set([...assigned, ...standings].map(({ lesson }) => lesson));
  const cells = [...lessons].map((lesson): Cell => {
    const assignment = assigned.find((each) => each.lesson === lesson);
    const standing = standings.find((each) => each.lesson === lesson);
    const {
      stars = null,
      stepsDone = 0,
      attempts = 0,
      latestAttempt = null,
      lastActive = null,
      mistakes = 0,
    } = standing ?? {};
    const help =
      handRaised && hand.lesson === lesson ? 'hand' : mistakes >= MISTAKES_FOR_HELP ? 'wrong-answers' : null;
    return {
      lesson,
      title: library.get(lesson)?.entry.title ?? assignment?.title ?? (standing?.title || lesson),
      status: help ? 'needs-help' : stars !== null ? 'done' : standing ? 'working' : 'not-started',
      help,
      assigned: assignment !== undefined,
      due: assignment?.due ?? null,
      stars,
      stepsDone,
      attempts,
      latestAttempt,
      lastActive,
    };
  });
  return { handRaised, cells };
}

export const gridHandlers: Handlers<'grid' | 'answerHand'> = {
  async grid({ classId }, call) {
    const { db, teacher } = call;
    const present = (await learnersIn(db, teacher.id, { classId })).filter(({ archived }) => !archived);
    const assignments = await assignmentsIn(db, classId);
    const library = await libraryOf(call, teacher.id, 'proven');
    const learners: Grid['learners'] = [];
    for (const { id, name, schoolId, lastActive } of present)
      learners.push({ id, name, schoolId, lastActive, ...(await standingOf(db, id, assignments, library)) });

    const current = assignments.filter(
      ({ learnerId }) => learnerId === null || present.some(({ id }) => id === learnerId),
    );
    const titles = new Map(
      [...current, ...learners.flatMap(({ cells }) => cells)].map(({ lesson, title }) => [lesson, title]),
    );
    const lessons = [...titles].map(([id, title]) => {
      const entry = library.get(id)?.entry;
      return {
        id,
        title: entry?.title ?? title,
        assigned: current.some(({ lesson }) => lesson === id),
        steps: entry?.steps ?? null,
      };
    });
    return { now: Date.now(), lessons, learners };
  },
  answerHand: ({ learnerId }, { db, teacher }) =>
    writing(db, async (db) => {
      await ownLearner(db, teacher.id, learnerId);
      await db
        .updateTable('hands')
        .set({ answered: sql`coalesce(raised, answered)` })
        .where('learnerId', '=', learnerId)
        .execute();
      await db.updateTable('attempts').set({ mistakes: '{}' }).where('learnerId', '=', learnerId).execute();
      await db.updateTable('standings').set({ mistakes: 0 }).where('learnerId', '=', learnerId).execute();
      return {};
    }),
};
