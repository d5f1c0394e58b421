import { InputError } from '../../levels/schema/reading.ts';
import { sentence } from '../../text/sentence.ts';
import type { Session, Teacher } from '../shared/api.ts';
import { currentKey } from './backups/keys.ts';
import { FIRST_CLASS } from './classes.ts';
import type { Call, Handlers } from './context.ts';
import { newId, writing } from './database.ts';
import { Refused } from './faults.ts';
import type { Limited } from './sign-in/guesses.ts';
import { byName, nameKey } from '../shared/names.ts';
import { hashPassword, needsNewSalt, passwordMatches } from './sign-in/passwords.ts';
import { endSession, isTrusted, sessionHash, startSession, teacherAt } from './sign-in/sessions.ts';
import type { Db, Tables } from './tables.ts';

type Row = Tables['teachers'];

const allTeachers = (db: Db): Promise<Row[]> => db.selectFrom('teachers').selectAll().execute();
const shown = ({ id, name, owner }: Row): Teacher => ({ id, name, owner: owner === 1 });

/** No name is needed where there is only one teacher. */
const among = (teachers: Row[], name: string): Row | undefined =>
  teachers.find((other) => nameKey(other.name) === nameKey(name) || (teachers.length === 1 && !name.trim()));

/** Finds the teacher whom a command names. Returns null before the first run. */
export async function teacherNamed(db: Db, name = ''): Promise<Teacher | null> {
  const teachers = await allTeachers(db);
  const teacher = among(teachers, name);
  if (teacher) return shown(teacher);
  if (teachers.length === 0 && !name) return null;
  const names = teachers.map((other) => `"${other.name}"`).join(', ');
  const cause = name ? `there is no teacher called "${name}"` : 'say which teacher, with --teacher NAME';
  throw new InputError(`${cause}; ${names ? `the teachers are ${names}` : 'there are none yet'}`);
}

/** Changes a teacher's password, and ends all of their sessions except the one whose hash is `keep`. */
export async function setPassword(db: Db, teacherId: string, password: string, keep = ''): Promise<void> {
  const hash = await hashPassword(password);
  await writing(db, async (db) => {
    await db.updateTable('teachers').set({ password: hash }).where('id', '=', teacherId).execute();
    await db.deleteFrom('sessions').where('teacherId', '=', teacherId).where('hash', '!=', keep).execute();
  });
}

async function enrol(
  db: Db,
  name: string,
  password: string,
  owner: boolean,
  className = FIRST_CLASS,
): Promise<Teacher> {
  const row = { id: newId(), name, password: await hashPassword(password), owner: Number(owner) };
  await writing(db, async (db) => {
    const teachers = await allTeachers(db);
    if (owner && teachers.length > 0) throw new Refused(409, sentence('desk.faults.alreadySetUp'));
    if (among(teachers, name)) throw new Refused(409, sentence('desk.faults.sameTeacher', { name }));
    await db.insertInto('teachers').values(row).execute();
    const adopted = await db
      .updateTable('classes')
      .set({ teacherId: row.id })
      .where('teacherId', 'is', null)
      .executeTakeFirst();
    if (adopted.numUpdatedRows === 0n)
      await db.insertInto('classes').values({ id: newId(), teacherId: row.id, name: className }).execute();
  });
  return shown(row);
}

async function sessionOf({ db, host, request }: Call, teacher: Teacher | null): Promise<Session> {
  const { length } = await allTeachers(db);
  if (length === 0 ? !host.isLaptop(request) : !isTrusted(host, request))
    return { state: 'elsewhere', teacher: null, needsName: false };
  const state = length === 0 ? 'first-run' : teacher ? 'signed-in' : 'signed-out';
  return { state, teacher, needsName: length > 1 };
}

export const teacherHandlers = (
  limited: Limited,
): Handlers<
  'session' | 'setUp' | 'signIn' | 'signOut' | 'changePassword' | 'teachers' | 'addTeacher' | 'recoveryKey'
> => {
  const verified = ({ db, request }: Call, name: string, password: string): Promise<Row | undefined> =>
    limited(request, async () => {
      const teacher = among(await allTeachers(db), name);
      return (await passwordMatches(password, teacher?.password)) ? teacher : undefined;
    });

  return {
    session: async (_, call) => sessionOf(call, await teacherAt(call, call.request)),
    async setUp({ name, password, className }, call) {
      const teacher = await enrol(call.db, name, password, true, className);
      await startSession(call, teacher.id);
      return sessionOf(call, teacher);
    },
    async signIn({ name, password }, call) {
      const teacher = await verified(call, name, password);
      if (!teacher)
        throw new Refused(
          401,
          sentence(name ? 'desk.faults.wrongNameOrPassword' : 'desk.faults.wrongPassword'),
        );
      if (needsNewSalt(teacher.password))
        await call.db
          .updateTable('teachers')
          .set({ password: await hashPassword(password) })
          .where('id', '=', teacher.id)
          .where('password', '=', teacher.password)
          .execute();
      await startSession(call, teacher.id);
      return sessionOf(call, shown(teacher));
    },
    async signOut(_, call) {
      await endSession(call);
      return {};
    },
    async changePassword({ current, password }, call) {
      if (!(await verified(call, call.teacher.name, current)))
        throw new Refused(400, sentence('desk.faults.wrongPresent'));
      await setPassword(call.db, call.teacher.id, password, sessionHash(call.request));
      return {};
    },
    async recoveryKey({ current }, call) {
      if (!(await verified(call, call.teacher.name, current)))
        throw new Refused(400, sentence('desk.faults.wrongPassword'));
      return { key: await currentKey(call.host.data) };
    },
    teachers: async (_, { db }) => (await allTeachers(db)).map(shown).sort(byName),
    addTeacher: ({ name, password }, { db }) => enrol(db, name, password, false),
  };
};
