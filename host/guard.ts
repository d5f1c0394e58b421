// What every request must pass before any route sees it, and the headers that every reply carries.
import { hostname, networkInterfaces } from 'node:os';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Who } from '../classroom/api.ts';
import type { Tls } from './tls.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whom the route is for. One that does not say is refused to everyone. */
    who?: Who | 'learner';
  }
}

const isLoopback = ({ socket, headers }: FastifyRequest): boolean =>
  /^(::1|(::ffff:)?127\.0\.0\.1)$/.test(socket.remoteAddress ?? '') &&
  !['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'].some((name) => name in headers);

/**
 * The address rules out other machines, and a proxy's headers rule out those behind one. The Host rules out a site
 * whose name has been pointed at this computer.
 */
export const isFromThisComputer = (request: FastifyRequest): boolean =>
  isLoopback(request) && /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(request.headers.host ?? '');

/** Over https the certificate vouches for the name, so the laptop may go by it too. */
export const isLaptop = (request: FastifyRequest): boolean =>
  isFromThisComputer(request) || (request.protocol === 'https' && isLoopback(request));

function isOurName(host: string, names: readonly string[], tls?: Tls): boolean {
  const [, literal, plain] = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?$/.exec(host.toLowerCase()) ?? [];
  const name = literal ?? plain;
  if (!name) return false;
  if (/^(localhost|::1|127(\.\d+){3}|0\.0\.0\.0)$/.test(name) || names.includes(name) || tls?.covers(name))
    return true;
  const machine = hostname().toLowerCase();
  const [short] = machine.split('.');
  // Looked up each time, since a laptop moves between networks.
  const cards = Object.values(networkInterfaces()).flat();
  return [machine, short, `${short}.local`].includes(name) || cards.some((card) => card?.address === name);
}

/** A browser sets both headers, and no page can change them. Other programs send neither, and have no cookie to abuse. */
function isCrossSite({ headers }: FastifyRequest): boolean {
  const { origin, host, 'sec-fetch-site': site = 'none' } = headers;
  if (site !== 'none' && site !== 'same-origin') return true;
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== host;
}

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ');

/** `names` are further names of this computer, in lower case. */
export function guard(server: FastifyInstance, names: readonly string[], tls?: Tls): void {
  server.addHook('onRequest', async (request, reply) => {
    const refuse = (message: string): unknown => reply.code(403).send({ message });
    const host = request.headers.host ?? '';
    const { config, url } = request.routeOptions;
    reply.header('x-content-type-options', 'nosniff').header('referrer-policy', 'no-referrer');
    if (!isOurName(host, names, tls))
      return refuse(
        "Decant does not answer to that name. If it is this computer's, start Decant with --name.",
      );
    // Older Safari does not count a WebSocket as 'self'.
    const socket = `${request.protocol.replace('http', 'ws')}://${host}`;
    reply.header(
      'content-security-policy',
      `${POLICY}; connect-src 'self' blob: ${host.startsWith('[') ? '' : socket}`,
    );
    if (request.is404) return;
    if (!config.who) return refuse('This route is for no one.');
    if (!url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store').header('cross-origin-resource-policy', 'same-origin');
    if (isCrossSite(request)) return refuse("Only Decant's own pages may ask for this.");
  });
}
