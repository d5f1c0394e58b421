import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { App } from '../app.ts';
import { t } from '../text/text.ts';
import { AttemptsDialog } from './attempts-dialog.tsx';
import { DevicesDialog } from './devices-dialog.tsx';
import { InspectorDialog } from './inspector-dialog.tsx';
import { MapScreen } from './map-screen.tsx';
import { NotebookDialog } from './notebook-dialog.tsx';
import { PlayScreen } from './play-screen.tsx';
import { ReagentsDialog } from './reagents-dialog.tsx';
import { HelpDialog, SettingsDialog } from './settings-dialog.tsx';

const DIALOGS = {
  settings: SettingsDialog,
  help: HelpDialog,
  attempts: AttemptsDialog,
  devices: DevicesDialog,
  notebook: NotebookDialog,
  inspector: InspectorDialog,
  reagents: ReagentsDialog,
};

export function Panels({ app }: { app: App }): JSX.Element {
  const play = app.play.value;
  const Dialog = app.dialog.value && DIALOGS[app.dialog.value];
  return (
    <>
      {play ? <PlayScreen app={app} play={play} /> : <MapScreen app={app} />}
      {Dialog && <Dialog app={app} />}
      {app.notice.value && (
        <div class="notice card" role="alert">
          <p>{app.notice.value}</p>
          <button class="close" aria-label={t('app.close')} onClick={() => (app.notice.value = null)}>
            <X />
          </button>
        </div>
      )}
    </>
  );
}
