// What stands on a bench that is being arranged, by the names that a teacher sees.
import { kindName as apparatusName, t } from '../../../text/text.ts';
import { BENCH_REACH, footprint, type ItemPlan } from '../../../lab/bench.ts';
import type { Role } from '../../../lab/definition/traits.ts';
import {
  apparatusOf,
  companionsOf,
  glasswareFor,
  hasTap,
  holdsLiquid,
  isInstrument,
  isKind,
  isStation,
  type Kind,
  roleOf,
} from '../../../lab/kinds.ts';
import { portsOf } from '../../../lab/links.ts';
import { STATION_ROOM } from '../../../lab/places.ts';
import { type BenchFile, type BlockFile, type LessonFile, type Path, stringsIn, withValue } from './file.ts';
import { stageOf } from './draft.ts';

export type Material = BlockFile['material'];
export type NewThing = Kind | 'mat' | Material;
export const MATERIALS: Material[] = ['ice', 'rubber', 'jelly', 'sponge'];

export interface Thing {
  id: string;
  name: string;
  sort: 'item' | 'mat' | 'block';
  kind: string | undefined;
  /** In the file. */
  path: Path;
  x: number;
  /** Half of its width, in metres. */
  room: number;
}

const [BLOCK_ROOM, BLOCK_REACH] = [0.04, 0.26];
/** Metres by which one press of a button moves a thing. */
const STRIDE = 0.02;
/** Metres left beside a new thing, so that there is room to pour. */
const ELBOW_ROOM = 0.04;
const FIRST_PLACE = -0.08;

export function kindName(kind: string | undefined): string {
  const own = (['mat', ...MATERIALS] as const).find((each) => each === kind);
  return own
    ? t(`desk.editor.thingName.${own}`)
    : kind === undefined || isKind(kind)
      ? apparatusName(kind)
      : kind;
}

const numbered = (kind: string | undefined, number?: number | string): string =>
  number ? t('stock.numbered', { name: kindName(kind), number }) : kindName(kind);

export function thingsOn({ items = [], mats = [], solids }: BenchFile): Thing[] {
  return [
    ...items.map(({ id, label, kind, profile, x_m }, i): Thing => {
      const number = /-(\d+)$/.exec(id)?.[1];
      const name = label?.trim() || numbered(kind, number);
      const room = footprint(glasswareFor({ kind, profile: profile as ItemPlan['profile'] }));
      return { id, name, sort: 'item', kind, path: ['bench', 'items', i], x: Number(x_m) || 0, room };
    }),
    ...mats.map(({ id, label, x_m }, i): Thing => {
      const name = label?.trim() || kindName('mat');
      return {
        id,
        name,
        sort: 'mat',
        kind: undefined,
        path: ['bench', 'mats', i],
        x: Number(x_m) || 0,
        room: STATION_ROOM,
      };
    }),
    ...(solids?.blocks ?? []).map(({ id, label, material: kind, x_m }, i): Thing => {
      const path = ['bench', 'solids', 'blocks', i];
      return {
        id,
        name: label?.trim() || kindName(kind),
        sort: 'block',
        kind,
        path,
        x: Number(x_m) || 0,
        room: BLOCK_ROOM,
      };
    }),
  ];
}

/** The things that each kind of field may name. */
export function groupsOn(bench: BenchFile): Record<Group, Thing[]> {
  const things = thingsOn(bench);
  const items = things.filter(({ sort }) => sort === 'item');
  const those = (are: (kind: string | undefined) => boolean | undefined): Thing[] =>
    items.filter(({ kind }) => are(kind));
  const having = (...roles: Role[]): Thing[] => those((kind) => roles.includes(roleOf(kind)));
  const stations = those(isStation).map((thing) =>
    apparatusOf(thing.kind).traits.station === 'under'
      ? { ...thing, name: t('desk.editor.things.underName', { name: thing.name }) }
      : thing,
  );
  return {
    all: things,
    movable: those((kind) => roleOf(kind) !== 'fixed'),
    vessels: having('vessel'),
    holders: those(holdsLiquid),
    measurable: those((kind) => holdsLiquid(kind) || apparatusOf(kind).traits.sieves),
    fittings: having('probe', 'fitting'),
    stirrers: having('stirrer', 'probe'),
    taps: those(hasTap),
    joinable: those((kind) => portsOf(kind).length > 0),
    settable: those((kind) => apparatusOf(kind).settings !== undefined),
    instruments: those(isInstrument),
    mats: [...things.filter(({ sort }) => sort === 'mat'), ...stations],
    blocks: things.filter(({ sort }) => sort === 'block'),
  };
}
// prettier-ignore
export type Group =
  | 'all' | 'movable' | 'vessels' | 'holders' | 'measurable' | 'fittings' | 'stirrers' | 'taps' | 'joinable' | 'instruments'
  | 'settable' | 'mats' | 'blocks';

/** Whether glassware may stand on it or under it. */
export const isLow = ({ sort, kind }: Pick<Thing, 'sort' | 'kind'>): boolean =>
  sort === 'mat' || isStation(kind);

/** Places, to the millimetre, that are clear of some things. */
function clearPlaces(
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
  return clearPlaces(thing, others, 0.002);
}

/** Whether one is a burner and the other a vessel, and the second is at a platform that they can share. */
const sharesPlatform = (thing: Thing, other: Thing, things: readonly Thing[]): boolean =>
  [thing, other]
    .map(({ kind }) => roleOf(kind))
    .sort()
    .join() === 'burner,vessel' &&
  things.some(({ kind, x }) => apparatusOf(kind).traits.platform && x === other.x);

