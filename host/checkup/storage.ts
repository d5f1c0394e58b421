// Tries the data folder, the classroom and its backups. It changes none of them.
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decrypt } from '../../classroom/server/backups/encryption.ts';
import { keptBackups, lastSaved } from '../../classroom/server/backups/kept.ts';
import { keysIn } from '../../classroom/server/backups/keys.ts';
import { BUSY_TIMEOUT_MS, DATABASE_FILE, isSound, versionIn } from '../../classroom/server/database.ts';
import { inWords, isDamage } from '../../classroom/server/faults.ts';
import { openSqlite } from '../../classroom/server/sqlite.ts';
import type { Check } from '../../classroom/shared/api.ts';
import { dayOf } from '../../classroom/shared/words.ts';
import { checksOf, DAY } from './check.ts';

const [MB, GB] = [1e6, 1e9];
/** With less than this, a day's work may not fit. */
const LEAST_FREE = 100 * MB;
/** A restore holds about this many copies of the classroom at once. */
const COPIES = 3;
const SAVE_EVERY = 7 * DAY;

const sizeOfClassroom = (data: string): number =>
  statSync(join(data, DATABASE_FILE), { throwIfNoEntry: false })?.size ?? 0;

export function checkStorage(folder: string): Check {
  const check = checksOf('storage');
  // A data folder that is not there yet will be made in the nearest one that is.
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    const trial = join(nearest, `.decant-trial-${randomUUID()}`);
    try {
      writeFileSync(trial, Buffer.alloc(4096), { flush: true });
    } finally {
      rmSync(trial, { force: true });
    }
    const { bavail, bsize } = statfsSync(nearest);
    const free = bavail * bsize;
    if (free >= Math.max(GB, COPIES * sizeOfClassroom(folder)))
      return check('ok', 'works', { folder, free: Math.floor(free / GB) });
    return check(free < LEAST_FREE ? 'problem' : 'warning', 'low', { folder, free: Math.floor(free / MB) });
  } catch (error) {
    return check('problem', 'unwritable', { folder, cause: inWords(error) });
  }
}

/** A classroom of over `mostBytes` is opened, but not read through. */
export function checkClassroom(data: string, mostBytes: number): Check {
  const check = checksOf('classroom');
  try {
    openSqlite(':memory:').close();
    if (versionIn(data) === null) return check('untried', 'none');
    if (sizeOfClassroom(data) > mostBytes) return check('ok', 'large');
    const sqlite = openSqlite(join(data, DATABASE_FILE), { timeout: BUSY_TIMEOUT_MS, fileMustExist: true });
    try {
      return isSound(sqlite) ? check('ok', 'works') : check('problem', 'damaged');
    } finally {
      sqlite.close();
    }
  } catch (error) {
    return isDamage(error)
      ? check('problem', 'damaged')
      : check('problem', 'shut', { cause: inWords(error) });
  }
}

/** Decrypts a backup, or as much of it as `mostBytes`, and keeps none of it. */
async function opens(data: string, path: string, mostBytes: number): Promise<boolean> {
  const file = createReadStream(path).on('error', () => undefined);
  try {
    let read = 0;
    for await (const piece of decrypt(file, await keysIn(data)))
      if ((read += piece.length) > mostBytes) break;
    return true;
  } catch {
    return false;
  } finally {
    file.destroy();
  }
}

/** `failure` is why the running host could not make today's backup. */
export async function checkBackups(data: string, mostBytes: number, failure?: string | null): Promise<Check> {
  const check = checksOf('backups');
  if (failure) return check('problem', 'failing', { cause: failure });
  const newest = keptBackups(data).find(({ reason }) => reason === 'daily');
  if (!newest) return check('untried', 'none');
  const day = dayOf(newest.at);
  return (await opens(data, newest.path, mostBytes))
    ? check('ok', 'works', { day })
    : check('problem', 'unreadable', { day });
}

export function checkCopy(data: string): Check {
  const check = checksOf('copy');
  const at = lastSaved(data);
  if (at === null)
    return sizeOfClassroom(data) > 0 ? check('warning', 'never') : check('untried', 'needless');
  const day = dayOf(at);
  return Date.now() - at > SAVE_EVERY ? check('warning', 'old', { day }) : check('ok', 'recent', { day });
}
