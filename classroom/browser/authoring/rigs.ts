// The ways in which a thing on a bench that is being arranged can be made a part of a rig.
import { apparatusOf, glasswareFor, roleOf } from '../../../lab/kinds.ts';
import { isFree, type Link, linksOf, resolveLink, waysToJoin } from '../../../lab/links.ts';
import { STATION_ROOM } from '../../../lab/places.ts';
import { portName } from '../../../text/apparatus-names.ts';
import { t } from '../../../text/text.ts';
import type { BenchFile } from './file.ts';
import { groupsOn, isLow, type Thing, thingsOn } from './things.ts';
import { placesFor } from './placing.ts';

const itemsOn = (bench: BenchFile): Thing[] => thingsOn(bench).filter(({ sort }) => sort === 'item');

/** Each link in the file, with its ports filled in. One that cannot be made is null. */
function linksOn(bench: BenchFile): (Link | null)[] {
  const made: (Link | null)[] = [];
  for (const plan of bench.links ?? []) {
    const link = resolveLink(
      plan,
      itemsOn(bench),
      made.filter((each) => each !== null),
    );
    made.push(typeof link === 'string' ? null : link);
  }
  return made;
}

function linkInWords({ item, port, target, targetPort }: Link, things: readonly Thing[]): string {
  const end = (id: string, name: string): string => {
    const thing = things.find((each) => each.id === id);
    return portName(thing?.name ?? id, thing?.kind, name);
  };
  return t('desk.editor.rigs.link', { item: end(item, port), target: end(target, targetPort) });
}

/** A thing's links, each with its place in the file's list. */
export function jointsOf(bench: BenchFile, { id }: Thing): { index: number; name: string }[] {
  return linksOn(bench).flatMap((link, index) => {
    const { item, target } = link ?? bench.links?.[index] ?? {};
    if (item !== id && target !== id) return [];
    return {
      index,
      name: link
        ? linkInWords(linksOf([link], id)[0], itemsOn(bench))
        : t('desk.editor.rigs.link', { item, target }),
    };
  });
}

/** The links that a thing still has room for. */
export function waysFor(bench: BenchFile, thing: Thing): { link: Link; name: string }[] {
  const [items, made] = [itemsOn(bench), linksOn(bench).filter((link) => link !== null)];
  return items
    .flatMap((other) => waysToJoin(thing, other))
    .filter((link) => isFree(link, made, items))
    .map((link) => ({ link, name: linkInWords(link, items) }));
}

/** The vessels that a probe can be left in, or whose mouths a fitting fits. */
export function hostsFor(bench: BenchFile, { kind }: Thing): Thing[] {
  const { role, seals, covers } = apparatusOf(kind).traits;
  if (role !== 'probe' && role !== 'fitting') return [];
  return groupsOn(bench).vessels.filter(
    (vessel) => glasswareFor(vessel).shape.rimRadius <= (seals ?? covers ?? Infinity),
  );
}

/** The places where a vessel or a burner could stand: first on the bare bench, and then each that is free at a station. */
export function standsFor(bench: BenchFile, thing: Thing): { x: number; name: string }[] {
  const { role, builtIn } = apparatusOf(thing.kind).traits;
  if (builtIn || (role !== 'vessel' && role !== 'burner')) return [];
  const [free, stations] = [placesFor(bench, thing), thingsOn(bench).filter(isLow)];
  const bare = free
    .filter((x) =>
      stations.every((each) => Math.abs(each.x - x) > Math.max(STATION_ROOM, each.room) + thing.room),
    )
    .sort((a, b) => Math.abs(a - thing.x) - Math.abs(b - thing.x));
  const stands = stations.flatMap(({ kind, name, x }) => {
    const { places = [0], platform, station } = apparatusOf(kind).traits;
    if (roleOf(thing.kind) === 'burner' && (!platform || platform.upturns)) return [];
    const where =
      role === 'burner' || station === 'under'
        ? t('desk.editor.rigs.underName', { name })
        : platform?.upturns
          ? t('desk.editor.rigs.upsideDown', { name })
          : t(platform ? 'desk.editor.rigs.onName' : 'desk.editor.rigs.atName', { name });
    return places.map((dx, i) => ({
      x: Number((x + dx).toFixed(4)),
      name: places.length > 1 ? t('desk.editor.rigs.wherePlaceNumber', { where, number: i + 1 }) : where,
    }));
  });
  return [
    { x: bare.at(0) ?? thing.x, name: t('desk.editor.rigs.onTheBench') },
    ...stands.filter(({ x }) => free.some((place) => Math.abs(place - x) < 0.001)),
  ];
}
