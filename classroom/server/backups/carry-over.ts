// Brings a backup up to date with what a restore must not undo. `present` is the classroom as it is now, or its register.
import type { Database } from 'better-sqlite3';
import { nameKey } from '../../shared/names.ts';
import { carryOverRefusals } from '../studies/erasure.ts';
import { KEY_SETTING, TIME_SETTING } from './backup.ts';
import { column, newId } from '../database.ts';
import { ADDRESS_SETTINGS } from '../network.ts';
import { copier, deleteRows, hasRow, linksOf, type Row } from './relations.ts';

export interface Person {
  id: string;
  name: string;
}

export interface CarriedOver {
  erased: number;
  /** The children who are in the classroom now and are not in the backup. */
  children: Person[];
  colleagues: Person[];
  participants: Person[];
  removed: Person[];
  stoppedCards: Person[];
}

const rowsOf = <T = Row>(sqlite: Database, query: string): T[] => sqlite.prepare(query).all() as T[];
const ownerOf = (sqlite: Database): string | undefined =>
  column<string>(sqlite, 'select id from teachers where owner').at(0);

/** Lists the people in `table` who are in the database `one` and not in `other`. */
const onlyIn = (one: Database, other: Database, table: string, name = 'name'): Person[] =>
  rowsOf<Person>(one, `select id, ${name} as name from ${table} order by rowid`).filter(
    ({ id }) => !hasRow(other, table, { id }),
  );

/** The classes that have children pass to another teacher, under names that differ from that teacher's own. */
function passClasses(
  backup: Database,
  from: string | null,
  to: string,
  nameOf: (group: Person) => string,
): void {
  const taken = new Set(
    column<string>(backup, 'select name from classes where teacherId = ?', to).map(nameKey),
  );
  const query = 'select id, name from classes where teacherId is ? and id in (select classId from learners)';
  for (const group of backup.prepare(query).all(from) as Person[]) {
    const stem = nameOf(group).slice(0, 95);
    let name = stem;
    for (let n = 2; taken.has(nameKey(name)); n++) name = `${stem} (${n})`;
    taken.add(nameKey(name));
    backup.prepare('update classes set teacherId = ?, name = ? where id = ?').run(to, name, group.id);
  }
  deleteRows(backup, 'classes', 'teacherId is ?', from);
}

/**
 * Removes a colleague from the backup too. As happened the first time, the first teacher gets their children and
 * experiments, and nothing else of theirs.
 */
function removeAgain(present: Database, backup: Database, leaver: Person, owner: string): void {
  const nameNow = ({ id, name }: Person): string =>
    column<string>(present, 'select name from classes where id = ?', id).at(0) ?? `${name} (${leaver.name})`;
  passClasses(backup, leaver.id, owner, nameNow);
  backup
    .prepare(
      `update lessons set teacherId = :owner
       where teacherId = :leaver and id not in (select id from lessons where teacherId = :owner)`,
    )
    .run({ owner, leaver: leaver.id });
  deleteRows(backup, 'teachers', 'id = ?', leaver.id);
}

/** Merges two accounts of one person, who had an account in each of two classrooms. */
function mergeAccounts(backup: Database, from: string, to: string): void {
  passClasses(backup, from, to, ({ name }) => name);
  for (const { table, from: names, parent } of linksOf(backup))
    if (parent === 'teachers')
      backup
        .prepare(`update or ignore "${table}" set "${names[0]}" = ? where "${names[0]}" = ?`)
        .run(to, from);
  deleteRows(backup, 'teachers', 'id = ?', from);
}

/**
 * Adds to the backup the people who joined after it was made. Returns the colleagues who end up with accounts of their
 * own.
 */
