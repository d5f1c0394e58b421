// Finding a lesson, and the things that bring a child back.
import { expect, onTestFinished } from 'vitest';
import { startHost } from '../scripts/host.js';
import { firstRun } from '../test/classroom.ts';
import { english } from '../text/english.ts';
import { disguise } from '../text/pseudo.ts';
import { itInTurn } from '../test/thorough.ts';
import { eventsOfType, follow, quiz } from './learner.ts';
import { addLesson, FLAT, openGame, PATIENCE } from './player.ts';
import { clippedText, unmarkedText } from './proofreader.ts';
import { fill, setUpTeacher, visit } from './teacher.ts';
import { cardLink } from '../events/card-code.ts';

const it = itInTurn(4);

const DAY = 86_400_000;
const open = ({ page }, name) => page.getByRole('button', { name }).first().click();
const titles = ({ page }) => page.locator('main a strong').allInnerTexts();

it('shows a newcomer a few lessons, finds the rest in their language, and comes back to the course', async () => {
  const player = await openGame('?lang=es', { screen: 'small', settings: FLAT });
  const { page } = player;
  await page.locator('.courses').first().waitFor();
  expect((await titles(player)).length).toBeLessThan(8);
  await page.getByRole('searchbox').fill('MAGICOS');
  await expect.poll(() => titles(player), PATIENCE).toEqual(['Colores mágicos']);
  await player.tap('Borrar la búsqueda');
  await open(player, 'En la cocina');
  await follow(player, 'Poción de burbujas');
  await page.locator('.picture-card').waitFor();
  await page.goBack();
  await page.getByRole('dialog', { name: 'En la cocina' }).waitFor();
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.getByRole('searchbox').waitFor();
});

it.each(['kitchen-colours', 'kitchen-fizz', 'kitchen-cabbage'])(
  'a child who only follows the hand and guesses finishes %s, and has discovered something',
  async (id) => {
    const player = await openGame(`?lesson=${id}`, { screen: 'small', settings: FLAT });
    const { page } = player;
    await page.locator('.picture-card').waitFor();
    await player.axe('a card of pictures');
    const pressNext = () => {
      document.querySelector('.picture-button[aria-current], .choosing > :not(.wrong)')?.click();
      return document.querySelector('dialog.finish') !== null;
    };
    await expect.poll(() => page.evaluate(pressNext), { ...PATIENCE, interval: 400 }).toBe(true);
    await player.tap('Close');
    await open(player, 'Book of discoveries');
    const made = {
      'kitchen-colours': 'Green',
      'kitchen-fizz': 'Carbon dioxide',
      'kitchen-cabbage': 'Cabbage pink',
    };
    await page.getByText(made[id], { exact: true }).waitFor();
  },
);

it('a crystal grows while the child is away, and not backwards; each day has a mystery', async () => {
  const player = await openGame('', { settings: FLAT });
  const { page } = player;
  const start = Date.now();
  const comeBack = async (days, logged) => {
    await expect.poll(async () => (await eventsOfType(player, 'crystal-seen')).length, PATIENCE).toBe(logged);
    await page.clock.setSystemTime(start + days * DAY);
    await page.reload();
  };
  await open(player, 'My crystal');
  await open(player, 'Copper sulfate');
  await player.see('0.03 g');
  await comeBack(4.5, 1);
  await player.see('Day 5 of 10');
  await comeBack(-400, 2);
  await player.see('Day 5 of 10');
  await comeBack(30, 3);
  await player.see('1 crystal grown');

  await follow(player, 'Mystery sample');
  await player.tap('Goggles');
  await player.see('Empty dropper 1 into tube 1');
  await page.goBack();
  await page.getByRole('link', { name: /Carry on.*Mystery sample/ }).waitFor();
});

it('at 200% on a phone, each page of the map is translated, whole and accessible', async () => {
  const player = await openGame('?lang=qps', { screen: 'small', settings: { ...FLAT, textSize: 200 } });
  const { page } = player;
  const read = async (place) => {
    expect([...(await page.evaluate(unmarkedText)), ...(await page.evaluate(clippedText))], place).toEqual(
      [],
    );
    // The pseudo-language's code is no real one, which axe would report.
    await page.evaluate(() => (document.documentElement.lang = 'en'));
    await player.axe(place);
  };
  await page.locator('.courses').first().waitFor();
  await read('the map');
  const { courses, book, crystal } = english;
  for (const title of [courses.title['ages-14'], book.title, crystal.title]) {
    await open(player, disguise(title));
    await page.getByRole('dialog').waitFor();
    await read(title);
    if (title !== crystal.title) await player.tap(disguise(english.app.close));
  }
  await open(player, disguise(crystal.salt.salt));
  await page.locator('.growing').waitFor();
  await read('a growing crystal');
});

it('a teacher assigns a practical by its number, and a whole course, in three presses each', async () => {
  addLesson({ ...quiz('rates'), practicals: ['gcse-5'] });
  const teacher = await openGame('teacher');
  const { page } = teacher;
  await setUpTeacher(teacher);
  await visit(teacher, 'Lessons');
  await fill(teacher, { Search: 'GCSE required practical 5' });
  await teacher.button('Assign: First pour').waitFor({ state: 'detached' });
  await teacher.tap('Assign: Quiz rates', 'Assign');
  await teacher.button('Take back: Quiz rates, for everyone').waitFor();
  await fill(teacher, { Search: 'a-level 5' });
  await teacher.see('No lesson covers A-level required practical 5');

  await fill(teacher, { Search: '' });
  await teacher.tap('Assign all: In the kitchen', 'Assign');
  await teacher.see('For everyone · 6 lessons');
  await teacher.axe('the lessons, with a course assigned');
  await teacher.tap('Take all back: In the kitchen, for everyone');
  await page.getByText('For everyone · 6 lessons').waitFor({ state: 'detached' });
  expect(await page.getByRole('button', { name: /^Take back/ }).count()).toBe(1);
});

it('keeps an assigned course offline with no press, and shows the child only its start', async () => {
  const ward = await startHost();
  onTestFinished(() => ward.stop());
  const desk = await firstRun(ward.url);
  const { classId, code } = await desk.addLearner('Mina');
  const kitchen = (await desk.call('lessons')).filter(({ ages }) => ages?.[1] <= 7).map(({ id }) => id);
  await desk.call('assignCourse', { classId, lessons: [...kitchen, 'first-pour', 'carry-it'].join() });
  const context = { serviceWorkers: 'allow' };
  const player = await openGame(cardLink('', code), { url: ward.url, settings: FLAT, context });
  await player.button(`Show all ${kitchen.length + 2}`).waitFor();
  expect(await player.page.locator('.assignment').count()).toBe(6);
  await open(player, 'In the kitchen');
  await player.button('Works offline').waitFor();
  await player.tap('Close');
  await open(player, 'Flames and gases');
  await player.button('Keep for offline').waitFor();
});
