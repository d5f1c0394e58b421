// The packaging's own rules. Forge itself needs Node 22 and Electron's program.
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
import { dirname, join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import config from '../forge.config.ts';
import project from '../package.json';
import { bundledLibusb } from './libusb.ts';
import manifest from './package.json';

const folder = mkdtempSync(join(tmpdir(), 'decant-'));
afterAll(() => rmSync(folder, { recursive: true }));
const { platform, arch } = process;

it("has the project's name and version", () => {
  const { name, version, description } = project;
  expect(manifest).toMatchObject({ name, version, description });
});

it('leads Forge to the configuration at the top of the project', async () => {
  expect((await import(join(import.meta.dirname, manifest.config.forge))).default).toBe(config);
  // Forge would prefer a configuration beside this package.json to the one that it names.
  expect(readdirSync('desktop').filter((name) => name.startsWith('forge.config'))).toEqual([]);
});

it('names only resources that exist', () => {
  const { icon, extraResource } = config.packagerConfig;
  const [squirrel, deb] = config.makers.map((maker) => maker.config);
  const paths = [`${icon}.icns`, ...extraResource, squirrel.setupIcon, deb.options.icon];
  expect([...paths, ...Object.values(deb.options.scripts)].filter((path) => !existsSync(path))).toEqual([]);
});

it("takes the build and this system's native modules, and no source", () => {
  const taken = [
    '',
    '/package.json',
    '/dist',
    '/dist/host/main.js',
    '/node_modules/better-sqlite3-13/prebuilds',
    `/node_modules/better-sqlite3-13/prebuilds/${platform}-${arch}.node`,
    `/node_modules/node-hid/prebuilds/HID-${platform}-${arch}/node-napi-v4.node`,
  ];
  const left = [
    '/main.ts',
    '/out',
    '/resources/postinst',
    '/node_modules/better-sqlite3-13/prebuilds/aix-ppc64.node',
  ];
  const isTaken = (path) => !config.packagerConfig.ignore.some((pattern) => pattern.test(path));
  expect([...taken, ...left].filter(isTaken)).toEqual(taken);
});

it("keeps Windows' installer out of the data folder", () => {
  const squirrel = config.makers.find(({ name }) => name.endsWith('squirrel'));
  expect(squirrel.config.name).not.toMatch(/^decant$/i);
});

it("makes for Linux only the package that can install the sandbox's helper", () => {
  const forLinux = config.makers.filter(({ platforms }) => platforms.includes('linux'));
  expect(forLinux.map(({ name }) => name)).toEqual(['@electron-forge/maker-deb']);
});

it('bundles libusb itself and not a link, and makes no package that could give no force', async () => {
  const { prePackage, packageAfterCopy } = config.hooks;
  const app = join(folder, 'resources/app');
  mkdirSync(join(app, 'dist/native'), { recursive: true });
  vi.stubEnv('DECANT_LIBUSB', join(folder, 'link'));
  expect(() => prePackage(config, platform, 'mips64el')).toThrow(
    `Make the ${platform}-mips64el package there`,
  );
  expect(() => prePackage(config, platform, arch)).toThrow(`libusb is not at ${join(folder, 'link')}`);
  writeFileSync(join(folder, 'real'), 'a library');
  symlinkSync(join(folder, 'real'), join(folder, 'link'));
  await prePackage(config, platform, arch);
  expect(() => packageAfterCopy(config, app, '', platform)).toThrow('The servo was not built');
  writeFileSync(join(app, 'dist/native/servo.node'), '');
  await packageAfterCopy(config, app, '', platform);
  rmSync(join(folder, 'real'));
  expect(readFileSync(bundledLibusb(join(folder, 'resources'), platform), 'utf8')).toBe('a library');
});

it('drops what the rebuild left behind, and keeps what it made', async () => {
  const app = join(folder, 'rebuilt');
  const kept = [
    'better-sqlite3-13/prebuilds/linux-x64.node',
    'node-hid/build/Release/HID.node',
    'node-hid/nodehid.js',
  ];
  const left = [
    'better-sqlite3-13/deps/sqlite3.c',
    'node-hid/build/Makefile',
    'node-hid/build/Release/obj/HID.node',
  ];
  const at = (path) => join(app, 'node_modules', path);
  for (const path of [...kept, ...left]) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), '');
  }
  await config.hooks.packageAfterPrune(config, app);
  expect([...kept, ...left].filter((path) => existsSync(at(path)))).toEqual(kept);
});

it('ships the udev rules that the manual gives', () => {
  const rules = readFileSync('desktop/resources/70-decant.rules', 'utf8').replace(/^#.*\n/, '');
  expect(rules).toContain('ATTR{idVendor}=="0403", ATTR{idProduct}=="cb48"');
  expect(readFileSync('docs/haptics.md', 'utf8')).toContain(rules);
});
