// Checks the C++ with clang-format and clang-tidy. With --fix, it formats it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { ROOT } from './freshness.js';
import { CORE, joined, NATIVE, nativeFiles, WARNINGS } from './native-tools.js';

/** @type {(program: string, words: string[]) => Promise<void>} */
async function run(program, words) {
  const [status] = await once(spawn(program, words, { stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exitCode = 1;
}

const includes = [
  join(dirname(dirname(process.execPath)), 'include/node'),
  join(ROOT, 'node_modules/node-addon-api'),
];
const flags = [...WARNINGS, '-DNAPI_DISABLE_CPP_EXCEPTIONS', ...includes.map((path) => `-isystem${path}`)];
/** @type {(file: string, ...options: string[]) => Promise<void>} */
const tidy = (file, ...options) =>
  run('clang-tidy', [
    '--quiet',
    `--config-file=${join(NATIVE, '.clang-tidy')}`,
    ...options,
    file,
    '--',
    ...flags,
  ]);

const fix = process.argv.includes('--fix');
await run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...nativeFiles(/\.(h|cpp)$/)]);
if (!fix) {
  // The path analyser looks only at a main file's own functions unless it is told otherwise.
  const deep = ['-Xclang', '-analyzer-opt-analyze-headers'].map((flag) => `--extra-arg=${flag}`);
  await Promise.all([
    tidy(joined('lint-core', nativeFiles(CORE)), ...deep),
    tidy(joined('lint-rest', nativeFiles(/^(addon|test).*\.cpp$/))),
  ]);
}
