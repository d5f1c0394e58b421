// A working copy is the unencrypted database that a backup or a restore works on. Its file is unlinked before anything
// is written to it, so the system frees it however the process ends. Windows does not allow that, so there
// `sweepScratch` deletes what a crash leaves.
//
// A backup that is killed outright may also leave part of its encrypted file, hidden, until the next backup to that folder.
import { type FileHandle, open, rm, writeFile } from 'node:fs/promises';
import type { Database } from 'better-sqlite3';
import { BUSY_TIMEOUT_MS } from '../database.ts';
import { scratchPath } from '../scratch.ts';
import { openSqlite } from '../sqlite.ts';
import type { Bytes } from './encryption.ts';

const PIECE = 256 * 1024;
/** Where SQLite's header says which kind of journal the file has. */
const JOURNAL_BYTES = 18;

export class WorkingCopy {
  constructor(
    readonly sqlite: Database,
    private readonly file: FileHandle,
  ) {}

  /** Call it once, before `sqlite` is used: with a database's bytes, or with none for an empty one. */
  async start(bytes?: Bytes): Promise<void> {
    if (bytes) {
      await writeFile(this.file, bytes);
      // These bytes turn write-ahead mode off. Otherwise SQLite would make a log file beside a copy of the live
      // classroom.
      await this.file.write(Buffer.from([1, 1]), 0, 2, JOURNAL_BYTES);
    }
    // A journal would be a second unencrypted file, and would have a name. A working copy needs none, since it is
    // thrown away if anything fails.
    this.sqlite.unsafeMode(true).pragma('journal_mode = off');
    this.sqlite.unsafeMode(false);
    for (const pragma of ['trusted_schema = off', 'synchronous = off', 'secure_delete = on'])
      this.sqlite.pragma(pragma);
  }

  async size(): Promise<number> {
    return (await this.file.stat()).size;
  }

  async *bytes(): Bytes {
    for (let position = 0; ;) {
      const { buffer, bytesRead } = await this.file.read(Buffer.allocUnsafe(PIECE), 0, PIECE, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
}

export async function withWorkingCopy<T>(
  folder: string,
  work: (workingCopy: WorkingCopy) => Promise<T>,
): Promise<T> {
  const path = scratchPath(folder);
  const file = await open(path, 'wx+', 0o600);
  let sqlite: Database | undefined;
  try {
    sqlite = openSqlite(path, { timeout: BUSY_TIMEOUT_MS });
    await rm(path).catch(() => undefined);
    return await work(new WorkingCopy(sqlite, file));
  } finally {
    sqlite?.close();
    await file.close();
    await rm(path, { force: true });
  }
}
