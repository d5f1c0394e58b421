// npm runs this before it packs the project, as it also does to install from a git URL. A package must hold the build.
// It runs it after installing in a clone too: `npm ci` is left to install only, as is an install with no build tools.
const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const hasNoTools =
  process.env.npm_config_omit?.includes('dev') && !process.env.npm_config_include?.includes('dev');

if (isPacking || (process.env.npm_command !== 'ci' && !hasNoTools)) {
  process.argv.push('--build');
  await import('./setup.js');
}
