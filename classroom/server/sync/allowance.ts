// How much one child's devices may store, so that a faulty one cannot fill the teacher's disk.
import { type RawBuilder, sql } from 'kysely';
import { InputError } from '../../../levels/schema/reading.ts';
import type { Db } from '../tables.ts';

type List = 'events' | 'parts';

/**
 * The most bytes that one child may store. Events and recording parts have separate limits, so that results still
 * arrive when recordings no longer fit.
 */
export const ALLOWANCE: Record<List, number> = { events: 100e6, parts: 1000e6 };
/** Each row is charged this many extra bytes for its keys and indexes, so that tiny records count too. */
const ROW = 200;

export class OverAllowance extends InputError {
  constructor(readonly list: List) {
    super(`one child may have ${ALLOWANCE[list] / 1e6} MB of these`);
  }
}

/** Counts a record that is about to be stored, or throws. Call it in the same transaction. */
export async function spend(db: Db, learnerId: string, list: List, bytes: number): Promise<void> {
  const held = await db
    .selectFrom('holdings')
    .select(['events', 'parts'])
    .where('learnerId', '=', learnerId)
    .executeTakeFirst();
  const next = { learnerId, events: 0, parts: 0, ...held };
  next[list] += bytes + ROW;
  if (next[list] > ALLOWANCE[list]) throw new OverAllowance(list);
  await db.replaceInto('holdings').values(next).execute();
}

/** Counts all that a child holds afresh, after records have been moved between children. */
export async function recountHoldings(db: Db, learnerId: string): Promise<void> {
  const total = (list: List): RawBuilder<number> =>
    sql`(select coalesce(sum(octet_length(body) + ${ROW}), 0) from ${sql.table(list)} where learnerId = ${learnerId})`;
  await db
    .replaceInto('holdings')
    .values({ learnerId, events: total('events'), parts: total('parts') })
    .execute();
}
