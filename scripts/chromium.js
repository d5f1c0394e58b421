// The browser that the journeys and the frame benchmark run in.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

/**
 * The program named by DECANT_CHROMIUM, or one on the PATH, or Playwright's own download.
 * @type {() => string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.DECANT_CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/**
 * Starts it with no GPU, as on the cheapest ward computer.
 * @type {(flags?: string[]) => Promise<import('playwright-core').Browser>}
 */
export function launchChromium(flags = []) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('Chromium was not found. Run "npm test" once, or set DECANT_CHROMIUM.');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', ...flags],
  });
}
