import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import open from 'open';
import { dataFolder } from './data-folder.ts';
import { DeviceStore, readDescription } from './device-store.ts';
import { readJsonFile } from './files.ts';
import { listeningFault, onEnding } from './listening.ts';
import { type JsonOption, report, warn } from './output.ts';
import { createServer } from './server.ts';

/** A browser keeps progress for each address, so the port must be the same from one day to the next. */
const DEFAULT_PORT = 7480;

export interface ServeOptions extends JsonOption {
  port?: number;
  data?: string;
  open: boolean;
  lan?: boolean;
  sensors?: string;
}

async function listen(server: FastifyInstance, host: string, port: number): Promise<number> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw listeningFault(error, host, port);
  }
  return Number(new URL(server.listeningOrigin).port || 80);
}

export async function serve(options: ServeOptions): Promise<void> {
  const data = dataFolder(options.data);
  const devices = new DeviceStore(data, warn);
  if (options.sensors !== undefined)
    devices.sensors = readJsonFile(options.sensors, 'settings', readDescription);
  const server = await createServer(data, devices, (problem) => warn(`left out a lesson: ${problem}`));
  const port = await listen(server, options.lan ? '0.0.0.0' : '127.0.0.1', options.port ?? DEFAULT_PORT);
  onEnding(() => void server.close());

  const url = `http://127.0.0.1:${port}/`;
  const lanUrls = (options.lan ? Object.values(networkInterfaces()).flat() : []).flatMap((card) =>
    card?.family === 'IPv4' && !card.internal ? `http://${card.address}:${port}/` : [],
  );
  report(options, { url, lanUrls, data }, [
    `Decant is at ${url}`,
    ...lanUrls.map((other) => `On this network: ${other}`),
    'Press Ctrl+C to stop.',
  ]);
  // With no browser to open, the printed address is enough.
  if (options.open) await open(url).catch(() => undefined);
}
