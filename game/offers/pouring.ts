// The ways of pouring a held vessel, as single presses.
import type { Controls } from '../input/controls.ts';
import { MAX_TILT } from '../input/tipper.ts';
import type { Hud } from '../play/hud.ts';
import { t } from '../../text/text.ts';
import { type Offer, offered, senderFor } from './offer.ts';

const DOSES = [1, 10, 50];
/** A chemistry lesson is not a test of pouring, so it always offers these. A challenge does not. */
const CHEMISTS_DOSES = [1, 5, 25];
/** mL/s at which a dose is poured while Fine is on. */
const FINE_RATE = 6;

export function pourOffers(
  { tipper, session }: Controls,
  held: NonNullable<Hud['held']>,
  fine: boolean,
  dosed: boolean,
): Offer[] {
  const { lab, lesson } = session;
  const recipe = lab.hasChemistry && !lesson.challenge;
  const doses = !held.aimed || !(dosed || recipe) ? [] : lab.hasChemistry ? CHEMISTS_DOSES : DOSES;
  const hold = { begin: () => tipper.press(), end: () => tipper.release() };
  const seldom = !lesson.challenge;
  const send = senderFor(session);
  return offered(
    { label: t('action.pour'), icon: 'pour', main: held.aimed, press: () => tipper.nudge(), hold },
    (held.aimed || held.tipped) && [
      { label: t('action.stop'), icon: 'stop', idle: !held.tipped, press: () => tipper.stop() },
      { label: t('action.fine'), icon: 'drop', pressed: fine, press: () => tipper.toggle('fine') },
    ],
    doses.map((mL) =>
      send(t('action.dose', { mL }), 'dose', { type: 'dose', mL, ...(fine && { mL_per_s: FINE_RATE }) }),
    ),
    held.aimed && {
      label: t('hand.bold'),
      icon: 'bold',
      pressed: tipper.bold,
      seldom: seldom && !tipper.bold,
      press: () => tipper.toggle('bold'),
    },
    tipper.canTurnOver &&
      (held.upturned
        ? {
            label: t('action.swirl'),
            icon: 'stir',
            pressed: held.stirring,
            press: () => session.send({ type: 'stir', strength: held.stirring ? 0 : 1 }),
          }
        : {
            ...send(t('hand.turnOver'), 'turnOver', { type: 'tilt', degrees: MAX_TILT }, { seldom }),
            press: () => tipper.turnOver(),
          }),
  );
}
