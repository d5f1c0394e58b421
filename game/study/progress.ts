// Where a session has got to. Its records alone say so, and so it can carry on at any tablet.
import type { PlanItem } from '../../studies/plan.ts';
import { type ConsentRecord, recordSchema, type StudyRecord } from '../../studies/records.ts';

export const consentIn = (records: readonly StudyRecord[]): ConsentRecord | undefined =>
  records.findLast((record) => record.type === 'consent');

export const hasFinished = (records: readonly StudyRecord[]): boolean =>
  records.some((record) => record.type === 'mark' && record.what === 'finished');

/** The index of the first item with no record; or, with none left, their number. */
export function nextIndex(items: readonly PlanItem[], records: readonly StudyRecord[]): number {
  const ends = records.flatMap((record) =>
    record.type === 'trial' ||
    record.type === 'response' ||
    (record.type === 'mark' && record.what === 'rested')
      ? [record.item]
      : [],
  );
  const index = items.findIndex(({ id }) => !ends.includes(id));
  return index < 0 ? items.length : index;
}

/** Whether an item belongs to a pair of which a half was skipped, so that there is nothing to compare. */
export function isMoot(item: PlanItem, items: readonly PlanItem[], records: readonly StudyRecord[]): boolean {
  if (item.type !== 'question' || !item.pair) return false;
  const halves = items.filter(
    (each) => each.type === 'play' && each.block === item.block && each.pair?.number === item.pair?.number,
  );
  return records.some(
    (record) => record.type === 'trial' && record.skipped && halves.some(({ id }) => id === record.item),
  );
}

/** This device's records and the host's, as one set, oldest first. */
export function merged(own: readonly StudyRecord[], hosts: readonly unknown[]): StudyRecord[] {
  const all = [...hosts.flatMap((data) => recordSchema.safeParse(data).data ?? []), ...own];
  return [...new Map(all.map((record) => [record.id, record])).values()].sort((a, b) => a.at_ms - b.at_ms);
}
