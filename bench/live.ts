// Thirty benches pour, and one teacher watches them all and acts on one. Both ends are the game's own code, and each
// has a delayed https link to the real host.
import { setTimeout as sleep } from 'node:timers/promises';
import { effect } from '@preact/signals';
import NodeSocket from 'ws';
import { Watcher } from '../classroom/browser/pages/live/watcher.ts';
import { LEARNER_LIVE_PATH, LIVE_PROTOCOL, TEACHER_LIVE_PATH } from '../events/live.ts';
import { SIGN_IN_PATH, signedInSchema } from '../events/sync.ts';
import '../chemistry/load.ts';
import { PupilLink } from '../game/live/pupil.ts';
import { Journal } from '../game/storage/journal.ts';
import type { Visit } from '../game/live/visit.ts';
import { Session } from '../game/play/session.ts';
import { builtInLesson } from '../levels/catalogue.ts';
import type { Command } from '../levels/schema/commands.ts';
import { startHost } from '../scripts/host.js';
import { type Figures, median, percentile } from './measure.ts';
import { type SlowLink, slowLink } from './slow-link.ts';
import { teacherAt } from './teacher.ts';

const BENCHES = 30;
const DELAY_MS = 50;
/** The time for which all pour, before and while they are timed. */
const [WARM_UP_MS, TIMED_MS] = [3000, 20_000];
const UNWATCHED_MS = 2000;
/** It lasts for longer than all of that. */
const POUR: Command = { type: 'dose', mL: 80, mL_per_s: 2.5 };
/** A command whose effect is not seen in this many ms is given up, and timed at that. */
const PATIENCE_MS = 3000;

/** The host's certificate is its own, as on a tablet that has gone past the browser's warning. */
const socketThrough = ({ port }: SlowLink, path: string, protocols: string[], cookie = ''): WebSocket =>
  new NodeSocket(`wss://127.0.0.1:${port}${path}`, [LIVE_PROTOCOL, ...protocols], {
    rejectUnauthorized: false,
    headers: { cookie },
  }) as unknown as WebSocket;

async function until(isSo: () => unknown, patience_ms: number): Promise<boolean> {
  const end = performance.now() + patience_ms;
  while (!isSo() && performance.now() < end) await sleep(1);
  return Boolean(isSo());
}

async function expect(what: string, isSo: () => unknown): Promise<void> {
  if (!(await until(isSo, 30_000))) throw new Error(`Waited in vain until ${what}.`);
}

class Child {
  readonly session: Session;
  readonly pupil: PupilLink;
  /** When each of its steps was taken, by tick. */
  readonly steppedAt: number[] = [];

  constructor(
    readonly id: string,
    token: string,
    readonly link: SlowLink,
  ) {
    const lesson = builtInLesson('titration');
    if (!lesson) throw new Error('There is no titration.');
    this.session = new Session({ ...lesson, steps: [] }, undefined);
    this.pupil = new PupilLink(id, () => socketThrough(link, LEARNER_LIVE_PATH, [token]), new Journal());
    this.pupil.share({ session: this.session, attempt: id });
    this.pupil.link.start();
  }

  pour(): void {
    this.session.send({ type: 'take', item: 'acid' });
    this.session.send({ type: 'aim', item: 'flask' });
    this.session.send(POUR);
  }

  frame(seconds: number): void {
    const { session } = this;
    for (let steps = session.clock.advance(seconds); steps > 0; steps--) {
      session.step();
      this.steppedAt[session.attempt.tick] = performance.now();
    }
  }
}

/** Takes a glass, notes a reading and puts the glass down, over and over. Gives the ms until each effect was seen. */
async function act(visit: Visit, end: number): Promise<number[]> {
  const { panel, frame } = visit.bench;
  const held = (): unknown => panel.value?.moves.teacher?.held;
  const lags: number[] = [];
  for (let notes = 1; performance.now() < end; notes++) {
    const turns: [Command, () => boolean][] = [
      [{ type: 'take', item: 'indicator' }, () => held() === 'indicator'],
      [{ type: 'note' }, () => frame.value?.notebook?.count === notes],
      [{ type: 'put-down' }, () => held() === null],
    ];
    for (const [command, isSeen] of turns) {
      // Commands fall at every phase of the bench's keyframes.
      await sleep((37 * lags.length) % 100);
      const sentAt = performance.now();
      visit.act(command);
      await until(isSeen, PATIENCE_MS);
      lags.push(performance.now() - sentAt);
    }
  }
  return lags;
}

