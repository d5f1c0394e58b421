import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Class } from '../../api.ts';
import { change } from '../client.ts';
import { Field, Form } from '../forms.tsx';
import { tell } from '../parts.tsx';

export function AddChild({ group, withId }: { group: Class; withId?: boolean }): JSX.Element {
  return (
    <Form
      class="line"
      icon={UserPlus}
      action="Add child"
      clears
      onSubmit={async (typed) => {
        const { name } = await change('addLearner', {
          classId: group.id,
          name: typed('name'),
          schoolId: typed('id'),
        });
        tell(`${name} is in ${group.name}.`);
      }}
    >
      <Field label="Child’s name" name="name" most={100} />
      {withId && <Field label="School ID (optional)" name="id" most={64} optional />}
    </Form>
  );
}
