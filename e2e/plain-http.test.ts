// The game as a tablet on the ward's network gets it: not a secure context, so with no service worker.
import { expect, it } from 'vitest';
import { addLesson, host, openGame } from './player.ts';
import {
  builtGame,
  easySettings,
  finishSplash,
  follow,
  pourSplash,
  serveSite,
  SPLASH,
} from './static-site.ts';

it("finishes a lesson from a teacher's laptop, with the network cut", async () => {
  addLesson(SPLASH);
  const url = host.url.replace(/\/\/[^:]+/, '//ward.test');
  const player = await openGame('', { url, prepare: easySettings, context: { serviceWorkers: 'allow' } });
  const { page } = player;
  expect(
    await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator, 'randomUUID' in crypto]),
  ).toEqual([false, false, false]);
  await page.waitForFunction(() => performance.getEntriesByName('decant-loaded-ahead').length > 0);
  expect(await page.getByText('Ready to work offline').count()).toBe(0);

  await page.context().setOffline(true);
  await follow(page, 'A splash');
  await player.tap('Sound off');
  await pourSplash(page);
  await finishSplash(page);
  await page.waitForFunction(() => 'Howler' in window);
  await player.tap('Close');
  await player.see('3 stars');
  expect(
    await page
      .locator('.map img')
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  const lazy = (await page.locator('meta[name=decant-lazy]').getAttribute('content')).split(' ');
  const csv = lazy.find((name) => name.includes('papaparse'));
  expect(await page.evaluate(`import('./${csv}').then(() => 'loaded')`)).toBe('loaded');

  await page.context().setOffline(false);
  await page.reload();
  await player.see('3 stars');
});

it('plays from a sub-path of any web server, and asks for nothing that is not there', async () => {
  const site = await serveSite({ ...builtGame(), 'lessons.json': JSON.stringify({ lessons: [SPLASH] }) });
  const player = await openGame('index.html', { url: site.url, prepare: easySettings });
  await follow(player.page, 'A splash');
  await player.see('Pick up the flask');
  expect(player.page.url()).toBe(`${site.url}index.html?lesson=splash`);
  expect(site.unknown).toEqual([]);

  // This host now answers for the teacher's lessons with a page.
  delete site.files['lessons.json'];
  await player.page.goto(site.url);
  await player.see('First pour');
  expect(site.unknown).toEqual(['lessons.json']);
});
