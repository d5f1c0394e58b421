// Lays out the desktop app as dist/ is laid out, from the game and the servo that are built there. Every package that is
// plain JavaScript is bundled, so the app's own node_modules holds little but native code.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { ROOT } from './freshness.js';

const OUT = resolve(process.argv[2] ?? join(ROOT, 'desktop'), 'dist');
/** These are found where the app runs. They need not be installed here, as they are not in a fresh clone. */
const external = ['electron', 'electron-squirrel-startup'];

/** @type {(options: import('vite').BuildEnvironmentOptions) => Promise<unknown>} */
const bundle = (options) =>
  build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: true, outDir: join(OUT, 'host'), emptyOutDir: false, target: 'node20', ...options },
  });

rmSync(OUT, { recursive: true, force: true });
await bundle({
  license: { fileName: 'licences.md' },
  rolldownOptions: {
    external,
    // The app includes the command, because the host runs it to check a teacher's experiments.
    input: { main: join(ROOT, 'desktop/main.ts'), cli: join(ROOT, 'host/cli.ts') },
    output: { chunkFileNames: '[name]-[hash].js' },
  },
});
// A sandboxed preload cannot be an ES module, or load another file.
await bundle({
  rolldownOptions: {
    external,
    input: join(ROOT, 'desktop/preload.ts'),
    output: { format: 'cjs', entryFileNames: 'preload.cjs' },
  },
});
cpSync(join(ROOT, 'dist/game'), join(OUT, 'game'), { recursive: true });
cpSync(join(ROOT, 'LICENSE'), join(OUT, 'LICENSE'));
if (existsSync(join(ROOT, 'dist/native')))
  cpSync(join(ROOT, 'dist/native'), join(OUT, 'native'), { recursive: true });
