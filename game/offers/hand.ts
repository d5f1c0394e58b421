// What can be done with the item that is held.
import { apparatusOf } from '../../lab/kinds.ts';
import type { Controls } from '../input/controls.ts';
import { isUnneeded } from '../play/coaching.ts';
import type { Hud } from '../play/hud.ts';
import type { Session } from '../play/session.ts';
import { dosesWanted } from '../storage/settings.ts';
import { t } from '../../text/text.ts';
import { controlOffers } from './instruments.ts';
import { type Offer, offered, senderFor } from './offer.ts';
import { pourOffers } from './pouring.ts';

type Held = NonNullable<Hud['held']>;

/** For a tool that is aimed. */
function toolOffers({ id, role, kind, empty }: Held, session: Session): Offer[] {
  return offered(
    controlOffers(session, id, apparatusOf(kind).heldControls?.({ empty }) ?? []),
    // A rod is left in a vessel to pour down.
    (role === 'probe' || role === 'stirrer') &&
      senderFor(session)(t('action.leave'), 'leave', { type: 'leave' }, { main: role === 'probe' }),
  );
}

export function handOffers(
  controls: Controls,
  held: Held | null,
  { fine = controls.tipper.fine, dosed = dosesWanted() } = {},
): Offer[] {
  if (!held) return [];
  const { session, tipper } = controls;
  const send = senderFor(session);
  const { id: item, role, tool, aimed } = held;
  const { slip, step } = session.attempt.judge;
  const unneeded = isUnneeded(item, step, session.lab);
  // A child who does not read the advice presses whichever button stands out.
  const leadsAstray = unneeded || slip !== null;
  return offered(
    tipper.ready &&
      pourOffers(controls, held, fine, dosed).map((offer) =>
        leadsAstray ? { ...offer, main: false } : offer,
      ),
    aimed && toolOffers(held, session),
    (aimed ? role === 'stirrer' || role === 'probe' : !tool) && {
      label: t(tool ? 'action.stir' : 'action.swirl'),
      icon: 'stir',
      pressed: held.stirring,
      press: () => controls.toggleStir(),
    },
    { label: t('action.putDown'), icon: 'down', main: unneeded && !slip, press: () => controls.putDown() },
    held.stationed &&
      !aimed && { label: t('action.putAside'), icon: 'aside', press: () => controls.putAside() },
    session.lesson.bench.stockroom &&
      !aimed &&
      !held.tipped &&
      offered(
        !tool && send(t('action.drop'), 'letGo', { type: 'drop' }),
        (!tool || role === 'dispenser' || apparatusOf(held.kind).traits.sieves === true) &&
          send(t('action.empty'), 'empty', { type: 'empty', item }),
        send(t('action.remove'), 'remove', { type: 'remove', item }),
      ),
  );
}
