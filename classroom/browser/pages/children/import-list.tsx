import { Check, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Class, InputOf, RosterOutcome } from '../../../shared/api.ts';
import { ask, change, messageOf } from '../client.ts';
import { FormDialog } from '../form.tsx';
import { Problem } from '../../../../ui/controls/problem.tsx';
import { language, t } from '../../../../text/text.ts';
import { AsyncFileButton } from '../async-button.tsx';
import { notify } from '../notifications.tsx';
import { chosenClass } from '../location.ts';
import { commas, joinSentences } from '../wording.ts';
import { type Choices, Questions, ReadingChoosers } from './import-list-choosers.tsx';
import { countOf, Preview } from './import-list-preview.tsx';
import './import-list.css';

/** The message after an import names this many classes at most. */
const MOST_NAMED = 5;

interface Shown {
  file: File;
  choices: Choices;
  outcome: RosterOutcome;
  /** Why the last choice could not be used. */
  problem?: string;
}

export function ImportList({ group }: { group: Class }): JSX.Element {
  const [shown, setShown] = useState<Shown | null>(null);
  /** The choices that the teacher made last, whose preview may still be on its way. */
  const wanted = useRef<Choices | null>(null);
  const inputFor = (file: File, choices: Choices): InputOf<'importRoster'> => ({
    fileName: file.name,
    classId: group.id,
    language: language.value,
    ...choices,
  });
  const preview = (file: File, choices: Choices): Promise<RosterOutcome> =>
    ask('previewRoster', inputFor(file, choices), file);

  const open = async (chosen: File): Promise<void> => {
    const outcome = await preview(chosen, {});
    // The file is copied, so that what is imported is what was shown, even if the file is edited meanwhile.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    setShown({ file, choices: (wanted.current = {}), outcome });
  };
  const choose = async (before: Shown, changed: (choices: Choices) => Choices): Promise<void> => {
    const choices = (wanted.current = changed(wanted.current ?? {}));
    const next = await preview(before.file, choices).then(
      (outcome): Shown => ({ file: before.file, choices, outcome }),
      (error: unknown) => ({ ...before, problem: messageOf(error) }),
    );
    if (wanted.current !== choices) return;
    wanted.current = next.choices;
    setShown(next);
  };
  const apply = async ({ file, choices, outcome: { learners } }: Shown): Promise<void> => {
    if (wanted.current !== choices) throw new Error(t('desk.children.list.stillReading'));
    if (learners.length === 0) throw new Error(t('desk.children.list.nobody'));
    const outcome = await change('importRoster', inputFor(file, choices), file);
    const names = [
      ...new Set(outcome.learners.filter((row) => row.change !== 'ask').map((row) => row.class)),
    ];
    const some = commas(names.slice(0, MOST_NAMED));
    const held = countOf(outcome, 'ask');
    const imported = t(names.length > 0 ? 'desk.children.list.importedInto' : 'desk.children.list.imported', {
      added: countOf(outcome, 'add'),
      updated: countOf(outcome, 'update'),
      classes: names.length > MOST_NAMED ? t('desk.common.andMore', { list: some }) : some,
    });
    notify(joinSentences(imported, held > 0 && t('desk.children.list.held', { count: held })), held > 0);
    // If every child went to another class, the class on the screen would look as if nothing had happened.
    if (names.length > 0 && !names.includes(group.name))
      chosenClass.value = (await ask('classes', {})).find(({ name }) => name === names[0])?.id ?? group.id;
  };
  return (
    <>
      <AsyncFileButton icon={Upload} label={t('desk.children.list.open')} onFile={open} />
      {shown && (
        <FormDialog
          title={t('desk.children.list.title', { file: shown.file.name })}
          class="stack wide"
          icon={Check}
          action={t('desk.children.list.action')}
          onClose={() => setShown((wanted.current = null))}
          onSubmit={() => apply(shown)}
        >
          <ReadingChoosers outcome={shown.outcome} onChoose={(changed) => void choose(shown, changed)} />
          <Questions outcome={shown.outcome} onChoose={(changed) => void choose(shown, changed)} />
          <Problem text={shown.problem} />
          <Preview outcome={shown.outcome} />
        </FormDialog>
      )}
    </>
  );
}
