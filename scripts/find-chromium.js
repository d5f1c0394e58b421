// This runs before anything is installed.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

/**
 * The program named by DECANT_CHROMIUM, or one on the PATH.
 * @type {() => string | undefined}
 */
export function chromiumOnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.DECANT_CHROMIUM ?? paths.find((path) => existsSync(path));
}
