import { type Lesson, readLesson } from '../../levels/lesson.ts';

const KEY = 'decant.bench';

/** One that this release cannot read is left where it is. */
export function loadBench(): Lesson | null {
  try {
    return readLesson(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return null;
  }
}

/** Returns whether it could. */
export function storeBench(lesson: Lesson): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(lesson));
    return true;
  } catch {
    return false;
  }
}
