// The built app, over the real host and the real simulated servo, with a stand-in for Electron.
import { execFileSync, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { SQLITE_PACKAGE } from '../classroom/server/sqlite-package.js';
import firstPour from '../levels/lessons/first-pour.json';
import { Desk, firstRun, send } from '../test/classroom.ts';
import { deviceLink, eventually, feelSpring } from '../test/haptics.ts';
import { has } from '../test/needs.ts';

const folder = mkdtempSync(join(tmpdir(), 'decant-'));
// Vitest leaves what is under node_modules to Node itself.
const built = join(folder, 'node_modules/app');
const load = (path) => import(pathToFileURL(join(folder, 'node_modules', path)).href);
let electron;

beforeAll(async () => {
  execFileSync(process.execPath, ['scripts/build-desktop.js', built]);
  cpSync('desktop/package.json', join(built, 'package.json'));
  symlinkSync(
    resolve('node_modules', SQLITE_PACKAGE),
    join(folder, 'node_modules', SQLITE_PACKAGE),
    'junction',
  );
  const standIns = {
    electron: readFileSync('test/electron.js'),
    'electron-squirrel-startup': 'export default false;',
  };
  for (const [name, code] of Object.entries(standIns)) {
    mkdirSync(join(folder, 'node_modules', name));
    writeFileSync(join(folder, 'node_modules', name, 'index.js'), code);
    writeFileSync(
      join(folder, 'node_modules', name, 'package.json'),
      '{"type": "module", "main": "index.js"}',
    );
  }
  electron = await load('electron/index.js');
  // Its libusb is not there, so no test can reach a Falcon that happens to be plugged in.
  process.resourcesPath = join(folder, 'resources');
  delete process.env.DECANT_LIBUSB;
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => rmSync(folder, { recursive: true }));

let launches = 0;
async function launch(flags = [], { data = join(folder, `data-${launches}`), ...options } = {}) {
  const seen = electron.reset({ downloads: folder, ...options });
  process.argv = ['Decant', '--port', '0', '--data', data, ...flags];
  const main = join(built, `dist/host/main-${++launches}.js`);
  cpSync(join(built, 'dist/host/main.js'), main);
  await import(pathToFileURL(main).href);
  onTestFinished(async () => {
    seen.app.quit();
    await eventually(() => seen.exitCode).not.toBeNull();
  });
  return Object.assign(seen, { data });
}

async function opened(seen) {
  await eventually(() => seen.windows[0]?.loads[0]).toBeDefined();
  const [window] = seen.windows;
  return Object.assign(seen, { window, page: window.webContents, url: window.loads[0] });
}
const start = async (...values) => opened(await launch(...values));

/** What the built preload gives a page at some address. */
function bridgeAt(url, { window, page, handlers }) {
  const world = {};
  const inRenderer = {
    contextBridge: { exposeInMainWorld: (name, value) => (world[name] = value) },
    ipcRenderer: {
      invoke: async (channel, ...values) => handlers.get(channel)({ senderFrame: { url } }, ...values),
      on: (channel, listener) => page.on(`to page ${channel}`, listener),
      off: (channel, listener) => page.off(`to page ${channel}`, listener),
    },
  };
  const code = readFileSync(window.options.webPreferences.preload, 'utf8');
  runInNewContext(code, { require: (name) => ({ electron: inRenderer })[name] });
  expect(Object.keys(world)).toEqual(['decantDesktop']);
  return world.decantDesktop;
}

const choose = ({ menu }, label) =>
  menu
    .flatMap(({ submenu = [] }) => submenu)
    .find((item) => item.label === label)
    .click();

describe('the window', () => {
  it('shows the lab and the classroom, in a sandbox, and keeps everything in the data folder', async () => {
    const app = await start(['--no-such-switch-of-ours', '--squirrel-firstrun']);
    expect(app.sandboxed).toBe(true);
    // Without it, Chromium has no voices on Linux.
    expect(app.switches).toEqual(['enable-speech-dispatcher']);
    expect(app.window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: false,
    });
    expect(Object.keys(bridgeAt(app.url, app))).toEqual(['onSleep', 'isKiosk', 'setKiosk']);
    expect(app.paths.userData).toBe(join(app.data, 'window'));
    expect(app.session.languages).toEqual([]);
    expect(process.env.DECANT_LIBUSB).toContain(join(folder, 'resources', 'libusb-1.0'));
    const granted = (permission) =>
      new Promise((answer) => app.session.request(app.page, permission, answer));
    const wanted = ['persistent-storage', 'media', 'geolocation', 'openExternal'];
    expect(await Promise.all(wanted.map(granted))).toEqual([true, false, false, false]);
    expect(wanted.map((name) => app.session.check(app.page, name))).toEqual([true, false, false, false]);

    expect(String((await send(app.url)).bytes)).toBe(readFileSync('dist/game/index.html', 'utf8'));
    choose(app, 'For teachers');
    expect(String((await send(app.window.loads[1])).bytes)).toBe(
      readFileSync('dist/game/teacher.html', 'utf8'),
    );
    const desk = await firstRun(app.url);
    const file = { ...firstPour, id: 'mine' };
    expect(await desk.call('saveLesson', { file })).toMatchObject({ id: 'mine', problem: null });
  });

  it('goes nowhere else, and opens no other window', async () => {
    const { window, page, url } = await start();
    const { port } = new URL(url);
    const ours = [`${url}teacher#/results`, `${url}?lesson=first-pour&demo`];
    const others = [
      'https://other.example/',
      `http://127.0.0.1:${port}@other.example/`,
      `http://127.0.0.1:${port}0/`,
      'file:///dropped.html',
      'about:blank',
    ];
    for (const event of ['will-frame-navigate', 'will-redirect'])
      expect([...ours, ...others].filter((url) => electron.happens(page, event, { url }))).toEqual(ours);
    for (const url of [...others, ...ours]) expect(window.open({ url })).toEqual({ action: 'deny' });
    await eventually(() => window.loads).toEqual([url, ...ours]);
  });

  it('saves downloads without writing over any, and says when one fails', async () => {
    const { session, boxes } = await start();
    writeFileSync(join(folder, 'Ward 4.csv'), 'last week');
    const items = [1, 2].map(() => {
      const item = Object.assign(new EventEmitter(), {
        getFilename: () => 'Ward 4.csv',
        setSavePath: (path) => (item.path = path),
      });
      session.emit('will-download', {}, item);
      return item;
    });
    expect(items.map(({ path }) => path)).toEqual([1, 2].map((n) => join(folder, `Ward 4 (${n}).csv`)));
    items[0].emit('done', {}, 'completed');
    items[1].emit('done', {}, 'interrupted');
    expect(boxes.map(({ message }) => message)).toEqual(['“Ward 4.csv” was not saved.']);
  });

  const hasOpenssl = has('openssl', spawnSync('openssl', ['version']).status === 0);
  it.runIf(hasOpenssl)("trusts the host's own certificate, and no other", async () => {
    const [ours, other] = ['ours', 'other'].map((name) => {
      const path = join(folder, `${name}.pem`);
      const words = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=ward.test';
      execFileSync('openssl', [...words.split(' '), '-out', path, '-keyout', `${path}.key`], {
        stdio: 'pipe',
      });
      return path;
    });
    const { url, session } = await start(['--cert', ours, '--key', `${ours}.key`]);
    const verdict = (path) =>
      new Promise((answer) => session.verify({ certificate: { data: readFileSync(path, 'utf8') } }, answer));
    expect([url.slice(0, 6), await verdict(ours), await verdict(other)]).toEqual(['https:', 0, -3]);
  });

  it('makes its own certificate for tablets, with the libraries that are bundled', async () => {
    const { url } = await start(['--name', 'ward.test']);
    const { bytes: ca } = await send(`${url}decant.crt`);
    const overHttps = await send(url.replace('http', 'https'), { ca, headers: { host: 'ward.test' } });
    expect(overHttps.status).toBe(200);
  });

  it('in kiosk mode has no menu and will not close, until a teacher or the keys end it', async () => {
    const app = await start(['--kiosk']);
    const { window, page, url } = app;
    const [child, teacher] = [`${url}?teacher`, `${url}teacher#/settings`].map((at) => bridgeAt(at, app));
    await expect(child.setKiosk(false)).rejects.toThrow("Only the teacher's pages");
    const press = (keys) => page.emit('before-input-event', {}, { type: 'keyDown', code: 'KeyK', ...keys });
    press({ control: true, shift: true });
    expect([window.kiosk, await child.isKiosk(), window.close()]).toEqual([true, true, false]);
    expect(JSON.stringify(app.menu)).not.toMatch(/fileMenu|appMenu|label/);
    await teacher.setKiosk(false);
    expect([window.kiosk, app.menu.length]).toEqual([false, 5]);
    await teacher.setKiosk(true);
    press({ control: true, alt: true, shift: true });
    expect(window.kiosk).toBe(false);
    // It is left on, to show that the system can still make the app quit.
    await teacher.setKiosk(true);
  });
});

describe('starting', () => {
  it('a second time hands over to the first, which can reset a password', async () => {
    const second = await launch(['--reset-password'], { isFirst: false });
    expect([second.exitCode, second.windows, existsSync(join(second.data, 'classroom.sqlite'))]).toEqual([
      0,
      [],
      false,
    ]);
    const first = await start();
    const again = () => first.app.emit('second-instance', {}, [], '', second.handedOver);
    first.window.minimized = true;
    again();
    expect(first.window).toMatchObject({ minimized: false, focused: true });
    await eventually(() => first.boxes[0]?.detail).toContain('there is no teacher yet');
    await firstRun(first.url);
    again();
    await eventually(() => first.boxes[1]?.message).toContain('The password of Ms Okafor is now: ');
    const password = first.boxes[1].message.split(': ')[1];
    expect((await new Desk(first.url).call('signIn', { name: '', password })).teacher.name).toBe('Ms Okafor');
  });

  it('waits for its port, and never takes another', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const flags = ['--port', String(squatter.address().port)];
    const quitter = await launch(flags, { answers: [0, 1] });
    await eventually(() => quitter.exitCode).toBe(0);
    const detail = expect.stringContaining(`Another program is using port ${flags[1]}`);
    expect([quitter.windows, quitter.boxes]).toMatchObject([[], [{ detail }, { detail }]]);

    const patient = await launch(flags, { answers: [once(squatter, 'close').then(() => 0)] });
    await eventually(() => patient.boxes.length).toBe(1);
    squatter.close();
    expect((await opened(patient)).url).toBe(`http://127.0.0.1:${flags[1]}/`);
  });

  it.each([
    [['--port', 'ward'], "argument 'ward' is invalid. It must be a number."],
    [['--data', 'package.json'], 'package.json is not a folder'],
  ])('with %j says what is wrong', async (flags, cause) => {
    const app = await launch(flags);
    await eventually(() => app.exitCode).toBe(1);
    expect(app.boxes).toMatchObject([{ detail: expect.stringContaining(cause) }]);
  });

  it("keeps the host's warnings under Help", async () => {
    const data = join(folder, 'with a bad lesson');
    mkdirSync(join(data, 'lessons'), { recursive: true });
    writeFileSync(join(data, 'lessons/mine.json'), '{');
    const app = await start([], { data });
    choose(app, 'Problems');
    expect(app.boxes[0].detail).toMatch(/^left out a lesson: .*mine\.json/);
  });
});

