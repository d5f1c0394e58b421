// Days, counts and states, as the pages say them.
import { joined, type Sentence, worded } from '../../../text/sentence.ts';
import { localeOf } from '../../../text/desk-languages.ts';
import { language, t } from '../../../text/text.ts';
import type { Cell, LessonEntry, Status } from '../../shared/api.ts';

export { dayOf } from '../../shared/words.ts';

/** The teacher's language, as `Intl` takes it. */
export const locale = (): string => localeOf(language.value);

/** Says what the host sent, in the teacher's language. */
export const say = (sentence: Sentence): string => worded(sentence, t);

/** "A, B and C"; with `disjunction`, "A, B or C"; and with `unit`, "A, B, C". */
export const listOf = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(locale(), { type }).format(items);

/** "A, B, C", with the language's own comma. */
export const commas = (items: readonly string[]): string => joined(items, t);

/** Whole sentences, one after another. Those that are not wanted are left out. */
export const joinSentences = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

export const STATUSES: readonly Status[] = ['not-started', 'working', 'needs-help', 'done', 'set-again'];
export const TOPICS: readonly LessonEntry['topic'][] = ['pouring', 'touch', 'chemistry', 'matter'];

export const statusName = (status: Status): string => t(`desk.common.status.${status}`);
export const topicName = (topic: LessonEntry['topic']): string => t(`desk.common.topic.${topic}`);
export const helpName = (help: NonNullable<Cell['help']>): string => t(`desk.common.help.${help}`);
export const lessonCount = (count: number): string => t('desk.common.lessonCount', { count });

/** The month is named, since figures alone are read in different orders. */
const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;

/** A day belongs to no time zone, so it is never shifted into one. */
export const dayInWords = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { ...DAY, timeZone: 'UTC' });

/** Writes a day without its year, for where there is little room. */
export const shortDay = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { day: 'numeric', month: 'short', timeZone: 'UTC' });

export const momentInWords = (at: number): string =>
  new Date(at).toLocaleString(locale(), { ...DAY, hour: '2-digit', minute: '2-digit' });

export function lastSeen(at: number | null, now: number): string {
  if (at === null) return t('desk.common.seen.never');
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return t('desk.common.seen.now');
  return minutes < 60
    ? t('desk.common.seen.minutes', { minutes })
    : t('desk.common.seen.at', { moment: momentInWords(at) });
}

export function duration(seconds: number): string {
  const whole = Math.floor(seconds);
  return whole < 60
    ? t('desk.common.seconds', { seconds: whole })
    : t('desk.common.minutes', { minutes: Math.floor(whole / 60), seconds: whole % 60 });
}
