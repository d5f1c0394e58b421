// The bench comes first: in every lesson, on every screen, and in Spanish, whose words are the longest.
import { expect, it } from 'vitest';
import { builtInIds, FREE_BENCH_ID } from '../levels/catalogue.ts';
import { cases } from '../test/thorough.ts';
import { layoutFaults } from './layout-faults.ts';
import { FLAT, host, openGame } from './player.ts';
import { clippedText } from './proofreader.ts';

const SIZES = { phone: [360, 640], sideways: [640, 360], tablet: [768, 1024], desktop: [1024, 640] };
/** For each size of text, the bench's least share of the screen. */
const SHARES = { 100: 0.55, 150: 0.4, 200: 0.3 };
/** The lessons take turns, so many at a time. */
const TOGETHER = 2;

const ids = [...builtInIds, FREE_BENCH_ID];
const groups = Array.from({ length: Math.ceil(ids.length / TOGETHER) }, (_, i) =>
  ids.slice(i * TOGETHER, (i + 1) * TOGETHER),
);

/** Puts a lesson's longest instruction and its longest question first, so that they are reached with no work. */
function hardestFirst(lesson) {
  // These have cards and steps of their own kind, and are measured as they begin.
  if (lesson.investigation || lesson.challenge || lesson.steps.some(({ pictures }) => pictures))
    return { tasks: [], questions: [], lesson };
  const lengthOf = ({ say, question }) =>
    [say, ...(question?.choices ?? []).map(({ text }) => text)].join().length;
  const longest = (wanted) =>
    lesson.steps
      .filter(wanted)
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .slice(0, 1);
  const goals = [{ type: 'spilt-at-most', mL: 100 }];
  const tasks = longest(({ question }) => !question).map(({ say, point, hints }) => ({
    say,
    point,
    hints,
    goals,
    confirm: true,
  }));
  // A step's slips expect the work before it to have been done. They would stand at once, and hide its answers.
  const questions = longest(({ question }) => question?.type === 'choice').map((step) => ({
    ...step,
    slips: [],
  }));
  return { tasks, questions, lesson: { ...lesson, steps: [...tasks, ...questions, ...lesson.steps] } };
}

/**
 * Runs in the page. A change takes a few frames to work through, so this waits until the bench is still and has no fault.
 * A fault counts only if it stays. With `before`, it is a fault for the bench to be anywhere else.
 */
async function settled(look, before) {
  const benchNow = async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const { top, height } = document.querySelector('.scene').getBoundingClientRect();
    return [top, height].map(Math.round);
  };
  await benchNow();
  let [bench, faults] = [await benchNow(), []];
  const end = performance.now() + 1000;
  for (let frames = 0, clean = 0; clean < 2 && (frames < 20 || performance.now() < end); frames++) {
    const last = bench;
    bench = await benchNow();
    faults = look();
    if (before?.some((pixels, i) => Math.abs(pixels - bench[i]) > 2))
      faults.push(`the bench's top and height have gone from ${before} to ${bench}`);
    clean = faults.length === 0 && `${bench}` === `${last}` ? clean + 1 : 0;
  }
  return { faults, bench };
}

/** Runs in the page before the game does. Nothing here looks at the picture, and painting it at each size is slow. */
function paintNothing() {
  for (const name of ['drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'])
    CanvasRenderingContext2D.prototype[name] = () => {};
}

/** Runs in the page, once a frame. It presses on through an investigation's workbook, which is meant to cover the bench. */
function reachFirstRun() {
  const page = document.querySelector('dialog.workbook');
  const ways = [
    '.levels button',
    '.answers button:not(.tried)',
    'button:has(.lucide-hand-helping)',
    '.task .primary',
  ];
  ways
    .map((way) => page?.querySelector(way))
    .find(Boolean)
    ?.click();
  return !page && document.querySelector('.run-status') !== null;
}

