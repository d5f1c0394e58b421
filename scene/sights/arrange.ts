// Where the pieces of some solids lie, and how large they are drawn. Small things are drawn larger than life.
import type { Form } from '../../chemistry/index.ts';
import type { Solid } from '../../lab/keyframe/keyframe-chemistry.ts';
import { clamp } from '../../liquid/units.ts';
import { bulkOf, isFine } from '../heap.ts';
import { hash, type Pair } from '../side/pen.ts';

/** The space that the pieces have, in mm. */
export interface Room {
  radiusAt: (y: number) => number;
  height: number;
  /** How deep so many mL lie in it. */
  depthOf: (mL: number) => number;
}

export interface Piece {
  solid: Solid;
  seed: number;
  /** Its middle, and half its width and height. */
  at: Pair;
  half: Pair;
  /** For a long piece, points along its middle from the lower end; and its width. */
  spine?: Pair[];
  width?: number;
}

/** The mL in one usual piece, and the mm of its length and width. */
const LONG: Partial<Record<Form, { mL: number; length: number; width: number }>> = {
  ribbon: { mL: 0.057, length: 52, width: 4.6 },
  strip: { mL: 0.25, length: 52, width: 9 },
  wire: { mL: 0.11, length: 50, width: 1.9 },
  nail: { mL: 0.38, length: 46, width: 3 },
};
/** mm across a piece of each form whose `size_mm` is only its thickness. */
const CRUMPLED: Partial<Record<Form, number>> = { foil: 12, turnings: 6 };
const [MOST_LONG, MOST_LOOSE, MOST_PILED] = [3, 18, 150];
const STEPS = 48;

/** The height at which a rounded bottom is wide enough for something to rest on it. */
function floorOf(room: Room, half: number): number {
  let y = 0;
  while (y < 0.2 * room.height && room.radiusAt(y + 0.6 * half) < half) y += 0.5;
  return y;
}

function longPieces(
  solid: Solid,
  room: Room,
  seed: number,
  usual: NonNullable<(typeof LONG)[Form]>,
): Piece[] {
  const { mL, left, form } = solid;
  const count = clamp(Math.floor(mL / Math.max(left, 0.01) / usual.mL), 1, room.height > 30 ? MOST_LONG : 1);
  const scale = Math.min(1.15, (mL / count / usual.mL) ** 0.35) * Math.max(left, 0.01) ** 0.15;
  const width = Math.min(usual.width * Math.sqrt(scale), room.radiusAt(0.3 * room.height));
  const swing = Math.min(form === 'wire' ? 5 : form === 'ribbon' ? 3.4 : 0, 0.4 * room.radiusAt(12)) * scale;
  const margin = width / 2 + 0.7 * swing;
  const foot = floorOf(room, margin + 1) + 0.4 * width + 0.5;
  return Array.from({ length: count }, (_, n): Piece => {
    const side = (n + seed) % 2 ? -1 : 1;
    const length = Math.max(3, usual.length * scale * (1 - 0.09 * n));
    // It leans from one side of the floor to the other wall, as steeply as it must to fit.
    const reach = (y: number): number => Math.max(0, room.radiusAt(y) - margin);
    const from = -Math.min(reach(foot), 0.45 * length) * (1 - 0.3 * n);
    const run = Math.min(0.92 * length, reach(Math.min(room.height, foot + 0.4 * length)) - from);
    const rise = Math.min(Math.sqrt(length ** 2 - run ** 2), 0.95 * room.height);
    const span = Math.hypot(run, rise);
    const spine = Array.from({ length: STEPS + 1 }, (_, i): Pair => {
      const turn = (i / STEPS) * 2 * Math.PI * (form === 'wire' ? 4.5 : 1.6) + 2 * n;
      const [out, along] = [swing * Math.sin(turn), form === 'wire' ? 0.55 * swing * Math.cos(turn) : 0];
      const x = from + (i / STEPS) * run + (along * run - out * rise) / span;
      const y = Math.max(foot, foot + (i / STEPS) * rise + (along * rise + out * run) / span);
      const wall = Math.max(0, room.radiusAt(y) - width / 2);
      return [side * clamp(x, -wall, wall), y];
    });
    const half: Pair = [run / 2 + margin + 1, rise / 2 + margin + 2];
    return { solid, seed: seed + n, at: [side * (from + run / 2), foot + rise / 2], half, spine, width };
  });
}

