// The pages that are about the table: between runs, and when its odd results are left out and its means taken.
import { ArrowRight, Check, ClipboardList, FlaskConical, Hand, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../levels/investigation/report.ts';
import type { Cell } from '../../levels/investigation/terms.ts';
import type { AskedCell } from '../../levels/investigation/view.ts';
import { t, words } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CheckboxGroup } from '../../ui/forms/checkbox-group.tsx';
import { Checkbox } from '../../ui/forms/checkbox.tsx';
import { SelectField } from '../../ui/forms/select-field.tsx';
import { runInWords, runsIn } from './grid.ts';
import { NumberForm } from './number-form.tsx';
import type { PageProps } from './page-props.ts';
import { ResultsTable } from './results-table.tsx';
import { headingInWords, labelled, listed, withUnit } from './wording.ts';
import { Spoken } from '../access/spoken.tsx';

type Props = PageProps<'results' | 'table'>;

/** The numbers that a cell is worked out from, so that nobody has to search a wide table for them. */
function givenFor({ columns, rows, means }: Table, { row, column, mean }: AskedCell): string[] {
  const cells = mean ? means[row] : rows[row].cells;
  const known = columns.flatMap(({ id, label, unit, decimals }) => {
    const cell = cells[id];
    return cell === null || id === column ? [] : labelled(label, withUnit(cell, unit, decimals));
  });
  if (!mean) return [t('workbook.table.runNumber', { number: rows[row].run }), ...known];
  const { unit = '', decimals = null } = columns.find(({ id }) => id === column) ?? {};
  const repeats = rows.filter(
    (each) =>
      !each.leftOut &&
      columns.every(({ id }) => id === column || cells[id] === null || cells[id] === each.cells[id]),
  );
  return [...known, listed(repeats.map((each) => withUnit(each.cells[column] ?? '', unit, decimals)))];
}

function CellForm({ view: { table }, send, place, reply, cell }: Props & { cell: AskedCell }): JSX.Element {
  const { label = '', unit = '' } = table.columns.find(({ id }) => id === cell.column) ?? {};
  const heading = headingInWords({ label, unit });
  const asked = cell.mean ? labelled(t('workbook.table.mean'), heading) : heading;
  const given = givenFor(table, cell);
  const own = `${place} ${JSON.stringify([cell.row, cell.column])}`;
  return (
    <>
      {/* The list and the box's label show these words. */}
      <Spoken class="unseen" text={[asked, ...given].join('\n')}>
        {null}
      </Spoken>
      <ul class="given">
        {given.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {cell.how && <p>{words(cell.how)}</p>}
      <NumberForm
        key={own}
        place={own}
        label={asked}
        hint={t('workbook.sums')}
        wanted={{ unit, temperature: 'unknown' }}
        reply={reply}
        onAnswer={(value) => send({ type: 'work-out', value })}
      />
    </>
  );
}

function NextRun({ task, view: { table }, send, reply }: PageProps<'results'>): JSX.Element {
  const { more, canRun, canFinish, canReplan, values, faults } = task;
  const changed = table.columns.find(({ role }) => role === 'changed');
  const [value, setValue] = useState<Cell | undefined>(values.at(0));
  return (
    <>
      {reply}
      {faults.map((fault, i) => (
        <Spoken key={i} class="reply" text={words(fault)} />
      ))}
      <div class="buttons">
        {more && (
          <Button
            variant="primary"
            icon={FlaskConical}
            label={t('workbook.runs.next')}
            onClick={() => send({ type: 'next-run' })}
          />
        )}
        {more && (
          <Button
            icon={Hand}
            label={t('workbook.runs.byHand')}
            onClick={() => send({ type: 'next-run', byHand: true })}
          />
        )}
        {canFinish && (
          <Button
            variant="primary"
            icon={ArrowRight}
            label={t('workbook.next')}
            onClick={() => send({ type: 'check' })}
          />
        )}
        {canReplan && (
          <Button
            variant={more || canFinish ? 'link' : 'primary'}
            icon={ClipboardList}
            label={t('workbook.runs.replan')}
            onClick={() => send({ type: 'replan' })}
          />
        )}
      </div>
      {!more && canRun && (
        <div class="fields">
          {changed && (
            <SelectField
              label={words(changed.label)}
              options={values.map((each) => [each, withUnit(each, changed.unit)])}
              value={value}
              onChange={setValue}
            />
          )}
          <Button
            icon={Plus}
            label={t('workbook.runs.add')}
            onClick={() => send({ type: 'next-run', ...(changed && { value }) })}
          />
        </div>
      )}
    </>
  );
}

function OddRuns({ task, view: { table }, send, reply }: PageProps<'table'>): JSX.Element {
  const { unit = '', decimals = null } = table.columns.find(({ id }) => id === task.result) ?? {};
  return (
    <>
      <CheckboxGroup legend={t('workbook.table.leaveOut')}>
        {runsIn(table).map((run) => {
          const row = table.rows.findLast((each) => each.run === run);
          return (
            <Checkbox
              key={run}
              label={labelled(
                runInWords(table, run),
                withUnit(row?.cells[task.result] ?? '', unit, decimals),
              )}
              checked={row?.leftOut}
              onChange={(out) => send({ type: 'leave-out', run, out })}
            />
          );
        })}
      </CheckboxGroup>
      {reply}
      <Button
        variant="primary"
        icon={Check}
        label={t(
          table.rows.some(({ leftOut }) => leftOut) ? 'workbook.table.keepRest' : 'workbook.table.keepAll',
        )}
        onClick={() => send({ type: 'check' })}
      />
    </>
  );
}

export function TablePage(props: Props): JSX.Element {
  const { task, view } = props;
  return (
    <>
      <div class="task">
        {task.cell ? (
          <CellForm {...props} cell={task.cell} />
        ) : task.type === 'results' ? (
          <NextRun {...props} task={task} />
        ) : (
          <OddRuns {...props} task={task} />
        )}
      </div>
      <div class="findings">
        <ResultsTable table={view.table} asked={task.cell} />
      </div>
    </>
  );
}
