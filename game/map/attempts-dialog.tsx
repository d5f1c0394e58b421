import { ClipboardCheck, Download, FileText, History, NotebookPen, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptSummary } from '../../events/progress.ts';
import { titleOf } from '../../levels/puzzle.ts';
import { type Recording, storedRecordingSchema } from '../../levels/recording/recording.ts';
import type { App } from '../app.ts';
import { RecordDialog, WriteUpDialog } from '../investigation/paper-dialogs.tsx';
import type { Finished } from '../investigation/record.ts';
import { translateData } from '../lesson-files.ts';
import { momentInWords } from '../learner/dates.ts';
import { Comments } from '../learner/comments.tsx';
import { language, t, words } from '../../text/text.ts';
import { download } from '../../ui/download.ts';
import { PastNotebook } from '../bench-screen/notebook/notebook-dialog.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Stars } from '../../ui/controls/stars.tsx';

const PAGE = 20;

async function withRecording(
  app: App,
  { attempt, device }: AttemptSummary,
  use: (recording: object) => void,
): Promise<void> {
  const recording = await app.classroom.recording(attempt);
  if (recording) return use(recording);
  app.dialog.value = null;
  app.notice.value = t(app.journal.isThisDevice(device) ? 'notice.recordingLost' : 'roaming.noRecording');
}

/** The present learner's finished attempts, by their ids. */
function finishedIn({ journal }: App): Map<string, Finished> {
  const titles = new Map(journal.progress.value.attempts.map(({ attempt, title }) => [attempt, title]));
  return new Map(
    journal.own.value.flatMap((event) => {
      if (event.type !== 'attempt-finished') return [];
      const { attempt, lesson, at, verdict } = event;
      const title = titles.get(attempt);
      return title === undefined ? [] : [[attempt, { lesson, title, at, verdict }] as const];
    }),
  );
}

function WriteUpButton({ own, show }: { own?: Finished; show: (own: Finished) => void }): JSX.Element | null {
  return own?.verdict.investigation ? (
    <Button icon={FileText} label={t('investigation.writeUp')} onClick={() => show(own)} />
  ) : null;
}

/** An attempt that was only carried on elsewhere is left out, since the one that continues it holds all of it. */
function triesOf({ journal }: App): AttemptSummary[] {
  const { attempts } = journal.progress.value;
  const continued = new Set(attempts.map(({ continues }) => continues));
  return attempts.filter(
    (each) => !continued.has(each.attempt) || each.stars !== null || journal.resumable.value.includes(each),
  );
}

/** It gives the step, which tells two tries at one lesson apart. */
function CarryOnButton({ app, attempt }: { app: App; attempt: AttemptSummary }): JSX.Element | null {
  if (!app.journal.resumable.value.includes(attempt)) return null;
  const step = app.journal.stepOf(attempt);
  const label = step ? t('classroom.carryOnAt', step) : t('keeping.carryOn');
  return <Button icon={Play} label={label} onClick={() => app.go(attempt.lesson, attempt.attempt)} />;
}

export function AttemptsDialog({ app }: { app: App }): JSX.Element {
  const attempts = triesOf(app);
  const [shown, setShown] = useState(PAGE);
  const comments = app.classroom.inbox.value?.comments ?? [];
  const unplaced = comments.filter(({ attempt }) => !attempts.some((each) => each.attempt === attempt));
  const [opened, setOpened] = useState<Recording | null>(null);
  const lessons = app.itinerary.places();
  const open = (stored: object): void => {
    const { data } = storedRecordingSchema.safeParse(stored);
    if (data) void translateData(data.lesson).then(() => setOpened(data));
    else [app.dialog.value, app.notice.value] = [null, t('notebook.unreadable')];
  };
  const save = ({ lesson }: AttemptSummary, stored: object): void =>
    download(`${lesson}.recording.json`, 'application/json', JSON.stringify(stored));
  const [paper, setPaper] = useState<Finished | 'record' | null>(null);
  const finished = finishedIn(app);
  // A paper has the words of lessons that may not have been opened on this visit.
  const show = (own: Finished | 'record'): void =>
    void translateData(own === 'record' ? [...finished.values()] : own).then(() => setPaper(own));
  const onClose = (): void => setPaper(null);
  if (paper === 'record')
    return <RecordDialog app={app} attempts={[...finished.values()]} onClose={onClose} />;
  if (paper) return <WriteUpDialog app={app} verdict={paper.verdict} at={paper.at} onClose={onClose} />;
  if (opened) return <PastNotebook recording={opened} onClose={() => setOpened(null)} />;
  return (
    <Dialog title={t('map.attempts')} class="attempts" onClose={() => (app.dialog.value = null)}>
      <p>{t(app.learners.pupil.value ? 'classroom.aboutTries' : 'attempts.about')}</p>
      <Button icon={ClipboardCheck} label={t('record.mine')} onClick={() => show('record')} />
      <Comments comments={unplaced} />
      <ul>
        {attempts.slice(0, shown).map((each) => (
          <li key={each.attempt}>
            <span>
              <strong>{words(titleOf(each))}</strong>
              <small>{momentInWords(each.at, language.value)}</small>
              {!app.journal.isThisDevice(each.device) && <small>{t('roaming.otherDevice')}</small>}
            </span>
            {each.stars === null ? <small>{t('attempts.unfinished')}</small> : <Stars count={each.stars} />}
            <CarryOnButton app={app} attempt={each} />
            <WriteUpButton own={finished.get(each.attempt)} show={show} />
            {!finished.get(each.attempt)?.verdict.investigation &&
              lessons.find(({ id }) => id === each.lesson)?.takesReadings !== false && (
                <Button
                  icon={NotebookPen}
                  label={t('notebook.title')}
                  onClick={() => void withRecording(app, each, open)}
                />
              )}
            <Button
              icon={Download}
              label={t('attempts.save')}
              onClick={() => void withRecording(app, each, (stored) => save(each, stored))}
            />
            <Comments comments={comments.filter(({ attempt }) => attempt === each.attempt)} />
          </li>
        ))}
      </ul>
      {attempts.length > shown && (
        <Button icon={History} label={t('attempts.more')} onClick={() => setShown(shown + PAGE)} />
      )}
    </Dialog>
  );
}
