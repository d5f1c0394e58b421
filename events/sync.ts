// What passes between a device and the teacher's host, version 1: the same batch over http or in a file.
import { z } from 'zod';
import { assistsSchema } from './assists.ts';

export const SYNC_VERSION = 1;
export const BATCH_FORMAT = 'decant-sync';
export const REPLY_FORMAT = 'decant-sync-reply';
export const WORK_FILE_FORMAT = 'decant-work';
export const REPLY_FILE_FORMAT = 'decant-work-reply';

/** Both routes take a POST of JSON. `/lessons.json` has `"classroom": true` on a host that offers them. */
export const SIGN_IN_PATH = '/api/learner/sign-in';
export const SYNC_PATH = '/api/learner/sync';

const MB = 1024 * 1024;
/** A batch over http may have this many of each, and a device with more sends several. A file is limited only in bytes. */
export const SYNC_LIMITS = {
  events: 500,
  parts: 500,
  batch_bytes: 8 * MB,
  file_bytes: 100 * MB,
  event_bytes: MB / 4,
  part_bytes: 6 * MB,
  /** How deeply lists and objects may nest within one event or part. */
  depth: 40,
  /** Characters in any id: of an event, a device, a child, a lesson, an attempt, an assignment or an unlocked thing. */
  id: 100,
  /** Characters in an attempt's title. */
  title: 200,
  /** Characters in any other string, or name of a field. */
  text: 4000,
  /** The highest number of a lesson's step. */
  step: 200,
  /** How many different contents are kept under one event's id, or one part's index. */
  copies: 5,
  /** How many of one child's records in a file may be refused before the host gives up on the rest. */
  refusals: 10_000,
};

const upTo = (most: number): z.ZodString => z.string().max(most, `is over the limit of ${most} characters`);
const id = upTo(SYNC_LIMITS.id).min(1);
const text = upTo(SYNC_LIMITS.text);
const version = z.literal(SYNC_VERSION);

export const signInSchema = z.object({ code: z.string().max(300), device: id });

/** The reply to signing in, with status 200. A wrong code gets 401, and too many get 429 with `retryAfter_s`. */
export const signedInSchema = z.object({
  learner: z.object({ id, name: text }),
  /** This token sends the child's work and fetches their inbox. The device forgets it when they sign out. */
  token: text,
  /** This token only sends. The device keeps it, so that unsent work still arrives after the child has signed out. */
  deliveryToken: text,
  /** Stands for the card that was used, and opens nothing. See `card` in the reply. */
  card: id.optional(),
});
export type SignedIn = z.infer<typeof signedInSchema>;

/** The least that the host asks of an event. It stores the whole, unchanged, whether or not it knows the type. */
export const sentEventSchema = z.looseObject({ id, device: id, type: id });

/** A piece of an attempt's recording. The first has every field; later ones have what is new in the lists. */
export const sentPartSchema = z.looseObject({
  attempt: id,
  index: z.int().min(0),
  recording: z.looseObject({ commands: z.array(z.unknown()), keyframes: z.array(z.unknown()) }),
});

/**
 * One learner's work. It may be empty, just to fetch the inbox. Guest work is claimed by sending it in the child's
 * batch. Over http, either token goes in `Authorization: Bearer`.
 */
export const batchSchema = z.object({
  format: z.literal(BATCH_FORMAT),
  version,
  device: id,
  // Each record is checked on its own, so that a bad one does not get the rest refused.
  events: z.array(z.unknown()),
  parts: z.array(z.unknown()),
  /** These fields come from the last reply, so that the host can leave out what the device already has. */
  epoch: id.optional(),
  stamp: id.optional(),
  cursor: z.int().min(0).optional(),
});
export type Batch = z.infer<typeof batchSchema>;

export const assignmentSchema = z.object({
  id,
  lesson: id,
  title: text,
  /** The lesson file as written, for `readLesson`. Null for a built-in lesson. */
  file: z.unknown(),
  /** A day of the calendar, "2027-03-01", in no time zone. */
  due: z.iso.date().nullable(),
  note: text,
  assists: assistsSchema.partial(),
  /** If the teacher has set it again: the attempts that had been finished by then, which do not count as doing it. */
  again: z.array(id).optional(),
});
export type SentAssignment = z.infer<typeof assignmentSchema>;

