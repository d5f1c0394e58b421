// Enrolling someone, and what the person running the study adds to their records.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { tidyStudyCode } from '../../../studies/sync.ts';
import { sentence } from '../../../text/sentence.ts';
import { drawCode, learnerWithCode } from '../sign-in/cards.ts';
import { newId } from '../database.ts';
import { found, Refused } from '../faults.ts';
import type { Db } from '../tables.ts';
import { revisionOf } from './revisions.ts';
import type { ParticipantRow } from './schema.ts';
import { run } from './script.ts';
import { dropReview } from './texts.ts';

const MOST_ENROLMENTS = 2000;
const MOST_NOTES = 200;

export const hashOf = (typed: string): string =>
  createHash('sha256').update(tidyStudyCode(typed)).digest('hex');

export const participantWith = (
  db: Db,
  field: 'id' | 'codeHash',
  value: string,
): Promise<ParticipantRow | undefined> =>
  db.selectFrom('participants').selectAll().where(field, '=', value).executeTakeFirst();

export const hasWithdrawn = async (db: Db, field: 'id' | 'codeHash', value: string): Promise<boolean> =>
  (await db.selectFrom('withdrawals').select('id').where(field, '=', value).executeTakeFirst()) !== undefined;

/** Whether the code was ever given to a participant. */
export const isStudyCode = async (db: Db, code: string): Promise<boolean> =>
  (await participantWith(db, 'codeHash', hashOf(code))) !== undefined ||
  hasWithdrawn(db, 'codeHash', hashOf(code));

export async function withdrawnFrom(db: Db, studyKey: string): Promise<number> {
  return (await db.selectFrom('withdrawals').select('id').where('studyKey', '=', studyKey).execute()).length;
}

/**
 * Gives the highest enrolment number so far. A withdrawn number is not used again, or the next participant's condition
 * would be known.
 */
export async function enrolmentsIn(db: Db, studyKey: string): Promise<number> {
  const { rows } = await sql<{ last: number | null }>`
    select max(number) as last from (
      select number from participants where studyKey = ${studyKey} union all select number from withdrawals where studyKey = ${studyKey}
    )`.execute(db);
  return rows[0].last ?? 0;
}

async function unused(db: Db): Promise<{ id: string; code: string; codeHash: string }> {
  // The id is in lower case, so that nobody takes it for a code. It starts with a letter, so that a spreadsheet does
  // not read it as a number.
  const [id, code] = [`p${drawCode().slice(1).toLowerCase()}`, drawCode()];
  const drawn = { id, code, codeHash: hashOf(code) };
  for (const field of ['id', 'codeHash'] as const)
    if ((await participantWith(db, field, drawn[field])) || (await hasWithdrawn(db, field, drawn[field])))
      return unused(db);
  return (await learnerWithCode(db, code)) ? unused(db) : drawn;
}

/**
 * Enrols someone in the study's latest revision. Call it inside `writing`, so that no two people get the same number.
 */
export async function enrol(db: Db, studyKey: string): Promise<ParticipantRow> {
  const number = (await enrolmentsIn(db, studyKey)) + 1;
  if (number > MOST_ENROLMENTS)
    throw new Refused(
      409,
      sentence('desk.studies.participants.studyMayEnrolments', { limit: MOST_ENROLMENTS }),
    );
  const row: ParticipantRow = {
    ...(await unused(db)),
    studyKey,
    revision: (await revisionOf(db, studyKey)).revision,
    number,
    consent: 'waiting',
    consentVersion: null,
    traces: 0,
    keptBytes: 0,
    traceBytes: 0,
    lastActive: null,
  };
  await db.insertInto('participants').values(row).execute();
  return row;
}

export async function stepsDone(db: Db, participantId: string): Promise<number> {
  const done = db
    .selectFrom('studyRecords')
    .select('item')
    .distinct()
    .where('participantId', '=', participantId);
  return (await done.where('item', 'is not', null).execute()).length;
}

export async function addNote(db: Db, participantId: string, text: string): Promise<void> {
  if (found(await participantWith(db, 'id', participantId), 'participant').consent === 'declined')
    throw new Refused(409, sentence('desk.studies.participants.declinedNothingKept'));
  const notes = await db
    .selectFrom('studyNotes')
    .select('id')
    .where('participantId', '=', participantId)
    .execute();
  if (notes.length >= MOST_NOTES)
    throw new Refused(409, sentence('desk.studies.participants.participantMayNotes', { limit: MOST_NOTES }));
  const afterStep = await stepsDone(db, participantId);
  await db.insertInto('studyNotes').values({ id: newId(), participantId, afterStep, text }).execute();
}

/** Marks a trial as void, and leaves it in the tables. With a null reason, the trial counts again. */
export async function voidTrial(
  db: Db,
  participantId: string,
  trial: string,
  reason: string | null,
): Promise<void> {
  const records = db.selectFrom('studyRecords').select('id').where('participantId', '=', participantId);
  const ofTrial = sql<boolean>`(type = 'trial' and id = ${trial} or type = 'begun' and body ->> 'trial' = ${trial})`;
  found(await records.where(ofTrial).executeTakeFirst(), 'trial');
  await run(db, dropReview({ participantId, kind: 'reason', id: trial }));
  if (reason !== null) await db.replaceInto('studyVoids').values({ participantId, trial, reason }).execute();
  else
    await db
      .deleteFrom('studyVoids')
      .where('participantId', '=', participantId)
      .where('trial', '=', trial)
      .execute();
}
