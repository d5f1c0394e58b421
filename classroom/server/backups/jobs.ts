// SQLite blocks while it works, so the host has backups made and restored by `decant backup-job`, in another process.
// The job and its outcome travel as messages, and a backup's bytes on standard input or output.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { InputError } from '../../../levels/schema/reading.ts';
import { type Sentence } from '../../../text/sentence.ts';
import { Fault } from '../faults.ts';
import { sweepScratch } from '../scratch.ts';
import type { RestoreOptions } from './restore-options.ts';
import { Locked } from './encryption.ts';

export type Job = { data: string } & (
  | { kind: 'daily' | 'download' | 'start-again' }
  | { kind: 'preview' | 'restore'; path?: string; options: Omit<RestoreOptions, 'beforeReplacing'> }
);

/** "replacing" asks the host to let go of the classroom, and waits for any answer. */
export type Message =
  | { type: 'replacing' }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; cause: string; sentence?: Sentence; locked: boolean };

export interface Running<Result> {
  input: Writable;
  output: Readable;
  /** The job's result. For a download this is the backup's size, which arrives before its bytes. */
  result: Promise<Result>;
  stop: () => void;
}

const running = new Set<ChildProcess>();

/** On Windows, a job that is stopped leaves its unencrypted working copy. */
function sweepAfterJob(data: string): void {
  try {
    sweepScratch(data);
  } catch {
    // The next start sweeps again, as does any erasure.
  }
}

export function startJob<Result>(
  host: { cli: string },
  job: Job,
  onReplacing?: () => Promise<void>,
): Running<Result> {
  const child = spawn(process.execPath, [host.cli, 'backup-job'], {
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    // In the desktop app this program is Electron, which would otherwise open another window.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    windowsHide: true,
  });
  running.add(child);
  child.on('exit', (status) => {
    running.delete(child);
    if (status !== 0) sweepAfterJob(job.data);
  });
  const [input, output] = [child.stdin as Writable, child.stdout as Readable];
  // A job that refuses a file stops reading it.
  input.on('error', () => undefined);
  const result = new Promise<Result>((resolve, reject) => {
    child.on('message', (message: Message) => {
      if (message.type === 'replacing') void onReplacing?.().then(() => child.send('go', () => undefined));
      else if (message.type === 'done') resolve(message.result as Result);
      else if (message.locked) reject(new Locked());
      else
        reject(message.sentence ? new Fault(message.sentence, message.cause) : new InputError(message.cause));
    });
    child.on('error', reject).on('disconnect', () => reject(new InputError('the work was interrupted')));
  });
  child.send(job, () => undefined);
  return { input, output, result, stop: () => void child.kill() };
}

export async function stopJobs(): Promise<void> {
  await Promise.all([...running].map((child) => new Promise((ended) => child.once('exit', ended).kill())));
}
