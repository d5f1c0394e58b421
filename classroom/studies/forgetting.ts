// What withdrawing and declining take away. It is plain SQL, since it is also run on backups as they are restored.
import type { Database } from 'better-sqlite3';
import { CompiledQuery } from 'kysely';
import type { Db } from '../server/tables.ts';

/** Each statement takes one id. */
export type Forgetting = readonly string[];

const withdrawing = (which: string): Forgetting => [
  `replace into withdrawals select id, codeHash, studyKey, number from participants where ${which}`,
  `delete from participants where ${which}`,
];
export const WITHDRAW = withdrawing('id = ?');
/** Takes a child's id. */
export const WITHDRAW_LINKED = withdrawing(
  'id in (select participantId from participantNames where learnerId = ?)',
);

export const DROP_TRACES: Forgetting = [
  'delete from studyTraces where participantId = ?',
  'update participants set traces = 0, traceBytes = 0 where id = ?',
];

export const DECLINE: Forgetting = [
  ...DROP_TRACES,
  ...['participantNames', 'studyRecords', 'studyNotes', 'studyVoids'].map(
    (table) => `delete from ${table} where participantId = ?`,
  ),
  `update participants set consent = 'declined', code = null, keptBytes = 0, lastActive = null where id = ?`,
];

/** Says whether there was anything to forget. */
export async function forget(db: Db, statements: Forgetting, id: string): Promise<boolean> {
  let changed = 0n;
  for (const statement of statements)
    changed += (await db.executeQuery(CompiledQuery.raw(statement, [id]))).numAffectedRows ?? 0n;
  return changed > 0n;
}

/** A restore undoes no withdrawal and no refusal. The backup's list of erased children must be up to date. */
export function carryOverRefusals(live: Database, backup: Database): void {
  const each = (from: Database, query: string, statements: Forgetting): void => {
    for (const id of from.prepare(query).pluck().all())
      for (const statement of statements) backup.prepare(statement).run(id);
  };
  for (const row of live.prepare('select * from withdrawals').raw().all())
    backup.prepare('replace into withdrawals values (?, ?, ?, ?)').run(row);
  each(backup, 'select id from withdrawals', WITHDRAW);
  each(backup, 'select id from erased', WITHDRAW_LINKED);
  each(live, `select id from participants where consent = 'declined'`, DECLINE);
  each(live, `select id from participants where consent = 'agreed' and not traces`, DROP_TRACES);
  // Without the later decision, the backup's earlier one would allow traces again.
  const decisions = `select studyRecords.* from studyRecords join participants on participants.id = participantId where type = 'consent' and not traces`;
  const insert = backup.prepare(
    `insert or ignore into studyRecords select :participantId, :id, :type, :item, :at_ms, :body
     from participants where id = :participantId and consent = 'agreed'`,
  );
  for (const row of live.prepare(decisions).all()) insert.run(row);
}
