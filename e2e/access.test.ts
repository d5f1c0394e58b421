import { expect } from 'vitest';
import { standInForSpeech } from '../test/speech.ts';
import { eachInTurn, itInTurn } from '../test/thorough.ts';
import { FLAT, host, openGame, PATIENCE } from './player.ts';

const it = itInTurn(1);

const beaker = (page) => page.getByRole('listitem').filter({ hasText: 'Beaker:' }).textContent();
const poured = async (page) => Number(/([\d.]+) mL/.exec(await beaker(page))?.[1] ?? 0);

/** Controls that are too small, off the side of the screen, or under something else once scrolled to. */
function outOfReach() {
  const scope = [...document.querySelectorAll('dialog[open], [role=alertdialog]')].at(-1) ?? document;
  return [...scope.querySelectorAll('button:enabled, a[href], input')].flatMap((control) => {
    if (!control.checkVisibility() || control.matches('.unseen')) return [];
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left > -1 && right < innerWidth + 1 && Math.min(width, height) >= 20;
    return fits && control.contains(hit) ? [] : control.ariaLabel || control.textContent || control.name;
  });
}

/** Whether the graph lies over the bench, or has words too small to read. */
function graphFaults() {
  const graph = document.querySelector('.live-graph');
  if (!graph?.checkVisibility()) return [];
  const [a, b] = [graph, document.querySelector('.framed')].map((part) => part.getBoundingClientRect());
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const pixels = 12 * graph.querySelector('svg').getScreenCTM().a;
  return [across > 1 && down > 1 && 'over the bench', pixels < 10 && `${pixels} px words`].filter(Boolean);
}

async function audit(player, where) {
  await player.frames(3);
  await player.axe(where);
  expect.soft(await player.page.evaluate(outOfReach), where).toEqual([]);
  expect.soft(await player.page.evaluate(graphFaults), where).toEqual([]);
}

const TOUR = {
  '': [['Settings'], ['Close', 'Controls'], ['Close', 'Devices'], ['Close', 'My tries']],
  '?lesson=first-pour': [
    ['Hint', 'Pick up Flask', 'Pour into Beaker'],
    ['Pause'],
    ['Carry on', 'Faster', '+50 mL', '+50 mL', '+10 mL', 'It makes a hill'],
    ['It stays flat'],
  ],
  '?lesson=weak-acid-curve': [['Goggles', 'Note it'], ['Notes: 1'], ['Close', 'Inspect']],
  '?lesson=pour-by-feel': [['Pick up Jug']],
  '?lesson=melt-and-boil': [['Grab one']],
  '?lesson=free-bench': [['Pick up Beaker 1'], ['Shelves']],
};

const LOOKS = [
  ['small', { theme: 'night', hand: 'right', captions: true }],
  ['desktop', {}],
  ['sideways', { theme: 'contrast', hand: 'left', picture: 'off' }],
  ['small', { textSize: 200 }],
];

eachInTurn(LOOKS, 4)(
  'axe finds nothing, and every control is in reach, on every screen: %s %j',
  async (screen, settings) => {
    const player = await openGame('', {
      screen,
      settings: { ...FLAT, doses: true, reducedMotion: true, ...settings },
    });
    for (const [query, stops] of Object.entries(TOUR)) {
      if (query) await player.page.goto(host.url + query);
      await player.page.locator(query ? 'main.play' : 'main.map').waitFor();
      if (query === '') await audit(player, 'the map');
      for (const names of stops) {
        await player.tap(...names);
        await audit(player, `${query} ${names}`);
      }
    }
  },
);

it('stops the pour and pauses when the page is hidden or the desktop app sleeps, and recaps the step on coming back', async () => {
  const prepare = () => (window.decantDesktop = { onSleep: (listener) => void (window.sleep = listener) });
  const player = await openGame('?lesson=first-pour', { settings: FLAT, prepare });
  const { page } = player;
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await player.tap('Pick up Flask', 'Pour into Beaker');
  await player.see('Now tip it!');
  await player.tip(2);
  await expect.poll(() => poured(page), PATIENCE).toBeGreaterThan(1);
  await hide(true);
  await hide(false);
  const recap = page.getByRole('alertdialog', { name: 'Welcome back!' });
  expect(await recap.textContent()).toMatch(/Step 2 of 3: Now tip it!.*You are holding Flask/);
  await player.tap('Carry on');
  await player.stillness();
  expect(await player.button('Stop').getAttribute('aria-disabled')).toBe('true');
  await page.evaluate(() => window.sleep());
  await recap.waitFor();
});

