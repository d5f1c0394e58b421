// What every browser must be able to do.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { Key } from 'selenium-webdriver';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { countDraws } from '../../../e2e/bench-user.ts';
import { serveSite } from '../../../e2e/static-site.ts';
import { prepareWalk } from '../../../e2e/switch-walk.ts';
import { builtInFile, builtInIds, builtInLesson } from '../../../levels/catalogue.ts';
import { readLesson } from '../../../levels/schema/lesson.ts';
import { startHost } from '../../../scripts/host.js';
import { firstRun, PASSWORD } from '../../classroom.ts';
import { Presser } from '../../presser.ts';
import '../../seat.ts';
import { type Browser, seatAt, wardUrl } from './seat.ts';

/** The lab waits for each press, so that a slow machine makes no difference to the result. */
const TURNS = { picture: 'flat', waits: true };

/** Makes the presses that finish a lesson in Node. `press` takes a control's name. Gives the stars, in words. */
async function finish(user, lesson, press = (name) => user.tap(name), afterEach = async () => {}) {
  for (const { press: name, type } of new Presser(lesson).play().presses) {
    await user.find('[data-turn=learner], [data-turn=held]');
    await afterEach(name);
    if (name) await press(name);
    else await user.enter(await user.find('main input[inputmode]'), type);
    await user.frames(3);
  }
  return (await user.find('dialog[open] [aria-label*="of 3 stars"]')).getAttribute('aria-label');
}

/** Signs a new child in by the code on their card, and chooses the same settings as `TURNS`. */
async function signIn(user, host) {
  const desk = await firstRun(host.url);
  const { code } = await desk.addLearner('Ana Ruiz');
  await user.go(wardUrl(host));
  await user.tap('Who is playing…');
  await user.enter(await user.reach('The code on your card'), code);
  await user.see('Ana Ruiz');
  await user.tap('Settings', 'The lab waits for me', 'Flat', 'Close');
}

