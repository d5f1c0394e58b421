// What `npm pack` would hold. `npm run test:install` installs it for real.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import manifest from '../package.json';

const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { stdio: 'pipe' }));
const packed = files.map(({ path }) => path);
const read = (path) => readFileSync(path, 'utf8');
const missing = (paths) => paths.map(posix.normalize).filter((path) => !packed.includes(path));
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

it('holds the command, the exports, the pages and all that builds the servo', () => {
  const entries = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'string' ? entry : Object.values(entry),
  );
  const game = [
    ...JSON.parse(read('dist/game/game-files.json')).files,
    'teacher.html',
    'sw.js',
    'game-files.json',
  ];
  const sources = matches(read('haptics/native/binding.gyp'), /"([^"]+\.cpp)"/g);
  const headers = packed
    .filter((path) => /\.(cpp|h)$/.test(path))
    .flatMap((path) =>
      matches(read(path), /#include "(.+)"/g).map((name) => `${posix.dirname(path)}/${name}`),
    );
  expect(Math.min(sources.length, headers.length)).toBeGreaterThan(10);
  expect(
    missing([
      manifest.bin.decant,
      manifest.scripts.postinstall.replace('node ', ''),
      ...entries,
      ...game.map((path) => `dist/game/${path}`),
      ...['binding.gyp', ...sources].map((path) => `haptics/native/${path}`),
      ...headers,
    ]),
  ).toEqual([]);
});

it('holds no test, and nothing that was compiled for this computer', () => {
  expect(packed.filter((path) => /\.test\.|\/test\/|\.node$|^desktop\//.test(path))).toEqual([]);
});

it('imports only its own files, and packages that are installed with it', () => {
  const imports = packed
    .filter((path) => /\.(js|d\.ts)$/.test(path) && !path.startsWith('dist/game/'))
    .flatMap((path) => ts.preProcessFile(read(path)).importedFiles.map(({ fileName }) => [path, fileName]));
  const own = imports
    .filter(([, name]) => name.startsWith('.'))
    .map(([path, name]) => posix.join(posix.dirname(path), name.replace(/\.ts$/, '.d.ts')));
  expect(missing(own)).toEqual([]);
  const packages = imports
    .filter(([, name]) => !name.startsWith('.') && !isBuiltin(name))
    .map(([, name]) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]);
  expect(packages).toContain('fastify');
  expect(packages.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});
