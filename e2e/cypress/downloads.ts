import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { replayFile } from '../replay-file.ts';

/** Waits for the browser to save a recording in a folder, replays it, and removes it. */
export async function replayDownload(folder: string, patience: number): Promise<unknown> {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
    // Chromium gives a download its name only once it is whole.
    const name = existsSync(folder) && readdirSync(folder).find((file) => file.endsWith('.json'));
    if (!name) continue;
    try {
      return replayFile(join(folder, name));
    } finally {
      rmSync(join(folder, name));
    }
  }
  throw new Error(`No recording was saved in ${folder}.`);
}
