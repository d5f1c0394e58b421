// What is in each layer of a shared bench. It is all keys, ids and numbers, so each watcher words it in their own language.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { type Layer, LIVE_LIMITS, visitorCommandSchema } from '../../events/live.ts';
import { keyframeSchema } from '../../lab/keyframe/keyframe.ts';
import { idSchema } from '../../lab/names.ts';
import { noteSchema } from '../../lab/measuring/notebook.ts';
import { VISITORS } from '../../lab/hand/visitors.ts';
import { timedCommandSchema } from '../../levels/actors.ts';
import { outcomeSchema } from '../../levels/investigation/report.ts';
import { companySchema } from '../../levels/judge/company.ts';
import { lessonSchema } from '../../levels/schema/lesson.ts';
import { messagesSchema } from '../../levels/schema/text.ts';

const wordsSchema = z.object({
  key: z.string().regex(/^[a-z]+\.[\w.-]+$/i),
  values: z.record(z.string(), z.union([z.number(), z.string().max(60)])).optional(),
});

/** One thing that a press can do. `about` is the id of the item or mat whose name fills its label's blank. */
const moveSchema = z.object({
  label: wordsSchema,
  about: idSchema.optional(),
  command: visitorCommandSchema,
  pressed: z.boolean().optional(),
});
export type Move = z.infer<typeof moveSchema>;

const movesSchema = z.object({
  held: idSchema.nullable(),
  /** What a press on each thing's name does. */
  things: z.array(moveSchema),
  hand: z.array(moveSchema),
  dials: z.array(z.object({ id: idSchema, moves: z.array(moveSchema) })),
  /** What stops all that this visitor has set flowing. */
  rest: z.array(visitorCommandSchema),
});
export type Moves = z.infer<typeof movesSchema>;

const word = z.string().regex(/^[a-z-]+$/i);

const panelSchema = z.object({
  step: z.int().min(0),
  /** The instruction, untranslated, with the keys of any blanks in it. */
  say: z.string().optional(),
  messages: messagesSchema.optional(),
  /** Anything but "working" takes no commands. */
  status: z.enum(['working', 'paused', 'slipped', 'solved']),
  /** Whether the step waits for an answer, which no visitor can give. */
  asking: z.boolean(),
  company: companySchema,
  colours: z.array(z.object({ id: idSchema, hue: word, shade: word.nullable(), cloudy: z.boolean() })),
  /** The instruments whose numbers may be shown. */
  readable: z.array(idSchema),
  /** Only for those who may act. */
  moves: z.partialRecord(z.enum(VISITORS), movesSchema),
});
export type SharedPanel = z.infer<typeof panelSchema>;

const SCHEMAS = {
  lesson: z.object({ attempt: z.string().max(100), lesson: lessonSchema }),
  /** An investigation's notebook is its report, without anything that the child typed or answered. */
  notebook: z.object({ notes: z.array(noteSchema), report: outcomeSchema.shape.report }),
  panel: panelSchema,
  frame: keyframeSchema,
  copy: z.object({ lesson: lessonSchema, ticks: z.int().min(0), commands: z.array(timedCommandSchema) }),
} satisfies Record<Layer, z.ZodType>;
export type Layers = { [Name in Layer]: z.infer<(typeof SCHEMAS)[Name]> };

/** No layer is read past this many times its packed size. Real ones grow by less than a fifth of that. */
const MOST_GROWTH = 200;

/** Null if it would be over the layer's limit. */
export function encodeLayer(layer: Layer, json: string): Uint8Array | null {
  const bytes = deflateSync(strToU8(json), { level: 4 });
  return bytes.length <= LIVE_LIMITS.layer_bytes[layer] ? bytes : null;
}

/** Null if it cannot be read. It comes from another device, so all of it is checked. */
export function decodeLayer<Name extends Layer>(layer: Name, bytes: Uint8Array): Layers[Name] | null {
  try {
    const json = strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_GROWTH * bytes.length) }));
    return SCHEMAS[layer].parse(JSON.parse(json)) as Layers[Name];
  } catch {
    return null;
  }
}
