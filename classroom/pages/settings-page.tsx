import { Check, Download, History, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_PASSWORD, type Teacher } from '../api.ts';
import { ask, change, fetchFile, session } from './client.ts';
import { Field, Form, FormDialog, type Typed } from './forms.tsx';
import { Loaded, useReply } from './loading.tsx';
import { Button, FileButton, Page, Section, tell } from './parts.tsx';
import { save } from './save.ts';
import { children, dayOf } from './wording.ts';

export function SettingsPage({ teacher }: { teacher: Teacher }): JSX.Element {
  const teachers = useReply('teachers', {});
  const addTeacher = async (typed: Typed): Promise<void> => {
    const { name } = await change('addTeacher', { name: typed('name'), password: typed('password') });
    tell(`${name} can now sign in. From now on, sign in with your name too: ${teacher.name}.`);
  };
  const changePassword = async (typed: Typed): Promise<void> => {
    await ask('changePassword', { current: typed('current'), password: typed('password') });
    tell('Your password is changed.');
  };
  return (
    <Page title="Settings">
      {teacher.owner ? (
        <Backups />
      ) : (
        <Section title="Backup">
          <p>
            A backup holds everyone’s classes, so only the teacher who set Decant up can make or restore one.
          </p>
        </Section>
      )}
      <Section title="Colleagues">
        <Loaded from={teachers}>
          {(all) => (
            <p>
              Each teacher sees only their own classes. On this laptop:{' '}
              {all.map(({ id, name }) => (id === teacher.id ? `${name} (you)` : name)).join(', ')}.
            </p>
          )}
        </Loaded>
        <Form class="line" icon={UserPlus} action="Add colleague" clears onSubmit={addTeacher}>
          <Field label="Colleague’s name" name="name" most={100} />
          <Field
            label="Their first password"
            name="password"
            kind="password"
            least={MIN_PASSWORD}
            fill="new-password"
          />
        </Form>
      </Section>
      <Section title="Your password">
        <Form class="line" icon={Check} action="Change password" clears onSubmit={changePassword}>
          <Field label="Current password" name="current" kind="password" fill="current-password" />
          <Field
            label="New password"
            name="password"
            kind="password"
            least={MIN_PASSWORD}
            fill="new-password"
          />
        </Form>
      </Section>
    </Page>
  );
}

function Backups(): JSX.Element {
  const [file, setFile] = useState<File | null>(null);
  const backUp = async (): Promise<void> =>
    save(`Decant backup ${dayOf(Date.now())}`, 'decant', await fetchFile('backup', {}));
  const restore = async (chosen: File): Promise<void> => {
    const { learners, keptErased, previous } = await ask('restore', {}, chosen);
    const erased = keptErased > 0 ? ` ${children(keptErased)} erased since then stayed erased.` : '';
    tell(`Restored, with ${children(learners)}.${erased} What was here before is kept in ${previous}`, true);
    session.value = await ask('session', {});
  };
  return (
    <Section title="Backup">
      <p>
        One file holds every class, with its work and experiments. Children can keep working while you make
        it. It has their names in it, so keep it somewhere safe.
      </p>
      <div class="row">
        <Button main icon={Download} label="Save a backup" onPress={backUp} />
        <FileButton icon={History} label="Restore a backup" onFile={setFile} />
      </div>
      {file && (
        <FormDialog
          title={`Restore ${file.name}?`}
          class="stack grave"
          icon={History}
          action="Restore"
          onClose={() => setFile(null)}
          onSubmit={() => restore(file)}
        >
          <p>
            Every teacher’s classes go back to how they were in this backup. A copy of what is here now is
            kept.
          </p>
          <p>You will be signed out, and will need the password that you had when the backup was made.</p>
        </FormDialog>
      )}
    </Section>
  );
}
