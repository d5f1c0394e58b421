// A child who does test/mixing.ts's investigation by what is on the screen: by taps, by keys and ear, or by one switch.
import { expect } from 'vitest';
import { PATIENCE } from './player.ts';

export const CONCLUSION = 'More <b>hot</b> water made it hotter';

/** Each way of playing has its own `press` and `type`. */
export const byTaps = () => ({
  taps: true,
  press: (control) => control.tap(),
  type: (box, text) => box.fill(text),
});

export const byKeys = ({ page }) => ({
  async press(control) {
    // One who only ever pressed the space bar would be asked whether it is a switch.
    await page.keyboard.press('Tab');
    await control.press('Space');
  },
  async type(box, text) {
    await box.clear();
    await box.pressSequentially(text);
  },
});

/** The page needs `prepareWalk`, so that the scan moves only when it is told to. */
export function bySwitch({ page }) {
  async function press(control) {
    for (let frame; frame !== 'one';) {
      // The switch is pressed in the same turn as the frame is found, so that nothing can move between the two.
      frame = await control.evaluate((element) => {
        for (let moves = 0; moves < 80 && !element.dataset.lit; moves++) window.scanOn();
        const { lit } = element.dataset;
        for (const type of lit ? ['keydown', 'keyup'] : [])
          document.activeElement.dispatchEvent(
            new KeyboardEvent(type, { key: ' ', bubbles: true, cancelable: true }),
          );
        return lit;
      });
      expect(frame).toBeDefined();
    }
  }
  return withKeypad(page, press);
}

/** For a way of playing that can only `press`. */
export function withKeypad(page, press) {
  const keypad = page.locator('dialog.keypad');
  const key = (name) => press(keypad.getByRole('button', { name, exact: true }));
  return {
    press,
    /** The keypad hands a number in as it closes. */
    handsIn: true,
    async type(box, text) {
      await press(box);
      for (let left = (await box.inputValue()).length; left > 0; left--) await key('Rub out');
      for (const letter of text) await key(letter);
      await press(keypad.locator('.primary'));
      await keypad.waitFor({ state: 'detached' });
    },
  };
}

/** Where the thread ends among the printed numbers, as the picture has it. */
const readThermometer = (page) =>
  page.locator('.scale-picture').evaluate((picture) => {
    const [low, high] = [...picture.querySelectorAll('text')].map((text) => [
      Number(text.textContent),
      text.getAttribute('y') - 7,
    ]);
    const end = picture.querySelector('.spirit').getAttribute('y');
    return Number((low[0] + ((end - low[1]) * (high[0] - low[0])) / (high[1] - low[1])).toFixed(1));
  });

/** Taps the paper, going by the numbers on its axes. */
async function tapPaper(page, point) {
  const paper = page.locator('.graph.tapped');
  await paper.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => {
    const { clientWidth, clientHeight, viewBox } = document.querySelector('.graph.tapped');
    return Math.abs(clientWidth / clientHeight - viewBox.baseVal.width / viewBox.baseVal.height) < 0.02;
  });
  const position = await paper.evaluate((svg, [x, y]) => {
    const along = (anchor, name, value, baseline) => {
      const numbers = [...svg.querySelectorAll(`text[text-anchor=${anchor}]:not(.title)`)];
      const [[a, from], [b, to]] = [numbers[0], numbers.at(-1)].map((text) => [
        Number(text.textContent),
        text.getAttribute(name) - baseline,
      ]);
      return ((from + ((value - a) * (to - from)) / (b - a)) * svg.clientWidth) / svg.viewBox.baseVal.width;
    };
    return { x: along('middle', 'x', x, 0), y: along('end', 'y', y, 4) };
  }, point);
  await paper.tap({ position });
}

const numbersIn = (text) => text.match(/-?\d+(\.\d+)?/g).map(Number);

export class Investigator {
  readings = [];

  /** `atEachPage` may check the screen. */
  constructor(player, way, atEachPage = async () => {}) {
    Object.assign(this, { player, page: player.page, hands: way(player), atEachPage });
    this.dialog = player.page.locator('dialog.workbook');
  }

  async press(...names) {
    for (const name of names) await this.hands.press(this.dialog.getByRole('button', { name, exact: true }));
  }

  async atBench(name) {
    if (this.hands.taps) await this.player.tap(name);
    else await this.hands.press(await this.player.reach(name, this.hands.press));
  }

  tick(name) {
    return this.hands.press(this.dialog.getByLabel(name, { exact: true }));
  }

  see(text) {
    return this.dialog.getByText(text).first().waitFor();
  }

