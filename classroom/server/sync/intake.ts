// Stores a child's events and recording parts, each exactly once and just as it was sent.
//
// An event is kept by child and id, whether or not this release knows its type. The same id with other content is kept as
// a further copy, up to five, with a warning, and the first counts. Order comes from each device's sequence numbers,
// durations from the lab's ticks, and times from the host's clock.
import { isDeepStrictEqual } from 'node:util';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { z } from 'zod';
import { excessOf } from '../../../events/limits.ts';
import { EVENT_VERSION, eventSchema } from '../../../events/log.ts';
import {
  type Batch,
  type Reply,
  sentEventSchema,
  sentPartSchema,
  SYNC_LIMITS,
} from '../../../events/sync.ts';
import { InputError, readAs } from '../../../levels/schema/reading.ts';
import { OverAllowance, spend } from './allowance.ts';
import { isErased } from '../erasure.ts';
import { storingLearnerOf } from '../owners.ts';
import { summarise } from '../summary.ts';
import { warn, type WARNINGS } from '../warning-words.ts';
import type { Db } from '../tables.ts';

export interface Receipt extends Pick<Reply, 'stored' | 'refused'> {
  /** How many of the events were new. */
  added: number;
}

export const emptyReceipt = (): Receipt => ({ stored: { events: [], parts: [] }, refused: [], added: 0 });
export const unpack = (body: Buffer): string => inflateRawSync(body).toString();

const KNOWN_TYPES = new Set<string>(eventSchema.options.map(({ shape }) => shape.type.value));

function checked<T>(schema: z.ZodType<T>, sent: unknown, limit: number): { fields: T; text: string } {
  if (typeof sent !== 'object' || sent === null) throw new InputError('it is not an object');
  const excess = excessOf(sent);
  if (excess) throw new InputError(excess);
  const text = JSON.stringify(sent);
  if (Buffer.byteLength(text) > limit) throw new InputError(`it is over the limit of ${limit / 1024} KB`);
  return { fields: readAs(schema, sent), text };
}

/**
 * Whether a record equals any of the others, whatever the order of its keys. That order does not change the length, so
 * longer copies need not be read.
 */
const isAmong = (text: string, others: (string | null)[]): boolean =>
  others.some(
    (other) =>
      other?.length === text.length &&
      (other === text || isDeepStrictEqual(JSON.parse(other), JSON.parse(text))),
  );

