// The commands that work on the classroom's file. Each is safe while the host runs.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { RestorePlan, RosterOutcome } from '../../classroom/shared/api.ts';
import type { Roster } from '../../classroom/server/roster/roster.ts';
import { type Contents, markOfFile, withBackup, writeTo } from '../../classroom/server/backups/backup.ts';
import { Locked } from '../../classroom/server/backups/encryption.ts';
import { backUpBeforeUpdate, noteSaved } from '../../classroom/server/backups/kept.ts';
import { changeKey, currentKey } from '../../classroom/server/backups/keys.ts';
import { updateRegister } from '../../classroom/server/backups/register.ts';
import { drawCode } from '../../classroom/server/sign-in/cards.ts';
import { DATABASE_FILE, hasClassroom, openDatabase, versionIn } from '../../classroom/server/database.ts';
import { inWords, isDamage, naming } from '../../classroom/server/faults.ts';
import { backupAt, previewRestore, restore } from '../../classroom/server/backups/restore.ts';
import { type RestoreOptions } from '../../classroom/server/backups/restore-options.ts';
import { DATABASE_VERSION } from '../../classroom/server/migrations.ts';
import { mergeRoster } from '../../classroom/server/roster/roster-import.ts';
import type { Db } from '../../classroom/server/tables.ts';
import { setPassword, teacherNamed } from '../../classroom/server/teachers.ts';
import { children, counted } from '../../classroom/shared/words.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { dataFolder } from '../data-folder.ts';
import { type JsonOption, report, warn } from './output.ts';
import { askSecret, secretFromInput } from './secret.ts';
import { showCode } from '../../events/card-code.ts';

export interface ClassroomOptions extends JsonOption {
  data?: string;
  teacher?: string;
  class?: string;
  answers?: string;
}

export interface RestoreFlags extends ClassroomOptions {
  preview?: boolean;
  passwordStdin?: boolean;
  leaveOutNewcomers?: boolean;
}

async function inClassroom<T>(data: string, work: (db: Db) => Promise<T>): Promise<T> {
  await backUpBeforeUpdate(data);
  const db = openDatabase(data);
  try {
    const result = await work(db);
    await updateRegister(db, data).catch((error: unknown) =>
      warn(`the register for restoring after damage could not be written: ${inWords(error)}`),
    );
    return result;
  } finally {
    await db.destroy();
  }
}

function existingClassroom(asked?: string): string {
  const data = dataFolder(asked);
  if (hasClassroom(data)) return data;
  throw new InputError(`there is no classroom in ${data}; start decant once, or name its folder with --data`);
}

export async function writeBackup(path: string, options: ClassroomOptions): Promise<void> {
  const data = existingClassroom(options.data);
  const file = resolve(path);
  if (basename(file).startsWith(DATABASE_FILE) && existsSync(join(dirname(file), DATABASE_FILE)))
    throw new InputError(`${path}: is a classroom's own file; give the backup another name`);
  if (existsSync(file) && statSync(file).isDirectory())
    throw new InputError(`${path}: is a folder; name a file in it, such as classroom.decant`);
  if (!existsSync(dirname(file))) throw new InputError(`${path}: there is no such folder`);
  const contents = await inClassroom(data, () => backUpTo(file, data));
  noteSaved(data);
  const { learners, events, lessonFiles } = contents;
  report(options, { file, ...contents }, [
    `Wrote ${file}: ${children(learners)}, ${counted(events, 'event')}, ${counted(lessonFiles, 'lesson file')}.`,
    `It is encrypted. On another computer, the first teacher's password opens it, and so does the key from "decant recovery-key".`,
  ]);
}

async function backUpTo(file: string, data: string): Promise<Contents> {
  try {
    const isTaken = existsSync(file) && (!statSync(file).isFile() || statSync(file).size > 0);
    const earlier = isTaken && statSync(file).isFile() ? markOfFile(file) : null;
    if (isTaken && !earlier) throw new InputError('is there already, and is not a backup; give another name');
    return await withBackup(data, async (backup) => {
      // A classroom that was lost and set up anew must not replace the only copy of the real one.
      if (earlier && earlier !== backup.mark)
        throw new InputError('is a backup of another classroom; give another name, or delete it first');
      await writeTo(file, backup);
      return backup.contents;
    });
  } catch (error) {
    if (!isDamage(error)) throw new InputError(`${file}: ${inWords(error)}`);
    throw new InputError(
      `${join(data, DATABASE_FILE)}: is damaged, so no backup was made. Restore an earlier one`,
    );
  }
}

/** Asks for a password or recovery key only if the backup is from another computer. */
function withSecret<T>(
  path: string,
  flags: RestoreFlags,
  work: (options: RestoreOptions) => Promise<T>,
): Promise<T> {
  const keepsNewcomers = !flags.leaveOutNewcomers;
  const secret = flags.passwordStdin ? secretFromInput() : undefined;
  return naming(path, () =>
    work({ keepsNewcomers, secret }).catch(async (error: unknown) => {
      if (!(error instanceof Locked)) throw error;
      if (flags.passwordStdin || !process.stdin.isTTY)
        throw new InputError(`${error.message}; give either on standard input, with --password-stdin`);
      return work({
        keepsNewcomers,
        secret: await askSecret("The first teacher's password, or the recovery key: "),
      });
    }),
  );
}

export async function restoreBackup(path: string, flags: RestoreFlags): Promise<void> {
  const data = dataFolder(flags.data);
  const total = ({ learners, events }: RestorePlan): string =>
    `${children(learners)} and ${counted(events, 'event')}`;
  if (flags.preview) {
    const plan = await withSecret(path, flags, (options) => previewRestore(data, backupAt(path), options));
    return report(flags, plan, [
      `Nothing was changed. A restore would leave ${total(plan)}.`,
      ...plan.changes,
    ]);
  }
  const restored = await withSecret(path, flags, (options) => restore(data, backupAt(path), options));
  report(flags, restored, [
    `Restored. The classroom now has ${total(restored)}.`,
    ...restored.changes,
    ...(restored.previous ? [`What was here before is kept in ${restored.previous}`] : []),
  ]);
}

export async function showRecoveryKey(options: ClassroomOptions & { new?: boolean }): Promise<void> {
  const data = existingClassroom(options.data);
  if (options.new) await changeKey(data);
  const key = await currentKey(data);
  report(options, { key }, [key]);
}

/** The new password is drawn at random and not typed, so that it is in no shell's history. */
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

async function merge(
  db: Db,
  roster: Roster,
  options: ClassroomOptions,
  apply: boolean,
): Promise<RosterOutcome> {
  const teacherId = (await teacherNamed(db, options.teacher))?.id ?? null;
  return mergeRoster(
    db,
    roster,
    { teacherId, className: options.class?.trim(), answers: options.answers },
    apply,
  );
}

export const importLearners = (roster: Roster, options: ClassroomOptions): Promise<RosterOutcome> =>
  inClassroom(dataFolder(options.data), (db) => merge(db, roster, options, true));

/** What an import would do. Null if finding out would make or update a classroom, or needs a teacher to be named. */
export async function tryLearners(roster: Roster, options: ClassroomOptions): Promise<RosterOutcome | null> {
  const data = dataFolder(options.data);
  if (versionIn(data) !== DATABASE_VERSION) return null;
  const db = openDatabase(data);
  try {
    const teachers = await db.selectFrom('teachers').select('id').execute();
    return teachers.length > 1 && !options.teacher ? null : await merge(db, roster, options, false);
  } finally {
    await db.destroy();
  }
}
