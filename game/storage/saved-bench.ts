import { type Lesson, readLesson } from '../../levels/lesson.ts';
import { readLocal, writeLocal } from './local.ts';

const keyOf = (learner: string | null): string => (learner ? `decant.bench.${learner}` : 'decant.bench');

/** One that this release cannot read is left where it is. */
export function loadBench(learner: string | null): Lesson | null {
  try {
    return readLesson(readLocal(keyOf(learner)));
  } catch {
    return null;
  }
}

/** With null, removes it. Returns whether it could. */
export const storeBench = (learner: string | null, lesson: Lesson | null): boolean =>
  writeLocal(keyOf(learner), lesson);
