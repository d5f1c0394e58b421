// The real host, with the game's own code at each end of real sockets.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import WebSocket from 'ws';
import { Watcher } from '../classroom/browser/pages/live/watcher.ts';
import { BEAT_ANSWER, LEARNER_LIVE_PATH, LIVE_PROTOCOL, TEACHER_LIVE_PATH } from '../events/live.ts';
import { PupilLink } from '../game/live/pupil.ts';
import { Session } from '../game/play/session.ts';
import { builtInLesson } from '../levels/catalogue.ts';
import { startHost } from '../scripts/host.js';
import { enrol, firstRun } from './classroom.ts';

export const RUN = { type: 'set', item: 'burette', settings: { mL_per_s: 1.5 } };
export const TAKE = { type: 'take', item: 'acid' };
export const titration = builtInLesson('titration');
export const until = (look) =>
  expect.poll(look, { timeout: Number(process.env.DECANT_PATIENCE_MS ?? 60_000), interval: 10 });

let host;
/** The classroom's first teacher, and the teacher of the present test. */
export let owner, desk;
let teachers = 0;
const closers = [];

/** Gives a file one host, and closes each test's sockets when it ends. */
export function useHost() {
  beforeAll(async () => {
    host = await startHost();
    owner = await firstRun(host.url);
  });
  afterAll(() => host.stop());
  afterEach(() => closers.splice(0).forEach((close) => close()));
}

/** Each test has a teacher of its own, and so a room of its own. */
export async function newTeacher() {
  const teacher = await owner.addColleague(`Teacher ${++teachers}`);
  if ((await teacher.call('classes')).length === 0) await teacher.call('addClass', { name: 'Ward' });
  return (desk = teacher);
}

export function socket(path, { token, cookie = '', protocol = LIVE_PROTOCOL, ...options } = {}) {
  const url = new URL(path, host.url.replace('http', 'ws'));
  const made = new WebSocket(url, token ? [protocol, token] : protocol, { headers: { cookie }, ...options });
  closers.push(() => made.terminate());
  return made.on('error', () => {});
}

/** Keeps in memory what a device's journal would. Two devices may share the `events`, as they do through the host. */
export function journalOn(device, events = []) {
  const saved = [];
  const finalParts = (id) =>
    saved.flatMap(({ parts }) => parts).filter(({ attempt }) => attempt === id).length;
  const save = (_, saving) => (saved.push(saving), events.push(...saving.events));
  return { device, saved, save, events: { peek: () => events }, disk: { finalParts } };
}

export async function child(name, session = new Session({ ...titration, steps: [] }, undefined)) {
  const { child: learner, tablet } = await enrol(desk, name);
  const one = { id: learner.id, tablet, session, journal: journalOn('tablet'), sent: 0, socket: null };
  const connect = () => {
    const made = (one.socket = socket(LEARNER_LIVE_PATH, { token: tablet.token }));
    const send = made.send.bind(made);
    made.send = (data) => ((one.sent += Number(data !== BEAT_ANSWER)), send(data));
    return made;
  };
  one.reload = (journal = one.journal) => {
    one.pupil.close();
    one.pupil = new PupilLink(learner.id, connect, journal);
    one.pupil.link.start();
  };
  one.pupil = new PupilLink(learner.id, connect, one.journal);
  if (session) one.pupil.share({ session, attempt: name });
  one.pupil.link.start();
  closers.unshift(() => one.pupil.close());
  await until(() => one.pupil.link.state.value).toBe('open');
  return one;
}

export async function teacher(at = desk) {
  const one = { socket: null };
  one.watcher = new Watcher(() => (one.socket = socket(TEACHER_LIVE_PATH, { cookie: at.cookie })));
  one.watcher.link.start();
  closers.unshift(() => one.watcher.link.stop());
  await until(() => one.watcher.link.state.value).toBe('open');
  return one;
}

export const tapOf = ({ session }) => session.lab.item('burette').settings.mL_per_s;
