import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { onTestFinished } from 'vitest';
import { startHost } from '../scripts/host.js';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, openGame } from './player.ts';
import { fill, giveFile, setUpTeacher, takeFile, TEACHER, visit } from './teacher.ts';

const it = itInTurn(4);

async function laptop() {
  const host = await startHost();
  onTestFinished(() => host.stop());
  const player = await openGame('teacher', { settings: FLAT, url: host.url });
  const check = async (text) => {
    await player.see(text);
    await player.axe(String(text));
  };
  return { host, player, check };
}

/** The browser logs each refusal, and these journeys meet several. */
function forgetRefusals(player) {
  player.faults = player.faults.filter((fault) => !/status of (400|401|503)/.test(fault));
}

it('the Check-up leads to saving a backup, and then finds it', async () => {
  const { player, check } = await laptop();
  await setUpTeacher(player);
  await visit(player, 'Check-up');
  await check(/The classroom’s file was read through/);
  const first = player.page
    .getByRole('main')
    .getByRole('listitem')
    .filter({ hasText: 'None has been saved' });
  await first.getByRole('link', { name: 'Settings' }).click();
  await takeFile(player, 'Save a backup');
  await visit(player, 'Check-up');
  await player.see(/^One was saved on/);
});

it('a backup moves to a new laptop, and mends it when its classroom is emptied', async () => {
  const old = await laptop();
  await setUpTeacher(old.player);
  await visit(old.player, 'Children');
  await giveFile(old.player, 'Import a list', 'ward.csv', 'Name\nAna Ruiz\nBen Okafor');
  await old.player.tap('Import');
  await old.player.see('2 added');
  await visit(old.player, 'Settings');
  const backup = await takeFile(old.player, 'Save a backup');
  await old.check('You last saved one');
  await old.player.tap('Show the recovery key');
  await fill(old.player, { 'Your password': TEACHER.password });
  await old.player.tap('Show');
  await old.check('AGE-SECRET-KEY');
  const key = await old.player.page.getByText('AGE-SECRET-KEY').textContent();

  const { host, player, check } = await laptop();
  await check('Have you used Decant before');
  await giveFile(player, 'Restore a backup', 'ward.csv', 'Name\nAna Ruiz');
  await check('That file is not a backup of a Decant classroom. Nothing was changed.');
  await giveFile(player, 'Restore a backup', backup.name, backup.bytes);
  await fill(player, { 'Password or recovery key': 'a wrong guess' });
  await player.tap('Open');
  await check('could not be opened with that password');
  await fill(player, { 'Password or recovery key': key });
  await player.tap('Open');
  await check('The backup is undamaged');
  await player.tap('Restore');
  await check('Restored, with 2 children.');
  await setUpTeacher(player);
  await visit(player, 'Children');
  await giveFile(player, 'Import a list', 'late.csv', 'Name\nCleo Late');
  await player.tap('Import');
  await player.see('1 added');
  await visit(player, 'Settings');
  await giveFile(player, 'Restore a backup', backup.name, backup.bytes);
  await check('Not in the backup, and kept: 1 child (Cleo Late).');
  await player.tap('Restore');
  await player.see('Restored, with 3 children.');

  // The page is open when the damage comes, and a saved backup is newer than those on the laptop.
  await setUpTeacher(player);
  await takeFile(player, 'Save a backup');
  await player.see('You last saved one');
  for (const suffix of ['', '-wal']) truncateSync(join(host.data, `classroom.sqlite${suffix}`));
  await check('The classroom needs restoring');
  await player.see('The newest backup is the one that you saved');
  await player.page
    .getByRole('button', { name: /^Restore…/ })
    .first()
    .click();
  await check('cannot be read');
  await player.tap('Restore');
  await player.see('Restored, with 3 children.');
  await setUpTeacher(player);
  await visit(player, 'Children');
  await player.see('Cleo Late');
  forgetRefusals(player);
});

it('the teacher says how a class list is to be read, and who a doubtful row is', async () => {
  const { player, check } = await laptop();
  const choose = (label, words) => player.page.getByLabel(label).selectOption({ label: words });
  await setUpTeacher(player);
  await visit(player, 'Children');
  const list = 'Příjmení;Jméno;Číslo\r\nKovář;Jiří;1\r\nČerná;Žofie;2\r\n';
  await giveFile(player, 'Import a list', 'czech.csv', iconv.encode(list, 'windows-1250'));
  await check('cannot tell which column');
  await player.page.getByLabel('Which spelling').selectOption('windows-1250');
  await choose('Příjmení', 'Family name');
  await choose('Jméno', 'Given name');
  await choose('Číslo', 'School ID');
  await player.page.getByRole('row', { name: 'Jiří Kovář 1 My class Add' }).waitFor();
  await check('Žofie Černá');
  await player.tap('Import');
  await player.see('2 added');

  await giveFile(player, 'Import a list', 'later.csv', 'Name,ID\nGeorge Kovář,1\nŽofie Černá,2');
  await check('Left out until you answer');
  await choose('Line 2: George Kovář', 'Yes, Jiří Kovář, ID 1, in My class');
  await player.see('was called Jiří Kovář');
  await player.tap('Import');
  await player.see('0 added and 1 updated');
});
