// Temporary files and folders. Each is named for its process, so that what a crash leaves is known at once.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const PREFIX = '.decant-scratch-';
/** A scratch file older than this many ms counts as abandoned, even if a process with its number is running. */
const ABANDONED_AFTER = 6 * 3600_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const scratchPath = (parent: string): string =>
  join(parent, `${PREFIX}${process.pid}-${randomBytes(6).toString('hex')}`);

/** On Windows, a virus scanner may hold a new file for a moment. */
const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Gives `work` a private folder inside `parent`, and removes it afterwards. */
export async function inScratch<T>(parent: string, work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = scratchPath(parent);
  mkdirSync(folder, { mode: 0o700 });
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}

/** Writes a file that only this user can read. It appears whole or not at all, even after Ctrl+C. */
export async function writeWhole(path: string, contents: string | AsyncIterable<Uint8Array>): Promise<void> {
  const partial = scratchPath(dirname(path));
  const tidy = (): void => {
    remove(partial);
    process.off('exit', tidy);
    for (const signal of SIGNALS) process.off(signal, interrupted);
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    tidy();
    // Listening for a signal keeps it from ending the process, so it is sent again.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  process.on('exit', tidy);
  for (const signal of SIGNALS) process.prependListener(signal, interrupted);
  try {
    const file = await open(partial, 'wx', 0o600);
    try {
      await writeFile(file, contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } finally {
    tidy();
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a crash left behind. */
export function sweepScratch(parent: string): void {
  for (const name of readdirSync(parent).filter((name) => name.startsWith(PREFIX))) {
    const path = join(parent, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    const pid = Number(/-(\d+)-\w+$/.exec(name)?.[1]);
    if (!isRunning(pid) || Date.now() - changed > ABANDONED_AFTER) remove(path);
  }
}
