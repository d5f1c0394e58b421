// The shared bench's protocol, version 1. Text messages are JSON, and the host checks each. Binary ones are layers of a
// bench's picture, which the host passes on unread. Nothing here is stored.
import { z } from 'zod';
import { commandSchema } from '../levels/schema/commands.ts';

/** The WebSocket subprotocol. A child's device offers its token as a second one, since a page can set no header. */
export const LIVE_PROTOCOL = 'decant-live-1';
export const TEACHER_LIVE_PATH = '/api/live';
export const LEARNER_LIVE_PATH = '/api/learner/live';

/** In the order in which a new watcher gets them. Each replaces the last of its kind. An empty lesson means no bench. */
export const LAYERS = ['lesson', 'notebook', 'panel', 'frame', 'copy'] as const;
export type Layer = (typeof LAYERS)[number];

const KB = 1024;
export const LIVE_LIMITS = {
  text_bytes: 16 * KB,
  layer_bytes: { lesson: 256 * KB, notebook: 128 * KB, panel: 32 * KB, frame: 64 * KB, copy: 900 * KB },
  /** Each rate is so many a second, with a burst. A link that passes either of the first two is closed. */
  messages: { rate: 100, burst: 400 },
  bytes: { rate: 256 * KB, burst: 2048 * KB },
  /** Past these, the command or the remark is refused and the link stays. */
  commands: { rate: 20, burst: 40 },
  remarks: { rate: 1, burst: 10 },
  message_characters: 200,
  name_characters: 20,
  benches: 200,
  teacherLinks: 8,
} as const;

/** The host sends a heartbeat this often. */
export const BEAT_MS = 1000;
/** Either end takes a link to be cut once this many heartbeats have passed in silence. */
export const SILENT_BEATS = 4;
/**
 * A browser answers pings even for a page that is frozen, so the page itself answers each beat. It may miss this many,
 * since a slow tablet stalls for some seconds as a bench opens.
 */
export const FROZEN_BEATS = 15;
/** What a page sends back for a beat. */
export const BEAT_ANSWER = '{"type":"beat"}';
/** The close code for a link whose place a newer one has taken. */
export const REPLACED = 4000;
/** The id of the teacher's own bench. Every other bench has its child's. */
export const DEMONSTRATION = 'demonstration';

// prettier-ignore
export const PHRASES = [
  'hello', 'yes', 'no', 'ready', 'wait', 'stop', 'more', 'slowly', 'swirl', 'myTurn', 'yourTurn', 'look', 'help',
  'wellDone', 'thanks', 'bye',
] as const;
export type Phrase = (typeof PHRASES)[number];

/** A visitor works the glassware. Answers, hints, Undo and the stockroom stay with the child whose bench it is. */
// prettier-ignore
const VISITORS_MAY = ['take', 'aim', 'dose', 'stop', 'stir', 'put-down', 'draw', 'leave', 'set', 'note', 'wipe'];
export const visitorCommandSchema = commandSchema.refine(
  ({ type }) => VISITORS_MAY.includes(type),
  'a visitor may not give this command',
);

const id = z.string().regex(/^[\w-]{1,100}$/);
const name = z.string().trim().min(1).max(LIVE_LIMITS.name_characters);
const visitor = z.enum(['teacher', 'partner']);

const visiting = [
  z.object({ type: z.literal('act'), id: z.int(), command: visitorCommandSchema }),
  z.object({ type: z.literal('say'), phrase: z.enum(PHRASES) }),
  z.object({ type: z.literal('point'), item: id }),
] as const;

export const fromTeacherSchema = z.discriminatedUnion('type', [
  ...visiting,
  /** The benches to be seen as tiles, and the one that is open. */
  z.object({ type: z.literal('watch'), tiles: z.array(id).max(LIVE_LIMITS.benches), visit: id.nullable() }),
  z.object({ type: z.literal('write'), text: z.string().trim().min(1).max(LIVE_LIMITS.message_characters) }),
  /** Asks for a hand at the open bench; or, of a child who chose to be alone, to look again. */
  z.object({ type: z.literal('ask') }),
  z.object({ type: z.literal('hand-back') }),
  z.object({ type: z.literal('pair'), owner: id, guest: id, ownerName: name, guestName: name }),
  z.object({ type: z.literal('part'), child: id }),
  /** Makes this link the teacher's own bench, which a class may watch. */
  z.object({ type: z.literal('demonstrate'), classId: id }),
]);
export type FromTeacher = z.infer<typeof fromTeacherSchema>;

