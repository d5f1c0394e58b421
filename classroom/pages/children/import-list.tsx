import { Check, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Class, RosterOutcome, RosterRow } from '../../api.ts';
import { nameKey } from '../../names.ts';
import { ask, change } from '../client.ts';
import { FormDialog } from '../forms.tsx';
import { FileButton, Table, tell } from '../parts.tsx';
import { chosenClass } from '../place.ts';
import { counted } from '../wording.ts';

const CHANGES: Record<RosterRow['change'], string> = { add: 'Add', update: 'Update', same: 'Leave as is' };

const countOf = ({ learners }: RosterOutcome, kind: RosterRow['change']): number =>
  learners.filter((row) => row.change === kind).length;

/** More than its case or spacing differs. */
const isRenamed = ({ name, was }: RosterRow): boolean => was !== null && nameKey(was.name) !== nameKey(name);

/** The teacher's one chance to see that a row has been taken for another child. */
function replaced(row: RosterRow, was: NonNullable<RosterRow['was']>): string {
  const parts = [
    was.name !== row.name && `was called ${was.name}`,
    was.id !== row.id && (was.id ? `had the ID ${was.id}` : 'had no ID'),
    was.class !== row.class && `was in ${was.class}`,
  ];
  return `: ${parts.filter(Boolean).join(', ')}`;
}

export function ImportList({ group }: { group: Class }): JSX.Element {
  const [preview, setPreview] = useState<{ file: File; outcome: RosterOutcome } | null>(null);
  const look = async (chosen: File): Promise<void> => {
    const outcome = await ask('previewRoster', { fileName: chosen.name, classId: group.id }, chosen);
    // A copy, so that what is imported is what was shown, even if the file is edited meanwhile.
    setPreview({ file: new File([await chosen.arrayBuffer()], chosen.name), outcome });
  };
  const apply = async (file: File): Promise<void> => {
    const outcome = await change('importRoster', { fileName: file.name, classId: group.id }, file);
    const names = [...new Set(outcome.learners.map((row) => row.class))];
    const where =
      names.length > 0 ? `, in ${names.slice(0, 5).join(', ')}${names.length > 5 ? ' and more' : ''}` : '';
    tell(`${countOf(outcome, 'add')} added and ${countOf(outcome, 'update')} updated${where}.`);
    // If they all went to other classes, this one would look as if nothing had happened.
    if (names.length > 0 && !names.includes(group.name))
      chosenClass.value = (await ask('classes', {})).find(({ name }) => name === names[0])?.id ?? group.id;
  };
  return (
    <>
      <FileButton icon={Upload} label="Import a list" onFile={look} />
      {preview && (
        <FormDialog
          title={`Import ${preview.file.name}`}
          class="stack wide"
          icon={Check}
          action="Import"
          onClose={() => setPreview(null)}
          onSubmit={() => apply(preview.file)}
        >
          <Preview outcome={preview.outcome} />
        </FormDialog>
      )}
    </>
  );
}

function Preview({ outcome }: { outcome: RosterOutcome }): JSX.Element {
  const { learners, problems, newClasses } = outcome;
  const renamed = learners.filter(isRenamed);
  return (
    <>
      <p>
        <strong>
          {countOf(outcome, 'add')} to add, {countOf(outcome, 'update')} to update, {countOf(outcome, 'same')}{' '}
          to leave as they are.
        </strong>{' '}
        An import never removes anyone.
        {newClasses.length > 0 &&
          ` It makes ${counted(newClasses.length, 'new class', 'new classes')}: ${newClasses.join(', ')}.`}
      </p>
      {renamed.length > 0 && (
        <div class="caution scroller" role="group" aria-label="Children who would be renamed" tabIndex={0}>
          <strong>
            This renames {counted(renamed.length, 'child', 'children')}, because the ID is the same.
          </strong>
          <ul>
            {renamed.map(({ name, id, was }, i) => (
              <li key={i}>
                {was?.name} (ID {id}) becomes {name}, with the same card and all the same work.
              </li>
            ))}
          </ul>
          If that is a different child, cancel, and give them another ID or none in the file.
        </div>
      )}
      {problems.length > 0 && (
        <div class="caution scroller" role="group" aria-label="Problems in the file" tabIndex={0}>
          <strong>
            {counted(problems.length, 'problem')}. You can import the rest now, and the corrected file later.
          </strong>
          <ul>
            {problems.map(({ line, message }, i) => (
              <li key={i}>
                Line {line}: {message}.
              </li>
            ))}
          </ul>
        </div>
      )}
      {learners.length > 0 && (
        <Table name="Children in the file" headings={['Name', 'School ID', 'Class', 'What happens']}>
          {learners.map((row, i) => (
            <tr key={i}>
              <th scope="row">{row.name}</th>
              <td class="figure">{row.id}</td>
              <td>{row.class}</td>
              <td>
                {isRenamed(row) ? <strong>Rename</strong> : CHANGES[row.change]}
                {row.was && replaced(row, row.was)}
                {row.archived && ' (stays archived until you restore them)'}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}
