// A child's attempts as they were recorded. Nothing here runs the model, so no grade can change.
import type { z } from 'zod';
import type { sentPartSchema } from '../../events/sync.ts';
import { RATE } from '../../lab/clock.ts';
import type { AttemptEntry, Report } from '../api.ts';
import { assignmentsIn } from './assignments.ts';
import { ownClass } from './classes.ts';
import { commentsFor, ownAttempt } from './comments.ts';
import type { Call, Handlers } from './context.ts';
import { found } from './faults.ts';
import { standingOf } from './grid.ts';
import { unpack } from './intake.ts';
import { learnersIn, ownLearner, shownLearner } from './learners.ts';
import { libraryOf } from './library.ts';
import { verdictOf } from './summary.ts';
import type { AttemptRow, Db, LearnerRow } from './tables.ts';

type Part = z.infer<typeof sentPartSchema>;

/** Characters of JSON: about what `decant replay` accepts. A longer recording is cut there. */
const MAX_RECORDING = 100 * 1024 * 1024;

async function entryOf(db: Db, attempt: AttemptRow): Promise<AttemptEntry> {
  const { id, learnerId, lesson, title, finished, ticks, startedAt, lastActive } = attempt;
  const first = await db
    .selectFrom('parts')
    .select('place')
    .where('learnerId', '=', learnerId)
    .where('attempt', '=', id)
    .where('place', '=', 0)
    .executeTakeFirst();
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
    hasRecording: first !== undefined,
  };
}

/** In order of arrival, but with each device's own put in that device's order. */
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
  const rows = await db
    .selectFrom('attempts')
    .selectAll()
    .where('learnerId', '=', learner.id)
    .orderBy('serial')
    .execute();
  const attempts: AttemptEntry[] = [];
  for (const row of inOrder(rows).reverse()) attempts.push(await entryOf(db, row));
  return {
    now: Date.now(),
    learner: shownLearner(learner),
    className: (await ownClass(db, teacher.id, learner.classId)).name,
    teacher: teacher.name,
    cells,
    attempts,
    comments: await commentsFor(db, learner.id),
  };
}

export const reportHandlers: Handlers<'report' | 'reports' | 'attempt' | 'recording'> = {
  report: async ({ learnerId }, call) =>
    reportOn(call, await ownLearner(call.db, call.teacher.id, learnerId)),
  async reports(scope, call) {
    const reports: Report[] = [];
    for (const learner of await learnersIn(call.db, call.teacher.id, scope))
      reports.push(await reportOn(call, learner));
    return reports;
  },
  async attempt({ learnerId, attempt }, { db, teacher }) {
    const entry = await entryOf(db, await ownAttempt(db, teacher.id, learnerId, attempt));
    const rows = await db
      .selectFrom('events')
      .select(['device', 'sequence', 'body'])
      .where('learnerId', '=', learnerId)
      .where('attempt', '=', attempt)
      .where('copy', '=', 0)
      .orderBy('serial')
      .execute();
    const comments = (await commentsFor(db, learnerId)).filter((comment) => comment.attempt === attempt);
    return { ...entry, events: inOrder(rows).map(({ body }): unknown => JSON.parse(body)), comments };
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
      // What follows a gap waits until the gap is filled.
      if (place !== parts.length || (size += text.length) > MAX_RECORDING) break;
      parts.push((JSON.parse(text) as Part).recording);
    }
    return {
      ...found(parts.at(0), 'recording here yet'),
      ...parts.at(-1),
      commands: parts.flatMap(({ commands }) => commands),
      keyframes: parts.flatMap(({ keyframes }) => keyframes),
    };
  },
};
