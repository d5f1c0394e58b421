import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { readRoster } from './roster.ts';
import { connect, queriesOn } from '../database.ts';
import { mergeRoster } from './roster-import.ts';

/** A classroom with the children of a first list. A list's rows are "name,ID,class", with ";" between them. */
async function classroomOf(first) {
  const sqlite = connect(':memory:', 'delete');
  onTestFinished(() => sqlite.close());
  const db = queriesOn(sqlite);
  const importing = async (rows, answers?) => {
    const roster = await readRoster(Buffer.from(`Name,ID,Class\n${rows.replaceAll(';', '\n')}`));
    return mergeRoster(db, roster, { teacherId: null, answers }, true);
  };
  await importing(first);
  const children = () =>
    sqlite
      .prepare(
        `select learners.name || ',' || schoolId || ',' || classes.name from learners join classes on classId = classes.id order by learners.rowid`,
      )
      .pluck()
      .all()
      .join(';');
  return { importing, children };
}

// The children are in the order in which they joined, so each place is one child's work and card.
// prettier-ignore
it.each([
  ['numbers shift for a newcomer', 'Tom Ash,1,A;Uma Bell,2,A', 'Abe New,1,A;Tom Ash,2,A;Uma Bell,3,A', 'Tom Ash,2,A;Uma Bell,3,A;Abe New,1,A', 0],
  ['two swap numbers', 'Tom Ash,1,A;Uma Bell,2,A', 'Tom Ash,2,A;Uma Bell,1,A', 'Tom Ash,2,A;Uma Bell,1,A', 0],
  ['a class column appears', 'Tom Ash,,;Uma Bell,,', 'Tom Ash,,A;Uma Bell,7,B', 'Tom Ash,,A;Uma Bell,7,B', 0],
  ['a class is renamed', 'Tom Ash,,A;Uma Bell,,A', 'Tom Ash,,B;Uma Bell,,B', 'Tom Ash,,B;Uma Bell,,B', 0],
  ['a name gains its accent, or its order', 'Ines Paz,,A;ゆき 田中,,A', 'Inés Paz,,A;田中 ゆき,,A', 'Inés Paz,,A;田中 ゆき,,A', 0],
  ['another school has a namesake', 'Tom Ash,1,A', 'Tom Ash,2,B', 'Tom Ash,1,A;Tom Ash,2,B', 0],
  ['a namesake joins', 'Tom Ash,1,A', 'Tom Ash,1,A;Tom Ash,2,A', 'Tom Ash,1,A;Tom Ash,2,A', 0],
  ["a sister has her brother's number", 'Tom Ash,1,A', 'Uma Ash,1,A', 'Tom Ash,1,A', 1],
  ['one child has another number', 'Tom Ash,1,A', 'Tom Ash,9,A', 'Tom Ash,1,A', 1],
  ['one name turns up in another class', 'Tom Ash,,A;Uma Bell,,A', 'Tom Ash,,B', 'Tom Ash,,A;Uma Bell,,A', 1],
  ['half a name is completed', 'Tom,,A', 'Tom Ash,,A', 'Tom,,A', 1],
  ['namesakes lose their numbers', 'Tom Ash,1,A;Tom Ash,2,A', 'Tom Ash,,A', 'Tom Ash,1,A;Tom Ash,2,A', 1],
  ['namesakes are renumbered', 'Sam Lee,1,A;Sam Lee,2,A;Uma Bell,3,A', 'Sam Lee,2,A;Sam Lee,3,A;Uma Bell,4,A', 'Sam Lee,1,A;Sam Lee,2,A;Uma Bell,4,A', 2],
  ['only namesakes are renumbered', 'Sam Lee,1,A;Sam Lee,2,A', 'Abe New,1,A;Sam Lee,2,A;Sam Lee,3,A', 'Sam Lee,1,A;Sam Lee,2,A', 3],
])('keeps work with its child when %s', async (_, first, second, after, asked) => {
  const { importing, children } = await classroomOf(first);
  const { questions, problems } = await importing(second);
  expect([children(), questions.length, problems.length]).toEqual([after, asked, asked]);
});

it('does as the teacher answers, and gives no child to two rows', async () => {
  const { importing, children } = await classroomOf('Tom Ash,1,A;Uma Bell,2,A');
  await expect(importing('Tom Ash,8,A;Tom Ash,9,A', 'all=same')).rejects.toThrow(
    'lines 2 and 3 cannot both be Tom Ash',
  );
  await expect(importing('Tom Ash,8,A', '2=yes')).rejects.toThrow('is not like 3=new');
  const list = 'Tam Oak,1,A;Val Cox,2,A';
  const [{ candidates }] = (await importing(list)).questions;
  await importing(list, `2=${candidates[0].key},3=new`);
  expect(children()).toBe('Tam Oak,1,A;Uma Bell,2,A;Val Cox,2,A');
  expect((await importing(list)).learners.map(({ change }) => change)).toEqual(['same', 'same']);
});

it('neither renames nor doubles anyone, however a class is renumbered', async () => {
  const NAMES = ['Tom Ash', 'Uma Ash', 'Val Cox', 'Wes Cox', 'Dan Day', 'Dee Day', 'Zed Eng'];
  const some = fc.shuffledSubarray(NAMES, { minLength: 1 });
  const listOf = (names) => names.map((name, i) => `${name},${i + 1},A`).join(';');
  const property = fc.asyncProperty(some, some, async (before, after) => {
    const { importing, children } = await classroomOf(listOf(before));
    await importing(listOf(after));
    const names = children()
      .split(';')
      .map((child) => child.split(',')[0]);
    expect(names.slice(0, before.length)).toEqual(before);
    expect(new Set(names).size).toBe(names.length);
  });
  await fc.assert(property, { seed: 15, numRuns: 60 });
});
