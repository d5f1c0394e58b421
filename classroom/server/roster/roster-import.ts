// Brings a class list into the classroom. It adds and updates, and never deletes.
import { InputError } from '../../../levels/schema/reading.ts';
import { sentence } from '../../../text/sentence.ts';
import type { Question, RosterOutcome, RosterRow } from '../../shared/api.ts';
import { nameKey } from '../../shared/names.ts';
import { match, withoutZeros } from './matching.ts';
import type { Roster } from './roster.ts';
import { classesOf, FIRST_CLASS } from '../classes.ts';
import { newId, writing } from '../database.ts';
import { admit, amend, learnersOf } from '../learners.ts';
import { labelOf } from '../namesakes.ts';
import type { Db, LearnerRow } from '../tables.ts';
import { Fault } from '../faults.ts';

interface Target {
  /** The teacher who gets the classes. It is null before the first run, and the first teacher then gets them. */
  teacherId: string | null;
  /** The class for rows that name none. By default it is the teacher's first class. */
  className?: string;
  /**
   * The teacher's answers, such as "3=new,5=same,8=0f3a9c1e". Each says whether the row on that line, or "all" rows, is
   * a new child or a known one.
   */
  answers?: string;
}

const keyOf = ({ id }: LearnerRow): string => id.slice(0, 8);

function readAnswers(text = ''): Map<string, string> {
  const parts = text
    .toLowerCase()
    .split(',')
    .filter((part) => part.trim());
  return new Map(
    parts.map((part) => {
      const [, line, answer] = /^\s*(\d+|all)\s*=\s*(new|same|[\da-f]{8})\s*$/.exec(part) ?? [];
      if (!answer) throw new InputError(`the answers: "${part}" is not like 3=new or 3=same`);
      return [line, answer];
    }),
  );
}

const described = ({ name, id, class: group }: Pick<RosterRow, 'name' | 'id' | 'class'>): string =>
  `${name} (${id && !name.includes(`(ID ${id})`) ? `ID ${id}, ` : ''}${group})`;

function unanswered(question: Question): RosterOutcome['problems'][number] {
  const { line, candidates } = question;
  const who = candidates.map(
    (child) => `${line}=${candidates.length > 1 ? child.key : 'same'} for ${described(child)}`,
  );
  const message = `${described(question)} may be here already, so the row is held back; answer ${who.join(', ')}, or ${line}=new for another child`;
  return { line, message };
}

/** With `apply` false it only says what it would do. */
export function mergeRoster(db: Db, roster: Roster, target: Target, apply: boolean): Promise<RosterOutcome> {
  const { teacherId, className } = target;
  const answers = readAnswers(target.answers);
  return writing(db, async (db) => {
    const existing = await classesOf(db, teacherId);
    const classIds = new Map(existing.map(({ id, name }) => [nameKey(name), id]));
    const classNames = new Map(existing.map(({ id, name }) => [id, name]));
    const nameOfClass = (id: string): string => classNames.get(id) ?? '';
    const rows = roster.learners.map((row) => {
      const name = row.class || className || (existing.at(0)?.name ?? FIRST_CLASS);
      const classId = classIds.get(nameKey(name)) ?? newId();
      classIds.set(nameKey(name), classId);
      if (!classNames.has(classId)) classNames.set(classId, name);
      return { classId, name: row.name, schoolId: row.id, hasClass: row.class !== '' };
    });
    const shown = ({
      name,
      schoolId,
      classId,
    }: Pick<LearnerRow, 'name' | 'schoolId' | 'classId'>): NonNullable<RosterRow['was']> => ({
      name,
      id: schoolId,
      class: nameOfClass(classId),
    });

    const known = await learnersOf(db, teacherId).execute();
    const matches = match(rows, known, (classId) => nameOfClass(classId) === FIRST_CLASS);
    const outcome: RosterOutcome = {
      learners: [],
      problems: [...roster.problems],
      newClasses: [],
      questions: [],
      reading: roster.reading,
    };
    const claimed = new Map<LearnerRow, number>();

    /**
     * Gives the child whom the teacher says the row is. It gives undefined for a new child, and null if the teacher has
     * not said.
     */
    function answerFor(i: number, candidates: LearnerRow[]): LearnerRow | undefined | null {
      const line = roster.lines[i];
      const given = answers.get(String(line)) ?? answers.get('all');
      const child = candidates.find(
        (one) => keyOf(one) === given || (given === 'same' && candidates.length === 1),
      );
      const first = child && claimed.get(child);
      if (child && first !== undefined) {
        const name = labelOf(child);
        throw new Fault(
          sentence('desk.faults.list.bothOne', { first, line, name }),
          `lines ${first} and ${line} cannot both be ${name}`,
        );
      }
      if (child) claimed.set(child, line);
      const question = {
        line,
        ...shown(rows[i]),
        candidates: candidates.map((one) => ({
          ...shown(one),
          name: labelOf(one),
          archived: one.archived === 1,
          key: keyOf(one),
        })),
        answer: child ? keyOf(child) : given === 'new' ? given : null,
      };
      outcome.questions.push(question);
      if (question.answer === null) outcome.problems.push(unanswered(question));
      return question.answer === null ? null : child;
    }

    const made = new Set(existing.map(({ id }) => id));
    for (const [i, { classId, name, schoolId }] of rows.entries()) {
      const { child, candidates } = matches[i];
      const before = candidates ? answerFor(i, candidates) : child;
      if (before === null) {
        outcome.learners.push({ ...shown(rows[i]), change: 'ask', archived: false, was: null });
        continue;
      }
      if (!made.has(classId)) {
        made.add(classId);
        outcome.newClasses.push(nameOfClass(classId));
        if (apply)
          await db
            .insertInto('classes')
            .values({ id: classId, name: nameOfClass(classId), teacherId })
            .execute();
      }
      const keepsId = before && (!schoolId || schoolId === withoutZeros(before.schoolId));
      const after = { classId, name, schoolId: keepsId ? before.schoolId : schoolId };
      const isSame =
        before?.name === name && before.schoolId === after.schoolId && before.classId === classId;
      if (apply && !isSame) await (before ? amend(db, before, after) : admit(db, after));
      outcome.learners.push({
        ...shown(after),
        change: !before ? 'add' : isSame ? 'same' : 'update',
        archived: before?.archived === 1,
        was: before && !isSame ? shown(before) : null,
      });
    }
    return outcome;
  });
}
