// Batches that arrive together share one commit, and so one wait for the disk.
import { writing } from '../database.ts';
import { codeOf } from '../faults.ts';
import type { Db } from '../tables.ts';

const LARGEST_GROUP = 50;

interface Job {
  work: (db: Db) => Promise<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

const queues = new WeakMap<Db, Job[]>();

async function commit(db: Db, jobs: Job[]): Promise<void> {
  try {
    const results = await writing(db, async (db) => {
      const results: unknown[] = [];
      for (const { work } of jobs) results.push(await work(db));
      return results;
    });
    for (const [i, { resolve }] of jobs.entries()) resolve(results[i]);
  } catch (error) {
    // One job's fault must not hold up the others, so each is tried again alone. That is not done if the database is
    // locked, because each job would then wait again.
    const isLocked = codeOf(error) === 'SQLITE_BUSY';
    if (jobs.length === 1 || isLocked) for (const { reject } of jobs) reject(error);
    else for (const job of jobs) await commit(db, [job]);
  }
}

/** Like `writing`, but `work` may be rolled back and run again. */
export function writingTogether<T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> {
  const queue = queues.get(db) ?? [];
  queues.set(db, queue);
  const next = (): void => {
    void commit(db, queue.splice(0, LARGEST_GROUP));
    if (queue.length > 0) setImmediate(next);
  };
  return new Promise((resolve, reject) => {
    if (queue.push({ work, resolve: (result) => resolve(result as T), reject }) === 1) setImmediate(next);
  });
}
