import { expect } from 'vitest';
import { smallStudy, Volunteer } from '../test/studies.ts';
import { itInTurn } from '../test/thorough.ts';
import { host, openGame } from './player.ts';
import { enrolThroughPages, exportThroughPages, openStudy } from './study-desk.ts';
import { fill, giveFile, setUpTeacher, takeFile, visit } from './teacher.ts';

const it = itInTurn(2);

it('opens a study, follows a participant, edits it, exports, and withdraws them', async () => {
  const player = await openGame('teacher');
  const { page } = player;
  const link = (name) => page.getByRole('link', { name, exact: true });
  await setUpTeacher(player);
  await visit(player, 'Studies');
  await player.see('Does force help pouring?');
  await player.axe('studies');
  await giveFile(player, 'Open a file', 'small.json', `\ufeff${JSON.stringify(smallStudy())}`);
  await player.see('Nobody yet.');

  const { code, participant } = await enrolThroughPages(player, 'Small', 'Noor Haddad');
  await player.axe('invitation');
  const tablet = new Volunteer(host.url, code);
  await tablet.open();
  await tablet.sync([tablet.consent(), tablet.visit(), ...tablet.everything().slice(0, 3)]);
  await player.see('3 of 14');
  await fill(player, { Note: 'noor was tired on 3 March' });
  await player.tap('Add the note', 'Void: step 2');
  await fill(player, { Reason: '<b>Nurse</b> came in' });
  await player.tap('Void it');
  await player.see('Voided: <b>Nurse</b> came in');
  await player.axe('participant');

  await openStudy(player, 'Small');
  await player.see('Under way');
  await player.axe('study');
  await player.tap('Export');
  await player.see('Participants still under way: 1.');
  await page.keyboard.press('Escape');
  await link('Edit').click();
  await player.tap('Questionnaire');
  await player.tap('Save');
  await player.see('Not saved yet: 1 thing to put right.');
  await player.axe('editor');
  await fill(player, { Ask: 'Was it fun?' });
  await page.reload();
  await player.see('These are your unsaved changes');
  await player.tap('1. Test', 'Ask these again at the end');
  await fill(player, { 'Choices, one to a line': 'Air\nIce\nSand' });
  await player.see('Choose the right answer.');
  await player.see('“Which is heavier?” has other choices after.');
  await player.tap('Ask the pre-test’s questions in both', '1. Test');
  await page.getByRole('group', { name: '1. Test' }).getByLabel('Name in the tables').first().fill('start');
  await fill(player, { Title: 'does force help pouring?' });
  await player.see('Another of your studies has this title.');
  await fill(player, { Title: 'Small' });
  await player.tap('Save');
  await player.see('The part “before” will be called “start” in the tables, and keeps its 1 result.');
  await player.axe('effects');
  await player.tap('Save the changes');
  await player.see('Saved as revision 2.');
  const saved = JSON.parse(String((await takeFile(player, 'Save as a file')).bytes));
  expect(saved.blocks.at(-2).questions).toEqual([{ id: 'question', type: 'faces', ask: 'Was it fun?' }]);

  const unread = await exportThroughPages(player, 'Small');
  expect(unread.table('notes')).toMatchObject([{ text: '', text_status: 'unread' }]);
  await link('Review text').click();
  const note = page.getByRole('group', { name: 'Participant 1, Note 1' });
  await note.getByLabel('Hide “3 March”').uncheck();
  await note.getByLabel('Other words to hide').fill('Tired');
  await player.axe('review');
  await player.tap(
    'Release: Participant 1, Note 1',
    'Withhold it all: Participant 1, Reason for voiding a trial',
  );
  await player.see('0 of 2 still to read');

  const { table } = await exportThroughPages(player, 'Small');
  expect(table('responses')).toMatchObject([{ block: 'start', block_key: 'before' }]);
  expect(table('trials')[0]).toMatchObject({ void_reason: '', text_status: 'withheld' });
  expect(table('participants')).toMatchObject([{ participant, revision: '1', steps_planned: '14' }]);
  expect(table('trials').map(({ voided }) => voided)).toEqual(['true', 'false']);
  expect(table('notes')).toMatchObject([{ text: '[name] was [hidden] on 3 March' }]);

  await link('Noor Haddad').click();
  await player.tap('Withdraw');
  await fill(player, { 'Type “erase” to confirm': 'erase' });
  // A look at their progress that crossed with the withdrawal would be answered 404, which the browser logs.
  await page.route('**/api/participants/*', (route) =>
    route.request().method() === 'GET' ? undefined : route.continue(),
  );
  await player.tap('Withdraw and erase');
  await player.see('1 enrolment, 1 withdrawn');
  expect((await tablet.sync()).status).toBe('withdrawn');
});
