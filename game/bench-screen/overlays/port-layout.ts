// Where the ports' buttons go, in pixels, so that each is in sight and none covers another.
import { clamp } from '../../../liquid/units.ts';
import type { Point, Rect } from '../../../scene/camera-rig.ts';
import { GAP, spread } from './tag-layout.ts';

/** The side of the square that each button has to itself, as in ports.css, with a gap. */
export const PORT_ROOM = 48;
/** How many half-buttons to each side, and up and down, a button may stand from its port. */
const REACH = 10;

const STEPS = Array.from({ length: 2 * REACH + 1 }, (_, i) => ((i - REACH) * PORT_ROOM) / 2);
const OFFSETS = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/** Each button takes the free place that is nearest to its port. Null if the area has no room for them all. */
function placeNearby(ports: readonly Point[], { x, y, width, height }: Rect): Point[] | null {
  const half = PORT_ROOM / 2;
  const inside = (point: Point): Point => ({
    x: Math.round(clamp(point.x, x + half, x + width - half)),
    y: Math.round(clamp(point.y, y + half, y + height - half)),
  });
  const placed: Point[] = [];
  const isClear = (point: Point): boolean =>
    placed.every((other) => Math.max(Math.abs(other.x - point.x), Math.abs(other.y - point.y)) >= PORT_ROOM);
  for (const port of ports.map(inside)) {
    const shifted = (offset: Point): Point => inside({ x: port.x + offset.x, y: port.y + offset.y });
    const offset = OFFSETS.find((each) => isClear(shifted(each)));
    if (!offset) return null;
    placed.push(shifted(offset));
  }
  return placed;
}

/** In a row above the apparatus; and the lower half in a row below the bench's top, if one is not enough. */
function placeInRows(ports: readonly Point[], area: Rect, benchY: number): Point[] | null {
  const perRow = Math.floor(area.width / PORT_ROOM);
  const above = Math.max(area.y + PORT_ROOM / 2, Math.min(...ports.map(({ y }) => y)) - PORT_ROOM);
  const below = Math.min(area.y + area.height - PORT_ROOM / 2, benchY + 0.8 * PORT_ROOM);
  if (ports.length > (below - above < PORT_ROOM ? 1 : 2) * perRow) return null;
  const byHeight = ports.toSorted((a, b) => a.y - b.y);
  const count = ports.length <= perRow ? ports.length : Math.ceil(ports.length / 2);
  const places = new Map<Point, Point>();
  for (const [row, y] of [
    [byHeight.slice(0, count), above],
    [byHeight.slice(count), below],
  ] as const) {
    const boxes = row.sort((a, b) => a.x - b.x).map(({ x }) => ({ x: x - area.x, width: PORT_ROOM - GAP }));
    for (const [i, x] of spread(boxes, area.width).entries())
      places.set(row[i], { x: Math.round(area.x + x), y: Math.round(y) });
  }
  return ports.map((port) => places.get(port) ?? port);
}

/** Buttons sit on their ports where they can. In a crowd they would hide the apparatus, so they stand clear of it. */
export function placePorts(ports: readonly Point[], area: Rect, benchY: number): Point[] | null {
  const nearby = placeNearby(ports, area);
  const close = nearby?.every(({ x, y }, i) => Math.hypot(x - ports[i].x, y - ports[i].y) < 0.75 * PORT_ROOM);
  return close ? nearby : (placeInRows(ports, area, benchY) ?? nearby);
}
