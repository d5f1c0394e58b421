// xAPI 1.0.3 statements, computed from the event log: one when an attempt starts or moves to another device, and one
// when it is finished.
import { createHash } from 'node:crypto';
import type { LogEvent } from '../../../events/log.ts';
import { firstOfTry } from '../../../events/progress.ts';
import { RATE } from '../../../lab/clock.ts';

/** A device's clock is believed if it puts an event in the year before it arrived. */
const OLDEST_MS = 365 * 24 * 3600_000;
const ADL = 'http://adlnet.gov/expapi';
const OURS = 'urn:decant';

type Words = Record<string, string>;

export interface Statement {
  id: string;
  timestamp: string;
  actor: { objectType: 'Agent'; account: { homePage: string; name: string } };
  verb: { id: string; display: Words };
  object: { objectType: 'Activity'; id: string; definition: { type: string; name?: Words } };
  context: { registration: string; platform: string };
  result?: {
    completion: boolean;
    success: boolean;
    score: { scaled: number; raw: number; min: number; max: number };
    duration?: string;
    extensions: Record<string, unknown>;
  };
}

export interface StoredEvent {
  event: LogEvent;
  /** The child's random id, and never a name. */
  learner: string;
  /** When the classroom first stored it, in ms since 1970. */
  received: number;
}

export interface StatementOptions {
  /** A random id of this classroom's database, which tells its accounts from another's. */
  classroom: string;
  now?: number;
}

type Reported = Extract<LogEvent, { type: 'attempt-started' | 'attempt-finished' }>;

const hashOf = (...parts: string[]): Buffer => createHash('sha1').update(JSON.stringify(parts)).digest();

/** Makes an id in the form of a name-based UUID, so that the same event always gives the same id. */
function uuidOf(...parts: string[]): string {
  const bytes = hashOf(OURS, ...parts).subarray(0, 16);
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

function resultOf({ verdict, ticks }: Extract<Reported, { type: 'attempt-finished' }>): Statement['result'] {
  return {
    completion: true,
    // Success is the child's own, so a teacher's work in the attempt rules it out.
    success: verdict.solved && !verdict.helped,
    score: { scaled: Number((verdict.stars / 3).toFixed(4)), raw: verdict.stars, min: 0, max: 3 },
    // An event need not give its ticks. It then has no duration, because a device's clock cannot be trusted for one.
    ...(ticks !== undefined && { duration: `PT${Number((ticks / RATE).toFixed(2))}S` }),
    extensions: {
      [`${OURS}:hints`]: verdict.hints,
      [`${OURS}:answers`]: verdict.answers,
      ...(verdict.shown && { [`${OURS}:shown`]: verdict.shown }),
      ...(verdict.helped && { [`${OURS}:helped`]: verdict.helped }),
      ...(verdict.partnered && { [`${OURS}:partnered`]: verdict.partnered }),
    },
  };
}

const isReported = (stored: StoredEvent): stored is StoredEvent & { event: Reported } =>
  stored.event.type === 'attempt-started' || stored.event.type === 'attempt-finished';

/** An attempt and those that carry it on are one try, which goes by the first one's id. */
function firstAttempts(events: readonly StoredEvent[]): (learner: string, attempt: string) => string {
  const earlier = new Map<string, string | undefined>();
  for (const { event, learner } of events)
    if (event.type === 'attempt-started') earlier.set(`${learner} ${event.attempt}`, event.continues);
  return (learner, attempt) => firstOfTry(attempt, (each) => earlier.get(`${learner} ${each}`));
}

/**
 * Gives each statement once, in the order of the events. Assists are left out, because they say something of a child's
 * health.
 */
export function statementsOf(
  events: readonly StoredEvent[],
  { classroom, now = Date.now() }: StatementOptions,
): Statement[] {
  // A classroom has no address of its own, and this domain is reserved for names that lead nowhere.
  const homePage = `https://${hashOf(classroom).toString('hex').slice(0, 16)}.decant.invalid`;
  const firstOf = firstAttempts(events);
  const statements = events.filter(isReported).map(({ event, learner, received }): Statement => {
    const time = event.at <= received && event.at > received - OLDEST_MS ? event.at : received;
    const verb = event.type === 'attempt-finished' ? 'completed' : event.continues ? 'resumed' : 'attempted';
    return {
      id: uuidOf(classroom, learner, 'event', event.id),
      timestamp: new Date(Math.min(time, now)).toISOString(),
      actor: { objectType: 'Agent', account: { homePage, name: learner } },
      verb: { id: `${ADL}/verbs/${verb}`, display: { en: verb } },
      object: {
        objectType: 'Activity',
        // A stray half of a surrogate pair cannot be put in an address, and Buffer mends it.
        id: `${OURS}:lesson:${encodeURIComponent(Buffer.from(event.lesson).toString())}`,
        definition: {
          type: `${ADL}/activities/simulation`,
          ...(event.type === 'attempt-started' && { name: { und: event.title } }),
        },
      },
      context: {
        registration: uuidOf(classroom, learner, 'attempt', firstOf(learner, event.attempt)),
        platform: 'Decant',
      },
      ...(event.type === 'attempt-finished' && { result: resultOf(event) }),
    };
  });
  return [...new Map(statements.map((statement) => [statement.id, statement])).values()];
}
