import type { AttemptSummary } from '../../events/progress.ts';
import type { SentAssignment } from '../../events/sync.ts';

/** The most stars earned towards an assignment; null if it is not done. A try that was for no other one counts. */
export function starsFor({ id, lesson }: SentAssignment, attempts: readonly AttemptSummary[]): number | null {
  const stars = attempts
    .filter((attempt) => attempt.lesson === lesson && (attempt.assignment ?? id) === id)
    .flatMap((attempt) => attempt.stars ?? []);
  return stars.length > 0 ? Math.max(...stars) : null;
}

/** "2027-03-01" is the same day in every time zone. It is never said to be late: the tablet's clock may be wrong. */
export function dayInWords(day: string, language: string): string {
  const format = new Intl.DateTimeFormat(language, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return format.format(new Date(`${day}T00:00:00Z`));
}

export const momentInWords = (at: number, language: string): string =>
  new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format(at);
