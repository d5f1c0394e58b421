// Opens the journal, and keeps the game in step with who is playing.
import { batch, effect } from '@preact/signals';
import type { AppParts } from '../app-parts.ts';
import { mustJoin } from '../join/join-link.tsx';
import { startJoining } from '../join/start.ts';
import { t } from '../../text/text.ts';
import { takeUpSettings } from './belongings.ts';
import { fetchOffer } from './library.ts';
import { settingsInLink } from './settings-link.ts';
import { codeInLink } from '../../events/card-code.ts';

function welcome({ journal, library, course }: AppParts, learner: string | null): void {
  batch(() => {
    takeUpSettings(learner);
    journal.learner.value = learner;
    library.seed.value = course?.seed ?? journal.seed;
  });
}

/** Warns that work cannot be saved, once in a visit for each cause. */
function warnOfStorage({ journal, notice }: AppParts): void {
  const warned = new Set<string>();
  journal.disk.trouble.subscribe((trouble) => {
    if (!trouble || warned.has(trouble)) return;
    warned.add(trouble);
    notice.value = t(trouble === 'full' ? 'keeping.full' : 'notice.storage');
  });
}

export async function startLearners(app: AppParts): Promise<void> {
  const { journal, learners, classroom, course } = app;
  const [offer] = await Promise.all([fetchOffer(), journal.open()]);
  app.library.files.value = offer?.files ?? [];
  warnOfStorage(app);
  document.addEventListener('visibilitychange', () => !document.hidden && void journal.refresh());
  if (course) {
    journal.otherStars.value = course.stars;
    return welcome(app, course.learner);
  }

  await startJoining(offer?.join);
  learners.start();
  if (offer) learners.noteClassroom(offer.classroom);
  welcome(app, learners.present.peek());
  learners.present.subscribe((learner) => {
    if (learner === journal.learner.peek()) return;
    if (app.play.peek() ?? app.resuming.peek() !== null) app.go(null);
    welcome(app, learner);
  });
  // A lesson that is open is let finish first.
  effect(() => {
    const lapsed = classroom.lapsed.value;
    if (!lapsed || lapsed !== learners.present.value || app.play.value) return;
    classroom.leave();
    app.notice.value = t('classroom.lapsed');
  });
  await classroom.start({
    isIdle: () => !app.play.peek() && app.resuming.peek() === null,
    onBenchesChanged: () => app.itinerary.reloadBenches(),
    onLeftBehind(attempt) {
      const recorder = app.play.peek()?.recorder;
      if (recorder?.shown !== attempt) return;
      recorder.abandon();
      app.go(null);
      app.notice.value = t('roaming.wentOn');
    },
  });
  // Whoever chose the guest lab must not play under the name of a child who was left signed in here.
  if (mustJoin.peek() && learners.pupil.peek()) classroom.leave();
}

/** Follows a card's link, or a link with settings, both now and if one is opened in this same page later. */
export function followLinks(app: AppParts): void {
  const follow = (): void => {
    const [code, settings] = [codeInLink(location.hash), settingsInLink(location.hash)];
    if (app.course || (code === null && !settings)) return;
    // A card's code must not stay in the address, for the next child to find.
    history.replaceState(null, '', location.pathname + location.search);
    if (settings === 'broken') app.notice.value = t('carry.broken');
    else if (settings) [app.linked.value, app.dialog.value] = [{ settings }, 'linked'];
    else if (code && app.learners.hasClassroom.peek())
      [app.linked.value, app.dialog.value] = [{ code }, 'who'];
  };
  addEventListener('hashchange', follow);
  follow();
}
