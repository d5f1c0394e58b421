// The routes that a child's device uses.
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import {
  ATTEMPT_PATH,
  attemptRequestSchema,
  ROAMING_FORMAT,
  ROAMING_PATH,
  ROAMING_VERSION,
  roamingRequestSchema,
} from '../../events/roaming.ts';
import {
  BATCH_FORMAT,
  batchSchema,
  SIGN_IN_PATH,
  signInSchema,
  SYNC_LIMITS,
  SYNC_PATH,
  SYNC_VERSION,
} from '../../events/sync.ts';
import { checkFormat, readAs } from '../../levels/schema/reading.ts';
import { type Bearer, learnerWithCode, readToken, tokensFor } from './sign-in/cards.ts';
import type { Classroom } from './context.ts';
import { Refused } from './faults.ts';
import type { Limited } from './sign-in/guesses.ts';
import type { Relay } from './live/relay.ts';
import { attemptFor, exchange } from './roaming/exchange.ts';
import { isStudyCode } from './studies/participants.ts';
import { sync } from './sync/sync.ts';

export function offerLearnerRoutes(
  server: FastifyInstance,
  classroom: Classroom,
  limited: Limited,
  relay: Relay,
): void {
  const { db } = classroom;
  server.post(SIGN_IN_PATH, { config: { who: 'anyone' }, bodyLimit: 4096 }, async (request) => {
    const { code } = readAs(signInSchema, request.body);
    const learner = await limited(request, async () => {
      const holder = await learnerWithCode(db, code);
      if (!holder && (await isStudyCode(db, code))) return 'study';
      return holder?.archived ? undefined : holder;
    });
    if (learner === 'study') throw new Refused(409, 'That code opens a study.');
    if (!learner) throw new Refused(401, 'That code is not on any card in use.');
    return tokensFor(db, learner);
  });

  const bearerOf = async ({ headers }: FastifyRequest): Promise<Bearer> => {
    const bearer = await readToken(db, headers.authorization);
    if (!bearer) throw new Refused(401, 'Sign in with a card.');
    return bearer;
  };
  // The token is checked before the body is read, and again after, because a restore may have come between.
  const withToken: RouteShorthandOptions = {
    config: { who: 'learner' },
    bodyLimit: SYNC_LIMITS.batch_bytes,
    onRequest: async (request) => void (await bearerOf(request)),
  };
  server.post(SYNC_PATH, withToken, async (request) => {
    checkFormat(request.body, BATCH_FORMAT, SYNC_VERSION);
    const batch = readAs(batchSchema, request.body);
    for (const list of ['events', 'parts'] as const)
      if (batch[list].length > SYNC_LIMITS[list])
        throw new Refused(413, `A batch may have ${SYNC_LIMITS[list]} ${list}.`);
    const bearer = await bearerOf(request);
    const reply = await sync(classroom, bearer, batch);
    const isWanted = reply.status === 'active' && (await relay.wants(bearer.learnerId));
    return isWanted ? { ...reply, live: true } : reply;
  });
  server.post(ROAMING_PATH, withToken, async (request) => {
    checkFormat(request.body, ROAMING_FORMAT, ROAMING_VERSION);
    return exchange(db, await bearerOf(request), readAs(roamingRequestSchema, request.body));
  });
  server.post(ATTEMPT_PATH, { ...withToken, bodyLimit: 4096 }, async (request) => {
    checkFormat(request.body, ROAMING_FORMAT, ROAMING_VERSION);
    return attemptFor(db, await bearerOf(request), readAs(attemptRequestSchema, request.body));
  });
}
