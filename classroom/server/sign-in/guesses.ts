// Limits on wrong passwords and codes. A right one is not counted.
import type {} from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { signInSchema } from '../../../events/sync.ts';
import { sentence } from '../../../text/sentence.ts';
import { Refused } from '../faults.ts';

const GUESSES_A_MINUTE = { password: 5, codeOnDevice: 8, codeAtAddress: 60 };

type Limiter = ReturnType<FastifyInstance['createRateLimit']>;
/** Runs `guess`, unless there have been too many wrong guesses. `guess` gives undefined if it was wrong. */
export type Limited = <T>(
  request: FastifyRequest,
  guess: () => Promise<T | undefined>,
) => Promise<T | undefined>;

function limited(...limiters: Limiter[]): Limited {
  return async (request, guess) => {
    // A guess is counted before it is checked, and the count is given back if it was right. So many guesses at once
    // cannot all slip through.
    for (const limiter of limiters) {
      const state = await limiter(request);
      if (state.isAllowed || !state.isExceeded) continue;
      const wait = state.ttlInSeconds;
      throw new Refused(429, sentence('desk.faults.tooManyTries', { seconds: wait }), wait);
    }
    const result = await guess();
    if (result !== undefined) for (const limiter of limiters) await limiter(request, { refund: true });
    return result;
  };
}

export function limitGuesses(server: FastifyInstance): { passwords: Limited; codes: Limited } {
  const limiter = (max: number, keyGenerator = (request: FastifyRequest): string => request.ip): Limiter =>
    server.createRateLimit({ max, timeWindow: 60_000, keyGenerator });
  const device = ({ ip, body }: FastifyRequest): string => `${ip} ${signInSchema.parse(body).device}`;
  return {
    passwords: limited(limiter(GUESSES_A_MINUTE.password)),
    // A whole ward may share one address. A device that is over its own limit does not use up the ward's limit.
    codes: limited(limiter(GUESSES_A_MINUTE.codeOnDevice, device), limiter(GUESSES_A_MINUTE.codeAtAddress)),
  };
}
