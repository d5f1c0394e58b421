// Whether dist/ and node_modules/ match the sources. This runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The project's folder. It is found by the package's own name, because the benchmarks bundle this file into a deeper
 * folder.
 */
export const ROOT = dirname(createRequire(import.meta.url).resolve('decant-lab/package.json'));
const BUILD_STAMP = join(ROOT, 'dist/.sources');
const NOT_SOURCE =
  /^(\..*|node_modules|dist|build|out|docs|e2e|test|fixtures|.*\.md|.*\.test\.ts|.*\.recording\.json)$/;

/** @type {(path: string) => string[]} */
function sources(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sources(join(path, name)));
}

/** @type {(folder?: string) => string} */
export function fingerprint(folder = ROOT) {
  const hash = createHash('sha256');
  for (const path of sources(folder)) hash.update(path.slice(ROOT.length)).update(readFileSync(path));
  return hash.digest('hex');
}

/** @type {() => boolean} */
export function isBuilt() {
  return existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === fingerprint();
}

/** @type {() => void} */
export function markBuilt() {
  writeFileSync(BUILD_STAMP, fingerprint());
}

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** @type {(folder?: string) => boolean} */
export function isInstalled(folder = '.') {
  const installed = packagesIn(join(ROOT, folder, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}
