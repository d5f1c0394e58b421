// The commands that work on the classroom's file. Each is safe while the host runs.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { RosterOutcome } from '../classroom/api.ts';
import { backUp, isBackup } from '../classroom/server/backup.ts';
import { drawCode } from '../classroom/server/cards.ts';
import { DATABASE_FILE, openDatabase } from '../classroom/server/database.ts';
import { naming } from '../classroom/server/faults.ts';
import { restoreFile } from '../classroom/server/restore.ts';
import { mergeRoster, type Roster } from '../classroom/server/roster-import.ts';
import type { Db } from '../classroom/server/tables.ts';
import { setPassword, teacherNamed } from '../classroom/server/teachers.ts';
import { children, counted } from '../classroom/words.ts';
import { showCode } from '../events/sync.ts';
import { InputError } from '../levels/reading.ts';
import { dataFolder } from './data-folder.ts';
import { type JsonOption, report } from './output.ts';

export interface ClassroomOptions extends JsonOption {
  data?: string;
  teacher?: string;
  class?: string;
}

async function inClassroom<T>(data: string, work: (db: Db) => Promise<T>): Promise<T> {
  const db = openDatabase(data);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

function existingClassroom(asked?: string): string {
  const data = dataFolder(asked);
  if (existsSync(join(data, DATABASE_FILE))) return data;
  throw new InputError(`there is no classroom in ${data}; start decant once, or name its folder with --data`);
}

export async function writeBackup(path: string, options: ClassroomOptions): Promise<void> {
  const data = existingClassroom(options.data);
  const file = resolve(path);
  if (basename(file).startsWith(DATABASE_FILE) && existsSync(join(dirname(file), DATABASE_FILE)))
    throw new InputError(`${path}: is a classroom's own file; give the backup another name`);
  if (existsSync(file) && statSync(file).isDirectory())
    throw new InputError(`${path}: is a folder; name a file in it, such as classroom.decant`);
  if (existsSync(file) && statSync(file).size > 0 && !isBackup(file))
    throw new InputError(`${path}: is there already, and is not a backup; give another name`);
  const contents = await inClassroom(data, (db) => backUp(db, data, file));
  const { learners, events, lessonFiles } = contents;
  report(options, { file, ...contents }, [
    `Wrote ${file}: ${children(learners)}, ${counted(events, 'event')}, ${counted(lessonFiles, 'lesson file')}.`,
    "It holds children's names and work, and is not encrypted. Keep it somewhere safe.",
  ]);
}

export async function restoreBackup(path: string, options: ClassroomOptions): Promise<void> {
  const restored = await naming(path, () => restoreFile(dataFolder(options.data), path));
  const { learners, events, keptErased, previous } = restored;
  report(options, restored, [
    `Restored ${children(learners)} and ${counted(events, 'event')}. Tablets will send again what the backup lacks.`,
    ...(keptErased > 0 ? [`Left out ${children(keptErased)} erased since the backup.`] : []),
    `What was here before is kept in ${previous}`,
  ]);
}

/** The password is drawn and not typed, so that it is in no shell's history. */
export async function drawPassword(
  options: ClassroomOptions,
): Promise<{ teacher: string; password: string }> {
  const password = [drawCode(), drawCode()].map(showCode).join('-').toLowerCase();
  const teacher = await inClassroom(existingClassroom(options.data), async (db) => {
    const teacher = await teacherNamed(db, options.teacher);
    if (!teacher)
      throw new InputError('there is no teacher yet; start decant, and open /teacher to set a password');
    await setPassword(db, teacher.id, password);
    return teacher.name;
  });
  return { teacher, password };
}

export async function resetPassword(options: ClassroomOptions): Promise<void> {
  const { teacher, password } = await drawPassword(options);
  report(options, { teacher, password }, [
    `The password of ${teacher} is now: ${password}`,
    'Sign in with it, and then choose one of your own.',
  ]);
}

export function importLearners(roster: Roster, options: ClassroomOptions): Promise<RosterOutcome> {
  return inClassroom(dataFolder(options.data), async (db) => {
    const teacherId = (await teacherNamed(db, options.teacher))?.id ?? null;
    return mergeRoster(db, roster, { teacherId, className: options.class?.trim() }, true);
  });
}
