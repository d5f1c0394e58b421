// A study's force logging, with both of its ends in this process: the page's tracer, a real socket, and the host's packing.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { ForceTracer } from '../game/feel/force-tracer.ts';
import { type News, requestSchema } from '../haptics/link.ts';
import { packTrace } from '../haptics/sensors/traces.ts';
import type { Servo, Trace } from '../haptics/servo.ts';

type Answer = Extract<News, { type: 'trace' }>;

interface Logged {
  /** As the servo gave them, with the timings that a page is not sent. */
  ticks: Trace['ticks'];
  /** As the page's end counted them. */
  samples: number;
  dropped: number;
}

/** Returns the way to end it. */
export async function openForceLog(servo: Servo): Promise<() => Promise<Logged>> {
  const logged: Logged = { ticks: [], samples: 0, dropped: 0 };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) =>
    socket.on('message', (bytes: Buffer) => {
      const request = requestSchema.parse(JSON.parse(String(bytes)));
      if (request.type !== 'trace') return;
      const trace = servo.trace(request.on);
      logged.ticks.push(...trace.ticks);
      const answer: Answer = { type: 'trace', id: request.id, traces: [packTrace('hand', trace)] };
      socket.send(JSON.stringify(answer));
    }),
  );
  await once(server, 'listening');
  const page = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await once(page, 'open');
  const tracer = new ForceTracer((request) => {
    page.send(JSON.stringify(request));
    return true;
  });
  page.on('message', (bytes: Buffer) => tracer.hear(JSON.parse(String(bytes)) as Answer));
  // A tick can slip into the ring as an earlier trace ends.
  servo.trace(false);
  const stop = tracer.start(({ times, dropped }) => {
    logged.samples += times.length;
    logged.dropped += dropped;
  });
  return async () => {
    await stop();
    page.close();
    server.close();
    return logged;
  };
}
