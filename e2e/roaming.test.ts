import { beforeAll, expect } from 'vitest';
import { firstRun } from '../test/classroom.ts';
import { itInTurn } from '../test/thorough.ts';
import { follow, quiz } from './learner.ts';
import { addLesson, FLAT, host, openGame, PATIENCE, wardUrl } from './player.ts';
import { cardLink } from '../events/card-code.ts';

const it = itInTurn(2);
const PORTAL = { contentType: 'text/html', body: '<h1>Welcome to the hospital Wi-Fi</h1>' };

let desk;
beforeAll(async () => {
  desk = await firstRun(host.url);
  addLesson(quiz('open'));
});

const signIn = ({ code }, more) => openGame(cardLink('', code), { url: wardUrl(), settings: FLAT, ...more });
const cutOff = ({ page }) => page.route('**/api/**', (route) => route.fulfill(PORTAL));
/** Has each device sync, again and again, until something is on the screen. */
const afterSync = (players, locator) =>
  expect
    .poll(
      async () => {
        for (const { page } of players) await page.evaluate(() => void dispatchEvent(new Event('online')));
        return locator.count();
      },
      { ...PATIENCE, interval: 500 },
    )
    .toBeGreaterThan(0);

it('carries a lesson on at a second tablet, and keeps both tries when the first goes on too', async () => {
  const child = await desk.addLearner('Mina');
  const a = await signIn(child);
  await a.see('From your teacher');
  await follow(a, 'Quiz open');
  await a.tap('Water');
  await a.see('Which one flows');

  const b = await signIn(child, { screen: 'small' });
  await afterSync([a, b], b.page.getByRole('link', { name: /Carry on.*Quiz open/ }));
  await follow(b, 'Quiz open');
  await b.tap('Carry on', 'Hint');
  await afterSync([b, a], a.page.getByText('You went on with this on another device'));

  await cutOff(b);
  await b.tap('Sand', 'Map');
  await follow(a, 'Quiz open');
  await a.tap('Carry on', 'Sand', 'Map');
  await b.page.unrouteAll({ behavior: 'wait' });
  await b.tap('My tries');
  await afterSync([a, b], b.button('Carry on: step 2 of 2').nth(1));
  await b.axe();
  const other = b.page.locator('.attempts li').filter({ hasText: 'On another device' });
  await other.getByRole('button', { name: 'Carry on' }).first().click();
  await b.see('Which one flows');
  await b.page.reload();
  await b.tap('Carry on', 'Water');
  await afterSync([b, a], a.page.getByRole('link', { name: /^Quiz open/ }));
  expect(await a.page.getByRole('link', { name: /Carry on/ }).count()).toBe(0);
});

it('has Safari hand in a saved bench before it shows how to install, and deletes that bench everywhere', async () => {
  const child = await desk.addLearner('Theo');
  const prepare = () => {
    navigator.standalone = false;
    if (navigator.storage) navigator.storage.persist = async () => false;
  };
  const safari = await signIn(child, { screen: 'small', prepare });
  await safari.see('Nothing is set just now');
  await safari.see('Safari erases your work');
  await cutOff(safari);
  await follow(safari, 'Free bench');
  await safari.tap('Save bench', 'Map', 'Keep my work safe');
  await safari.see('Wait before you install');
  expect(await safari.page.getByText('Add to Home Screen').count()).toBe(0);
  await safari.page.unrouteAll({ behavior: 'wait' });
  await afterSync([safari], safari.page.getByText('Add to Home Screen'));
  await safari.axe();
  await safari.tap('Close');

  const installed = await signIn(child);
  await installed.tap('Delete “My bench”');
  await installed.axe();
  await installed.tap('Delete it');
  await afterSync([installed, safari], safari.page.locator('main.map:not(:has(.delete-bench))'));
  expect(await installed.page.getByText('Safari erases').count()).toBe(0);
});
