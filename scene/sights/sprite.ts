// Solids, flames and bubbles are small paintings that face the eye. Both pictures of the bench place the same ones.
// Lengths are in mm from the item's origin, with y upwards.
import type { Part } from '../../lab/definition/parts.ts';
import type { Role } from '../../lab/definition/traits.ts';
import type { Aftermath, Sights } from '../../lab/keyframe/keyframe-chemistry.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import type { Quad, Triple } from '../../liquid/vector.ts';
import type { Pair, Pen } from '../canvas.ts';

/** All about one item that its sprites depend on. */
export interface Subject extends Sights, Aftermath {
  id: string;
  role: Role;
  glass: Glassware;
  rotation: Quad;
  parts: readonly Part[];
  covered: boolean;
  /** mL of all its layers, or 0 if none of them is liquid. */
  wet_mL: number;
  /** Of its top layer. Only a fountain needs it. */
  colour?: Triple;
  /** 1/m */
  haze: number;
  /** mL/s */
  fizz: number;
}

export interface Brush {
  pen: Pen;
  /** The colour of an outline, and its width in mm. */
  outline: string;
  line: number;
}

export interface Art {
  /** Two with the same key look the same. */
  key: string;
  box: readonly [left: number, bottom: number, right: number, top: number];
  /** It has no sharp edge, so a few pixels will do however large it is drawn. */
  soft?: boolean;
  paint(brush: Brush): void;
}

export interface Sprite {
  art: Art;
  /** Takes the art's frame to the item's, in the order of a canvas's `transform`. */
  matrix: readonly [number, number, number, number, number, number];
  opacity: number;
  /** Contents are drawn with their vessel. Lights and smoke are drawn over the whole bench. */
  layer: 'contents' | 'air';
  /** mm towards the eye within which it is drawn over solid things. */
  reach: number;
}

interface Placing extends Partial<Pick<Sprite, 'opacity' | 'layer' | 'reach'>> {
  across?: number;
  up?: number;
  /** How far it leans to the right for each mm of its height. */
  lean?: number;
  /** Radians anticlockwise. */
  turn?: number;
}

export function place(art: Art, [x, y]: Pair, placing: Placing = {}): Sprite {
  const { across = 1, up = across, lean = 0, turn = 0, opacity = 1, layer = 'contents', reach = 0 } = placing;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const matrix = [
    cos * across,
    sin * across,
    up * (cos * lean - sin),
    up * (sin * lean + cos),
    x,
    y,
  ] as const;
  return { art, matrix, opacity, layer, reach };
}

/** Anticlockwise from the bottom left, in the item's frame. */
export function cornersOf({ art: { box }, matrix: [a, b, c, d, x, y] }: Sprite): Pair[] {
  const [left, bottom, right, top] = box;
  const corner = (across: number, up: number): Pair => [a * across + c * up + x, b * across + d * up + y];
  return [corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top)];
}

/** Two lists that look the same give the same text. */
export const lookOfSprites = (sprites: readonly Sprite[]): string =>
  sprites.map(({ art, matrix, opacity }) => `${art.key}${matrix.join()} ${opacity}`).join();