/** The things that are built into one, and go where it goes. */
const partsOf = (whole: Thing, things: readonly Thing[]): Thing[] =>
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

/** Null if there is no room. */
export function addThing(file: LessonFile, kind: NewThing): { file: LessonFile; thing: Thing } | null {
  const { bench } = file;
  const things = thingsOn(bench);
  // An id is never used again while a step or the solution still names it.
  const taken = new Set(
    [...stringsIn([bench, file.steps, file.stars, file.slips, file.solution, file.investigation])]
      .filter(([, path]) => namesThing(path) || path.at(-1) === 'id')
      .map(([text]) => text),
  );
  const nameFor = (sort: NewThing): { id: string; label: string } => {
    let number = 1;
    const id = (): string => (number === 1 ? sort : `${sort}-${number}`);
    while (taken.has(id())) number++;
    taken.add(id());
    return { id: id(), label: numbered(sort, number === 1 ? undefined : number) };
  };
  const named = nameFor(kind);
  const companions = companionsOf(kind, 0).map((each) => nameFor(each.kind));

  const contents = apparatusOf(kind).traits.startsWith;
  const [list, fields]: [Path, object] = isKind(kind)
    ? [['items'], { kind, ...(contents && { contents }) }]
    : kind === 'mat'
      ? [['mats'], {}]
      : [['solids', 'blocks'], { material: kind }];
  const old =
    (list[0] === 'solids' ? bench.solids?.blocks : list[0] === 'mats' ? bench.mats : bench.items) ?? [];
  const placed = (x_m: number): LessonFile =>
    withValue(
      file,
      ['bench', ...list],
      [
        ...old,
        { ...named, ...fields, x_m },
        ...companionsOf(kind, x_m).map((each, i) => ({ ...companions[i], ...each })),
      ],
    );
  const find = (on: LessonFile): Thing => thingsOn(on.bench).filter((each) => each.id === named.id)[0];

  const widened = (thing: Thing): Thing =>
    isLow(thing) ? { ...thing, room: Math.max(STATION_ROOM, thing.room) } : thing;
  const rightmost = Math.max(FIRST_PLACE, ...things.map(({ x }) => x));
  const x = [ELBOW_ROOM, 0.002]
    .map((gap) => clearPlaces(widened(find(placed(0))), things.map(widened), gap))
    .map((places) => places.find((place) => place >= rightmost) ?? places.at(-1))
    .find((place) => place !== undefined);
  return x === undefined ? null : { file: placed(x), thing: find(placed(x)) };
}

const NAMING = new Set<unknown>([
  'item',
  'target',
  'mat',
  'instrument',
  'block',
  'x',
  'y',
  'from',
  'to',
  'after',
  'sample',
  'before',
  'since',
]);
const namesThing = (path: Path): boolean => NAMING.has(path.at(-1)) || path.at(-2) === 'point';

function mentions({ steps, stars, slips, graph }: LessonFile, { id }: Thing): Path[] {
  return [...stringsIn({ steps, stars, slips, graph })]
    .filter(([text, path]) => namesThing(path) && text === id)
    .map(([, path]) => path);
}

/** The parts of a file that need a thing, such as "Step 2". */
export function usersOf(file: LessonFile, thing: Thing): string[] {
  return [
    ...new Set(
      mentions(file, thing)
        .filter((path) => path.at(-2) !== 'point')
        .map(placeInWords),
    ),
  ];
}

export function placeInWords(path: Path): string {
  const [part, index, number, field, at] = path;
  if (part === 'investigation' && index === 'parts') {
    const values = { part: Number(number) + 1, stage: t(`desk.editor.stage.${stageOf(path, true)}`) };
    return field === 'method' && typeof at === 'number'
      ? t('desk.editor.things.stepOfPart', { ...values, step: at + 1 })
      : t('desk.editor.things.stageOfPart', values);
  }
  if (typeof index === 'number' && part === 'steps')
    return t('desk.editor.common.stepNumberTitle', { number: index + 1 });
  if (typeof index === 'number' && part === 'stars')
    return t('desk.editor.common.starNumber', { number: index + 2 });
  const names: Record<string, string | undefined> = {
    bench: t('desk.editor.things.theBench'),
    graph: t('desk.editor.things.theGraph'),
    unknowns: t('desk.editor.things.theUnknowns'),
    steps: t('desk.editor.things.steps'),
    slips: t('desk.editor.common.slips'),
    solution: t('desk.editor.things.theWorkedSolution'),
  };
  return names[part] ?? t('desk.editor.things.about');
}

/** Steps stop pointing at it, its links go with it, and what was left in it stands on the bench. Goals that need it stay, as faults to be put right. */
export function removeThing(file: LessonFile, thing: Thing): LessonFile {
  // From the last in the list to the first, so that each path still holds.
  return [thing, ...partsOf(thing, thingsOn(file.bench))]
    .sort((a, b) => Number(b.path.at(-1)) - Number(a.path.at(-1)))
    .reduce(removeOne, file);
}

function removeOne(file: LessonFile, thing: Thing): LessonFile {
  const pointers = mentions(file, thing).filter((path) => path.at(-2) === 'point');
  const links = (file.bench.links ?? []).flatMap(({ item, target }, i) =>
    [item, target].includes(thing.id) ? [['bench', 'links', i]] : [],
  );
  const guests = (file.bench.items ?? []).flatMap(({ left }, i) =>
    left?.in === thing.id ? [['bench', 'items', i, 'left', 'in']] : [],
  );
  return [...guests, thing.path, ...pointers.reverse(), ...links.reverse()].reduce(
    (all, path) => withValue(all, path, undefined),
    file,
  );
}
