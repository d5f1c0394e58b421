// What goes back to a child's device. Nothing here reads any other child's rows.
import type { Batch, Inbox, Reply } from '../../../events/sync.ts';
import { assignedTo, assignmentsIn } from '../assignments.ts';
import { commentsFor } from '../comments.ts';
import type { Classroom } from '../context.ts';
import { digest, libraryOf } from '../library.ts';
import { countedAttempts, movedFor } from '../owners.ts';
import type { Db, LearnerRow } from '../tables.ts';

/** Gives a child's inbox, or null if the device's `known` stamp shows that it has this inbox already. */
export async function inboxOf(
  classroom: Classroom,
  learner: LearnerRow,
  known?: string,
): Promise<Inbox | null> {
  const { db } = classroom;
  const { teacherId } = await db
    .selectFrom('classes')
    .select('teacherId')
    .where('id', '=', learner.classId)
    .executeTakeFirstOrThrow();
  const assigned = assignedTo(learner.id, await assignmentsIn(db, learner.classId));
  const library =
    assigned.length > 0 && teacherId !== null ? await libraryOf(classroom, teacherId, 'proven') : null;
  const setAgain = db
    .selectFrom('standings')
    .select('lesson')
    .where('learnerId', '=', learner.id)
    .where('again', 'is not', null);
  const earlier = await countedAttempts(db, learner.id)
    .select(['id', 'lesson'])
    .where('lesson', 'in', setAgain)
    .where('finished', '=', 1)
    .execute();
  const playable = assigned.flatMap(({ id, lesson, due, note, assists }) => {
    const libraryLesson = library?.get(lesson);
    if (!libraryLesson) return [];
    const again = earlier.filter((attempt) => attempt.lesson === lesson).map((attempt) => attempt.id);
    const { title } = libraryLesson.entry;
    return {
      terms: { id, lesson, title, due, note, assists, ...(again.length > 0 && { again }) },
      libraryLesson,
    };
  });
  const hand = await db
    .selectFrom('hands')
    .select('answered')
    .where('learnerId', '=', learner.id)
    .executeTakeFirst();
  const chosen = await db
    .selectFrom('preferences')
    .select('settings')
    .where('learnerId', '=', learner.id)
    .executeTakeFirst();
  const rest = {
    name: learner.name,
    comments: await commentsFor(db, learner.id),
    settings: chosen ? (JSON.parse(chosen.settings) as Inbox['settings']) : null,
    handAnswered: hand?.answered ?? null,
    moved: await movedFor(db, learner.id),
  };
  const stamp = digest([rest, playable.map(({ terms, libraryLesson }) => [terms, libraryLesson.tag])]);
  if (stamp === known) return null;

  const assignments: Inbox['assignments'] = [];
  for (const { terms, libraryLesson } of playable)
    assignments.push({
      ...terms,
      file: libraryLesson.entry.source === 'built-in' ? null : await libraryLesson.file(),
    });
  return { stamp, assignments, ...rest };
}

/**
 * Lists the child's events from their other devices. Progress within an attempt is left out, because it matters only
 * where the attempt is being played.
 */
export async function eventsFromElsewhere(
  db: Db,
  learnerId: string,
  { device, cursor = 0 }: Pick<Batch, 'device' | 'cursor'>,
  limit: number,
): Promise<Pick<Reply, 'events' | 'cursor' | 'more'>> {
  const rows = await db
    .selectFrom('events')
    .select(['serial', 'copy', 'device', 'type', 'attempt', 'body'])
    .where('learnerId', '=', learnerId)
    .where('serial', '>', cursor)
    .orderBy('serial')
    .limit(limit)
    .execute();
  // An attempt that was moved to this child is sent even to the device that made it. That device may have erased it
  // along with the child who first had it.
  const movedHere = new Set<string | null>(rows.length > 0 ? (await movedFor(db, learnerId)).here : []);
  const events = rows
    .filter((row) => row.copy === 0 && row.type !== 'attempt-progress')
    .filter((row) => row.device !== device || movedHere.has(row.attempt))
    // Each event is given the child's id. Otherwise the receiving device would take claimed work for its own guest's.
    .map(({ body }) => ({ ...(JSON.parse(body) as object), learner: learnerId }));
  return { events, cursor: rows.at(-1)?.serial ?? cursor, more: rows.length === limit };
}
