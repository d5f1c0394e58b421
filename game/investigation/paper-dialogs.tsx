// The learner's own write-ups and record, to read and to print.
import '../../ui/printed-dialog.css';
import { Printer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Verdict } from '../../levels/judge/judge.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import type { App } from '../app.ts';
import { RecordSheet } from './record-sheet.tsx';
import type { Finished } from './record.ts';
import { WriteUp } from './write-up.tsx';
import { useAnnouncement } from '../access/spoken.tsx';

interface Props {
  app: App;
  onClose: () => void;
}

function PrintedDialog({
  title,
  onClose,
  children,
}: Pick<Props, 'onClose'> & { title: string; children: ComponentChildren }): JSX.Element {
  useAnnouncement(`${title}\n${t('said.onButton', { button: t('notebook.print') })}`);
  return (
    <Dialog title={title} class="printed paper-dialog" onClose={onClose}>
      <Button
        variant="primary"
        icon={Printer}
        label={t('notebook.print')}
        data-leaves-page
        onClick={() => print()}
      />
      {children}
    </Dialog>
  );
}

export function WriteUpDialog({
  app,
  verdict,
  at,
  onClose,
}: Props & { verdict: Verdict; at: number }): JSX.Element {
  const report = verdict.investigation?.report;
  return (
    <PrintedDialog title={t('investigation.writeUp')} onClose={onClose}>
      {report && <WriteUp report={report} verdict={verdict} name={app.learners.pupil.value?.name} at={at} />}
    </PrintedDialog>
  );
}

export function RecordDialog({
  app,
  attempts,
  onClose,
}: Props & { attempts: readonly Finished[] }): JSX.Element {
  return (
    <PrintedDialog title={t('record.mine')} onClose={onClose}>
      <RecordSheet attempts={attempts} name={app.learners.pupil.value?.name} at={Date.now()} />
    </PrintedDialog>
  );
}
