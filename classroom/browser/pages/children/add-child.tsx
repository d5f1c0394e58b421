import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Class } from '../../../shared/api.ts';
import { nameKey } from '../../../shared/names.ts';
import { ask, change } from '../client.ts';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { t } from '../../../../text/text.ts';
import { Form } from '../form.tsx';
import { notify } from '../notifications.tsx';
import { joinSentences } from '../wording.ts';

export function AddChild({ group, withId }: { group: Class; withId?: boolean }): JSX.Element {
  return (
    <Form
      class="line"
      icon={UserPlus}
      action={t('desk.children.add.action')}
      clears
      onSubmit={async (typed) => {
        const { id, name, label } = await change('addLearner', {
          classId: group.id,
          name: typed('name'),
          schoolId: typed('id'),
        });
        const namesake = (await ask('learners', { classId: group.id }).catch(() => [])).find(
          (other) => other.id !== id && nameKey(other.name) === nameKey(name),
        );
        const caution =
          namesake &&
          (namesake.archived
            ? t('desk.children.add.archivedNamesake', { name })
            : t('desk.children.add.namesake', { name: namesake.label }));
        notify(
          joinSentences(t('desk.children.add.added', { name: label, class: group.name }), caution),
          namesake?.archived,
        );
      }}
    >
      <TextField label={t('desk.children.add.name')} name="name" maxLength={100} required />
      {withId && <TextField label={t('desk.children.add.id')} name="id" maxLength={64} />}
    </Form>
  );
}
