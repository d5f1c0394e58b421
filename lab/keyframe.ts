// What the bench looked like at one step. It depends on no model, so it can be shown by any later release.
import { z } from 'zod';
import type { Properties } from '../liquid/medium.ts';
import { ML, round } from '../liquid/units.ts';
import { idSchema, kindSchema } from './bench.ts';
import type { Brew } from './brew.ts';
import type { Lab } from './lab.ts';
import { matterKeyframe, matterKeyframeSchema } from './matter/keyframe.ts';

const number = z.number();
const triple = z.tuple([number, number, number]);
/** Volume in mL, then absorption of red, green and blue in 1/m. */
const look = z.tuple([number, number, number, number]);

export const keyframeSchema = z.object({
  tick: z.int().min(0),
  items: z.array(
    z.object({
      id: idSchema,
      /** Absent for a lesson's own profile. */
      kind: kindSchema.optional(),
      position: triple,
      rotation: z.tuple([number, number, number, number]),
      /** From the bottom up. */
      layers: z.array(look),
      /** The slope along x and z, and the vortex's depth in metres. */
      surface: triple,
      clouds: z.array(z.object({ centre: triple, spread: number, look })),
      /** On a bench with chemistry: haze in 1/m and its sRGB colour; settled solid, foam and gas a second, in mL. */
      brew: z
        .object({ haze: number, colour: triple, sediment: number, foam: number, fizz: number })
        .optional(),
      /** Key particles that have left this item, oldest first. */
      stream: z.array(z.object({ position: triple, joined: z.boolean(), look })),
    }),
  ),
  puddles: z.array(z.object({ x: number, z: number, look })),
  matter: matterKeyframeSchema.optional(),
  held: idSchema.nullable(),
  looking: idSchema.nullable(),
});
export type Keyframe = z.infer<typeof keyframeSchema>;

const roundTriple = (x: number, y: number, z: number): z.infer<typeof triple> => [
  round(x, 5),
  round(y, 5),
  round(z, 5),
];

function lookOf({ volume, red, green, blue }: Properties): z.infer<typeof look> {
  return [round(volume / ML, 3), round(red, 2), round(green, 2), round(blue, 2)];
}

function brewOf({ haze, looks: [look], settled, reactor }: Brew): Keyframe['items'][number]['brew'] {
  const [sediment, foam, fizz] = [look.sediment * settled, reactor.foam, reactor.fizz].map((volume) =>
    round(volume / ML, 2),
  );
  return {
    haze: round(haze, 1),
    colour: roundTriple(look.hazeRed, look.hazeGreen, look.hazeBlue),
    sediment,
    foam,
    fizz,
  };
}

export function takeKeyframe(lab: Lab, tick: number): Keyframe {
  const { streams, puddles } = lab.liquid;
  return {
    tick,
    items: lab.items.map(({ id, plan, pose: { position, rotation }, store: vessel, brew }) => {
      const stream = streams.find(({ source }) => source === vessel);
      return {
        id,
        ...(plan.kind && { kind: plan.kind }),
        position: roundTriple(...position.toArray()),
        rotation: [...roundTriple(rotation.x, rotation.y, rotation.z), round(rotation.w, 5)],
        layers: vessel?.contents.stack().map(lookOf) ?? [],
        surface: roundTriple(vessel?.slosh.slopeX ?? 0, vessel?.slosh.slopeZ ?? 0, vessel?.vortex.dip ?? 0),
        ...(brew && { brew: brewOf(brew) }),
        clouds: (vessel?.parcels.slots ?? [])
          .filter(({ spread }) => spread > 0)
          .map((p) => ({
            centre: roundTriple(...p.centre.toArray()),
            spread: round(p.spread, 4),
            look: lookOf(p),
          })),
        stream: (stream?.particles.slice(0, stream.count) ?? []).map((particle) => ({
          position: roundTriple(...particle.position.toArray()),
          joined: particle.joined,
          look: lookOf(particle),
        })),
      };
    }),
    puddles: puddles.slots
      .slice(0, puddles.count)
      .map((p) => ({ x: round(p.x, 4), z: round(p.z, 4), look: lookOf(p) })),
    ...(lab.matter && { matter: matterKeyframe(lab.matter, tick) }),
    held: lab.hand?.item.id ?? null,
    looking: lab.looking?.id ?? null,
  };
}
