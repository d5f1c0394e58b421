// Where a thing can stand on a bench that is being arranged, and moving it there.
import { BENCH_REACH } from '../../../lab/bench.ts';
import { apparatusOf, roleOf } from '../../../lab/kinds.ts';
import { type BenchFile, type LessonFile, withValue } from './file.ts';
import { isLow, type Thing, thingsOn } from './things.ts';

/** How far from the middle of the bench a soft block may be, in metres. */
const BLOCK_REACH = 0.26;
/** Metres by which one press of a button moves a thing. */
const STRIDE = 0.02;
/** The least room between two things, in metres. */
export const LEAST_GAP = 0.002;

/** Places, to the millimetre, that are clear of some things. */
export function clearPlaces(
  { sort, room }: Pick<Thing, 'sort' | 'room'>,
  others: readonly Thing[],
  gap: number,
): number[] {
  const reach = Math.floor(1000 * (sort === 'block' ? BLOCK_REACH : BENCH_REACH - room));
  return Array.from({ length: 2 * reach + 1 }, (_, mm) => (mm - reach) / 1000).filter((x) =>
    others.every((other) => Math.abs(other.x - x) >= other.room + room + gap),
  );
}

const nearest = (places: readonly number[], wanted: number): number | undefined =>
  places.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];

/** Glassware may stand at a station, but not in other glassware. */
export function placesFor(bench: BenchFile, thing: Thing): number[] {
  const things = thingsOn(bench);
  const own = partsOf(thing, things);
  const others = things.filter(
    (other) =>
      other.path.join() !== thing.path.join() &&
      !own.includes(other) &&
      (isLow(other) === isLow(thing) || own.length > 0) &&
      !sharesPlatform(thing, other, things),
  );
  return clearPlaces(thing, others, LEAST_GAP);
}

/** Whether one is a burner and the other a vessel, and the second is at a platform that they can share. */
const sharesPlatform = (thing: Thing, other: Thing, things: readonly Thing[]): boolean =>
  [thing, other]
    .map(({ kind }) => roleOf(kind))
    .sort()
    .join() === 'burner,vessel' &&
  things.some(({ kind, x }) => apparatusOf(kind).traits.platform && x === other.x);

/** The things that are built into one, and go where it goes. */
export const partsOf = (whole: Thing, things: readonly Thing[]): Thing[] =>
  apparatusOf(whole.kind).traits.brings
    ? things.filter(({ kind, x }) => apparatusOf(kind).traits.builtIn && Math.abs(x - whole.x) < whole.room)
    : [];

/** A part that is built in stays where its whole is. */
export function moveThing(file: LessonFile, thing: Thing, to: number): LessonFile {
  const things = thingsOn(file.bench);
  const whole = things.find(({ id, sort }) => id === thing.id && sort === thing.sort) ?? thing;
  if (apparatusOf(whole.kind).traits.builtIn) return file;
  return [whole, ...partsOf(whole, things)].reduce(
    (all, { path, x }) => withValue(all, [...path, 'x_m'], Number((x + to - whole.x).toFixed(4))),
    file,
  );
}

/** The nearest free place to where a thing was dropped. Near a mat, that is the middle of the mat. */
export function dropPlace(bench: BenchFile, thing: Thing, wanted: number): number {
  const mat = thingsOn(bench).find(
    (other) => isLow(other) !== isLow(thing) && Math.abs(other.x - wanted) < 0.03,
  );
  return nearest(placesFor(bench, thing), mat?.x ?? wanted) ?? thing.x;
}

/** One stride to the left or right, or past whatever is in the way. */
export function nextPlace(bench: BenchFile, thing: Thing, way: -1 | 1): number {
  const ahead = placesFor(bench, thing).filter((x) => way * (x - thing.x) > STRIDE / 4);
  return nearest(ahead, thing.x + way * STRIDE) ?? thing.x;
}
