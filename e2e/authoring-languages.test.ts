// The experiment editor and the studies' pages, in the pseudo-language.
import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { disguise } from '../text/pseudo.ts';
import { openGame } from './player.ts';
import { unmarkedText } from './proofreader.ts';
import { setUpTeacher, visit } from './teacher.ts';

const it = itInTurn(3);

/** Units, and the names in formulas, which are the same in every language. */
const UNTRANSLATED =
  /mol\/L|mm|cm|\b(?:amount|strength|graph|answer|volume|result|run|clock|gradient|after|before)\b/g;

/** Goes on from the page that is open, in the pseudo-language. */
async function proofreading({ page }) {
  const url = new URL(page.url());
  url.searchParams.set('lang', 'qps');
  await page.goto(url.href);
  const found = new Set();
  const read = async () => {
    await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
    for (const text of await page.evaluate(unmarkedText))
      if (/[aceinouy]/i.test(text.replace(UNTRANSLATED, ''))) found.add(text);
  };
  const button = (name) =>
    page
      .getByRole('button')
      .filter({ hasText: disguise(name) })
      .first();
  const press = async (...names) => {
    for (const name of names) await button(name).click();
    await read();
  };
  return { found, read, press, button };
}

it('leaves nothing in English in the editor', async () => {
  const teacher = await openGame('teacher');
  const { page } = teacher;
  await setUpTeacher(teacher);
  await visit(teacher, 'Experiments');
  await page.getByText('New experiment').click();
  await teacher.see('What is it about?');
  const { found, read, press, button } = await proofreading(teacher);
  await press('Add a curriculum point');
  await press('Bench', 'Beaker', 'Small beaker', 'Mat', 'A number in a range');
  await press('Steps', 'A task at the bench');
  for (let i = 0, count = 1; i < count; i++) {
    await button('Add a goal').click();
    const offers = page.locator('dialog.offers li button');
    await offers.first().waitFor();
    count = await offers.count();
    if (i === 0) await read();
    await offers.nth(i).click();
  }
  await read();
  await press('Work out a number', 'Add a challenge');
  await press('Play it');
  await press('About', 'An investigation', 'Clear it');
  await press('Plan', 'Add a risk', 'A prediction');
  await press('Method', 'Something to do', 'A reading', 'Add a slip', 'Add a flaw');
  await press('Results', 'Add a worked-out column', 'A calculation');
  await press('Save');
  expect([...found]).toEqual([]);
});

it('leaves nothing in English on the studies’ pages', async () => {
  const teacher = await openGame('teacher');
  const { page } = teacher;
  await setUpTeacher(teacher);
  await visit(teacher, 'Studies');
  await teacher.see('Ready to run');
  const { found, read, press, button } = await proofreading(teacher);
  const follow = (name) =>
    page
      .getByRole('link')
      .filter({ hasText: disguise(name) })
      .first()
      .click();
  await page.locator('.shelf').first().waitFor();
  await read();
  await follow('Open');
  await press('Enrol someone');
  await button('Enrol').click();
  await page.locator('.study-link').waitFor();
  await press('Withdraw');
  await page.keyboard.press('Escape');
  await follow('Back to the study');
  await press('Export');
  await page.keyboard.press('Escape');
  await follow('Studies');
  await follow('New study');
  await press('Save');
  expect([...found]).toEqual([]);
});
