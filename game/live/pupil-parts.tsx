// Ties a child's live link to the game.
import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { LEARNER_LIVE_PATH } from '../../events/live.ts';
import type { App } from '../app.ts';
import { hasFullLab, loadFullLab } from '../full-lab.ts';
import { News, Presence } from './company.tsx';
import { socketTo } from './link.ts';
import { Overlay } from './overlay.tsx';
import { PupilLink } from './pupil.ts';
import { VisitScreen } from './visit-screen.tsx';

export function linkPupil(app: App, { id, token }: { id: string; token: string }, signal: AbortSignal): void {
  const pupil = new PupilLink(id, () => socketTo(LEARNER_LIVE_PATH, token), app.journal);
  const { link } = pupil;
  const props = { app, pupil };
  const Screen = (): JSX.Element => <VisitScreen {...props} />;
  // In a pause the bench's own places are inert, and the overlay has both.
  const isCovered = computed(() => Boolean(app.hud.value?.paused));
  app.live.value = {
    Presence: () => (isCovered.value ? null : <Presence {...props} />),
    News: () => (isCovered.value ? null : <News {...props} />),
    Overlay: () => <Overlay {...props} />,
    screen: computed(() => (pupil.at.value === 'own' ? null : Screen)),
  };

  const isHandUp = computed(() => app.classroom.hand.value !== null);
  const stops = [
    app.play.subscribe((play) => pupil.share(play && { session: play.session, attempt: play.recorder.id })),
    effect(() => {
      const session = app.play.value?.session;
      if (!session) return;
      session.pointed = pupil.talk.pointed;
      return () => (session.pointed = undefined);
    }),
    effect(() => {
      if (isHandUp.value && link.state.value === 'open') untracked(() => link.send({ type: 'welcome' }));
    }),
  ];
  // A hidden page can neither show who is there nor stop a pour. Another's lesson cannot be read without the full lab.
  const follow = (): void => (document.hidden || !hasFullLab.peek() ? link.stop() : link.start());
  document.addEventListener('visibilitychange', follow, { signal });
  // Of two devices with one card, the link goes to the one that was touched last.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, follow, { signal, capture: true });
  loadFullLab().then(
    () => signal.aborted || follow(),
    () => undefined,
  );
  signal.addEventListener('abort', () => {
    stops.forEach((stop) => stop());
    pupil.close();
    app.live.value = null;
  });
}
