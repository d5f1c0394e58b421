// Keeps a course for use with no network. What it says comes from the files that the service worker really has.
import { CloudCheck, CloudDownload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { z } from 'zod';
import type { Course, Listed } from '../../levels/courses.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { readLocal, writeLocal } from '../storage/local.ts';
import { keepLessons } from './kept-lessons.ts';
import { missingLessons, readyOffline } from './state.ts';

const KEY = 'decant.kept-courses';
const keptSchema = z.object({ version: z.literal(1), courses: z.array(z.string()) });

/** The ids of the courses that anyone has asked this device to keep. */
export const keptCourses = (): string[] => keptSchema.safeParse(readLocal(KEY)).data?.courses ?? [];

const idsIn = (courses: readonly Course<Listed>[]): string[] =>
  courses.flatMap(({ lessons }) => lessons.map(({ id }) => id));

/** Fetches whatever a kept course lacks, such as a lesson that a new release has added to it. */
export function useKeptCourses(courses: readonly Course<Listed>[]): void {
  const ready = readyOffline.value;
  useEffect(() => {
    const kept = keptCourses();
    if (ready) void keepLessons(idsIn(courses.filter(({ id }) => kept.includes(id))));
  }, [ready]);
}

/** It shows nothing where the browser can keep nothing, as over plain http. */
export function KeepCourse({ course }: { course: Course<Listed> }): JSX.Element | null {
  const [state, setState] = useState<'idle' | 'keeping' | 'tried'>('idle');
  const missing = missingLessons.value;
  if (!readyOffline.value || !missing) return null;
  const lacking = idsIn([course]).filter((id) => missing.includes(id));
  const isKept = lacking.length === 0;
  const keep = async (): Promise<void> => {
    setState('keeping');
    writeLocal(KEY, { version: 1, courses: [...new Set([...keptCourses(), course.id])] });
    await keepLessons(lacking);
    setState('tried');
  };
  const label = t(isKept ? 'courses.kept' : state === 'keeping' ? 'courses.keeping' : 'courses.keep');
  return (
    <>
      <Button
        class="keep"
        icon={isKept ? CloudCheck : CloudDownload}
        label={label}
        aria-live="polite"
        unavailable={isKept || state === 'keeping'}
        onClick={() => void keep()}
      />
      {state === 'tried' && !isKept && (
        <p class="trouble" role="alert">
          {t('courses.notKept', { count: lacking.length })}
        </p>
      )}
    </>
  );
}
