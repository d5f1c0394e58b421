import { basename, dirname } from 'node:path';
import { build } from 'vite';

/** Makes one script of a spec. Cypress's own bundler has no `import.meta.glob`, by which the journeys are found. */
export async function bundle(entry: string, output: string): Promise<string> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      lib: { entry, name: 'spec', formats: ['iife'], fileName: () => basename(output) },
      outDir: dirname(output),
      emptyOutDir: false,
      minify: false,
      sourcemap: 'inline',
    },
  });
  return output;
}
