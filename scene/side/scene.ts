// What the side view draws, as plain values. It is read from a keyframe, whether just taken or long stored.
import type { BenchPlan, ItemPlan, MatPlan } from '../../lab/bench.ts';
import type { Role } from '../../lab/definition/traits.ts';
import type { Part } from '../../lab/definition/parts.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import { apparatusOf, glasswareFor, isGlass, isLabelled, roleOf } from '../../lab/kinds.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import type { Squares } from '../../liquid/squares.ts';
import type { Quad, Triple } from '../../liquid/vector.ts';
import { coverHue } from '../3d/wool.ts';
import { linkParts } from '../link-parts.ts';
import type { Sprite, Subject } from '../sights/sprite.ts';
import type { Film } from '../wetting.ts';
import { type Liquid, liquidOf, seenThrough } from './liquid-scene.ts';
import { type MatterScene, matterOf } from './matter-scene.ts';

/** m. A true stream or puddle is too thin to show much colour. */
export const THIN = 0.035;

/** Lengths are in metres. */
export interface Thing {
  id: string;
  /** Whether `glass` is to be drawn, and is not only the room that its parts take up. */
  isGlass: boolean;
  parts: Part[];
  role: Role;
  glass: Glassware;
  label: string;
  line_mL: number | undefined;
  /** The hue of its cover, if it has one. */
  cover: number | null;
  position: Triple;
  rotation: Quad;
  home: number;
  /** The height of what it stands on. */
  floor: number;
  liquid: Liquid | null;
  film?: Film | undefined;
  /** What has left it and is in the air, oldest first. */
  falling: Drop[];
  /** Whether that is running down its outside. */
  dribbling?: boolean | undefined;
  /** What its sprites are made from; null if it can have none. The canvas makes them. */
  subject?: Subject | null;
  sprites?: Sprite[];
}

export interface Drop {
  position: Triple;
  mL: number;
  colour: Triple;
  /** To the one before it. */
  joined: boolean;
}

export interface Scene {
  things: Thing[];
  mats: readonly MatPlan[];
  /** The tubes between things, in mm from the bench's origin. */
  links: Part[];
  puddles: { x: number; z: number; mL: number; colour: Triple }[];
  matter: MatterScene | null;
  /** Drawn in place of what is falling. */
  squares?: Squares;
}

/** Graduating an author's own profile is slow. */
const glasses = new WeakMap<ItemPlan, Glassware>();

function glassOf(plan: ItemPlan): Glassware {
  const glass = glasses.get(plan) ?? glasswareFor(plan);
  glasses.set(plan, glass);
  return glass;
}

export function planOf(
  { id, kind, plain, plan, position }: Keyframe['items'][number],
  bench: BenchPlan,
): ItemPlan {
  const own = bench.items.find((each) => each.id === id && each.kind === kind);
  return own && !plain ? own : { id, kind, x_m: position[0], contents: [], ...plan };
}

function subjectOf(
  { brew, layers, cracked, popped, residue }: Keyframe['items'][number],
  item: Omit<Subject, 'wet_mL' | 'haze' | 'fizz'>,
): Subject | null {
  if (!brew && !popped && !residue && !item.parts.some(({ shape }) => shape === 'flame')) return null;
  const wet = layers.length > (brew?.heap ? 1 : 0);
  const wet_mL = wet ? layers.reduce((sum, [mL]) => sum + Math.max(0, mL), 0) : 0;
  const colour = seenThrough(layers.at(-1)?.slice(1) ?? [0, 0, 0], THIN);
  return { haze: 0, fizz: 0, ...brew, ...item, cracked, popped, residue, wet_mL, colour };
}

export function sceneOf(keyframe: Keyframe, bench: BenchPlan, labelOf: (plan: ItemPlan) => string): Scene {
  const things = keyframe.items.map((item): Thing => {
    const plan = planOf(item, bench);
    const { id, kind, position, rotation, look = {} } = item;
    const [glass, role] = [glassOf(plan), roleOf(kind)];
    const parts = apparatusOf(kind).parts?.(look) ?? [];
    return {
      id,
      isGlass: isGlass(kind),
      parts,
      subject: subjectOf(item, { id, role, glass, rotation, parts, covered: plan.covered === true }),
      role,
      glass,
      position,
      rotation,
      label: isLabelled(kind) ? labelOf(plan) : '',
      line_mL: plan.line_mL,
      cover: plan.covered ? coverHue(plan.x_m) : null,
      home: item.home ?? position[0],
      floor: item.floor ?? 0,
      liquid: liquidOf(item, glass),
      film: item.film && {
        mm: item.film.mm,
        reach: item.film.reach,
        absorbs: [item.film.look[1], item.film.look[2], item.film.look[3]],
      },
      dribbling: item.dribbling,
      falling: item.stream.map(({ position, joined, look: [mL, ...absorbs] }) => ({
        position,
        joined,
        mL,
        colour: seenThrough(absorbs, THIN),
      })),
    };
  });
  return {
    things,
    mats: bench.mats,
    links: linkParts(keyframe.links, keyframe.items),
    puddles: keyframe.puddles.map(({ x, z, look: [mL, ...absorbs] }) => ({
      x,
      z,
      mL,
      colour: seenThrough(absorbs, THIN),
    })),
    matter: keyframe.matter ? matterOf(keyframe.matter, bench) : null,
  };
}
