// Every route of the teacher's pages, in one table that the server and the pages both go by.
import { z } from 'zod';
import { assistsSchema } from '../events/assists.ts';
import { SYNC_LIMITS } from '../events/sync.ts';
import type { Study } from '../studies/study.ts';
import type * as R from './records.ts';
import type * as S from './studies/shown.ts';

export type * from './records.ts';

const MB = 1024 * 1024;
/** The largest request of each kind, in bytes. */
export const UPLOAD_LIMITS = {
  form: MB / 16,
  roster: 5 * MB,
  lesson: 4 * MB,
  study: MB,
  work: SYNC_LIMITS.file_bytes,
  backup: 500 * MB,
};
export const MIN_PASSWORD = 8;

/** "trusted" is the laptop itself, or any device over https. A teacher is always on one of those. */
export type Who = 'anyone' | 'laptop' | 'trusted' | 'teacher' | 'owner';

export interface Route<Input extends z.ZodObject = z.ZodObject, Reply = unknown> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  who: Who;
  /** Fills the path's `:names`. The rest is a JSON body; or the query, for GET, DELETE and uploads. */
  input: Input;
  /** The body is a file's bytes. */
  upload?: boolean;
  limit?: keyof typeof UPLOAD_LIMITS;
  /** Never set: it only carries the type. */
  reply?: Reply;
}

/** A file to save. Link to the route's `url`, or fetch it as a blob. */
export interface Download {
  fileName: string;
  type: string;
  /** In pieces, if it may be too large to hold. */
  bytes: Uint8Array | AsyncIterable<Uint8Array>;
}
type Done = Record<string, never>;

const route =
  <Reply>() =>
  <Shape extends z.ZodRawShape>(
    line: `${Route['method']} /api/${string}`,
    shape: Shape,
    more: Partial<Pick<Route, 'who' | 'upload' | 'limit'>> = {},
  ): Route<z.ZodObject<Shape>, Reply> => {
    const [method, path] = line.split(' ') as [Route['method'], string];
    return { method, path, who: 'teacher', input: z.object(shape), ...more };
  };

const id = z.string().min(1).max(100);
const name = z.string().trim().min(1, 'must not be empty').max(100);
const typed = z.string().max(200);
const password = typed.min(MIN_PASSWORD, `needs at least ${MIN_PASSWORD} characters`);
const schoolId = z.string().trim().max(100);
const terms = {
  due: z.iso.date('must be a day, like 2027-03-01').nullable().default(null),
  note: z.string().trim().max(1000).default(''),
  assists: assistsSchema.partial().default({}),
};
const remark = z.string().trim().min(1, 'must not be empty').max(1000);
/** `classId` takes the rows that name no class. */
const roster = { fileName: z.string().max(300), classId: id.optional() };
/** One child, one class, or with neither, all of the teacher's. */
const scope = { classId: id.optional(), learnerId: id.optional() };

