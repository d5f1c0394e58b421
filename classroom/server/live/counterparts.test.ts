// The two ends of a link, against what browsers, Wi-Fi and laptops really do. The test gives each beat itself.
import { once } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { BEAT_MS, FROZEN_BEATS, LIVE_LIMITS, SILENT_BEATS } from '../../../events/live.ts';
import { Link } from '../../../game/live/link.ts';
import { linkChild } from './child-link.ts';
import { linkTeacher } from './teacher-link.ts';
import { Room } from './room.ts';
import { Connection } from './connection.ts';

let server, room;
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  room = new Room();
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
});
afterEach(() => {
  vi.useRealTimers();
  server.clients.forEach((client) => client.terminate());
  server.close();
});

/** Links a child's page, or with no id the teacher's. `page` is the browser's socket, and `host` its far end. */
async function join(id) {
  const end = { seen: [] };
  const connect = () => (end.page = new WebSocket(`ws://127.0.0.1:${server.address().port}`));
  end.link = new Link(connect, { closed() {}, hear() {}, see: ({ layer }) => end.seen.push(layer) });
  end.link.start();
  [[end.host]] = await Promise.all([once(server, 'connection'), once(end.page, 'open')]);
  end.connection = new Connection(end.host);
  if (id) linkChild(room, { id, classId: 'ward', code: id }, end.connection);
  else linkTeacher(room, 'session', end.connection);
  end.say = (message) => (end.link.send(message), once(end.host, 'message'));
  return end;
}

async function beats(count, { host }) {
  const closed = once(host, 'close');
  for (let n = 0; n < count; n++) {
    room.beat();
    await Promise.race([once(host, 'pong'), closed]);
  }
}

it('keeps a hidden page whose timers do not run, and cuts a frozen one whose browser still answers pings', async () => {
  const desk = await join();
  await beats(2 * FROZEN_BEATS, desk);
  expect(room.pages.size).toBe(1);
  desk.page.onmessage = null;
  await beats(FROZEN_BEATS + 1, desk);
  expect(room.pages.size).toBe(0);
});

it('waits for the largest layer on slow Wi-Fi, and is as quick as before once it has come', async () => {
  const ana = await join('ana');
  await beats(1, ana);
  // What the host writes is held up on the way, from the first byte of the layer.
  const { send, ping } = ana.host;
  const held = [];
  ana.host.send = (data) =>
    typeof data === 'string' && held.length === 0 ? send.call(ana.host, data) : held.push([send, data]);
  ana.host.ping = (data) => held.push([ping, data]);
  ana.connection.offer('demonstration', 'copy', new Uint8Array(LIVE_LIMITS.layer_bytes.copy));
  ana.host.ping('');
  ping.call(ana.host, '');
  await once(ana.host, 'pong');
  for (let n = 0; n < 30; n++) {
    vi.advanceTimersByTime(BEAT_MS);
    room.beat();
  }
  expect([ana.link.state.value, room.children.size]).toEqual(['open', 1]);

  for (const [write, data] of held.slice(0, 2)) write.call(ana.host, data);
  await once(ana.host, 'pong');
  expect(ana.seen).toEqual(['copy']);
  // Now the tablet roams, and its old connection says nothing more, not even that it has closed.
  for (let n = 0; n <= SILENT_BEATS; n++) {
    vi.advanceTimersByTime(BEAT_MS);
    room.beat();
  }
  expect([ana.link.state.value, room.children.size]).toEqual(['joining', 0]);
});

it('lets a yes, a pair and a copy run out while the laptop sleeps', async () => {
  const [ana, , desk] = [await join('ana'), await join('ben'), await join()];
  await desk.say({ type: 'pair', owner: 'ana', guest: 'ben', ownerName: 'Fox', guestName: 'Owl' });
  await desk.say({ type: 'watch', tiles: [], visit: 'ana' });
  await desk.say({ type: 'ask' });
  await ana.say({ type: 'allow', yes: true });
  room.copy = { classId: 'ward', bytes: new Uint8Array(1), settled: new Set(), age: 0 };
  const afterSleep = (minutes) => {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    room.beat();
    return [room.choicesOf('ana').teacher, room.pairs.length, room.copy !== null];
  };
  expect(afterSleep(1)).toEqual(['allowed', 1, true]);
  expect(afterSleep(3)).toEqual(['welcome', 1, true]);
  expect(afterSleep(60)).toEqual(['welcome', 0, false]);
});
