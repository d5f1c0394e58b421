// Plays the built game in Chromium as a learner would: by what is on the screen, and with real input events.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../scripts/chromium.js';
import { startHost } from '../scripts/host.js';

export const SCREENS = {
  desktop: { viewport: { width: 1024, height: 640 } },
  small: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
};
/** Settings for a test that is not about the 3-D picture, which is costly with no GPU. */
export const FLAT = { picture: 'flat' };
export const PATIENCE = { timeout: Number(process.env.DECANT_PATIENCE_MS ?? 90_000), interval: 50 };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Each test file has a browser and a host of its own. `ward.test` is this computer, but not a secure context. */
export let browser, host;
const players = [];

beforeAll(
  async () =>
    ([browser, host] = await Promise.all([
      launchChromium(['--host-resolver-rules=MAP ward.test 127.0.0.1']),
      startHost(),
    ])),
);
afterAll(() => Promise.all([browser?.close(), host?.stop()]));
afterEach(async () => {
  const finished = players.splice(0);
  await Promise.all(finished.map(({ page }) => page.context().close()));
  expect(finished.flatMap(({ faults }) => faults)).toEqual([]);
});

/** Puts a lesson into the host's data folder, as a teacher would. */
export function addLesson(lesson) {
  mkdirSync(join(host.data, 'lessons'), { recursive: true });
  writeFileSync(join(host.data, 'lessons', `${lesson.id}.json`), JSON.stringify(lesson));
}

/** `prepare` runs in the page before the game does. `settings` are the guest's, and `context` is for Playwright. */
export async function openGame(
  query,
  { screen = 'desktop', prepare = () => {}, settings, url = host.url, context } = {},
) {
  const page = await (
    await browser.newContext({ serviceWorkers: 'block', ...SCREENS[screen], ...context })
  ).newPage();
  const player = new Player(
    page,
    SCREENS[screen].hasTouch && (await page.context().newCDPSession(page)),
    url,
  );
  players.push(player);
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.addInitScript(countDraws);
  await page.addInitScript(prepare);
  if (settings) await page.addInitScript(storeSettings, settings);
  await page.goto(url + query);
  return player;
}

function storeSettings(settings) {
  if (location.host && !localStorage.getItem('decant.settings'))
    localStorage.setItem('decant.settings', JSON.stringify(settings));
}

function countDraws() {
  const draw = WebGL2RenderingContext.prototype.drawElements;
  window.draws = 0;
  WebGL2RenderingContext.prototype.drawElements = function (...parts) {
    window.draws++;
    draw.apply(this, parts);
  };
  // The flat picture copies its backdrop once in each frame that it draws.
  const copy = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
    if (parts.length === 3 && this.canvas.parentElement?.id === 'bench') window.draws++;
    copy.apply(this, parts);
  };
}

class Player {
  /** Errors, and requests to anywhere but the host. Every test ends by checking that there were none. */
  faults = [];
  at = { x: 0, y: 0 };

  constructor(page, touchscreen, url) {
    this.page = page;
    this.touchscreen = touchscreen;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        request
          .url()
          .replace(/^blob:/, '')
          .startsWith(url) || this.faults.push(request.url()),
    );
  }

  /** Checks the screen as it is now against WCAG 2.2 AA and axe's best practices. */
  async axe(where) {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] }),
    );
    expect
      .soft(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
        ),
        where,
      )
      .toEqual([]);
  }

  see(text) {
    return this.page.getByText(text).first().waitFor();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(...names) {
    for (const name of names) await this.button(name)[this.touchscreen ? 'tap' : 'click']();
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the bench has been drawn, and then has not been for a run of frames. */
  async stillness() {
    await this.page.evaluate(async () => {
      for (let quiet = 0, seen = 0; quiet < 20; seen = window.draws) {
        await new Promise(requestAnimationFrame);
        quiet = window.draws > 0 && window.draws === seen ? quiet + 1 : 0;
      }
    });
  }

  /** Where the top middle of a name tag is: on the bench, just in front of its item. */
  async tag(name) {
    const { x, y, width } = await this.page.locator('.tag').filter({ hasText: name }).first().boundingBox();
    return { x: x + width / 2, y };
  }

  async hold(name) {
    await this.stillness();
    const { x, y } = await this.tag(name);
    this.at = { x, y: y - 40 };
    if (this.touchscreen) return this.touch('touchStart');
    await this.page.mouse.move(x, y - 40);
    await this.page.mouse.down();
  }

  async dragBy(dx, dy, stride = 12) {
    const steps = Math.ceil(Math.hypot(dx, dy) / stride);
    for (let step = 0; step < steps; step++) {
      this.at = { x: this.at.x + dx / steps, y: this.at.y + dy / steps };
      await (this.touchscreen ? this.touch('touchMove') : this.page.mouse.move(this.at.x, this.at.y));
    }
  }

  letGo() {
    return this.touchscreen ? this.touch('touchEnd') : this.page.mouse.up();
  }

  touch(type) {
    return this.touchscreen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : [this.at],
    });
  }

  async picture() {
    const { width, height, data } = PNG.sync.read(await this.page.screenshot());
    const at = (x, y) => data.subarray(4 * (Math.round(y) * width + Math.round(x))).slice(0, 3);
    return { width, height, data, at };
  }

  /**
   * How much blue liquid an upright 250 mL beaker is drawn as holding, from a screenshot alone. `ruler` names
   * two tags and the metres between them. The eye looks down on it by about 17.5°, so the blue reaches from the front of
   * the bottom to the back of the surface.
   */
  async drawnVolume(name, [left, right, metres], across = [-9, -6, -3, 0, 3, 6, 9]) {
    const [{ x, y }, from, to, picture] = [
      await this.tag(name),
      await this.tag(left),
      await this.tag(right),
      await this.picture(),
    ];
    const scale = (to.x - from.x) / metres;
    const isBlue = ([red, , blue]) => blue - red > 42;
    const bluish = (row) =>
      across.filter((mm) => isBlue(picture.at(x + (mm * scale) / 1000, row))).length > across.length / 2;
    const rows = Array.from({ length: Math.round(0.1 * scale) }, (_, up) => y - 2 - up).filter(bluish);
    if (rows.length === 0) return 0;
    const [radius, meniscus, elevation] = [0.0335, 0.0023, (17.5 * Math.PI) / 180];
    const chord = 2 * Math.sqrt(radius ** 2 - (across[across.length >> 1] / 1000) ** 2);
    const depth =
      ((rows[0] - rows.at(-1) + 1) / scale - chord * Math.sin(elevation)) / Math.cos(elevation) - meniscus;
    return 1e6 * Math.PI * radius * radius * depth;
  }

  /** Watches the left side of a beaker, where a stream cannot be taken for its contents. */
  async waitForVolume(name, ruler, mL) {
    await expect.poll(() => this.drawnVolume(name, ruler, [-28, -27, -26]), PATIENCE).toBeGreaterThan(mL);
  }

  /** Presses Pour by key. On a busy machine a click could last long enough to count as holding it. */
  async tip(times) {
    for (let time = 0; time < times; time++) await this.button('Pour').press('Enter');
  }

  /** From the map: saves the latest attempt's recording, and replays it with the command line. */
  async replayLatest() {
    await this.tap('My tries');
    const download = this.page.waitForEvent('download');
    await this.button('Save file').first().click();
    const words = ['dist/host/cli.js', 'replay', await (await download).path(), '--json'];
    await this.tap('Close');
    return JSON.parse(spawnSync(process.execPath, words, { encoding: 'utf8' }).stdout);
  }
}
