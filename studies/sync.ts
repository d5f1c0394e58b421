// What passes between a participant's tablet and the host, version 1. All three routes take a POST of JSON.
import { z } from 'zod';
import { tidyCode } from '../events/card-code.ts';

export const STUDY_SYNC_VERSION = 1;
export const STUDY_BATCH_FORMAT = 'decant-study-sync';
export const STUDY_REPLY_FORMAT = 'decant-study-reply';

export const STUDY_OPEN_PATH = '/api/participant/open';
/** These two need the token, in `Authorization: Bearer`. */
export const STUDY_SYNC_PATH = '/api/participant/sync';
export const STUDY_WITHDRAW_PATH = '/api/participant/withdraw';

const MB = 1024 * 1024;
/** The limits on a batch. A tablet with more to send makes several batches. */
export const STUDY_SYNC_LIMITS = {
  records: 200,
  batch_bytes: 4 * MB,
  record_bytes: MB,
  /** The most bytes of JSON that one participant may store: first in records other than traces, and then in traces. */
  kept_bytes: 16 * MB,
  traces_bytes: 2048 * MB,
};

/** Makes the link for a QR code. A browser never sends a fragment to a server, so the code is in no log. */
export const studyLink = (address: string, code: string): string => `${address}#study=${code}`;

/**
 * Gives a code as it is stored, however it was typed: in either case or width, with spaces or dashes, or as the whole
 * link.
 */
export const tidyStudyCode = (typed: string): string => tidyCode(typed.replace(/^.*#study=/s, ''));

/** The code in `location.hash`, or null. */
export const studyCodeInLink = (hash: string): string | null =>
  hash.startsWith('#study=') ? tidyStudyCode(hash) : null;

const id = z.string().min(1).max(100);
const version = z.literal(STUDY_SYNC_VERSION);

export const studyOpenSchema = z.object({ code: z.string().max(300), device: id });

/** The reply to opening a session, with status 200. A wrong code gets 401, and too many get 429 with `retryAfter_s`. */
export const studyOpenedSchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('active'),
    /** This id stands for the participant in exports. It opens nothing. */
    participant: id,
    token: z.string(),
    epoch: z.string(),
    /** The study's file as it was at enrolment. */
    study: z.unknown(),
    /** The files of the lessons that it names and that are not built in, for `readLesson`. */
    lessons: z.array(z.unknown()).default([]),
    revision: z.int().min(1),
    /** The enrolment number, from 1, which settles the allocation. */
    number: z.int().min(1),
    /**
     * All of the participant's records that the host has, except traces, so that a session can carry on at another
     * tablet.
     */
    records: z.array(z.unknown()),
  }),
  z.object({ status: z.literal('unsettled'), number: z.int().min(1) }),
  z.object({ status: z.literal('declined') }),
  z.object({ status: z.literal('withdrawn') }),
]);
export type StudyOpened = z.infer<typeof studyOpenedSchema>;

export const studyBatchSchema = z.object({
  format: z.literal(STUDY_BATCH_FORMAT),
  version,
  /**
   * The records go oldest first, so that consent comes before what it allows. Each is checked on its own. The list may
   * be empty.
   */
  records: z.array(z.unknown()),
});

/** The answer to a batch, and to a withdrawal (whose body is `{}`). Whatever does not parse as this acknowledges nothing. */
export const studyReplySchema = z.object({
  format: z.literal(STUDY_REPLY_FORMAT),
  version,
  /**
   * "active": all is well.
   * "unsettled": two decisions differ, and their order is unknown. Records are stored but not used, and the session pauses.
   * "declined": the refusal is on disk, and nothing else is. The tablet deletes all that it has of them.
   * "withdrawn": all is erased, and nothing was taken. The tablet deletes all that it has of them.
   * "unknown": nothing was taken, as the host has no such participant. The tablet keeps the records.
   */
  status: z.enum(['active', 'unsettled', 'declined', 'withdrawn', 'unknown']),
  /** Changes when a backup is restored. The tablet then sends again all that it still has. */
  epoch: z.string(),
  /** The ids of those now on the host's disk, whether from this batch or an earlier try. */
  stored: z.array(id),
  /** The ids of the decisions to take part that the host has. The tablet's next decision says that it had seen them. */
  agreements: z.array(id).default([]),
  /**
   * The records that will never be taken, by their index in the batch. A record in neither list is waiting for consent,
   * and must be sent again.
   */
  refused: z.array(z.object({ at: z.int(), reason: z.string() })),
});
export type StudyReply = z.infer<typeof studyReplySchema>;
