// `npm start`: does what the lab still needs, as much of it at once as it can, and then runs `decant` in this process.
// Compressed copies, and what only programmers need, are built after the lab has opened. Progress goes to standard error.
import { isBuilt, isInstalled, markBuilt } from './freshness.js';
import { INSTALL, needNode, QUICK_COMPILE } from './requirements.js';
import { step } from './steps.js';
import { hasSqlitePackage, isSqliteUnbuilt } from './sqlite.js';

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

if (isStale && (await step('Finishing the build', 'node scripts/build.js compressed libraries bench')))
  markBuilt();
