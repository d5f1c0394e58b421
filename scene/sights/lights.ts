// The sprites for all that gives light, and for smoke. None of them changes its brightness with time: they only sway.
import { type FlamePart, hexOf } from '../../lab/definition/parts.ts';
import { clamp, round } from '../../liquid/units.ts';
import { hash, MM, type Pair } from '../side/pen.ts';
import type { Contents } from './contents.ts';
import { burstArt, coreArt, emberArt, flameArt, haloArt, SHADE, SMOKE } from './light-art.ts';
import { place, type Sprite, type Subject } from './sprite.ts';

/** Radians a second of a flame's two sways. Each is under two swings a second. */
const [SLOW, QUICK] = [4.3, 9.7];
/** The glare from which a flame has rays. */
const DAZZLES = 0.45;
const [POP, CANDLE_HEART] = [0xff9a3c, 0xfff6cf];

/** What gives light on one item, in steps coarse enough that it seldom changes. */
export interface Lights {
  flames: FlamePart[];
  burning?: { colour: number; height: number; glare: number };
  glow?: { colour: number; strength: number };
  popped?: boolean;
}

/** Null if it gives none. With `still` there is no flash, and a glare is only a white flame. */
export function lightsOf({ parts, role, flame, glow, popped }: Subject, still: boolean): Lights | null {
  const flames = parts.filter((part) => part.shape === 'flame');
  // A burner draws its own flame.
  const own = role !== 'burner';
  const lights: Lights = {
    flames,
    ...(own &&
      flame && {
        burning: {
          colour: hexOf(flame.colour),
          height: 4 * Math.round(clamp(2.2 * Math.cbrt(Math.max(0, flame.watts)), 5, 17)),
          glare: still ? 0 : flame.glare,
        },
      }),
    ...(own &&
      glow && { glow: { colour: hexOf(glow.colour) & 0xfff0f0, strength: round(glow.strength, 1) } }),
    ...(popped && !still && { popped }),
  };
  return flames.length > 0 || Object.keys(lights).length > 1 ? lights : null;
}

export const sways = ({ flames, burning }: Lights): boolean =>
  burning !== undefined || flames.some(({ cone, ember }) => !cone && !ember);

/** `tilt` is the item's. A flame points up however that leans. */
function flameSprites(flame: Omit<FlamePart, 'shape'>, tilt: number, time: number): Sprite[] {
  const { colour, radius, height, core, cone = false, opacity = 0.95, at: [x, y] = [0, 0, 0] } = flame;
  const upright = { layer: 'air', turn: tilt, reach: radius + 4 } as const;
  if (flame.ember)
    return [place(emberArt(colour), [x, y], { ...upright, across: radius, up: height / 2, opacity })];
  const art = flameArt(colour, radius, height, cone);
  if (cone) return [place(art, [x, y], upright)];
  // A flame with a luminous heart is a lazy one, and one without is a stiff jet.
  const loose = core === undefined ? 0.5 : 1;
  const swaying = (phase: number): { lean: number; up: number; across: number } => ({
    lean: loose * (0.045 * Math.sin(SLOW * time + phase) + 0.02 * Math.sin(QUICK * time + 2 * phase)),
    up: 0.97 + loose * 0.05 * Math.sin(QUICK * time + phase),
    across: 1 - loose * 0.04 * Math.sin(QUICK * time + phase),
  });
  const middle: Pair = [x - 0.42 * height * Math.sin(tilt), y + 0.42 * height * Math.cos(tilt)];
  return [
    place(haloArt(colour), middle, { ...upright, across: 2.3 * radius, up: 0.68 * height, opacity: 0.5 }),
    place(art, [x, y], { ...upright, ...swaying(2.4), opacity: 0.4 * opacity }),
    place(art, [x, y], { ...upright, ...swaying(0), opacity }),
    ...(core === undefined
      ? []
      : [place(coreArt(core, 0.6 * radius, 0.62 * height), [x, y + 1], { ...upright, ...swaying(0) })]),
  ];
}

export function lightSprites(
  subject: Subject,
  lights: Lights,
  { hearth, spread }: Contents,
  tilt: number,
  time: number,
): Sprite[] {
  const { flames, burning, glow, popped } = lights;
  const over = { layer: 'air', reach: 40 } as const;
  const sprites = flames.flatMap((flame) => flameSprites(flame, tilt, time));
  if (glow) {
    const across = Math.min(26, 7 + 1.1 * spread);
    sprites.push(
      place(emberArt(glow.colour), hearth, {
        ...over,
        across,
        up: 0.7 * across,
        opacity: 0.55 + 0.4 * glow.strength,
      }),
    );
  }
  if (burning) {
    const { colour, height, glare } = burning;
    const radius = Math.round(clamp(spread, 0.19 * height, 0.36 * height));
    const dazzles = glare > DAZZLES;
    if (dazzles || colour === 0xffffff)
      sprites.push(place(SHADE, hearth, { ...over, across: dazzles ? 56 : 34 }));
    const core = spread === 0 ? CANDLE_HEART : undefined;
    const at = [hearth[0], hearth[1] - 1, 0] as const;
    if (!dazzles) sprites.push(...flameSprites({ colour, radius, height, core, at }, tilt, time));
    for (const way of dazzles ? [1, -0.7] : [])
      sprites.push(
        place(burstArt(colour), hearth, {
          ...over,
          across: (0.7 + 0.6 * glare) * Math.abs(way),
          turn: 0.25 * way * time,
        }),
      );
  }
  if (popped) {
    const mouth: Pair = [0, MM * subject.glass.shape.height + 4];
    sprites.push(
      place(haloArt(POP), mouth, { ...over, across: 30 }),
      place(burstArt(POP), mouth, { ...over, across: 0.9 }),
    );
  }
  return sprites;
}

/** Puffs that rise from the hearth, and grow and thin as they go. */
export function smokeSprites({ smoke = 0 }: Subject, [x, y]: Pair, tilt: number, time: number): Sprite[] {
  const thickness = clamp(0.45 + 0.25 * Math.log10(smoke), 0, 0.85);
  return Array.from({ length: thickness > 0.1 ? 9 : 0 }, (_, i) => {
    const age = (i / 9 + 0.4 * time) % 1;
    const [aside, up] = [9 * age * Math.sin(5 * age + 7 * hash(i)), 16 + 70 * age];
    const at: Pair = [
      x + aside * Math.cos(tilt) - up * Math.sin(tilt),
      y + aside * Math.sin(tilt) + up * Math.cos(tilt),
    ];
    return place(SMOKE, at, {
      layer: 'air',
      across: 5 + 11 * age,
      opacity: thickness * Math.sin(Math.PI * age ** 0.7),
    });
  });
}
