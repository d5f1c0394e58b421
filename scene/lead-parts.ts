// The leads of a circuit, and the legs of a salt bridge. Each routes itself between its two ports.
import type { Port } from '../lab/definition/definition.ts';
import { type Part, type Point, tube } from '../lab/definition/parts.ts';

const [RED, BLACK, JELLY] = [0xd8352a, 0x22282c, 0xf1ead0];
/** A lead arches this many mm over the higher of its ends. */
const ARCH = 6;
/** The share of its span that is added to the arch. */
const BOW = 0.09;

/** A port, and a point just outside it. */
type End = readonly Point[];

const facesFront = ([port, out]: End): boolean => out[2] > port[2] + 5;

function downFrom(end: End, farX: number): Point[] {
  const [x, y] = end[1];
  const way = Math.sign(farX - x);
  const onBench: Point = [x + 18 * way, 2, 36 + 0.04 * Math.abs(farX - x)];
  return facesFront(end) ? [onBench] : [[x + 8 * way, y - 6, 30], onBench];
}

/** It is red if it goes to a positive terminal. It passes behind the bench's things, and a long one arches higher. */
export function leadParts(from: End, to: End, signs: readonly Port['sign'][]): Part[] {
  const [[x0, y0], [x1, y1]] = [from[1], to[1]];
  const span = Math.abs(x1 - x0);
  const top = Math.max(y0, y1) + ARCH + BOW * span;
  const over = (x: number, y: number, share: number): Point => [
    x + share * (x1 - x0),
    y + 0.8 * (top - y),
    -Math.min(40, 0.3 * span),
  ];
  const arched = [over(x0, y0, 0.25), over(x1, y1, -0.25)];
  // One from a terminal that faces the front lies along the bench instead.
  const lying =
    facesFront(from) || facesFront(to) ? [...downFrom(from, x1), ...downFrom(to, x0).reverse()] : null;
  return [tube(signs.includes('+') ? RED : BLACK, 1.5, [...from, ...(lying ?? arched), to[1], to[0]])];
}

/** From one end of a bridge, over a vessel's rim, and down to near its bottom, which is at `floor`. */
export function legParts([start]: End, [mouth]: End, floor: number): Part[] {
  const way = Math.sign(mouth[0] - start[0]);
  const x = mouth[0] - 7 * way;
  const top = Math.max(start[1], mouth[1] + 12);
  return [
    tube(JELLY, 4, [
      start,
      [(start[0] + x) / 2, top, 0],
      [x - 4 * way, top - 5, 0],
      [x, top - 22, 0],
      [x, mouth[1] - 16, mouth[2]],
      [x, floor + 8, mouth[2]],
    ]),
  ];
}
