import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '../words.ts';
import { backUp } from './backup.ts';
import type { Handlers } from './context.ts';
import { naming } from './faults.ts';
import { restoreBytes } from './restore.ts';
import { inScratch } from './scratch.ts';

export const backupHandlers: Handlers<'backup' | 'restore'> = {
  backup: (_, { db, host }) =>
    inScratch(host.data, async (folder) => {
      const path = join(folder, 'backup');
      await backUp(db, host.data, path);
      return {
        fileName: `classroom-${dayOf(Date.now())}.decant`,
        type: 'application/vnd.sqlite3',
        bytes: readFileSync(path),
      };
    }),
  restore: (_, { host, file }) => naming('That file', () => restoreBytes(host.data, file)),
};
