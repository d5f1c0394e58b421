// The browser that the journeys and the frame benchmark run in.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumOnPath } from './find-chromium.js';

/**
 * The system's, or else Playwright's own download.
 * @type {() => string | undefined}
 */
export function findChromium() {
  return chromiumOnPath() ?? [chromium.executablePath()].find((path) => existsSync(path));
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
