// What the bench looked like at one step. It depends on no model, so it can be shown by any later release.
import { z } from 'zod';
import type { Properties } from '../liquid/medium.ts';
import { ML, round } from '../liquid/units.ts';
import { idSchema, kindSchema, stationSchema } from './bench.ts';
import { RATE } from './clock.ts';
import { readingsOf } from './instruments.ts';
import type { Item } from './item.ts';
import { brewKeyframe, brewKeyframeSchema } from './keyframe-brew.ts';
import type { Lab } from './lab.ts';
import { matterKeyframe, matterKeyframeSchema } from './matter/keyframe.ts';
import { newMat } from './mats.ts';
import { WATERY } from './stock.ts';

/** s for which a note stays in keyframes: a little longer than the time between two of them. */
const NOTE_IS_NEW = 0.125;

const number = z.number();
const triple = z.tuple([number, number, number]);
/** Volume in mL, then absorption of red, green and blue in 1/m. */
const look = z.tuple([number, number, number, number]);

const entry = z.object({ seconds: number, values: z.record(z.string(), number) });

/** Where the lesson had got to, and what it said of each mistake since the keyframe before. */
const progressSchema = z.object({
  step: z.int().min(0),
  mistakes: z
    .array(
      z.object({
        step: z.int().min(0),
        answer: number.optional(),
        feedback: z.object({ kind: z.string() }).catchall(z.union([z.string(), number, z.boolean()])),
      }),
    )
    .optional(),
});
export type Progress = z.infer<typeof progressSchema>;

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
      /** Which layer holds the clouds and the haze, if it is not the lowest. */
      cloudy: z.int().min(0).optional(),
      /** On a bench with chemistry. */
      brew: brewKeyframeSchema.optional(),
      /** Where its holder stands, while it is away from it. */
      home: number.optional(),
      /** The sRGB colour of a funnel's paper. */
      residue: triple.optional(),
      /** It came from the stockroom, and took the id of an item of the lesson's that had a label, line or cover. */
      plain: z.boolean().optional(),
      /** Key particles that have left this item, oldest first. */
      stream: z.array(z.object({ position: triple, joined: z.boolean(), look })),
    }),
  ),
  puddles: z.array(z.object({ x: number, z: number, look })),
  matter: matterKeyframeSchema.optional(),
  held: idSchema.nullable(),
  looking: idSchema.nullable(),
  /** Present once they are not as the lesson set them out. A burette's own is left out. */
  mats: z
    .array(
      z.object({ id: idSchema, x_m: number, kind: stationSchema.optional(), on: z.boolean(), nm: number }),
    )
    .optional(),
  /** The notebook's clock; the instruments that show a number; how many notes there are, and the newest. */
  notebook: entry
    .extend({
      count: z.int().min(0).optional(),
      notes: z.array(entry.extend({ samples: z.array(z.string()).optional() })).optional(),
    })
    .optional(),
  progress: progressSchema.optional(),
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

function detailsOf(item: Item, { bench }: Lab): Partial<Keyframe['items'][number]> {
  const { id, plan, store, brew, filter, glass, pose } = item;
  const phase = brew ? WATERY : store?.parcels.slots.find(({ spread }) => spread > 0)?.phase;
  const cloudy = store?.contents.stack().findIndex((layer) => layer.phase === phase) ?? 0;
  const home = round(item.home, 4);
  const first = bench.items.find((each) => each.id === id) ?? plan;
  const plain =
    first.label !== plan.label || first.line_mL !== plan.line_mL || first.covered !== plan.covered;
  return {
    ...(cloudy > 0 && { cloudy }),
    ...(store && brew && { brew: brewKeyframe(store, brew) }),
    ...(glass.support === 'holder' && home !== round(pose.position.x, 4) && { home }),
    ...(filter && { residue: roundTriple(...filter.colour) }),
    ...(plain && { plain }),
  };
}

function matsOf({ mats, bench }: Lab): Pick<Keyframe, 'mats'> {
  const now = mats.flatMap(({ id, x_m, kind, on, nm }) =>
    kind === 'stand' ? [] : { id, x_m, ...(kind && { kind }), on: on && kind === 'hotplate', nm },
  );
  const first = bench.mats.map(newMat);
  const same = ({ id, x_m, on, nm }: (typeof now)[number], i: number): boolean =>
    id === first[i].id && x_m === first[i].x_m && nm === first[i].nm && !on;
  return now.length === first.length && now.every(same) ? {} : { mats: now };
}

function notebookOf(lab: Lab): Pick<Keyframe, 'notebook'> {
  const { notes, steps } = lab.notebook;
  const readings = readingsOf(lab);
  if (readings.length === 0 && notes.length === 0) return {};
  const seconds = round(steps / RATE, 2);
  const fresh = notes.filter((note) => seconds - note.seconds < NOTE_IS_NEW);
  return {
    notebook: {
      seconds,
      values: Object.fromEntries(readings.flatMap(({ id, value }) => (value === null ? [] : [[id, value]]))),
      ...(notes.length > 0 && { count: notes.length }),
      ...(fresh.length > 0 && { notes: fresh }),
    },
  };
}

export function takeKeyframe(lab: Lab, tick: number, progress?: Progress): Keyframe {
  const { streams, puddles } = lab.liquid;
  return {
    tick,
    items: lab.items.map((item) => {
      const { id, plan, store: vessel } = item;
      const { position, rotation } = item.pose;
      const stream = streams.find(({ source }) => source === vessel);
      return {
        id,
        ...(plan.kind && { kind: plan.kind }),
        position: roundTriple(...position.toArray()),
        rotation: [...roundTriple(rotation.x, rotation.y, rotation.z), round(rotation.w, 5)],
        layers: vessel?.contents.stack().map(lookOf) ?? [],
        surface: roundTriple(vessel?.slosh.slopeX ?? 0, vessel?.slosh.slopeZ ?? 0, vessel?.vortex.dip ?? 0),
        ...detailsOf(item, lab),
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
    ...matsOf(lab),
    ...notebookOf(lab),
    ...(progress && { progress }),
  };
}

/** Whether `now` has all that `then` has. It may have more, since keyframes gain fields. */
function includes(now: unknown, then: unknown): boolean {
  if (typeof then !== 'object' || typeof now !== 'object' || !then || !now) return now === then;
  if (Array.isArray(then) && (!Array.isArray(now) || now.length !== then.length)) return false;
  return Object.entries(then).every(([key, value]) => includes((now as Record<string, unknown>)[key], value));
}

/** The first recorded keyframe that playing the commands again did not give. */
export function firstDiffering(
  recorded: readonly Keyframe[],
  again: readonly Keyframe[],
): Keyframe | undefined {
  const byTick = new Map(again.map((keyframe) => [keyframe.tick, keyframe]));
  return recorded.find((keyframe) => !includes(byTick.get(keyframe.tick), keyframe));
}
