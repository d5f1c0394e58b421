// Puts a backup in place of the classroom. A sound classroom has its rows replaced in one transaction, so that a running
// host need not stop. A damaged one has its file replaced.
import { createReadStream, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { InputError } from '../../../levels/schema/reading.ts';
import { sentence } from '../../../text/sentence.ts';
import type { Restored, RestorePlan } from '../../shared/api.ts';
import { KEY_SETTING, TIME_SETTING } from './backup.ts';
import { carryOver } from './carry-over.ts';
import { replaceDamaged } from './damage.ts';
import { type WorkingCopy, withWorkingCopy } from './working-copy.ts';
import { type Bytes, Locked } from './encryption.ts';
import { backUpBeforeUpdate, keepBackup } from './kept.ts';
import { changeKey } from './keys.ts';
import { movedWorkOfErased } from './moved-work.ts';
import { planOf, type RestoreContext } from './plan.ts';
import { openRegister, updateRegister } from './register.ts';
import { replaceRows } from './replace-rows.ts';
import { unpack } from './unpack.ts';
import {
  connect,
  connectIn,
  DATABASE_FILE,
  hasClassroom,
  isSound,
  isUnused,
  queriesOn,
  settingIn,
} from '../database.ts';
import { causeOf, Fault, fileFault, isDamage } from '../faults.ts';
import { makeFolder } from '../folders.ts';
import { sweepScratch } from '../scratch.ts';
import type { Tables } from '../tables.ts';
import type { RestoreOptions } from './restore-options.ts';

type Present = Pick<RestoreContext, 'present' | 'from'>;

async function openPresent(data: string): Promise<Present> {
  let live: Database | undefined;
  try {
    await backUpBeforeUpdate(data);
    live = connectIn(data);
    if (isSound(live)) return { present: live, from: 'classroom' };
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  live?.close();
  const register = await openRegister(data);
  return register ? { present: register, from: 'register' } : { present: blank(), from: 'nowhere' };
}

const blank = (): Database => connect(':memory:', 'delete');

const isSameClassroom = (one: Database, other: Database): boolean =>
  settingIn(one, 'classroom') === settingIn(other, 'classroom');

/** Turns the backup into the classroom as it will be. */
async function merge(
  backup: Database,
  data: string,
  now: Present,
  options: RestoreOptions,
): Promise<RestorePlan> {
  const { keepsNewcomers = true, showsNames = true } = options;
  const madeAt = Number(settingIn(backup, TIME_SETTING)) || null;
  const isSame = isSameClassroom(backup, now.present);
  const hadTablets = Boolean(settingIn(backup, 'address'));
  const removeMoved = await movedWorkOfErased(queriesOn(now.present));
  await removeMoved(queriesOn(backup));
  const carried = backup.transaction(carryOver)(now.present, backup, { isSame, keepsNewcomers });
  return { madeAt, ...planOf(backup, { ...now, data, isSame, hadTablets, showsNames }, carried) };
}

async function replace(
  workingCopy: WorkingCopy,
  data: string,
  now: Present,
  options: RestoreOptions,
): Promise<Restored> {
  const [backup, live] = [workingCopy.sqlite, now.from === 'classroom' ? now.present : null];
  const key = settingIn(backup, KEY_SETTING);
  const files = backup.prepare('select * from lessonFiles').all() as Tables['lessonFiles'][];
  // The backup's foreign keys have been checked. If they were enforced here, deleting the children would delete every
  // recording.
  live?.pragma('foreign_keys = off');
  // The lock is held from before the copy is taken, so that no event falls between the two.
  live?.exec('begin immediate');
  const isSame = isSameClassroom(backup, now.present);
  const plan = await merge(backup, data, now, options);
  let previous: string | null;
  if (live) {
    const hasAnything = !isUnused(live) || existsSync(join(data, 'lessons'));
    previous = hasAnything ? await keepBackup(data, 'before-restore') : null;
    replaceRows(live, backup);
    live.exec('commit');
  } else {
    backup.exec('delete from lessonFiles; vacuum');
    previous = await replaceDamaged(data, workingCopy.bytes());
  }
  try {
    if (!isSame) await changeKey(data, key);
    // Lesson files that the backup lacks are left alone.
    if (files.length > 0) mkdirSync(join(data, 'lessons'), { recursive: true });
    for (const { name, bytes } of files) writeFileSync(join(data, 'lessons', name), bytes);
    const db = queriesOn(connect(join(data, DATABASE_FILE), 'wal'));
    await updateRegister(db, data).finally(() => db.destroy());
  } catch (error) {
    throw fileFault('partlyRestored', { cause: causeOf(error) });
  }
  return { ...plan, previous };
}

/** Checks the whole backup before `work` sees it. Any error is an `InputError` whose message follows the file's name. */
async function withUnpacked<T>(
  data: string,
  bytes: Bytes,
  secret: string | undefined,
  work: (workingCopy: WorkingCopy) => Promise<T>,
): Promise<T> {
  try {
    makeFolder(data);
    sweepScratch(data);
    return await withWorkingCopy(data, async (workingCopy) => {
      await unpack(workingCopy, bytes, data, secret).catch((error: unknown) => {
        if (error instanceof Locked || !(error instanceof InputError)) throw error;
        const message = `${error.message}. Nothing was changed`;
        throw error instanceof Fault
          ? new Fault(sentence('desk.faults.unchanged', { fault: error.sentence }), message)
          : new InputError(message);
      });
      return work(workingCopy);
    });
  } catch (error) {
    throw error instanceof InputError ? error : fileFault('notRestored', { cause: causeOf(error) });
  }
}

export function previewRestore(
  data: string,
  bytes: Bytes,
  options: RestoreOptions = {},
): Promise<RestorePlan> {
  return withUnpacked(data, bytes, options.secret, async ({ sqlite }) => {
    const now: Present = hasClassroom(data)
      ? await openPresent(data)
      : { present: blank(), from: 'classroom' };
    try {
      // The transaction makes every read see the same moment, even while another process writes.
      now.present.exec('begin');
      return await merge(sqlite, data, now, options);
    } finally {
      now.present.close();
    }
  });
}

export function restore(data: string, bytes: Bytes, options: RestoreOptions = {}): Promise<Restored> {
  return withUnpacked(data, bytes, options.secret, async (workingCopy) => {
    await options.beforeReplacing?.();
    const now = await openPresent(data);
    // Closing undoes a transaction that was not finished.
    return replace(workingCopy, data, now, options).finally(() => now.present.close());
  });
}

export function backupAt(path: string): Bytes {
  if (!existsSync(path)) throw new InputError('there is no such file');
  if (!statSync(path).isFile()) throw fileFault('notBackup');
  // The latest work is in the write-ahead log, and a copy of the database's file alone would lack it.
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size)
    throw new InputError(
      'is a classroom that is open, or was not closed; make a backup of it with decant backup',
    );
  return { [Symbol.asyncIterator]: () => createReadStream(path)[Symbol.asyncIterator]() };
}
