// The sprites for what is in an item: solids, bubbles, a coloured gas and a fountain; and for a crack in its wall.
import { restingLiquid } from '../../liquid/statics.ts';
import { clamp, ML } from '../../liquid/units.ts';
import type { Triple } from '../../liquid/vector.ts';
import { fizzIsLocal, heapOf, bulkOf, isFine, whenDry } from '../heap.ts';
import { bothSides, css, fill, hash, MM, oval, type Pair, stroke, trace, WHITE } from '../side/pen.ts';
import { arrange, type Piece, type Room } from './arrange.ts';
import { chromaOf, lit, tripleOf } from './colours.ts';
import { solidArt, WICK } from './solid-art.ts';
import { type Art, place, type Sprite, type Subject } from './sprite.ts';

/** A tool's load is drawn within this many mm to each side. */
const ON_TOOL = 19;
/** The same for a filter's load. */
const ON_FILTER = 14;
/** mL/s of gas that can be seen. */
const FIZZ = 0.004;

const BUBBLE: Art = {
  key: 'bubble',
  box: [-3, -3, 3, 3],
  paint({ pen, line }) {
    fill(pen, oval(0, 0, 2), '#ffffffa0');
    stroke(pen, oval(0, 0, 2), '#2b566cb0', Math.min(0.9, 1.1 * line));
    fill(pen, oval(-0.6, 0.6, 0.7), '#fff');
  },
};

/** Colourless water shows by its blue-grey edge. */
function dropArt(liquid: Triple): Art {
  const [red, green, blue] = liquid.map((band) => Math.round(8 * band) / 8);
  const colour: Triple = [0.92 * red, 0.97 * green, blue];
  return {
    key: `drop ${colour.join()}`,
    box: [-2, -2, 2, 2],
    paint({ pen }) {
      fill(pen, oval(0, 0, 1.8), lit(colour, -0.7, 0.7));
      fill(pen, oval(0, 0, 1.3), lit(colour, 0));
      fill(pen, oval(-0.4, 0.4, 0.5), '#fff');
    },
  };
}

function insideOf({ glass: { shape } }: Subject, from: number, to: number): Pair[] {
  const heights = Array.from({ length: 25 }, (_, i) => from + (to - from) * (i / 24) ** 2);
  return bothSides(heights.map((y) => [MM * shape.radiusAt(Math.min(shape.height, y / MM)), y]));
}

function roomOf({ role, residue, glass: { shape } }: Subject): Room {
  if (role === 'vessel')
    return {
      radiusAt: (y) => MM * shape.radiusAt(clamp(y / MM, 0, shape.height)),
      height: MM * shape.height,
      depthOf: (mL) => MM * restingLiquid(shape, 0, mL * ML).level,
    };
  const radius = residue ? ON_FILTER : ON_TOOL;
  return {
    radiusAt: () => radius,
    height: 26,
    depthOf: (mL) => Math.min(12, (MM * mL) / (Math.PI * radius ** 2)),
  };
}

interface Group {
  pieces: Piece[];
  art: Art;
}

/** How one item's solids lie. It is worked out again only when they change. */
export interface Layout {
  key: string;
  sunk: Group | null;
  afloat: Group | null;
}

export function layOut(subject: Subject, upright: boolean, before: Layout | undefined): Layout {
  const { role, residue, wet_mL, glass } = subject;
  const held = subject.covered || role === 'burner' ? [] : (residue ?? subject.solids ?? []);
  const solids = role === 'vessel' && wet_mL === 0 && upright ? held.map(whenDry) : held;
  const afloat = solids.filter(({ floats }) => floats && upright && wet_mL > 1.6 * bulkOf(solids));
  const { maxRadius, height } = glass.shape;
  const key = JSON.stringify([solids, afloat.length, wet_mL > 0, role, maxRadius, height]);
  if (key === before?.key) return before;
  const room = roomOf(subject);
  // A little dry powder would be a layer too thin to see.
  const thin = (): boolean =>
    room.depthOf(bulkOf(solids.filter(isFine))) < 4 || heapOf(solids, true).share === 0;
  const mounds = role !== 'vessel' || (wet_mL === 0 && thin());
  const group = (floating: boolean): Group | null => {
    const own = solids.filter((solid) => afloat.includes(solid) === floating);
    const pieces = arrange(own, room, mounds, floating);
    const walls = role === 'vessel' && !floating ? insideOf(subject, 0, room.height + 30) : null;
    return pieces.length > 0 ? { pieces, art: solidArt(key + String(floating), pieces, walls) } : null;
  };
  return { key, sunk: group(false), afloat: group(true) };
}

