// Where things can stand on the bench.
import { clamp } from '../liquid/units.ts';
import { BENCH_REACH } from './bench.ts';
import type { Item } from './item.ts';
import { SAME_PLACE, type Stance, stanceOf } from './stance.ts';

/** m left between neighbours. */
const GAP = 0.012;
/** m to each side of a station, at the least. */
export const STATION_ROOM = 0.055;
/** m. What is put down this near one of a station's places goes to that station. */
const STATION_PULL = 0.06;

/** A marked place for a vessel: a mat, or the place on or under an item. */
export interface Station {
  id: string;
  x_m: number;
  /** Null for a mat. */
  item: Item | null;
}

/** Whether an item's place is at some x. */
export function isAt({ home }: Item, x_m: number): boolean {
  return Math.abs(home - x_m) < SAME_PLACE;
}

/** m to each side of a station. */
export const roomOf = ({ item }: Station): number => Math.max(STATION_ROOM, item?.room ?? 0);

const placesOf = ({ x_m, item }: Station): number[] => (item?.traits.places ?? [0]).map((dx) => x_m + dx);

export const isAtStation = (item: Item, station: Station): boolean =>
  placesOf(station).some((x_m) => isAt(item, x_m));

/** A mat takes anything. An instrument has no use for a tool, except that an electrode can be weighed. */
export const takes = ({ item: owner }: Station, item: Item): boolean =>
  !owner ||
  (owner.apparatus.takes?.(item) ??
    (item.role === 'vessel' ||
      item.role === 'burner' ||
      (item.substance !== null && owner.apparatus.reading?.quantity === 'mass')));

/** How an item of some kind would stand at an x. */
export const stanceAt = (kind: string | undefined, x_m: number, items: readonly Item[]): Stance =>
  stanceOf(
    { kind, x_m },
    items.filter(({ traits }) => traits.platform).map(({ plan, home }) => ({ kind: plan.kind, x_m: home })),
  );

/** A station's places where nothing stands, on the level at which that kind would. By default the kind is a vessel. */
export const freePlacesAt = (station: Station, items: readonly Item[], kind?: string): number[] =>
  placesOf(station).filter((x_m) => {
    const { floor } = stanceAt(kind, x_m, items);
    return !items.some((other) => !other.isStation && other.stance.floor === floor && isAt(other, x_m));
  });

/** The station that an item goes to if it is put down at `x`. */
export const stationNear = (x: number, item: Item, stations: readonly Station[]): Station | undefined =>
  stations.find(
    (station) => placesOf(station).some((x_m) => Math.abs(x_m - x) < STATION_PULL) && takes(station, item),
  );

/** Whether it would have to be turned over at that station, with something in it. */
export const wouldSpill = (item: Item, station: Station | undefined): boolean =>
  station?.item?.traits.platform?.upturns === true && (!item.looksEmpty || item.vessel?.stoppered === true);

type Obstacle = Pick<Item, 'home' | 'room' | 'isStation' | 'state' | 'left' | 'right'>;

/** The nearest x to `wanted` at which something `room` wide on each side can stand, or null if there is none. */
export function freePlace(
  others: readonly Obstacle[],
  room: number,
  wanted: number,
  gap = GAP,
): number | null {
  const taken = others
    .filter(({ isStation }) => !isStation)
    .map((other) =>
      other.state === 'lying' || other.state === 'loose'
        ? [other.left - room, other.right + room]
        : [other.home - other.room - room, other.home + other.room + room],
    );
  const reach = BENCH_REACH - room;
  const candidates = [
    clamp(wanted, -reach, reach),
    ...taken.flatMap(([left, right]) => [left - gap, right + gap]),
  ];
  const free = candidates.filter((x) => Math.abs(x) <= reach && taken.every(([l, r]) => x <= l || x >= r));
  return free.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? null;
}

export const standingAt = (x_m: number, items: readonly Item[]): Item | undefined =>
  items.find((item) => item.state === 'standing' && item.role !== 'fixed' && isAt(item, x_m));

const asObstacle = (station: Station): Obstacle => ({
  home: station.x_m,
  room: roomOf(station),
  isStation: false,
  state: 'standing',
  left: 0,
  right: 0,
});

/** As `freePlace`, but keeping off the stations too. */
export const clearPlace = (
  items: readonly Item[],
  stations: readonly Station[],
  room: number,
  wanted: number,
  gap?: number,
): number | null => freePlace([...items, ...stations.map(asObstacle)], room, wanted, gap);

/** The x at which an item comes to stand if it is put down at `x`. */
export function placeFor(
  item: Item,
  x: number,
  items: readonly Item[],
  stations: readonly Station[],
): number {
  const others = items.filter((other) => other !== item);
  const station = stationNear(x, item, stations);
  const free = station && !wouldSpill(item, station) ? freePlacesAt(station, others, item.plan.kind) : [];
  const nearest = free.toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x)).at(0);
  if (nearest !== undefined && stanceAt(item.plan.kind, nearest, items).floor > 0) return nearest;
  // A platform, a rack or an oven is in the way of all that it has no place for.
  const solid = stations.filter(
    (each) =>
      (each.item?.traits.platform ?? each.item?.apparatus.takes) &&
      !(each === station && nearest !== undefined),
  );
  const obstacles = [...others.filter(({ stance }) => stance.floor === 0), ...solid.map(asObstacle)];
  return freePlace(obstacles, item.room, nearest ?? station?.x_m ?? x) ?? item.home;
}
