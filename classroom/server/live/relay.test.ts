// Who may open a live link, and what a teacher can do over one.
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import WebSocket from 'ws';
import {
  BEAT_ANSWER,
  LEARNER_LIVE_PATH,
  LIVE_LIMITS,
  packLayer,
  TEACHER_LIVE_PATH,
} from '../../../events/live.ts';
import { attemptFromCopy, copyOf } from '../../../game/live/copy.ts';
import { decodeLayer, encodeLayer } from '../../../game/live/layers.ts';
import { Session } from '../../../game/play/session.ts';
import { Demonstration } from '../../../levels/demonstration.ts';
import { enrol } from '../../../test/classroom.ts';
import {
  child,
  desk,
  newTeacher,
  owner,
  RUN,
  socket,
  TAKE,
  tapOf,
  teacher,
  titration,
  until,
  useHost,
} from '../../../test/live.ts';

useHost();

/** A socket that keeps all that it is sent. */
async function raw(path, options) {
  const made = Object.assign(socket(path, options), { texts: [], layers: [] });
  made.on('message', (data, isBinary) =>
    isBinary ? made.layers.push(data) : made.texts.push(JSON.parse(data)),
  );
  made.on('ping', () => made.send(BEAT_ANSWER));
  made.closed = once(made, 'close').then(
    ([code, reason]) => `${code} ${reason}`,
    () => {},
  );
  made.say = (message) => made.send(JSON.stringify(message));
  await once(made, 'open');
  return made;
}

const statusOf = async (made) => (await once(made, 'unexpected-response'))[1].statusCode;
const doing = ({ pupil }) => pupil.company.value.teacher?.doing ?? null;

async function helping(ana) {
  const ms = await teacher();
  ms.watcher.watch([], ana.id);
  ms.watcher.link.send({ type: 'ask' });
  await until(() => doing(ana)).toBe('asking');
  ana.pupil.allow(true);
  await until(() => doing(ana)).toBe('helping');
  return { ...ms, ms, visit: ms.watcher.visitTo(ana.id) };
}

describe('who may link', () => {
  it('takes a teacher’s cookie or a child’s present card, and nothing else', async () => {
    await newTeacher();
    const { child: ana, tablet } = await enrol(desk, 'Ana');
    const { cookie } = desk;
    expect(await statusOf(socket(TEACHER_LIVE_PATH, { token: tablet.token }))).toBe(401);
    expect(await statusOf(socket(TEACHER_LIVE_PATH, { cookie, origin: 'https://other.test' }))).toBe(403);
    expect(await statusOf(socket(TEACHER_LIVE_PATH, { cookie, protocol: 'decant-live-2' }))).toBe(426);
    expect(await statusOf(socket(LEARNER_LIVE_PATH, { cookie }))).toBe(401);
    expect(await statusOf(socket(LEARNER_LIVE_PATH, { token: tablet.deliveryToken }))).toBe(401);
    const inTheClear = { token: tablet.token, headers: { host: 'ward.test' } };
    expect(await statusOf(socket(LEARNER_LIVE_PATH, inTheClear))).toBe(403);

    expect((await tablet.sync()).live).toBeUndefined();
    const [page, device] = [await raw(TEACHER_LIVE_PATH, { cookie }), await raw(LEARNER_LIVE_PATH, tablet)];
    expect((await tablet.sync()).live).toBe(true);
    await desk.call('newCard', { learnerId: ana.id });
    expect(await device.closed).toBe('1008 Sign in with a card.');
    expect(await statusOf(socket(LEARNER_LIVE_PATH, { token: tablet.token }))).toBe(401);
    await desk.call('signOut');
    expect(await page.closed).toBe('1008 Please sign in.');
  });

  it('closes a link that sends what it may not, too much or too fast', async () => {
    await newTeacher();
    const { token } = (await enrol(desk, 'Ana')).tablet;
    const endOf = async (send, path = LEARNER_LIVE_PATH) => {
      const link = await raw(path, { token, cookie: desk.cookie });
      send(link);
      return link.closed;
    };
    for (const message of [
      { type: 'write', text: 'My address is' },
      { type: 'say', phrase: 'My address is' },
      { type: 'watch', tiles: [], visit: 'someone' },
      { type: 'act', id: 1, command: { type: 'answer', value: 0 } },
      { type: 'act', id: 1, command: { type: 'undo' } },
      null,
    ])
      expect(await endOf((link) => link.say(message))).toBe('1008 This link may send no such message.');
    expect(await endOf((link) => link.send('{'))).toMatch(/^1008/);
    expect(await endOf((link) => link.send(packLayer('copy', [1])))).toBe('1008 This link may send no copy.');
    expect(await endOf((link) => link.send(packLayer('frame', [1])), TEACHER_LIVE_PATH)).toMatch(/^1008/);
    const tooBig = new Uint8Array(LIVE_LIMITS.layer_bytes.frame + 1);
    expect(await endOf((link) => link.send(packLayer('frame', tooBig)))).toBe(
      '1009 A frame may have 65536 bytes.',
    );
    const flood = (link) => Array.from({ length: 20_000 }, () => link.say({ type: 'say', phrase: 'yes' }));
    expect(await endOf(flood)).toBe('1008 Over 100 messages a second.');
  });
});

