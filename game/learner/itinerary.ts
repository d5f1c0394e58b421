import { computed, signal } from '@preact/signals';
import { nextPuzzle } from '../../events/progress.ts';
import { coursesWith } from '../../levels/courses.ts';
import { dayNumber, MYSTERY_ID } from '../../levels/daily/days.ts';
import { freeBenchLesson } from '../../levels/free-bench.ts';
import type { Lesson } from '../../levels/schema/lesson.ts';
import { colourPuzzle, PUZZLE_ID } from '../../levels/puzzle.ts';
import { type LessonSummary, summaryOf } from '../../levels/summary.ts';
import { meetLesson } from '../../text/text.ts';
import type { Course } from '../lms/course.ts';
import type { Journal } from '../storage/journal.ts';
import { loadBenches } from '../storage/saved-bench.ts';
import type { Assigned, Library } from './library.ts';

/** The number of the day on this device's calendar. */
export const today = (): number => dayNumber(Date.now() - 60_000 * new Date().getTimezoneOffset());

/** Which lessons the present learner has, and in what order. */
export class Itinerary {
  readonly freeBench = freeBenchLesson();
  /** The ids of the lessons in the course that was last opened on the map. */
  following: readonly string[] = [];
  /** Counts the saves, so that the benches are read again after each. */
  private readonly saves = signal(0);
  private readonly savedBenches = computed(() => (this.saves.value, loadBenches(this.journal.learner.value)));

  constructor(
    readonly library: Library,
    private readonly journal: Journal,
    private readonly course: Course | null,
  ) {}

  get lessons(): LessonSummary[] {
    const all = this.library.lessons.value;
    return this.course ? this.course.lessons.flatMap((id) => all.filter((lesson) => lesson.id === id)) : all;
  }

  /** The lessons, then the next puzzle, then the free bench. */
  places(): LessonSummary[] {
    if (this.course) return this.lessons;
    return [
      ...this.lessons,
      ...[colourPuzzle(this.puzzle()), ...this.benches()].map(meetLesson).map(summaryOf),
    ];
  }

  /** The number of the puzzle that was last left unfinished, or else of the next. */
  puzzle(): number {
    const left = this.journal.unfinished.value.find(({ lesson }) => lesson === PUZZLE_ID);
    return left?.seed ?? nextPuzzle(this.journal.progress.value);
  }

  /** The day of the mystery sample that was left unfinished, or else today. */
  mystery(): number {
    return this.journal.unfinished.value.find(({ lesson }) => lesson === MYSTERY_ID)?.seed ?? today();
  }

  reloadBenches(): void {
    this.saves.value++;
  }

  assignmentFor(lesson: string): Assigned | undefined {
    return this.library.assigned.value.find((assigned) => assigned.lesson === lesson);
  }

  /**
   * Whether an assignment is done. One that was set again is done only by an attempt that had not been finished by
   * then.
   */
  isDone({ lesson, again }: Assigned): boolean {
    const { stars, attempts } = this.journal.progress.value;
    if (!again) return stars.has(lesson);
    return attempts.some(
      (each) => each.lesson === lesson && each.stars !== null && !again.includes(each.attempt),
    );
  }

  /** Where to go on finishing a lesson: the next assignment, or else the next in its course; with null, the map. It needs the index. */
  after({ id }: Lesson): string | null {
    const due = this.library.assigned.value.find((assigned) => assigned.playable && !this.isDone(assigned));
    if (due) return due.lesson;
    if (id === PUZZLE_ID) return id;
    const { stars } = this.journal.progress.value;
    const courses = this.course ? [{ lessons: this.lessons }] : coursesWith(id, this.lessons, stars);
    const lists = [this.following, ...courses.map(({ lessons }) => lessons.map((lesson) => lesson.id))];
    const list = lists.find((each) => each.includes(id));
    return list?.at(list.indexOf(id) + 1) ?? null;
  }

  /** Whether a package leaves a lesson out. */
  excludes(id: string): boolean {
    return this.course?.lessons.includes(id) === false;
  }

  /** A built-in lesson is found only once it has been fetched. */
  find(id: string, seed: number | undefined): Lesson | undefined {
    if (seed) return id === PUZZLE_ID ? colourPuzzle(seed) : undefined;
    if (this.excludes(id)) return undefined;
    return (
      this.assignmentFor(id)?.sent ?? this.benches().find((each) => each.id === id) ?? this.library.find(id)
    );
  }

  private benches(): Lesson[] {
    return this.course ? [] : [this.freeBench, ...this.savedBenches.value];
  }
}
