// A lesson of every topic, finished in each way of playing. The presses are those that test/presser.ts finds.
import { expect, it as always } from 'vitest';
import { builtInLesson } from '../levels/catalogue.ts';
import { eachInTurn, itInTurn } from '../test/thorough.ts';
import { finish } from './finish-lesson.ts';
import { openGame, PATIENCE } from './player.ts';

const it = itInTurn(3);

/** The test moves the scan on itself, in place of its timer, so that a slow machine cannot miss its moment. */
const SCAN_S = 7.777;
function holdTheScan() {
  const { setTimeout } = window;
  window.setTimeout = (run, ms, ...rest) =>
    [7777, 11665].includes(Math.floor(ms)) ? ((window.scanOn = run), 0) : setTimeout(run, ms, ...rest);
}

const WAYS = {
  taps: {
    lessons: ['lab-safety', 'first-pour', 'rank-by-stirring', 'stack-jellies'],
    options: { screen: 'small', settings: { waits: true } },
    press: (_, control) => control.tap(),
  },
  keys: {
    lessons: ['read-the-meniscus', 'break-a-bond', 'pour-by-feel', 'heat-of-neutralisation'],
    options: { settings: { waits: true } },
    async press({ page }, control) {
      await control.waitFor();
      const focused = () => control.evaluate((element) => element === document.activeElement);
      for (let presses = 0; presses < 60 && !(await focused()); presses++) await page.keyboard.press('Tab');
      if ((await control.getAttribute('inputmode')) === null) await page.keyboard.press('Enter');
    },
    async type({ page }, text) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
  },
  'one switch': {
    lessons: ['rank-by-stirring', 'first-pour', 'heat-of-neutralisation', 'squeeze-a-gas'],
    options: { screen: 'sideways', settings: { scanning: true, scan_s: SCAN_S }, prepare: holdTheScan },
    async press({ page }, control) {
      for (let presses = 0; presses < 5; presses++) {
        const lit = await control.evaluate((element) => {
          for (let moves = 0; moves < 40 && !element.dataset.lit; moves++) window.scanOn();
          return element.dataset.lit;
        });
        expect(lit).toBeDefined();
        await page.keyboard.press('Space');
        if (lit === 'one') return;
      }
      throw new Error('Five presses did not reach it.');
    },
    async type(player, text) {
      for (const name of [...text, 'Done']) await this.press(player, player.button(name));
    },
  },
};

always('each way has a lesson of every topic', () => {
  for (const { lessons } of Object.values(WAYS))
    expect(lessons.map((id) => builtInLesson(id).topic).sort()).toEqual([
      'chemistry',
      'matter',
      'pouring',
      'touch',
    ]);
});

eachInTurn(Object.entries(WAYS).flatMap(([name, { lessons }]) => lessons.map((id) => [id, name])))(
  '%s is finished by %s alone, with every star',
  async (id, name) => expect(await finish(WAYS[name], builtInLesson(id))).toBe('3 of 3 stars'),
);

it('a reading is taken and a volume measured from the accessibility tree alone, with the picture off', async () => {
  const player = await openGame('?lesson=read-the-meniscus', { settings: { picture: 'off' } });
  const { page } = player;
  const tree = () => page.locator('body').ariaSnapshot();
  const hear = async (pattern) => (
    await expect.poll(tree, PATIENCE).toMatch(pattern),
    pattern.exec(await tree())
  );
  // As a screen reader does it: by name, and with no pointer.
  const activate = (name) => page.getByRole('button', { name }).dispatchEvent('click');

  await hear(/Cylinder: look closer to read its scale/);
  await activate('Look closer');
  await activate(/^The bottom/);
  const [, lines, mark] = await hear(/(\d+) small lines above the line marked (\d+)/);
  const reading = Number(mark) + Number(lines);
  await page.getByRole('textbox', { name: 'Your reading' }).fill(String(reading));
  await activate('Check');
  const [, wanted] = await hear(/meniscus sits on (\d+) mL/);
  // The answer's box has gone, and the focus with it to the new instruction's heading.
  expect(await page.locator('.step-heading:focus + * .say').textContent()).toContain('Add water');
  for (const name of ['Faster', 'Pick up Beaker', 'Pour into Cylinder']) await activate(name);
  for (let holds = reading; holds < wanted;) {
    const dose = wanted - holds >= 10 ? 10 : 1;
    await activate(`+${dose} mL`);
    await hear(new RegExp(`Cylinder: ${(holds += dose)} mL`));
  }
  await hear(/mL added\. It holds 60 mL/);
  await activate('I’m done');
  await hear(/3 of 3 stars[^]*2 of 2 questions right/);
  expect(await page.evaluate(() => window.draws)).toBe(0);
});
