// What the things that leads are plugged into have in common.
import { z } from 'zod';
import { type Apparatus, defineApparatus, type Port } from '../../lab/definition/definition.ts';
import { box, type Part, type Point, post, STEEL, tube } from '../../lab/definition/parts.ts';
import type { Scale } from '../../lab/measuring/readings.ts';
import { clamp, round } from '../../liquid/units.ts';

export const [RED, BLACK] = [0xd8352a, 0x22282c];
const INK = 0x1d262b;

/** Two terminals that stand on a surface at this height, this far to each side. The negative one is on the left. */
export const terminals = (x: number, y: number): Record<string, Port> => ({
  minus: { carries: 'current', end: 'terminal', sign: '-', at: [-x, y + 9, 0], towards: [0, 1, 0] },
  plus: { carries: 'current', end: 'terminal', sign: '+', at: [x, y + 9, 0], towards: [0, 1, 0] },
});

export const terminalParts = (x: number, y: number): Part[] => [
  post(BLACK, 4, y, y + 9, { at: [-x, 0, 0] }),
  post(RED, 4, y, y + 9, { at: [x, 0, 0] }),
];

/** A printed minus and plus, on a face at this z. */
export const signParts = (x: number, y: number, z: number, colour = INK): Part[] => [
  box(colour, [7, 1.6, 0.6], [-x, y, z]),
  box(colour, [7, 1.6, 0.6], [x, y, z]),
  box(colour, [1.6, 7, 0.6], [x, y, z]),
];

/** The base of a lamp or a motor, with its terminals. */
export const BASE = [26, 10] as const;
export const baseParts = (colour: number): Part[] => [
  box(colour, [64, 10, 30], [0, 5, 0]),
  ...terminalParts(...BASE),
];

/** Stores a figure, and returns whether it has changed. */
export function keep<Name extends string>(state: Record<Name, number>, name: Name, value: number): boolean {
  const changed = state[name] !== value;
  state[name] = value + 0;
  return changed;
}

interface Meter {
  ohms: number;
  reads: 'volts' | 'amps';
  scale: Scale & { notable: number };
  /** The reading at which its needle is three quarters of the way over. */
  wide: number;
  colour: number;
  /** The strokes of the letter on its face. */
  letter: readonly (readonly [x0: number, y0: number, x1: number, y1: number])[];
}

/** A meter with its zero in the middle, so that leads which are the wrong way round swing it to the left. */
export function meter({ ohms, reads, scale, wide, colour, letter }: Meter): Apparatus {
  const onDial = (angle: number, radius: number): Point => [
    radius * Math.sin(angle),
    22 + radius * Math.cos(angle),
    15,
  ];
  // prettier-ignore
  const parts = ({ swing = 0.5 }): Part[] => [
    box(colour, [58, 64, 26], [0, 32, 0]),
    box(0xfbfaf4, [50, 33, 1], [0, 36.5, 13.4]),
    ...[-0.8, -0.4, 0, 0.4, 0.8].map((angle) => tube(INK, 0.5, [onDial(angle, 24), onDial(angle, 29)])),
    tube(RED, 0.8, [onDial(0, 0), onDial(swing, 27)]),
    ...letter.map(([x0, y0, x1, y1]) => tube(INK, 1, [[x0, 4 + y0, 14], [x1, 4 + y1, 14]])),
    ...signParts(19, 58.5, 13.4),
    ...terminalParts(19, 64),
  ];
  return defineApparatus({
    traits: { role: 'fixed' },
    body: [30, 74],
    ports: terminals(19, 64),
    state: z.strictObject({ value: z.number().default(0) }),
    keeps: [],
    component: () => ({ ohms }),
    conduct: ({ innerState }, passing) => keep(innerState, 'value', round(passing[reads], 3)),
    reading: {
      ...scale,
      shownOn: 'display',
      ofSample: false,
      read: ({ innerState }) => ({ value: innerState.value }),
    },
    look: ({ innerState }) => ({ swing: round(clamp((0.6 * innerState.value) / wide, -0.9, 0.9), 2) + 0 }),
    parts,
  });
}

/** A crocodile clip that grips the top of something at this height. */
export const clipParts = (y: number): Part[] => [
  box(STEEL, [5, 10, 5], [0, y, 0]),
  post(0x55616a, 3, y + 4, y + 12),
];
