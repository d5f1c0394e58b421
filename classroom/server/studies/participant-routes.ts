// The three routes that a participant's tablet uses.
import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkFormat, readAs } from '../../../levels/schema/reading.ts';
import {
  STUDY_BATCH_FORMAT,
  STUDY_OPEN_PATH,
  STUDY_REPLY_FORMAT,
  STUDY_SYNC_LIMITS,
  STUDY_SYNC_PATH,
  STUDY_SYNC_VERSION,
  STUDY_WITHDRAW_PATH,
  studyBatchSchema,
  type StudyOpened,
  studyOpenSchema,
  type StudyReply,
} from '../../../studies/sync.ts';
import { sign } from '../sign-in/cards.ts';
import type { Classroom } from '../context.ts';
import { setting } from '../database.ts';
import { eraseEverywhere } from '../erasure.ts';
import { inWords, Refused } from '../faults.ts';
import { writingTogether } from '../sync/group-commit.ts';
import type { Limited } from '../sign-in/guesses.ts';
import type { Db } from '../tables.ts';
import { runErasure, WITHDRAW } from './erasure.ts';
import { type Receipt, takeRecords } from './intake.ts';
import { hashOf, hasWithdrawn, participantWith } from './participants.ts';
import { revisionOf } from './revisions.ts';

/** Makes a participant's token. It is signed and not stored, so it still works after a restore. */
const tokenFor = async (db: Db, id: string): Promise<string> =>
  `${id}.${await sign(db, `participant ${id}`)}`;

async function bearerOf(db: Db, { headers }: FastifyRequest): Promise<string> {
  const [, token, id] = /^Bearer ((\w{1,100})\.[\w-]{43})$/i.exec(headers.authorization ?? '') ?? [];
  if (token && timingSafeEqual(Buffer.from(token), Buffer.from(await tokenFor(db, id)))) return id;
  throw new Refused(401, 'Open the study with its code.');
}

async function open(db: Db, code: string): Promise<StudyOpened | undefined> {
  const participant = await participantWith(db, 'codeHash', hashOf(code));
  if (!participant)
    return (await hasWithdrawn(db, 'codeHash', hashOf(code))) ? { status: 'withdrawn' } : undefined;
  if (participant.consent === 'declined') return { status: 'declined' };
  const { id, number, studyKey, revision } = participant;
  if (participant.consent === 'unsettled') return { status: 'unsettled', number };
  const { study, lessons } = await revisionOf(db, studyKey, revision);
  const rows = await db
    .selectFrom('studyRecords')
    .select('body')
    .where('participantId', '=', id)
    .orderBy('at_ms')
    .execute();
  const records = rows.map(({ body }): unknown => JSON.parse(body));
  const [token, epoch] = [await tokenFor(db, id), await setting(db, 'epoch')];
  return { status: 'active', participant: id, token, epoch, study, lessons, revision, number, records };
}

/** Resolves once nothing of theirs is left in the file, its log or the copies that we keep. */
export function withdraw({ db, host }: Classroom, id: string): Promise<void> {
  return eraseEverywhere(db, host.data, 'participant', async (db) => {
    if (await runErasure(db, WITHDRAW, id)) return true;
    // The withdrawal is noted even if no table here has the participant. They may be in a backup that is restored
    // later.
    await db
      .insertInto('withdrawals')
      .orIgnore()
      .values({ id, codeHash: '', studyKey: '', number: 0 })
      .execute();
    return false;
  });
}

export function offerParticipantRoutes(
  server: FastifyInstance,
  classroom: Classroom,
  limited: Limited,
): void {
  const { db, host } = classroom;
  const replyOf = async (db: Db, { status, stored, refused, agreements }: Receipt): Promise<StudyReply> => ({
    format: STUDY_REPLY_FORMAT,
    version: STUDY_SYNC_VERSION,
    status,
    epoch: await setting(db, 'epoch'),
    stored,
    refused,
    agreements,
  });
  // The token is checked before the body is read, and again after, because a restore may have come between.
  const withToken = {
    config: { who: 'learner' },
    onRequest: async (request: FastifyRequest) => void (await bearerOf(db, request)),
  } as const;
  /** A tablet can do nothing about a copy that could not be cleaned, so that is told at the laptop. */
  const warn = (error: unknown): void => {
    if (!(error instanceof Refused)) throw error;
    host.warn(inWords(error));
  };

  server.post(STUDY_OPEN_PATH, { config: { who: 'anyone' }, bodyLimit: 4096 }, async (request) => {
    const { code } = readAs(studyOpenSchema, request.body);
    const opened = await limited(request, () => open(db, code));
    if (!opened) throw new Refused(401, 'No study has that code.');
    return opened;
  });

  server.post(
    STUDY_SYNC_PATH,
    { ...withToken, bodyLimit: STUDY_SYNC_LIMITS.batch_bytes },
    async (request) => {
      checkFormat(request.body, STUDY_BATCH_FORMAT, STUDY_SYNC_VERSION);
      const { records } = readAs(studyBatchSchema, request.body);
      if (records.length > STUDY_SYNC_LIMITS.records)
        throw new Refused(413, `A batch may have ${STUDY_SYNC_LIMITS.records} records.`);
      const id = await bearerOf(db, request);
      const { reply, forgot } = await writingTogether(db, async (db) => {
        const receipt = await takeRecords(db, id, records);
        return { reply: await replyOf(db, receipt), forgot: receipt.forgot };
      });
      if (forgot)
        await eraseEverywhere(db, host.data, 'refused', (db) => runErasure(db, forgot, id)).catch(warn);
      return reply;
    },
  );

  // Withdrawals are limited, because each one scrubs the whole file, which takes a while.
  const rateLimit = {
    max: 5,
    timeWindow: 60_000,
    keyGenerator: ({ headers }: FastifyRequest): string => headers.authorization ?? '',
  };
  server.post(
    STUDY_WITHDRAW_PATH,
    { ...withToken, config: { who: 'learner', rateLimit }, bodyLimit: 4096 },
    async (request) => {
      const id = await bearerOf(db, request);
      await withdraw(classroom, id).catch(warn);
      return replyOf(db, { status: 'withdrawn', stored: [], refused: [], agreements: [] });
    },
  );
}
