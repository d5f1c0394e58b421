// Several children on one tablet, and what their teacher sees of it.
import Papa from 'papaparse';
import { beforeAll, expect } from 'vitest';
import { firstRun, PASSWORD, quiz as question } from '../test/classroom.ts';
import { itInTurn } from '../test/thorough.ts';
import { follow, quiz, stored, whoTool } from './learner.ts';
import { addLesson, FLAT, host, openGame, PATIENCE } from './player.ts';
import { fill, takeFile, visit } from './teacher.ts';
import { showCode } from '../events/card-code.ts';

const it = itInTurn(3);

const poll = (read) => expect.poll(read, PATIENCE);
const PORTAL = { contentType: 'text/html', body: '<h1>Welcome to the hospital Wi-Fi</h1>' };

let desk;
beforeAll(async () => {
  desk = await firstRun(host.url);
  addLesson(quiz('open'));
});

const link = ({ page }, name) => page.getByRole('link', { name }).first();
/** Spares the test the wait for the next try. */
const seeAfterSync = ({ page }, text) =>
  poll(async () => {
    await page.evaluate(() => void dispatchEvent(new Event('online')));
    return page.getByText(text).count();
  }).toBeGreaterThan(0);

async function signInTeacher(teacher) {
  await fill(teacher, { Password: PASSWORD });
  await teacher.tap('Sign in');
  await teacher.button('Sign out').waitFor();
}
async function signIn(tablet, { code }) {
  await whoTool(tablet).click();
  await tablet.page.getByLabel('The code on your card').fill(showCode(code));
  await tablet.tap('Sign in');
  await tablet.see('From your teacher');
}
async function signOut(tablet) {
  await whoTool(tablet).click();
  await tablet.tap('Sign out');
}
async function finish(tablet) {
  await tablet.tap('Water', 'Water');
  await tablet.button('Play again').waitFor();
  await tablet.tap('Close');
}

it("keeps each child's work with that child, on a tablet that they share", async () => {
  const { id: classId } = await desk.call('addClass', { name: 'Ward 2' });
  const [ana, ben] = [await desk.addLearner('Ana Ruiz'), await desk.addLearner('Ben Okafor', { classId })];
  await desk.call('assign', { classId, lesson: 'open', note: 'For Ward 2' });
  const tablet = await openGame('?lesson=open', { screen: 'small', settings: FLAT });

  // Ben plays as a guest, and watches the first answer. Ana is next, and takes his try for hers.
  await tablet.tap('Show me');
  await finish(tablet);
  await follow(tablet, 'Quiz open');
  await tablet.tap('Sand', 'Map');
  await signIn(tablet, ana);
  await tablet.tap('Did you play as a guest?');
  await tablet.page.getByRole('checkbox').last().check();
  await tablet.tap('These are mine');
  await tablet.see('Sent to your teacher');
  await signOut(tablet);
  await tablet.tap('My tries');
  expect(await tablet.page.locator('.attempts li').count()).toBe(0);
  await tablet.tap('Close');
  await signIn(tablet, ben);
  await tablet.see('For Ward 2');
  expect(await tablet.button('Did you play as a guest?').count()).toBe(0);
  await tablet.tap('Raise hand');
  await tablet.see('not at their screen');

  // The teacher is looking at Ana's class, sees Ben's hand, and puts the attempt right.
  const teacher = await openGame('teacher', { settings: FLAT });
  await signInTeacher(teacher);
  await teacher.see('Ben Okafor, in Ward 2, needs help.');
  await poll(() => teacher.page.title()).toMatch(/^\(1\) Help needed/);
  await link(teacher, /^Done/).click();
  await teacher.see('Had watched this answered');
  expect(await teacher.page.locator('.facts').innerText()).toMatch(
    /Right first time\s+1 of 2.*Show me\s+Step 1/s,
  );
  await teacher.tap('Helped: Ben Okafor, in Ward 2', 'Move to another child');
  await teacher.page.getByLabel('It belongs to').selectOption({ label: 'Ben Okafor · Ward 2' });
  await teacher.axe();
  await teacher.tap('Move it');
  await teacher.see('Ben Okafor: Quiz open');
  await seeAfterSync(tablet, 'Done');
  await poll(() => whoTool(tablet).innerText()).toMatch(/[1-3] star/);
  const stars = await whoTool(tablet).innerText();

  // It is set again, and Ben does it while the laptop cannot be reached.
  await teacher.page.getByLabel('Showing class').selectOption({ label: 'Ward 2' });
  await visit(teacher, 'Lessons');
  await teacher.tap('Set again: Quiz open, for everyone');
  await teacher.tap('Save');
  await visit(teacher, 'Results');
  await teacher.page.getByRole('table').getByText('Set again').waitFor();
  await seeAfterSync(tablet, 'Do it again');
  await signOut(tablet);
  await tablet.page.route('**/api/**', (route) => route.fulfill(PORTAL));
  await poll(async () =>
    JSON.stringify([await tablet.page.evaluate(() => ({ ...localStorage })), await stored(tablet, 'mail')]),
  ).not.toMatch(/Okafor|Ruiz|For Ward 2/);
  await tablet.page.reload();
  await signIn(tablet, ana);
  await whoTool(tablet).getByText('0 stars').waitFor();
  await signOut(tablet);
  await signIn(tablet, ben);
  await tablet.see('For Ward 2');
  await poll(() => whoTool(tablet).innerText()).toBe(stars);
  await follow(tablet, 'Quiz open');
  await finish(tablet);
  await tablet.see('Saved on this tablet');
  await tablet.page.unrouteAll();
  await seeAfterSync(tablet, 'Sent to your teacher');

  await teacher.page.getByRole('table').getByText('Done').waitFor();
  const csv = (await takeFile(teacher, 'Save for Excel')).bytes.toString();
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Child: 'Ben Okafor', Status: 'Done', Attempts: '2', 'Right first time': '1', 'Steps shown': '1' },
  ]);
});

