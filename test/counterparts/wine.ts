// A Windows computer of the tests' own, under Wine, with Node.js for Windows and Decant installed on its drive C.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import lock from '../../package-lock.json';
import { toolFolder } from '../../scripts/counterpart-tools.js';
import { output } from './addon.ts';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'decant-wine-'));
const PREFIX = join(SCRATCH, 'wine');
const DRIVE_C = join(PREFIX, 'drive_c');
/** A second drive, as a USB stick would be. */
export const DRIVE_E = join(SCRATCH, 'stick');
/** Its name has a space and letters from outside any one code page, as a user's may. */
export const HOME = join(DRIVE_C, 'Zoë 先生');
export const PACKAGE = join(HOME, 'decant');
export const NODE = join(toolFolder('nodejs-win'), 'node.exe');

export const windowsPath = (path) => `C:\\${relative(DRIVE_C, path).replaceAll('/', '\\')}`;
const CLI = windowsPath(join(PACKAGE, 'dist/host/cli.js'));

const ENV = {
  PATH: process.env.PATH,
  HOME: SCRATCH,
  LANG: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Without the first two, Wine fetches Mono and Gecko. Without the last, a crash waits for a debugger.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=',
  DECANT_ANNOUNCE: '0',
  DECANT_LIBUSB: 'C:\\no-libusb.dll',
};

/** Its input and output are files, because Node.js for Windows cannot use a pipe that Linux made. */
function start(words, { env = {}, input = '', cwd = PACKAGE } = {}) {
  const folder = mkdtempSync(join(SCRATCH, 'run-'));
  const paths = ['in', 'out', 'err'].map((name) => join(folder, name));
  writeFileSync(paths[0], input);
  const stdio = paths.map((path, i) => openSync(path, i === 0 ? 'r' : 'a'));
  const child = spawn('wine', words, { cwd, stdio, env: { ...ENV, ...env } });
  stdio.forEach((file) => closeSync(file));
  const printed = () => ({ stdout: readFileSync(paths[1], 'utf8'), stderr: readFileSync(paths[2], 'utf8') });
  return { child, printed, ended: once(child, 'exit').then(([status]) => ({ status, ...printed() })) };
}

export const wine = (words, options?) => start(words, options).ended;
export const tryDecant = (words, options?) => wine([NODE, CLI, ...words], options);

/** What a command that must succeed prints, as JSON. */
export async function decant(words, options?) {
  const { status, stdout, stderr } = await tryDecant([...words, '--json'], options);
  expect(status, stdout + stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Starts the host. `kill` gives it no warning, as Task Manager does. */
export async function serve(flags) {
  const { child, printed, ended } = start([NODE, CLI, '--port', '0', '--no-open', '--json', ...flags]);
  const kill = () => (child.kill('SIGKILL'), ended);
  onTestFinished(kill);
  await vi.waitUntil(() => printed().stdout.endsWith('\n') || child.exitCode !== null, 300_000);
  expect(child.exitCode, printed().stderr).toBeNull();
  return { ...JSON.parse(printed().stdout), printed, kill };
}

/** The checkout's packages serve, but for the SQLite of newer Node.js, which npm leaves out on an older one. */
async function install() {
  for (const path of ['package.json', 'dist/host', 'dist/game', 'dist/haptics'])
    cpSync(path, join(PACKAGE, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(HOME, 'node_modules'));
  const { name, version } = lock.packages['node_modules/better-sqlite3-13'];
  const sqlite = join(PACKAGE, 'node_modules/better-sqlite3-13');
  mkdirSync(sqlite, { recursive: true });
  const tarball = await output('npm', ['pack', '--silent', `${name}@${version}`], { cwd: SCRATCH });
  await output('tar', ['-xzf', join(SCRATCH, tarball.trim()), '-C', sqlite, '--strip-components=1']);
}

beforeAll(async () => {
  // Wine 8 says that it is Windows 7, on which Node.js does not start.
  expect(await wine(['winecfg', '-v', 'win10'], { cwd: SCRATCH })).toMatchObject({ status: 0 });
  mkdirSync(DRIVE_E);
  symlinkSync(DRIVE_E, join(PREFIX, 'dosdevices/e:'));
  await install();
});

afterAll(async () => {
  // This ends only what runs in our own prefix, and fails if nothing does.
  await output('wineserver', ['--kill'], { env: ENV }).catch(() => undefined);
  await output('wineserver', ['--wait'], { env: ENV });
  rmSync(SCRATCH, { recursive: true });
});
