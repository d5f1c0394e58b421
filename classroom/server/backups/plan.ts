// Says what a restore changes, as counts and in sentences. The plan is read from the merged database itself, so it
// cannot differ from what the restore does.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { englishOf } from '../../../text/desk-languages.ts';
import type { DeskWords } from '../../../text/desk-words.ts';
import { sentence, type Sentence } from '../../../text/sentence.ts';
import type { RestorePlan } from '../../shared/api.ts';

import { countOf } from './backup.ts';
import { isUnused } from '../database.ts';
import type { Tables } from '../tables.ts';
import type { CarriedOver, Person } from './carry-over.ts';
import { hasRow, type Row } from './relations.ts';

export interface RestoreContext {
  data: string;
  present: Database;
  /** Where `present` comes from. With "nowhere", the classroom is damaged and has no register. */
  from: 'classroom' | 'register' | 'nowhere';
  isSame: boolean;
  /** Whether tablets had been given the address of the laptop that made the backup. */
  hadTablets: boolean;
  /** Whether the plan may name people. It may not for someone who has not signed in. */
  showsNames: boolean;
}

type Words = DeskWords['faults']['plan'];
type Counted =
  'learners' | 'teachers' | 'participants' | 'cards' | 'attempts' | 'files' | (typeof UNDONE)[number][0];

const counted = (what: Counted, count: number): Sentence =>
  sentence(`desk.faults.plan.count.${what}`, { count });

const MOST_NAMES = 12;
/** The kinds of row whose loss the plan reports, each with the columns that identify a row. */
const UNDONE = [
  ['events', 'learnerId, id'],
  ['comments', 'id'],
  ['assignments', 'id'],
  ['lessons', 'id, revision'],
  ['studyRecords', 'participantId, id'],
] as const;

function missingFrom(other: Database, one: Database, table: string, columns: string): number {
  let count = 0;
  for (const key of one.prepare(`select ${columns} from ${table}`).iterate())
    if (!hasRow(other, table, key as Row)) count++;
  return count;
}

function lessonFilesReplaced(result: Database, data: string): number {
  return (result.prepare('select * from lessonFiles').all() as Tables['lessonFiles'][]).filter(
    ({ name, bytes }) => {
      const path = join(data, 'lessons', name);
      return existsSync(path) && !readFileSync(path).equals(bytes);
    },
  ).length;
}

function opening({ present, from, isSame, hadTablets }: RestoreContext): Sentence[] {
  if (from === 'nowhere') return [sentence('desk.faults.plan.nowhere')];
  const lost = from === 'register' ? [sentence('desk.faults.plan.lost')] : [];
  if (isSame) return [...lost, sentence('desk.faults.plan.signedOut')];
  const passwords = sentence('desk.faults.plan.passwords');
  const tablets = hadTablets ? [sentence('desk.faults.plan.tablets')] : [];
  if (isUnused(present)) return [passwords, ...tablets];
  return [sentence('desk.faults.plan.otherClassroom', { passwords }), ...lost, ...tablets];
}

export function planOf(
  result: Database,
  situation: RestoreContext,
  carried: CarriedOver,
): Omit<RestorePlan, 'madeAt'> {
  const { data, present, from, isSame, showsNames } = situation;
  const changes: Sentence[] = [];
  const note = (change: keyof Words['change'], what: Sentence | Sentence[]): void =>
    void changes.push(sentence(`desk.faults.plan.change.${change}`, { what }));
  const tell = (change: keyof Words['change'], people: Person[], kind: Counted, named = showsNames): void => {
    if (people.length === 0) return;
    const [what, list] = [counted(kind, people.length), people.slice(0, MOST_NAMES).map(({ name }) => name)];
    const names = people.length > MOST_NAMES ? sentence('desk.common.andMore', { list }) : list;
    note(change, named ? sentence('desk.faults.plan.named', { what, names }) : what);
  };
  const kinds = [
    ['learners', carried.children],
    ['teachers', carried.colleagues],
    ['participants', carried.participants],
  ] as const;
  for (const [table, people] of kinds) {
    const named = showsNames && table !== 'participants';
    const kept = people.filter(({ id }) => hasRow(result, table, { id }));
    tell('kept', kept, table, named);
    tell(
      'leftOut',
      people.filter((one) => !kept.includes(one)),
      table,
      named,
    );
  }
  if (carried.erased > 0) note('erased', counted('learners', carried.erased));
  tell('removed', carried.removed, 'teachers');
  tell('stopped', carried.stoppedCards, 'cards');

  const now = present.prepare('select id, name, schoolId, classId from learners').all() as (Person & Row)[];
  const stays = now.filter(({ id }) => hasRow(result, 'learners', { id }));
  tell(
    'renamed',
    stays.filter((child) => !hasRow(result, 'learners', child)),
    'learners',
  );
  const undone = UNDONE.flatMap(([table, columns]) => {
    const count = missingFrom(result, present, table, columns);
    return count > 0 ? [counted(table, count)] : [];
  });
  if (undone.length > 0) note('undone', undone);
  const isKept = result.prepare(
    'select 1 from moves where (learnerId, attempt, ownerId) is (:learnerId, :attempt, :ownerId)',
  );
  const moves = present.prepare('select learnerId, attempt, ownerId from moves').all() as Row[];
  const attempts = new Set(moves.filter((move) => !isKept.get(move)).map(({ attempt }) => attempt)).size;
  if (attempts > 0) note('moved', counted('attempts', attempts));
  const files = lessonFilesReplaced(result, data);
  if (files > 0) note('files', counted('files', files));
  changes.push(...opening(situation));

  return {
    learners: countOf(result, 'learners'),
    events: countOf(result, 'events'),
    keptErased: carried.erased,
    newcomers: carried.children.length,
    leftOut: carried.children.filter(({ id }) => !hasRow(result, 'learners', { id })).length,
    keptRemoved: carried.removed.length,
    keptStopped: carried.stoppedCards.length,
    otherClassroom: !isSame && from !== 'nowhere' && !isUnused(present),
    changes: changes.map(englishOf),
    changeSentences: changes,
  };
}
