import './notebook.css';
import '../../../ui/printed-dialog.css';
import { Download, Printer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../lab/measuring/notebook.ts';
import type { Verdict } from '../../../levels/judge/judge.ts';
import type { Lesson } from '../../../levels/schema/lesson.ts';
import type { Recording } from '../../../levels/recording/recording.ts';
import type { App } from '../../app.ts';
import { type Column, csvOf, type Pages, pagesOf, tableOf, TIME, valueIn } from '../../play/notes.ts';
import { notebookOf } from '../../replay/notebook.ts';
import { figure, meetLesson, t, words } from '../../../text/text.ts';
import { download } from '../../../ui/download.ts';
import { Graph } from './graph.tsx';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Checkbox } from '../../../ui/forms/checkbox.tsx';
import { SelectField } from '../../../ui/forms/select-field.tsx';

type Axes = NonNullable<Lesson['graph']>;

function cell(entry: Entry, { id, text, decimals }: Column): string {
  const value = text ? text(entry) : valueIn(entry, id);
  return typeof value === 'number' ? figure(value, decimals) : (value ?? '');
}

function Readings({ columns, notes }: Pick<Pages, 'columns' | 'notes'>): JSX.Element {
  return (
    <div class="readings" tabIndex={0} role="group" aria-label={t('notebook.title')}>
      <table dir="ltr">
        <thead>
          <tr>
            {columns.map(({ id, heading }) => (
              <th key={id}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {notes.map((entry, i) => (
            <tr key={i}>
              {columns.map((column) => (
                <td key={column.id}>{cell(entry, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The numbers that the learner worked out rightly, each under its question. */
function WorkedOut({ lesson, answers }: { lesson: Lesson; answers: Verdict['answers'] }): JSX.Element | null {
  const rows = lesson.steps.flatMap(({ say, question }, at) => {
    const answer = answers.findLast(({ step, correct }) => step === at && correct);
    return answer && question?.type === 'number'
      ? { say, result: `${figure(answer.value)} ${words(question.unit)}` }
      : [];
  });
  return rows.length === 0 ? null : (
    <>
      <h3>{t('notebook.workedOut')}</h3>
      <ul class="worked-out">
        {rows.map(({ say, result }, i) => (
          <li key={i}>
            {words(say)} <strong>{result}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

interface NotebookProps {
  lesson: Lesson;
  pages: Pages;
  answers: Verdict['answers'];
  axes: Axes | null | undefined;
  onAxes: (axes: Axes) => void;
  onClose: () => void;
  /** More controls for the graph, given its axes. */
  children?: (axes: Axes) => ComponentChildren;
}

function Notebook({
  lesson,
  pages,
  answers,
  axes: chosen,
  onAxes,
  onClose,
  children,
}: NotebookProps): JSX.Element {
  const { columns, notes, log } = pages;
  const [failed, setFailed] = useState(false);
  const axes = chosen ?? { x: TIME, y: columns[columns.length - 1].id, notes: false };
  const [x, y] = [axes.x, axes.y].map((id) => columns.find((column) => column.id === id) ?? columns[0]);
  const save = (name: string, entries: readonly Entry[]): void =>
    void csvOf(tableOf(pages, entries), entries).then(
      (text) => download(`${lesson.id}-${name}.csv`, 'text/csv', text),
      () => setFailed(true),
    );
  return (
    <Dialog title={t('notebook.title')} class="notebook printed" onClose={onClose}>
      <p>{words(lesson.title)}</p>
      {notes.length > 0 && <Readings columns={tableOf(pages, notes)} notes={notes} />}
      {notes.length === 0 && children && <p>{t('notebook.empty')}</p>}
      <Graph x={x} y={y} log={axes.notes ? [] : log} notes={notes} />
      <div class="fields">
        {(['y', 'x'] as const).map((axis) => (
          <SelectField
            key={axis}
            class="wide"
            label={t(`notebook.${axis}`)}
            options={columns.map(({ id, heading }) => [id, heading])}
            value={axes[axis]}
            onChange={(id) => onAxes({ ...axes, [axis]: id })}
          />
        ))}
      </div>
      {children?.(axes)}
      <WorkedOut lesson={lesson} answers={answers} />
      <div>
        {notes.length > 0 && (
          <Button icon={Download} label={t('notebook.saveNotes')} onClick={() => save('notes', notes)} />
        )}
        {log.length > 0 && (
          <Button icon={Download} label={t('notebook.saveLog')} onClick={() => save('log', log)} />
        )}
        <Button icon={Printer} label={t('notebook.print')} data-leaves-page onClick={() => print()} />
      </div>
      {failed && (
        <p class="feedback" role="alert">
          {t('notice.noFile')}
        </p>
      )}
    </Dialog>
  );
}

/** The notebook of the bench that is open. */
export function NotebookDialog({ app }: { app: App }): JSX.Element | null {
  const attempt = app.play.value?.session.shown;
  if (!attempt) return null;
  const { axes } = app;
  return (
    <Notebook
      lesson={attempt.lesson}
      pages={{ ...pagesOf(attempt.lab), ...app.entries.value }}
      answers={attempt.judge.verdict().answers}
      axes={axes.value}
      onAxes={(chosen) => (axes.value = chosen)}
      onClose={() => (app.dialog.value = null)}
    >
      {(shown) => (
        <Checkbox
          label={t('notebook.onBench')}
          checked={axes.value !== null}
          onChange={(on) => (axes.value = on ? shown : null)}
        />
      )}
    </Notebook>
  );
}

/** The notebook of an attempt that is over, or has been left. */
export function PastNotebook({
  recording,
  onClose,
}: {
  recording: Recording;
  onClose: () => void;
}): JSX.Element {
  const { lesson, verdict } = recording;
  meetLesson(lesson);
  const [pages] = useState(() => notebookOf(recording));
  const [axes, setAxes] = useState(lesson.graph);
  if (
    pages.notes.length + pages.log.length === 0 &&
    lesson.steps.every(({ question }) => question?.type !== 'number')
  )
    return (
      <Dialog title={t('notebook.title')} onClose={onClose}>
        <p>{t('notebook.nothing')}</p>
      </Dialog>
    );
  return (
    <Notebook
      lesson={lesson}
      pages={pages}
      answers={verdict.answers}
      axes={axes}
      onAxes={setAxes}
      onClose={onClose}
    />
  );
}
