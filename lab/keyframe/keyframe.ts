// What the bench looked like at one step. It depends on no model, so it can be shown by any later release.
import { z } from 'zod';
import { MAX_BUBBLES } from '../../liquid/glug.ts';
import { aftermathSchema, chemistryKeyframeSchema } from './keyframe-chemistry.ts';
import { kindSchema } from '../kinds.ts';
import { linkSchema } from '../links.ts';
import { matterKeyframeSchema } from '../matter/keyframe.ts';
import { idSchema } from '../names.ts';
import { entrySchema, noteSchema } from '../measuring/notebook.ts';

const number = z.number();
const triple = z.tuple([number, number, number]);
/** Volume in mL, then absorption of red, green and blue in 1/m. */
const look = z.tuple([number, number, number, number]);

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
      /** What is on its wall, which `layers` leave out: how thick it is, and the metres up to which the wall is wet. */
      film: z.object({ look, mm: number, reach: number }).optional(),
      /** Air that has glugged in, as x, y, z and radius in its own frame; and, while it glugs, how often it ever has. */
      bubbles: z
        .array(z.tuple([number, number, number, number]))
        .max(MAX_BUBBLES)
        .optional(),
      glugs: z.int().min(0).optional(),
      /** Its stream is running down its outside. */
      dribbling: z.boolean().optional(),
      /** Its pour is rough enough to lift whatever lies on its bottom. */
      stirred: z.boolean().optional(),
      /** Its chemistry, on a bench that has any. Stored recordings have it under this name. */
      brew: chemistryKeyframeSchema.optional(),
      ...aftermathSchema.shape,
      /** Where its holder stands, while it is away from it. */
      home: number.optional(),
      /** How high its holder stands, if it is on a platform. */
      floor: number.optional(),
      /** The numbers from which its definition makes its parts. */
      look: z.record(z.string(), number).optional(),
      /** It came from the stockroom, and took the id of an item of the lesson's that had a label, line or cover. */
      plain: z.boolean().optional(),
      /** An investigation set it out for a run, so the lesson's own bench may not have it. */
      plan: z
        .object({
          x_m: number,
          label: z.string().optional(),
          line_mL: number.optional(),
          covered: z.boolean().optional(),
        })
        .optional(),
      /** Key particles that have left this item, oldest first. */
      stream: z.array(z.object({ position: triple, joined: z.boolean(), look })),
    }),
  ),
  puddles: z.array(z.object({ x: number, z: number, look })),
  matter: matterKeyframeSchema.optional(),
  held: idSchema.nullable(),
  looking: idSchema.nullable(),
  links: z.array(linkSchema),
  /** The notebook's clock; the instruments that show a number; how many notes there are, and the newest. */
  notebook: entrySchema
    .extend({
      count: z.int().min(0).optional(),
      notes: z.array(noteSchema).optional(),
    })
    .optional(),
  progress: progressSchema.optional(),
});
export type Keyframe = z.infer<typeof keyframeSchema>;
