// Which offers a row of some width shows. The rest are one press away.
import type { Offer, OfferIcon } from './offer.ts';

/** These end what the hand is doing, and so are never hidden. */
const STOPS: readonly (OfferIcon | undefined)[] = ['stop', 'letGo'];
const BASICS: readonly (OfferIcon | undefined)[] = ['pour', 'down', 'back'];
/** These refine a pour, and give way to Undo. */
const REFINEMENTS: readonly (OfferIcon | undefined)[] = ['drop', 'bold'];
/** Nobody needs these in the middle of a pour, so they give way to its refinements. */
const ASIDES: readonly (OfferIcon | undefined)[] = ['best', 'closer', 'faster'];

export interface Row {
  /** From the most wanted to the least, other things being equal. */
  offers: readonly Offer[];
  /** In any one unit: the row's width, less that of the button for the rest; and each offer's. */
  room: number;
  widthOf: (offer: Offer) => number;
  /** The instruction and any advice. A button that they name is shown. */
  words: string;
  /** The label of the one that was last fetched from among the rest, and may well be wanted again. */
  recent: string | null;
}

function urgencyOf(offer: Offer, { offers, words, recent }: Row): number {
  const { label, icon, main, pressed, seldom } = offer;
  if (STOPS.includes(icon)) return 6;
  if (main) return 5;
  if (words.includes(label) || (label === recent && !seldom)) return 4;
  if (BASICS.includes(icon)) return 3;
  // It is first in the row. If it went, the rest would slide, and +25 mL would be under a finger that is on +5 mL.
  if (icon === 'undo') return 2.5;
  if (seldom) return 0;
  if (REFINEMENTS.includes(icon) && !pressed) return 1.5;
  const pouring = offers.some((each) => each.icon === 'pour');
  return pouring && ASIDES.includes(icon) && !pressed ? 1 : 2;
}

export function offersShown(row: Row): Set<Offer> {
  const shown = new Set<Offer>();
  let { room } = row;
  for (const offer of row.offers.toSorted((a, b) => urgencyOf(b, row) - urgencyOf(a, row))) {
    if (urgencyOf(offer, row) === 0 || row.widthOf(offer) > room) continue;
    shown.add(offer);
    room -= row.widthOf(offer);
  }
  return shown;
}