it('ignores every touch while it is locked for wiping', async () => {
  const player = await openGame('?lesson=first-pour', { screen: 'phone', settings: FLAT });
  const { page } = player;
  const targets = await Promise.all(
    ['Menu', 'Pick up Flask', 'More'].map((name) => player.button(name).boundingBox()),
  );
  await player.tap('Settings', 'Wipe screen');
  await player.see('Locked for cleaning');
  await player.axe();
  for (const { x, y, width, height } of targets) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.keyboard.press('Escape');
  await player.tap('Carry on');
  await player.button('Pick up Flask').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('gives taps back to a helper who holds Menu, on a phone that fits 150% text without scrolling', async () => {
  const settings = { ...FLAT, scanning: true, scanByTap: true, scan_s: 10, textSize: 150 };
  const asSafari16 = () => void delete HTMLElement.prototype.showPopover;
  const player = await openGame('?lesson=first-pour', { screen: 'small', settings, prepare: asSafari16 });
  const { x, y } = await player.button('Menu').boundingBox();
  const touch = (type, ...touchPoints) =>
    player.touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 20, y: y + 20 });
  await player.see('Taps work as usual again.');
  await player.axe();
  await touch('touchEnd');
  expect(await player.page.getByRole('dialog').count()).toBe(0);
  await player.tap('Pick up Flask', 'Pour into Beaker');
  await player.see('Now tip it!');
  expect(await player.page.getByRole('main').evaluate((main) => main.scrollHeight)).toBe(640);
});

it('keeps every name in reach on a tablet, while the picture is close on a pour', async () => {
  const context = { viewport: { width: 820, height: 1180 } };
  const player = await openGame('?lesson=share-equally', { screen: 'phone', settings: FLAT, context });
  await player.tap('In the beaker', 'Pick up Orange', 'Pour into Beaker');
  await player.button('Stop').waitFor();
  await player.stillness();
  expect(await player.page.evaluate(outOfReach)).toEqual([]);
});

it('takes new keys, keeps them, and names them in its advice', async () => {
  const player = await openGame('?lesson=first-pour', { settings: { ...FLAT, doses: true } });
  const { page } = player;
  await player.tap('Settings', 'Controls');
  for (const [name, key] of [
    ['Pour ↓', 'p'],
    ['Large amount 3', 'z'],
  ]) {
    await player.tap(name);
    await page.keyboard.press(key);
  }
  await player.button('Undo 3').waitFor();
  await page.reload();
  await player.see('Pick up the flask');
  await player.stillness();
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
  await player.see('P to pour');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('z');
  await expect.poll(() => beaker(page), PATIENCE).toContain('50 mL');
});

it('reads aloud only with a voice that is on the device, and only once the sound is on', async () => {
  // This Chromium has no voices, so an iPad's speech is stood in for.
  const voices = [
    { name: 'remote', lang: 'en-US', localService: false, default: true },
    { name: 'local', lang: 'en-GB' },
  ];
  const prepare = `(${standInForSpeech})(${JSON.stringify({ voices })})`;
  const player = await openGame('?lesson=first-pour', { prepare, settings: { ...FLAT, readAloud: true } });
  const spoken = () => player.page.evaluate(() => window.spoken);
  await player.tap('Read');
  await expect.poll(spoken, PATIENCE).toEqual(['local: Pick up the flask and bring it to the empty beaker.']);
  await player.tap('Sound off', 'Pick up Flask', 'Pour into Beaker');
  await expect.poll(spoken, PATIENCE).toContainEqual(expect.stringMatching(/^local: Now tip it!/));
});

it('pours as the tablet is tilted from where it was held', async () => {
  const player = await openGame('?lesson=first-pour', {
    screen: 'phone',
    settings: { ...FLAT, tiltToPour: true },
  });
  const hold = (beta) =>
    player.touchscreen.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta, gamma: 0 });
  // The sensor reports only changes, so the lesson must be running before the first posture is taken.
  await player.tap('Pick up Flask');
  await player.button('Pour into Beaker').waitFor();
  await player.page.evaluate(() => addEventListener('deviceorientation', ({ beta }) => (window.beta = beta)));
  await hold(120);
  await player.page.waitForFunction(() => window.beta > 100);
  await player.tap('Pour into Beaker');
  await player.see('Now tip it!');
  await player.see('Tilt the tablet to pour');
  expect(await poured(player.page)).toBe(0);
  await hold(150);
  await expect.poll(() => poured(player.page), PATIENCE).toBeGreaterThan(20);
});

it('with a steady hand, a doubled key counts once, and Restart asks first', async () => {
  const player = await openGame('?lesson=first-pour', { settings: { ...FLAT, steadyHand: true } });
  const { page } = player;
  // From the browser's own queue, with their times given, so that a busy machine cannot part them.
  const devtools = await page.context().newCDPSession(page);
  await page.getByRole('button', { name: 'Pick up Flask' }).press('Enter');
  await page.keyboard.press('ArrowRight');
  await player.see('Now tip it!');
  const now = Date.now() / 1000;
  for (const timestamp of [now - 0.1, now])
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '2', timestamp });
  await expect
    .poll(
      async () => (await page.locator('.remarks > .unseen > p').allTextContents()).filter(Boolean),
      PATIENCE,
    )
    .toEqual(['Beaker now holds 10 mL, blue.']);
  await player.tap('Restart');
  await page.getByRole('dialog').getByRole('button', { name: 'Carry on' }).press('Enter');
  expect(await poured(page)).toBe(10);
});