export function playIn(browser: Browser): void {
  const sit = seatAt(browser);

  it('is heard when a page has an error', () =>
    sit(async (user, host) => {
      await user.go(host.url);
      await user.inPage((page) => void page.setTimeout(page.JSON.parse, 0, '{'));
      await user.until('the error', async () => (await user.errors()).pop());
    }));

  it('pours by dragging, and draws the liquid in 3-D', () =>
    sit(async (user, host) => {
      await user.go(host.url);
      await user.inPage(countDraws);
      await user.tap('First pour');
      await user.see('Pick up the flask');
      await user.stillness();
      const ruler = ['Flask', 'Beaker', 0.19];
      expect(await user.drawnVolume('Beaker', ruler)).toBe(0);
      await user.hold('Flask');
      await user.dragBy(0.8 * ((await user.tag('Beaker')).x - user.at.x), -10);
      await user.see('Now tip it!');
      await user.dragBy(0, 150);
      await user.waitForVolume('Beaker', ruler, 115);
      await user.letGo();
      await user.see('What does it do');
      await user.tap('Put down');
      await user.stillness();
      expect(await user.drawnVolume('Beaker', ruler)).toBeGreaterThan(100);
      await user.tap('It stays flat');
      await user.see('You did it!');
    }));

  it('titrates to the first lasting pink, and works out the acid', () =>
    sit(async (user, host) => {
      // A teacher's copy, whose acid is the same for every child.
      const file = { ...builtInFile('titration'), id: 'our-titration' };
      file.unknowns.acid.to = file.unknowns.acid.from;
      mkdirSync(join(host.data, 'lessons'), { recursive: true });
      writeFileSync(join(host.data, 'lessons/ours.json'), JSON.stringify(file));
      await user.open(`${host.url}?lesson=${file.id}`, TURNS);
      await user.tap('Faster');
      const pinks = [];
      const notePink = async (next) => {
        if (next !== 'Note it') return;
        const picture = await user.picture();
        const pixels = Array.from({ length: 256 * 180 }, (_, i) => picture.at(4 * (i % 256), 4 * (i >> 8)));
        pinks.push(pixels.filter(([red, green, blue]) => red - green > 20 && blue - green > 10).length);
      };
      expect(await finish(user, readLesson(file), undefined, notePink)).toBe('3 of 3 stars');
      expect(pinks[1]).toBeGreaterThan(pinks[0] + 10);
    }));

  it('is started and played with one switch', () =>
    sit(async (user, host) => {
      await user.open(host.url, { picture: 'flat' });
      await user.see('Playing with one switch?');
      await user.inPage(prepareWalk);
      await user.type(Key.SPACE);
      await user.see('Are you using a switch?');
      // Any sooner, and it would be taken for a bounce of the press before.
      await user.driver.sleep(300);
      await user.type(Key.SPACE);
      await user.find('[data-lit]');
      const choose = async (control) => {
        for (let frame; frame !== 'one'; await user.type(Key.SPACE)) {
          frame = await user.inPage((page, { dataset }) => {
            for (let moves = 0; moves < 60 && !dataset.lit; moves++) page.scanOn();
            return dataset.lit;
          }, control);
          expect(frame).toBeTruthy();
        }
      };
      const press = async (name) => choose(await user.reach(name, choose));
      await press('First pour');
      expect(await finish(user, builtInLesson('first-pour'), press)).toBe('3 of 3 stars');
    }));

  it("signs in over https, and refuses another classroom's certificate", () =>
    sit(async (user, host) => {
      await signIn(user, host);
      expect(await user.inPage((page) => page.isSecureContext)).toBe(true);
      const stranger = await startHost();
      onTestFinished(stranger.stop);
      const opens = async (url) => {
        await user.go('about:blank');
        // One driver reports the browser's refusal, and the other does not.
        await user.driver.get(`${url}icon.svg`).catch(() => {});
        return user.inPage((page) => page.document.contentType === 'image/svg+xml');
      };
      const secure = wardUrl(stranger);
      expect([await opens(secure.replace('https', 'http')), await opens(secure)]).toEqual([true, false]);
      await user.go(wardUrl(host));
      await user.see('Ana Ruiz');
    }));

  it('reloads, plays and keeps the stars once the host has stopped', () =>
    sit(async (user, host) => {
      await signIn(user, host);
      await user.see('Ready to work offline');
      await host.stop();
      await user.reload();
      await user.see('Ana Ruiz');
      await user.tap('First pour');
      expect(await finish(user, builtInLesson('first-pour'))).toBe('3 of 3 stars');
      await user.tap('Close');
      await user.see('Saved on this tablet');
      await user.reload();
      await user.see('3 stars');
    }));

  it("plays a child's attempt back to their teacher", () =>
    sit(async (user, host) => {
      await signIn(user, host);
      await user.tap('First pour');
      await finish(user, builtInLesson('first-pour'));
      await user.tap('Close');
      await user.see('Sent to your teacher');

      await user.go(`${host.url}teacher`);
      await user.enter(await user.reach('Password'), PASSWORD);
      await user.tap('Done…');
      const canvas = await user.find('canvas[aria-label^="The bench at"]');
      /** Of the blue that is drawn, the share that is in the right half, where the beaker stands. */
      const poured = () =>
        user.inPage((_, canvas) => {
          const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const halves = [0, 0];
          for (let i = 0; i < data.length; i += 4)
            if (data[i + 2] - data[i] > 60) halves[Number((i / 4) % width > width / 2)]++;
          return halves[0] > 0 && { share: halves[1] / (halves[0] + halves[1]) };
        }, canvas);
      await (await user.reach('Time')).sendKeys(Key.HOME);
      await user.until('the start to be drawn', async () => (await poured())?.share < 0.05);
      expect(await canvas.getAttribute('aria-label')).toBe('The bench at 0:00');
      await user.tap('Play');
      await user.reach('Play again');
      expect(await canvas.getAttribute('aria-label')).not.toBe('The bench at 0:00');
      expect((await poured()).share).toBeGreaterThan(0.5);
    }));

  it("gives Node's verdict on every worked solution", { timeout: 1_800_000 }, () =>
    sit(async (user) => {
      const lib = { entry: join(import.meta.dirname, 'verdicts.ts'), name: 'lab', formats: ['iife'] };
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'error',
        build: { lib, write: false },
      });
      const [{ code }] = output;
      const { verdictOf } = runInThisContext(`(() => { ${code}; return lab; })()`);
      const files = {
        'index.html': '<!doctype html><link rel="icon" href="data:,"><script src="lab.js"></script>',
        'lab.js': code,
      };
      await user.go((await serveSite(files, { name: '127.0.0.1' })).url);
      // The browser works through them while Node does.
      await user.inPage((page, ids) => {
        page.verdicts = {};
        let last = Promise.resolve();
        // A pause before each lets the driver be answered.
        const pause = () => new Promise((next) => page.setTimeout(next, 10));
        for (const id of ids) last = page.verdicts[id] = last.then(pause).then(() => page.lab.verdictOf(id));
      }, builtInIds);
      for (const [id, text] of builtInIds.map((id) => [id, verdictOf(id)])) {
        const own = await user.inPage((page, id) => page.verdicts[id], id);
        expect(JSON.parse(text).solved, id).toBe(true);
        expect.soft(JSON.parse(own), id).toEqual(JSON.parse(text));
      }
    }),
  );
}
