// Matches a class list to the children that a teacher has. It adds and updates, and never deletes.
import type { RosterOutcome, RosterRow } from '../api.ts';
import { classesOf, FIRST_CLASS } from './classes.ts';
import { newId, writing } from './database.ts';
import { admit, amend, learnersOf } from './learners.ts';
import { nameKey } from '../names.ts';
import type { Db, LearnerRow } from './tables.ts';

type Listed = Pick<RosterRow, 'name' | 'id' | 'class'>;
export interface Roster {
  learners: readonly Listed[];
  problems: RosterOutcome['problems'];
}
interface Target {
  /** Null before the first run, whose teacher then gets these classes. */
  teacherId: string | null;
  /** Takes the rows that name no class. By default, the teacher's first. */
  className?: string;
}
type Child = Pick<LearnerRow, 'classId' | 'name' | 'schoolId'>;
type Key = (child: Child) => string | null;

const keyOf = (...fields: string[]): string => JSON.stringify(fields);
const alike: Key = ({ classId, name, schoolId }) => keyOf(classId, nameKey(name), schoolId);
/** A spreadsheet drops an ID's leading zeros when the list is saved again. */
const withoutZeros = (id: string): string => id.replace(/^0+(?=\d+$)/, '');
const unpadded: Key = (child) => alike({ ...child, schoolId: withoutZeros(child.schoolId) });
const numbered: Key = ({ classId, schoolId }) => (schoolId ? keyOf(classId, schoolId) : null);
// Children come from many schools, whose numbers may clash, so a move to another class needs the name to agree too.
const moved: Key = ({ name, schoolId }) => (schoolId ? keyOf(nameKey(name), schoolId) : null);
const named: Key = ({ classId, name }) => keyOf(classId, nameKey(name));
const unnumbered: Key = (child) => (child.schoolId ? null : named(child));

const wordsOf = ({ name }: Child): string[] => nameKey(name).split(' ');
/** A number may be given out again once a child has left, and the newcomer must not get their work. */
const mayBeRenamed = (row: Child, child: LearnerRow): boolean =>
  !child.archived || wordsOf(row).some((word) => wordsOf(child).includes(word));

/** A row's key and a known child's, the surest pair first. Two different numbers are never one child. */
const RULES: [Key, Key, typeof mayBeRenamed?][] = [
  [alike, alike],
  [unpadded, unpadded],
  [numbered, numbered, mayBeRenamed],
  [moved, moved],
  [named, unnumbered],
  [unnumbered, named],
];

/** For each row, the child that it stands for. No child is taken twice, and of namesakes the archived come last. */
function match(rows: readonly Child[], known: readonly LearnerRow[]): (LearnerRow | undefined)[] {
  const matches = rows.map((): LearnerRow | undefined => undefined);
  const free = new Set(known.toSorted((a, b) => a.archived - b.archived));
  for (const [rowKey, knownKey, allows = (): boolean => true] of RULES) {
    const waiting = new Map<string | null, LearnerRow[]>();
    for (const child of free) waiting.set(knownKey(child), [...(waiting.get(knownKey(child)) ?? []), child]);
    waiting.delete(null);
    for (const [i, row] of rows.entries()) {
      const child = (matches[i] ??= waiting
        .get(rowKey(row))
        ?.find((one) => free.has(one) && allows(row, one)));
      if (child) free.delete(child);
    }
  }
  return matches;
}

/** With `apply` false it only says what it would do. */
export function mergeRoster(
  db: Db,
  roster: Roster,
  { teacherId, className }: Target,
  apply: boolean,
): Promise<RosterOutcome> {
  return writing(db, async (db) => {
    const existing = await classesOf(db, teacherId);
    const classes = new Map(existing.map(({ id, name }) => [nameKey(name), { id, name }]));
    const classNames = new Map(existing.map(({ id, name }) => [id, name]));
    const newClasses: { id: string; name: string }[] = [];
    const classOf = (row: Listed): { id: string; name: string } => {
      const name = row.class || className || (existing.at(0)?.name ?? FIRST_CLASS);
      const group = classes.get(nameKey(name)) ?? { id: newId(), name };
      if (!classes.has(nameKey(name))) newClasses.push(group);
      classes.set(nameKey(name), group);
      return group;
    };
    const rows = roster.learners.map((row) => ({
      classId: classOf(row).id,
      name: row.name,
      schoolId: row.id,
    }));
    if (apply)
      for (const group of newClasses)
        await db
          .insertInto('classes')
          .values({ ...group, teacherId })
          .execute();

    const matches = match(rows, await learnersOf(db, teacherId).execute());
    const learners: RosterRow[] = [];
    for (const [i, row] of rows.entries()) {
      const before = matches[i];
      const keepsId = before && (!row.schoolId || row.schoolId === withoutZeros(before.schoolId));
      const after = { ...row, schoolId: keepsId ? before.schoolId : row.schoolId };
      const isSame =
        before?.name === after.name && before.schoolId === after.schoolId && before.classId === after.classId;
      if (apply && !isSame) await (before ? amend(db, before, after) : admit(db, after));
      const change = !before ? 'add' : isSame ? 'same' : 'update';
      learners.push({
        name: after.name,
        id: after.schoolId,
        class: classOf(roster.learners[i]).name,
        change,
        archived: before?.archived === 1,
        was:
          before && !isSame
            ? { name: before.name, id: before.schoolId, class: classNames.get(before.classId) ?? '' }
            : null,
      });
    }
    return { learners, problems: roster.problems, newClasses: newClasses.map(({ name }) => name) };
  });
}
