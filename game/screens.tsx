import type { JSX } from 'preact';
import type { App } from './app.ts';
import { ResumingScreen } from './learner/resuming-screen.tsx';
import { HelpDialog } from './settings/help-dialog.tsx';
import { keepUnitsWithNumbers } from '../ui/keep-units.ts';
import { Notice } from './bench-screen/notice.tsx';
import { PlayScreen } from './bench-screen/play-screen.tsx';
import { RestartDialog } from './bench-screen/restart-dialog.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';
import { later } from './later.tsx';

keepUnitsWithNumbers();

const CarryDialog = later(async () => (await import('./learner/carry-dialog.tsx')).CarryDialog);
const LinkedDialog = later(async () => (await import('./learner/carry-dialog.tsx')).LinkedDialog);
const ClaimDialog = later(async () => (await import('./learner/claim-dialog.tsx')).ClaimDialog);
const TransferDialog = later(async () => (await import('./learner/transfer-dialog.tsx')).TransferDialog);
const InstallDialog = later(async () => (await import('./offline/install-dialog.tsx')).InstallDialog);
const WhoDialog = later(async () => (await import('./learner/who-dialog.tsx')).WhoDialog);
const AttemptsDialog = later(async () => (await import('./map/attempts-dialog.tsx')).AttemptsDialog);
const DevicesDialog = later(async () => (await import('./devices/devices-dialog.tsx')).DevicesDialog);
const InspectorDialog = later(
  async () => (await import('./bench-screen/inspector-dialog.tsx')).InspectorDialog,
);
const MapScreen = later(async () => (await import('./map/map-screen.tsx')).MapScreen);
const NotebookDialog = later(
  async () => (await import('./bench-screen/notebook/notebook-dialog.tsx')).NotebookDialog,
);
const ShelfDialog = later(async () => (await import('./bench-screen/shelves/shelf-dialog.tsx')).ShelfDialog);
const SaveBenchDialog = later(
  async () => (await import('./bench-screen/save-bench-dialog.tsx')).SaveBenchDialog,
);
const ToBeatDialog = later(async () => (await import('./challenge/comparison.tsx')).ToBeatDialog);

const DIALOGS = {
  'to-beat': ToBeatDialog,
  settings: SettingsDialog,
  help: HelpDialog,
  attempts: AttemptsDialog,
  devices: DevicesDialog,
  notebook: NotebookDialog,
  inspector: InspectorDialog,
  shelf: ShelfDialog,
  restart: RestartDialog,
  'save-bench': SaveBenchDialog,
  who: WhoDialog,
  claim: ClaimDialog,
  carry: CarryDialog,
  linked: LinkedDialog,
  transfer: TransferDialog,
  install: InstallDialog,
};

export function Panels({ app }: { app: App }): JSX.Element {
  const play = app.play.value;
  const guide = app.guide.value;
  const live = app.live.value;
  const Visited = live?.screen.value;
  const resuming = app.resuming.value !== null;
  const Dialog = app.dialog.value && DIALOGS[app.dialog.value];
  return (
    <>
      {play ? (
        <PlayScreen app={app} play={play} />
      ) : guide ? (
        <guide.Screen />
      ) : resuming ? (
        <ResumingScreen app={app} />
      ) : Visited ? (
        <Visited />
      ) : (
        <MapScreen app={app} />
      )}
      {Dialog && <Dialog app={app} />}
      {live && <live.Overlay />}
      {!play && <Notice app={app} />}
    </>
  );
}
