import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { ownLessons } from './data-folder.ts';
import { offerDevices } from './device-link.ts';
import type { DeviceStore } from './device-store.ts';

/** The built game, beside the built host. */
const GAME = fileURLToPath(new URL('../game/', import.meta.url));

/** Serves the game, the devices, and the lessons in the data folder. `warn` hears once about each broken lesson. */
export async function createServer(
  data: string,
  devices: DeviceStore,
  warn: (problem: string) => void,
): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true });
  server.addHook('onSend', async (_request, reply) => {
    reply.header('x-content-type-options', 'nosniff').header('referrer-policy', 'no-referrer');
  });
  await offerDevices(server, devices);
  await server.register(fastifyStatic, { root: GAME, preCompressed: true });

  let known = new Set<string>();
  const loadLessons = (): object => {
    const { lessons, problems } = ownLessons(data);
    for (const problem of problems) if (!known.has(problem)) warn(problem);
    known = new Set(problems);
    return { lessons };
  };
  loadLessons();
  // Read at each request, so that an author sees an edit by reloading the page.
  server.get('/lessons.json', (_request, reply) =>
    reply.header('cache-control', 'no-store').send(loadLessons()),
  );
  return server;
}
