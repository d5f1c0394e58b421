import { afterAll, beforeAll, expect, it } from 'vitest';
import { startHost } from '../../scripts/host.js';
import { firstRun, PASSWORD } from '../../test/classroom.ts';
import { editBackup } from './backups/backup.ts';
import { keepBackup } from './backups/kept.ts';

let host;
beforeAll(async () => (host = await startHost()));
afterAll(() => host.stop());

it('takes an erased child’s name out of what their teacher wrote to others, and out of its copies', async () => {
  const desk = await firstRun(host.url);
  const colleague = await desk.addColleague('Mr Abe');
  const erased = await desk.addLearner('Sam Quiñones');
  const [friend, namesake] = [await desk.addLearner('Ana Ruiz'), await desk.addLearner('Sam Ito')];
  const stranger = await colleague.addLearner('Ben Dahl');
  const { classId } = erased;
  await desk.call('comment', { learnerId: friend.id, text: 'Ana, thank you for showing Sam the same pour.' });
  await desk.call('comment', { learnerId: namesake.id, text: 'Good, Sam! Now help Sam Quiñones.' });
  await colleague.call('comment', { learnerId: stranger.id, text: 'Ask your brother Sam.' });
  await desk.call('assign', { classId, lesson: 'first-pour', note: 'Sam goes first, then quinones.' });
  await desk.call('assign', {
    classId,
    learnerId: friend.id,
    lesson: 'read-the-meniscus',
    note: 'With Sam.',
  });
  const backup = await desk.call('backup');
  const restore = async () => {
    await desk.call('restore', {}, backup);
    await desk.call('signIn', { name: 'Ms Okafor', password: PASSWORD });
    await colleague.call('signIn', { name: 'Mr Abe', password: PASSWORD });
  };
  const kept = await keepBackup(host.data, 'daily');

  await desk.call('eraseLearner', { learnerId: erased.id });
  const commentTo = async (teacher, { id }) =>
    (await teacher.call('report', { learnerId: id })).comments[0].text;
  for (const step of [() => {}, restore]) {
    await step();
    expect(await commentTo(desk, friend)).toBe('Ana, thank you for showing [name] the same pour.');
    expect(await commentTo(desk, namesake)).toBe('Good, Sam! Now help [name].');
    expect(await commentTo(colleague, stranger)).toBe('Ask your brother Sam.');
    expect((await desk.call('assignments', { classId })).map(({ note }) => note).sort()).toEqual([
      'Sam goes first, then [name].',
      'With [name].',
    ]);
  }
  let comments;
  await editBackup(host.data, kept, async (copy) => {
    comments = copy.prepare('select text from comments').pluck().all();
    return false;
  });
  expect(comments).toContain('Good, Sam! Now help [name].');
});
