// Installs the last commit for real, outside the checkout, and uses it. It needs the registry.
import { execFile, execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';
import manifest from '../../package.json';
import { toolFolder } from '../../scripts/counterpart-tools.js';
import { startHost } from '../../scripts/host.js';
import { QUICK_COMPILE } from '../../scripts/requirements.js';
import { firstRun, send } from '../classroom.ts';
import { EXAMPLES, runExample } from '../examples.ts';

// A space, as in many a home folder.
const folder = mkdtempSync(join(tmpdir(), 'decant install-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NEWER_NODE = join(toolFolder('nodejs'), 'bin/node');

// A user's shell has none of what `npm run` adds, such as this checkout's tools.
const USUAL_PATH = process.env.PATH.split(':').filter((path) => !/node_modules|node-gyp-bin/.test(path));
const find = (program) => USUAL_PATH.map((path) => join(path, program)).find(existsSync);

/**
 * A computer that cannot fetch SQLite from GitHub. One with no compiler has no make or Python either, and only the
 * programs that are named here.
 */
function computer({ node = process.execPath, hasCompiler }) {
  const bin = mkdtempSync(join(folder, 'bin-'));
  symlinkSync(node, join(bin, 'node'));
  for (const name of ['npm', 'git', 'sh', 'sed', 'basename', 'uname'])
    symlinkSync(find(name), join(bin, name));
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE_ENV$|CC$|CXX$)/.test(name)),
    ),
    PATH: [bin, ...(hasCompiler ? USUAL_PATH : [])].join(':'),
    // Whichever Node.js runs it, npm keeps this computer's settings.
    npm_config_globalconfig: String(execFileSync('npm', ['config', 'get', 'globalconfig'])).trim(),
    npm_config_prefer_offline: 'true',
    npm_config_build_from_source: 'better-sqlite3',
    ...QUICK_COMPILE,
    CXXFLAGS: '-O0',
    DECANT_LIBUSB: join(folder, 'no-libusb'),
  };
  const run = async (cwd, program, ...words) =>
    (await promisify(execFile)(program, words, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  const hasReadyMadeSqlite = Number(execFileSync(node, ['-p', 'process.versions.napi'])) >= 10;
  return { run, node, hasCompiler, hasSqlite: hasCompiler || hasReadyMadeSqlite };
}

const WITH_COMPILER = computer({ hasCompiler: true });
const BARE = computer({ hasCompiler: false });
const BARE_NEWER = computer({ node: NEWER_NODE, hasCompiler: false });

/** A clone that has never been installed or built. */
function clone(name) {
  execFileSync('git', ['clone', '--quiet', '.', join(folder, name)]);
  return join(folder, name);
}

const GIT_URL = `git+${pathToFileURL(clone('origin')).href}`;

let tarball;
beforeAll(async () => {
  const [{ filename }] = JSON.parse(await BARE.run(clone('packed'), 'npm', 'pack', '--json'));
  tarball = join(folder, 'packed', filename);
});

it('says how to install globally from a git URL, which npm cannot do in one step', async () => {
  const words = ['install', '--global', '--prefix', join(folder, 'refused'), GIT_URL];
  await expect(BARE.run(folder, 'npm', ...words)).rejects.toThrow('Run "npm pack" with that URL');
});

describe.each([
  ['npm pack, globally, with a compiler', () => tarball, WITH_COMPILER, true],
  ['npm pack, with no compiler', () => tarball, BARE, false],
  ['a git URL, with a compiler', () => GIT_URL, WITH_COMPILER, false],
  ['a git URL, with no compiler, on Node.js 22', () => GIT_URL, BARE_NEWER, false],
])('installed from %s', (name, source, { run, node, hasCompiler, hasSqlite }, isGlobal) => {
  const home = join(folder, name);
  const bin = join(home, isGlobal ? 'bin/decant' : 'node_modules/.bin/decant');
  const decant = async (...words) => JSON.parse(await run(home, bin, ...words, '--json'));

  async function serve() {
    const host = await startHost({ cli: bin, node });
    onTestFinished(host.stop);
    return host;
  }

  /** What `decant doctor` says of one part. It fails if anything is a problem. */
  async function diagnosis(host, part) {
    const words = ['doctor', '--json', '--data', host.data, '--port', new URL(host.url).port];
    const { checks } = JSON.parse(await run(home, bin, ...words).catch(({ stdout }) => stdout));
    return checks.find(({ topic }) => topic === part);
  }

  beforeAll(async () => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{"type": "module"}');
    await run(home, 'npm', 'install', source(), ...(isGlobal ? ['--global', '--prefix', home] : []));
  });

  it("serves the game and the teacher's pages, with all their files", async () => {
    const host = await serve();
    const { files } = (await send(`${host.url}game-files.json`)).body;
    const teacher = String((await send(`${host.url}teacher`)).bytes);
    const teachers = [...teacher.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, path]) => path);
    expect(Math.min(files.length, teachers.length)).toBeGreaterThan(1);
    for (const path of [...files, ...teachers, 'sw.js'])
      expect([path, (await send(host.url + path)).status]).toEqual([path, 200]);
  });

  if (hasSqlite)
    it('opens a classroom', async () => {
      const host = await serve();
      const desk = await firstRun(host.url);
      const file = { ...builtInLessons(1)[0], id: 'mine' };
      expect(await desk.call('saveLesson', { file })).toMatchObject({ id: 'mine', problem: null });
      expect(await diagnosis(host, 'classroom')).toMatchObject({ state: 'ok' });
    });
  else
    it('says why there is no classroom, and how to get one', async () => {
      const advice = expect.stringMatching(/SQLite is not installed; install Node\.js 22\.14 or later/);
      const host = await serve();
      expect(await send(`${host.url}api/session`)).toMatchObject({ status: 503, body: { message: advice } });
      expect(await diagnosis(host, 'classroom')).toMatchObject({ state: 'problem', message: advice });
    });

  it(hasCompiler ? 'has built the servo' : 'says that it has no servo', async () => {
    const { devices } = await decant('haptics', '--data', join(home, 'data'));
    expect(devices.find(({ type }) => type === 'simulated')).toMatchObject(
      hasCompiler ? { usable: true } : { usable: false, state: 'no-servo' },
    );
  });

  // The rest is the same JavaScript in every case.
  if (isGlobal || !hasCompiler) return;

  it('checks lessons, two at a time', async () => {
    const ids = ['first-pour', 'fill-to-the-line'];
    const { lessons } = await decant('check', ...ids, '--jobs', '2');
    expect(lessons).toMatchObject(ids.map((id) => ({ id, solved: true, solvedByDoingNothing: false })));
  });

  it('runs a study with scripted players, and makes a SCORM package', async () => {
    await decant('study', 'dry-run', 'haptic-pouring', '--participants', '2', '--out', 'study');
    expect(readdirSync(join(home, 'study'))).toEqual(
      expect.arrayContaining(['datapackage.json', 'report.html']),
    );
    await decant('package', 'first-pour', '--out', 'lesson.zip');
    expect(readFileSync(join(home, 'lesson.zip')).includes('imsmanifest.xml')).toBe(true);
  });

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
