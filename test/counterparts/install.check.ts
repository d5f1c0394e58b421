// Installs the last commit for real, outside the checkout, and uses it. It needs the registry.
import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';
import manifest from '../../package.json';
import { startHost } from '../../scripts/host.js';
import { firstRun, send } from '../classroom.ts';
import { EXAMPLES, runExample } from '../examples.ts';

// A space, as in many a home folder.
const folder = mkdtempSync(join(tmpdir(), 'decant install-'));
afterAll(() => rmSync(folder, { recursive: true }));

// A user's shell has none of what `npm run` adds, such as this checkout's tools.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE_ENV$)/.test(name)),
  ),
  PATH: process.env.PATH.split(':')
    .filter((path) => !/node_modules|node-gyp-bin/.test(path))
    .join(':'),
  DECANT_LIBUSB: join(folder, 'no-libusb'),
};
const run = async (cwd, program, ...words) =>
  (await promisify(execFile)(program, words, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

/** A clone that has never been installed or built. */
async function clone(name) {
  await run('.', 'git', 'clone', '--quiet', '.', join(folder, name));
  return join(folder, name);
}

const gitUrl = async (name) => `git+${pathToFileURL(await clone(name)).href}`;

async function pack(cwd, ...source) {
  const [{ filename }] = JSON.parse(await run(cwd, 'npm', 'pack', '--json', ...source));
  return join(cwd, filename);
}

it('says how to install globally from a git URL, which npm cannot do in one step', async () => {
  const words = ['install', '--global', '--prefix', join(folder, 'refused'), await gitUrl('to refuse')];
  await expect(run(folder, 'npm', ...words)).rejects.toThrow('Run "npm pack" with that URL');
});

describe.each([
  ['npm pack', async () => pack(await clone('packed')), false],
  ['a git URL', () => gitUrl('cloned'), false],
  ['a packed git URL, globally', async () => pack(folder, await gitUrl('cloned again')), true],
])('installed from %s', (name, source, isGlobal) => {
  const home = join(folder, name);
  const bin = join(home, isGlobal ? 'bin/decant' : 'node_modules/.bin/decant');
  const decant = async (...words) => JSON.parse(await run(home, bin, ...words, '--json'));

  beforeAll(async () => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{"type": "module"}');
    const from = await source();
    await run(home, 'npm', 'install', from, ...(isGlobal ? ['--global', '--prefix', home] : []));
  });

  it("serves the game and the teacher's pages, with all their files, and opens a classroom", async () => {
    const host = await startHost({ cli: bin });
    onTestFinished(host.stop);
    const { files } = (await send(`${host.url}game-files.json`)).body;
    const teacher = String((await send(`${host.url}teacher`)).bytes);
    const teachers = [...teacher.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, path]) => path);
    expect(Math.min(files.length, teachers.length)).toBeGreaterThan(1);
    for (const path of [...files, ...teachers, 'sw.js'])
      expect([path, (await send(host.url + path)).status]).toEqual([path, 200]);
    const desk = await firstRun(host.url);
    const file = { ...builtInLessons(1)[0], id: 'mine' };
    expect(await desk.call('saveLesson', { file })).toMatchObject({ id: 'mine', problem: null });
  });

  it('checks its lessons', async () => {
    const solved = (await decant('check')).lessons.filter(
      (each) => each.solved && !each.solvedByDoingNothing,
    );
    expect(solved.map(({ id }) => id)).toEqual(expect.arrayContaining(builtInLessons(1).map(({ id }) => id)));
  });

  it('runs a study with scripted players, and makes a SCORM package', async () => {
    await decant('study', 'dry-run', 'haptic-pouring', '--participants', '2', '--out', 'study');
    expect(readdirSync(join(home, 'study'))).toEqual(
      expect.arrayContaining(['datapackage.json', 'report.html']),
    );
    await decant('package', 'first-pour', '--out', 'lesson.zip');
    expect(readFileSync(join(home, 'lesson.zip')).includes('imsmanifest.xml')).toBe(true);
  });

  it('has built the servo', async () => {
    const { devices } = await decant('haptics', '--data', join(home, 'data'));
    expect(devices.find(({ type }) => type === 'simulated')).toMatchObject({ usable: true });
  });

  if (isGlobal) return;

  it.each(EXAMPLES)('runs the example of decant-lab/$library', async ({ code, prints }) => {
    expect(await runExample(code, home)).toBe(prints);
  });

  it('gives each library its types, and brings no build tools', async () => {
    expect(existsSync(join(home, 'node_modules/vite'))).toBe(false);
    const libraries = Object.keys(manifest.exports).filter((path) => path !== './package.json');
    const files = libraries.map((path) => {
      const examples = EXAMPLES.filter(({ library }) => `./${library}` === path);
      // Were the module untyped, there would be no error to expect.
      const misuse = `import * as all from 'decant-lab/${path.slice(2)}';\n// @ts-expect-error\nall.noSuchExport;\n`;
      writeFileSync(join(home, `${path}.ts`), misuse + examples[0].code);
      return `${path}.ts`;
    });
    const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023', '--types', 'node'];
    const types = ['--typeRoots', resolve('node_modules/@types')];
    const checking = run(home, resolve('node_modules/.bin/tsc'), ...options, ...types, ...files);
    expect(await checking.catch(({ stdout }) => stdout)).toBe('');
  });
});
