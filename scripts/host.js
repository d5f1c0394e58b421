// Runs the built `decant` as a user would, for the journeys and the frame benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/**
 * Serves on a free port of this computer, from an empty data folder. Run it from the project's root.
 * @type {() => Promise<{ url: string, data: string, stop: () => Promise<void> }>}
 */
export async function startHost() {
  const data = mkdtempSync(join(tmpdir(), 'decant-'));
  const flags = ['--port', '0', '--data', data, '--no-open', '--json'];
  const host = spawn(process.execPath, ['dist/host/cli.js', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(host, 'exit');
  const stop = async () => {
    host.kill();
    await ended;
    rmSync(data, { recursive: true, force: true });
  };
  for await (const line of createInterface(host.stdout)) return { url: JSON.parse(line).url, data, stop };
  throw new Error('decant ended without printing its address.');
}