function sizeOf({ form, size_mm, mL, left }: Solid): number {
  const whole = 10 * Math.cbrt(mL);
  if (form === 'crystals') return Math.min(2.5 + 2.2 * size_mm, 2.4 * whole, 24);
  if (form === 'melt' || form === 'lump') return clamp(2 * whole, 2, 11);
  const usual = CRUMPLED[form] ?? 2.5 + 0.95 * size_mm;
  return Math.max(1.5, Math.min(usual * Math.cbrt(Math.max(left, 0.05)), (CRUMPLED[form] ? 5 : 1.7) * whole));
}

/** A mound, or as many rows as its bulk fills. Floating pieces lie in rows that go down from y = 0. */
function piledPieces(solid: Solid, room: Room, seed: number, base: number, afloat: boolean): Piece[] {
  const bulk = bulkOf([solid]);
  const depth = room.depthOf(bulk);
  const widest = room.radiusAt(Math.max(depth, 0.3 * room.height));
  const size = Math.min(
    Math.max(sizeOf(solid), 1.25 * Math.sqrt((2 * widest * depth) / MOST_PILED)),
    1.5 * widest,
  );
  const floor = afloat ? 0 : Math.max(base, floorOf(room, size / 2));
  const spots: Pair[] = [];
  const rows = Math.ceil(depth / (0.62 * size)) + 3;
  for (let row = 0; row < rows; row++) {
    const y = floor + size * (0.46 + 0.62 * row);
    const wall = Math.max(0, room.radiusAt(afloat ? room.height / 2 : y) - 0.52 * size);
    const across = Math.floor((2 * wall) / (0.82 * size)) + 1;
    const count = across > 1 ? across - (row % 2) : 1;
    const gap = across > 1 ? (2 * wall) / (across - 1) : 0;
    for (let i = 0; i < count; i++)
      spots.push([across > 1 ? gap * (i - (count - 1) / 2) : wall * (row % 2 ? 0.8 : -0.5), y]);
  }
  const each = CRUMPLED[solid.form] ? 0.03 : (solid.form === 'crystals' ? 0.1 : 0.5) * (size / 10) ** 3;
  const loose = clamp(Math.round(solid.mL / each), 1, MOST_LOOSE);
  const filled = spots.filter(([, y]) => y - floor < depth).length;
  const lowness = ([x, y]: Pair): number => y + (afloat ? 0.05 : 0.3) * Math.abs(x);
  return spots
    .sort((a, b) => lowness(a) - lowness(b))
    .slice(0, Math.max(Math.min(loose, afloat ? 6 : MOST_LOOSE), filled))
    .map(([x, y], i): Piece => {
      const own = 17 * seed + i;
      const half = (size / 2) * (solid.form === 'crystals' && i > 0 ? 0.75 + 0.35 * hash(own) : 1);
      const at: Pair = [x + 0.12 * size * (hash(own + 0.3) - 0.5), afloat ? 0.36 * size - y : y];
      return { solid, seed: own, at, half: [half, half] };
    })
    .sort((a, b) => b.at[1] - a.at[1]);
}

/** A candle, a tuft of wool or a mound of powder. */
function onePiece(solid: Solid, room: Room, seed: number, base: number): Piece {
  const whole = 10 * Math.cbrt(bulkOf([solid]));
  const wall = room.radiusAt(Math.min(0.3 * room.height, whole)) - 0.5;
  let half: Pair = [Math.min(wall, 2 + 1.3 * whole), 0.6 + 0.42 * whole];
  if (solid.form === 'wool')
    half = [Math.min(wall, 3 + 1.7 * whole), Math.min(0.3 * room.height, 2 + 1.3 * whole)];
  if (solid.form === 'candle') {
    const radius = Math.min(wall, solid.size_mm / 2, whole);
    half = [radius, Math.min(0.4 * room.height, (500 * solid.mL) / (Math.PI * radius ** 2))];
  }
  return { solid, seed, at: [0, Math.max(base, floorOf(room, 0.7 * half[0])) + half[1]], half };
}

/** From the back to the front. Fine solids are given a mound only if `mounds`; otherwise they are a flat layer. */
export function arrange(solids: readonly Solid[], room: Room, mounds: boolean, afloat: boolean): Piece[] {
  let base = 0;
  const mound = mounds ? solids.filter(isFine).slice(0, 1) : [];
  return [...mound, ...solids.filter((solid) => !isFine(solid))]
    .filter(({ mL }) => mL > 0)
    .flatMap((solid, seed) => {
      const usual = LONG[solid.form];
      if (usual) return longPieces(solid, room, seed, usual);
      if (isFine(solid) || solid.form === 'wool' || solid.form === 'candle')
        return onePiece(solid, room, seed, 0);
      const pieces = piledPieces(solid, room, seed, base, afloat);
      base += room.depthOf(bulkOf([solid]));
      return pieces;
    });
}
