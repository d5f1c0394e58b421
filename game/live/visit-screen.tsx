// The screen of a child who is at a lab partner's bench, or is watching the teacher's.
import { LogOut, NotebookText, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { keepFocus } from '../bench-screen/keep-focus.ts';
import { PastNotebook } from '../bench-screen/notebook/notebook-dialog.tsx';
import { WriteUpDialog } from '../investigation/paper-dialogs.tsx';
import { HandTool } from '../learner/hand-tool.tsx';
import { News, Presence, type PupilProps } from './company.tsx';
import { VisitedBench } from './visited-bench.tsx';

function NotebookTool({ app, pupil }: PupilProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const recording = open ? pupil.record.value?.recording : undefined;
  const count = pupil.visit.bench.notebook.value?.notes.length ?? 0;
  const label = pupil.record.value?.bench.lesson.investigation
    ? t('notebook.title')
    : t('panel.notebook', { count });
  const close = (): void => setOpen(false);
  if (!pupil.record.value) return null;
  return (
    <>
      <Button variant="tool" icon={NotebookText} label={label} onClick={() => setOpen(true)} />
      {recording?.verdict.investigation ? (
        <WriteUpDialog app={app} verdict={recording.verdict} at={Date.now()} onClose={close} />
      ) : (
        recording && <PastNotebook recording={recording} onClose={close} />
      )}
    </>
  );
}

export function VisitScreen(props: PupilProps): JSX.Element {
  const { app, pupil } = props;
  const isPartner = pupil.at.value === 'partner';
  const { partner, demonstrator } = pupil.company.value;
  const name = isPartner ? partner?.name : demonstrator;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => (main.current ? keepFocus(main.current) : undefined), []);
  const leave = (): void => (isPartner ? pupil.end('partner') : pupil.go('own'));
  return (
    <main class="visit-screen" ref={main}>
      <header>
        <h1 class={isPartner ? 'unseen' : undefined}>
          {name ? t('live.benchOf', { name }) : t('live.company')}
        </h1>
        <Presence {...props} />
        <div class="tools card">
          {isPartner && <NotebookTool {...props} />}
          <HandTool app={app} />
          <Button
            variant="tool"
            icon={Settings}
            label={t('app.settings')}
            data-frees-taps
            onClick={() => (app.dialog.value = 'settings')}
          />
          {/* A partner leaves by the End beside the other's name, which a cut takes away. */}
          {!(isPartner && partner) && (
            <Button variant="tool" icon={LogOut} label={t('live.leave')} data-way-out onClick={leave} />
          )}
        </div>
      </header>
      <VisitedBench
        visit={pupil.visit}
        waiting={name ? t('live.waiting', { name }) : t('live.rejoining')}
        mayPoint={isPartner}
      />
      <News {...props} />
    </main>
  );
}
