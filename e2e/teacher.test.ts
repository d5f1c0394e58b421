import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, openGame, PATIENCE } from './player.ts';
import { fill, giveFile, setUpTeacher, takeFile, TEACHER, visit } from './teacher.ts';
import { LESSON, workFile } from './work-file.ts';

const it = itInTurn(1);

const HOSTILE = '=1+1<img src=x onerror=alert(1)>';

it("a teacher's day, with every page accessible and every name only text", async () => {
  const player = await openGame('teacher', { settings: FLAT });
  const { page } = player;
  const dialog = page.getByRole('dialog');
  const link = (name) => page.getByRole('link', { name, exact: true }).first();
  const rows = (name) => page.getByRole('table', { name }).locator('tbody tr');
  const choose = (label, words) => page.getByLabel(label, { exact: true }).selectOption({ label: words });
  const check = async (text) => {
    await player.see(text);
    await player.axe();
    expect(await page.locator('img[src=x]').count()).toBe(0);
  };
  /** The browser reports a refused request as an error, and here one is meant. */
  const refused = async (text) => {
    await page.getByRole('alert').or(page.getByRole('status')).getByText(text).waitFor();
    expect(player.faults.splice(0)).toEqual([expect.stringMatching(/status of 4\d\d/)]);
  };

  await check('Welcome to Decant');
  await setUpTeacher(player);
  await page.getByLabel('Child’s name').fill(HOSTILE);
  await page.keyboard.press('Enter');
  await link(HOSTILE).waitFor();
  await check('Three steps to start');

  await visit(player, 'Children');
  await giveFile(player, 'Import a list', 'old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await refused('is an old Excel file');
  await giveFile(player, 'Import a list', 'ward.csv', 'Pupil;ID\nRuiz, Ana;0042\n;7\n林 蓮;0107');
  await check('Line 3: there is no name');
  await player.tap('Import');
  await check('ID 0042');
  await giveFile(player, 'Import a list', 'again.csv', (await takeFile(player, 'Save the list')).bytes);
  await player.see('0 to add, 0 to update, 3 to leave');
  await player.tap('Cancel');
  await giveFile(player, 'Import a list', 'other.csv', 'Pupil;ID\nBen Okafor;0042');
  await player.see('Is this Ana Ruiz?');
  await player.tap('Cancel');
  await page.route('**/api/learners?*', (route) => route.abort(), { times: 1 });
  await link('Sign-in cards').click();
  // The page asks again by itself when the host has not answered.
  await page.getByRole('heading', { name: 'Ana Ruiz' }).waitFor();
  expect(player.faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  await check(/^\w{4}-\w{4}$/);

  await visit(player, 'Lessons');
  await choose('Age', '9');
  await choose('Topic', 'Chemistry');
  await check(LESSON);
  expect(await player.button('Assign: First pour').count()).toBe(0);
  await player.tap(`Assign: ${LESSON}`);
  await fill(player, { 'Due date (optional)': '2020-03-01' });
  await player.tap('Assign');
  await player.see('The due date, 1 Mar 2020, has passed.');
  await fill(player, { 'Due date (optional)': '2127-03-01', 'Note to the child (optional)': HOSTILE });
  await dialog.getByText('Assists').click();
  await page.getByLabel('Steady hand').check();
  await choose('Text size', '150%');
  await check('None of them costs a star');
  await player.tap('Assign');
  await player.see('For everyone · Due 1 Mar 2127 · Steady hand · Text size: 150%');

  await visit(player, 'Tablets');
  await giveFile(player, 'Take in a tablet’s file', 'work.json', workFile());
  await choose('Whose is it?', 'Ana Ruiz');
  await check('Say whose it is');
  await player.tap('Take it in');
  await player.see('Ana Ruiz: 4 new');
  const [{ reply }] = JSON.parse((await takeFile(player, 'Save the reply file')).bytes).replies;
  expect(reply.inbox.assignments).toMatchObject([
    { note: HOSTILE, assists: { steadyHand: true, textSize: 150 } },
  ]);

  const moved = {
    open: true,
    secure: false,
    addresses: ['http://new.test/'],
    changedFrom: 'http://old.test/',
  };
  await page.route('**/api/network', (route) => route.fulfill({ json: moved }));
  await visit(player, 'Class');
  await player.see('address has changed. It was http://old.test/');
  await check('Ana Ruiz needs help.');
  await player.tap('Helped: Ana Ruiz');
  await page.getByText('Ana Ruiz needs help.').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: /^Done/ }).click();
  await player.see('99 °C');
  await player.see('Answered 99. That is too high.');
  await page.getByRole('slider').press('ArrowRight');
  await expect
    .poll(() => page.getByRole('slider').getAttribute('aria-valuetext'), PATIENCE)
    .toMatch(/^0:01 of/);
  expect(await rows('Notebook').count()).toBe(await page.locator('.halves .graph circle').count());
  expect(await rows('Notebook').count()).toBeGreaterThan(2);
  await fill(player, { 'Comment for the child': HOSTILE });
  await player.tap('Send comment');
  await check(`${TEACHER.name} · `);
  await link('All their work').click();
  await check('Every attempt');

  await visit(player, 'Results');
  await check('3 rows');
  for (const [status, count] of Object.entries({ 'Any status': 3, Done: 1, 'Not started': 2 })) {
    await choose('Status', status);
    await expect.poll(() => rows('Results').count(), PATIENCE).toBe(count);
    const { name, bytes } = await takeFile(player, 'Save for Excel');
    const { data } = Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true });
    expect(name).toMatch(/\.csv$/);
    expect(data.map((row) => row.Child)).toEqual(
      (await rows('Results').locator('th').allTextContents()).map((child) => child.replace(/^=/, "'=")),
    );
  }

  await visit(player, 'Experiments');
  await check('None yet');
  await visit(player, 'Home school');
  await page.getByLabel('First pour').check();
  await check('Record store settings');
  const scorm = unzipSync((await takeFile(player, 'Save SCORM zip')).bytes);
  expect(strFromU8(scorm['imsmanifest.xml'])).toContain('First pour');
  expect(JSON.parse((await takeFile(player, 'Save xAPI file')).bytes).length).toBeGreaterThan(1);

  await visit(player, 'Settings');
  await check(`${TEACHER.name} (you)`);
  const backup = await takeFile(player, 'Save a backup');

  await visit(player, 'Children');
  await player.tap('Archive: Ana Ruiz', 'Erase: Ana Ruiz');
  await fill(player, { 'Type “erase” to confirm': 'no' });
  await player.tap('Erase for good');
  await check('Nothing was erased');
  await fill(player, { 'Type “erase” to confirm': 'erase' });
  await player.tap('Erase for good');
  await link('Ana Ruiz').waitFor({ state: 'detached' });

  await visit(player, 'Settings');
  await giveFile(player, 'Restore a backup', backup.name, backup.bytes);
  await player.tap('Restore');
  await check('1 child erased since then stayed erased');
  // The page's polls may have met the end of the session.
  player.faults = player.faults.filter((fault) => !fault.includes('401'));
  await fill(player, { Password: 'not the password' });
  await player.tap('Sign in');
  await refused(/password/);
});
