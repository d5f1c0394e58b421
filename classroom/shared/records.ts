// What the teacher's routes reply with. Every time is by the host's clock, in ms since 1970.
import type { Sentence } from '../../text/sentence.ts';
import type { Assists } from '../../events/assists.ts';
import type { Comment, ReplyFile } from '../../events/sync.ts';
import type { Verdict } from '../../levels/judge/judge.ts';
import type { Lesson } from '../../levels/schema/lesson.ts';

export type { Comment };

/** The body of any reply that is not 2xx. 401 means signed out; another teacher's things give 404. */
export interface Refusal {
  /** In English. */
  message: string;
  /** The same, for the pages to say in the teacher's language. */
  sentence?: Sentence;
  retryAfter_s?: number;
}

export interface Class {
  id: string;
  name: string;
  /** The number of children, not counting those who are archived. */
  learners: number;
}

export interface Learner {
  id: string;
  classId: string;
  name: string;
  /** The name, with a lasting mark if the class has had another child of that name: "Sam (2)" or "Sam (ID 0042)". */
  label: string;
  /** Their number at their own school, or "". */
  schoolId: string;
  /** See `showCode` and `cardLink` in events/card-code.ts. */
  code: string;
  archived: boolean;
  /** When work of theirs last arrived. */
  lastActive: number | null;
}

export interface Assignment {
  id: string;
  classId: string;
  /** The child for whom it is set, or null for the whole class. */
  learnerId: string | null;
  lesson: string;
  title: string;
  due: string | null;
  note: string;
  assists: Partial<Assists>;
  createdAt: number;
}

export interface LessonEntry {
  id: string;
  title: string;
  summary: string;
  topic: Lesson['topic'];
  steps: number;
  /** The youngest and oldest ages that the lesson suits. */
  ages: [number, number] | null;
  /** The ids of the practicals that it covers. For a teacher's own lesson, only the route `lessons` gives these. */
  practicals?: string[];
  investigation?: boolean;
  /** The version of its scoring, if it is a challenge. */
  challenge?: number;
  /** "file" is from the data folder. Only "own" can be edited. */
  source: 'built-in' | 'file' | 'own';
  /** The revision of an "own" lesson, counted from 1. It is null for any other lesson. */
  revision: number | null;
  /** Why the latest revision's worked solution fails. Children get the last revision that had no problem. */
  problem: string | null;
  assignable: boolean;
}

export type Status = 'not-started' | 'working' | 'needs-help' | 'done' | 'set-again';

/** How one child stands in one lesson. */
export interface Cell {
  lesson: string;
  title: string;
  status: Status;
  /** The status, leaving aside any need of help. */
  progress: Exclude<Status, 'needs-help'>;
  /** Why help is needed. */
  help: 'hand' | 'wrong-answers' | null;
  assigned: boolean;
  due: string | null;
  /** The most stars so far, or null if the child has never finished the lesson. */
  stars: number | null;
  /** The number of steps done in the latest attempt. */
  stepsDone: number;
  attempts: number;
  latestAttempt: string | null;
  /** The earliest of the finished attempts with the most stars. */
  bestAttempt: string | null;
  lastActive: number | null;
}

export interface CallForHelp {
  learnerId: string;
  label: string;
  classId: string;
  className: string;
  help: NonNullable<Cell['help']>;
  /** The title of the lesson that the child is in, if that is known. */
  title: string | null;
}

export interface Grid {
  now: number;
  /** The lessons that are assigned, and then any others that a child has tried. */
  lessons: { id: string; title: string; assigned: boolean; steps: number | null }[];
  /** A child has a cell for each lesson that they were assigned or have tried. */
  learners: (Pick<Learner, 'id' | 'name' | 'label' | 'schoolId' | 'lastActive'> & {
    handRaised: boolean;
    cells: Cell[];
  })[];
}

export interface AttemptEntry {
  id: string;
  learnerId: string;
  lesson: string;
  title: string;
  finished: boolean;
  /** The verdict as the device recorded it: the final one, or the latest so far. */
  verdict: Verdict | null;
  /** How long the attempt took, in the lab's own time. */
  seconds: number;
  /** When its first and last events arrived. */
  startedAt: number;
  lastActive: number;
  hasRecording: boolean;
  /** Whether the child carried it on at another device, where it became another attempt. */
  carriedOn: boolean;
}

export interface AttemptDetail extends AttemptEntry {
  /** Whether the teacher has said that it is not this child's. */
  setAside: boolean;
  /** The attempt's events in the order in which they happened. Parse them with `readEvents`. */
  events: unknown[];
  comments: Comment[];
}

export interface Report {
  now: number;
  learner: Learner;
  className: string;
  teacher: string;
  cells: Cell[];
  /** The child's attempts, the latest first. */
  attempts: AttemptEntry[];
  /**
   * The attempts that the teacher has said are not this child's, and has given to nobody else. They count in no
   * results.
   */
  setAside: AttemptEntry[];
  comments: Comment[];
}

/** Something odd in what a device sent, such as two events with one id. */
export interface Warning {
  id: string;
  learnerId: string;
  name: string;
  message: string;
  /** The same, for the pages. */
  sentence?: Sentence;
  at: number;
}

export interface WorkOutcome {
  /** One for each batch of the file, in order. */
  batches: {
    /** "unknown" needs the teacher to say whose it is, by sending the file again with `batch` and `learnerId`. */
    status: 'stored' | 'erased' | 'unknown';
    /** The child's name. If the child is unknown, it is what the tablet called them, which may be "". */
    name: string;
    added: number;
    alreadyHad: number;
    refused: string[];
  }[];
  /** The teacher saves this as JSON, and opens it on the tablet. */
  replyFile: ReplyFile;
}

/** A learning record store's settings. The password is never sent back. */
export interface LrsSettings {
  endpoint: string;
  username: string;
  hasPassword: boolean;
}

export interface LrsOutcome {
  sent: number;
  /** The number of statements that are left for the next try. */
  waiting: number;
  /** One line for each statement that the store would not take. */
  setAside: string[];
  /** Why it stopped early, or null. */
  problem: string | null;
  /** The same, for the pages. */
  sentence?: Sentence;
}
