// What `npm start` and the other commands both ask of a computer. This runs before anything is installed.

/** npm warns of packages that ask for Node 22. They work on 20, or only their types are read. */
export const INSTALL = 'npm ci --include=dev --loglevel=error';

/**
 * This matters only where no ready-made SQLite can be fetched, and it has to be compiled. GCC's check of indentation
 * takes two thirds of the time on a file so long. docs/performance.md says what -O0 costs.
 */
export const QUICK_COMPILE = { CFLAGS: '-O0 -Wno-misleading-indentation' };

/**
 * Ends the program if this Node.js is too old.
 * @type {(who: string, leastMajor: number, leastMinor: number) => void}
 */
export function needNode(who, leastMajor, leastMinor) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > leastMajor || (major === leastMajor && minor >= leastMinor)) return;
  console.error(`${who} Node.js ${leastMajor}.${leastMinor} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}
