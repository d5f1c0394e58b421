// A teacher's session: a random cookie, of which only the hash is stored.
import { createHash, randomBytes } from 'node:crypto';
import type {} from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import type { Teacher } from '../../shared/api.ts';
import type { Call, Classroom, Host } from '../context.ts';

const COOKIE = 'decant-teacher';
const SESSION_HOURS = 12;
const SCOPE = { path: '/api', httpOnly: true, sameSite: 'strict', secure: 'auto' } as const;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export const sessionHash = (request: FastifyRequest): string => hashOf(request.cookies[COOKIE] ?? '');

/** Whether the request came by a way on which a password or a cookie cannot be overheard. */
export const isTrusted = (host: Host, request: FastifyRequest): boolean =>
  request.protocol === 'https' || host.isLaptop(request);

export async function teacherAt({ db, host }: Classroom, request: FastifyRequest): Promise<Teacher | null> {
  if (!isTrusted(host, request)) return null;
  const row = await db
    .selectFrom('sessions')
    .innerJoin('teachers', 'teachers.id', 'teacherId')
    .select(['id', 'name', 'owner'])
    .where('hash', '=', sessionHash(request))
    .where('expires', '>', Date.now())
    .executeTakeFirst();
  return row ? { ...row, owner: row.owner === 1 } : null;
}

export async function startSession({ db, reply }: Call, teacherId: string): Promise<void> {
  const token = randomBytes(32).toString('base64url');
  const expires = Date.now() + SESSION_HOURS * 3600_000;
  await db.deleteFrom('sessions').where('expires', '<', Date.now()).execute();
  await db
    .insertInto('sessions')
    .values({ hash: hashOf(token), teacherId, expires })
    .execute();
  reply.setCookie(COOKIE, token, SCOPE);
}

export async function endSession({ db, request, reply }: Call): Promise<void> {
  await db.deleteFrom('sessions').where('hash', '=', sessionHash(request)).execute();
  reply.clearCookie(COOKIE, SCOPE);
}