it('keeps the stars of a deleted experiment, and stops a replaced card offline too', async () => {
  const cleo = await desk.addLearner('Cleo');
  const { id: lesson } = await desk.call('saveLesson', { file: quiz('mine') });
  await desk.call('assign', { classId: cleo.classId, learnerId: cleo.id, lesson });
  const tablet = await openGame('', { settings: FLAT });
  await signIn(tablet, cleo);
  await follow(tablet, 'Quiz mine');
  await finish(tablet);
  await desk.call('removeLesson', { lesson });
  await seeAfterSync(tablet, 'off your list');
  await poll(() => whoTool(tablet).innerText()).toContain('3 stars');

  await signOut(tablet);
  const sealed = async () => (await stored(tablet, 'mail')).filter(({ iv }) => iv).length;
  await poll(sealed).toBe(1);
  await desk.call('newCard', { learnerId: cleo.id });
  await tablet.page.reload();
  await poll(sealed).toBe(0);
  await tablet.page.route('**/api/**', (route) => route.fulfill(PORTAL));
  await whoTool(tablet).click();
  await tablet.page.getByLabel('The code on your card').fill(cleo.code);
  await tablet.tap('Sign in');
  await tablet.see('is not answering');
});

it('keeps terms and typed words, and takes a name off the screen at signing out', async () => {
  const dev = await desk.addLearner('Dev');
  // A due date that has passed since it was set does not stand in the way of other changes.
  const terms = { due: '2020-03-01', note: 'Rest first', assists: { steadyHand: true } };
  await desk.call('assign', { classId: dev.classId, lesson: 'first-pour', ...terms });
  const teacher = await openGame('teacher#/lessons', { screen: 'small', settings: FLAT });
  const { page } = teacher;
  await signInTeacher(teacher);
  await teacher.tap('Assign: First pour', 'Assign');
  await teacher.see('is changed');
  await teacher.tap('Assign: First pour');
  await page.getByLabel('For', { exact: true }).selectOption({ label: 'Dev' });
  await page.getByLabel('Slow motion').check();
  await teacher.tap('Assign');
  await teacher.see('For Dev · Due 1 Mar 2020 · Steady hand · Slow motion');
  expect(await desk.call('assignments', { classId: dev.classId })).toMatchObject([
    terms,
    { due: null, note: '', assists: { slowMotion: true } },
  ]);

  await page.goto(`${host.url}teacher#/child/${dev.id}`);
  const comment = page.getByLabel('Comment for the child');
  for (const send of [false, true]) {
    await comment.fill(`Well done, ${send}`);
    await page.context().clearCookies();
    if (send) await page.evaluate(() => document.querySelector('main form')?.requestSubmit());
    await signInTeacher(teacher);
    expect(await comment.inputValue()).toBe(`Well done, ${send}`);
  }
  expect(teacher.faults.splice(0).filter((fault) => !fault.includes('status of 401'))).toEqual([]);

  await visit(teacher, 'Children');
  await teacher.tap('Archive: Dev');
  await teacher.see('Dev is archived');
  await teacher.tap('Sign out');
  await page.getByLabel('Password', { exact: true }).waitFor();
  expect(await page.locator('body').innerText()).not.toContain('Dev');
  expect(teacher.faults.splice(0).filter((fault) => !fault.includes('status of 401'))).toEqual([]);
});

it('lists drafts, and loses no edit to a lost reply or a second tab', async () => {
  await desk.call('saveLesson', { file: question() });
  const own = async () =>
    (await desk.call('lessons')).filter(({ source }) => source === 'own').map(({ title }) => title);
  const teacher = await openGame('teacher#/experiments', { settings: FLAT });
  const { page } = teacher;
  await signInTeacher(teacher);
  await page.locator('[href$="copy/quiz"]').click();
  await page.route('**/api/lessons', async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await teacher.tap('Save', 'Save the experiment');
  await teacher.see('will not make a second copy');
  await teacher.tap('Save the experiment');
  await teacher.see('“Quiz (copy)” is saved.');
  expect(await own()).toEqual(['Quiz', 'Quiz (copy)']);

  for (const title of ['Fizz', 'Foam']) {
    await link(teacher, 'New experiment').click();
    await fill(teacher, { Title: title });
    await teacher.tap('Close');
    await link(teacher, `Carry on: ${title}`).waitFor();
  }
  await teacher.axe();
  await teacher.tap('Discard: Fizz', 'Discard');
  await link(teacher, 'Carry on: Fizz').waitFor({ state: 'detached' });

  await page.locator('[href$="edit/quiz"]').click();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByLabel('Title', { exact: true }).waitFor();
  await fill(teacher, { Title: 'First tab' });
  await poll(() => second.getByLabel('Title', { exact: true }).inputValue()).toBe('First tab');
  await teacher.tap('Save', 'Save the experiment');
  await teacher.see('“First tab” is saved.');
  await second.getByLabel('Title', { exact: true }).fill('Second tab');
  for (const name of ['Save', 'Save the experiment'])
    await second.getByRole('button', { name, exact: true }).click();
  await second.getByText('Another version, “First tab”').waitFor();
  await second.getByRole('button', { name: 'Save as a separate experiment' }).click();
  await second.getByText('“Second tab” is saved.').waitFor();
  expect((await own()).sort()).toEqual(['First tab', 'Quiz (copy)', 'Second tab']);
  expect(teacher.faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});
