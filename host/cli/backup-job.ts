// The other end of classroom/server/backups/jobs.ts.
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { withBackup } from '../../classroom/server/backups/backup.ts';
import { startAgain } from '../../classroom/server/backups/damage.ts';
import { Locked } from '../../classroom/server/backups/encryption.ts';
import type { Job, Message } from '../../classroom/server/backups/jobs.ts';
import { keepBackup } from '../../classroom/server/backups/kept.ts';
import { versionIn } from '../../classroom/server/database.ts';
import { causeOf, Damaged, inWords, isDamage } from '../../classroom/server/faults.ts';
import { backupAt, previewRestore, restore } from '../../classroom/server/backups/restore.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { sentence } from '../../text/sentence.ts';
import { damageOf } from '../../classroom/shared/damage.ts';

const send = (message: Message): Promise<unknown> => new Promise((sent) => process.send?.(message, sent));

async function beforeReplacing(): Promise<void> {
  await Promise.all([once(process, 'message'), send({ type: 'replacing' })]);
}

async function run(job: Job): Promise<unknown> {
  const { data } = job;
  if ('options' in job) {
    const bytes = job.path === undefined ? process.stdin : backupAt(job.path);
    return (job.kind === 'preview' ? previewRestore : restore)(data, bytes, {
      ...job.options,
      beforeReplacing,
    });
  }
  if (job.kind === 'start-again') return startAgain(data);
  // This refuses a classroom that has been emptied since the host opened it.
  versionIn(data);
  if (job.kind === 'daily') return keepBackup(data, 'daily');
  return withBackup(data, async ({ size, bytes }) => {
    await send({ type: 'done', result: size });
    await pipeline(bytes, process.stdout);
  });
}

export async function runBackupJob(): Promise<void> {
  if (!process.send) throw new InputError('this command is for Decant itself; use "decant backup"');
  // If the host has gone, nobody is waiting for the result.
  process.on('disconnect', () => process.exit());
  if (!process.connected) return;
  const [job] = (await once(process, 'message')) as [Job];
  try {
    await send({ type: 'done', result: await run(job) });
  } catch (error) {
    const fault = error instanceof Damaged ? error.fault : inWords(error);
    const cause = isDamage(error) ? `the classroom’s file ${fault}` : fault;
    const said = isDamage(error)
      ? sentence('desk.faults.classroomFile', { fault: damageOf(fault) })
      : causeOf(error);
    await send({
      type: 'failed',
      cause,
      sentence: typeof said === 'string' ? undefined : said,
      locked: error instanceof Locked,
    });
  }
  process.disconnect();
}
