// Does whatever a fresh clone still needs: packages; with --native the tools that check the C++; with --build the
// build; with --browser Chromium and the programs that the tests talk to; and with --tools the packages of Electron and Cypress, without their programs.
// With --node22 it first makes sure that those programs could run.
// All that it prints goes to standard error, so that a command's own JSON stays clean.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chromiumOnPath } from './find-chromium.js';
import { isBuilt, isInstalled, ROOT } from './freshness.js';
import { DEBIAN_PACKAGES, hasNativeTools } from './native-tools.js';
import { INSTALL, needNode, QUICK_COMPILE } from './requirements.js';
import { isSqliteUnbuilt } from './sqlite.js';

/** @type {(command: string) => Promise<void>} */
async function run(command) {
  console.error(`> ${command}`);
  const env = { ...QUICK_COMPILE, ...process.env };
  const [status] = await once(
    spawn(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] }),
    'exit',
  );
  if (status === 0) return;
  console.error(`Setting up stopped, because "${command}" failed.`);
  process.exit(status ?? 1);
}

const [native, build, browser, tools, node22] = ['native', 'build', 'browser', 'tools', 'node22'].map(
  (flag) => process.argv.includes(`--${flag}`),
);

if (node22) needNode('Electron and Cypress need', 22, 13);
else needNode('Decant needs', 20, 19);

/** Other people's programs that the tests run the host against, each with its Debian packages. */
const PEERS = {
  age: 'age',
  ip: 'iproute2',
  tcpdump: 'tcpdump',
  certutil: 'libnss3-tools',
};
const isOnPath = (/** @type {string} */ name) => spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;

async function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const wanted = [
    native && !hasNativeTools() && `--no-install-recommends ${DEBIAN_PACKAGES}`,
    browser && !chromiumOnPath() && 'chromium fonts-noto-cjk fonts-dejavu-core',
    browser &&
      !Object.keys(PEERS).every(isOnPath) &&
      `--no-install-recommends ${Object.values(PEERS).join(' ')}`,
  ].filter(Boolean);
  const installs = wanted.map(
    (packages) => `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`,
  );
  if (installs.length > 0) await run(['apt-get update -qq', ...installs].join(' && '));
}

// The installs run side by side, because each is slow.
await Promise.all([
  isInstalled() || run(INSTALL),
  installFromDebian(),
  ...(tools ? ['desktop', 'e2e/cypress'] : []).map(
    (folder) => isInstalled(folder) || run(`${INSTALL} --prefix ${folder} --ignore-scripts`),
  ),
]);
if (isSqliteUnbuilt()) await run('npm rebuild better-sqlite3');
if (native && !hasNativeTools())
  console.error(`The C++ tests will be skipped. They need Linux, and ${DEBIAN_PACKAGES}.`);
if (build && !isBuilt()) await run('node scripts/build.js');
if (browser) {
  const { findChromium } = await import('./chromium.js');
  if (!findChromium()) await run('npx playwright-core install chromium');
}
