// npm runs this before it packs the project, as it also does to install from a git URL. A package must hold the build.
// It runs it after installing in a clone too: `npm ci` is left to install only, as is an install with no build tools.
import { env } from 'node:process';

// To build from a git URL, npm runs `npm install` in a temporary clone. That inherits `--global`, and so puts a link
// to the clone in the package's place while the package is being written there.
if (env._PACOTE_NO_PREPARE_ && (env.npm_config_global === 'true' || env.npm_config_location === 'global')) {
  console.error(
    'npm cannot build a global package from a git URL. Run "npm pack" with that URL, and then "npm install --global" with the file that it writes.',
  );
  process.exit(1);
}

const isPacking = ['pack', 'publish'].includes(env.npm_command ?? '');
const hasNoTools = env.npm_config_omit?.includes('dev') && !env.npm_config_include?.includes('dev');

if (isPacking || (env.npm_command !== 'ci' && !hasNoTools)) {
  // Even a trial of packing needs the build tools.
  delete env.npm_config_dry_run;
  process.argv.push('--build');
  await import('./setup.js');
}
