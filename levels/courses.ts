// Sorts lessons into courses by their own fields, so that a new lesson finds its place with no list to edit.
// school-courses.ts has the courses that follow a syllabus.
import type { Lesson } from './schema/lesson.ts';

/** What a course needs to know of a lesson. */
export interface Listed extends Pick<Lesson, 'id' | 'topic'> {
  ages?: readonly number[] | null;
  practicals?: readonly string[];
  /** The version of its scoring, if it is a challenge. */
  challenge?: number;
}

export interface Course<Each extends Listed, Id extends string = string> {
  id: Id;
  ages?: readonly number[];
  lessons: Each[];
}

/** The youngest and oldest age of each course that goes by age. */
const BANDS = {
  kitchen: [5, 7],
  'ages-7': [7, 11],
  'ages-11': [11, 14],
  'ages-14': [14, 16],
  'ages-16': [16, 18],
} as const;
type Band = keyof typeof BANDS;
const BAND_IDS = Object.keys(BANDS) as Band[];

export type CourseId = Band | 'pouring' | 'challenges' | 'matter' | 'more';

// prettier-ignore
const IN_ORDER: readonly CourseId[] = ['kitchen', 'pouring', 'challenges', 'ages-7', 'ages-11', 'ages-14', 'ages-16', 'matter', 'more'];

/** Chemistry is in the course of its youngest age, and in any later one that it shares two years with. */
function coursesFor({ topic, ages, challenge }: Listed): CourseId[] {
  if (challenge !== undefined) return ['challenges'];
  if (topic !== 'chemistry') return [topic === 'matter' ? 'matter' : 'pouring'];
  if (!ages) return ['more'];
  const [youngest, oldest] = ages;
  // The kitchen is only for what needs no reading.
  if (oldest <= BANDS.kitchen[1]) return ['kitchen'];
  const bands = BAND_IDS.filter((id) => id !== 'kitchen');
  const first = bands.findLast((id) => BANDS[id][0] <= youngest) ?? bands[0];
  const shared = (id: Band): number => Math.min(oldest, BANDS[id][1]) - Math.max(youngest, BANDS[id][0]);
  return bands.filter((id) => id === first || shared(id) >= 2);
}

/**
 * The courses that have a lesson. Every lesson is in at least one. They keep their order, except that those for the older
 * children of a course come last in it.
 */
export function coursesOf<Each extends Listed>(lessons: readonly Each[]): Course<Each, CourseId>[] {
  return IN_ORDER.map((id) => {
    const ages = id in BANDS ? BANDS[id as Band] : undefined;
    const isForOlder = (lesson: Each): number =>
      Number(ages && lesson.ages ? lesson.ages[0] >= ages[0] + 2 : false);
    const own = lessons.filter((lesson) => coursesFor(lesson).includes(id));
    return { id, ages, lessons: own.sort((a, b) => isForOlder(a) - isForOlder(b)) };
  }).filter((course) => course.lessons.length > 0);
}

/**
 * The courses that have a lesson, with the one that a learner is likeliest to be following first: that in which they
 * have finished most, or else that in which the lesson comes soonest.
 */
export function coursesWith<Each extends Listed>(
  id: string | undefined,
  lessons: readonly Each[],
  finished: Pick<ReadonlySet<string>, 'has'>,
): Course<Each, CourseId>[] {
  const place = (course: Course<Each>): number => course.lessons.findIndex((lesson) => lesson.id === id);
  const done = (course: Course<Each>): number =>
    course.lessons.filter((lesson) => finished.has(lesson.id)).length;
  return coursesOf(lessons)
    .filter((course) => place(course) >= 0)
    .sort((a, b) => done(b) - done(a) || place(a) - place(b));
}
