import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SIGN_IN_PATH } from '../../../events/sync.ts';
import { DeviceStore } from '../../../host/devices/device-store.ts';
import { createServer } from '../../../host/server/server.ts';
import { PASSWORD } from '../../../test/classroom.ts';

const DAY = 24 * 3600_000;

it.each([
  ['passwords', 5, '/api/session', { password: 'not the password' }],
  ['codes', 8, SIGN_IN_PATH, { code: 'BBBB-BBBB', device: 'tablet' }],
])(
  'locks wrong %s out for one minute, however the clock is set meanwhile',
  async (_, allowed, url, payload) => {
    const data = mkdtempSync(join(tmpdir(), 'decant-'));
    const devices = new DeviceStore(data, console.error);
    const { server } = await createServer({ data, devices, names: [], warn: console.error });
    onTestFinished(async () => {
      vi.useRealTimers();
      await server.close();
      rmSync(data, { recursive: true });
    });
    await server.inject({
      method: 'POST',
      url: '/api/setup',
      payload: { name: 'Ms Okafor', password: PASSWORD },
    });
    vi.useFakeTimers({ toFake: ['Date', 'performance'] });
    const guess = async () => {
      const reply = await server.inject({ method: 'POST', url, payload });
      return [reply.statusCode, reply.json().retryAfter_s];
    };
    for (let count = 0; count < allowed; count++) expect(await guess()).toEqual([401, undefined]);
    expect(await guess()).toEqual([429, 60]);

    vi.setSystemTime(Date.now() + DAY);
    expect(await guess()).toEqual([429, 60]);
    vi.setSystemTime(Date.now() - 2 * DAY);
    vi.advanceTimersByTime(59_000);
    expect(await guess()).toEqual([429, 1]);
    vi.advanceTimersByTime(1000);
    expect(await guess()).toEqual([401, undefined]);
  },
);
