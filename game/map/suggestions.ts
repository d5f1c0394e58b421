// Which few lessons the map puts first.
import type { Progress } from '../../events/progress.ts';
import { type CourseId, coursesOf, coursesWith, type Listed } from '../../levels/courses.ts';

/** A newcomer is offered the first lesson of each of these. */
const FOR_A_NEWCOMER: readonly CourseId[] = ['pouring', 'kitchen', 'ages-11'];

/** Lessons that have not been finished, the likeliest first: what follows the one last played, in its course. */
export function suggestions<Each extends Listed>(
  lessons: readonly Each[],
  { attempts, stars }: Pick<Progress, 'attempts' | 'stars'>,
): Each[] {
  const courses = coursesOf(lessons);
  const isNew = ({ id }: Each): boolean => !stars.has(id);
  const firsts = [...FOR_A_NEWCOMER, ...courses.map(({ id }) => id)].flatMap(
    (wanted) => courses.find(({ id }) => id === wanted)?.lessons.find(isNew) ?? [],
  );
  const last = attempts.find(({ lesson }) => lessons.some(({ id }) => id === lesson))?.lesson;
  const following = coursesWith(last, lessons, stars).flatMap(({ lessons: all }) => {
    const at = all.findIndex(({ id }) => id === last);
    return [...all.slice(at), ...all.slice(0, at)].filter(isNew);
  });
  return [...new Set([...following, ...firsts])];
}
