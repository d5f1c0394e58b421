import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tableOf, valueIn } from '../../../../game/play/notes.ts';
import { notebookOf } from '../../../../game/replay/notebook.ts';
import { Graph } from '../../../../game/bench-screen/notebook/graph.tsx';
import type { Recording } from '../../../../levels/recording/recording.ts';
import { figure, language, t } from '../../../../text/text.ts';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { Section } from '../layout.tsx';
import { Table } from '../table.tsx';

const shown = (value: number | undefined): string => (value === undefined ? '' : figure(value));

/** Shows a child's readings and their graph. For a bench with no instruments, nothing is shown. */
export function Notebook({ recording }: { recording: Recording }): JSX.Element | null {
  const { columns, notes, log, nameOf } = useMemo(() => notebookOf(recording), [recording, language.value]);
  const { graph } = recording.lesson;
  const [axes, setAxes] = useState({ x: graph?.x, y: graph?.y });
  if (columns.length < 2 || notes.length + log.length === 0) return null;
  const x = columns.find(({ id }) => id === axes.x) ?? columns[0];
  const y = columns.find(({ id }) => id === axes.y) ?? columns[columns.length - 1];
  const table = tableOf({ columns, nameOf }, notes);
  const options = columns.map(({ id, heading }) => [id, heading] as const);
  return (
    <Section title={t('desk.results.notebook.title')}>
      <div class="halves">
        {notes.length === 0 ? (
          <p class="soft">{t('desk.results.notebook.none')}</p>
        ) : (
          <Table name={t('desk.results.notebook.name')} headings={table.map(({ heading }) => heading)}>
            {notes.map((entry, i) => (
              <tr key={i}>
                {table.map(({ id, text }) => (
                  <td key={id}>{text?.(entry) ?? shown(valueIn(entry, id))}</td>
                ))}
              </tr>
            ))}
          </Table>
        )}
        <div class="stack">
          <Graph x={x} y={y} log={graph?.notes && notes.length > 0 ? [] : log} notes={notes} />
          <div class="filters no-print">
            <SelectField
              label={t('desk.results.notebook.y')}
              value={y.id}
              options={options}
              onChange={(id) => setAxes({ ...axes, y: id })}
            />
            <SelectField
              label={t('desk.results.notebook.x')}
              value={x.id}
              options={options}
              onChange={(id) => setAxes({ ...axes, x: id })}
            />
          </div>
        </div>
      </div>
    </Section>
  );
}
