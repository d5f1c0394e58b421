import { Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LessonEntry, Teacher } from '../../../shared/api.ts';
import { changes } from '../client.ts';
import { draftsOf, forgetDraft } from '../editor/stored-drafts.ts';
import { FormDialog } from '../form.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import { t, words } from '../../../../text/text.ts';
import { AsyncButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { linkTo } from '../location.ts';

/** Lists the teacher's unsaved work in this browser. If there is none, nothing is shown. */
export function Drafts({
  teacher,
  lessons,
}: {
  teacher: Teacher;
  lessons: readonly LessonEntry[];
}): JSX.Element | null {
  const [discarding, setDiscarding] = useState<{ name: string; title: string } | null>(null);
  // Reading this signal makes the list refresh when the teacher comes back from another tab.
  void changes.value;
  const drafts = draftsOf(teacher.id);
  if (drafts.length === 0) return null;
  return (
    <Section title={t('desk.lessons.drafts.title')} print={false}>
      <p class="soft">{t('desk.lessons.drafts.about')}</p>
      <ul class="list">
        {drafts.map(({ name, draft: { file } }) => {
          const [, ...address] = name.split('/');
          const title = file.title.trim() || t('desk.lessons.drafts.untitled');
          const from = address[0] === 'new' ? undefined : lessons.find(({ id }) => id === address[1]);
          const kind = from
            ? t(address[0] === 'edit' ? 'desk.lessons.drafts.changesTo' : 'desk.lessons.drafts.copyOf', {
                title: words(from.title),
              })
            : t('desk.lessons.drafts.new');
          return (
            <li key={name}>
              <div>
                <strong>{title}</strong>
                <small>
                  {kind} ·{' '}
                  {file.investigation
                    ? t('courses.investigation')
                    : t('desk.common.stepCount', { count: file.steps.length })}
                </small>
              </div>
              <div class="row">
                <Link
                  icon={Pencil}
                  label={t('desk.lessons.drafts.carryOn')}
                  about={title}
                  to={linkTo('editor', ...address)}
                />
                <AsyncButton
                  icon={Trash2}
                  label={t('desk.lessons.drafts.discard')}
                  about={title}
                  onPress={() => setDiscarding({ name, title })}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {discarding && (
        <FormDialog
          title={t('desk.lessons.drafts.sure', { title: discarding.title })}
          class="stack danger"
          icon={Trash2}
          action={t('desk.lessons.drafts.discard')}
          onClose={() => setDiscarding(null)}
          onSubmit={() => forgetDraft(discarding.name)}
        >
          <p>{t('desk.lessons.drafts.final')}</p>
        </FormDialog>
      )}
    </Section>
  );
}
