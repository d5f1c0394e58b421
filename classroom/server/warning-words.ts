// What a teacher is told when a child's device sends something odd. A warning is stored as its English.
import { englishOf } from '../../text/desk-languages.ts';
import { type Sentence, sentence } from '../../text/sentence.ts';
import { ALLOWANCE } from './sync/allowance.ts';
import { newId } from './database.ts';
import type { Db } from './tables.ts';

export const WARNINGS = {
  duplicate: sentence('desk.faults.warning.duplicate'),
  unreadable: sentence('desk.faults.warning.unreadable'),
  refused: sentence('desk.faults.warning.refused'),
  parts: sentence('desk.faults.warning.parts', { limit: ALLOWANCE.parts / 1e6 }),
  events: sentence('desk.faults.warning.events', { limit: ALLOWANCE.events / 1e6 }),
};

export async function warn(db: Db, learnerId: string, about: keyof typeof WARNINGS): Promise<void> {
  const warning = { id: newId(), learnerId, message: englishOf(WARNINGS[about]), at: Date.now() };
  await db.replaceInto('warnings').values(warning).execute();
}

/** One that was stored in other words, by another release, has none. */
export const sentenceOf = (stored: string): Sentence | undefined =>
  Object.values(WARNINGS).find((warning) => englishOf(warning) === stored);