describe('a teacher', () => {
  it('is sent nothing until they watch, is seen while they do, and stays away once the child ends it', async () => {
    await newTeacher();
    const ana = await child('Ana');
    const stranger = await raw(TEACHER_LIVE_PATH, { cookie: owner.cookie });
    stranger.say({ type: 'watch', tiles: [ana.id], visit: ana.id });
    stranger.say({ type: 'act', id: 1, command: TAKE });
    await until(() => stranger.texts).toContainEqual({ type: 'done', id: 1, refusal: 'not-allowed' });
    expect([ana.sent, doing(ana)]).toEqual([0, null]);

    const { watcher } = await teacher();
    const { frame } = watcher.benchOf(ana.id);
    watcher.watch([ana.id], null);
    await until(() => frame.value?.items.length).toBe(5);
    expect(doing(ana)).toBe('looking');
    expect(stranger.layers).toEqual([]);

    // The press is made just as the link goes, and must still count.
    ana.socket.terminate();
    ana.pupil.end('teacher');
    await until(() => watcher.roll.value.children.at(0)?.teacher).toBe('sent-away');
    expect([frame.value, doing(ana)]).toEqual([null, null]);
    watcher.watch([], ana.id);
    watcher.link.send({ type: 'write', text: 'Unheard' });
    watcher.link.send({ type: 'ask' });
    await until(() => doing(ana)).toBe('knocking');
    expect([frame.value, ana.pupil.talk.heard.value]).toEqual([null, []]);
    ana.pupil.allow(true);
    await until(() => frame.value).toBeTruthy();
    expect(doing(ana)).toBe('visiting');
  });

  it('acts only after a yes, leaves things safe at a cut, and comes back without asking', async () => {
    await newTeacher();
    const ana = await child('Ana');
    const early = (await teacher()).watcher;
    early.watch([], ana.id);
    await until(() => doing(ana)).toBe('visiting');
    ana.pupil.allow(true);
    early.visitTo(ana.id).act(TAKE);
    await until(() => early.visitTo(ana.id).refusal.value).toBe('not-allowed');
    early.link.stop();
    await until(() => doing(ana)).toBeNull();
    expect(ana.session.shared).toBe(false);

    const { ms, visit } = await helping(ana);
    expect(ana.session.shared).toBe(true);
    for (const cut of [() => ms.socket.terminate(), () => ana.socket.terminate(), () => ms.socket.pause()]) {
      await until(() => visit.bench.panel.value?.moves.teacher).toBeTruthy();
      visit.act(TAKE);
      visit.act(RUN);
      await until(() => tapOf(ana)).toBe(1.5);
      expect(ana.session.lab.hands.of('teacher').item.id).toBe('acid');
      ana.session.paused = 'asked';
      cut();
      await until(() => tapOf(ana)).toBe(0);
      expect(ana.session.lab.hands.of('teacher')).toBeNull();
      ana.session.paused = null;
      await until(() => doing(ana)).toBe('helping');
      await until(() => visit.bench.panel.value?.moves.teacher?.held).toBeNull();
    }

    // A yes is for one bench only.
    const next = new Session(titration, undefined);
    ana.pupil.share({ session: next, attempt: 'next' });
    await until(() => doing(ana)).toBe('visiting');
    expect(next.shared).toBe(false);
  });

  it('is told of a no, and may ask again', async () => {
    await newTeacher();
    const ana = await child('Ana');
    const { watcher } = await teacher();
    watcher.watch([], ana.id);
    await until(() => doing(ana)).toBe('visiting');
    for (const [yes, standing] of [
      [false, 'refused'],
      [true, 'allowed'],
    ]) {
      watcher.link.send({ type: 'ask' });
      await until(() => doing(ana)).toBe('asking');
      ana.pupil.allow(yes);
      await until(() => watcher.roll.value.children.at(0)?.teacher).toBe(standing);
    }
  });

  it('who turns from the bench closes their own tap, and leaves the child’s running', async () => {
    await newTeacher();
    const ana = await child('Ana');
    const { visit } = await helping(ana);
    const rest = () => visit.bench.panel.value?.moves.teacher?.rest;
    visit.act(RUN);
    await until(rest).toHaveLength(1);
    visit.rest();
    await until(() => tapOf(ana)).toBe(0);

    ana.session.send(RUN);
    visit.act(TAKE);
    await until(() => visit.bench.panel.value?.moves.teacher?.held).toBe('acid');
    expect([rest(), tapOf(ana)]).toEqual([[], 1.5]);
  });

  it('who is slow skips frames, and holds up neither the child nor another watcher', async () => {
    await newTeacher();
    const { child: ana, tablet } = await enrol(desk, 'Ana');
    const device = await raw(LEARNER_LIVE_PATH, { token: tablet.token });
    const [slow, quick] = [
      await raw(TEACHER_LIVE_PATH, { cookie: desk.cookie, autoPong: false }),
      await raw(TEACHER_LIVE_PATH, { cookie: desk.cookie }),
    ];
    // An empty pong says that it is alive, but not that anything has arrived.
    slow.on('ping', () => slow.pong());
    for (const page of [slow, quick]) {
      page.say({ type: 'watch', tiles: [ana.id], visit: null });
      page.say({ type: 'act', id: 1, command: TAKE });
      await until(() => page.texts.some(({ type }) => type === 'done')).toBe(true);
    }
    for (let frame = 1; frame <= 40; frame++)
      device.send(packLayer('frame', new Uint8Array(20_000).fill(frame)));
    await until(() => quick.layers.at(-1)?.at(-1)).toBe(40);
    await until(() => slow.layers.length).toBe(5);
    slow.on('ping', (data) => slow.pong(data));
    await until(() => slow.layers.map((layer) => layer.at(-1))).toEqual([1, 2, 3, 4, 5, 40]);
    expect(device.readyState).toBe(WebSocket.OPEN);
  });

  it('demonstrates to one class, and its copy waits for a child who comes late', async () => {
    // This comes before any link is open, since a link that is not answered for some seconds is cut.
    const shown = new Demonstration(titration).run(2);
    await newTeacher();
    const ana = await child('Ana', null);
    const [{ id: classId }] = await desk.call('classes');
    const other = await desk.call('addClass', { name: 'Zoo' });
    const outsider = await raw(LEARNER_LIVE_PATH, (await enrol(desk, 'Zed', { classId: other.id })).tablet);
    const bench = await raw(TEACHER_LIVE_PATH, { cookie: desk.cookie });
    bench.say({ type: 'demonstrate', classId });
    await until(() => ana.pupil.company.value.demonstrator).toMatch(/^Teacher/);
    outsider.say({ type: 'go', to: 'demonstration' });
    ana.pupil.go('demonstration');
    await until(() => bench.texts.findLast(({ company }) => company)?.company.audience.watching).toBe(1);
    ana.pupil.visit.act(TAKE);
    await until(() => ana.pupil.visit.refusal.value).toBe('not-allowed');

    bench.send(packLayer('copy', encodeLayer('copy', JSON.stringify(copyOf(shown)))));
    await until(() => ana.pupil.copy.value).toBeTruthy();
    bench.close(1000);
    await until(() => ana.pupil.at.value).toBe('own');
    const ben = await child('Ben', null);
    expect((await ben.tablet.sync()).live).toBe(true);
    await until(() => ben.pupil.copy.value).toBeTruthy();
    const copy = await attemptFromCopy(decodeLayer('copy', ben.pupil.copy.value), () => {});
    expect(copy.judge.index).toBe(2);
    expect(outsider.layers).toEqual([]);
  });
});
