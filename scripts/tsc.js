// The compiler. TypeScript 7 takes an eighth of the time of 6, which is installed only because the linter needs its API.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './freshness.js';

/** Both packages have a `tsc`, so the name alone could be either. */
const TSC = join(ROOT, 'node_modules/typescript-native/bin/tsc');

/**
 * Compiles a project, and ends the program if that fails. Errors go to standard error.
 * @type {(project: string) => void}
 */
export function compileTypes(project) {
  const { status } = spawnSync(process.execPath, [TSC, '-p', join(ROOT, project)], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
