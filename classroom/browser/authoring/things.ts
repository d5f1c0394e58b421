// What stands on a bench that is being arranged, by the names that a teacher sees.
import { kindName as apparatusName, t } from '../../../text/text.ts';
import { footprint, type ItemPlan } from '../../../lab/bench.ts';
import type { Role } from '../../../lab/definition/traits.ts';
import {
  apparatusOf,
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
import { type BenchFile, type BlockFile, type Path } from './file.ts';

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

/** Half of the width of a soft block, in metres. */
const BLOCK_ROOM = 0.04;

export function kindName(kind: string | undefined): string {
  const own = (['mat', ...MATERIALS] as const).find((each) => each === kind);
  return own
    ? t(`desk.editor.thingName.${own}`)
    : kind === undefined || isKind(kind)
      ? apparatusName(kind)
      : kind;
}

export const numbered = (kind: string | undefined, number?: number | string): string =>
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