export const fromChildSchema = z.discriminatedUnion('type', [
  ...visiting,
  /** What came of a visitor's command. */
  z.object({ type: z.literal('done'), id: z.int(), by: visitor, refusal: id.nullable() }),
  /** Answers the teacher's question. A "no" also takes back an earlier "yes". */
  z.object({ type: z.literal('allow'), yes: z.boolean() }),
  z.object({ type: z.literal('end'), whom: visitor }),
  /** A raised hand lets the teacher look again. */
  z.object({ type: z.literal('welcome') }),
  z.object({ type: z.literal('go'), to: z.enum(['own', 'partner', DEMONSTRATION]) }),
  /** The child has taken the teacher's copy, or has said no to it. */
  z.object({ type: z.literal('copy-settled') }),
]);
export type FromChild = z.infer<typeof fromChildSchema>;
/** Which bench a child is at. */
export type Whereabouts = Extract<FromChild, { type: 'go' }>['to'];

/** Who is with a child, or with the teacher's own bench. */
export interface Company {
  /** Whether anyone is looking at this device's bench. It sends no layers otherwise. */
  watched: boolean;
  /** `away` is a teacher who was helping, and whose link is cut. One who is `knocking` sees nothing. */
  teacher: {
    name: string;
    doing: 'looking' | 'visiting' | 'asking' | 'helping' | 'away' | 'knocking';
  } | null;
  /** `here` is whether both are at the bench. */
  partner: { id: string; name: string; bench: 'mine' | 'theirs'; here: boolean } | null;
  /** The name of a teacher who is demonstrating. */
  demonstrator: string | null;
  at: Whereabouts;
  /** For the teacher's own bench: how many children are watching it, and have yet to take its copy. */
  audience?: { watching: number; offered: number };
}

export const ALONE: Company = { watched: false, teacher: null, partner: null, demonstrator: null, at: 'own' };

/** What a child lets the teacher do at their bench. */
export type TeacherAccess =
  /** The teacher may look. */
  | 'welcome'
  /** The teacher has asked to take a glass. */
  | 'asked'
  /** The child has said no to that. The teacher may still look. */
  | 'refused'
  /** The child has said yes to it. */
  | 'allowed'
  /** The child has chosen to be alone. */
  | 'sent-away'
  /** The teacher has asked a child who chose to be alone whether they may look again. */
  | 'knocked';

/** What a teacher knows of the children whose devices are linked. */
export interface Roll {
  children: {
    id: string;
    at: Whereabouts;
    teacher: TeacherAccess;
  }[];
  pairs: { owner: string; guest: string }[];
}

export type Remark = { phrase: Phrase } | { item: string } | { text: string };

export type FromHost =
  /** A page hears nothing of a message until all of it has come. So before a large one, `wait` grants that many more beats. */
  | { type: 'beat'; wait?: number }
  | { type: 'company'; company: Company }
  | { type: 'roll'; roll: Roll }
  /** To a child, `name` is the one that they know the speaker by. To a teacher, it is the child's id. */
  | { type: 'remark'; name: string; remark: Remark }
  | {
      type: 'act';
      id: number;
      by: z.infer<typeof visitor>;
      who?: string;
      command: z.infer<typeof commandSchema>;
    }
  | { type: 'done'; id: number; refusal: string | null };

/** A layer on the wire: its kind, the length of its bench's id, that id in ASCII, and its bytes. A bench gives no id. */
export function packLayer(layer: Layer, bytes: Uint8Array, bench = ''): Uint8Array<ArrayBuffer> {
  const packed = new Uint8Array(2 + bench.length + bytes.length);
  packed.set([LAYERS.indexOf(layer), bench.length, ...Array.from(bench, (letter) => letter.charCodeAt(0))]);
  packed.set(bytes, 2 + bench.length);
  return packed;
}

export interface Unpacked {
  layer: Layer;
  bench: string;
  bytes: Uint8Array;
}

/** Null if it is no layer. */
export function unpackLayer(packed: Uint8Array): Unpacked | null {
  if (packed.length < 2 || packed[0] >= LAYERS.length) return null;
  const start = 2 + packed[1];
  const bench = String.fromCharCode(...packed.subarray(2, start));
  return { layer: LAYERS[packed[0]], bench, bytes: packed.subarray(start) };
}