function gasArt(subject: Subject, hex: string, from: number): Art {
  const { maxRadius, height } = subject.glass.shape;
  const seen = tripleOf(hex);
  // The colour is as seen against white. It is drawn as a stronger tint that lets the room show through.
  const cover = clamp(1 - Math.min(...seen), 0.02, 1);
  const [red, green, blue] = seen.map((band) => 0.85 * (1 - (1 - band) / cover));
  const paint = css([red, green, blue], 1, Math.min(0.68, Math.max(cover, 0.12 + 1.1 * chromaOf(seen))));
  return {
    key: `gas ${hex} ${from} ${maxRadius} ${height}`,
    box: [-MM * maxRadius, from, MM * maxRadius, MM * height],
    paint: ({ pen }) => fill(pen, trace(insideOf(subject, from, MM * height)), paint),
  };
}

function crackArt({ glass: { shape } }: Subject): Art {
  const tall = Math.min(60, 0.7 * MM * shape.height);
  const wide = MM * shape.radiusAt(0.4 * (tall / MM));
  // prettier-ignore
  const lines: Pair[][] = [
    [[0.1, 0], [-0.15, 0.16], [0.12, 0.3], [-0.1, 0.5], [0.2, 0.68], [0.05, 0.82], [0.3, 1]],
    [[0.12, 0.3], [0.5, 0.36], [0.62, 0.5], [0.92, 0.55]],
    [[-0.1, 0.5], [-0.45, 0.56], [-0.55, 0.72]],
    [[-0.15, 0.16], [-0.55, 0.2], [-0.9, 0.12]],
  ];
  return {
    key: `crack ${wide} ${tall}`,
    box: [-wide - 2, -2, wide + 2, tall + 2],
    paint({ pen, outline, line }) {
      const crack = new Path2D();
      for (const points of lines)
        trace(
          points.map(([x, y]) => [wide * x, tall * y]),
          false,
          crack,
        );
      stroke(pen, crack, '#fff', 3 * line);
      stroke(pen, crack, outline, 1.1 * line);
    },
  };
}

/** `size` is their radius in mm. */
function bubbles(
  room: Room,
  sources: readonly Pair[],
  top: number,
  count: number,
  size: number,
  time: number,
): Sprite[] {
  const under = sources.filter(([, y]) => y < top - 1);
  return Array.from({ length: under.length > 0 ? Math.round(count) : 0 }, (_, i) => {
    const [fromX, fromY] = under[Math.floor(hash(i + 0.9) * under.length)];
    const span = top - fromY;
    // In shallow liquid they are slowed, so that the eye can follow them.
    const risen =
      (hash(i + 0.3) * span + time * Math.min(2 * span, 35 + 18 * size) * (0.7 + 0.6 * hash(i))) % span;
    const radius = size * (0.55 + 0.5 * hash(i + 0.5)) * (0.7 + (0.3 * risen) / span);
    const wall = Math.max(0, room.radiusAt(fromY + risen) - radius);
    const x = fromX + Math.min(5, 0.2 * risen) * Math.sin(risen / 9 + 2.4 * i);
    return place(BUBBLE, [clamp(x, -wall, wall), fromY + risen], { across: radius / 2 });
  });
}

/** A jet from the tube in the bung, and the spray that it throws up where it strikes the liquid. */
function fountain({ height, radiusAt }: Room, level: number, colour: Triple, time: number): Sprite[] {
  const [art, nozzle] = [dropArt(colour), height - 20];
  const fall = Math.max(0, nozzle - level);
  const jet = Array.from({ length: 26 }, (_, i) => {
    const gone = (i / 26 + 2.2 * time) % 1;
    const at: Pair = [1.6 * gone * (2 * hash(i) - 1), nozzle - gone * Math.max(0, fall - 4)];
    return place(art, at, { across: 1.3 + 0.5 * gone, up: Math.max(1.5, fall / 26) });
  });
  const spray = Array.from({ length: 56 }, (_, i) => {
    const flown = (hash(i + 0.2) + 1.5 * time) % 1;
    const y = level + 1 + 4 * flown * (1 - flown) * Math.min(0.5 * fall, 12 + 34 * hash(i + 0.6));
    const x = (i % 2 ? 1 : -1) * flown * (0.3 + 0.7 * hash(i + 0.4)) * Math.max(0, radiusAt(y) - 3);
    return place(art, [x, y], { across: 0.55 + 0.55 * hash(i) });
  });
  return [...jet, ...spray];
}

