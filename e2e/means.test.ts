// Dwell, two switches, and one switch under a shaky hand.
import { expect } from 'vitest';
import titration from '../levels/lessons/chemistry/titration.json';
import { readLesson } from '../levels/schema/lesson.ts';
import { eachInTurn, itInTurn } from '../test/thorough.ts';
import { finish } from './finish-lesson.ts';
import { MIXING } from '../test/mixing.ts';
import { Investigator, withKeypad } from './investigating.ts';
import { eventsOfType } from './learner.ts';
import { addLesson, FLAT, openGame, PATIENCE } from './player.ts';
import { prepareGaze, prepareShakes } from './unsteady.ts';

const STILL = { ...FLAT, reducedMotion: true };
const FILTERS = { holdTime: true, repeatGuard: true };

/** The built-in lesson, with a weak acid that is the same for every learner. */
const TITRATION = {
  ...titration,
  id: 'short-titration',
  unknowns: { ...titration.unknowns, acid: { from: 0.028, to: 0.028, step: 0.002 } },
};

const seen = async (control) => (await control.waitFor(), control);
const gazeAt = async (control) => {
  await control.page().waitForFunction(() => window.gaze.isFollowed());
  await (await seen(control)).evaluate((element) => window.gaze.choose(element));
};
const withSwitches = (count) => async (control) =>
  (await seen(control)).evaluate((element, switches) => window.shaky.choose(element, switches), count);

const MEANS = {
  'a jittery gaze': { assists: { dwell: true }, prepare: prepareGaze, press: gazeAt },
  'two shaky switches': {
    assists: { twoSwitches: true, ...FILTERS },
    prepare: prepareShakes,
    press: withSwitches(2),
  },
  'one shaky switch': {
    assists: { scanning: true, ...FILTERS },
    prepare: prepareShakes,
    press: withSwitches(1),
  },
};

/** Whoever has only buttons may have the graph drawn at no cost, which saves some eighty presses. */
class HelpedWithGraph extends Investigator {
  async plot() {
    await this.see('find this point');
    while ((await this.dialog.getByText('How much hotter').count()) === 0) {
      await this.hands.press(this.dialog.getByRole('button', { name: /^(Help me|Next)$/ }).first());
      await this.player.frames(3);
    }
  }

  async rule() {}
}

const TASKS = {
  async 'a titration'({ assists, prepare, press }) {
    const way = {
      options: { prepare, settings: { ...STILL, ...assists } },
      press: (_, control) => press(control),
      async type(player, text) {
        for (const name of [...text, 'Done']) await press(player.button(name));
      },
    };
    addLesson(TITRATION);
    expect(await finish(way, readLesson(TITRATION))).toBe('3 of 3 stars');
  },
  async 'an investigation'({ assists, prepare, press }) {
    addLesson(MIXING);
    const player = await openGame(`?lesson=${MIXING.id}`, { prepare, settings: { ...STILL, ...assists } });
    await new HelpedWithGraph(player, ({ page }) => withKeypad(page, press)).doItAll({ conclusion: 'hot' });
    await press(player.button('Write-up'));
    await player.see(/Reading scales\s*3 of 3/);
    await expect.poll(() => eventsOfType(player, 'attempt-finished'), PATIENCE).toMatchObject([{ assists }]);
  },
};

eachInTurn(Object.keys(TASKS).flatMap((task) => Object.keys(MEANS).map((means) => [means, task])))(
  '%s finishes %s',
  (means, task) => TASKS[task](MEANS[means]),
);

const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('decant.settings')));
const box = (page, name) => page.getByRole('checkbox', { name, exact: true });
const stay = (control, ms) => control.evaluate((element, time) => window.gaze.stay(element, time), ms);

