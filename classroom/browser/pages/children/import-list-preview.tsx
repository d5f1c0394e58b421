// What an import would do, with each name as it would be stored.
import type { JSX } from 'preact';
import { t } from '../../../../text/text.ts';
import type { RosterOutcome, RosterRow } from '../../../shared/api.ts';
import { Table } from '../table.tsx';
import { commas, joinSentences, say } from '../wording.ts';

export const countOf = ({ learners }: RosterOutcome, kind: RosterRow['change']): number =>
  learners.filter((row) => row.change === kind).length;

function replaced(row: RosterRow, was: NonNullable<RosterRow['was']>): string {
  const parts = [
    was.name !== row.name && t('desk.children.list.wasCalled', { name: was.name }),
    was.id !== row.id &&
      (was.id ? t('desk.children.list.hadId', { id: was.id }) : t('desk.children.list.hadNoId')),
    was.class !== row.class && t('desk.children.list.wasIn', { class: was.class }),
  ];
  return commas(parts.filter((part) => part !== false));
}

function whatHappens(row: RosterRow): string {
  const change = row.was
    ? t('desk.children.list.updateFrom', { before: replaced(row, row.was) })
    : t(`desk.children.list.change.${row.change}`);
  return row.archived ? t('desk.children.list.staysArchived', { change }) : change;
}

export function Preview({ outcome }: { outcome: RosterOutcome }): JSX.Element {
  const { learners, newClasses, questions, reading } = outcome;
  if (reading.columns.every(({ role }) => role === null || role === 'id' || role === 'class'))
    return <p class="caution">{t('desk.children.list.noNames')}</p>;
  // A row that waits for an answer has its question on the page already, and is the last of the problems.
  const waiting = questions.filter(({ answer }) => answer === null).length;
  const problems = outcome.problems.slice(0, outcome.problems.length - waiting);
  return (
    <>
      <p aria-live="polite">
        <strong>
          {t('desk.children.list.counts', {
            add: countOf(outcome, 'add'),
            update: countOf(outcome, 'update'),
            same: countOf(outcome, 'same'),
          })}
        </strong>{' '}
        {joinSentences(
          t('desk.children.list.neverRemoves'),
          newClasses.length > 0 &&
            t('desk.children.list.newClasses', { count: newClasses.length, names: commas(newClasses) }),
        )}
      </p>
      {problems.length > 0 && (
        <div class="caution scroller" role="group" aria-label={t('desk.children.list.problems')} tabIndex={0}>
          <strong>{t('desk.children.list.toCheck', { count: problems.length })}</strong>
          <ul>
            {problems.map(({ line, message, sentence }, i) => (
              <li key={i}>
                {t('desk.faults.list.line', { line, problem: sentence ? say(sentence) : message })}
              </li>
            ))}
          </ul>
        </div>
      )}
      {learners.length > 0 && (
        <Table
          name={t('desk.children.list.table')}
          headings={[
            t('desk.common.name'),
            t('desk.common.schoolId'),
            t('desk.common.class'),
            t('desk.children.list.happens'),
          ]}
        >
          {learners.map((row, i) => (
            <tr key={i}>
              <th scope="row">{row.name}</th>
              <td class="figure">{row.id}</td>
              <td>{row.class}</td>
              <td>{row.change === 'ask' ? <strong>{whatHappens(row)}</strong> : whatHappens(row)}</td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}
