// Helpers that the tests of devices share.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { compile, CORE, nativeFiles } from '../scripts/native-tools.js';

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 5 });

/** Closes something when the test ends. */
export function closing(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

/** A program in the boot loader's format, of one block. */
export function madeUpFirmware(words = 60) {
  const image = Buffer.alloc(22 + 6 + 2 * words + 2).fill(0x5a, 28, 28 + 2 * words);
  image.writeUInt16LE(0x08aa, 0);
  image.writeUInt16LE(words, 22);
  return image;
}

/** Builds the Falcon double as a stand-in for libusb, and returns its path. */
export const buildLibusbDouble = (name) =>
  compile(
    name,
    [
      ...nativeFiles(CORE).filter((file) => /simulator|clock|packets|kinematics/.test(file)),
      ...nativeFiles(/libusb_double/),
    ],
    ['-shared', '-fPIC'],
  );

export const record = (text) => Buffer.concat([Buffer.from(text), Buffer.alloc(300 - text.length)]);

/** One end of a haptic_v1 link, written apart from ours. It hears only whole 300-byte records. */
function peer(socket) {
  const end = { socket, heard: [], closed: false, last: () => end.heard.at(-1)?.split(' ').map(Number) };
  let bytes = Buffer.alloc(0);
  socket.on('data', (more) => {
    for (bytes = Buffer.concat([bytes, more]); bytes.length >= 300; bytes = bytes.subarray(300)) {
      end.heard.push(bytes.toString('latin1', 0, 300).replace(/\0+$/, ''));
    }
  });
  socket.on('error', () => {}).on('close', () => (end.closed = true));
  return end;
}

export async function springClient(port) {
  const socket = connect(port, '127.0.0.1').setNoDelay();
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return peer(socket);
}

/** `answer` gives the reply to a greeting. */
export async function springServer(answer = () => record('ACK')) {
  const peers = [];
  const server = createServer((socket) => {
    peers.push(peer(socket.setNoDelay()));
    socket.once('data', (bytes) => socket.write(answer(bytes.toString().replace(/\0+$/, ''))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { socket } of peers) socket.destroy();
    server.close();
  });
  return { peers, port: server.address().port };
}

/** A pose that leans towards +x by some degrees. */
export function pose([x, y, z], degrees = 0, activation = 0) {
  const [s, c] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return record([x, y, z, c, s, 0, -s, c, 0, 0, 0, 1, activation].map((value) => value.toFixed(6)).join(' '));
}

/** The page's end of the device link, with the latest news of each type. */
export async function deviceLink({ origin }, options = {}) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/devices`, { origin, ...options });
  const news = {};
  socket.on('message', (text) => (({ type }) => (news[type] = JSON.parse(text)))(JSON.parse(text)));
  await once(socket, 'open');
  return {
    socket,
    news,
    send: (request) => socket.send(JSON.stringify(request)),
    sensor: (i = 0) => news.sensors?.sensors[i],
  };
}

const SPRING = { type: 'spring', position: [0, 1, 0], restLength: 0, stiffness: 100, damping: 0 };
export const feelSpring = (...tools) => ({
  type: 'feel',
  feels: tools.map((tool) => [tool, { effects: { up: SPRING }, load: 0, flow: 0 }]),
});
