import { Download, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask, fetchFile, session } from '../client.ts';
import { FormDialog } from '../forms.tsx';
import { Button, FileButton, Section, tell } from '../parts.tsx';
import { save } from '../save.ts';
import { children, dayOf } from '../wording.ts';

export function Backups(): JSX.Element {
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
