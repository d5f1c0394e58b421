// A desktop of its own, with a screen, a session bus, Orca and Chromium. Nothing in it touches the user's.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumFlags, findChromium } from '../../scripts/chromium.js';
import { serveSpeech } from './speech-server.ts';

export const PATIENCE = Number(process.env.DECANT_PATIENCE_MS ?? 120_000);

/** All else is as Orca comes. It would say each key that is pressed, and read on through each page that loads. */
const ORCA_SETTINGS = {
  general: { enableKeyEcho: false, sayAllOnLoad: false, enableBraille: false, enableSound: false },
  profiles: { default: { profile: ['Default', 'default'] } },
  pronunciations: {},
  keybindings: {},
};

/** Waits for a state. `what` words it, should it never come. */
export async function until(isSo, what) {
  const end = Date.now() + PATIENCE;
  while (!(await isSo())) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what()}`);
    await pause(50);
  }
}

export async function startDesktop() {
  const home = mkdtempSync(join(tmpdir(), 'decant-orca-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    XDG_RUNTIME_DIR: home,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    SPEECHD_ADDRESS: `unix_socket:${join(home, 'speech')}`,
  };
  const endings = [() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })];
  const stop = async () => {
    for (const end of endings.splice(0).toReversed()) await end();
  };

  /** Each program has a process group, so that what it starts ends with it. */
  function start(signal, program, ...words) {
    const child = spawn(program, words, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    const ended = once(child, 'exit');
    endings.push(() => (child.exitCode === null && process.kill(-child.pid, signal), ended));
    return child;
  }

  async function firstLine({ stdout, spawnfile }) {
    for await (const line of createInterface(stdout)) return line;
    throw new Error(`${spawnfile} ended at once.`);
  }

  try {
    const screen = start('SIGTERM', 'Xvfb', '-displayfd', '1', '-screen', '0', '1280x800x24', '-noreset');
    env.DISPLAY = `:${await firstLine(screen)}`;
    const address = `--address=unix:path=${join(home, 'bus')}`;
    const bus = start('SIGTERM', 'dbus-daemon', '--session', '--nofork', '--print-address', address);
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);

    const log = [];
    const speech = await serveSpeech(join(home, 'speech'), log);
    endings.push(() => speech.close());
    const preferences = join(home, '.local/share/orca');
    mkdirSync(preferences, { recursive: true });
    writeFileSync(join(preferences, 'user-settings.conf'), JSON.stringify(ORCA_SETTINGS));
    start('SIGKILL', 'orca');
    await until(
      () => log.includes('Screen reader on.'),
      () => 'Orca to start. It will not while this user has another running.',
    );

    const browser = await chromium.launchPersistentContext(join(home, 'profile'), {
      executablePath: findChromium(),
      headless: false,
      viewport: null,
      serviceWorkers: 'block',
      env,
      args: chromiumFlags([
        '--force-renderer-accessibility',
        '--kiosk',
        '--window-size=1280,800',
        '--window-position=0,0',
      ]),
    });
    endings.push(() => browser.close());
    const xdotool = (...words) => promisify(execFile)('xdotool', words, { env });
    // There is no window manager to give it the keyboard.
    await xdotool('search', '--sync', '--onlyvisible', '--class', 'chromium', 'windowfocus', '--sync');
    browser.setDefaultTimeout(PATIENCE);
    return { page: browser.pages()[0], log, xdotool, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
