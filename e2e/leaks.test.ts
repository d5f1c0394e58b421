import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { openGame } from './player.ts';

const it = itInTurn(3);

/** Glass with chemistry, soft blocks, and Phaser's molecules. Set DECANT_LEAK_ROUNDS=13 to open 50 more lessons. */
const LESSONS = ['golden-rain', 'stack-jellies', 'tug-a-molecule', 'break-a-bond'];
const ROUNDS = Number(process.env.DECANT_LEAK_ROUNDS ?? 1);

function countGraphics() {
  const gl = WebGL2RenderingContext.prototype;
  const [contexts, made] = [[], {}];
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
    const [live, create, remove] = [(made[kind] = new Set()), gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      live.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      live.delete(object);
      remove.call(this, object);
    };
  }
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind.includes('webgl')) contexts.push(new WeakRef(context));
    return context;
  };
  window.graphics = () => ({
    contexts: new Set(contexts.map((each) => each.deref()).filter((each) => each?.isContextLost() === false))
      .size,
    ...Object.fromEntries(Object.entries(made).map(([kind, live]) => [kind, live.size])),
  });
}

it('keeps no contexts, graphics, listeners, nodes or labs from lessons that were left', async () => {
  const player = await openGame('', {
    screen: 'sideways',
    prepare: countGraphics,
    settings: { quality: 'high' },
  });
  const { page } = player;
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  await player.see('First pour');

  // What a screen reader is told stays in the page for 30 s, and would be counted or not by the test's speed.
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) =>
      later(act, ms === 30_000 && /remove\(\)/.test(act) ? 0 : ms, ...rest);
  });

  async function round() {
    for (const id of LESSONS) {
      const draws = await page.evaluate((to) => {
        history.pushState(null, '', `?lesson=${to}`);
        dispatchEvent(new PopStateEvent('popstate'));
        return window.draws;
      }, id);
      await expect.poll(() => page.evaluate(() => window.draws), { timeout: 90_000 }).toBeGreaterThan(draws);
      await page.goBack();
      await player.see('First pour');
      await player.frames(3);
    }
  }
  async function census() {
    // The page's nodes go only in the collection after the one that frees their wrappers.
    for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
    const { metrics } = await tools.send('Performance.getMetrics');
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return {
      graphics: await page.evaluate(() => window.graphics()),
      listeners: metric('JSEventListeners'),
      nodes: metric('Nodes'),
      arrays: (await tools.send('Runtime.getHeapUsage')).backingStorageSize,
    };
  }

  await round();
  const before = await census();
  for (let done = 0; done < ROUNDS; done++) await round();
  const after = await census();
  expect(after.graphics).toEqual({ ...before.graphics, contexts: 1 });
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.nodes - before.nodes).toBeLessThan(ROUNDS * LESSONS.length);
  // One lab that was kept would hold more than this in typed arrays.
  expect(after.arrays - before.arrays).toBeLessThan(50_000);
});
