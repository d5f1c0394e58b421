// What molecules or soft solids looked like at one step.
import { z } from 'zod';
import { round } from '../../liquid/units.ts';
import { RATE } from '../clock.ts';
import { idSchema } from '../names.ts';
import type { Matter } from './index.ts';
import { stateSchema, substanceSchema } from './plan.ts';

/** Steps between keyframes that hold every molecule's place. All of them would be 2 MB a minute. */
const PLACES_EVERY = 2 * RATE;
const number = z.number();

export const matterKeyframeSchema = z.object({
  finger: z.tuple([number, number]).nullable(),
  /** `lid` is a share of the box's height. `places` are x and y in turn, in thousandths of its width. */
  molecules: z
    .object({
      substance: substanceSchema,
      state: stateSchema,
      kelvin: number,
      lid: number,
      held: z.int(),
      /** While it is being heated or cooled: which, and the heat put in so far. */
      heating: z.tuple([number, number]).optional(),
      places: z.array(z.int()).optional(),
    })
    .optional(),
  /** Left, right, bottom, top and dent, in mm. */
  blocks: z.array(z.object({ id: idSchema, box: z.array(number) })).optional(),
});

export function matterKeyframe(matter: Matter, tick: number): z.infer<typeof matterKeyframeSchema> {
  const { active, x, y } = matter.finger;
  const finger: [number, number] | null = active ? [round(x, 4), round(y, 4)] : null;
  if (matter.kind === 'solids') {
    const blocks = matter.solids.bodies.map(({ id, left, right, bottom, top, dent }) => ({
      id,
      box: [left, right, bottom, top, dent].map((metres) => round(1000 * metres, 1)),
    }));
    return { finger, blocks };
  }
  const { box } = matter;
  const { substance, state, held, size } = box;
  const every = tick % PLACES_EVERY === 0 || box.count === 2;
  const places =
    every &&
    [...box.x].flatMap((across, i) => [across, box.y[i]].map((part) => round((1000 * part) / size, 0)));
  return {
    finger,
    molecules: {
      substance,
      state,
      held,
      kelvin: round(box.kelvin, 1),
      lid: round(box.lid / size, 3),
      ...(box.heating !== 0 && { heating: [box.heating, round(box.heatAdded, 4)] }),
      ...(places && { places }),
    },
  };
}
