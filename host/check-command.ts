import { existsSync } from 'node:fs';
import { builtInLessons, FREE_BENCH_ID } from '../levels/catalogue.ts';
import { checkLesson, type LessonCheck } from '../levels/check.ts';
import { type Lesson, readLesson } from '../levels/lesson.ts';
import { colourPuzzle } from '../levels/puzzle.ts';
import { InputError } from '../levels/reading.ts';
import { readJsonFile } from './files.ts';
import { complain, type JsonOption, report } from './output.ts';

export interface CheckOptions extends JsonOption {
  seed: number;
}

function findLesson(name: string, known: readonly Lesson[], seed: number): Lesson {
  const builtIn = known.find(({ id }) => id === name);
  if (builtIn) return builtIn;
  if (name === FREE_BENCH_ID)
    throw new InputError(`${name} has nothing to solve, so there is nothing to check`);
  if (existsSync(name) || /[./\\]/.test(name))
    return readJsonFile(name, 'lesson', (data) => readLesson(data, seed));
  const ids = known.map(({ id }) => id).join(', ');
  throw new InputError(`"${name}" is neither a file nor a lesson; the lessons are ${ids}`);
}

function inWords({ id, problem, stars, seconds }: LessonCheck): string {
  const result =
    problem ?? `solved in ${seconds.toFixed(0)} s with ${stars} of 3 stars; doing nothing does not solve it`;
  return `${problem ? 'FAIL' : 'ok  '}  ${id.padEnd(22)}  ${result}`;
}

export function checkLessons(names: readonly string[], options: CheckOptions): void {
  const { seed } = options;
  const known = [...builtInLessons(seed), colourPuzzle(seed)];
  const lessons = (names.length > 0 ? names.map((name) => findLesson(name, known, seed)) : known).map(
    checkLesson,
  );
  report(options, { lessons }, lessons.map(inWords));
  const failed = lessons.filter(({ problem }) => problem !== null);
  if (failed.length === 0) return;
  const more = failed.length > 1 ? ` (and ${failed.length - 1} more)` : '';
  complain(`${failed[0].id}: ${failed[0].problem}${more}`);
}
