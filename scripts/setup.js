// Does whatever a fresh clone still needs: packages; with --native the tools that check the C++; with --build the
// build; and with --browser Chromium.
// All that it prints goes to standard error, so that a command's own JSON stays clean.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isBuilt, isInstalled, ROOT } from './freshness.js';
import { DEBIAN_PACKAGES, hasNativeTools } from './native-tools.js';

/** @type {(command: string) => void} */
function run(command) {
  console.error(`> ${command}`);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Setting up stopped, because "${command}" failed.`);
  process.exit(status ?? 1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Decant needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** @type {(packages: string) => void} */
function installIfAble(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);
}

if (!isInstalled()) run('npm ci --include=dev');
if (process.argv.includes('--native') && !hasNativeTools()) {
  installIfAble(`--no-install-recommends ${DEBIAN_PACKAGES}`);
  if (!hasNativeTools())
    console.error(`The C++ tests will be skipped. They need Linux, and ${DEBIAN_PACKAGES}.`);
}
if (process.argv.includes('--build') && !isBuilt()) run('node scripts/build.js');
if (process.argv.includes('--browser')) {
  const { findChromium } = await import('./chromium.js');
  if (!findChromium()) installIfAble('chromium');
  if (!findChromium()) run('npx playwright-core install chromium');
}
