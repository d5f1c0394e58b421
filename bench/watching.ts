// Counts the frames that a page draws.
import type { Browser, Page } from 'playwright-core';
import { RATE } from '../lab/clock.ts';

const SLOWDOWN = 4;
const FEWEST_FRAMES = 12;
/** s for which a recording waits for a still bench to move again. */
const PATIENCE = 10;
const VIEWPORT = { width: 1024, height: 640 };

/** From a press: the frames up to the one that draws it, and the time to the start of the one after that. */
export interface Latency {
  frames: number;
  ms: number;
}

export interface Watched extends Window {
  /** When a canvas was last drawn on. */
  drewAt?: number;
  /** The steps that the lab has taken, from game/scenes/shell.ts. */
  decantSteps?: number;
  latency?: Promise<Latency>;
}

/** Runs in the page, before its own code. */
function watchDrawing(): void {
  const { prototype } = WebGL2RenderingContext;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its own `this` below
  const draw = prototype.drawElements;
  prototype.drawElements = function (...parts) {
    (window as Watched).drewAt = performance.now();
    draw.apply(this, parts);
  };
  const flat = CanvasRenderingContext2D.prototype;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- the same
  const clear = flat.clearRect;
  flat.clearRect = function (...parts) {
    (window as Watched).drewAt = performance.now();
    clear.apply(this, parts);
  };
  // eslint-disable-next-line @typescript-eslint/unbound-method -- the same
  const put = flat.putImageData;
  flat.putImageData = function (...parts: unknown[]) {
    if (this.canvas.className === 'molecules') (window as Watched).drewAt = performance.now();
    Reflect.apply(put, this, parts);
  };
}

/** Runs in the page. Frames in which the bench was still are left out, since they cost nothing. */
export async function countFrames({
  seconds,
  drawnOnly,
  enough = seconds,
}: {
  seconds: number;
  drawnOnly: boolean;
  /** It ends early once so many seconds have been counted. */
  enough?: number;
}): Promise<number> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let [frames, spent, last] = [0, 0, await nextFrame()];
  for (const end = last + 1000 * seconds; last < end && spent < 1000 * enough;) {
    const now = await nextFrame();
    if (!drawnOnly || ((window as Watched).drewAt ?? 0) >= last) {
      frames++;
      spent += now - last;
    }
    last = now;
  }
  return (1000 * frames) / spent;
}

export interface Frame {
  ms: number;
  drew: boolean;
  /** The lab's steps so far. */
  steps: number;
}

/** Records for so many seconds. It goes on until enough frames have drawn, and the lab has taken `steps`. */
export const recordFrames = (page: Page, seconds: number, steps = 0): Promise<Frame[]> =>
  page.evaluate(
    async (least) => {
      const watched = window as Watched;
      const frames: Frame[] = [];
      let last = await new Promise(requestAnimationFrame);
      const end = last + least.ms;
      const tooFewDrew = (): boolean =>
        frames.filter(({ drew }) => drew).length < least.frames && last < end + least.patience;
      while (last < end || tooFewDrew() || (watched.decantSteps ?? 0) < least.steps) {
        const now = await new Promise(requestAnimationFrame);
        frames.push({ ms: now - last, drew: (watched.drewAt ?? 0) >= last, steps: watched.decantSteps ?? 0 });
        last = now;
      }
      return frames;
    },
    { ms: 1000 * seconds, frames: FEWEST_FRAMES, patience: 1000 * PATIENCE, steps },
  );

const secondsOf = (frames: readonly Frame[]): number => frames.reduce((sum, { ms }) => sum + ms, 0) / 1000;

/** Over the frames that drew. */
export function fpsOf(frames: readonly Frame[]): number {
  const drawn = frames.filter(({ drew }) => drew);
  return drawn.length / secondsOf(drawn);
}

/** The bench's time over real time. */
export const clockRateOf = (frames: readonly Frame[]): number =>
  (frames[frames.length - 1].steps - frames[0].steps) / RATE / secondsOf(frames.slice(1));

/** Does some work while Chromium's own throttling slows the page's thread. */
export async function throttled<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const result = await work();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return result;
}

export async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(watchDrawing);
  return page;
}

/** Leaves whatever the page shows, and gives the frame rate of a blank one. This is the baseline. */
export async function measureBlankPage(page: Page): Promise<{ fps: number; throttledFps: number }> {
  await page.goto('about:blank');
  // Clearing away the last page would slow the baseline, and so flatter whatever is compared with it.
  await page.waitForTimeout(500);
  const count = (): Promise<number> => page.evaluate(countFrames, { seconds: 1, drawnOnly: false });
  return { fps: await count(), throttledFps: await throttled(page, count) };
}
