// The named things on the bench, and where their tags go on the screen.
import { colourName } from '../../lab/colour.ts';
import { EMPTY_ML, type Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { freePlacesAt, takes } from '../../lab/places.ts';
import { labelOf, stationWords, t, words } from '../../text/text.ts';
import type { CameraRig, Point } from '../../scene/camera-rig.ts';
import { appearanceInWords } from './appearance.ts';
import { gasInWords } from './happenings.ts';
import { solidsInWords, solidsSeen } from './solid-words.ts';
import { SOLID } from '../../lab/stock.ts';
import { type Sign, signsOn } from './signs.ts';

/** An item, a free station or a soft block. */
export interface Thing {
  id: string;
  kind: 'vessel' | 'tool' | 'fixed' | 'station' | 'block';
  name: string;
  /** Its colour in words; and its volume, where that gives no lesson away. */
  detail: string;
  hazards: Sign[];
  /** Its middle, in metres. */
  place: Point;
}

/** Null if it is empty or covered. */
export function colourInWords(item: Item, brief = false): string | null {
  if (!item.store || item.plan.covered) return null;
  if (item.volume_mL <= EMPTY_ML) return solidsInWords(solidsSeen(item));
  return (
    appearanceInWords(item, brief) ??
    item.store.contents
      .stack()
      .filter(({ volume }, _, all) => all.length === 1 || volume > 0.5e-6)
      .map((layer): string => t(`colour.${colourName(layer)}`))
      .reduce((lower, upper) => (lower ? t('shade.on', { upper, lower }) : upper), '')
  );
}

/** Whether all that it holds is solid, and so goes by its mass. */
export const isDry = ({ chemistry, store }: Item): boolean =>
  chemistry !== null && store !== null && store.contents.stack().every(({ phase }) => phase === SOLID);

export const gramsInWords = (g: number): string =>
  t('feel.grams', { g: Number(g.toFixed(g < 0.95 ? 2 : 1)) });

/** What a tool has taken up, which is too little to see. */
function loadInWords(item: Item): string {
  const {
    traits: { draws, bare },
    store,
    volume_mL,
  } = item;
  if (!draws || !store || volume_mL < 0.01) return '';
  if (draws.what !== 'solid') return t('play.millilitres', { mL: Number(volume_mL.toFixed(2)) });
  // What tongs hold can change while they hold it.
  return [gramsInWords(1000 * store.contents.mass), bare && colourInWords(item, true)]
    .filter(Boolean)
    .join(' ');
}

function itemThing(item: Item, lab: Lab): Thing {
  const name = labelOf(item);
  const colour = (item.vessel && colourInWords(item, true)) ?? '';
  const measure = isDry(item)
    ? gramsInWords(1000 * (item.store?.contents.mass ?? 0))
    : t('play.millilitres', { mL: Math.round(item.volume_mL) });
  // The volume is the liquid's, and must not read as that of a solid in it.
  const gap = isDry(item) || solidsSeen(item).length === 0 ? ' ' : t('benchText.comma');
  const amount = colour && lab.bench.stockroom ? measure + gap : '';
  const detail = item.host
    ? t('play.fittedIn', { name: labelOf(item.host) })
    : [amount + colour + loadInWords(item), gasInWords(item)].filter(Boolean).join(t('benchText.comma'));
  return {
    id: item.id,
    kind: item.vessel ? 'vessel' : item.role === 'fixed' ? 'fixed' : 'tool',
    name,
    detail: detail.toLowerCase() === name.toLowerCase() ? '' : detail,
    hazards: signsOn(item, lab),
    place: {
      x: item.state === 'lying' ? (item.left + item.right) / 2 : (item.host ?? item).home,
      y: item.stance.floor + 0.3 * item.glass.shape.height,
    },
  };
}

/** From left to right. */
export function thingsOf(lab: Lab): Thing[] {
  const { matter } = lab;
  const items = lab.items.filter(({ isStation }) => !isStation);
  const plain = { detail: '', hazards: [] };
  const stations = lab.stations
    .filter(
      (station) =>
        freePlacesAt(
          station,
          lab.items,
          lab.hand && takes(station, lab.hand.item) ? lab.hand.item.plan.kind : undefined,
        ).length > 0,
    )
    .map((station): Thing => ({
      ...plain,
      id: station.id,
      kind: 'station',
      name: stationWords(station, lab.bench).name,
      place: { x: station.x_m, y: 0 },
    }));
  const blocks =
    matter?.kind === 'solids'
      ? matter.solids.bodies.map(({ id, left, right, bottom, top }, i): Thing => ({
          ...plain,
          id,
          kind: 'block',
          name: words(matter.plan.blocks[i].label),
          place: { x: (left + right) / 2, y: (bottom + top) / 2 },
        }))
      : [];
  return [...items.map((item) => itemThing(item, lab)), ...stations, ...blocks].sort(
    (a, b) => a.place.x - b.place.x,
  );
}

export function tagsOf(lab: Lab, rig: CameraRig): Tag[] {
  const onScreen = (x: number, y: number, z = 0): Point => {
    const point = rig.toScreen(x, y, z);
    return { x: Math.round(point.x), y: Math.round(point.y) };
  };
  const front = onScreen(0, 0, 0.015).y;
  return thingsOf(lab).map(({ place, ...thing }): Tag => {
    return { ...thing, x: onScreen(place.x, 0).x, y: front, middle: onScreen(place.x, place.y) };
  });
}

/** A name, and the place on the screen where its thing stands. */
export interface Tag extends Point, Omit<Thing, 'place'> {
  /** The middle of the thing itself. */
  middle: Point;
}
