// Builds the game, the command line, the libraries, the servo and the benchmarks into dist/. Name some to build only those.
// A new build of `game` has no compressed copies until `compressed` is built too.
import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzipSync } from 'node:zlib';
import { build, runnerImport } from 'vite';
import { markBuilt, ROOT } from './freshness.js';
import { compileTypes } from './tsc.js';

// Vite would otherwise take this from the shell, or from reading its settings, and leave out the service worker.
process.env.NODE_ENV = 'production';

/** The package's exports, each with its entry file. */
const LIBRARIES = { liquid: 'index', chemistry: 'library', haptics: 'index' };

/** @type {(folder: string, entry: string) => Promise<unknown>} */
const buildForNode = (folder, entry) =>
  build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    // These are many small modules, which are slow to load one by one. A library shares its user's zod.
    // d3 is not installed with the package, so the study report's charts need it in the bundle.
    ssr: { noExternal: folder in LIBRARIES ? [] : ['kysely', 'zod', 'i18next', /^d3-/, 'internmap', 'jsep'] },
    build: {
      ssr: `${folder}/${entry}.ts`,
      outDir: `dist/${folder}`,
      target: 'node20',
      license: folder === 'host' && { fileName: 'licences.md' },
      rolldownOptions: {
        output: { chunkFileNames: '[name]-[hash].js' },
        // What the browser fetches late may well be in one chunk here.
        checks: { ineffectiveDynamicImport: false },
      },
    },
  });

/**
 * A host may be serving the folder, and must never find half a file.
 * @type {(path: string, bytes: Uint8Array) => void}
 */
function writeWhole(path, bytes) {
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
}

/**
 * Writes a Brotli and a gzip copy of each asset. Brotli's slower search is kept for the first load.
 * @type {(game: string) => Promise<unknown>}
 */
function compress(game) {
  const page = readFileSync(join(game, 'index.html'), 'utf8');
  const assets = join(game, 'assets');
  const names = readdirSync(assets, { recursive: true, encoding: 'utf8' });
  return Promise.all(
    names
      .filter((name) => /\.(js|css|json)$/.test(name))
      .map(async (name) => {
        const bytes = readFileSync(join(assets, name));
        const params = { [constants.BROTLI_PARAM_QUALITY]: page.includes(`"./assets/${name}"`) ? 11 : 6 };
        writeWhole(join(assets, `${name}.gz`), gzipSync(bytes));
        writeWhole(join(assets, `${name}.br`), await promisify(brotliCompress)(bytes, { params }));
      }),
  );
}

/** @type {Record<string, () => Promise<unknown>>} */
const parts = {
  async game() {
    // The two builds share one reading of the settings, and so one making of the lessons' files.
    /** @type {{ module: { default: import('vite').UserConfigFnObject } }} */
    const { module } = await runnerImport(join(ROOT, 'vite.config.ts'), { root: ROOT, logLevel: 'warn' });
    for (const mode of ['production', 'pages'])
      await build({
        ...module.default({ command: 'build', mode }),
        configFile: false,
        mode,
        logLevel: 'warn',
      });
  },
  compressed: () => compress(join(ROOT, 'dist/game')),
  async host() {
    await buildForNode('host', 'cli');
    chmodSync(join(ROOT, 'dist/host/cli.js'), 0o755);
  },
  async libraries() {
    for (const [folder, entry] of Object.entries(LIBRARIES)) await buildForNode(folder, entry);
    compileTypes('tsconfig.exports.json');
  },
  servo: () => import('./servo.js'),
  bench: () => buildForNode('bench', 'main'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in parts));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}
for (const [name, buildPart] of Object.entries(parts)) {
  if (asked.length === 0 || asked.includes(name)) await buildPart();
}
if (asked.length === 0) markBuilt();
