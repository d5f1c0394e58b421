// Tubes and leads between the ports of apparatus.
import { z } from 'zod';
import type { Port } from './definition/definition.ts';
import { apparatusOf, roleOf } from './kinds.ts';
import { idSchema } from './names.ts';

/** A port that is left out is the item's first that suits, and one with nothing on it comes first. */
export const linkPlanSchema = z.strictObject({
  item: idSchema,
  port: idSchema.optional(),
  target: idSchema,
  targetPort: idSchema.optional(),
});
export type LinkPlan = z.infer<typeof linkPlanSchema>;

export const linkSchema = linkPlanSchema.required();
export type Link = z.infer<typeof linkSchema>;

interface Joinable {
  id: string;
  kind?: string;
}

export const portsOf = (kind: string | undefined): [name: string, port: Port][] =>
  Object.entries(apparatusOf(kind).ports ?? {});

const reversed = ({ item, port, target, targetPort }: Link): Link => ({
  item: target,
  port: targetPort,
  target: item,
  targetPort: port,
});

/** An item's links, each turned so that `item` is that item. */
export const linksOf = (links: readonly Link[], id: string): Link[] =>
  links.flatMap((link) => (link.item === id ? link : link.target === id ? reversed(link) : []));

/** How many leads can be stacked on one terminal, and how many bridges can dip into one mouth. */
const MOST_STACKED = 3;

const dipsInto = (near: Port, far: Port, { kind }: Joinable): boolean =>
  near.carries === 'ions' && far.end === 'socket' && roleOf(kind) === 'vessel';

const mates = (near: Port, far: Port): boolean =>
  far.carries === near.carries && (far.end !== near.end || near.end === 'terminal');

/** Every way in which two items could be joined, whether or not their ports are free. */
export const waysToJoin = (item: Joinable, target: Joinable): Link[] =>
  portsOf(item.id === target.id ? undefined : item.kind).flatMap(([port, near]) =>
    portsOf(target.kind)
      .filter(([, far]) => mates(near, far) || dipsInto(near, far, target) || dipsInto(far, near, item))
      .map(([targetPort]) => ({ item: item.id, port, target: target.id, targetPort })),
  );

function portOf(items: readonly Joinable[], id: string, name: string): Port | undefined {
  return apparatusOf(items.find((each) => each.id === id)?.kind).ports?.[name];
}

/** What passes along a link. */
function carriedBy({ item, port, target, targetPort }: Link, items: readonly Joinable[]): Port['carries'] {
  const ends = [portOf(items, item, port), portOf(items, target, targetPort)];
  return ends.find((end) => end?.end !== 'socket')?.carries ?? 'gas';
}

/** Whether both ports have room for a link that is not yet made. Without the `items`, each port counts as taking one. */
export function isFree(link: Link, links: readonly Link[], items: readonly Joinable[] = []): boolean {
  const carried = carriedBy(link, items);
  return [link, reversed(link)].every(({ item, port, target, targetPort }) => {
    const taken = linksOf(links, item).filter(
      (other) => other.port === port && carriedBy(other, items) === carried,
    );
    const stacks = carried !== 'gas' && portOf(items, item, port)?.end !== 'plug';
    const repeats = taken.some((other) => other.target === target && other.targetPort === targetPort);
    return !repeats && taken.length < (stacks ? MOST_STACKED : 1);
  });
}

/** The link that a plan means, or why there can be none. */
export function resolveLink(
  plan: LinkPlan,
  items: readonly Joinable[],
  links: readonly Link[],
): Link | 'no-such-item' | 'does-not-join' | 'already-joined' {
  const [item, target] = [plan.item, plan.target].map((id) => items.find((each) => each.id === id));
  if (!item || !target) return 'no-such-item';
  const ways = waysToJoin(item, target).filter(
    ({ port, targetPort }) => (plan.port ?? port) === port && (plan.targetPort ?? targetPort) === targetPort,
  );
  const unused = ways.find((link) => isFree(link, links));
  return (
    unused ??
    ways.find((link) => isFree(link, links, items)) ??
    (ways.length > 0 ? 'already-joined' : 'does-not-join')
  );
}

/** The links that are left once some are pulled off an item: all of its own, or only those that match what is named. */
export function without(links: readonly Link[], id: string, port?: string, far: Partial<Link> = {}): Link[] {
  const matches = (own: Link): boolean =>
    (port ?? own.port) === own.port &&
    (far.target ?? own.target) === own.target &&
    (far.targetPort ?? own.targetPort) === own.targetPort;
  return links.filter((link) => !linksOf([link], id).some(matches));
}
