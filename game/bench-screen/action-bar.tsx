import './action-bar.css';
import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text/text.ts';
import { offersShown } from '../offers/fitting.ts';
import { handOffers } from '../offers/hand.ts';
import { matterOffers } from '../offers/matter.ts';
import type { Offer } from '../offers/offer.ts';
import { benchOffers, fasterOffer, undoOffer } from '../offers/row.ts';
import { instructionOf } from '../play/hud.ts';
import type { Layout } from './layout.ts';
import { Menu } from './menu.tsx';
import { Offers } from './offers.tsx';
import type { PlayProps } from './play-props.ts';
import { widthsOf } from './text-width.ts';

/** As in action-bar.css: a label's size and its padding, in rems; a button's least width, and the row's own margins, in pixels. */
const SIZES = {
  roomy: { label: 0.78, least: 62, padding: 1, margins: 60 },
  small: { label: 0.68, least: 44, padding: 0.4, margins: 0 },
};

function widthOf(label: string, { shape, rem }: Layout): number {
  const size = SIZES[shape === 'roomy' ? shape : 'small'];
  const [oneLine, twoLines] = widthsOf(label, size.label * rem);
  return Math.max(size.least, (shape === 'roomy' ? oneLine : twoLines) + size.padding * rem);
}

/** The hand's offers; or those that take their place, while joining things or watching a show. */
function inHand({ app, play, hud }: PlayProps): Offer[] {
  const { session, controls } = play;
  if (hud.show)
    return [
      { label: t('play.myTurn'), icon: 'play', main: true, press: () => (session.show = null) },
      fasterOffer(app, play, hud),
    ];
  if (controls.joining.on.value)
    return [{ label: t('shelf.done'), icon: 'done', main: true, press: () => controls.joining.stop() }];
  return [
    ...matterOffers(controls, app.matter.value),
    ...handOffers(controls, hud.held, { fine: app.fine.value }),
  ];
}

/** One row, however many things can be done. Those that it has no room for are under More. */
export function ActionBar(props: PlayProps): JSX.Element {
  const { app, play, hud, layout } = props;
  const bar = useRef<HTMLDivElement>(null);
  const [across, setAcross] = useState(layout.width);
  useLayoutEffect(() => {
    const measure = (): void => setAcross((was) => (bar.current?.clientWidth ?? 0) || was);
    const observer = new ResizeObserver(measure);
    if (bar.current) observer.observe(bar.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const [recent, setRecent] = useState<string | null>(null);
  // No button leaves the menu, or joins it, while that is open.
  const [frozen, setFrozen] = useState<string[] | null>(null);

  const hand = inHand(props);
  const [undo, bench] = hud.show ? [[], []] : [[undoOffer(play, hud)], benchOffers(app, play, hud)];
  const offers = [...hand, ...undo, ...bench];
  const widthOfOffer = ({ label }: Offer): number => widthOf(label, layout);
  const shown = frozen
    ? new Set(offers.filter(({ label }) => frozen.includes(label)))
    : offersShown({
        offers,
        room:
          across - widthOf(t('screen.more'), layout) - (layout.shape === 'roomy' ? SIZES.roomy.margins : 0),
        widthOf: widthOfOffer,
        words: instructionOf(play.session),
        recent,
      });
  const toggled = (open: boolean): void => {
    play.controls.choosingAction = open;
    setFrozen(open ? [...shown].map(({ label }) => label) : null);
  };
  const visible = (some: Offer[]): Offer[] => some.filter((offer) => shown.has(offer));
  const rest = offers
    .filter((offer) => !shown.has(offer))
    .map((offer) => ({ ...offer, hold: undefined, press: () => (setRecent(offer.label), offer.press()) }));
  return (
    <div ref={bar} class="actions" role="group" aria-label={t('play.actions')}>
      {hud.show && <p class="showing">{t(hud.show === 'replay' ? 'play.replaying' : 'play.watching')}</p>}
      {visible(undo).length > 0 && (
        <div class="tools card time">
          <Offers offers={undo} widthOf={widthOfOffer} />
        </div>
      )}
      {visible(hand).length > 0 && (
        <div class="tools card in-hand">
          <Offers offers={visible(hand)} widthOf={widthOfOffer} />
        </div>
      )}
      {!hud.show && (
        <div class="tools card sight">
          <Offers offers={visible(bench)} widthOf={widthOfOffer} />
          {(rest.length > 0 || frozen) && (
            <Menu icon={Ellipsis} label={t('screen.more')} onToggle={toggled}>
              <Offers offers={rest} />
            </Menu>
          )}
        </div>
      )}
    </div>
  );
}
