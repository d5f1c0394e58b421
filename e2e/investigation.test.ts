import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { MIXING } from '../test/mixing.ts';
import { byKeys, bySwitch, byTaps, CONCLUSION, Investigator } from './investigating.ts';
import { eventsOfType } from './learner.ts';
import { addLesson, FLAT, openGame, PATIENCE } from './player.ts';
import { prepareWalk } from './switch-walk.ts';

const it = itInTurn(3);

const STILL = { ...FLAT, reducedMotion: true };

function open(options) {
  addLesson(MIXING);
  return openGame(`?lesson=${MIXING.id}`, options);
}

async function writeUpOf(player) {
  await player.tap('Write-up');
  return (await player.page.locator('.write-up').innerText()).replace(/\s+/g, ' ');
}

it('is done by taps, with mistakes and a reload, and leaves a write-up and a record', async () => {
  const player = await open({ screen: 'small', settings: { ...STILL, doses: true } });
  const { page } = player;
  const child = new Investigator(player, byTaps);
  await child.begin(/^Prompted/);
  for (const name of ['Hot water', '5 mL', '10 mL', 'Feel it first']) await child.tick(name);
  await child.press('Start my runs');
  await child.see('That would hurt.');
  // The reply pushes the button down, and the page follows it.
  await page.waitForFunction(() => {
    const bottomOf = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
    return bottomOf('.hand-in .primary') <= bottomOf('dialog.workbook') + 1;
  });
  await child.tick('Pour slowly');
  await child.press('Start my runs');
  await child.see('Will so few values show you a pattern?');
  await child.tick('15 mL');
  await child.press('Start my runs');

  const tag = (id, state = '') => page.locator(`.tag[data-item=${id}]${state}`);
  const bring = async (id, action) => {
    await tag(id).tap();
    await tag(id, '.held').waitFor();
    await tag('cold').tap();
    await player.tap(action);
  };
  await bring('thermometer', 'Leave it in');
  await tag('thermometer', ':not(.held)').waitFor();
  await bring('hot', '+5 mL');
  await player.see('Read the thermometer.');
  await player.tap('Pause');
  await player.see('Step 2 of 2: Read the thermometer.');
  await player.tap('Carry on');
  await page.locator('.magnifier').waitFor();
  expect(await page.locator('main').textContent()).not.toMatch(/\d\s°C/);
  await child.doRuns(async () => {
    if (child.readings.length === 0) {
      // The focus is on a button for the eye, and what is typed still goes into the box.
      await page.keyboard.type('99');
      await child.press('Write it down');
      await child.see('The scale shows less than that.');
    }
    await child.readByEye();
  });
  const { readings } = child;
  expect(readings[0] < readings[1] && readings[1] < readings[2]).toBe(true);

  const axis = (legend, name) => child.dialog.getByRole('group', { name: legend }).getByLabel(name).tap();
  for (const [x, y] of [
    ['Temperature', 'Hot water'],
    ['Hot water', 'Temperature'],
  ]) {
    await axis('along the bottom', x);
    await axis('up the side', y);
    await child.press('Draw the axes');
    await child.see(x === 'Temperature' ? 'Swap them over.' : 'find this point');
  }
  await child.press('Plot it here');
  await child.see('Check how far along the point is.');
  await child.plot(3);
  await child.press('A straight line');
  await child.rule();
  await child.answer('52/57');
  await child.see('That sum comes to 0.912281.');
  await child.answer(`${child.rise} °C`);

  await child.see('What do your results show?');
  await child.dialog.getByRole('textbox').fill(CONCLUSION);
  await expect
    .poll(
      async () =>
        (await eventsOfType(player, 'attempt-progress')).some(({ verdict }) => verdict.stepsDone === 6),
      PATIENCE,
    )
    .toBe(true);
  await page.reload();
  await player.tap('Carry on');
  expect(await child.dialog.getByRole('textbox').inputValue()).toBe(CONCLUSION);
  await child.press('Next');

  const writeUp = await writeUpOf(player);
  for (const text of [
    'This work was simulated',
    'GCSE required practical 4',
    'Hot water can scald. Pour slowly',
    'Read the thermometer.',
    ...readings.map((each, i) => `${5 * (i + 1)} ${each.toFixed(1)}`),
    `Rise: ${child.rise} °C`,
    CONCLUSION,
    'Reading scales 2 of 3',
    'Plotting graphs 2 of 4',
  ])
    expect(writeUp).toContain(text);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.getByRole('dialog', { name: 'Write-up' }).getByRole('button', { name: 'Close' }).tap();
  await page.getByRole('dialog', { name: 'You did it!' }).getByRole('button', { name: 'Close' }).tap();
  await player.tap('My tries');
  expect(await writeUpOf(player)).toContain(CONCLUSION);
  await player.tap('Close', 'My record');
  expect(await page.locator('.record').innerText()).toMatch(
    /simulated.*GCSE required practical 4.*Prompted.*Plotting graphs/s,
  );
});

it('is done with one switch, at the largest text on a small phone', async () => {
  const player = await open({
    screen: 'small',
    settings: { ...STILL, scanning: true, textSize: 200 },
    prepare: prepareWalk,
  });
  const fits = async (name) => {
    const spill = await player.page
      .locator('dialog.workbook')
      .evaluate((page) => page.scrollWidth - page.clientWidth);
    expect(spill, name).toBeLessThanOrEqual(1);
  };
  const child = new Investigator(player, bySwitch, async (name) => {
    await fits(name);
    if (name !== 'calculate') return;
    await child.answer('(1+2)^2');
    await child.see('That sum comes to 9.');
  });
  await child.doItAll({ conclusion: 'hot' });
  expect(await writeUpOf(player)).toContain('Reading scales 3 of 3');
});

it('is done by keys with no picture, and every page passes axe', async () => {
  const player = await open({ settings: { picture: 'off' } });
  const child = new Investigator(player, byKeys, (name) => player.axe(name));
  await child.doItAll({ read: () => child.readByEar() });
  const writeUp = await writeUpOf(player);
  await player.axe('the write-up');
  expect(writeUp).toContain('Things done with an assist, and not counted: 3.');
  expect(writeUp).toContain('Carrying out a method 3 of 3');
});
