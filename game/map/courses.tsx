import { Speech } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Course, type CourseId, coursesOf } from '../../levels/courses.ts';
import { schoolCoursesOf } from '../../levels/school-courses.ts';
import type { LessonSummary } from '../../levels/summary.ts';
import { apparatusWords, t, words } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { speak, voice } from '../access/speech.ts';
import type { App } from '../app.ts';
import { KeepCourse, useKeptCourses } from '../offline/keep-course.tsx';
import type { DrawingName } from '../pictures/drawing.tsx';
import { Bubble, LessonList } from './lesson-card.tsx';
import { ProgressTube } from './progress-tube.tsx';
import { closeSheet, openSheet, sheet } from './sheet.ts';

type Shown = Course<LessonSummary>;

const PICTURES: Record<CourseId, { name: DrawingName; hue: number; colour?: string }> = {
  kitchen: { name: 'honey', hue: 110 },
  pouring: { name: 'pour', hue: 195 },
  challenges: { name: 'trophy', hue: 265 },
  'ages-7': { name: 'foam', hue: 340 },
  'ages-11': { name: 'flame', hue: 35, colour: '#ff7a29' },
  'ages-14': { name: 'tubes', hue: 170 },
  'ages-16': { name: 'titration', hue: 225 },
  matter: { name: 'molecule', hue: 55 },
  more: { name: 'flask', hue: 290 },
};

const titleOf = ({ id }: Shown): string => apparatusWords({ key: `courses.title.${id}` });

const doneIn = (app: App, { lessons }: Shown): number =>
  lessons.filter(({ id }) => app.journal.progress.value.stars.has(id)).length;

function CourseTile({
  app,
  course,
  children,
}: {
  app: App;
  course: Shown;
  children?: JSX.Element;
}): JSX.Element {
  const { id, ages, lessons } = course;
  return (
    <li>
      <button
        type="button"
        class="course card"
        aria-haspopup="dialog"
        onClick={() => openSheet({ course: id })}
      >
        {children}
        <strong>{titleOf(course)}</strong>
        {ages && <small>{t('map.ages', { from: ages[0], to: ages[1] })}</small>}
        <ProgressTube done={doneIn(app, course)} of={lessons.length} />
      </button>
    </li>
  );
}

function CourseDialog({ app, course }: { app: App; course: Shown }): JSX.Element {
  const { id, lessons } = course;
  useEffect(() => void (app.itinerary.following = lessons.map((lesson) => lesson.id)), [id]);
  const titles = (): string => lessons.map(({ title }) => words(title)).join('\n');
  return (
    <Dialog title={titleOf(course)} class={`sheet course-${id}`} onClose={closeSheet}>
      <div class="sheet-tools">
        <ProgressTube done={doneIn(app, course)} of={lessons.length} />
        {id === 'kitchen' && voice() && (
          <Button icon={Speech} label={t('access.read')} onClick={() => speak(titles())} />
        )}
        <KeepCourse course={course} />
      </div>
      <LessonList app={app} lessons={lessons} />
    </Dialog>
  );
}

export function Courses({ app }: { app: App }): JSX.Element {
  const { lessons } = app.itinerary;
  const [byAge, bySchool] = [coursesOf(lessons), schoolCoursesOf(lessons)];
  const all = [...byAge, ...bySchool];
  useKeptCourses(all);
  const wanted = sheet.value;
  const open = all.find(({ id }) => typeof wanted === 'object' && id === wanted?.course);
  return (
    <>
      <section>
        <h2>{t('courses.byAge')}</h2>
        <ol class="courses">
          {byAge.map((course) => (
            <CourseTile key={course.id} app={app} course={course}>
              <Bubble {...PICTURES[course.id]} />
            </CourseTile>
          ))}
        </ol>
      </section>
      {bySchool.length > 0 && (
        <section>
          <h2>{t('courses.bySchool')}</h2>
          <ol class="courses">
            {bySchool.map((course) => (
              <CourseTile key={course.id} app={app} course={course} />
            ))}
          </ol>
        </section>
      )}
      {open && <CourseDialog app={app} course={open} />}
    </>
  );
}
