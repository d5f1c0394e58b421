// The backups that Decant makes by itself, and keeps in the data folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../levels/schema/reading.ts';
import type { KeptBackup } from '../../shared/api.ts';
import { markOfFile, withBackup, writeTo } from './backup.ts';
import { DATABASE_FILE, versionIn } from '../database.ts';
import { Damaged, inWords, isDamage } from '../faults.ts';
import { queue } from '../queue.ts';
import { DATABASE_VERSION } from '../migrations.ts';

type Reason = KeptBackup['reason'];

export const REPLACED_FOLDER = 'replaced';
/** Each kind's folder, how its files' names end, and how many are kept. */
const KINDS: Record<Reason, { folder: string; ending: string; most: number }> = {
  daily: { folder: 'backups', ending: '-daily.decant', most: 5 },
  'before-update': { folder: 'backups', ending: '-before-update.decant', most: 2 },
  'before-restore': { folder: REPLACED_FOLDER, ending: '.decant', most: Infinity },
};
export const DAMAGED_ENDING = '.damaged.age';
/** This file holds the time of the last saved backup. A file's own time would change when the data folder is copied. */
const LAST_SAVED_FILE = 'last-saved.json';
const lastSavedSchema = z.object({ version: z.literal(1), at: z.number() });

function namesIn(folder: string, ending: string): string[] {
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(ending) && !name.startsWith('.'));
}

/** Reads a backup's time from its name. The file's own time is no guide, because an erasure rewrites the file. */
function timeOf(name: string, path: string): number {
  const time = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)/.exec(name)?.slice(1).join(':');
  return Date.parse(`${time}Z`) || statSync(path).mtimeMs;
}

/** Lists the backups in the data folder, the newest first. */
export function keptBackups(data: string): (KeptBackup & { path: string })[] {
  return (Object.keys(KINDS) as Reason[])
    .flatMap((reason) => {
      const { folder, ending } = KINDS[reason];
      return namesIn(join(data, folder), ending).map((name) => {
        const path = join(data, folder, name);
        return { name, reason, at: timeOf(name, path), path };
      });
    })
    .sort((a, b) => b.at - a.at);
}

/**
 * Lists the remains of damaged classrooms. One child's rows cannot be taken out of these, so an erasure deletes them
 * whole.
 */
export const damagedCopies = (data: string): string[] =>
  namesIn(join(data, REPLACED_FOLDER), DAMAGED_ENDING).map((name) => join(data, REPLACED_FOLDER, name));

/** A path that is not taken, named for this moment in UTC. */
export function newPathIn(folder: string, ending: string): string {
  mkdirSync(folder, { recursive: true });
  const stem = join(folder, new Date().toISOString().slice(0, 19).replaceAll(':', '-'));
  let path = stem + ending;
  for (let n = 2; existsSync(path); n++) path = `${stem}-${n}${ending}`;
  return path;
}

/**
 * Makes a backup in the data folder. Older backups are deleted only once the new one is complete, and only if they are
 * of the same classroom.
 */
export function keepBackup(data: string, reason: Reason): Promise<string> {
  const { folder, ending, most } = KINDS[reason];
  return withBackup(data, async (backup) => {
    const path = newPathIn(join(data, folder), ending);
    await writeTo(path, backup);
    const older = keptBackups(data).filter(
      (other) => other.reason === reason && other.path !== path && markOfFile(other.path) === backup.mark,
    );
    for (const other of older.slice(most - 1)) rmSync(other.path, { force: true });
    return path;
  });
}

/** Call it before opening a user's classroom. If the backup fails, the classroom stays at its version. */
export async function backUpBeforeUpdate(data: string): Promise<void> {
  if ((versionIn(data) ?? DATABASE_VERSION) === DATABASE_VERSION) return;
  try {
    await keepBackup(data, 'before-update');
  } catch (error) {
    const [path, cause] = [join(data, DATABASE_FILE), inWords(error)];
    if (isDamage(error)) throw new Damaged(cause, `${path}: ${cause}`);
    throw new InputError(`${path}: was not updated, as it could not be backed up first: ${cause}`);
  }
}

export function noteSaved(data: string): void {
  try {
    writeFileSync(join(data, LAST_SAVED_FILE), JSON.stringify({ version: 1, at: Date.now() }));
  } catch {
    // The backup is good, and the page will only give an earlier date.
  }
}

export function lastSaved(data: string): number | null {
  try {
    return lastSavedSchema.parse(JSON.parse(readFileSync(join(data, LAST_SAVED_FILE), 'utf8'))).at;
  } catch {
    // None has been saved, or the note is unreadable. Either way the page asks for a backup.
    return null;
  }
}

/** Everything that copies the classroom, or changes its copies, runs through this queue. */
export const inTurn = queue();
