import { ArrowLeft, Check, CopyPlus, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { writeLocal } from '../../../game/storage/local.ts';
import type { Study } from '../../../studies/study.ts';
import type { ReplyOf, Teacher } from '../../api.ts';
import { change } from '../client.ts';
import { Loaded, useReply } from '../loading.tsx';
import { Button, Link, Page, tell } from '../parts.tsx';
import { goTo, linkTo } from '../place.ts';
import { counted } from '../wording.ts';
import { blankStudy, type Draft, faultsOf, freshSeed, Place, storedDraft } from './draft.ts';
import { SessionForm } from './session-form.tsx';
import { AboutForm, ConditionsForm, ConsentForm } from './setting-forms.tsx';

const MOST_UNDO = 200;

interface EditorProps {
  /** Where its draft is kept in the browser. */
  storeKey: string;
  start: () => Study;
  /** The study of which it will be the next revision. */
  saved?: ReplyOf<'study'>;
}

function Editor({ storeKey, start, saved }: EditorProps): JSX.Element {
  const fresh = (): Draft => ({ version: 1, revision: saved?.revision, file: start() });
  const [found, setFound] = useState(() => storedDraft(storeKey));
  /** The latest is last. */
  const [drafts, setDrafts] = useState(() => [found ?? fresh()]);
  const [tried, setTried] = useState(false);
  const [kept, setKept] = useState(true);
  const draft = drafts[drafts.length - 1];
  const { file, revision } = draft;
  // Not a frame later, when the page may already have been closed.
  useLayoutEffect(() => setKept(writeLocal(storeKey, drafts.length > 1 ? draft : found)), [draft]);

  const faults = useMemo(() => faultsOf(file), [file]);
  // A field is not scolded for being empty until the teacher has tried to save.
  const shown = tried ? faults : new Map([...faults].filter(([, message]) => message !== 'Fill this in.'));
  const root = new Place(file, shown, (edit) =>
    setDrafts((all) => [...all.slice(-MOST_UNDO), { ...draft, file: edit(all[all.length - 1].file) }]),
  );
  const saveAs = async (study: string | null): Promise<void> => {
    setTried(true);
    if (faults.size > 0) {
      setTimeout(() => document.querySelector('.study-fault')?.scrollIntoView({ block: 'center' }));
      throw new Error(`Not saved yet: ${counted(faults.size, 'thing')} to put right.`);
    }
    const entry = await change('saveStudy', { file, study, revision });
    writeLocal(storeKey, null);
    tell(
      entry.enrolments > 0
        ? `Saved as revision ${entry.revision}. Those already enrolled keep the one that they began with.`
        : 'Saved.',
    );
    goTo('studies', entry.id);
  };
  const startAgain = (): void => {
    setFound(null);
    setDrafts([fresh()]);
  };

  return (
    <Page
      title={saved ? `Edit “${saved.title}”` : 'New study'}
      tools={
        <Link icon={ArrowLeft} label="Back" to={saved ? linkTo('studies', saved.id) : linkTo('studies')} />
      }
    >
      {found && (
        <div class="aside row">
          <p>These are your unsaved changes from before.</p>
          <Button icon={RotateCcw} label="Drop them" onPress={startAgain} />
        </div>
      )}
      {!kept && <p class="caution">This browser cannot keep a draft. Save before you leave the page.</p>}
      <AboutForm root={root} isNew={!saved} />
      <ConsentForm consent={root.at('consent')} />
      <ConditionsForm root={root} enrolled={(saved?.enrolments ?? 0) > 0} />
      <SessionForm root={root} />
      <div class="card row study-saving">
        <Button main icon={Check} label="Save" onPress={() => saveAs(saved?.id ?? null)} />
        {saved && <Button icon={CopyPlus} label="Save as a new study" onPress={() => saveAs(null)} />}
        {drafts.length > 1 && (
          <Button icon={Undo2} label="Undo" onPress={() => setDrafts(drafts.slice(0, -1))} />
        )}
      </div>
    </Page>
  );
}

const copyOf = (file: Study): Study => ({
  ...file,
  title: `${file.title.slice(0, 73)} (copy)`,
  seed: freshSeed(),
});

function FromSaved({
  storeKey,
  study,
  isCopy,
}: {
  storeKey: string;
  study: string;
  isCopy: boolean;
}): JSX.Element {
  return (
    <Loaded from={useReply('study', { study })}>
      {(saved) => (
        <Editor
          storeKey={storeKey}
          start={() => (isCopy ? copyOf(saved.file) : saved.file)}
          saved={isCopy ? undefined : saved}
        />
      )}
    </Loaded>
  );
}

export function EditPage({
  teacher,
  mode,
  study,
}: {
  teacher: Teacher;
  mode: 'new' | 'copy' | 'edit';
  study: string;
}): JSX.Element {
  const storeKey = `decant.study-draft.${teacher.id}.${mode}.${study}`;
  return mode === 'new' ? (
    <Editor storeKey={storeKey} start={blankStudy} />
  ) : (
    <FromSaved storeKey={storeKey} study={study} isCopy={mode === 'copy'} />
  );
}
