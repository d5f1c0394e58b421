// Counts the frames that a page draws.
import type { Browser, Page } from 'playwright-core';

const VIEWPORT = { width: 1024, height: 640 };

export interface Watched extends Window {
  /** When WebGL last drew. */
  drewAt?: number;
  latency?: Promise<number>;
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
}

/** Runs in the page. Frames in which the bench was still are left out, since they cost nothing. */
export async function countFrames({
  seconds,
  drawnOnly,
}: {
  seconds: number;
  drawnOnly: boolean;
}): Promise<number> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let [frames, spent, last] = [0, 0, await nextFrame()];
  for (const end = last + 1000 * seconds; last < end;) {
    const now = await nextFrame();
    if (!drawnOnly || ((window as Watched).drewAt ?? 0) >= last) {
      frames++;
      spent += now - last;
    }
    last = now;
  }
  return (1000 * frames) / spent;
}

export async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(watchDrawing);
  return page;
}
