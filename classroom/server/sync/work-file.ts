// Sync by a file, for a tablet that cannot reach the laptop.
import { setImmediate } from 'node:timers/promises';
import {
  type Reply,
  REPLY_FILE_FORMAT,
  SYNC_LIMITS,
  SYNC_VERSION,
  WORK_FILE_FORMAT,
  type WorkFile,
  workFileSchema,
} from '../../../events/sync.ts';
import { checkFormat, InputError, readAs } from '../../../levels/schema/reading.ts';
import { type Sentence, sentence } from '../../../text/sentence.ts';
import type { WorkOutcome } from '../../shared/api.ts';
import type { Call, Handlers } from '../context.ts';
import { setting, writing } from '../database.ts';
import { isErased } from '../erasure.ts';
import { about, Fault, fileFault, Refused, withFile } from '../faults.ts';
import { emptyReceipt, type Receipt, takeWork } from './intake.ts';
import { learnersOf, ownLearner } from '../learners.ts';
import { labelOf } from '../namesakes.ts';
import { bareReply, fullReply, learnerWithId } from './sync.ts';
import type { LearnerRow } from '../tables.ts';
import { tidyCode } from '../../../events/card-code.ts';

type FileBatch = WorkFile['batches'][number];

/** A file's records are stored this many at a time, so that other devices get their turn in between. */
const SLICE = 100;
/** A file makes one trip, so it carries far more than a reply over http. */
const EVENTS_BACK = 50_000;

/** Why a file was refused, in words that every language has. No teacher edits a work file, so no field is named. */
function reasonFor(error: InputError, bytes: Buffer): Sentence {
  const file = sentence('desk.faults.thatFile');
  if (error instanceof Fault && error.sentence.key !== 'desk.faults.notJson')
    return withFile(error.sentence, file);
  if (!bytes.includes(`"${WORK_FILE_FORMAT}"`)) return sentence('desk.faults.file.otherKind', { file });
  const { key, values } = error.complaint ?? {};
  return key === 'later-version'
    ? sentence('desk.faults.file.laterVersion', { ...values, file })
    : sentence('desk.faults.file.cutShort', { file });
}

function readWorkFile({ host, file }: Call): WorkFile {
  try {
    const data = host.parseJson(file);
    if ((data as { format?: unknown } | null)?.format === REPLY_FILE_FORMAT) throw fileFault('reply');
    checkFormat(data, WORK_FILE_FORMAT, SYNC_VERSION);
    return readAs(workFileSchema, data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Fault(
      sentence('desk.faults.notWork', { cause: reasonFor(error, file) }),
      `That cannot be read as work from a tablet (${about('it', error.message)}). On the tablet, press “Save my work” for a new one.`,
    );
  }
}

/** All the events come first, so that no trouble with recordings keeps a result out. */
function* slicesOf(batch: FileBatch): Generator<{ from: number; events: unknown[]; parts: unknown[] }> {
  for (const list of ['events', 'parts'] as const)
    for (let from = 0; from < batch[list].length; from += SLICE)
      yield { from, events: [], parts: [], [list]: batch[list].slice(from, from + SLICE) };
}

async function takeInSlices({ db, teacher }: Call, learnerId: string, batch: FileBatch): Promise<Receipt> {
  const receipt = emptyReceipt();
  const epoch = await setting(db, 'epoch');
  for (const { from, ...slice } of slicesOf(batch)) {
    const { stored, refused, added } = await writing(db, async (db) => {
      await ownLearner(db, teacher.id, learnerId);
      return takeWork(db, learnerId, slice);
    });
    receipt.stored.events.push(...stored.events);
    receipt.stored.parts.push(...stored.parts);
    receipt.refused.push(...refused.map((each) => ({ ...each, at: from + each.at })));
    receipt.added += added;
    // What is left is not acknowledged, so it stays on the tablet. The other children's work is still taken.
    if (receipt.refused.length >= SYNC_LIMITS.refusals) break;
    await setImmediate();
  }
  if (epoch !== (await setting(db, 'epoch')))
    throw new Refused(409, sentence('desk.faults.restoredMeanwhile'));
  return receipt;
}

/**
 * Finds whose a batch is. `chosen` is the child whom the teacher picked, which counts only if the batch names no child
 * of this classroom.
 */
async function whose(
  { db, teacher }: Call,
  batch: FileBatch,
  chosen?: LearnerRow,
): Promise<LearnerRow | 'erased' | 'unknown'> {
  const own = learnersOf(db, teacher.id);
  if (batch.learner !== null) {
    if (await isErased(db, batch.learner)) return 'erased';
    if (await learnerWithId(db, batch.learner))
      return (await own.where('id', '=', batch.learner).executeTakeFirst()) ?? 'unknown';
  }
  return (await own.where('code', '=', tidyCode(batch.code ?? '')).executeTakeFirst()) ?? chosen ?? 'unknown';
}

export const workFileHandlers: Handlers<'uploadWork'> = {
  async uploadWork({ batch: place, learnerId }, call) {
    const { db, host, teacher } = call;
    const chosen = learnerId === undefined ? undefined : await ownLearner(db, teacher.id, learnerId);
    const outcome: WorkOutcome = {
      batches: [],
      replyFile: { format: REPLY_FILE_FORMAT, version: SYNC_VERSION, replies: [] },
    };
    for (const [at, batch] of readWorkFile(call).batches.entries()) {
      const learner = await whose(call, batch, at === place ? chosen : undefined);
      let reply: Reply;
      if (typeof learner === 'string') {
        const name = learner === 'unknown' ? (batch.name ?? '') : '';
        outcome.batches.push({ status: learner, name, added: 0, alreadyHad: 0, refused: [] });
        reply = await bareReply(db, learner);
      } else {
        const receipt = await takeInSlices(call, learner.id, batch);
        const { added, stored, refused } = receipt;
        outcome.batches.push({
          status: 'stored',
          name: labelOf(learner),
          added,
          alreadyHad: stored.events.length - added,
          refused: refused.map(({ list, at, reason }) => `${list}[${at}]: ${reason}`),
        });
        reply = learner.archived
          ? await bareReply(db, 'delivered', receipt)
          : await fullReply({ db, host }, learner, batch, receipt, EVENTS_BACK);
      }
      outcome.replyFile.replies.push({ learner: batch.learner, device: batch.device, reply });
    }
    return outcome;
  },
};
