// What the row of actions offers beside the hand's own actions. fitting.ts chooses which of them it has room for.
import { t } from '../../text/text.ts';
import type { App, Play } from '../app.ts';
import type { Hud } from '../play/hud.ts';
import { FAST_FORWARD } from '../play/session.ts';
import { buttonsOnly, settings } from '../storage/settings.ts';
import { sightOffers } from './bench.ts';
import { panelOffers, takesReadings } from './instruments.ts';
import { investigationOffers } from './investigation.ts';
import { joinToggle } from './joints.ts';
import { type Offer, offered, senderFor } from './offer.ts';

/** Steps done, from which Restart asks first. */
const WORTH_KEEPING = 2;

export function fasterOffer(app: App, { session }: Play, { fast, show }: Hud): Offer {
  const realTimeOnly = app.devices.summary.value.forceful && !show;
  return {
    label: t('action.faster'),
    icon: 'faster',
    pressed: fast,
    idle: realTimeOnly,
    press: () =>
      realTimeOnly
        ? (app.notice.value = t('notice.realTime'))
        : (session.clock.speed = fast ? 1 : FAST_FORWARD),
  };
}

/** While a slip stands, this is the only thing to do. */
export const undoOffer = ({ controls }: Play, { feedback, canUndo }: Hud): Offer => ({
  label: t(feedback?.slip ? 'feedback.goBack' : 'action.undo'),
  icon: 'undo',
  main: feedback?.slip,
  idle: !canUndo && !feedback?.slip,
  press: () => controls.undo(),
});

/** A restart cannot be undone, so those whose presses may go astray are asked first. */
function restartOffer(app: App, { step }: Hud): Offer {
  const asks = settings.value.steadyHand || buttonsOnly() || step >= WORTH_KEEPING;
  return {
    label: t('action.restart'),
    icon: 'restart',
    seldom: true,
    press: () => (asks ? (app.dialog.value = 'restart') : app.restart()),
  };
}

/** All that is not about the thing in the hand. Where room is short, the earlier are shown first. */
export function benchOffers(app: App, play: Play, hud: Hud): Offer[] {
  const { session, controls, watch } = play;
  const panel = app.panel.value;
  const opens = (dialog: 'notebook' | 'inspector' | 'to-beat') => (): void =>
    void (app.dialog.value = dialog);
  // The notebook outlasts the last instrument.
  const noted =
    panel && !hud.work && (takesReadings(panel) || panel.notes + app.entries.value.log.length > 0);
  const confirms = session.attempt.judge.step?.confirm && !hud.feedback?.slip;
  return offered(
    confirms && senderFor(session)(t('play.done'), 'done', { type: 'check' }, { main: true }),
    investigationOffers(session, hud.work),
    panel && [...joinToggle(controls), ...panelOffers(session, panel)],
    session.lesson.challenge && { label: t('challenge.toBeat'), icon: 'best', press: opens('to-beat') },
    sightOffers(controls, hud),
    fasterOffer(app, play, hud),
    noted && {
      label: t('panel.notebook', { count: panel.notes }),
      icon: 'notebook',
      press: opens('notebook'),
    },
    panel &&
      session.lesson.inspector !== false && {
        label: t('panel.inspect'),
        icon: 'inspect',
        seldom: true,
        press: opens('inspector'),
      },
    !watch?.measured && restartOffer(app, hud),
  );
}
