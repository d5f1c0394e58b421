// The instruments' readings and their buttons, each under its own apparatus.
import './chemistry.css';
import './dials.css';
import type { JSX } from 'preact';
import { t } from '../../text/text.ts';
import { dialOffers } from '../offers/instruments.ts';
import { type Offer, senderFor } from '../offers/offer.ts';
import type { Dial } from '../play/panel.ts';
import { Handles } from './overlays/handles.tsx';
import { widthForDials } from './layout.ts';
import { MatterDials, Readout } from './matter/matter-panel.tsx';
import { Offers } from './offers.tsx';
import type { PlayProps } from './play-props.ts';
import { Strip } from './strip.tsx';

/** The width that is allowed for a reading, in rems. */
const READING = 6.2;
/** The width that is allowed for a button, in rems. */
const KNOB = 4.8;

/** A button that another dial has too is spoken with its own dial's name. */
function knobsOf({ play: { session, controls } }: PlayProps, dial: Dial, dials: readonly Dial[]): Offer[] {
  const elsewhere = dials.flatMap((other) => (other === dial ? [] : dialOffers(controls, other)));
  const own = dialOffers(controls, dial).map((offer) =>
    elsewhere.some(({ label }) => label === offer.label) ? { ...offer, about: dial.name } : offer,
  );
  if (!session.lesson.bench.stockroom) return own;
  const remove = { type: 'remove', item: dial.id } as const;
  return [...own, senderFor(session)(t('action.remove'), undefined, remove, { about: dial.name })];
}

/** If there is no room for every dial's buttons, one dial shows its own, and a press on another's reading opens that. */
export function Dials(props: PlayProps & { folded: boolean }): JSX.Element | null {
  const { app, play, hud, layout, folded } = props;
  const { session, controls } = play;
  if (app.matter.value) return <MatterDials {...props} />;
  // The tags change whenever the camera moves, and are read only so that this is then drawn again.
  const [all = []] = [app.panel.value?.dials, app.tags.value];
  if (all.length === 0) return null;
  const homeOf = ({ id }: Dial): number => {
    const item = session.shown.lab.item(id);
    return (item?.host ?? item)?.home ?? 0;
  };
  const dials = all.toSorted((a, b) => homeOf(a) - homeOf(b));
  const knobs = dials.map((dial) => knobsOf(props, dial, dials));
  const worked = dials.filter((_, i) => knobs[i].length > 0).map(({ id }) => id);
  const handIsBusy = hud.held?.aimed === true;
  const remsFor = (buttons: number): number => READING * dials.length + KNOB * buttons;
  const across = (widthForDials(layout, handIsBusy, Infinity, folded) ?? layout.width) / layout.rem;
  const roomForAll = worked.length < 2 || remsFor(knobs.flat().length) < across;
  const shownAtOnce = roomForAll ? knobs.flat().length : Math.max(...knobs.map(({ length }) => length));
  const chosen = controls.dial.among(worked);
  const reading = dials.findIndex(({ reads }) => reads);
  // At eye level the apparatus is out of the picture, and beside the actions the dials keep to the left.
  const rig = hud.looking || (layout.dialsBeside && !folded) || !app.stage.value ? null : controls.rig;
  const placeOf = (dial: Dial): number =>
    Math.round(rig?.toScreen(homeOf(dial), 0).x ?? (layout.dialsBeside ? 0 : layout.width / 2)) || 0;
  return (
    <>
      <Handles {...props} />
      <Strip
        class="dials"
        label={t('panel.title')}
        width={widthForDials(layout, handIsBusy, remsFor(shownAtOnce), folded)}
        places={dials.map((dial) => ({ x: placeOf(dial), y: 0 }))}
        wanted={[reading, dials.findIndex(({ id }) => id === chosen)].filter((i) => i >= 0)}
        occasion={[chosen, folded, layout.width, layout.rem, ...dials.map(({ id }) => id)].join()}
      >
        {dials.map((dial, i) => {
          const { id, name, text, reads, running } = dial;
          const opens = !roomForAll && !folded && knobs[i].length > 0;
          const readout = <Readout name={name} value={text} worded={!reads} />;
          return (
            <fieldset
              key={id}
              class={running ? 'dial card running' : 'dial card'}
              aria-label={name}
              disabled={hud.show !== null}
            >
              {opens ? (
                <button aria-expanded={id === chosen} onClick={() => controls.dial.choose(id)}>
                  {readout}
                </button>
              ) : (
                readout
              )}
              {knobs[i].length > 0 && (
                <span class="knobs" hidden={folded || (opens && id !== chosen)}>
                  <Offers offers={knobs[i]} />
                </span>
              )}
            </fieldset>
          );
        })}
      </Strip>
    </>
  );
}
