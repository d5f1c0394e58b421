// Answers one batch of a child's work, whether it came over http or in a file.
//
// A device's outbox (game/learner/) sends 0.3 s after an event, and otherwise every 8 s, backing off to 60 s. It clears only
// what a reply names. A restore changes the classroom's epoch, at which devices send everything again.
import { type Batch, type Reply, REPLY_FORMAT, SYNC_LIMITS, SYNC_VERSION } from '../../../events/sync.ts';
import { type Bearer, cardOf } from '../sign-in/cards.ts';
import type { Classroom } from '../context.ts';
import { setting } from '../database.ts';
import { isErased } from '../erasure.ts';
import { writingTogether } from './group-commit.ts';
import { isWatched } from '../help.ts';
import { eventsFromElsewhere, inboxOf } from './inbox.ts';
import { emptyReceipt, type Receipt, takeWork } from './intake.ts';
import type { Db, LearnerRow } from '../tables.ts';

export const learnerWithId = (db: Db, id: string): Promise<LearnerRow | undefined> =>
  db.selectFrom('learners').selectAll().where('id', '=', id).executeTakeFirst();

/** A reply with a receipt and nothing more. */
export async function bareReply(
  db: Db,
  status: Reply['status'],
  { stored, refused }: Receipt = emptyReceipt(),
): Promise<Reply> {
  const epoch = await setting(db, 'epoch');
  return {
    format: REPLY_FORMAT,
    version: SYNC_VERSION,
    status,
    epoch,
    stored,
    refused,
    inbox: null,
    events: [],
    cursor: 0,
    more: false,
  };
}

/** Makes a reply with the child's inbox. `limit` is the most events that are looked through for the device. */
export async function fullReply(
  classroom: Classroom,
  learner: LearnerRow,
  batch: Batch,
  receipt: Receipt,
  limit: number,
): Promise<Reply> {
  const reply = await bareReply(classroom.db, 'active', receipt);
  // After a restore, what the device knew may no longer hold.
  const { stamp, cursor }: Partial<Batch> = (batch.epoch ?? reply.epoch) === reply.epoch ? batch : {};
  return {
    ...reply,
    inbox: await inboxOf(classroom, learner, stamp),
    ...(await eventsFromElsewhere(classroom.db, learner.id, { device: batch.device, cursor }, limit)),
  };
}

/** Resolves only once all that the reply names is on the disk. */
export function sync({ db, host }: Classroom, { learnerId, card }: Bearer, batch: Batch): Promise<Reply> {
  return writingTogether(db, async (db) => {
    const learner = await learnerWithId(db, learnerId);
    if (!learner) return bareReply(db, (await isErased(db, learnerId)) ? 'erased' : 'unknown');
    const receipt = await takeWork(db, learnerId, batch);
    const present = learner.archived ? null : await cardOf(db, learner);
    if (card !== present) return { ...(await bareReply(db, 'delivered', receipt)), card: present };
    const reply = await fullReply({ db, host }, learner, batch, receipt, SYNC_LIMITS.events);
    return { ...reply, watching: await isWatched(db, learner.classId) };
  });
}
