import { Download, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptSummary } from '../../events/progress.ts';
import type { App } from '../app.ts';
import { t, words } from '../text/text.ts';
import { download } from './download.ts';
import { Dialog, Stars, Tool } from './parts.tsx';

const PAGE = 20;

async function saveRecording(app: App, { attempt, lesson }: AttemptSummary): Promise<void> {
  const recording = await app.journal.recording(attempt);
  if (!recording) {
    app.dialog.value = null;
    app.notice.value = t('notice.recordingLost');
    return;
  }
  download(`${lesson}.recording.json`, 'application/json', JSON.stringify(recording));
}

export function AttemptsDialog({ app }: { app: App }): JSX.Element {
  const { attempts } = app.journal.progress.value;
  const [shown, setShown] = useState(PAGE);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Dialog title={t('map.attempts')} class="attempts" onClose={() => (app.dialog.value = null)}>
      <p>{t('attempts.about')}</p>
      <ul>
        {attempts.slice(0, shown).map((each) => (
          <li key={each.attempt}>
            <span>
              <strong>{words(each.title)}</strong>
              <small>{when.format(each.at)}</small>
            </span>
            {each.stars === null ? <small>{t('attempts.unfinished')}</small> : <Stars count={each.stars} />}
            <Tool
              class="link"
              icon={Download}
              label={t('attempts.save')}
              onClick={() => void saveRecording(app, each)}
            />
          </li>
        ))}
      </ul>
      {attempts.length > shown && (
        <Tool class="link" icon={History} label={t('attempts.more')} onClick={() => setShown(shown + PAGE)} />
      )}
    </Dialog>
  );
}
