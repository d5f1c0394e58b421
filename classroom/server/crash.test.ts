import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../lab/random.ts';
import { startHost } from '../../scripts/host.js';
import { enrol, firstRun, query } from '../../test/classroom.ts';
import { hasTurn } from '../../test/thorough.ts';
import { connectIn, openDatabase } from './database.ts';
import { writingTogether } from './sync/group-commit.ts';

const KILLS = hasTurn(1) ? 50 : 10;

function folder() {
  const data = mkdtempSync(join(tmpdir(), 'decant-'));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  return data;
}

it(`loses and doubles no acknowledged event when the host is killed ${KILLS} times during sync`, async () => {
  const data = folder();
  const random = seededRandom(50);
  let host = await startHost({ data });
  onTestFinished(() => host.stop());
  const desk = await firstRun(host.url);
  const devices = [];
  for (let i = 0; i < 4; i++)
    devices.push({ ...(await enrol(desk, `Child ${i}`)), outbox: null, attempts: 0 });
  const acknowledged = { events: [], parts: [] };
  let cutOff = 0;

  /** Sends what was not acknowledged, or else a new attempt. What was acknowledged is never sent again. */
  async function deliver(device) {
    const { tablet } = device;
    if (!device.outbox) {
      const attempt = tablet.attempt();
      const events = [attempt.start(), attempt.step(1), attempt.step(2), attempt.finish(3)];
      device.outbox = { events, parts: [attempt.part(0), attempt.part(1)] };
      device.attempts++;
    }
    tablet.url = host.url;
    const { stored } = await tablet.sync(device.outbox.events, { parts: device.outbox.parts });
    acknowledged.events.push(...stored.events);
    acknowledged.parts.push(...stored.parts.map(({ attempt, index }) => `${attempt} ${index}`));
    device.outbox = null;
  }

  for (let kill = 0; kill < KILLS; kill++) {
    let acknowledge;
    const underWay = new Promise((resolve) => (acknowledge = resolve));
    const senders = devices.map(async (device) => {
      try {
        for (;;) acknowledge(await deliver(device));
      } catch (error) {
        expect(error.code).toMatch(/^(ECONNRESET|ECONNREFUSED|EPIPE)$/);
        if (error.code === 'ECONNRESET') cutOff++;
      }
    });
    await Promise.race([underWay, ...senders]);
    await sleep(20 * random());
    await host.stop('SIGKILL');
    await Promise.all(senders);
    host = await startHost({ data });
  }
  await Promise.all(devices.map(deliver));

  expect(cutOff).toBeGreaterThanOrEqual(KILLS);
  expect(acknowledged.events).toHaveLength(4 * devices.reduce((sum, { attempts }) => sum + attempts, 0));
  expect(query(data, 'select id from events').sort()).toEqual(acknowledged.events.sort());
  expect(query(data, `select attempt || ' ' || place from parts`).sort()).toEqual(acknowledged.parts.sort());
  expect(query(data, 'pragma integrity_check')).toEqual(['ok']);
  desk.url = host.url;
  const { learners } = await desk.call('grid', { classId: devices[0].child.classId });
  expect(learners.map(({ cells }) => cells[0].attempts)).toEqual(devices.map(({ attempts }) => attempts));
});

// A killed process loses nothing that the system has been given, so only this stands for a power cut.
it('waits for the disk at each commit', () => {
  const sqlite = connectIn(folder());
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) =>
    sqlite.pragma(name, { simple: true }),
  );
  sqlite.close();
  expect(settings).toEqual(['wal', 2, 1]);
});

it('undoes only the one that failed, of writes that share a commit', async () => {
  const data = folder();
  const db = openDatabase(data);
  const write = (id) =>
    writingTogether(db, async (db) => {
      await db.insertInto('erased').values({ id }).execute();
      if (id === 'bad') throw new Error('midway');
      return id;
    });
  const results = await Promise.allSettled(['a', 'bad', 'b'].map(write));
  await db.destroy();
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(['a', 'midway', 'b']);
  expect(query(data, 'select id from erased order by id')).toEqual(['a', 'b']);
});
