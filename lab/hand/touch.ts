// What a hand would feel of the lab. It only reads it, and says nothing of any device.
import { Distance, DistanceInput, DistanceOutput, type Shape, SimplexCache, Transform } from 'planck';
import { Vec3 } from '../../liquid/vector.ts';
import { SOLID_VISCOSITY } from '../../liquid/vessel.ts';
import { DT } from '../clock.ts';
import type { Hand } from './hand.ts';
import type { Item } from '../item.ts';
import { BENCH_TOP, outline, planarAngle, SCALE } from '../outline.ts';

/** m within which a neighbour could be struck before the next step. */
const NEAR = 0.04;
/** Pa·s and m: honey, with a rod this deep in it, is as thick as anything feels. */
const THICKEST = 10;
const FULL_DIP = 0.035;
/** m/s of a rod's tip in brisk stirring. */
const BRISK = 0.25;
/** m³ */
const BIG_BUBBLE = 2e-5;

/** Where the held item's middle would be on touching something, and the way out from there. */
export interface Contact {
  /** `bench`, or the id of the item that it would touch. */
  with: string;
  point: [x: number, y: number];
  normal: [x: number, y: number];
}

function placeOf(item: Item): Transform {
  const { x, y } = item.pose.position;
  return new Transform({ x: x * SCALE, y: y * SCALE }, planarAngle(item));
}

/** The shortest line from some shapes to an item, in metres. */
function gapTo(
  item: Item,
  shapes: readonly Shape[],
  place: Transform,
): { x: number; y: number; size: number } {
  const input = new DistanceInput();
  const output = new DistanceOutput();
  input.transformA.set(place);
  input.transformB.set(placeOf(item));
  let gap = { x: 0, y: 0, size: Infinity };
  for (const shape of shapes) {
    for (const part of outline(item)) {
      input.proxyA.set(shape, 0);
      input.proxyB.set(part, 0);
      Distance(output, new SimplexCache(), input);
      const { pointA, pointB } = output;
      const size = output.distance / SCALE;
      if (size < gap.size) gap = { x: (pointB.x - pointA.x) / SCALE, y: (pointB.y - pointA.y) / SCALE, size };
    }
  }
  return gap;
}

/** The bench, and any glassware that the hand is about to knock. Where they overlap there is no direction to give. */
export function contactsOf({ item, middle, solid }: Hand, items: readonly Item[]): Contact[] {
  const centre = item.pose.toWorld(new Vec3().set(0, middle, 0), new Vec3());
  const others = solid ? items.filter(({ state, movable }) => state !== 'handled' && movable) : [];
  const gaps = [
    { id: 'bench', ...gapTo(item, [BENCH_TOP], Transform.identity()) },
    ...others
      .map((other) => ({ id: other.id, ...gapTo(item, outline(other), placeOf(other)) }))
      .filter(({ size }) => size < NEAR),
  ];
  return gaps
    .filter(({ size }) => size > 1e-6)
    .map(({ id, x, y, size }) => ({
      with: id,
      point: [centre.x - x, centre.y - y],
      normal: [x / size, y / size],
    }));
}

/** An item's load, with its liquid taken as an upright cylinder. In SI units. */
export interface Heft {
  emptyMass: number;
  liquidMass: number;
  radius: number;
  depth: number;
  viscosity: number;
}

export function heftOf({ glass, store: vessel, emptyMass }: Item): Heft {
  const radius = glass.shape.maxRadius;
  if (!vessel || vessel.contents.pool === 0)
    return { emptyMass, liquidMass: vessel?.contents.mass ?? 0, radius, depth: 0, viscosity: 0 };
  const { mass, pool, top } = vessel.contents;
  const area = Math.max(vessel.cut.area, 1e-5);
  const depth = Math.min(pool / area, glass.shape.height);
  return {
    emptyMass,
    liquidMass: mass,
    radius: Math.sqrt(area / Math.PI),
    depth,
    viscosity: top.viscosity > SOLID_VISCOSITY ? 0 : top.viscosity,
  };
}

/**
 * From 0 to 1: how thick the liquid round a rod feels. It goes with the square root of viscosity, since no motor
 * spans the ten thousand times between water and honey.
 */
export function thicknessAt(hand: Hand): number {
  const dipped = hand.dippedIn;
  if (!dipped?.vessel) return 0;
  const { contents, cut } = dipped.vessel;
  const depth = dipped.standingHeight + cut.level - hand.item.pose.position.y;
  const viscosity = Math.max(
    0,
    ...contents.stack().map(({ viscosity }) => (viscosity > SOLID_VISCOSITY ? 0 : viscosity)),
  );
  return Math.sqrt(Math.min(1, viscosity / THICKEST)) * Math.min(1, depth / FULL_DIP);
}

/** From 0 to 1: the kick of a vessel that is glugging. It peaks as each bubble goes in, and is harder for a large one. */
export function kickOf({ vessel }: Item): number {
  if (!vessel) return 0;
  const { pulse, volume } = vessel.glug;
  return Math.max(0, -pulse) * Math.min(1, 0.5 + (0.5 * volume) / BIG_BUBBLE);
}

/** From 0 to 1: how hard the liquid is dragging on a rod just now. */
export function dragOn(hand: Hand): number {
  const [now, before] = [hand.item.pose.position, hand.item.before.position];
  return thicknessAt(hand) * Math.min(1, Math.hypot(now.x - before.x, now.z - before.z) / DT / BRISK);
}
