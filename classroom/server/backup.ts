// A backup is the database as one SQLite file, with the data folder's lesson files inside.
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../levels/reading.ts';
import { connect, touchPrivately } from './database.ts';
import { inWords } from './faults.ts';
import { APPLICATION_ID } from './migrations.ts';
import { inScratch } from './scratch.ts';
import type { Db } from './tables.ts';

export interface Contents {
  learners: number;
  events: number;
  lessonFiles: number;
}

/** A name that stays inside the lessons' folder on any system. */
export const isLessonFileName = (name: string): boolean => /^[^./\\][^/\\\0]*\.json$/i.test(name);

/** From a file's first 100 bytes, which are SQLite's header. */
export const startsAsBackup = (start: Buffer): boolean =>
  start.length >= 100 &&
  start.toString('latin1', 0, 16) === 'SQLite format 3\0' &&
  start.readUInt32BE(68) === APPLICATION_ID;

export function isBackup(path: string): boolean {
  const start = Buffer.alloc(100);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return startsAsBackup(start);
}

function lessonFilesIn(data: string): [name: string, bytes: Buffer][] {
  const folder = join(data, 'lessons');
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter(
      (name) => isLessonFileName(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
    )
    .map((name) => [name, readFileSync(join(folder, name))]);
}

/** Takes out what is no business of a backup's, and puts the lesson files in. */
export function finishCopy(path: string, data: string): Contents {
  const copy = connect(path, 'delete');
  try {
    copy.transaction(() => {
      copy.exec(`delete from sessions; update stores set password = ''; delete from lessonFiles`);
      for (const file of lessonFilesIn(data)) copy.prepare('insert into lessonFiles values (?, ?)').run(file);
    })();
    const count = (table: string): number =>
      Number(copy.prepare(`select count(*) from ${table}`).pluck().get());
    return { learners: count('learners'), events: count('events'), lessonFiles: count('lessonFiles') };
  } finally {
    copy.close();
  }
}

/** The file is one moment's classroom, whoever is writing meanwhile. It appears whole or not at all. */
export async function backUp(db: Db, data: string, path: string): Promise<Contents> {
  try {
    return await inScratch(dirname(path), async (folder) => {
      const draft = join(folder, 'backup');
      touchPrivately(draft);
      await sql`vacuum into ${draft}`.execute(db);
      const contents = finishCopy(draft, data);
      renameSync(draft, path);
      return contents;
    });
  } catch (error) {
    throw new InputError(`${path}: ${inWords(error)}`);
  }
}
