// These routes export to the child's home school: a SCORM package, and xAPI statements as a file or to a record store.
import { eventSchema } from '../../../events/log.ts';
import { sentence } from '../../../text/sentence.ts';
import type { LrsSettings } from '../../shared/api.ts';
import type { Statement } from './statements.ts';
import { dayOf } from '../../shared/words.ts';
import type { Call, Handlers } from '../context.ts';
import { setting, writing } from '../database.ts';
import { found, Refused } from '../faults.ts';
import { learnersIn } from '../learners.ts';
import { libraryOf } from '../library.ts';
import { disowned } from '../owners.ts';
import { learnerWithId } from '../sync/sync.ts';
import type { Tables } from '../tables.ts';

async function statementsFor(
  { db, teacher }: Call,
  scope: { classId?: string; learnerId?: string },
): Promise<Statement[]> {
  const { statementsOf } = await import('./statements.ts');
  const stored = [];
  for (const { id } of await learnersIn(db, teacher.id, scope)) {
    stored.push(
      await db
        .selectFrom('events')
        .select(['learnerId as learner', 'received', 'body'])
        .where('learnerId', '=', id)
        .where('copy', '=', 0)
        .where('type', 'in', ['attempt-started', 'attempt-finished'])
        .where('attempt', 'not in', disowned(db, id))
        .orderBy('serial')
        .execute(),
    );
  }
  const events = stored.flat().flatMap(({ body, ...rest }) => {
    const event = eventSchema.safeParse(JSON.parse(body)).data;
    return event ? { event, ...rest } : [];
  });
  return statementsOf(events, { classroom: await setting(db, 'classroom') });
}

const storeOf = ({ db, teacher }: Call): Promise<Tables['stores'] | undefined> =>
  db.selectFrom('stores').selectAll().where('teacherId', '=', teacher.id).executeTakeFirst();

async function lrsSettings(call: Call): Promise<LrsSettings> {
  const { endpoint = '', username = '', password = '' } = (await storeOf(call)) ?? {};
  return { endpoint, username, hasPassword: password !== '' };
}

export const exportHandlers: Handlers<'scorm' | 'xapiFile' | 'lrs' | 'setLrs' | 'sendToLrs'> = {
  async scorm({ lessons }, call) {
    const library = await libraryOf(call, call.teacher.id, 'proven');
    const chosen: (string | object)[] = [];
    for (const id of new Set(lessons.split(','))) {
      const libraryLesson = found(library.get(id), 'workingLesson');
      chosen.push(libraryLesson.entry.source === 'built-in' ? id : ((await libraryLesson.file()) as object));
    }
    const { packageLessons } = await import('./scorm.ts');
    const { zip, fileName } = await packageLessons(chosen, { game: call.host.game });
    return { fileName, type: 'application/zip', bytes: zip };
  },
  async xapiFile(scope, call) {
    const bytes = Buffer.from(JSON.stringify(await statementsFor(call, scope)));
    return { fileName: `statements-${dayOf(Date.now())}.json`, type: 'application/json', bytes };
  },
  lrs: (_, call) => lrsSettings(call),
  async setLrs({ endpoint, username, password }, call) {
    const teacherId = call.teacher.id;
    if (endpoint === '') await call.db.deleteFrom('stores').where('teacherId', '=', teacherId).execute();
    else {
      const { readLrs } = await import('./lrs.ts');
      const store = readLrs({ endpoint, username, password: password ?? '' });
      const before = await storeOf(call);
      // A stored password is never sent to another address.
      if (password === undefined && before?.endpoint === store.endpoint) store.password = before.password;
      await call.db
        .replaceInto('stores')
        .values({ teacherId, ...store })
        .execute();
      // Statements that the store refused are tried again, because the old settings may have been the cause.
      await call.db
        .deleteFrom('statements')
        .where('teacherId', '=', teacherId)
        .where('problem', 'is not', null)
        .execute();
    }
    return lrsSettings(call);
  },
  async sendToLrs(scope, call) {
    const statements = await statementsFor(call, scope);
    const store = await storeOf(call);
    if (!store) throw new Refused(409, sentence('desk.faults.noStore'));
    const { teacherId, endpoint } = store;
    const whose = new Map(statements.map(({ id, actor }) => [id, actor.account.name]));
    const settle = (ids: string[], problem: string | null): Promise<void> =>
      writing(call.db, async (db) => {
        for (const id of ids) {
          // The child may have been erased while the store was answering.
          const learner = await learnerWithId(db, whose.get(id) ?? '');
          if (learner)
            await db
              .replaceInto('statements')
              .values({ teacherId, endpoint, id, problem, learnerId: learner.id })
              .execute();
        }
      });
    const settled = await call.db
      .selectFrom('statements')
      .select('id')
      .where('teacherId', '=', teacherId)
      .where('endpoint', '=', endpoint)
      .execute();
    const { sendStatements } = await import('./lrs.ts');
    const { sent, waiting, setAside, stopped } = await sendStatements(statements, store, {
      settled: () => settled.map(({ id }) => id),
      markSent: (ids) => settle(ids, null),
      setAside: (id, reason) => settle([id], reason),
    });
    return {
      sent,
      waiting,
      setAside: setAside.map(({ id, reason }) => `${id}: ${reason}`),
      problem: stopped?.message ?? null,
      sentence: stopped?.sentence,
    };
  },
};
