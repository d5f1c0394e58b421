// The page's own Devices, on a real socket to the built host and its simulated Falcon.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { effectSchema } from '../../haptics/effects.ts';
import { scaledFeel } from '../../haptics/sensors/gain.ts';
import { startHost } from '../../scripts/host.js';
import { eventually } from '../../test/haptics.ts';
import { Devices } from './devices.ts';
import { ServoClock } from './servo-clock.ts';

const gains = { weight: 1, slosh: 2, drag: 1 };
const GLASS = { type: 'container', emptyMass: 0.1, liquidMass: 0, radius: 0, depth: 0, viscosity: 0, gains };

async function connected() {
  const host = await startHost();
  const { origin } = new URL(host.url);
  const [heard, sockets, fetchFrom] = [[], [], fetch];
  vi.stubGlobal('window', globalThis).stubGlobal('top', globalThis).stubGlobal('location', new URL(host.url));
  vi.stubGlobal('fetch', (path) => fetchFrom(new URL(path, host.url)));
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(url) {
        super(url, { origin });
        sockets.push(this.on('message', (text) => heard.push(JSON.parse(text).type)));
      }
    },
  );
  const devices = new Devices();
  const frames = setInterval(() => devices.feel([['hand', { effects: { GLASS }, load: 0, flow: 0 }]]), 10);
  onTestFinished(async () => {
    clearInterval(frames);
    for (const socket of sockets) socket.onclose = null;
    await host.stop();
    vi.unstubAllGlobals();
  });
  await devices.open();
  await eventually(() => devices.setup.value).not.toBeNull();
  devices.add({ tool: 'hand', type: 'simulated' });
  const force = () => eventually(() => devices.sensors.value[0]?.force?.[1]);
  await eventually(() => devices.summary.value.hand).toBe(true);
  return { devices, heard, force, host };
}

describe('forces for a study', () => {
  it('are traced on the page’s clock only while asked for, with lost ticks counted', async () => {
    const { devices, heard, force } = await connected();
    await force().toBeLessThan(-0.2);
    expect(heard).not.toContain('trace');

    const chunks = [];
    const began = performance.now();
    const stop = devices.traceForces((chunk) => chunks.push(chunk));
    await eventually(() => chunks.length).toBeGreaterThan(3);
    await stop();
    const [ended, answers] = [performance.now(), heard.filter((type) => type === 'trace').length];
    const times = chunks.flatMap((chunk) => [...chunk.times]);
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    // Times are in ms. A busy computer bunches the ticks or skips some, but never makes more than one for each ms.
    expect((times.at(-1) - times[0]) / gaps.length).toBeGreaterThan(0.8);
    expect(times[1]).toBeGreaterThan(began - chunks[0].clockError);
    expect(times.at(-1)).toBeLessThan(ended + chunks.at(-1).clockError);
    expect(chunks.flatMap((chunk) => [...chunk.forces])).toHaveLength(3 * times.length);
    expect(chunks.some(({ forces }) => forces.some((force) => force < 0))).toBe(true);
    expect(chunks.map(({ dropped }) => dropped)).toEqual(chunks.map(() => 0));
    await sleep(250);
    expect(heard.filter((type) => type === 'trace')).toHaveLength(answers);

    // Another tab takes the devices in the middle of a trace.
    const cut = [];
    const stopAgain = devices.traceForces((chunk) => cut.push(chunk));
    await eventually(() => cut.length).toBeGreaterThan(0);
    await new Devices().open();
    await eventually(() => devices.link.value).toBe('replaced');
    await stopAgain();
    expect(cut[0].times[1]).toBeGreaterThan(ended);
    expect(cut.at(-1).times).toHaveLength(0);
    expect(cut.at(-1).dropped).toBeGreaterThan(0);
  });

  it('can be scaled and turned off, under the cap, and nothing is stored', async () => {
    const { devices, force, host } = await connected();
    devices.forceGain = 0.5;
    await force().toBeCloseTo(-0.49, 1);
    devices.forceGain = 5;
    await force().toBeCloseTo(-4, 1);
    devices.forceGain = 0;
    await force().toBe(0);
    for (const bad of [NaN, -1, 6]) expect(() => (devices.forceGain = bad)).toThrow('from 0 to 5');
    expect(existsSync(join(host.data, 'tuning.json'))).toBe(false);
  });

  it('stay within what the host accepts at any gain', () => {
    const [position, damping] = [[0, 1, 0], 10];
    const effects = {
      GLASS,
      wall: { type: 'surface', point: position, normal: position, stiffness: 1000, damping },
      bond: { type: 'intermolecular', position, bondLength: 0, breakLength: 1, strength: 900, damping },
      honey: { type: 'viscosity', centre: position, halfSize: position, damping },
    };
    const strong = scaledFeel({ effects, load: 0.5, flow: 0.1 }, 5);
    for (const effect of Object.values(strong.effects)) effectSchema.parse(effect);
    expect(strong).toMatchObject({ load: 1, flow: 0.5, effects: { wall: { stiffness: 2000 } } });
    expect(scaledFeel({ effects, load: 0.5, flow: 0.1 }, 1)).toEqual({ effects, load: 0.5, flow: 0.1 });
  });

  it('have times that are as near the truth as they claim, however late messages are', () => {
    const delay = fc.double({ min: 0.05, max: 40, noNaN: true });
    const property = fc.property(
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.array(fc.tuple(delay, delay), { minLength: 2, maxLength: 30 }),
      (offset, delays) => {
        const clock = new ServoClock();
        let [tick, last] = [Math.floor(delays[0][0]), -Infinity];
        for (const [i, [out, back]] of delays.slice(1).entries()) {
          const drained = 100 * (i + 1) + out;
          const ticks = [];
          while (tick < drained) ticks.push(tick++ - offset);
          clock.learn(100 * i, ticks[1], ticks.at(-1), drained + back);
          const { error } = clock;
          const times = clock.convert(ticks);
          const worst = Math.max(...times.map((time, k) => Math.abs(time - ticks[k] - offset)));
          expect(worst).toBeLessThanOrEqual(Math.max(error, clock.error) + 1e-6);
          expect(times[0]).toBeGreaterThan(last);
          last = times.at(-1);
        }
      },
    );
    fc.assert(property, { seed: 8, numRuns: 50 });
  });
});
