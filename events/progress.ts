import type { LogEvent } from './log.ts';

export interface AttemptSummary {
  attempt: string;
  lesson: string;
  title: string;
  at: number;
  /** Null if it was not finished. */
  stars: number | null;
}

export interface Progress {
  /** The most stars earned in each lesson that has been finished. */
  stars: ReadonlyMap<string, number>;
  unlocked: ReadonlySet<string>;
  /** The numbers of the puzzles solved. */
  puzzles: ReadonlySet<number>;
  /** The latest first. */
  attempts: AttemptSummary[];
}

/** The result does not depend on the order of the events. */
export function progressOf(events: readonly LogEvent[]): Progress {
  const finished = events.filter((event) => event.type === 'attempt-finished');
  const stars = new Map<string, number>();
  for (const { lesson, verdict } of finished)
    stars.set(lesson, Math.max(verdict.stars, stars.get(lesson) ?? 0));
  const starsOfAttempt = new Map(finished.map(({ attempt, verdict }) => [attempt, verdict.stars]));
  return {
    stars,
    unlocked: new Set(finished.flatMap(({ unlocks }) => unlocks)),
    puzzles: new Set(finished.flatMap(({ seed }) => seed ?? [])),
    attempts: events
      .filter((event) => event.type === 'attempt-started')
      .map(({ attempt, lesson, title, at }) => ({
        attempt,
        lesson,
        title,
        at,
        stars: starsOfAttempt.get(attempt) ?? null,
      }))
      .sort((a, b) => b.at - a.at || a.attempt.localeCompare(b.attempt)),
  };
}

/** The lowest-numbered puzzle that has not been solved. */
export function nextPuzzle({ puzzles }: Progress): number {
  let seed = 1;
  while (puzzles.has(seed)) seed++;
  return seed;
}
