// A ward of devices, each in the middle of a lesson, syncing with the real host over loopback.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSqlite } from '../classroom/server/sqlite.ts';
import {
  BATCH_FORMAT,
  type Reply,
  replySchema,
  SIGN_IN_PATH,
  signedInSchema,
  SYNC_PATH,
  SYNC_VERSION,
} from '../events/sync.ts';
import recording from '../levels/fixtures/recording-v1.json';
import { startHost } from '../scripts/host.js';
import { type Figures, median, percentile } from './measure.ts';
import { teacherAt } from './teacher.ts';

/** ms between one device's batches. The game sends one after each event, and otherwise every 8 s. */
const PERIOD = 2000;
/** The batches that each device sends in one run. Each size of ward is run twice. */
const ROUNDS = 4;
/** Left out while the engine compiles and the connections open. */
const WARM_UP = 1;
/** One reply in this many is ignored, as if lost, so that its batch goes again with the next. */
const LOSE_EVERY = 10;
const CLASS_SIZE = 30;
/** One second of a real pour. */
const KEYFRAMES = recording.keyframes.slice(-10);

class Device {
  readonly id = randomUUID();
  /** The ids of every event that it has made. */
  readonly made: string[] = [];
  private readonly agent = new Agent({ keepAlive: true });
  private readonly attempt = randomUUID();
  private outbox: { events: object[]; parts: object[] } = { events: [], parts: [] };
  private known: { epoch?: string; stamp?: string; cursor?: number } = {};
  private token = '';
  private parts = 0;

  constructor(private readonly host: string) {}

  async signIn(code: string): Promise<void> {
    this.token = signedInSchema.parse(await this.post(SIGN_IN_PATH, { code, device: this.id })).token;
  }

  /** Pours for a period, and sends whatever has not been acknowledged. */
  async sync(loseReply: boolean): Promise<void> {
    const { id: device, attempt, outbox, known } = this;
    const [id, index] = [randomUUID(), this.made.length];
    const progress = { ticks: 60 * this.parts, verdict: recording.verdict };
    const envelope = {
      version: 1,
      id,
      device,
      sequence: index,
      at: Date.now(),
      attempt,
      lesson: 'first-pour',
    };
    this.made.push(id);
    outbox.events.push({ ...envelope, type: 'attempt-progress', ...progress });
    const second = { ...progress, commands: [], keyframes: KEYFRAMES };
    for (let i = 0; i < PERIOD / 1000; i++)
      outbox.parts.push({ attempt, index: this.parts++, recording: second });
    const batch = { format: BATCH_FORMAT, version: SYNC_VERSION, device, ...outbox, ...known };
    const { stored, epoch, cursor, inbox }: Reply = replySchema.parse(await this.post(SYNC_PATH, batch));
    if (loseReply || stored.events.length < outbox.events.length) return;
    this.outbox = { events: [], parts: [] };
    this.known = { epoch, cursor, stamp: inbox?.stamp ?? known.stamp };
  }

  close(): void {
    this.agent.destroy();
  }

  private post(path: string, body: object): Promise<unknown> {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${this.token}` };
    return new Promise((resolve, reject) => {
      request(new URL(path, this.host), { method: 'POST', agent: this.agent, headers }, (response) =>
        resolve(json(response)),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }
}

/** Each batch is timed from when it was due, so a host that falls behind cannot hide it by slowing the devices. */
async function play(devices: readonly Device[]): Promise<number[]> {
  const start = performance.now() + 100;
  const times: number[] = [];
  await Promise.all(
    devices.map(async (device, i) => {
      // Independent devices bunch by chance; the sine scatters them in the same way each run.
      const phase = Math.abs(1e4 * Math.sin(i + 1)) % 1;
      for (let round = 0; round < ROUNDS; round++) {
        const due = start + PERIOD * (round + phase);
        await sleep(Math.max(0, due - performance.now()));
        const from = Math.min(due, performance.now());
        await device.sync((round + i) % LOSE_EVERY === 0);
        if (round >= WARM_UP) times.push(performance.now() - from);
      }
    }),
  );
  return times;
}

interface Run {
  /** ms for each sync. */
  times: number[];
  /** ms for each request for the grid. */
  grids: number[];
  lost: number;
  doubled: number;
}

async function runWard(count: number): Promise<Run> {
  const host = await startHost();
  const devices = Array.from({ length: count }, () => new Device(host.url));
  try {
    const ask = teacherAt(host.url);
    await ask('setUp', { name: 'Teacher', password: randomUUID() });
    let classId = '';
    for (const [i, device] of devices.entries()) {
      if (i % CLASS_SIZE === 0) {
        classId = (await ask('addClass', { name: `Class ${i}` })).id;
        await ask('assign', { classId, lesson: 'first-pour' });
      }
      await device.signIn((await ask('addLearner', { classId, name: `Child ${i}` })).code);
    }
    const times = await play(devices);
    const grids: number[] = [];
    for (let i = 0; i < 30; i++) {
      const start = performance.now();
      await ask('grid', { classId });
      grids.push(performance.now() - start);
    }

    const sqlite = openSqlite(join(host.data, 'classroom.sqlite'), { readonly: true });
    const stored = sqlite.prepare('select id from events').pluck().all();
    sqlite.close();
    const distinct = new Set(stored);
    const lost = devices.flatMap(({ made }) => made).filter((id) => !distinct.has(id)).length;
    return { times, grids, lost, doubled: stored.length - distinct.size };
  } finally {
    for (const device of devices) device.close();
    await host.stop();
  }
}

const pooled = (first: Run, second: Run): Run => ({
  times: [...first.times, ...second.times],
  grids: [...first.grids, ...second.grids],
  lost: first.lost + second.lost,
  doubled: first.doubled + second.doubled,
});

export async function benchClassroom(): Promise<Figures> {
  // The sizes run forwards and then backwards, so that neither gains from a warm client or a machine that grows quieter.
  const runs: Run[] = [];
  for (const count of [30, 300, 300, 30]) runs.push(await runWard(count));
  const [few, many] = [pooled(runs[0], runs[3]), pooled(runs[1], runs[2])];
  return {
    syncP95At30_ms: [
      percentile(few.times, 0.95),
      'a batch, until it is on disk and acknowledged, with 30 devices',
    ],
    syncP95At300_ms: [percentile(many.times, 0.95), 'the same with 300, each pouring, and sending every 2 s'],
    syncMedianAt30_ms: [median(few.times), 'the median with 30'],
    syncMedianAt300_ms: [median(many.times), 'the median with 300'],
    gridAt30_ms: [median(few.grids), `the grid of a class of ${CLASS_SIZE}, afterwards`],
    gridAt300_ms: [median(many.grids), 'the same, with ten times as many events stored'],
    eventsSent: [2 * (30 + 300) * ROUNDS, `one in ${LOSE_EVERY} of them twice`],
    eventsLost: [few.lost + many.lost, 'sent, and not in the database'],
    eventsDuplicated: [few.doubled + many.doubled, 'in the database more than once'],
  };
}