/** The lessons in `hardened` get their hardest steps first. */
async function openAt(textSize, hardened = []) {
  // The game starts only once its files are being watched for.
  const player = await openGame(null, {
    settings: { ...FLAT, textSize, doses: true, reducedMotion: true },
    prepare: paintNothing,
  });
  const { page } = player;
  const added = {};
  for (const id of hardened)
    await page.route(`**/files/${id}.json`, async (route) => {
      added[id] = hardestFirst(await (await route.fetch()).json());
      await route.fulfill({ json: added[id].lesson });
    });
  const faults = [];
  const sizes = Object.entries(SIZES).slice(0, textSize > 150 ? 2 : undefined);
  const look = `() => [...(${layoutFaults})(${SHARES[textSize]}), ...(${clippedText})()]`;
  /** Returns where the bench is at each size. With `before`, that must be where it was. */
  const check = async (state, before) => {
    const benches = {};
    // Each round begins at the size at which the last one ended.
    for (const [name, [width, height]] of sizes.reverse()) {
      await page.setViewportSize({ width, height });
      const { faults: found, bench } = await page.evaluate(
        `(${settled})(${look}, ${JSON.stringify(before?.[name])})`,
      );
      faults.push(...found.map((fault) => `${state}, ${name}: ${fault}`));
      benches[name] = bench;
    }
    return benches;
  };
  const open = async (id) => {
    const address = `${host.url}?lang=es&lesson=${id}`;
    if (!page.url().includes('lesson=')) await page.goto(address);
    else
      await page.evaluate((next) => {
        document.querySelector('main').dataset.old = true;
        history.pushState(null, '', next);
        dispatchEvent(new PopStateEvent('popstate'));
      }, address);
    await page.locator('main.play:not([data-old])').waitFor();
    if (added[id]?.lesson.investigation) await page.waitForFunction(reachFirstRun);
    if (added[id]?.lesson.challenge) await page.locator('.challenge-status').waitFor({ state: 'attached' });
    await player.frames(3);
    return added[id] ?? { tasks: [], questions: [] };
  };
  /** Presses a button if there is one, wherever it is. */
  const press = async (selector, index = 0) => {
    await page.locator(selector).evaluateAll((all, i) => all.at(i)?.click(), index);
    await player.frames(3);
  };
  /** "I'm done" is refused while anything pours, so it is pressed until the step ends. */
  const finishTask = () =>
    player.until('the first step to end', async () => {
      await press('[data-icon=done]');
      return (await page.locator('.dots .past').count()) > 0;
    });
  return { page, faults, check, open, press, finishTask };
}

const STEP = (number) => `.dots i:nth-child(${number}).now`;

it.each(cases([], groups).flatMap((group) => Object.keys(SHARES).map((size) => [group, Number(size)])))(
  'the bench has its share, uncovered, and all is in reach: %s, with text at %d percent',
  async (group, textSize) => {
    const { page, faults, check, open, press, finishTask } = await openAt(textSize, group);
    for (const id of group) {
      const { tasks, questions } = await open(id);
      const idle = await check(`${id}, at rest`);
      if (tasks.length > 0) {
        await press('button:has(.lucide-lightbulb)');
        await check(`${id}, with a hint`, idle);
      }
      await press('.tag.pointed:enabled, .tags:not(:has(.pointed)) .tag:enabled');
      await press('.tag:enabled:not(.held)', -1);
      await check(`${id}, in hand`);
      await press('[data-icon=down], [data-icon=back]');
      if (tasks.length > 0) await finishTask();
      for (const { question } of questions) {
        await page.locator(STEP(tasks.length + 1)).waitFor({ state: 'attached' });
        const asked = await check(`${id}, asking`);
        const [wrong, right] = [false, true].map((is) =>
          question.choices.findIndex(({ correct = false }) => correct === is),
        );
        if (wrong >= 0) {
          await press('.choices button', wrong);
          await check(`${id}, with feedback`, asked);
        }
        await press('.choices button', right);
      }
      if (tasks.length + questions.length > 0) await check(`${id}, at its own first step`);
    }
    expect(faults).toEqual([]);
  },
);

it('keeps a tip, the magnifier and the spring clear of the glass with large text, and would notice if it did not', async () => {
  const { page, faults, check, open, press } = await openAt(150);
  await open('pour-by-feel');
  await page.locator('.spring').waitFor();
  await check('the spring');
  await open('first-pour');
  expect(await page.locator('.say').textContent()).toContain('matraz');
  await press('[data-item=flask]');
  await press('[data-item=beaker]');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator('main:has(.magnifier):has(.coach)').waitFor();
  await check('pouring');
  expect(faults).toEqual([]);

  await page.evaluate(() => {
    const style = (selector, changes) => Object.assign(document.querySelector(selector).style, changes);
    style('.coach', { position: 'fixed', top: '50%' });
    style('.talk', { overflow: 'visible' });
    style('.stage', { height: '119px', marginTop: 'auto' });
    style('.sight', { translate: '0 -300px' });
    style('.in-hand', { translate: '0 150px' });
  });
  const found = (await page.evaluate(layoutFaults, 0.4)).join();
  for (const fault of ['has only', 'two rows', 'is cut', 'out of reach']) expect(found).toContain(fault);
  await page.evaluate(() => (document.querySelector('.stage').style.height = '100%'));
  expect((await page.evaluate(layoutFaults, 0.4)).join()).toMatch(/p\.coach[^,]* covers the bench/);
});
