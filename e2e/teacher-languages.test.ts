import { expect, onTestFinished } from 'vitest';
import { startHost } from '../scripts/host.js';
import { desk } from '../text/desk-words.ts';
import workbook from '../text/en/workbook.json';
import { disguise } from '../text/pseudo.ts';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, openGame, PATIENCE } from './player.ts';
import { unmarkedText } from './proofreader.ts';
import { TEACHER } from './teacher.ts';
import { workFile } from './work-file.ts';

const it = itInTurn(2);

/** What the browser writes in dates and lists, addresses, and the names of files and columns in this test. */
const ALLOWED = /\d+ \p{L}{3,4} \d{4}(, [\d:]+)?| and | or |https?:\/\/\S+|\d\.(csv|xls)|^(Name|ID)$/u.source;

it('every teacher’s page is translated, and so is what the host has to say', async () => {
  const player = await openGame('teacher?lang=qps', { settings: FLAT });
  const { page } = player;
  const { common, children, lessons, results, settings, tablets, faults, school } = desk;
  const found = [];
  const named = (text) => disguise(text).replace(/\{\{.*/, '');
  const control = (text) => page.locator('button, a, summary', { hasText: named(text) });
  const press = (text) => control(text).last().click();
  const read = async (text) => {
    await page.getByText(named(text)).filter({ visible: true }).first().waitFor();
    await page.locator('.waiting').first().waitFor({ state: 'detached' });
    found.push(...(await page.evaluate(unmarkedText, ALLOWED)).map((each) => `${text}: ${each}`));
  };
  const enter = async (label, value) => {
    await page.getByLabel(named(label)).fill(value);
    await page.keyboard.press('Enter');
  };
  const give = async (button, name, contents) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button)]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
  };
  const refused = async (text) => {
    await page.getByText(disguise(text).split('}}').at(-1)).waitFor();
    found.push(...(await page.evaluate(unmarkedText, ALLOWED)));
    expect(player.faults.splice(0)).toEqual([expect.stringMatching(/status of 4\d\d/)]);
  };
  const go = (address) => page.evaluate((hash) => (location.hash = hash), address);
  const close = () => page.keyboard.press('Escape');

  // People are called by numbers, which need no translating.
  await read(common.signIn.choosePassword);
  await page.getByLabel(named(common.signIn.name)).fill('1');
  await enter(common.password, TEACHER.password);
  await read(desk.class.first.eachGets);
  await enter(children.add.name, '101');
  await read(desk.class.everyone);

  await go('/children');
  await give(children.list.open, '1.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await refused(faults.file.oldExcel);
  await give(children.list.open, '1.csv', 'Name,ID\n,7\n102,8');
  await read(faults.list.noName);
  await close();
  await press(common.edit);
  await read(children.edit.lost);
  await close();
  await go('/cards');
  await read(children.cards.use);

  await go('/lessons');
  await read(lessons.shelf.course);
  await press(lessons.assign.action);
  await press(lessons.assists.title);
  await read(lessons.assists.free);
  await page.getByRole('dialog').locator('[type=submit]').click();
  await read(lessons.takeBack);
  await go('/experiments');
  await read(lessons.own.none);

  await go('/tablets');
  await give(tablets.file.take, '1.json', workFile());
  await read(tablets.file.guest);
  await page.getByLabel(named(tablets.file.whose)).selectOption({ label: '101' });
  await press(tablets.file.takeIt);
  await read(desk.class.call.helped);

  await go('/results');
  await read(results.chooseName);
  await page.getByRole('table').getByRole('link', { name: '101' }).first().click();
  await read(results.report.every);
  await page.locator('a[href*="/attempt/"]').first().click();
  await read(desk.replay.skip);
  await press(results.allWork);
  await press(results.report.record);
  await read(workbook.record.none);

  await go('/school');
  await press(school.xapi.settings);
  await read(school.xapi.addressHint);
  await go('/settings');
  await read(settings.backup.neverSaved);
  await page.getByLabel(named(settings.password.current)).fill('not the password');
  await enter(settings.password.new, 'another password');
  await refused(faults.wrongPresent);
  expect([...new Set(found)]).toEqual([]);
});

it('follows the browser, remembers a choice apart from the lab’s, and prints cards in a third language', async () => {
  const { url, stop } = await startHost();
  onTestFinished(stop);
  const player = await openGame('teacher', { url, context: { locale: 'ja-JP' } });
  const { page } = player;
  await expect.poll(() => page.title(), PATIENCE).toBe('先生用 Decant');
  await page.getByRole('combobox').selectOption('ar');
  await player.see('كلمة المرور');
  await page.reload();
  await page.locator('html[lang=ar][dir=rtl]').waitFor();
  await page.getByLabel('اسمك').fill(TEACHER.name);
  await page.getByLabel('كلمة المرور', { exact: true }).fill(TEACHER.password);
  await page.keyboard.press('Enter');
  await page.getByLabel('اسم الطفل').fill('Ana');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'اعرض بطاقته' }).click();
  await page.getByLabel('لغة البطاقات').selectOption('es');
  await page.locator('.passes [lang=es][dir=ltr]').getByText('Tarjeta del laboratorio Decant').waitFor();
  await player.axe();
  await page.goto(page.url().replace(/teacher.*/, ''));
  await page.locator('html[lang=ja] main.map').waitFor();
});
