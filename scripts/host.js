// Runs the built `decant` as a user would, for the journeys and the frame benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './freshness.js';

/**
 * @typedef {object} HostOptions
 * @property {object} [env]
 * @property {(data: string) => void} [prepare] May put files in the data folder first.
 * @property {string[]} [flags] They come last, and so may replace the port.
 * @property {string} [data] A data folder of the caller's own, which is not removed afterwards.
 * @property {string} [cli] Another build of the command, such as an installed one.
 * @property {string} [node] Another Node.js to run it with.
 * @property {string[]} [names] Its further names.
 * @property {string[]} [prefix] A command that runs the rest, such as `ip netns exec NAME`.
 *
 * @typedef {object} RunningHost
 * @property {string} url
 * @property {string[]} lanUrls
 * @property {string} data
 * @property {number} [pid]
 * @property {(signal?: NodeJS.Signals) => Promise<void>} stop
 */

/**
 * Serves on a free port of this computer, from an empty data folder, and answers to `ward.test` too.
 * @type {(options?: HostOptions) => Promise<RunningHost>}
 */
export async function startHost({
  env,
  prepare,
  flags = [],
  data: given,
  cli = join(ROOT, 'dist/host/cli.js'),
  node = process.execPath,
  prefix = [],
  names = ['ward.test'],
} = {}) {
  const data = given ?? mkdtempSync(join(tmpdir(), 'decant-'));
  prepare?.(data);
  const usual = [
    '--port',
    '0',
    '--data',
    data,
    '--no-open',
    '--json',
    ...names.flatMap((name) => ['--name', name]),
  ];
  const [program, ...words] = [...prefix, node, cli, ...usual, ...flags];
  const host = spawn(program, words, {
    // Nothing that is run by a script may reach a Falcon that happens to be plugged in, or announce a name on the
    // computer's real network.
    env: { ...process.env, DECANT_LIBUSB: join(data, 'no-libusb'), DECANT_ANNOUNCE: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(host, 'exit');
  /** @type {RunningHost['stop']} */
  const stop = async (signal) => {
    // Vitest hands its own context to a clean-up function.
    host.kill(typeof signal === 'string' ? signal : undefined);
    await ended;
    if (!given) rmSync(data, { recursive: true, force: true });
  };
  for await (const line of createInterface(host.stdout)) {
    const { url, lanUrls } = JSON.parse(line);
    return { url, lanUrls, data, pid: host.pid, stop };
  }
  throw new Error('decant ended without printing its address.');
}