const commentSchema = z.object({
  id,
  text,
  /** The teacher's name. */
  from: text,
  // A classroom may hold an id from before they were limited, and that must not cost the child their whole inbox.
  lesson: id.nullable().catch(null),
  attempt: id.nullable(),
  /** By the host's clock, in ms since 1970. */
  at: z.number(),
});
export type Comment = z.infer<typeof commentSchema>;

/** The attempts whose owner the teacher has corrected. This overrides whatever their events say. */
export const movedSchema = z.object({ away: z.array(id), here: z.array(id) });
export type Moved = z.infer<typeof movedSchema>;

/** The host sends the whole inbox each time, and it replaces the last one. */
export const inboxSchema = z.object({
  stamp: id,
  name: text,
  assignments: z.array(assignmentSchema),
  comments: z.array(commentSchema),
  /** The settings from the child's latest change, on any device. */
  settings: z.record(z.string(), z.unknown()).nullable(),
  /** The id of the last raising of a hand that the teacher has answered. */
  handAnswered: id.nullable(),
  moved: movedSchema.optional(),
});
export type Inbox = z.infer<typeof inboxSchema>;

/**
 * The reply to a batch, with status 200. Anything that does not parse as this, such as a captive portal's page,
 * acknowledges nothing.
 */
export const replySchema = z.object({
  format: z.literal(REPLY_FORMAT),
  version,
  /**
   * "active": all is well.
   * "delivered": the work was taken, but there is no inbox. The token only sends, or the child is archived or has a new card.
   * "erased": nothing was taken, and the device should delete all that it has of this child.
   * "unknown": nothing was taken, as the host has no such child. The device keeps the work.
   */
  status: z.enum(['active', 'delivered', 'erased', 'unknown']),
  /** Changes when a backup is restored. The device then sends everything again. */
  epoch: id,
  /** What is now on the host's disk, whether from this batch or an earlier try. */
  stored: z.object({ events: z.array(id), parts: z.array(z.object({ attempt: id, index: z.int() })) }),
  /**
   * The records that will never be taken, by their index in the batch's list. The device keeps them, and stops sending
   * them.
   */
  refused: z.array(z.object({ list: z.enum(['events', 'parts']), at: z.int(), reason: text })),
  /**
   * The inbox is null unless the status is "active". It is also null if the batch's stamp shows that the device has it
   * already.
   */
  inbox: inboxSchema.nullable(),
  /** This child's own events from other devices, after the batch's cursor, so that their stars follow them. */
  events: z.array(z.unknown()),
  cursor: z.int().min(0),
  /** Whether another batch would fetch more of those. */
  more: z.boolean(),
  /** Whether the teacher has their pages on the screen, and so would see a raised hand. Only over http. */
  watching: z.boolean().optional(),
  /** Whether the device should open its live link, as a teacher or a lab partner may want to join. Only over http. */
  live: z.boolean().optional(),
  /** With "delivered", over http: what stands for the child's present card, or null if they are archived. */
  card: id.nullable().optional(),
});
export type Reply = z.infer<typeof replySchema>;

/** What a tablet saves for the teacher to upload. It holds no token: the teacher's own sign-in is the authority. */
export const workFileSchema = z.object({
  format: z.literal(WORK_FILE_FORMAT),
  version,
  batches: z
    .array(
      batchSchema.extend({
        /**
         * The learner's id, as the device knows it. If neither this nor `code` names a child of the class, the teacher
         * says whose work it is.
         */
        learner: id.nullable(),
        name: upTo(200).optional(),
        code: upTo(300).optional(),
      }),
    )
    .max(200),
});
export type WorkFile = z.infer<typeof workFileSchema>;

/** What the teacher carries back. `learner` and `device` are the batch's own. */
export const replyFileSchema = z.object({
  format: z.literal(REPLY_FILE_FORMAT),
  version,
  replies: z.array(z.object({ learner: id.nullable(), device: id, reply: replySchema })).max(200),
});
export type ReplyFile = z.infer<typeof replyFileSchema>;
