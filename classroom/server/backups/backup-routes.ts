import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { z } from 'zod';
import { InputError } from '../../../levels/schema/reading.ts';
import { sentence } from '../../../text/sentence.ts';
import {
  type Download,
  type Restored,
  type RestorePlan,
  type ROUTES,
  UPLOAD_LIMITS,
} from '../../shared/api.ts';
import { dayOf } from '../../shared/words.ts';
import { type Bytes, lacksTeacher, Locked } from './encryption.ts';
import { type Running, startJob } from './jobs.ts';
import { inTurn, keptBackups, lastSaved, noteSaved } from './kept.ts';
import { split, startOf } from './unpack.ts';
import type { Call, Handlers, Host } from '../context.ts';
import { newId } from '../database.ts';
import { about, causeOf, Fault, found, Refused, withFile } from '../faults.ts';
import { teacherAt } from '../sign-in/sessions.ts';

type Source = z.output<(typeof ROUTES)['restore']['input']>;

/** The browser has this many ms to start downloading a backup that has been prepared. */
const TICKET_LASTS = 60_000;
const prepared = new Map<string, Running<number>>();

/**
 * Lets the first teacher restore. While nobody can sign in, it lets anyone at the laptop do so. Returns whether the
 * caller is signed in.
 */
async function admitRestorer(call: Call): Promise<boolean> {
  const { db, host, request } = call;
  if (host.upkeep.database.damage() || !(await db.selectFrom('teachers').select('id').executeTakeFirst())) {
    if (host.isLaptop(request)) return false;
    throw new Refused(403, sentence('desk.faults.laptopOnly'));
  }
  const teacher = await teacherAt(call, request);
  if (!teacher) throw new Refused(401, sentence('desk.faults.signIn'));
  if (!teacher.owner) throw new Refused(403, sentence('desk.faults.ownerOnly'));
  return true;
}

const prepare = (host: Host): Promise<Running<number>> =>
  inTurn(async () => {
    const job = startJob<number>(host, { kind: 'download', data: host.data });
    await job.result.catch((error: unknown) => {
      throw new Refused(500, sentence('desk.faults.noBackup', { cause: causeOf(error) }));
    });
    // Node throws away what a process wrote if it ends while nothing is reading.
    job.output.on('readable', () => undefined);
    return job;
  });

async function download(job: Running<number>, { host, reply, request }: Call): Promise<Download> {
  const size = await job.result;
  async function* whole(): Bytes {
    let sent = 0;
    for await (const piece of job.output as Bytes) {
      sent += piece.length;
      yield piece;
    }
    if (sent < size) throw new Error('the backup was interrupted');
    if (request.method === 'GET') noteSaved(host.data);
  }
  // With the length stated, a browser does not keep a download that was cut short.
  reply.header('content-length', size);
  void finished(reply.raw).then(job.stop, job.stop);
  const fileName = `classroom-${dayOf(Date.now())}.decant`;
  return { fileName, type: 'application/octet-stream', bytes: Readable.from(whole()) };
}

/**
 * Passes the upload to the job. If the job stops reading, the rest is still read, or the browser would never get the
 * reply that says why.
 */
async function feed(job: Running<unknown>, upload: Bytes): Promise<void> {
  try {
    for await (const piece of upload) await new Promise((written) => job.input.write(piece, written));
    job.input.end();
  } catch {
    job.stop();
  }
}

async function restoring<Result>(kind: 'preview' | 'restore', source: Source, call: Call): Promise<Result> {
  const { host, request } = call;
  const showsNames = await admitRestorer(call);
  if (Number(request.headers['content-length']) > UPLOAD_LIMITS.backup)
    throw new Refused(
      413,
      sentence('desk.faults.overLimit', { limit: `${UPLOAD_LIMITS.backup / 2 ** 20} MB` }),
    );
  const named = keptBackups(host.data).find(({ name }) => name === source.kept);
  const path = source.kept === undefined ? undefined : found(named, 'backup').path;
  const [secret, upload] = await split(request.raw, source.secretBytes);
  const options = { secret: String(secret), showsNames, keepsNewcomers: source.newcomers === 'keep' };
  const job: Running<Result> = startJob(host, { kind, data: host.data, path, options }, () =>
    host.upkeep.letGoUntil(job.result),
  );
  await Promise.allSettled([feed(job, upload), job.result]);
  return job.result;
}

function refuse(error: unknown): never {
  if (error instanceof Refused || !(error instanceof InputError)) throw error;
  const message = `${about('That file', error.message)}.`;
  throw error instanceof Fault
    ? new Fault(withFile(error.sentence, sentence('desk.faults.thatFile')), message)
    : new InputError(message);
}

export const backupHandlers: Handlers<
  'backupState' | 'prepareBackup' | 'backup' | 'previewRestore' | 'restore' | 'startAgain'
> = {
  async backupState(_, call) {
    await admitRestorer(call);
    const { data, upkeep } = call.host;
    return {
      damage: upkeep.database.damage(),
      // A restore at the first run replaces an empty classroom, which nobody will want back.
      kept: keptBackups(data)
        .filter(({ reason, path }) => reason !== 'before-restore' || !lacksTeacher(startOf(path)))
        .map(({ name, reason, at }) => ({ name, reason, at })),
      lastSaved: lastSaved(data),
      problem: upkeep.problem,
      cause: upkeep.problem && upkeep.cause,
    };
  },
  async prepareBackup(_, { host }) {
    const [job, ticket] = [await prepare(host), newId()];
    prepared.set(ticket, job);
    setTimeout(() => prepared.delete(ticket) && job.stop(), TICKET_LASTS).unref();
    return { ticket };
  },
  async backup({ ticket = '' }, call) {
    const job = prepared.get(ticket);
    prepared.delete(ticket);
    return download(job ?? (await prepare(call.host)), call);
  },
  previewRestore: (source, call) =>
    restoring<RestorePlan>('preview', source, call).catch((error: unknown) =>
      error instanceof Locked ? { locked: true as const } : refuse(error),
    ),
  restore: (source, call) => restoring<Restored>('restore', source, call).catch(refuse),
  startAgain: (_, { host }) =>
    inTurn(async () => {
      if (!host.upkeep.database.damage()) throw new Refused(409, sentence('desk.faults.notDamaged'));
      await startJob(host, { kind: 'start-again', data: host.data }).result;
      return {};
    }),
};
