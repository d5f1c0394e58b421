import { Check, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Class } from '../../api.ts';
import { change } from '../client.ts';
import { Field, Form } from '../forms.tsx';
import { Button, Section, tell } from '../parts.tsx';
import { chosenClass } from '../place.ts';

export function AddClass(): JSX.Element {
  return (
    <Form
      class="line"
      icon={Plus}
      action="Add class"
      clears
      onSubmit={async (typed) => {
        const { id, name } = await change('addClass', { name: typed('name') });
        chosenClass.value = id;
        tell(`You are now in ${name}.`);
      }}
    >
      <Field label="Another class" name="name" most={100} />
    </Form>
  );
}

export function Classes({ group, removable }: { group: Class; removable: boolean }): JSX.Element {
  const classId = group.id;
  const remove = (): Promise<void> =>
    change('removeClass', { classId }).then(() => tell(`${group.name} is removed.`));
  return (
    <Section
      title="Classes"
      print={false}
      tools={removable && <Button icon={Trash2} label="Remove this empty class" onPress={remove} />}
    >
      <Form
        class="line"
        icon={Check}
        action="Rename"
        onSubmit={(typed) =>
          change('renameClass', { classId, name: typed('name') }).then(() => tell('The class is renamed.'))
        }
      >
        <Field label="This class’s name" name="name" start={group.name} most={100} />
      </Form>
      <AddClass />
    </Section>
  );
}
