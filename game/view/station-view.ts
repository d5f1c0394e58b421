// The instruments that a vessel stands on. Each is flush with the bench, so that nothing need be lifted onto it.
import { BoxGeometry, Group, type Object3D, Vector3 } from 'three';
import type { Mat } from '../../lab/mats.ts';
import { buildMat } from './floor.ts';
import { BEAD_SHADER } from './glass-shaders.ts';
import { lightOf } from './light.ts';
import { ORDER, seeThrough } from './materials.ts';
import { painted, post, STEEL, turned } from './paint.ts';

/** In mm: size, and then where its middle is. */
function block([w, h, d]: number[], [x, y, z]: number[], colour: number | Vector3): Object3D {
  return painted(
    new BoxGeometry(w / 1000, h / 1000, d / 1000).translate(x / 1000, y / 1000, z / 1000),
    colour,
  );
}

const body = (colour: number, screen: number): Object3D[] => [
  block([108, 6, 104], [0, -3.3, 0], colour),
  block([108, 24, 14], [0, 10, -59], colour),
  block([22, 12, 2], [39, 12, -51.5], screen),
];

// prettier-ignore
const PARTS: Record<NonNullable<Mat['kind']>, (mat: Mat) => Object3D[]> = {
  balance: () => [...body(0xf3f5f4, 0x9fd6b4), painted(post(46, -1, 0.2), STEEL)],
  hotplate: ({ on }) => [...body(0x4a6f8a, on ? 0xff5a2c : 0x27343c), painted(post(47, -1, 0.2), on ? 0xff6a35 : 0x30363a)],
  'water-bath': () => [
    painted(post(53, -1, 0.2), 0x9fd4ec),
    seeThrough(turned([53, 0], [55, 26]), BEAD_SHADER, {}, ORDER.glass),
    painted(turned([54, 25], [56, 26], [54, 27]), 0x6db6dc),
  ],
  colorimeter: ({ nm }) => [
    block([108, 6, 90], [0, -3.3, 0], 0x3a4750),
    ...[-50, 50].map((x) => block([10, 30, 26], [x, 14, 0], 0x3a4750)),
    block([92, 2, 2], [0, 9, 0], new Vector3(...lightOf(nm))),
  ],
  cross: () => [
    block([100, 1, 96], [0, -0.5, 0], 0xffffff),
    ...[-0.95, 0.95].map((turn) => block([64, 0.4, 7], [0, 0.2, 0], 0x111111).rotateY(turn)),
  ],
  stand: () => [block([96, 1, 92], [0, -0.4, 0], 0xffffff)],
};

export function buildStation(mat: Mat): Object3D {
  if (!mat.kind) return buildMat(mat.x_m);
  return new Group().add(...PARTS[mat.kind](mat)).translateX(mat.x_m);
}
