// Runs the built `decant` as a user would, for the journeys and the frame benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/**
 * Serves on a free port of this computer, from an empty data folder. Run it from the project's root.
 * `prepare` may put files in that folder first.
 * @type {(options?: { env?: object, prepare?: (data: string) => void }) => Promise<{ url: string, data: string, pid?: number, stop: () => Promise<void> }>}
 */
export async function startHost({ env, prepare } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'decant-'));
  prepare?.(data);
  const flags = ['--port', '0', '--data', data, '--no-open', '--json'];
  const host = spawn(process.execPath, ['dist/host/cli.js', ...flags], {
    // Nothing that is run by a script may reach a Falcon that happens to be plugged in.
    env: { ...process.env, DECANT_LIBUSB: join(data, 'no-libusb'), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(host, 'exit');
  const stop = async () => {
    host.kill();
    await ended;
    rmSync(data, { recursive: true, force: true });
  };
  for await (const line of createInterface(host.stdout))
    return { url: JSON.parse(line).url, data, pid: host.pid, stop };
  throw new Error('decant ended without printing its address.');
}
