// A child's attempts as they were recorded. Nothing here runs the model, so no grade can change.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { sentPartSchema } from '../../events/sync.ts';
import { RATE } from '../../lab/clock.ts';
import { sentence } from '../../text/sentence.ts';
import type { AttemptEntry, Report } from '../shared/api.ts';
import { assignmentsIn } from './assignments.ts';
import { ownClass } from './classes.ts';
import { commentsFor } from './comments.ts';
import type { Call, Handlers } from './context.ts';
import { found, Refused } from './faults.ts';
import { standingOf } from './grid.ts';
import { unpack } from './sync/intake.ts';
import { learnersIn, ownLearner, shownLearner } from './learners.ts';
import { libraryOf } from './library.ts';
import { moveHandlers } from './moves.ts';
import { verdictOf } from './summary.ts';
import type { AttemptRow, Db, LearnerRow } from './tables.ts';

type Part = z.infer<typeof sentPartSchema>;

/** A recording is cut at this many characters of JSON, which is about what `decant replay` accepts. */
const MAX_RECORDING = 100 * 1024 * 1024;

interface Listed extends AttemptRow {
  hasRecording: number;
  setAside: number;
  carriedOn: number;
}

/** Lists a child's attempts in the order in which they arrived. With `id`, it lists only that attempt. */
function attemptsOf(db: Db, learnerId: string, id?: string): Promise<Listed[]> {
  const isSame = sql`learnerId = attempts.learnerId and attempt = attempts.id`;
  const all = db
    .selectFrom('attempts')
    .selectAll()
    .select(sql<number>`exists (select 1 from parts where ${isSame} and place = 0)`.as('hasRecording'))
    .select(sql<number>`exists (select 1 from moves where ${isSame} and ownerId is null)`.as('setAside'))
    .select(
      sql<number>`id in (select continues from attempts where learnerId = ${learnerId} and continues is not null)`.as(
        'carriedOn',
      ),
    )
    .where('learnerId', '=', learnerId)
    .orderBy('serial');
  return (id === undefined ? all : all.where('id', '=', id)).execute();
}

function entryOf(attempt: Listed): AttemptEntry {
  const { id, learnerId, lesson, title, finished, ticks, startedAt, lastActive, hasRecording } = attempt;
  return {
    id,
    learnerId,
    lesson,
    title: title || lesson,
    finished: finished === 1,
    verdict: verdictOf(attempt),
    seconds: ticks / RATE,
    startedAt,
    lastActive,
    hasRecording: hasRecording === 1,
    carriedOn: attempt.carriedOn === 1,
  };
}

/** Keeps rows in their order of arrival, except that each device's rows are put in that device's own order. */
function inOrder<Row extends { device: string; sequence: number | null }>(arrived: readonly Row[]): Row[] {
  const queues = new Map<string, Row[]>();
  for (const row of arrived.toSorted((a, b) => (a.sequence ?? -1) - (b.sequence ?? -1)).reverse()) {
    const queue = queues.get(row.device) ?? [];
    queue.push(row);
    queues.set(row.device, queue);
  }
  return arrived.flatMap(({ device }) => queues.get(device)?.pop() ?? []);
}

async function reportOn(call: Call, learner: LearnerRow): Promise<Report> {
  const { db, teacher } = call;
  const library = await libraryOf(call, teacher.id, 'proven');
  const { cells } = await standingOf(db, learner.id, await assignmentsIn(db, learner.classId), library);
  const rows = inOrder(await attemptsOf(db, learner.id)).reverse();
  return {
    now: Date.now(),
    learner: shownLearner(learner),
    className: (await ownClass(db, teacher.id, learner.classId)).name,
    teacher: teacher.name,
    cells,
    attempts: rows.filter(({ setAside }) => !setAside).map(entryOf),
    setAside: rows.filter(({ setAside }) => setAside).map(entryOf),
    comments: await commentsFor(db, learner.id),
  };
}

export const reportHandlers: Handlers<'report' | 'reports' | 'attempt' | 'recording' | 'moveAttempt'> = {
  ...moveHandlers,
  report: async ({ learnerId }, call) =>
    reportOn(call, await ownLearner(call.db, call.teacher.id, learnerId)),
  async reports(scope, call) {
    const reports: Report[] = [];
    for (const learner of await learnersIn(call.db, call.teacher.id, scope))
      reports.push(await reportOn(call, learner));
    return reports;
  },
  async attempt({ learnerId, attempt }, { db, teacher }) {
    await ownLearner(db, teacher.id, learnerId);
    const row = found((await attemptsOf(db, learnerId, attempt)).at(0), 'attempt');
    const rows = await db
      .selectFrom('events')
      .select(['device', 'sequence', 'body'])
      .where('learnerId', '=', learnerId)
      .where('attempt', '=', attempt)
      .where('copy', '=', 0)
      .orderBy('serial')
      .execute();
    const comments = (await commentsFor(db, learnerId)).filter((comment) => comment.attempt === attempt);
    const events = inOrder(rows).map(({ body }): unknown => JSON.parse(body));
    return { ...entryOf(row), setAside: row.setAside === 1, events, comments };
  },
  async recording({ learnerId, attempt }, { db, teacher }) {
    await ownLearner(db, teacher.id, learnerId);
    const rows = await db
      .selectFrom('parts')
      .select(['place', 'body'])
      .where('learnerId', '=', learnerId)
      .where('attempt', '=', attempt)
      .where('copy', '=', 0)
      .orderBy('place')
      .execute();
    const parts: Part['recording'][] = [];
    let size = 0;
    for (const { place, body } of rows) {
      const text = unpack(body);
      // Parts after a missing one are left out until the missing one arrives.
      if (place !== parts.length || (size += text.length) > MAX_RECORDING) break;
      parts.push((JSON.parse(text) as Part).recording);
    }
    if (parts.length === 0) throw new Refused(404, sentence('desk.results.work.notArrived'));
    return {
      ...parts[0],
      ...parts.at(-1),
      commands: parts.flatMap(({ commands }) => commands),
      keyframes: parts.flatMap(({ keyframes }) => keyframes),
    };
  },
};