/** Every step counts, from when it was taken until the teacher has unpacked a keyframe that is as new. */
function timeSteps(watcher: Watcher, child: Child, lags: number[]): () => void {
  let seen = child.session.attempt.tick;
  return effect(() => {
    const tick = watcher.benchOf(child.id).frame.value?.tick ?? 0;
    while (seen < tick) lags.push(performance.now() - child.steppedAt[++seen]);
  });
}

async function measure(children: Child[], watcher: Watcher, teachersLink: SlowLink): Promise<Figures> {
  const sentBy = (): number[] => children.map(({ link }) => link.bytes.up);
  const [helped] = children;
  await expect('all are linked', () => watcher.roll.value.children.length === BENCHES);
  children.forEach((child) => child.pour());
  const unwatchedFrom = sentBy();
  await sleep(UNWATCHED_MS);
  const unwatched = sentBy().map((bytes, i) => bytes - unwatchedFrom[i]);

  watcher.watch(
    children.map(({ id }) => id),
    helped.id,
  );
  watcher.link.send({ type: 'ask' });
  await expect('the child is asked', () => helped.pupil.company.value.teacher?.doing === 'asking');
  helped.pupil.allow(true);
  await sleep(WARM_UP_MS);

  const watchLags: number[] = [];
  const stops = children.map((child) => timeSteps(watcher, child, watchLags));
  const [from, receivedFrom, start] = [sentBy(), teachersLink.bytes.down, performance.now()];
  const actLags = await act(watcher.visitTo(helped.id), start + TIMED_MS);
  const seconds = (performance.now() - start) / 1000;
  stops.forEach((stop) => stop());
  if (!children.every(({ session }) => session.lab.pouring)) throw new Error('A bench stopped pouring.');
  const sent = sentBy().map((bytes, i) => bytes - from[i]);
  const received = (teachersLink.bytes.down - receivedFrom) / BENCHES;
  const taken = helped.session.attempt.tape.commands.filter(({ by }) => by === 'teacher').length;
  return {
    watchP50_ms: [median(watchLags), 'from a child’s step to the teacher’s having it, median'],
    watchP95_ms: [percentile(watchLags, 0.95), 'the same, 95th percentile'],
    actP50_ms: [median(actLags), 'from the teacher’s command to seeing its effect, median'],
    actP95_ms: [percentile(actLags, 0.95), 'the same, 95th percentile'],
    perBench_bytesPerS: [
      Math.max(...sent, received) / seconds,
      'the most that one bench took on any link, with TLS',
    ],
    unwatched_bytesPerS: [
      Math.max(...unwatched) / (UNWATCHED_MS / 1000),
      'sent by a bench that is linked but unwatched',
    ],
    commandsSent: [actLags.length, 'by the teacher'],
    commandsLost: [actLags.length - taken, 'of those, not in the child’s recording'],
  };
}

export async function benchLive(): Promise<Figures> {
  const host = await startHost();
  const port = Number(new URL(host.url).port);
  const children: Child[] = [];
  const teachersLink = await slowLink(port, DELAY_MS);
  const signIn = { cookie: '' };
  const watcher = new Watcher(() => socketThrough(teachersLink, TEACHER_LIVE_PATH, [], signIn.cookie));
  let framedAt = performance.now();
  const frames = setInterval(() => {
    const now = performance.now();
    for (const child of children) child.frame((now - framedAt) / 1000);
    framedAt = now;
  }, 1000 / 60);
  try {
    const ask = teacherAt(host.url, signIn);
    await ask('setUp', { name: 'Teacher', password: 'a long password' });
    const [{ id: classId }] = await ask('classes', {});
    for (let i = 0; i < BENCHES; i++) {
      const { id, code } = await ask('addLearner', { classId, name: `Child ${i}` });
      const response = await fetch(new URL(SIGN_IN_PATH, host.url), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ code, device: id }),
      });
      children.push(
        new Child(id, signedInSchema.parse(await response.json()).token, await slowLink(port, DELAY_MS)),
      );
    }
    watcher.link.start();
    return await measure(children, watcher, teachersLink);
  } finally {
    clearInterval(frames);
    watcher.link.stop();
    children.forEach(({ pupil }) => pupil.close());
    [teachersLink, ...children.map(({ link }) => link)].forEach((link) => link.close());
    await host.stop();
  }
}
