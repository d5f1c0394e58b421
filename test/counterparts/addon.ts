// The servo as binding.gyp describes it, for compilers that node-gyp cannot drive from here.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { NATIVE } from '../../scripts/native-tools.js';

const gyp = readFileSync(join(NATIVE, 'binding.gyp'), 'utf8');
export const [TARGET] = JSON.parse(gyp.replace(/^\s*#.*$/gm, '')).targets;
export const SOURCES = TARGET.sources.map((name) => join(NATIVE, name));

/** Node-API's headers are the same on every system. */
export const FLAGS = [
  ...TARGET.defines.map((name) => `-D${name}`),
  ...['-isystem', join(dirname(dirname(process.execPath)), 'include/node')],
  ...['-isystem', join(NATIVE, '../../node_modules/node-addon-api')],
];

export const output = async (program, words, options = {}) =>
  (await promisify(execFile)(program, words, { maxBuffer: 2 ** 26, ...options })).stdout;

/** Compiles each file by itself, as node-gyp does, one to a core. Gives the objects' paths. */
export async function compileEach(files, folder, compile) {
  const objectOf = (file) => join(folder, `${basename(file, '.cpp')}.o`);
  const waiting = [...files];
  const work = async () => {
    for (let file; (file = waiting.shift());) await compile(['-c', file, '-o', objectOf(file)]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return files.map(objectOf);
}
