import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { t } from '../../../../text/text.ts';
import type { Class, Grid } from '../../../shared/api.ts';
import { NO_TERMS } from '../../../shared/terms.ts';
import { change } from '../client.ts';
import { FormDialog } from '../form.tsx';
import { notify } from '../notifications.tsx';
import { dueFrom, TermFields } from './assign-dialog.tsx';
import { assistsFrom } from './assists.tsx';
import type { TitledCourse } from './courses.ts';

interface AssignCourseProps {
  group: Class;
  course: TitledCourse;
  learners: Grid['learners'];
  onClose: () => void;
}

export function AssignCourseDialog({ group, course, learners, onClose }: AssignCourseProps): JSX.Element {
  const { title, lessons } = course;
  return (
    <FormDialog
      title={t('desk.lessons.course.title', { title })}
      icon={Check}
      action={t('desk.lessons.assign.action')}
      onClose={onClose}
      onSubmit={async (typed) => {
        await change('assignCourse', {
          classId: group.id,
          learnerId: typed('child') || null,
          lessons: lessons.map(({ id }) => id).join(),
          due: dueFrom(typed) ?? undefined,
          note: typed('note') || undefined,
          assists: assistsFrom(typed),
        });
        notify(t('desk.lessons.course.assigned', { title, count: lessons.length }));
      }}
    >
      <p class="soft">{t('desk.lessons.course.inOrder', { count: lessons.length })}</p>
      <SelectField
        label={t('desk.lessons.assign.for')}
        name="child"
        options={[
          ['', t('desk.common.everyoneIn', { class: group.name })],
          ...learners.map(({ id, label }) => [id, label] as const),
        ]}
      />
      <TermFields
        own={NO_TERMS}
        common={NO_TERMS}
        investigation={lessons.some((each) => each.investigation)}
      />
    </FormDialog>
  );
}
