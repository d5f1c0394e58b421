// Runs the command line, the host and the servo on Node.js for Windows, under Wine. The servo is built with MinGW, where
// a user's would be built with Visual Studio.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { NATIVE, nativeFiles, WARNINGS } from '../../scripts/native-tools.js';
import { decant as decantOnLinux, Desk, enrol, firstRun, PASSWORD, query, quiz, send } from '../classroom.ts';
import { madeUpFirmware } from '../haptics.ts';
import { compileEach, FLAGS, output, SOURCES } from './addon.ts';
import {
  decant,
  DRIVE_E,
  HOME,
  NODE,
  PACKAGE,
  SCRATCH,
  serve,
  tryDecant,
  windowsPath,
  wine,
} from './wine.ts';

/** A new data folder, by its names on both systems. */
function dataFolder() {
  const path = mkdtempSync(join(HOME, 'data '));
  return { path, flags: ['--data', windowsPath(path)] };
}

const namesIn = async (desk) => (await desk.call('learners')).map(({ name }) => name).sort();
const scratchIn = (path) => readdirSync(path, { recursive: true }).filter((name) => /scratch/.test(name));

async function signIn(url) {
  const desk = new Desk(url);
  await desk.call('signIn', { name: 'Ms Okafor', password: PASSWORD });
  return desk;
}

describe('the command line', () => {
  it.each([
    ['mix', '25 mL 0.1 M acetic acid', '12.5 mL 0.1 M NaOH'],
    ['check', 'first-pour', 'fill-to-the-line', '--jobs', '2'],
  ])('gives what Linux does for %s', async (...words) => {
    expect(await decant(words)).toEqual((await decantOnLinux(...words, '--json')).json);
  });

  it('writes a package to the top of a drive, a site, and a study', async () => {
    await decant(['package', 'first-pour', '--out', 'E:\\lesson.zip']);
    const zip = readFileSync(join(DRIVE_E, 'lesson.zip'));
    expect([zip.includes('assets/'), zip.includes('assets\\index')]).toEqual([true, false]);

    await decant(['site', '--out', 'E:\\site']);
    await decantOnLinux('site', '--out', join(SCRATCH, 'site'));
    const filesOf = (parent) => readdirSync(join(parent, 'site'), { recursive: true }).sort();
    expect(filesOf(DRIVE_E)).toEqual(filesOf(SCRATCH));

    await decant(['study', 'dry-run', 'haptic-pouring', '--participants', '2', '--out', 'E:\\study']);
    expect(readdirSync(join(DRIVE_E, 'study'))).toContain('report.html');
    expect(scratchIn(DRIVE_E)).toEqual([]);
  });
});

