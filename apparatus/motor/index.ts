// A low-current motor with a propeller. It is taken as a plain resistor.
import { z } from 'zod';
import { defineApparatus } from '../../lab/definition/definition.ts';
import { box, type Point, post, STEEL, tube } from '../../lab/definition/parts.ts';
import { round } from '../../liquid/units.ts';
import { BASE, baseParts, keep, terminals } from '../common/circuits.ts';

const OHMS = 40;
/** The current from which it turns, in A. */
const STARTS = 0.005;
/** The current from which it turns fast, in A. */
const FAST = 0.04;
/** Radians a second that it is drawn turning at each speed, which is slow enough not to flicker. */
const DRAWN = 3.5;
const BLADE = (2 * Math.PI) / 3;

const state = z.strictObject({ speed: z.int().min(-2).max(2).default(0), angle: z.number().default(0) });

const inWords = ({ innerState: { speed } }: { innerState: z.infer<typeof state> }): { key: string } => ({
  key: `apparatus.motor.${['fastBack', 'back', 'still', 'turning', 'fast'][speed + 2]}`,
});

const along = (angle: number, radius: number): Point => [
  radius * Math.sin(angle),
  44 + radius * Math.cos(angle),
  15,
];

// prettier-ignore
export default defineApparatus({
  traits: { role: 'fixed' },
  body: [33, 68],
  ports: terminals(...BASE),
  state,
  keeps: [],
  component: () => ({ ohms: OHMS }),
  conduct({ innerState }, { amps }, seconds) {
    const speed = Math.sign(amps) * [STARTS, FAST].filter((least) => Math.abs(amps) >= least).length;
    innerState.angle = (innerState.angle + speed * DRAWN * seconds) % BLADE;
    return keep(innerState, 'speed', speed) || speed !== 0;
  },
  status: inWords,
  describe: (motor) => [inWords(motor)],
  look: ({ innerState }) => ({ angle: round(innerState.angle, 2) }),
  parts: ({ angle = 0 }) => [
    ...baseParts(0x58a06b),
    box(0x55616a, [9, 26, 9], [0, 23, 0]),
    post(STEEL, 10, -12, 10, { axis: 'z', at: [0, 44, 0] }),
    ...[0, 1, 2].map((n) => tube(0xf0742c, 3.4, [along(angle + n * BLADE, 3), along(angle + n * BLADE, 20)])),
    post(0x22282c, 3.5, 10, 20, { axis: 'z', at: [0, 44, 0] }),
  ],
});
