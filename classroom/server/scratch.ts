import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const PREFIX = '.decant-scratch-';
/** ms. No backup or restore takes this long. */
const ABANDONED_AFTER = 10 * 60_000;

/** Gives `work` a private folder inside `parent`, and removes it afterwards. */
export async function inScratch<T>(parent: string, work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, PREFIX));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Removes what a crash left behind, which may be a copy of the classroom. */
export function sweepScratch(parent: string): void {
  for (const path of readdirSync(parent)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => join(parent, name))) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_AFTER) rmSync(path, { recursive: true, force: true });
  }
}