describe('the host', () => {
  it("serves every file of the game, and keeps its data in the user's AppData", async () => {
    const host = await serve([]);
    expect(host.data).toMatch(/^C:\\users\\.*\\AppData\\Local\\decant\\Data$/i);
    const { files } = (await send(`${host.url}game-files.json`)).body;
    expect(files.length).toBeGreaterThan(1);
    for (const path of [...files, 'teacher', 'sw.js'])
      expect([path, (await send(host.url + path)).status]).toEqual([path, 200]);
    expect(host.printed().stderr).toBe('');
  });

  it("keeps a child's work through a kill, checks an experiment, and passes the doctor", async () => {
    const data = dataFolder();
    const first = await serve(data.flags);
    const { tablet } = await enrol(await firstRun(first.url), 'Ana');
    const attempt = tablet.attempt();
    await tablet.sync([attempt.start(), attempt.finish(3)]);
    await first.kill();

    const { url } = await serve(data.flags);
    const desk = await signIn(url);
    expect(await namesIn(desk)).toEqual(['Ana']);
    expect(await desk.call('saveLesson', { file: quiz() })).toMatchObject({ id: 'quiz', problem: null });
    const { checks } = await decant(['doctor', ...data.flags, '--port', new URL(url).port]);
    for (const topic of ['storage', 'classroom'])
      expect(checks).toContainEqual(expect.objectContaining({ topic, outcome: 'works' }));
    expect(await decant(['backup', 'E:\\work.decant', ...data.flags])).toMatchObject({ events: 2 });
  });

  it('backs up and restores while it runs, from its pages and from the command line', async () => {
    const data = dataFolder();
    const { url } = await serve(data.flags);
    let desk = await firstRun(url);
    await desk.addLearner('Ana');
    const download = await desk.call('backup');
    const ben = await desk.addLearner('Ben');
    // The second replaces the first.
    for (let i = 0; i < 2; i++) await decant(['backup', 'E:\\friday.decant', ...data.flags]);

    await desk.call('restore', { newcomers: 'leave-out' }, download);
    expect(await namesIn(await signIn(url))).toEqual(['Ana']);
    await decant(['restore', 'E:\\friday.decant', ...data.flags]);
    desk = await signIn(url);
    expect(await namesIn(desk)).toEqual(['Ana', 'Ben']);

    // An erasure writes each kept backup again, in its own place.
    await desk.call('eraseLearner', { learnerId: ben.id });
    for (const name of readdirSync(join(data.path, 'replaced'))) {
      const elsewhere = dataFolder();
      const words = ['restore', windowsPath(join(data.path, 'replaced', name)), '--password-stdin'];
      await decant([...words, ...elsewhere.flags], { input: `${PASSWORD}\r\n` });
      expect(query(elsewhere.path, 'select name from learners')).toEqual(['Ana']);
    }
    expect(readdirSync(join(data.path, 'replaced'))).toHaveLength(2);
    expect(scratchIn(data.path)).toEqual([]);
  });

  it('replaces a damaged classroom, which Windows allows only once nothing has it open', async () => {
    const data = dataFolder();
    writeFileSync(join(data.path, 'classroom.sqlite'), 'This is no database. '.repeat(1000));
    const { url } = await serve(data.flags);
    const backup = readFileSync('classroom/server/fixtures/classroom-v4-two-children.decant');
    await new Desk(url).call('restore', {}, backup);
    expect(await decant(['backup', 'E:\\mended.decant', ...data.flags])).toMatchObject({ learners: 2 });
    expect((await send(`${url}lessons.json`)).body.classroom).toBe(true);
  });

  it('leaves no unencrypted copy of the classroom when a download is given up', async () => {
    const data = dataFolder();
    // A backup too large for any pipe stays unfinished until it is read.
    mkdirSync(join(data.path, 'lessons'));
    writeFileSync(join(data.path, 'lessons/large.json'), ' '.repeat(30e6));
    const { url } = await serve(data.flags);
    const { cookie } = await firstRun(url);
    const download = await fetch(`${url}api/backup`, { headers: { cookie } });
    expect(download.status).toBe(200);
    expect(scratchIn(data.path)).not.toEqual([]);
    await download.body.cancel();
    await vi.waitFor(() => expect(scratchIn(data.path)).toEqual([]), 120_000);
  });

  it('says when its port is taken', async () => {
    const { port } = new URL((await serve(dataFolder().flags)).url);
    const { status, stderr } = await tryDecant(['--port', port, '--no-open', ...dataFolder().flags]);
    expect(stderr).toContain(port);
    expect(status).not.toBe(0);
  });
});

