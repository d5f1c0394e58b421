// Each file in journeys/ is a list of things that a learner does and sees. This plays them with Playwright.
import { expect, it } from 'vitest';
import { openGame } from './player.ts';

const journeys = Object.values(import.meta.glob('./journeys/*.json', { eager: true, import: 'default' }));

const STEPS = {
  see: (player, text) => player.see(text),
  tap: (player, name) => player.tap(name),
  follow: ({ page }, name) => page.getByRole('link', { name }).click(),
  tick: ({ page }, name) => page.getByLabel(name).check(),
  reload: ({ page }) => page.reload(),
  stillness: (player) => player.stillness(),
  hold: (player, name) => player.hold(name),
  dragTo: async (player, name) => player.dragBy(0.8 * ((await player.tag(name)).x - player.at.x), -10),
  pull: (player, pixels) => player.dragBy(0, pixels),
  letGo: (player) => player.letGo(),
  key: ({ page }, key) => page.keyboard.press(key),
  keyDown: ({ page }, key) => page.keyboard.down(key),
  keyUp: ({ page }, key) => page.keyboard.up(key),
  async type({ page }, text) {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  },
  async tabTo({ page }, text) {
    const focused = () =>
      page.evaluate(() =>
        document.activeElement === document.body ? '' : document.activeElement.textContent,
      );
    for (let presses = 0; presses < 40 && !(await focused()).includes(text); presses++)
      await page.keyboard.press('Tab');
    expect(await focused()).toContain(text);
  },
  waitForVolume: (player, { in: name, ruler, mL }) => player.waitForVolume(name, ruler, mL),
  /** Notes how full a beaker looks, for `replay` to compare with what it really held. */
  async measure(player, { in: name, id, ruler }, drawn) {
    await player.stillness();
    drawn.set(id, await player.drawnVolume(name, ruler));
  },
  async replay(player, { stars }, drawn) {
    const { outcome, recorded, state } = await player.replayLatest();
    expect(outcome).toMatchObject({ solved: true, stars });
    expect(outcome).toEqual(recorded);
    // 10 mL is under 3 mm of height.
    for (const [id, mL] of drawn)
      expect(Math.abs(mL - state.items.find((item) => item.id === id).volume_mL)).toBeLessThan(10);
  },
};

it.each(journeys)('$title', async ({ screen, steps }) => {
  const player = await openGame('', { screen });
  const drawn = new Map();
  for (const step of steps) {
    const [[name, value]] = Object.entries(step);
    await STEPS[name](player, value, drawn);
  }
});