describe('force', () => {
  /** The page goes on asking for force throughout, so only a stop can end it. */
  const force = (link) => eventually(() => (link.send(feelSpring('hand')), link.sensor()?.force?.[1]));
  async function pushing(url) {
    const link = await deviceLink({ origin: new URL(url).origin });
    link.send({ type: 'arrange', sensors: [{ type: 'simulated' }] });
    await force(link).toBeGreaterThan(0.2);
    return link;
  }

  it('ends on sleep, locking, shutdown and a crash of the page, and stays off until it is turned on', async () => {
    const app = await start();
    const link = await pushing(app.url);
    const heard = [];
    const stopListening = bridgeAt(app.url, app).onSleep((...values) => heard.push(values));
    for (const end of [
      () => app.powerMonitor.emit('suspend'),
      () => app.powerMonitor.emit('lock-screen'),
      () => (stopListening(), app.powerMonitor.emit('shutdown')),
      () => app.window.emit('session-end'),
      () => app.page.emit('render-process-gone', {}, { reason: 'crashed' }),
    ]) {
      end();
      await eventually(() => link.news.sensors.stopped).toBe(true);
      await force(link).toBe(0);
      link.send({ type: 'stop', stopped: false });
      await force(link).toBeGreaterThan(0.2);
    }
    expect(heard).toEqual([[], []]);
  });

  it('is off for the page that follows a crash, and a page that keeps crashing is not reloaded for ever', async () => {
    const app = await start([], { answers: [1] });
    const link = await pushing(app.url);
    link.socket.close();
    await once(link.socket, 'close');
    const crash = () => app.page.emit('render-process-gone', {}, { reason: 'oom' });
    crash();
    await eventually(() => app.window.loads.length).toBe(2);
    const next = await deviceLink({ origin: new URL(app.url).origin });
    await eventually(() => next.news.sensors?.stopped).toBe(true);
    crash();
    crash();
    await eventually(() => app.exitCode).toBe(0);
    expect([app.window.loads.length, app.boxes[0].message]).toEqual([3, 'The page keeps stopping.']);
  });

  it('ends as soon as quitting begins, and closing the window closes the host', async () => {
    const app = await start();
    const link = await pushing(app.url);
    app.app.emit('before-quit');
    await eventually(() => link.news.sensors.stopped).toBe(true);
    await force(link).toBe(0);
    app.window.close();
    await eventually(() => app.exitCode).toBe(0);
    await expect(send(app.url)).rejects.toThrow('ECONNREFUSED');
    // SQLite removes its log when it is closed properly.
    expect(existsSync(join(app.data, 'classroom.sqlite-wal'))).toBe(false);
  });
});
