// Every lesson's frame rate with no GPU at its busiest, and what each draws while it is left alone.
import type { Browser, Page } from 'playwright-core';
import { builtInLesson, builtInLessons } from '../levels/catalogue.ts';
import type { Lesson } from '../levels/schema/lesson.ts';
import { launchChromium } from '../scripts/chromium.js';
import { startHost } from '../scripts/host.js';
import { busiestPart } from './busiest.ts';
import { measureFirstPour } from './first-pour.ts';
import { type Figures, median } from './measure.ts';
import {
  clockRateOf,
  fpsOf,
  measureBlankPage,
  openPage,
  recordFrames,
  throttled,
  type Watched,
} from './watching.ts';

/** s for which a lesson plays before it is timed, and then at each of the two speeds. */
const [WARM_UP, TIMED] = [0.5, 1];
/** Frames that a bench is given to come to rest, and for which it must then draw nothing. */
const REST = { within: 600, lasting: 30 };
/** The blank page is timed again after so many lessons, so that both meet the same changes in the machine's load. */
const BLANK_EVERY = 12;

interface Timing {
  id: string;
  fps: number;
  throttledFps: number;
  clock: number;
}

async function timeLesson(page: Page, url: string, lesson: Lesson, throttledFirst: boolean): Promise<Timing> {
  const from = Math.max(0, busiestPart(lesson, 2 * TIMED) - WARM_UP);
  await page.goto(`${url}?lesson=${lesson.id}&demo&from=${from}`);
  await page.waitForFunction(() => (window as Watched).drewAt);
  await page.waitForTimeout(1000 * WARM_UP);
  const before = throttledFirst ? null : await recordFrames(page, TIMED);
  const slow = await throttled(page, () => recordFrames(page, TIMED));
  const fps = fpsOf(before ?? (await recordFrames(page, TIMED)));
  // A lesson that drew nothing has no rate. It counts as the slowest, so that it cannot pass unseen.
  return { id: lesson.id, fps: fps || 0, throttledFps: fpsOf(slow) || 0, clock: clockRateOf(slow) };
}

/** Runs in the page. */
async function comesToRest({ within, lasting }: typeof REST): Promise<boolean> {
  let still = 0;
  for (let frame = 0; frame < within && still < lasting; frame++) {
    const before = (window as Watched).drewAt;
    await new Promise(requestAnimationFrame);
    still = (window as Watched).drewAt === before ? still + 1 : 0;
  }
  return still >= lasting;
}

/** This is not timed, so a few pages wait side by side. */
async function findRestless(browser: Browser, url: string, lessons: readonly Lesson[]): Promise<string[]> {
  const waiting = lessons.filter(({ bench }) => !bench.molecules || bench.molecules.pair);
  const restless: string[] = [];
  const watch = async (): Promise<void> => {
    const page = await openPage(browser);
    for (let lesson; (lesson = waiting.shift());) {
      const { id } = lesson;
      await page.goto(`${url}?lesson=${id}`);
      await page.waitForFunction(() => (window as Watched).drewAt);
      if (!(await page.evaluate(comesToRest, REST))) restless.push(id);
    }
    await page.close();
  };
  await Promise.all([watch(), watch()]);
  return restless;
}

/** With no `ids`, it times them all. */
export async function benchLessons(ids: readonly string[]): Promise<Figures> {
  const lessons = ids.length > 0 ? ids.flatMap((id) => builtInLesson(id) ?? []) : builtInLessons();
  const [browser, host] = await Promise.all([launchChromium(), startHost()]);
  try {
    const page = await openPage(browser);
    const blanks = [await measureBlankPage(page)];
    const { firstPourFrame_ms } = (await measureFirstPour(page, host.url, 0)).figures;
    const timings: Timing[] = [];
    for (const [i, lesson] of lessons.entries()) {
      timings.push(await timeLesson(page, host.url, lesson, i % 2 === 0));
      if ((i + 1) % BLANK_EVERY === 0 || i === lessons.length - 1) blanks.push(await measureBlankPage(page));
    }
    await page.close();
    const restless = await findRestless(browser, host.url, lessons);
    const worst = (key: Exclude<keyof Timing, 'id'>, meaning: string): Figures[string] => {
      const [lowest] = timings.toSorted((a, b) => a[key] - b[key]);
      return [lowest[key], `${meaning}: ${lowest.id}`];
    };
    return {
      blankPage_fps: [median(blanks.map(({ fps }) => fps)), 'a blank page: the median, between the lessons'],
      busiest_fps: worst('fps', 'the slowest lesson'),
      median_fps: [median(timings.map(({ fps }) => fps)), `of ${timings.length} lessons`],
      throttledBlank_fps: [
        median(blanks.map(({ throttledFps }) => throttledFps)),
        "a blank page with the page's CPU four times slower",
      ],
      throttled_fps: worst('throttledFps', 'the slowest lesson when throttled'),
      throttledMedian_fps: [
        median(timings.map(({ throttledFps }) => throttledFps)),
        'the median when throttled',
      ],
      throttledClock_x: worst('clock', "the bench's time over real time when throttled, at its lowest"),
      firstPourFrame_ms,
      restlessLessons: [
        restless.length,
        `keep drawing when left alone, molecules apart: ${restless.join(', ') || 'none'}`,
      ],
      ...Object.fromEntries(
        timings
          .toSorted((a, b) => a.throttledFps - b.throttledFps)
          .flatMap(({ id, fps, throttledFps }): [string, Figures[string]][] => [
            [`${id}_fps`, [fps, '']],
            [`${id}_throttled_fps`, [throttledFps, '']],
          ]),
      ),
    };
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
}
