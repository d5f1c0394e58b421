// The real programs that Decant is run against, and the packages that hold them.
import { join } from 'node:path';
import { ROOT } from './freshness.js';

/**
 * A package from conda-forge. `spec` may add a version, and `flags` go to micromamba.
 * @typedef {{ name: string, spec?: string, flags?: string[] }} CondaPackage
 */

/** What a browser needs to draw text and WebGL with no monitor or GPU. */
const SCREEN = ['xvfb', 'libegl1', 'libgl1', 'libgl1-mesa-dri', 'fonts-dejavu-core'];

/**
 * Each has its tests in `test/counterparts/NAME.check.ts`.
 * @type {Record<string, { debian: string[], conda: CondaPackage[] }>}
 */
export const COUNTERPARTS = {
  firefox: {
    debian: ['firefox-esr', 'libnss3-tools', ...SCREEN],
    conda: [{ name: 'geckodriver' }],
  },

  webkit: {
    debian: ['webkit2gtk-driver', 'bubblewrap', 'ca-certificates', 'glib-networking', ...SCREEN],
    conda: [],
  },

  orca: {
    debian: ['orca', 'at-spi2-core', 'dbus', 'procps', 'xvfb', 'xdotool', 'chromium', 'fonts-dejavu-core'],
    conda: [],
  },

  windows: {
    debian: ['g++-mingw-w64-x86-64-posix', 'wine', 'wine64', 'doctest-dev', 'libusb-1.0-0-dev'],
    conda: [{ name: 'nodejs-win', spec: 'nodejs=22', flags: ['--platform', 'win-64'] }],
  },

  macos: {
    debian: ['llvm-14'],
    conda: [{ name: 'zig_impl_linux-64', spec: 'zig_impl_linux-64=0.15' }],
  },

  install: {
    debian: ['g++', 'make', 'python3'],
    conda: [{ name: 'nodejs', spec: 'nodejs=22' }],
  },
};

/**
 * Where a package from conda-forge is installed.
 * @type {(name: string) => string}
 */
export const toolFolder = (name) => join(ROOT, 'dist/counterparts', name);
