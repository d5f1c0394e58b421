// `npm run desktop:make` makes the packages of the system that it runs on. docs/desktop.md says what it needs.
// Forge runs in desktop/, whose package.json names this file. The patterns in `ignore` are relative to that folder.
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ForgeConfig, MakerDebConfig, MakerSquirrelConfig } from './desktop/forge-types.ts';
import { bundledLibusb, installedLibusb } from './desktop/libusb.ts';

const resource = (name: string): string => join(import.meta.dirname, 'desktop/resources', name);
const isLinux = process.platform === 'linux';
const SYSTEM = `${process.platform}-${process.arch}`;

const squirrel: MakerSquirrelConfig = {
  // The installer empties %LOCALAPPDATA%\<name>. If the name were "decant", that would delete the classroom.
  name: 'decant_lab',
  setupIcon: resource('icon.ico'),
  // The installer fetches this icon for the list of programs, by default from GitHub. It works as well if the fetch
  // fails.
  iconUrl: 'http://127.0.0.1:7480/icon-192.png',
};

const deb: MakerDebConfig = {
  options: {
    bin: 'decant-lab',
    genericName: 'Chemistry lab',
    section: 'science',
    categories: ['Education'],
    icon: join(import.meta.dirname, 'public/icon-512.png'),
    // The bundled libusb and node-hid both need this library.
    depends: ['libudev1'],
    // Chromium speaks through these.
    recommends: ['speech-dispatcher', 'speech-dispatcher-espeak-ng', 'libspeechd2'],
    scripts: { postinst: resource('postinst'), postrm: resource('postrm') },
  },
};

/**
 * Deletes what the rebuild needed or left behind. That is most of the modules' size, and its paths are too long for
 * Windows.
 */
function dropLeftovers(modules: string): void {
  const drop = (...path: string[]): void => rmSync(join(modules, ...path), { recursive: true, force: true });
  for (const folder of ['bin', 'build', 'deps', 'src']) drop('better-sqlite3-13', folder);
  for (const folder of ['bin', 'prebuilds', 'src']) drop('node-hid', folder);
  for (const path of readdirSync(join(modules, 'node-hid/build'), { recursive: true, encoding: 'utf8' }))
    if (!/^Release([/\\]\w+\.node)?$/.test(path)) drop('node-hid/build', path);
}

export default {
  packagerConfig: {
    appBundleId: 'lab.decant.app',
    appCategoryType: 'public.app-category.education',
    // On Linux the command `decant` may be installed too.
    ...(isLinux && { executableName: 'decant-lab' }),
    icon: resource('icon'),
    ignore: [
      /^\/(?!package\.json$|dist(\/|$)|node_modules(\/|$))./,
      new RegExp(`/prebuilds/(?![^/]*${SYSTEM}\\b)`),
    ],
    // Everything stays unpacked. Native code must, and in an archive Electron can miss the package.json by which our
    // modules load and find the servo: https://github.com/electron/electron/issues/46090
    asar: false,
    extraResource: [resource('libusb-licence.txt'), ...(isLinux ? [resource('70-decant.rules')] : [])],
    // Apple's processors run nothing that is unsigned. This signature names no one, so it cannot be hardened.
    osxSign: {
      identity: '-',
      identityValidation: false,
      continueOnError: false,
      optionsForFile: () => ({ hardenedRuntime: false }),
    },
    extendInfo: { NSLocalNetworkUsageDescription: 'Tablets on the ward join the lab over this network.' },
  },
  // Forge rebuilds SQLite and node-hid for Electron. The servo uses Node-API alone, so its build for Node serves.
  rebuildConfig: { force: true },
  hooks: {
    prePackage(_config, platform, arch) {
      if (`${platform}-${arch}` !== SYSTEM)
        throw new Error(
          `The servo and libusb here are for ${SYSTEM}. Make the ${platform}-${arch} package there.`,
        );
      installedLibusb(platform);
      return Promise.resolve();
    },
    packageAfterCopy(_config, app, _electron, platform) {
      if (!existsSync(join(app, 'dist/native/servo.node')))
        throw new Error(
          'The servo was not built, so the app would have no forces. See dist/native/build.log.',
        );
      // libusb is not an `extraResource`, because its usual name is a symbolic link, and Forge would copy only the
      // link.
      const libusb = bundledLibusb(dirname(app), platform);
      copyFileSync(installedLibusb(platform), libusb);
      chmodSync(libusb, 0o755);
      return Promise.resolve();
    },
    packageAfterPrune: (_config, app) => Promise.resolve(dropLeftovers(join(app, 'node_modules'))),
  },
  makers: [
    { name: '@electron-forge/maker-squirrel', platforms: ['win32'], config: squirrel },
    { name: '@electron-forge/maker-deb', platforms: ['linux'], config: deb },
    // A zip cannot install the sandbox's helper, without which Electron aborts on Ubuntu 24.04 and later.
    { name: '@electron-forge/maker-zip', platforms: ['win32', 'darwin'], config: {} },
  ],
} satisfies ForgeConfig;
