// `npm run test:counterparts [NAME...]`: installs other people's programs, and runs Decant against them.
// With no name it runs them all. With --turn it runs the one whose turn it is, as CI does.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { COUNTERPARTS, toolFolder } from './counterpart-tools.js';
import { ROOT } from './freshness.js';
import { TURN } from './turn.js';

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(program: string, ...words: string[]) => void} */
function run(program, ...words) {
  console.error(`> ${program} ${words.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status, error } = spawnSync(program, words, { cwd: ROOT, env, stdio: 'inherit' });
  if (error) fail(`These tests need ${program}, which could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(packages: string[]) => void} */
function installFromDebian(packages) {
  const missing = packages.filter(
    (name) => String(spawnSync('dpkg-query', ['-Wf', '${db:Status-Status}', name]).stdout) !== 'installed',
  );
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) fail(`These tests need Debian's ${missing.join(' ')}. Install them first.`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing);
}

/** @type {(tool: import('./counterpart-tools.js').CondaPackage) => void} */
function installFromConda({ name, spec = name, flags = [] }) {
  const folder = toolFolder(name);
  if (existsSync(join(folder, 'conda-meta'))) return;
  run('micromamba', 'create', '-y', '-q', '-p', folder, '-c', 'conda-forge', ...flags, spec);
}

const all = Object.keys(COUNTERPARTS);
const asked = process.argv.slice(2).map((word) => (word === '--turn' ? all[TURN % all.length] : word));
const unknown = asked.find((name) => !all.includes(name));
if (unknown) fail(`There is no counterpart called "${unknown}". They are ${all.join(', ')}.`);
const names = asked.length > 0 ? asked : all;

installFromDebian(names.flatMap((name) => COUNTERPARTS[name].debian));
names.flatMap((name) => COUNTERPARTS[name].conda).forEach(installFromConda);
const files = names.map((name) => `test/counterparts/${name}.check.ts`);
run('npx', 'vitest', 'run', '--config', 'test/counterparts/vitest.config.ts', ...files);
