import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { byTaps, CONCLUSION, Investigator } from './investigating.ts';
import { follow, whoTool } from './learner.ts';
import { FLAT, openGame, wardUrl } from './player.ts';
import { fill, giveFile, setUpTeacher, visit } from './teacher.ts';

const it = itInTurn(2);

const TITLE = 'Hot and cold';

/** Makes the same investigation as test/mixing.ts, from nothing. */
async function makeInvestigation(teacher) {
  const { page } = teacher;
  const field = (name, within = page) => within.getByLabel(name, { exact: true });
  const group = (name) => page.getByRole('group', { name, exact: true });
  const next = async (stage) => {
    await teacher.axe(stage);
    await page.getByRole('button', { name: /^Next: / }).click();
  };
  const water = async (Name, fields) => {
    await teacher.tap('Add a reagent');
    await field('Search by name or formula').fill('water');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Water/ })
      .first()
      .click();
    await fill(teacher, { Name, ...fields });
  };
  await teacher.tap('An investigation');
  await fill(teacher, {
    Title: TITLE,
    'In one sentence': 'Mix them.',
    'The question to investigate': 'Does more hot water make the mixture hotter?',
  });
  await field('It covers a practical of (optional)').selectOption('gcse');
  await page.getByRole('checkbox', { name: /^4\. / }).check();
  await next('About');

  await fill(teacher, {
    'Its title': 'Mixing',
    'What to plan': 'Plan a fair test.',
    'What it is': 'Hot water',
    Unit: 'mL',
    'Values to choose from': '5, ten',
  });
  await teacher.see('“ten” is not a number.');
  await field('Values to choose from').fill('5,10, 15 mL');
  await teacher.tap('Add a risk');
  await field('The hazard').fill('Hot water can scald.');
  await page.getByRole('textbox', { name: 'Choice 1' }).fill('Pour slowly');
  await page.getByRole('textbox', { name: 'Choice 2' }).fill('Feel it first');
  await next('Plan');

  await teacher.tap('Add Beaker');
  await water('Cold', { 'Amount (mL)': '100' });
  await teacher.tap('Add Small beaker');
  await water('Hot', { 'Temperature (°C)': '80' });
  await field('Amount (mL): fixed or unknown').selectOption('{amount}');
  await teacher.tap('All apparatus and reagents');
  await field('Search by name or formula').fill('thermometer');
  await page.getByRole('dialog').getByRole('button', { name: 'Thermometer', exact: true }).click();
  await teacher.tap('Done');
  await next('Bench');

  await teacher.tap('Something to do', 'Put in', 'Pour', 'A reading');
  await field('Instruction', group('Step 1')).fill('Put the thermometer in, and tip in the hot water.');
  await field('After the first run, this can be done for them').check();
  await field('Instruction', group('Step 2')).fill('Read the thermometer.');
  await next('Method');

  await teacher.tap('Remove question 3', 'A calculation');
  const sum = group('2. A calculation');
  await field('Ask', sum).fill('How much hotter is the hottest than the coolest?');
  await field('What it is', sum).fill('Rise');
  await field('The right answer is').fill('range(heat)');
  await teacher.see('There is no “heat” here');
  await field('The right answer is').fill('range(temperature)');
  await field('Short name', group('Column 1')).fill('heat');
  await field('Short name', group('Column 1')).blur();
  await page.reload();
  expect(await field('The right answer is').inputValue()).toBe('range(heat)');
  await next('Results');

  await page.getByRole('heading', { name: 'It can be done', exact: true }).waitFor();
  await teacher.tap('Try it as a child would');
  await page.frameLocator('iframe').getByText('How much help would you like?').waitFor();
  await teacher.tap('Stop playing');
  await next('Play it');
  await teacher.tap('Save the experiment');
  await teacher.see(`“${TITLE}” is saved.`);
}

it('a teacher makes an investigation, assigns it at a level, and gets its write-up and record', async () => {
  const teacher = await openGame('teacher', { settings: FLAT });
  const desk = teacher.page;
  await setUpTeacher(teacher);
  await visit(teacher, 'Children');
  await giveFile(teacher, 'Import a list', 'ward.csv', 'Surname;First name\r\nRuiz;Ana\r\n');
  await teacher.tap('Import');
  await desk.getByRole('link', { name: 'Sign-in cards' }).click();
  const code = await desk.getByText(/^\w{4}-\w{4}$/).textContent();
  await visit(teacher, 'Experiments');
  await desk.getByText('New experiment').click();
  await makeInvestigation(teacher);
  await visit(teacher, 'Lessons');
  await teacher.tap(`Assign: ${TITLE}`);
  await desk.getByLabel('Level of help in investigations').selectOption('guided');
  await teacher.tap('Assign');
  await visit(teacher, 'Class');

  const child = await openGame('', {
    url: wardUrl(),
    screen: 'phone',
    settings: { ...FLAT, reducedMotion: true },
  });
  await whoTool(child).tap();
  await child.page.getByLabel('The code on your card').fill(code);
  await child.page.keyboard.press('Enter');
  await child.see('From your teacher');
  await follow(child, TITLE);
  await child.see('Your level of help has been chosen.');
  await new Investigator(child, byTaps).doItAll();
  await child.button('Write-up').waitFor();

  await desk.getByRole('link', { name: /^Done/ }).click();
  expect(await desk.locator('.write-up blockquote').textContent()).toBe(CONCLUSION);
  await desk.locator('.write-up').getByText('Ana Ruiz').waitFor();
  await desk.getByRole('slider').first().press('End');
  await teacher.axe('the write-up');
  await desk.getByRole('link', { name: 'All their work' }).click();
  await desk.getByRole('link', { name: 'Record of practicals' }).click();
  expect(await desk.locator('.record').innerText()).toMatch(
    /Ana Ruiz.*GCSE required practical 4.*Guided.*Reading scales\s3 of 3/s,
  );
  await teacher.axe('the record');
});
