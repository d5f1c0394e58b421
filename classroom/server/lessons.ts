// A teacher's own lessons. Every save is a new revision; an attempt holds its own copy, so none is disturbed.
//
// `decant check` plays each revision in another process, and children get the last one that passed. A save names the
// revision that it began from, and is refused if there is a later one.
import { isDeepStrictEqual } from 'node:util';
import { SYNC_LIMITS } from '../../events/sync.ts';
import { FREE_BENCH_ID } from '../../levels/catalogue.ts';
import { MYSTERY_ID } from '../../levels/daily/days.ts';
import { readLesson } from '../../levels/schema/lesson.ts';
import { PUZZLE_ID } from '../../levels/puzzle.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { sentence } from '../../text/sentence.ts';
import type { LessonEntry } from '../shared/api.ts';
import { nameKey, withEnding } from '../shared/names.ts';
import { openAuthoredFile } from './authored-file.ts';
import type { Call, Handlers } from './context.ts';
import { writing } from './database.ts';
import { found, isTooDeep, Refused } from './faults.ts';
import { learnersOf } from './learners.ts';
import { factsOf, libraryOf } from './library.ts';
import { queue } from './queue.ts';
import { dropStrayRepeats } from './repeats.ts';

/**
 * Finds an id that no lesson has. The id of a removed lesson stays taken if a child tried it, or their stars would pass
 * to the new lesson.
 */
async function freeId(call: Call, wanted: string): Promise<string> {
  const { db, teacher } = call;
  const tried = await db
    .selectFrom('standings')
    .select('lesson')
    .distinct()
    .where('learnerId', 'in', learnersOf(db, teacher.id).clearSelect().select('id'))
    .execute();
  const libraryLesson = (await libraryOf(call, teacher.id, 'latest')).keys();
  const taken = new Set([
    FREE_BENCH_ID,
    PUZZLE_ID,
    MYSTERY_ID,
    ...libraryLesson,
    ...tried.map(({ lesson }) => lesson),
  ]);
  let id = wanted;
  for (let n = 2; taken.has(id); n++) id = `${wanted.slice(0, 54).replace(/-$/, '')}-${n}`;
  return id;
}

/** Teachers and children know a lesson by its title, so a second with that title gets a number. */
function freeTitle(wanted: string, others: readonly LessonEntry[]): string {
  const taken = new Set(others.map(({ title }) => nameKey(title)));
  let title = wanted;
  for (let n = 2; taken.has(nameKey(title)); n++)
    title = withEnding(wanted.replace(/ \(\d+\)$/, ''), ` (${n})`);
  return title;
}

async function ownEntry(call: Call, id: string): Promise<LessonEntry> {
  const entry = (await libraryOf(call, call.teacher.id, 'latest')).get(id)?.entry;
  return found(entry?.source === 'own' ? entry : undefined, 'experiment');
}

/** Says which lesson a save replaces. See the route `saveLesson`. */
interface Target {
  replaces: string | null;
  basedOn?: number;
  draft?: string;
}

async function save(call: Call, sent: unknown, { replaces, basedOn, draft }: Target): Promise<LessonEntry> {
  if (isTooDeep(sent, SYNC_LIMITS.depth))
    throw new InputError(`it is nested more than ${SYNC_LIMITS.depth} deep`);
  const library = await libraryOf(call, call.teacher.id, 'latest');
  const entries = [...library.values()].map(({ entry }) => entry);
  const own = entries.filter(({ source }) => source === 'own');
  const before =
    replaces === null
      ? own.find(({ id }) => draft && id.endsWith(`-${draft}`))
      : await ownEntry(call, replaces);
  const wanted = readLesson(sent);
  const fileAs = (id: string, titleBefore?: string): object => {
    const others = entries.filter((other) => other.id !== id);
    const title = wanted.title === titleBefore ? wanted.title : freeTitle(wanted.title, others);
    return { ...(sent as object), id, ...(title !== wanted.title && { title }) };
  };

  // An unchanged copy has no draft, and so has another tag after a reload.
  const isAlike = ({ id, summary }: LessonEntry): boolean =>
    draft ? summary === wanted.summary : id.startsWith(wanted.id.slice(0, 53));
  // If the same lesson is sent again, as after a reply that was lost, it is not saved twice.
  for (const entry of before ? [before] : own.filter(isAlike))
    if (isDeepStrictEqual(await library.get(entry.id)?.file(), fileAs(entry.id, entry.title))) return entry;
  if (before && basedOn !== undefined && basedOn !== before.revision)
    throw new Refused(409, sentence('desk.faults.savedSince', { title: before.title }));

  const id = before?.id ?? (await freeId(call, wanted.id));
  const file = fileAs(id, before?.title);
  const facts = factsOf(readLesson(file));
  const problem = await call.host.checkLesson(file);
  const revision = (before?.revision ?? 0) + 1;
  await call.db
    .insertInto('lessons')
    .values({
      ...facts,
      ages: facts.ages && JSON.stringify(facts.ages),
      teacherId: call.teacher.id,
      revision,
      problem,
      file: JSON.stringify(file),
    })
    .execute();
  return ownEntry(call, id);
}

/**
 * Runs saves one at a time, so that two cannot take the same id or revision, and so that checking uses one core at
 * most.
 */
const inTurn = queue();

export const lessonHandlers: Handlers<'lessons' | 'lesson' | 'saveLesson' | 'uploadLesson' | 'removeLesson'> =
  {
    lessons: async (_, call) =>
      [...(await libraryOf(call, call.teacher.id, 'latest')).values()].map(({ entry }) => entry),
    async lesson({ lesson }, call) {
      const libraryLesson = found((await libraryOf(call, call.teacher.id, 'latest')).get(lesson), 'lesson');
      return { ...libraryLesson.entry, file: await libraryLesson.file() };
    },
    saveLesson: ({ file, ...target }, call) => inTurn(() => save(call, file, target)),
    uploadLesson: ({ fileName }, call) =>
      openAuthoredFile(call, fileName, 'lesson', (data) =>
        inTurn(() => save(call, data, { replaces: null })),
      ),
    removeLesson: ({ lesson }, call) =>
      inTurn(async () => {
        await ownEntry(call, lesson);
        await writing(call.db, async (db) => {
          const classes = db.selectFrom('classes').select('id').where('teacherId', '=', call.teacher.id);
          await db
            .deleteFrom('assignments')
            .where('lesson', '=', lesson)
            .where('classId', 'in', classes)
            .execute();
          await db
            .deleteFrom('lessons')
            .where('teacherId', '=', call.teacher.id)
            .where('id', '=', lesson)
            .execute();
          await dropStrayRepeats(db);
        });
        return {};
      }),
  };
