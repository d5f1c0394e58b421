// npm runs this before it packs the project, as it also does to install from a git URL. A package must hold the build.
// It runs it after installing in a clone too: `npm ci` is left to install only, as is an install with no build tools.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './freshness.js';

const { env } = process;

/**
 * To build from a git URL, npm runs `npm install` in a temporary clone. For a global install that inherits `--global`,
 * and so links the clone into the place where the package is about to go. The clone is then deleted, with the package.
 */
function undoLinkToClone() {
  const prefix = env.npm_config_global_prefix ?? '';
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/decant-lab');
  const isPackingClone = basename(ROOT).startsWith('git-clone') && !env._PACOTE_NO_PREPARE_;
  if (!isPackingClone || !existsSync(place) || realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}

const isPacking = ['pack', 'publish'].includes(env.npm_command ?? '');
const hasNoTools = env.npm_config_omit?.includes('dev') && !env.npm_config_include?.includes('dev');

undoLinkToClone();
if (isPacking || (env.npm_command !== 'ci' && !hasNoTools)) {
  // The build tools go in this folder, for real, whatever the outer command was told.
  for (const flag of ['global', 'location', 'dry_run']) Reflect.deleteProperty(env, `npm_config_${flag}`);
  process.argv.push('--build');
  await import('./setup.js');
}
