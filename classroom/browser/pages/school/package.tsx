import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LessonEntry } from '../../../shared/api.ts';
import { fetchFile } from '../client.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { t, words } from '../../../../text/text.ts';
import { Form } from '../form.tsx';
import { save } from '../save.ts';
import { lessonCount, topicName, TOPICS } from '../wording.ts';

const isOwn = ({ source }: LessonEntry): boolean => source === 'own';

interface GroupProps {
  title: string;
  lessons: readonly LessonEntry[];
  open: boolean;
}

function Group({ title, lessons, open }: GroupProps): JSX.Element | null {
  if (lessons.length === 0) return null;
  return (
    <details open={open || undefined}>
      <summary>{title}</summary>
      <div class="pairs">
        {lessons.map((one) => (
          <Checkbox key={one.id} name={one.id} label={words(one.title)} />
        ))}
      </div>
    </details>
  );
}

export function Package({ lessons }: { lessons: readonly LessonEntry[] }): JSX.Element {
  return (
    <Form
      icon={Download}
      action={t('desk.school.scorm.save')}
      onSubmit={async (typed) => {
        const chosen = lessons.filter(({ id }) => typed(id));
        if (chosen.length === 0) throw new Error(t('desk.school.scorm.tick'));
        const zip = await fetchFile('scorm', { lessons: chosen.map(({ id }) => id).join(',') });
        save(
          `SCORM - ${chosen.length === 1 ? words(chosen[0].title) : lessonCount(chosen.length)}`,
          'zip',
          zip,
        );
      }}
    >
      <div>
        <Group title={t('desk.lessons.own.title')} lessons={lessons.filter(isOwn)} open />
        {TOPICS.map((topic, i) => (
          <Group
            key={topic}
            title={topicName(topic)}
            lessons={lessons.filter((one) => one.topic === topic && !isOwn(one))}
            open={i === 0}
          />
        ))}
      </div>
    </Form>
  );
}
