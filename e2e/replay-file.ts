import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../scripts/freshness.js';

/** What the built `decant replay` says of a recording. */
export function replayFile(path: string): unknown {
  const words = [join(ROOT, 'dist/host/cli.js'), 'replay', path, '--json'];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
}
