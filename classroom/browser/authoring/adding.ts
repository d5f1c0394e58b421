// Adding a thing to a bench that is being arranged, and taking one away.
import { apparatusOf, companionsOf, isKind } from '../../../lab/kinds.ts';
import { STATION_ROOM } from '../../../lab/places.ts';
import { type LessonFile, type Path, stringsIn, withValue } from './file.ts';
import { placeInWords } from './place-words.ts';
import { clearPlaces, LEAST_GAP, partsOf } from './placing.ts';
import { isLow, type NewThing, numbered, type Thing, thingsOn } from './things.ts';

/** Metres left beside a new thing, so that there is room to pour. */
const ELBOW_ROOM = 0.04;
/** Where the first thing on a bench goes, in metres from the middle. */
const FIRST_PLACE = -0.08;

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
  const x = [ELBOW_ROOM, LEAST_GAP]
    .map((gap) => clearPlaces(widened(find(placed(0))), things.map(widened), gap))
    .map((places) => places.find((place) => place >= rightmost) ?? places.at(-1))
    .find((place) => place !== undefined);
  return x === undefined ? null : { file: placed(x), thing: find(placed(x)) };
}

/** The fields whose value is the id of a thing. */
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
