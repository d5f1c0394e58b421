// The colours of what is in one vessel.
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import { clamp, ML } from '../../liquid/units.ts';
import type { Triple } from '../../liquid/vector.ts';
import { PLAIN_HAZE, PLAIN_HEAP } from '../3d/sediment.ts';
import { cloudSection, REACTING_CLOUD_GAIN } from '../clouds.ts';
import { fizzThroughout, heapOf } from '../heap.ts';
import { mix, WHITE } from './pen.ts';

/** How many spreads from a cloud's centre each of its colours lies. */
export const CLOUD_RINGS = [0, 0.7, 1.3, 1.9, 2.5, 3.2];

export interface Band {
  /** Of it and all below it. */
  mL: number;
  colour: Triple;
  /** For a solid: its share of a plain amount, and the share of that thickness that has built up. */
  solid?: { amount: number; grown: number };
  clouds: Cloud[];
}

export interface Cloud {
  /** In the vessel's frame. */
  centre: Triple;
  spread: number;
  colours: Triple[];
}

export interface Liquid {
  mL: number;
  /** From the bottom up. */
  bands: Band[];
  /** The surface's slope along x, and the vortex's depth in metres. */
  slope: number;
  dip: number;
  /** 1/m from above, where what has settled hides as much as what has not; and its colour. */
  haze: number;
  hazeColour: Triple;
  /** From 0 to 1. */
  fizz: number;
  foam_mL: number;
  /** The share of the way to the bench that its foam has slid, where that was recorded. */
  foamReach: number | undefined;
  /** Air that has glugged in: x, y, z and radius. */
  bubbles: NonNullable<Held['bubbles']>;
  /** The colour of the sediment that a rough pour is lifting. */
  stirred: Triple | null;
  steam: boolean;
  stoppered: boolean;
}

type Held = Keyframe['items'][number];

/** `absorbs` is red, green and blue in 1/m; a fourth number is haze, of the given colour. */
export function seenThrough(absorbs: readonly number[], depth: number, hazeColour = WHITE): Triple {
  const [red, green, blue] = absorbs.map((k) => Math.exp(-Math.max(0, k) * depth));
  const lit: Triple = [
    hazeColour[0] * red ** 0.25,
    hazeColour[1] * green ** 0.25,
    hazeColour[2] * blue ** 0.25,
  ];
  return mix([red, green, blue], lit, 1 - Math.exp(-1.2 * Math.max(0, absorbs[3] ?? 0) * depth));
}

/** The layer that clouds are in: what it absorbs outside them, and each of them. */
function cloudsIn(
  { clouds, brew }: Held,
  [mL, ...whole]: number[],
): {
  around: number[];
  clouds: { centre: Triple; spread: number; mL: number; shade: number[]; colour: Triple }[];
} {
  if (brew) {
    const suspended = 1 - (brew.settled?.[0] ?? 0);
    return {
      around: brew.around?.with(3, brew.around[3] * suspended) ?? [...whole, brew.haze],
      clouds: (brew.clouds ?? []).map((cloud) => ({ ...cloud, mL: REACTING_CLOUD_GAIN * cloud.mL })),
    };
  }
  const rest = clouds.reduce((left, { look }) => left - look[0], mL);
  if (rest <= 1e-3 * mL) return { around: whole, clouds: [] };
  return {
    around: whole.map(
      (k, i) => clouds.reduce((left, { look }) => left - look[0] * look[i + 1], k * mL) / rest,
    ),
    clouds: clouds.map(({ look: [mL, ...shade], ...place }) => ({ ...place, mL, shade, colour: WHITE })),
  };
}

function cloudyBand(item: Held, layer: number[], depth: number, radius: number): Omit<Band, 'mL'> {
  const { around, clouds } = cloudsIn(item, layer);
  return {
    colour: seenThrough(around, depth, item.brew?.colour),
    clouds: clouds.map(({ centre, spread, mL, shade, colour }) => {
      const section = cloudSection(spread, layer[0] * ML, radius);
      const colours = CLOUD_RINGS.map((out) => {
        const share = Math.min(1, ((mL * ML) / (section * depth + 1e-15)) * Math.exp(-0.5 * out * out));
        return seenThrough(
          around.map((k, i) => k + share * (shade[i] - k)),
          depth,
          colour,
        );
      });
      return { centre, spread, colours };
    }),
  };
}

export function liquidOf(item: Held, { shape }: Glassware): Liquid | null {
  const { layers, brew, surface, cloudy = 0 } = item;
  // These are the depths at which the lab works a colour out and names it, so the picture agrees with the words.
  const depth = brew ? clamp(1.5 * shape.maxRadius, 0.03, 0.06) : 0.05;
  const bands: Band[] = [];
  let mL = 0;
  for (const [i, layer] of layers.entries()) {
    const below = mL;
    mL += Math.max(0, layer[0]);
    if (i === brew?.heap?.layer) {
      const { share, colour = brew.heap.colour } = heapOf(brew.solids, layers.length === 1);
      const solid = { amount: (share * layer[0] * ML) / PLAIN_HEAP, grown: 1 };
      // Pieces are drawn by themselves, and the liquid takes the room that they displace.
      const top = i === layers.length - 1 ? mL : below + share * layer[0];
      if (share > 0) bands.push({ mL: top, colour, solid, clouds: [] });
    } else if (i === cloudy) {
      const [settled, haze] = brew?.settled ?? (brew?.sediment ? [1, PLAIN_HAZE] : [0, 0]);
      const solid = { amount: haze / PLAIN_HAZE, grown: Math.sqrt(settled) };
      if (brew && settled > 0.02 && haze > 3)
        bands.push({ mL: Math.min(mL, below + brew.sediment), colour: brew.colour, solid, clouds: [] });
      bands.push({ mL, ...cloudyBand(item, layer, depth, shape.maxRadius) });
    } else bands.push({ mL, colour: seenThrough(layer.slice(1), depth), clouds: [] });
  }
  if (mL <= 0 || bands.length === 0) return null;
  return {
    mL,
    bands,
    slope: surface[0],
    dip: surface[2],
    haze: brew?.settled?.[1] ?? brew?.haze ?? 0,
    hazeColour: brew?.colour ?? WHITE,
    fizz: fizzThroughout(brew ?? {}, brew?.fizz ?? 0),
    foam_mL: brew?.foam ?? 0,
    foamReach: brew?.overflow?.[1],
    bubbles: item.bubbles ?? [],
    stirred: item.stirred && (brew?.heap ?? brew?.settled) ? (brew.heap?.colour ?? brew.colour) : null,
    steam: brew?.steam === true && !brew.stoppered,
    stoppered: brew?.stoppered ?? false,
  };
}
