// `npm start`: does what the lab still needs, as much of it at once as it can, and then runs `decant` in this process.
// What only programmers need is built after the lab has opened. Progress goes to standard error.
import { hasSqlitePackage, isBuilt, isInstalled, isSqliteUnbuilt, markBuilt } from './freshness.js';
import { INSTALL, needNode } from './requirements.js';
import { step } from './steps.js';

/**
 * These matter only where no ready-made SQLite can be fetched, and it has to be compiled. docs/performance.md says what
 * -O0 saves, and what it costs.
 */
const QUICK_COMPILE = { CFLAGS: '-O0', CXXFLAGS: '-O0' };

/** @type {(title: string, command: string) => Promise<void>} */
async function essential(title, command) {
  if (await step(title, command)) return;
  console.error(`Decant cannot start, because "${command}" failed.`);
  process.exit(1);
}

needNode('Decant needs', 20, 19);

// The packages' own scripts would compile one thing after another, and nothing could be built meanwhile.
const isFresh = !isInstalled() || !hasSqlitePackage();
if (isFresh) await essential('Installing packages', `${INSTALL} --ignore-scripts`);

// The lab works without SQLite, controllers or the servo, and the host says what is missing.
const isStale = !isBuilt();
await Promise.all([
  isSqliteUnbuilt() && step('Preparing the database', 'npm rebuild better-sqlite3', QUICK_COMPILE),
  isFresh && step('Preparing game controllers', 'npm rebuild node-hid'),
  isStale && essential('Building the lab', 'node scripts/build.js game host'),
  isStale && step('Building the force servo', 'node scripts/servo.js'),
]);

await import(new URL('../dist/host/cli.js', import.meta.url).href);

if (isStale && (await step('Building the libraries', 'node scripts/build.js libraries bench'))) markBuilt();