function addNewcomers(
  present: Database,
  backup: Database,
  { children, colleagues, participants }: CarriedOver,
): Person[] {
  const [owner, known] = [ownerOf(backup), rowsOf<Person>(backup, 'select id, name from teachers')];
  const copy = copier(present, backup);
  for (const { id } of colleagues) copy('teachers', id);
  for (const { id } of children) copy('learners', id);
  for (const { id } of participants) copy('participants', id);
  // A class that was imported before the first run has no teacher.
  const heir = ownerOf(backup);
  if (heir) passClasses(backup, null, owner ?? heir, ({ name }) => name);
  return colleagues.filter(({ id, name }) => {
    const same =
      id === ownerOf(present) ? owner : known.find((other) => nameKey(other.name) === nameKey(name))?.id;
    if (same) mergeAccounts(backup, id, same);
    return !same;
  });
}

export function carryOver(
  present: Database,
  backup: Database,
  { isSame, keepsNewcomers }: { isSame: boolean; keepsNewcomers: boolean },
): CarriedOver {
  const each = (query: string, statement: string): Row[] => {
    const prepared = backup.prepare(statement);
    return rowsOf(present, query).filter((row) => prepared.run(row).changes > 0);
  };
  backup.exec('delete from sessions');
  each('select id from erased', 'replace into erased values (:id)');
  carryOverRefusals(present, backup);
  const erased = backup.prepare('delete from learners where id in (select id from erased)').run().changes;

  // A card that was replaced stays void, and its replacement stays valid. An archived child's card stays stopped.
  const stoppedCards = rowsOf<Person & Row>(present, 'select id, name, code, archived from learners').filter(
    ({ id, code, archived }) =>
      hasRow(backup, 'learners', { id, archived: 0 }) &&
      (archived === 1 || !hasRow(backup, 'learners', { id, code })),
  );
  each('select id, code from learners', 'update or ignore learners set code = :code where id = :id');
  each('select id, archived from learners', 'update learners set archived = :archived where id = :id');
  // Printed cards tell namesakes apart by these marks.
  each(
    'select id, name, classId, mark, namesakes from learners where namesakes > 0',
    'update learners set mark = :mark, namesakes = :namesakes where id = :id and name = :name and classId = :classId',
  );
  each('select id, password from teachers', 'update teachers set password = :password where id = :id');
  each(
    'select teacherId, endpoint, password from stores',
    'update stores set password = :password where teacherId = :teacherId and endpoint = :endpoint',
  );

  const owner = ownerOf(backup);
  const removed = isSame && owner ? onlyIn(backup, present, 'teachers').filter(({ id }) => id !== owner) : [];
  if (owner) for (const leaver of removed) removeAgain(present, backup, leaver, owner);

  const carried: CarriedOver = {
    erased,
    removed,
    stoppedCards,
    // If the backup is newer than this classroom, it may know that some of these people were erased or have withdrawn.
    children: onlyIn(present, backup, 'learners').filter(({ id }) => !hasRow(backup, 'erased', { id })),
    participants: onlyIn(present, backup, 'participants', 'id').filter(
      ({ id }) => !hasRow(backup, 'withdrawals', { id }),
    ),
    colleagues: onlyIn(present, backup, 'teachers'),
  };
  if (keepsNewcomers) {
    carried.colleagues = addNewcomers(present, backup, carried);
    // Copying a class or a study may have brought along people who refused or withdrew.
    carryOverRefusals(present, backup);
    backup.exec('delete from learners where id in (select id from erased); delete from sessions');
  }

  // An attempt that was made and moved since must go to its owner again when a tablet sends it again.
  each(
    'select learnerId, attempt, ownerId from moves',
    `replace into moves select id, :attempt, :ownerId from learners where id = :learnerId
     and not exists (select 1 from attempts where learnerId = :learnerId and id = :attempt)`,
  );

  // Whether tablets may join, and where, belongs to this computer.
  for (const key of ['tablets', ...ADDRESS_SETTINGS, KEY_SETTING, TIME_SETTING])
    backup.prepare('delete from settings where key = ?').run(key);
  each(
    `select * from settings where key not in ('classroom', 'secret')`,
    'replace into settings values (:key, :value)',
  );
  backup.prepare(`replace into settings values ('epoch', ?)`).run(newId());
  return carried;
}