/** Inflates a body. Returns null, without inflating the rest, as soon as it is longer than `most` bytes. */
function unpackWithin(body: Buffer, most: number): string | null {
  try {
    return inflateRawSync(body, { maxOutputLength: most }).toString();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/**
 * Refuses a further copy under one id once there are too many, because each new record is compared with all of them.
 */
function needRoomBeside(copies: readonly unknown[]): void {
  if (copies.length >= SYNC_LIMITS.copies)
    throw new InputError(`its id already has ${SYNC_LIMITS.copies} different records, which is the limit`);
}

async function isAnotherChild(db: Db, id: string): Promise<boolean> {
  const learner = await db.selectFrom('learners').select('id').where('id', '=', id).executeTakeFirst();
  return learner !== undefined || isErased(db, id);
}

/** Stores one event, and returns whether it was new. */
async function takeEvent(db: Db, sender: string, sent: unknown, receipt: Receipt): Promise<boolean> {
  const { fields, text } = checked(sentEventSchema, sent, SYNC_LIMITS.event_bytes);
  const { id, device, type, learner, sequence, version } = fields;
  // A guest's or a local player's work may be claimed, but never a classmate's.
  if (typeof learner === 'string' && learner !== sender && (await isAnotherChild(db, learner)))
    throw new InputError("it is another child's");
  const attempt = typeof fields.attempt === 'string' ? fields.attempt : null;
  // A hand that is raised during an attempt belongs to whoever is signed in.
  const learnerId =
    attempt !== null && type.startsWith('attempt-') ? await storingLearnerOf(db, sender, attempt) : sender;
  if (learnerId === null) {
    receipt.stored.events.push(id);
    return false;
  }

  const bytes = Buffer.byteLength(text);
  const copies = await db
    .selectFrom('events')
    .select(sql<string | null>`iif(octet_length(body) = ${bytes}, body, null)`.as('body'))
    .where('learnerId', '=', learnerId)
    .where('id', '=', id)
    .orderBy('copy')
    .limit(SYNC_LIMITS.copies)
    .execute();
  const isNew = !isAmong(
    text,
    copies.map(({ body }) => body),
  );
  if (isNew) {
    needRoomBeside(copies);
    await spend(db, learnerId, 'events', bytes);
    const received = Date.now();
    const { insertId } = await db
      .insertInto('events')
      .values({
        learnerId,
        id,
        copy: copies.length,
        device,
        sequence: Number.isSafeInteger(sequence) ? Number(sequence) : null,
        type,
        attempt,
        received,
        body: text,
      })
      .executeTakeFirstOrThrow();
    const event = eventSchema.safeParse(sent).data;
    if (copies.length > 0) await warn(db, learnerId, 'duplicate');
    else if (event) await summarise(db, event, { learnerId, serial: Number(insertId), received });
    else if (version === EVENT_VERSION && KNOWN_TYPES.has(type)) await warn(db, learnerId, 'unreadable');
  }
  receipt.stored.events.push(id);
  return isNew;
}

/** Stores one part of a recording, and returns whether it was new. */
async function takePart(db: Db, sender: string, sent: unknown, receipt: Receipt): Promise<boolean> {
  const { fields, text } = checked(sentPartSchema, sent, SYNC_LIMITS.part_bytes);
  const { attempt, index } = fields;
  const learnerId = await storingLearnerOf(db, sender, attempt);
  if (learnerId === null) {
    receipt.stored.parts.push({ attempt, index });
    return false;
  }

  const bytes = Buffer.byteLength(text);
  const copies = await db
    .selectFrom('parts')
    // Deflating never doubles a text's length.
    .select(sql<Buffer | null>`iif(length(body) <= ${2 * bytes}, body, null)`.as('body'))
    .where('learnerId', '=', learnerId)
    .where('attempt', '=', attempt)
    .where('place', '=', index)
    .orderBy('copy')
    .limit(SYNC_LIMITS.copies)
    .execute();
  const isNew = !isAmong(
    text,
    copies.map(({ body }) => body && unpackWithin(body, bytes)),
  );
  if (isNew) {
    needRoomBeside(copies);
    const body = deflateRawSync(text, { level: 3 });
    await spend(db, learnerId, 'parts', body.length);
    await db
      .insertInto('parts')
      .values({ learnerId, attempt, place: index, copy: copies.length, body })
      .execute();
    if (copies.length > 0) await warn(db, learnerId, 'duplicate');
  }
  receipt.stored.parts.push({ attempt, index });
  return isNew;
}

/**
 * Stores a batch of a child's work. Call it in a transaction, and send the receipt only once that has been committed.
 */
export async function takeWork(
  db: Db,
  learnerId: string,
  work: Pick<Batch, 'events' | 'parts'>,
): Promise<Receipt> {
  const receipt = emptyReceipt();
  const troubles = new Set<keyof typeof WARNINGS>();
  let newParts = 0;
  for (const list of ['events', 'parts'] as const) {
    for (const [at, sent] of work[list].entries()) {
      try {
        if (list === 'events') receipt.added += Number(await takeEvent(db, learnerId, sent, receipt));
        else if (await takePart(db, learnerId, sent, receipt)) newParts++;
      } catch (error) {
        // Any other fault is ours or the disk's: nothing is acknowledged, and the device tries again.
        if (!(error instanceof InputError)) throw error;
        receipt.refused.push({ list, at, reason: error.message });
        troubles.add(error instanceof OverAllowance ? error.list : 'refused');
      }
    }
  }
  for (const trouble of troubles) await warn(db, learnerId, trouble);
  if (receipt.added + newParts > 0)
    await db.updateTable('learners').set({ lastActive: Date.now() }).where('id', '=', learnerId).execute();
  return receipt;
}