export interface Contents {
  sprites: Sprite[];
  /** Where its contents would burn or glow, and the mm to each side that they take up. */
  hearth: Pair;
  spread: number;
  /** Whether any of it changes with time. */
  moving: boolean;
}

export function contentsOf(
  subject: Subject,
  { sunk, afloat }: Layout,
  upright: boolean,
  time: number,
): Contents {
  const { role, glass, wet_mL, fizz, gas, parts, covered } = subject;
  const { shape } = glass;
  const room = roomOf(subject);
  const level = wet_mL > 0 && upright ? MM * restingLiquid(shape, 0, wet_mL * ML).level : 0;
  const fizzing = fizz > FIZZ && fizzIsLocal(subject);
  const fixed: Sprite[] = [];
  const moving: Sprite[] = [];
  let hearth: Pair = [0, level];
  let spread = role === 'vessel' ? 0.7 * room.radiusAt(Math.max(level, 3)) : 6;

  if (gas && role === 'vessel' && !covered && level < room.height - 1)
    fixed.push(place(gasArt(subject, gas, Math.floor(level)), [0, 0]));
  if (sunk) {
    const y = subject.residue ? 0.8 * MM * shape.height : role === 'vessel' ? 0 : -1;
    const opacity = wet_mL > 0 ? 0.95 - 0.5 * Math.min(1, subject.haze / 80) : 1;
    fixed.push(place(sunk.art, [0, y], { opacity }));
    const [{ at, half, solid }] = sunk.pieces;
    const candle = solid.form === 'candle';
    const top = y + (candle ? at[1] + half[1] + 0.3 * WICK : at[1]);
    if (top > level) [hearth, spread] = [[at[0], top], candle ? 0 : half[0]];
  }
  const sources = sunk?.pieces.flatMap(({ spine, at }) => spine ?? [at]) ?? [];
  if (afloat) {
    // The gas from under a floating metal drives it about the surface, on top of its own froth.
    const skates = fizzing && afloat.pieces[0].solid.metal === true;
    const free = Math.max(
      0,
      room.radiusAt(level) - Math.max(...afloat.pieces.map(({ at, half }) => Math.abs(at[0]) + half[0])),
    );
    const x = skates ? free * (0.7 * Math.sin(2.1 * time) + 0.3 * Math.sin(4.7 * time + 1)) : 0;
    (skates ? moving : fixed).push(
      place(afloat.art, [x, level + (skates ? 1.5 : 0)], { layer: skates ? 'air' : 'contents' }),
    );
    [hearth, spread] = [[x + afloat.pieces[0].at[0], level + 1], afloat.pieces[0].half[0]];
    if (skates) for (const aside of [-6, -3, 3, 6]) sources.push([hearth[0] + aside, Math.max(0, level - 6)]);
  }
  if (level > 0 && !covered) {
    const rise = (from: readonly Pair[], top: number, count: number, size: number): number =>
      moving.push(
        ...bubbles(
          role === 'vessel' ? room : { ...room, radiusAt: () => ON_TOOL },
          from,
          top,
          count,
          size,
          time,
        ),
      );
    if (fizzing)
      rise(
        sources,
        level,
        clamp(8 + 45 * Math.sqrt(fizz), 0, Math.min(60, 8 + 2 * level)),
        1.1 + 0.3 * Math.min(2, fizz),
      );
    const floor = [-0.7, -0.3, 0.1, 0.4, 0.7].map((share): Pair => [share * room.radiusAt(2), 2]);
    if (subject.boiling) rise(floor, level, 14, Math.min(3.2, 0.3 * level + 0.8));
    // The see-through parts of a trough are the water that stands in the jar over it.
    const heldUp = parts.flatMap((part) =>
      role === 'fixed' && part.shape === 'lathe' && part.opacity ? part.profile.map(([, y]) => y) : [],
    );
    if (subject.bubbling)
      rise([[0, 5]], Math.max(level, ...heldUp), clamp(4 + 4 * subject.bubbling, 0, 14), 3);
  }
  if (subject.fountain && !covered) moving.push(...fountain(room, level, subject.colour ?? WHITE, time));
  if (subject.cracked) fixed.push(place(crackArt(subject), [0, 0]));
  const reach = role === 'vessel' || subject.residue ? Math.min(25, MM * shape.maxRadius) : 8;
  const sprites = [...fixed, ...moving].map((sprite) => ({ ...sprite, reach }));
  return { sprites, hearth, spread, moving: moving.length > 0 };
}
