// A Vite plugin that writes the built-in lessons and their translations as small files, for the game to fetch when wanted.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './freshness.js';

/** @type {() => Promise<Map<string, string>>} */
async function makeFiles() {
  /** @type {{ module: { lessonFiles: () => Record<string, unknown> } }} */
  const { module } = await runnerImport(join(ROOT, 'text/lesson-files.ts'), { root: ROOT, logLevel: 'warn' });
  return new Map(Object.entries(module.lessonFiles()).map(([path, data]) => [path, JSON.stringify(data)]));
}

/** @type {Promise<Map<string, string>> | undefined} */
let making;

/** @type {() => import('vite').Plugin} */
export function lessonFiles() {
  /** @type {Map<string, string>} */
  let files;
  let folder = '';
  return {
    name: 'decant-lesson-files',
    async config() {
      files = await (making ??= makeFiles());
      // One hash names the whole folder, so that the game needs no list of the files' names.
      const hash = createHash('sha256').update(JSON.stringify([...files]));
      folder = `assets/lessons-${hash.digest('hex').slice(0, 8)}/`;
      return { define: { LESSON_FOLDER: JSON.stringify(folder) } };
    },
    configureServer(server) {
      server.watcher.on('all', (_event, path) => {
        if (/[/\\](lessons|phrases)[/\\].*\.json$/.test(path)) void server.restart();
      });
      server.middlewares.use(`/${folder}`, (request, response, next) => {
        const text = files.get(request.url?.slice(1) ?? '');
        if (text === undefined) next();
        else response.setHeader('content-type', 'application/json').end(text);
      });
    },
    generateBundle(_options, bundle) {
      const reader = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .find(({ moduleIds }) => moduleIds.some((id) => id.endsWith('game/lesson-files.ts')));
      for (const [path, source] of files) {
        this.emitFile({ type: 'asset', fileName: folder + path, source });
        // This is how scripts/offline.js knows that the files are the game's.
        reader?.viteMetadata?.importedAssets.add(folder + path);
      }
    },
  };
}
