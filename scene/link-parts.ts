// The rubber tube that a link is drawn as. It routes itself between its two ports.
import { GLASS, type Part, type Point, tube } from '../lab/definition/parts.ts';
import { apparatusOf, roleOf } from '../lab/kinds.ts';
import type { Link } from '../lab/links.ts';
import { Pose, type Quad, type Triple, Vec3 } from '../liquid/vector.ts';
import { leadParts, legParts } from './lead-parts.ts';

const AMBER = 0xe08a3c;
/** A tube runs straight out of a port for this many mm. */
const LEAD = 16;
/** The share of its span by which a tube sags. */
const SAG = 0.06;
/** mm by which it rises to pass over an item. */
const LOOP = 44;
/** mm towards the back, so that a long tube passes behind what stands between its ends. */
const BEHIND = 55;

interface Placed {
  id: string;
  kind?: string;
  position: Triple;
  rotation: Quad;
}

/** A port, and a point just outside it, in mm from the bench's origin. */
function endOf(things: readonly Placed[], id: string, name: string): Point[] {
  const thing = things.find((each) => each.id === id);
  const port = apparatusOf(thing?.kind).ports?.[name];
  if (!thing || !port) return [];
  const pose = new Pose();
  pose.position.set(...thing.position);
  pose.rotation.set(...thing.rotation);
  return [-4, LEAD].map((out) => {
    const [x, y, z] = port.at.map((mm, axis) => (mm + out * port.towards[axis]) / 1000);
    const world = pose.toWorld(new Vec3().set(x, y, z), new Vec3());
    return [Math.round(1e4 * world.x) / 10, Math.round(1e4 * world.y) / 10, Math.round(1e4 * world.z) / 10];
  });
}

/** Where a tube goes after it has left a port. If that faces away from the far end, it loops up and back over its own item. */
function turnFrom([port, out]: readonly Point[], farX: number): Point[] {
  const way = Math.sign(farX - out[0]);
  if (way * (out[0] - port[0]) >= -1)
    return out[1] > port[1] + 1 ? [[out[0] + way * LEAD, out[1] + 0.7 * LEAD, -4]] : [];
  return [
    [out[0] - 0.5 * way * LEAD, out[1] + 0.5 * LOOP, -14],
    [out[0] + 2 * way * LEAD, out[1] + LOOP, -34],
    [out[0] + way * Math.min(8 * LEAD, Math.abs(farX - out[0]) / 2), out[1] + LOOP, -BEHIND],
  ];
}

/** The glass tube that goes on down from a vessel's mouth to its bottom. A side arm has none. */
function dipTube({ kind, position: [x, y, z] }: Placed, name: string, [port]: readonly Point[]): Part[] {
  const dips = roleOf(kind) === 'vessel' && apparatusOf(kind).ports?.[name].end === 'socket';
  return dips ? [tube(GLASS, 2.4, [port, [1000 * x, 1000 * y + 4, 1000 * z]])] : [];
}

/** In mm from the bench's origin. */
export const linkParts = (links: readonly Link[], things: readonly Placed[]): Part[] =>
  links.flatMap(({ item, port, target, targetPort }) => {
    const [from, to] = [endOf(things, item, port), endOf(things, target, targetPort)];
    if (from.length === 0 || to.length === 0) return [];
    const ends = [
      [item, port],
      [target, targetPort],
    ].map(([id, name]) => {
      const thing = things.find((each) => each.id === id);
      return { ...apparatusOf(thing?.kind).ports?.[name], floor: 1000 * (thing?.position[1] ?? 0) };
    });
    if (ends[0].carries === 'current') return leadParts(from, to, [ends[0].sign, ends[1].sign]);
    if (ends[0].carries === 'ions') return legParts(from, to, ends[1].floor);
    if (ends[1].carries === 'ions') return legParts(to, from, ends[0].floor);
    const near = [...from, ...turnFrom(from, to[1][0])];
    const far = [...to, ...turnFrom(to, from[1][0])].reverse();
    const [[x0, y0], [x1, y1]] = [near[near.length - 1], far[0]];
    const span = Math.abs(x1 - x0);
    const middle: Point = [(x0 + x1) / 2, (y0 + y1) / 2 - SAG * span, -Math.min(BEHIND, 0.3 * span)];
    const dipped = things.flatMap((thing) =>
      thing.id === item
        ? dipTube(thing, port, from)
        : thing.id === target
          ? dipTube(thing, targetPort, to)
          : [],
    );
    return [...dipped, tube(AMBER, 3.4, [...near, ...(span > 2 * LEAD ? [middle] : []), ...far])];
  });
