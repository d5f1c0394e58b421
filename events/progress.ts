// What a learner has done and earned, as it is computed from their events.
import { MYSTERY_ID } from '../levels/daily/days.ts';
import { isAttemptEvent, type LogEvent } from './log.ts';
import type { Moved } from './sync.ts';

export interface AttemptSummary {
  attempt: string;
  lesson: string;
  title: string;
  at: number;
  device: string;
  seed?: number;
  steps?: number;
  stepsDone: number;
  /** The attempt that this one carries on, which was begun on another device. */
  continues?: string;
  /** The stars earned, or null if the attempt was not finished. */
  stars: number | null;
}

export interface Progress {
  /** The most stars earned in each lesson that has been finished. */
  stars: ReadonlyMap<string, number>;
  unlocked: ReadonlySet<string>;
  /** The numbers of the puzzles solved. */
  puzzles: ReadonlySet<number>;
  /** The numbers of the days whose mystery samples were named. */
  mysteries: ReadonlySet<number>;
  /** The ids of what is in the book of discoveries. */
  discoveries: ReadonlySet<string>;
  /** The learner's attempts, the latest first. */
  attempts: AttemptSummary[];
}

/**
 * Sorts events, the earliest first. Each device's own count orders its events, and its clock only places them among
 * other devices' events.
 */
export function inOrder<Event extends LogEvent>(events: readonly Event[]): Event[] {
  const latest = new Map<string, number>();
  return events
    .toSorted((a, b) => (a.sequence ?? -1) - (b.sequence ?? -1) || a.at - b.at || a.id.localeCompare(b.id))
    .map((event) => {
      const time = Math.max(event.at, latest.get(event.device) ?? -Infinity);
      latest.set(event.device, time);
      return { event, time };
    })
    .sort((a, b) => a.time - b.time)
    .map(({ event }) => event);
}

/**
 * A learner's own events, and those of the guest's attempts that they claimed. With null, what is left to the guest.
 * `moved` is what a teacher has put right for this learner.
 */
export function eventsOf(events: readonly LogEvent[], learner: string | null, moved?: Moved): LogEvent[] {
  const [away, here] = [new Set(moved?.away), new Set(moved?.here)];
  const claims = inOrder(events.filter((event) => event.type === 'attempts-claimed'));
  // If two learners claim one attempt, the first claim holds.
  const owners = new Map(
    claims.reverse().flatMap((claim) => claim.attempts.map((attempt) => [attempt, claim.learner] as const)),
  );
  return events.filter((event) => {
    // What a guest discovered goes with the attempt, to whoever claims it.
    if (event.type === 'discovered') return (event.learner ?? owners.get(event.attempt) ?? null) === learner;
    if (!isAttemptEvent(event)) return (event.learner ?? null) === learner;
    if (here.has(event.attempt)) return true;
    return !away.has(event.attempt) && (event.learner ?? owners.get(event.attempt) ?? null) === learner;
  });
}

function summariesOf(events: readonly LogEvent[]): AttemptSummary[] {
  const summaries = new Map<string, AttemptSummary>();
  const ordered = inOrder(events.filter(isAttemptEvent));
  for (const event of ordered) {
    if (event.type !== 'attempt-started') continue;
    const { attempt, lesson, title, at, device, seed, steps, continues } = event;
    summaries.set(attempt, {
      attempt,
      lesson,
      title,
      at,
      device,
      seed,
      steps,
      continues,
      stepsDone: 0,
      stars: null,
    });
  }
  for (const event of ordered) {
    const summary = summaries.get(event.attempt);
    if (!summary || summary.stars !== null) continue;
    if (event.type !== 'attempt-started') summary.stepsDone = event.verdict.stepsDone;
    if (event.type === 'attempt-finished') summary.stars = event.verdict.stars;
  }
  for (const { attempts, lesson, title } of inOrder(events.filter((event) => event.type === 'bench-moved')))
    for (const attempt of attempts) Object.assign(summaries.get(attempt) ?? {}, { lesson, title });
  return [...summaries.values()].reverse();
}

/** Goes back from an attempt through those that it carries on, which `earlier` gives, to the one that began the try. */
export function firstOfTry(attempt: string, earlier: (attempt: string) => string | undefined): string {
  // A set stops at an id that it has met before, so a faulty device's circle of attempts comes to an end too.
  const line = new Set([attempt]);
  for (const each of line) line.add(earlier(each) ?? each);
  return [...line][line.size - 1];
}

/**
 * Keeps the attempts that still wait to be finished. An attempt and those that carry it on are one try, so none of them
 * waits once any of them has been finished.
 */
export function stillToFinish(
  some: readonly AttemptSummary[],
  all: readonly AttemptSummary[],
): AttemptSummary[] {
  const earlier = new Map(all.map(({ attempt, continues }) => [attempt, continues]));
  const firstOf = (attempt: string): string => firstOfTry(attempt, (each) => earlier.get(each));
  const finished = new Set(all.flatMap(({ attempt, stars }) => (stars === null ? [] : firstOf(attempt))));
  return some.filter(({ attempt }) => !finished.has(firstOf(attempt)));
}

const seedsOf = (events: readonly { seed?: number }[]): Set<number> =>
  new Set(events.flatMap(({ seed }) => seed ?? []));

/** The result does not depend on the order of the events. */
export function progressOf(events: readonly LogEvent[]): Progress {
  const finished = events.filter((event) => event.type === 'attempt-finished');
  const stars = new Map<string, number>();
  for (const { lesson, verdict } of finished)
    stars.set(lesson, Math.max(verdict.stars, stars.get(lesson) ?? 0));
  return {
    stars,
    unlocked: new Set(finished.flatMap(({ unlocks }) => unlocks)),
    puzzles: seedsOf(finished.filter(({ lesson }) => lesson !== MYSTERY_ID)),
    mysteries: seedsOf(finished.filter(({ lesson }) => lesson === MYSTERY_ID)),
    discoveries: new Set(events.flatMap((event) => (event.type === 'discovered' ? event.discovery : []))),
    attempts: summariesOf(events),
  };
}

/** The lowest-numbered puzzle that has not been solved. */
export function nextPuzzle({ puzzles }: Progress): number {
  let seed = 1;
  while (puzzles.has(seed)) seed++;
  return seed;
}