  async answer(text, button = 'Check') {
    await this.hands.type(this.dialog.getByRole('textbox'), String(text));
    if (!this.hands.handsIn) await this.press(button);
  }

  async begin(level) {
    await this.see('Does more hot water');
    await this.atEachPage('start');
    await this.hands.press(this.dialog.getByRole('button', { name: level }));
    await this.see('What will you change?');
  }

  /** Brings the eye level, and reads what the picture then shows. */
  async readByEye() {
    const status = this.dialog.locator('.where');
    for (let said; !(said = await status.textContent()).includes('in line');)
      await this.press(said.includes('high') ? 'Eye down' : 'Eye up');
    this.readings.push(await readThermometer(this.page));
    await this.answer(this.readings.at(-1), 'Write it down');
  }

  async readByEar() {
    this.readings.push(numbersIn(await this.dialog.locator('.instruction').textContent())[0]);
    await this.press('Write it down');
  }

  /** The first run is set up already. The others set themselves up. */
  async doRuns(read = () => this.readByEye()) {
    while (this.readings.length < 3) {
      if (this.readings.length > 0) await this.press('Next run');
      await this.page
        .getByRole('button', { name: 'Read scale', includeHidden: true })
        .waitFor({ state: 'attached' });
      await this.atBench('Read scale');
      await this.page.locator('.scale-picture').waitFor();
      if (this.readings.length === 0) await this.atEachPage('scale');
      await read();
      await this.see('Your results so far');
    }
    await this.atEachPage('results');
    await this.press('Next');
    await this.see('Tick any run');
    await this.atEachPage('table');
    await this.press('Keep them all');
  }

  /** Presses one of two buttons until the number at `index` of what is announced is as near to `wanted` as it gets. */
  async nudge(index, wanted, less, more) {
    const now = async () => numbersIn(await this.dialog.locator('.nudges + p').textContent())[index];
    for (let at = await now(); at !== wanted;) {
      const way = Math.sign(wanted - at);
      await this.press(way < 0 ? less : more);
      await expect.poll(now, PATIENCE).not.toBe(at);
      const [before, after] = [at, (at = await now())];
      if (Math.sign(wanted - after) === way) continue;
      if (Math.abs(wanted - after) > Math.abs(wanted - before)) await this.press(way < 0 ? more : less);
      return;
    }
  }

  async smallSteps() {
    if (await this.dialog.getByLabel('Big steps').isChecked()) await this.tick('Big steps');
  }

  async plot(count) {
    await this.see('find this point');
    await this.atEachPage('plot');
    await this.smallSteps();
    for (const [i, y] of this.readings.slice(0, count).entries()) {
      const x = 5 * (i + 1);
      await this.see(`Hot water: ${x} mL`);
      if (this.hands.taps) await tapPaper(this.page, [x, y]);
      else
        for (const move of [
          [0, x, 'Left', 'Right'],
          [1, y, 'Down', 'Up'],
        ])
          await this.nudge(...move);
      await this.press('Plot it here');
      // A second tap must not be taken as a try at the next point.
      if (this.hands.taps && i === 0) await this.dialog.getByText('Plot it here').tap({ force: true });
    }
  }

  /** The ruler goes through the first point and the last. */
  async rule() {
    await this.see('lay the ruler');
    await this.atEachPage('line');
    await this.press('Draw the line');
    await this.see('Your line is');
    await this.smallSteps();
    const [first, , last] = this.readings;
    if (this.hands.taps)
      for (const point of [
        [5, first],
        [15, last],
      ])
        await tapPaper(this.page, point);
    else
      for (const move of [
        [1, first, 'Left end down', 'Left end up'],
        [3, last, 'Right end down', 'Right end up'],
      ])
        await this.nudge(...move);
    await this.press('Draw the line', 'Next');
    await this.see('How much hotter');
    await this.atEachPage('calculate');
  }

  get rise() {
    return Number((Math.max(...this.readings) - Math.min(...this.readings)).toFixed(1));
  }

  /** At the guided level, with the first run set up by the lab. */
  async doItAll({ read, conclusion = CONCLUSION } = {}) {
    await this.begin(/^Guided/);
    await this.tick('Pour slowly');
    await this.atEachPage('plan');
    await this.press('Start my runs');
    await this.page.locator('.run-status').waitFor();
    await this.atBench('Help me');
    await this.doRuns(read);
    await this.plot(2);
    await this.rule();
    await this.answer(this.rise);
    await this.see('What do your results show?');
    await this.atEachPage('write');
    await this.hands.type(this.dialog.getByRole('textbox'), conclusion);
    await this.press('Next');
  }
}
