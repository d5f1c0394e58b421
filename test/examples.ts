// The examples in docs/libraries.md. A comment after `console.log(...)` is what that line prints.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const manual = readFileSync(new URL('../docs/libraries.md', import.meta.url), 'utf8');

export const EXAMPLES = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => ({
  library: /from 'decant-lab\/(\w+)'/.exec(code)[1],
  code,
  prints: [...code.matchAll(/^console\.log\(.*; \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`).join(''),
}));

/** All that it prints. `cwd` is the checkout, or a folder in which the package is installed. */
export async function runExample(code, cwd = '.') {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', code],
    { cwd },
  );
  return stdout + stderr;
}
