// The event log, version 1. A device only ever appends to it; everything about a learner is computed from it.
import { z } from 'zod';
import { verdictSchema } from '../levels/judge.ts';

export const EVENT_VERSION = 1;

const envelope = {
  version: z.literal(EVENT_VERSION),
  /** Random, and made where the event happened, so that it can be sent twice and counted once. */
  id: z.string().min(1),
  device: z.string().min(1),
  /** The device's clock, in ms since 1970. It may be wrong, so no result depends on it. */
  at: z.number(),
  attempt: z.string().min(1),
  lesson: z.string().min(1),
  /** The puzzle's number, if it is one. */
  seed: z.int().optional(),
};

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ ...envelope, type: z.literal('attempt-started'), title: z.string() }),
  z.object({
    ...envelope,
    type: z.literal('attempt-finished'),
    verdict: verdictSchema,
    unlocks: z.array(z.string()),
  }),
]);
export type LogEvent = z.infer<typeof eventSchema>;

/** The events that this release understands, each once. The rest are passed over, never deleted. */
export function readEvents(stored: readonly unknown[]): LogEvent[] {
  const events = stored.flatMap((entry) => eventSchema.safeParse(entry).data ?? []);
  return [...new Map(events.map((event) => [event.id, event])).values()];
}
