import './map.css';
import { History, ScanEye, ToggleRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../app.ts';
import { Assignments } from '../learner/assignments-panel.tsx';
import { Me } from '../learner/me.tsx';
import { TeachersLink } from '../learner/teachers-link.tsx';
import { iconUrl } from '../offline/icon.ts';
import { InstallAdvice } from '../offline/install-advice.tsx';
import { OfflineStatus } from '../offline/offline-status.tsx';
import { buttonsOnly } from '../storage/settings.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CommonTools, DevicesTool, HelpTool } from '../common-tools.tsx';
import { Home } from './home.tsx';
import { LessonList } from './lesson-card.tsx';
import { closeSheet } from './sheet.ts';
import { ReaderTip } from '../access/reader-tip.tsx';
import { useAnnouncement } from '../access/spoken.tsx';

/** Where the map was left and by whom, so that a learner far along it is not sent back to the top. */
const left = { at: 0, by: null as string | null };

export function MapScreen({ app }: { app: App }): JSX.Element {
  const learner = app.journal.learner.value;
  useAnnouncement(t('play.map'));
  const page = useRef<HTMLElement>(null);
  // A notice would be hidden under an open course, and nobody else should find the last learner's open.
  const mustClose = left.by !== learner || app.notice.value !== null;
  useLayoutEffect(() => void (mustClose && closeSheet()), [mustClose]);
  useLayoutEffect(() => {
    // What a teacher has set is at the top, and comes first.
    if (left.by === learner && app.library.assigned.value.length === 0) page.current?.scrollTo(0, left.at);
    left.by = learner;
  }, [learner]);

  return (
    <main class="map" ref={page} onScroll={({ currentTarget }) => (left.at = currentTarget.scrollTop)}>
      <header>
        <img src={iconUrl()} alt="" width="56" height="56" />
        <div class="brand">
          <h1>{t('app.name')}</h1>
          <p>{t('app.tagline')}</p>
        </div>
        <TeachersLink app={app} />
        <Me app={app} />
        <div class="tools card">
          <Button
            variant="tool"
            icon={History}
            label={t('map.attempts')}
            onClick={() => (app.dialog.value = 'attempts')}
          />
          <HelpTool app={app} />
          <DevicesTool app={app} />
          <CommonTools app={app} />
        </div>
      </header>
      {!buttonsOnly() && (
        <div class="access-tips">
          <p>
            <ToggleRight aria-hidden /> {t('access.offer.tip')}
          </p>
          <p class="dwell-tip">
            <ScanEye aria-hidden /> {t('dwell.offer.tip')}
          </p>
          <ReaderTip />
        </div>
      )}
      <InstallAdvice app={app} />
      <Assignments app={app} />
      <div class="ways">
        {app.course ? (
          <LessonList app={app} lessons={app.itinerary.lessons} />
        ) : (
          <Home key={learner} app={app} />
        )}
      </div>
      <OfflineStatus />
    </main>
  );
}
