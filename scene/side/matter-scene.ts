// Soft blocks, or molecules and the beaker beside them. Lengths are in mm.
import type { BenchPlan } from '../../lab/bench.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import { SAMPLE } from '../../lab/matter/molecule-bench.ts';
import { clamp } from '../../liquid/units.ts';
import type { State } from '../../matter/molecules/index.ts';
import { type Material, TOOL_RADIUS } from '../../matter/solids/index.ts';
import { type Flavour, flavourOf } from '../3d/jellies.ts';
import { MM, type Pair } from './pen.ts';

type MatterKeyframe = NonNullable<Keyframe['matter']>;

export interface MatterScene {
  blocks: { material: Material; flavour: Flavour; outline: Pair[] }[];
  /** What the beaker holds, if there is one. */
  sample: State | null;
  finger: Pair | null;
  /** Null in the game, where Phaser paints them. */
  box: NonNullable<MatterKeyframe['molecules']> | null;
}

const TIP = MM * TOOL_RADIUS;
const CORNER = 6;

/** A keyframe has only a block's box and how deep the finger is in it, so the dent is drawn as a bell. */
function outlineOf([left, right, bottom, top, dent]: number[], finger: Pair | null): Pair[] {
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  const [across, up] = [(right - left) / 2 - CORNER, (top - bottom) / 2 - CORNER];
  const points = [0, 1, 2, 3].flatMap((side) =>
    Array.from({ length: 16 }, (_, i): Pair => {
      const angle = (Math.PI / 2) * (side + Math.min(1, i / 4));
      const corner = (k: number): Pair => [
        k % 4 === 0 || k % 4 === 3 ? across : -across,
        k % 4 < 2 ? up : -up,
      ];
      const [from, to, along] = [corner(side), corner(side + 1), Math.max(0, i - 4) / 12];
      return [
        x + from[0] + along * (to[0] - from[0]) + CORNER * Math.cos(angle),
        y + from[1] + along * (to[1] - from[1]) + CORNER * Math.sin(angle),
      ];
    }),
  );
  if (!finger || !(dent > 0)) return points;
  // It is pressed on whichever face the finger is nearest.
  const axis = Math.abs(finger[0] - x) - across > finger[1] - y - up + dent ? 0 : 1;
  const sense = axis === 1 ? 1 : Math.sign(finger[0] - x);
  return points.map((point): Pair => {
    const facing = clamp((sense * (point[axis] - [x, y][axis])) / [across, up][axis], 0, 1);
    const by = sense * dent * facing * Math.exp(-(((point[1 - axis] - finger[1 - axis]) / (1.8 * TIP)) ** 2));
    return axis === 0 ? [point[0] - by, point[1]] : [point[0], point[1] - by];
  });
}

export function matterOf(
  { finger: at, blocks = [], molecules }: MatterKeyframe,
  bench: BenchPlan,
): MatterScene {
  const sample = molecules && !bench.molecules?.pair ? molecules.state : null;
  let finger: Pair | null = at && [MM * at[0], MM * at[1]];
  if (finger && molecules) {
    const dipping = sample && molecules.held < 0 && Math.abs(finger[0] - MM * SAMPLE.x) < 60;
    const onIce = sample === 'solid' && Math.abs(finger[0] - MM * SAMPLE.x) < MM * SAMPLE.radius;
    finger = dipping ? [finger[0], Math.max(finger[1], onIce ? MM * SAMPLE.top + TIP / 2 : 12)] : null;
  }
  const pressed = blocks.find(({ box }) => box[4] > 0)?.box;
  const drawn = blocks.map(({ id, box }) => ({
    material: bench.solids?.blocks.find((block) => block.id === id)?.material ?? 'rubber',
    flavour: flavourOf(bench.solids?.blocks ?? [], id),
    outline: outlineOf(box, finger),
  }));
  // The finger is where the hand is; its tip stays on the surface.
  if (finger && pressed && finger[0] > pressed[0] && finger[0] < pressed[1])
    finger = [finger[0], Math.max(finger[1], pressed[3] - pressed[4] + TIP)];
  return { blocks: drawn, sample, finger, box: molecules ?? null };
}
