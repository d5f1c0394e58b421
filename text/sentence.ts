// Something that the host has to tell a teacher, kept as a key and its values until it is known in which language.
import type { ParseKeys, TFunction } from 'i18next';
import type {} from './translator.ts';

export interface Sentence {
  key: string;
  /** A string is shown as it is. A sentence is worded first, and a list gets commas. */
  values?: Record<string, string | number | Sentence | (string | Sentence)[]>;
}

export const sentence = (key: ParseKeys, values?: Sentence['values']): Sentence => ({ key, values });

export const joined = (items: readonly string[], t: TFunction): string =>
  items.length === 0 ? '' : items.reduce((before, after) => t('desk.common.comma', { before, after }));

export function worded({ key, values = {} }: Sentence, t: TFunction): string {
  const one = (value: string | Sentence): string => (typeof value === 'string' ? value : worded(value, t));
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? joined(value.map(one), t) : typeof value === 'number' ? value : one(value),
  ]);
  return (t as unknown as (key: string, values: unknown) => string)(key, Object.fromEntries(filled));
}