describe('the servo', () => {
  const build = join(SCRATCH, 'build');
  const mingw = (tool, words) => output(`x86_64-w64-mingw32-${tool}`, words, { cwd: build });
  const compile = (files, flags) =>
    compileEach(files, build, (words) =>
      mingw('g++-posix', ['-std=c++17', ...FLAGS, '-isystem', build, ...flags, ...words]),
    );
  const link = (words) => mingw('g++-posix', [...words, '-static']);
  const libusb = join(HOME, 'libusb-1.0.dll');
  let core;

  beforeAll(async () => {
    mkdirSync(build);
    // Only these two of Linux's headers suit any system.
    for (const name of ['doctest', 'libusb-1.0']) symlinkSync(`/usr/include/${name}`, join(build, name));
    const objects = await compile(SOURCES, WARNINGS);
    core = objects.filter((path) => !path.endsWith('addon.o'));

    // This stands for the node.lib that node-gyp would download.
    const wanted = (await mingw('nm', ['--undefined-only', 'addon.o'])).match(
      /\b(napi|node_api)_\w+|(?<=__imp_)n\w+/g,
    );
    writeFileSync(join(build, 'node.def'), ['EXPORTS', ...wanted].join('\n'));
    await mingw('dlltool', ['--input-def', 'node.def', '--dllname', 'node.exe', '--output-lib', 'node.a']);
    mkdirSync(join(PACKAGE, 'dist/native'));
    await link(['-shared', ...objects, 'node.a', '-o', join(PACKAGE, 'dist/native/servo.node')]);
    await link([
      '-shared',
      ...core,
      ...(await compile([join(NATIVE, 'test/libusb_double.cpp')], ['-include', 'winsock2.h'])),
      '-o',
      libusb,
    ]);
  });

  it('passes its C++ tests', async () => {
    const all = join(build, 'tests.cpp');
    const includes = nativeFiles(/_test\.cpp$/).map((file) => `#include "${file}"`);
    // MinGW has no sanitizer, so the one case that counts allocations through one is left out.
    const hook = 'void (*)(const volatile void*, std::size_t), void (*)(const volatile void*)';
    const unused = `int __sanitizer_install_malloc_and_free_hooks(${hook}) { std::abort(); }`;
    writeFileSync(all, [...includes, unused].join('\n'));
    const tests = await compile([all], ['-DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN', '-Wa,-mbig-obj']);
    await link([...tests, ...core, '-o', 'tests.exe']);
    const { status, stdout } = await wine([
      join(build, 'tests.exe'),
      '--test-case-exclude=a tick allocates nothing',
    ]);
    expect(stdout).toMatch(/test cases: +[1-9]\d* \|.* 0 failed[^]*Status: SUCCESS/);
    expect(status).toBe(0);
  });

  it('finds libusb on PATH, and a Falcon through it', async () => {
    const env = { DECANT_LIBUSB: undefined, WINEPATH: windowsPath(HOME) };
    const { devices } = await decant(['haptics', ...dataFolder().flags], { env });
    expect(devices).toContainEqual(expect.objectContaining({ type: 'simulated', usable: true }));
    expect(devices).toContainEqual(expect.objectContaining({ type: 'falcon', state: 'no-firmware' }));
  });

  const pushing = `
    const { Servo } = await import('decant-lab/haptics');
    const servo = new Servo({ device: 'falcon', firmware: Buffer.from('${madeUpFirmware().toString('hex')}', 'hex') });
    await servo.until(({ force }) => (servo.setForce([0, 4, 0]), force[1] > 0.3));`;

  /** Gives the script's status, and each time that the motors went on or off. */
  async function drive(script, env = {}) {
    const folder = mkdtempSync(join(SCRATCH, 'falcon-'));
    const log = join(folder, 'motors');
    writeFileSync(join(PACKAGE, 'pushing.js'), pushing);
    writeFileSync(join(PACKAGE, 'script.js'), script);
    const { status, stderr } = await wine([NODE, 'script.js'], {
      env: { DECANT_LIBUSB: windowsPath(libusb), FALCON_LOG: `Z:${log}`, ...env },
    });
    return { status, stderr, motors: existsSync(log) ? readFileSync(log, 'utf8') : '' };
  }

  it.each([
    ['running out of work', '', 0],
    ['process.exit', 'process.exit(3)', 3],
    ['an uncaught error', 'throw new Error()', 1],
    ['an abort', 'process.abort()', 134],
    // Linux sees the last byte of STATUS_ILLEGAL_INSTRUCTION.
    ['a crash inside a tick', 'setInterval(() => servo.keepAlive(), 5)', 0x1d, { FALCON_CRASH: '1' }],
  ])('leaves the motors off after %s', async (_name, ending, outcome, env?) => {
    const { status, stderr, motors } = await drive(pushing + ending, env);
    expect(motors, stderr).toMatch(/^(on\r\noff\r\n)+$/);
    expect(status, stderr).toBe(outcome);
  });

  it('stays loaded after the worker that loaded it, since Windows still holds its handlers', async () => {
    const { status, stderr } = await drive(`
      import { once } from 'node:events';
      import { Worker } from 'node:worker_threads';
      await once(new Worker('./pushing.js'), 'exit');
      process.report.excludeNetwork = true;
      process.exit(process.report.getReport().sharedObjects.some((path) => path.endsWith('servo.node')) ? 0 : 9);`);
    expect(status, stderr).toBe(0);
  });
});