itInTurn(1)('a gaze alone starts dwell, rests, works a list and a slider, and ends it', async () => {
  const player = await openGame('', { prepare: prepareGaze, settings: STILL });
  const { page } = player;
  const choose = (name) => gazeAt(player.button(name));
  await page.locator('.dwell-tip').hover();
  await player.see('Are you pointing with your eyes or head?');
  await choose('Yes, choose this way');
  expect(await stored(page)).toMatchObject({ dwell: true });

  await choose('Rest');
  expect(await stay(player.button('Settings'), 5000)).toBe(0);
  await choose('Go on');
  expect(await stay(player.button('Settings'), 700)).toBe(0);
  await page.locator('.dwell-countdown').waitFor();
  await player.axe('the map, with dwell');

  await choose('Devices');
  await gazeAt(page.locator('dialog.devices details:has([type=range]) summary').last());
  const slider = page.getByRole('slider').last();
  await gazeAt(slider);
  const before = Number(await slider.inputValue());
  await choose('Much less');
  await choose('Done');
  expect(Number(await slider.inputValue())).toBeLessThan(before);
  await gazeAt(page.locator('dialog.devices details:has(form) summary'));
  const list = page.locator('dialog.devices form select').last();
  await gazeAt(list);
  const option = await list.locator('option').nth(1).textContent();
  await gazeAt(page.locator('.dwell-dialog').getByRole('button', { name: option, exact: true }));
  expect(await list.evaluate(({ selectedIndex }) => selectedIndex)).toBe(1);
  await choose('Close');

  await choose('Settings');
  await gazeAt(box(page, 'Choose by resting the pointer'));
  await choose('No, thanks');
  expect(await stored(page)).toMatchObject({ dwell: false });
  await page.waitForFunction(() => !window.gaze.isFollowed() && !document.querySelector('.dwell-rail'));
});

itInTurn(2)('looking away, or a lost pointer, stops a pour and shuts a tap', async () => {
  const player = await openGame('?lesson=first-pour', {
    prepare: prepareGaze,
    settings: { ...STILL, dwell: true },
  });
  const { page } = player;
  const atRest = () => page.locator('[data-turn=learner]').waitFor();
  for (const name of ['Pick up Flask', 'Pour into Beaker']) await gazeAt(player.button(name));
  await player.see('Now tip it!');
  const stop = (idle) => page.locator(`[data-icon=stop][aria-disabled=${idle}]`).waitFor();
  await gazeAt(player.button('Pour'));
  await stop(false);
  await stay(page.locator('.framed'), 500);
  await stop(true);

  await page.goto(page.url().replace('first-pour', 'titration'));
  const tap = page.locator('.dial.running');
  for (const end of [
    () => stay(page.locator('.framed'), 500),
    () => page.evaluate(() => window.gaze.freeze(1200)),
    () => page.locator('html').dispatchEvent('pointerleave'),
  ]) {
    await gazeAt(await player.reach('Drip', gazeAt));
    await tap.waitFor();
    expect(await stay(tap.getByRole('button', { name: 'Stop' }), 3000)).toBe(0);
    await page.locator('.dwell-countdown.flowing').waitFor();
    await end();
    await tap.waitFor({ state: 'detached' });
    await atRest();
  }
});

itInTurn(4)('two shaky switches set themselves up, are never timed, and go back to one', async () => {
  const player = await openGame('', { prepare: prepareShakes, settings: STILL });
  const { page } = player;
  const press = (key) => page.evaluate((name) => window.shaky.press(name), key);
  await player.see('Playing with one switch?');
  // Until there is a hold time, nothing could tell a brush from a press.
  await page.evaluate(() => (window.shaky.brushes = false));
  await press(' ');
  await player.see('Have you got two switches?');
  await press('Enter');
  expect(await stored(page)).toMatchObject({ twoSwitches: true, repeatGuard: true });
  await withSwitches(2)(player.button('Settings'));
  await withSwitches(2)(box(page, 'Ignore short presses'));
  await page.evaluate(() => (window.shaky.brushes = true));
  expect(await page.evaluate(() => window.scanOn)).toBeUndefined();

  await withSwitches(2)(box(page, 'Two switches'));
  await player.see('Are you using a switch?');
  await page.evaluate(() => (window.shaky.brushes = false));
  await press('Enter');
  await withSwitches(1)(box(page, 'Ignore short presses'));
  expect(await stored(page)).toMatchObject({ scanning: true, twoSwitches: false, holdTime: false });
});
