import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Entry } from '../../lab/notebook.ts';
import type { App } from '../app.ts';
import { type Column, columnsOf, csvOf, sampleColumns, TIME, valueIn } from '../play/notes.ts';
import { instrumentName } from '../play/panel.ts';
import { figure, t } from '../text/text.ts';
import { download } from './download.ts';
import { Graph } from './graph.tsx';
import { Dialog, Tool } from './parts.tsx';

function cell(entry: Entry, { id, text, decimals }: Column): string {
  const value = valueIn(entry, id);
  return text?.(entry) ?? (value === undefined ? '' : figure(value, decimals));
}

export function NotebookDialog({ app }: { app: App }): JSX.Element | null {
  const session = app.play.value?.session;
  if (!session) return null;
  const { log, notes } = app.entries.value;
  const { lab } = session.shown;
  const columns = columnsOf(lab);
  const table = [...columns, ...sampleColumns(notes, (id) => instrumentName(lab, id))];
  const axes = app.axes.value ?? { x: TIME, y: columns[columns.length - 1].id, notes: false };
  const [x, y] = [axes.x, axes.y].map((id) => columns.find((column) => column.id === id) ?? columns[0]);
  const save = (name: string, across: readonly Column[], entries: readonly Entry[]): void =>
    void csvOf(across, entries).then(
      (text) => download(`${session.lesson.id}-${name}.csv`, 'text/csv', text),
      () => (app.notice.value = t('notice.noFile')),
    );
  return (
    <Dialog title={t('notebook.title')} class="notebook" onClose={() => (app.dialog.value = null)}>
      {notes.length === 0 ? (
        <p>{t('notebook.empty')}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {table.map(({ id, heading }) => (
                <th key={id}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {notes.map((entry, i) => (
              <tr key={i}>
                {table.map((column) => (
                  <td key={column.id}>{cell(entry, column)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Graph x={x} y={y} log={axes.notes ? [] : log} notes={notes} />
      <div class="fields">
        {(['y', 'x'] as const).map((axis) => (
          <label key={axis} style={{ flexBasis: 'auto' }}>
            {t(`notebook.${axis}`)}
            <select
              value={axes[axis]}
              onInput={({ currentTarget: { value } }) => (app.axes.value = { ...axes, [axis]: value })}
            >
              {columns.map(({ id, heading }) => (
                <option key={id} value={id}>
                  {heading}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={app.axes.value !== null}
          onChange={() => (app.axes.value = app.axes.value ? null : axes)}
        />
        {t('notebook.onBench')}
      </label>
      <div>
        <Tool
          class="link"
          icon={Download}
          label={t('notebook.saveNotes')}
          onClick={() => save('notes', table, notes)}
        />
        <Tool
          class="link"
          icon={Download}
          label={t('notebook.saveLog')}
          onClick={() => save('log', columns, log)}
        />
      </div>
    </Dialog>
  );
}