// prettier-ignore
export const ROUTES = {
  session: route<R.Session>()('GET /api/session', {}, { who: 'anyone' }),
  /** The first run. It signs in, and makes a first class. */
  setUp: route<R.Session>()('POST /api/setup', { name, password }, { who: 'laptop' }),
  signIn: route<R.Session>()('POST /api/session', { name: typed.default(''), password: typed }, { who: 'trusted' }),
  signOut: route<Done>()('DELETE /api/session', {}),
  changePassword: route<Done>()('PUT /api/password', { current: typed, password }),
  teachers: route<R.Teacher[]>()('GET /api/teachers', {}),
  addTeacher: route<R.Teacher>()('POST /api/teachers', { name, password }),
  /** Their children and experiments pass to the owner. */
  removeTeacher: route<Done>()('DELETE /api/teachers/:teacherId', { teacherId: id }, { who: 'owner' }),

  classes: route<R.Class[]>()('GET /api/classes', {}),
  addClass: route<R.Class>()('POST /api/classes', { name }),
  renameClass: route<R.Class>()('PUT /api/classes/:classId', { classId: id, name }),
  /** Only one with no children, archived or not. */
  removeClass: route<Done>()('DELETE /api/classes/:classId', { classId: id }),
  grid: route<R.Grid>()('GET /api/classes/:classId/grid', { classId: id }),

  /** With the archived. */
  learners: route<R.Learner[]>()('GET /api/learners', { classId: id.optional() }),
  addLearner: route<R.Learner>()('POST /api/learners', { classId: id, name, schoolId: schoolId.default('') }),
  /** Also archives, restores and moves. */
  editLearner: route<R.Learner>()('PUT /api/learners/:learnerId', {
    learnerId: id, name: name.optional(), schoolId: schoolId.optional(), classId: id.optional(), archived: z.boolean().optional(),
  }),
  eraseLearner: route<Done>()('DELETE /api/learners/:learnerId', { learnerId: id }),
  newCard: route<R.Learner>()('POST /api/learners/:learnerId/card', { learnerId: id }),
  /** Clears "needs help", whatever its cause. */
  answerHand: route<Done>()('POST /api/learners/:learnerId/helped', { learnerId: id }),
  previewRoster: route<R.RosterOutcome>()('POST /api/roster/preview', roster, { upload: true, limit: 'roster' }),
  importRoster: route<R.RosterOutcome>()('POST /api/roster/import', roster, { upload: true, limit: 'roster' }),

  network: route<R.Network>()('GET /api/network', {}),
  /** `addressSeen` clears `changedFrom`. */
  setNetwork: route<R.Network>()('PUT /api/network', { open: z.boolean(), addressSeen: z.boolean().default(false) }),

  assignments: route<R.Assignment[]>()('GET /api/classes/:classId/assignments', { classId: id }),
  /** Assigning the same lesson to the same class or child again replaces the terms. */
  assign: route<R.Assignment>()('POST /api/classes/:classId/assignments', { classId: id, learnerId: id.nullable().default(null), lesson: id, ...terms }),
  editAssignment: route<R.Assignment>()('PUT /api/assignments/:assignmentId', { assignmentId: id, ...terms }),
  unassign: route<Done>()('DELETE /api/assignments/:assignmentId', { assignmentId: id }),

  lessons: route<R.LessonEntry[]>()('GET /api/lessons', {}),
  /** `file` is as written, with its unknowns undrawn. */
  lesson: route<R.LessonEntry & { file: unknown }>()('GET /api/lessons/:lesson', { lesson: id }),
  /**
   * Plays the worked solution, which takes seconds. With `replaces` null it is a new lesson, and gets another id if its own
   * is taken. Otherwise that is the id of the teacher's lesson of which it is the next revision.
   */
  saveLesson: route<R.LessonEntry>()('POST /api/lessons', { file: z.unknown(), replaces: id.nullable().default(null) }, { limit: 'lesson' }),
  /** A shared file, as a new lesson. */
  uploadLesson: route<R.LessonEntry>()('POST /api/lesson-files', { fileName: z.string().max(300) }, { upload: true, limit: 'lesson' }),
  /** Its assignments go too. Attempts stay. */
  removeLesson: route<Done>()('DELETE /api/lessons/:lesson', { lesson: id }),

  report: route<R.Report>()('GET /api/learners/:learnerId/report', { learnerId: id }),
  /** A report for each child, archived or not, as for a spreadsheet. */
  reports: route<R.Report[]>()('GET /api/classes/:classId/reports', { classId: id }),
  attempt: route<R.AttemptDetail>()('GET /api/learners/:learnerId/attempts/:attempt', { learnerId: id, attempt: id }),
  /** As far as it has arrived, for `readRecording`. */
  recording: route<object>()('GET /api/learners/:learnerId/attempts/:attempt/recording', { learnerId: id, attempt: id }),
  comment: route<R.Comment>()('POST /api/learners/:learnerId/comments', {
    learnerId: id, attempt: id.nullable().default(null), text: z.string().trim().min(1, 'must not be empty').max(2000),
  }),
  removeComment: route<Done>()('DELETE /api/comments/:commentId', { commentId: id }),
  warnings: route<R.Warning[]>()('GET /api/warnings', {}),
  dismissWarning: route<Done>()('DELETE /api/warnings/:warningId', { warningId: id }),

  /** A tablet's file. `batch` and `learnerId` say whose an unknown batch is. */
  uploadWork: route<R.WorkOutcome>()('POST /api/work', { batch: z.coerce.number<number>().int().min(0).optional(), learnerId: id.optional() }, { upload: true, limit: 'work' }),
  backup: route<Download>()('GET /api/backup', {}, { who: 'owner' }),
  /** Signs everyone out, since the passwords are now the backup's. */
  restore: route<R.Restored>()('POST /api/restore', {}, { who: 'owner', upload: true, limit: 'backup' }),

  /** `lessons` is ids, with commas between. */
  scorm: route<Download>()('GET /api/scorm', { lessons: z.string().min(1).max(4000) }),
  xapiFile: route<Download>()('GET /api/xapi', scope),
  lrs: route<R.LrsSettings>()('GET /api/lrs', {}),
  /** An empty endpoint forgets it all. With no password, the stored one stays, unless the endpoint has changed. */
  setLrs: route<R.LrsSettings>()('PUT /api/lrs', { endpoint: z.string().trim().max(500), username: typed, password: typed.optional() }),
  sendToLrs: route<R.LrsOutcome>()('POST /api/lrs/send', scope),

  studies: route<S.StudyEntry[]>()('GET /api/studies', {}),
  study: route<S.StudyEntry & { file: Study }>()('GET /api/studies/:study', { study: id }),
  /** With `study` null it is new, and gets another id if its own is taken. Otherwise it follows that study's `revision`. */
  saveStudy: route<S.StudyEntry>()('POST /api/studies', { file: z.unknown(), study: id.nullable().default(null), revision: z.int().optional() }, { limit: 'study' }),
  uploadStudy: route<S.StudyEntry>()('POST /api/study-files', { fileName: z.string().max(300) }, { upload: true, limit: 'study' }),
  /** Only one with no participants. A shipped one goes back to how it came. */
  removeStudy: route<Done>()('DELETE /api/studies/:study', { study: id }),
  participants: route<S.Participant[]>()('GET /api/studies/:study/participants', { study: id }),
  /** With a name, as a child of the class, or as neither. */
  enrol: route<S.Participant>()('POST /api/studies/:study/participants', {
    study: id, name: z.string().trim().max(100).default(''), learnerId: id.nullable().default(null),
  }),
  participant: route<S.ParticipantDetail>()('GET /api/participants/:participant', { participant: id }),
  withdraw: route<Done>()('DELETE /api/participants/:participant', { participant: id }),
  addNote: route<Done>()('POST /api/participants/:participant/notes', { participant: id, text: remark }),
  removeNote: route<Done>()('DELETE /api/participants/:participant/notes/:noteId', { participant: id, noteId: id }),
  /** With a null reason it counts again. */
  voidTrial: route<Done>()('PUT /api/participants/:participant/trials/:trial', { participant: id, trial: id, reason: remark.nullable() }),
  /** What an export would hold of all that was typed, to be read first. It refuses if the export would. */
  typedText: route<S.TypedText[]>()('GET /api/studies/:study/text', { study: id }),
  exportStudy: route<Download>()('GET /api/studies/:study/export', { study: id, text: z.enum(['masked', 'none']).default('masked') }),
};

export type RouteName = keyof typeof ROUTES;
export type InputOf<Name extends RouteName> = z.input<(typeof ROUTES)[Name]['input']>;
export type ReplyOf<Name extends RouteName> = NonNullable<(typeof ROUTES)[Name]['reply']>;

/** The arguments for `fetch`. The session is a cookie, so nothing more is needed. */
export function requestFor<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
  file?: Blob,
): { url: string; init: RequestInit } {
  const { method, path, upload }: Route = ROUTES[name];
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const url = path.replace(/:(\w+)/g, (_, key: string) => {
    const value = String(rest.get(key));
    rest.delete(key);
    return encodeURIComponent(value);
  });
  if (!upload && (method === 'POST' || method === 'PUT')) {
    const body = JSON.stringify(Object.fromEntries(rest));
    return { url, init: { method, headers: { 'content-type': 'application/json' }, body } };
  }
  const query = new URLSearchParams([...rest].map(([key, value]) => [key, String(value)])).toString();
  const body = upload && { headers: { 'content-type': 'application/octet-stream' }, body: file };
  return { url: query ? `${url}?${query}` : url, init: { method, ...body } };
}
