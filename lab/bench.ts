// How a bench is laid out at the start: the part of a lesson file that the lab reads.
import { z } from 'zod';
import { customGlassware, type Glassware, glassware, GLASSWARE_NAMES } from '../liquid/glassware.ts';
import { findProfileFault, MAX_PROFILE_POINTS, Shape } from '../liquid/shape.ts';
import { ML } from '../liquid/units.ts';
import { LIQUID_NAMES } from './liquids.ts';

/** m. The bench runs this far to each side of its middle. */
export const BENCH_REACH = 0.6;
export const MAX_ITEMS = 20;

export const idSchema = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use small letters, digits and single hyphens');
export const labelSchema = z.string().trim().min(1).max(40);
export const placeSchema = z.number().min(-BENCH_REACH).max(BENCH_REACH);
export const volumeSchema = z.number().min(0).max(100_000);
export const measureSchema = z.strictObject({
  liquid: z.enum(LIQUID_NAMES),
  mL: z.number().min(0.001).max(100_000),
});
export const kindSchema = z.enum([...GLASSWARE_NAMES, 'rod']);
export type ItemKind = z.infer<typeof kindSchema>;

export const profileSchema = z
  .array(z.tuple([z.number(), z.number()], 'expected a pair of numbers, [radius_m, height_m]'))
  .max(MAX_PROFILE_POINTS)
  .superRefine((profile, context) => {
    const fault = findProfileFault(profile);
    if (!fault) return;
    const path = fault.point === null ? [] : [fault.point];
    context.addIssue({ code: 'custom', message: fault.message, path, continue: false });
  });

const itemFields = z.strictObject({
  id: idSchema,
  label: labelSchema.optional(),
  kind: kindSchema.optional(),
  profile: profileSchema.optional(),
  x_m: placeSchema,
  contents: z.array(measureSchema).max(20).default([]),
  line_mL: volumeSchema.optional(),
  /** Hides what it holds. */
  covered: z.boolean().optional(),
});
export type ItemPlan = z.infer<typeof itemFields>;

const ROD: Glassware = {
  shape: new Shape([
    [0, 0],
    [0.0015, 0.001],
    [0.0015, 0.18],
  ]),
  wall: 0.002,
  base: 0.006,
  support: 'holder',
  spout: false,
  graduations: [],
};

export function glasswareFor({ kind, profile }: Pick<ItemPlan, 'kind' | 'profile'>): Glassware {
  if (profile) return customGlassware(profile);
  return kind === 'rod' || kind === undefined ? ROD : glassware(kind);
}

/** m. Half of the room that a piece needs on the bench. */
export function footprint({ shape, wall, support }: Glassware): number {
  return Math.max(shape.maxRadius + wall, support === 'foot' ? 0.032 : support === 'holder' ? 0.02 : 0);
}

const itemSchema = itemFields.superRefine((item, context) => {
  const fail = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', message, path: [field], continue: false });
  if (!item.kind === !item.profile) return fail('kind', 'give either "kind" or "profile"');
  const capacity = item.kind === 'rod' ? 0 : glasswareFor(item).shape.capacity / ML;
  const holds = `this holds ${capacity.toFixed(1)} mL`;
  const total = item.contents.reduce((sum, { mL }) => sum + mL, 0);
  if (item.covered && item.kind === 'rod') fail('covered', 'only a vessel can be covered');
  if (total > capacity) fail('contents', `${total} mL does not fit: ${holds}`);
  if ((item.line_mL ?? 0) > capacity) fail('line_mL', `the line is above the rim: ${holds}`);
});

export const benchSchema = z
  .strictObject({
    /** A gentle hand slows down for a full glass and passes in front of others. A real one does neither. */
    handling: z.enum(['gentle', 'real']).default('gentle'),
    /** Whether glassware and liquids may be added and taken away. */
    stockroom: z.boolean().default(false),
    items: z.array(itemSchema).max(MAX_ITEMS),
    mats: z
      .array(z.strictObject({ id: idSchema, label: labelSchema, x_m: placeSchema }))
      .max(MAX_ITEMS)
      .default([]),
  })
  .superRefine(({ items, mats }, context) => {
    const fail = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', message, path });
    for (const [name, list] of Object.entries({ items, mats })) {
      for (const [i, { id }] of list.entries()) {
        if (list.findIndex((other) => other.id === id) < i) fail([name, i, 'id'], `"${id}" is used twice`);
      }
    }
    const room = items.map((item) => footprint(glasswareFor(item)));
    for (const [i, item] of items.entries()) {
      const other = items.find(({ x_m }, k) => k < i && Math.abs(x_m - item.x_m) < room[i] + room[k]);
      if (other) fail(['items', i, 'x_m'], `"${item.id}" would stand inside "${other.id}"`);
    }
  });
export type BenchPlan = z.infer<typeof benchSchema>;
