// The learner has written down a reading of the right vessel, under the right settings.
import { z } from 'zod';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Entry } from '../../lab/measuring/notebook.ts';
import { type Circumstances, wavelengthSchema } from '../../lab/measuring/readings.ts';
import { firstPour } from '../../lab/measuring/quantities.ts';
import { idSchema } from '../../lab/names.ts';
import { goalFields, goalType } from './type.ts';

const notedSchema = z.strictObject({
  ...goalFields('noted'),
  instrument: idSchema,
  /** The vessel that the reading must be of. An instrument that reads only itself needs none. */
  sample: idSchema.optional(),
  /** The settings that it must be taken with. */
  nm: wavelengthSchema.optional(),
  tare_g: z.number().min(0).max(100_000).optional(),
  /** Makes it a starting reading, which must be noted before anything from this item goes in. */
  before: idSchema.optional(),
  /** Counts only a note that is made during this step. */
  again: z.boolean().optional(),
});
export type NotedGoal = z.infer<typeof notedSchema>;

/** In these, `item` is the instrument; but for a starting reading that came too late, it is the vessel. */
type Shortfall =
  | { kind: 'not-noted-first'; item: string; from: string }
  | { kind: 'not-noted' | 'note-is-old' | 'wrongly-zeroed'; item: string }
  | { kind: 'not-measuring' | 'noted-nothing'; item: string; wanted: string }
  | { kind: 'noted-another'; item: string; sample: string; wanted: string }
  | { kind: 'wrong-wavelength'; item: string; nm: number };

const hasSettings = ({ nm, tare_g }: NotedGoal, taken: Circumstances): boolean =>
  (nm ?? taken.nm) === taken.nm && (tare_g ?? taken.tare_g) === taken.tare_g;

/** Whether a note has the reading that a goal asks for, however old it is. */
export function isNoteFor(goal: NotedGoal, { taken, automatic }: Entry): boolean {
  const how = taken && Object.hasOwn(taken, goal.instrument) ? taken[goal.instrument] : undefined;
  return (
    !automatic && how !== undefined && (goal.sample ?? how.sample) === how.sample && hasSettings(goal, how)
  );
}

/** A note counts for as long as nothing has gone into or out of what it was a reading of. */
function notedShortfall(goal: NotedGoal, lab: Lab): Shortfall | null {
  const { instrument: item, sample: wanted, nm } = goal;
  const { step, transfers: all } = lab.observations;
  const begun = firstPour(goal.before, wanted, lab);
  const transfers = begun ? all.slice(0, all.indexOf(begun)) : all;
  const notes = lab.notebook.notes.slice(0, begun?.notesAtStart);
  const subject = wanted ?? item;
  const latest = notes.findLastIndex((note) => isNoteFor(goal, note) && (!goal.again || note.step === step));
  const outdated = transfers.some(
    ({ from, to, notesAtEnd }) => (from === subject || to === subject) && notesAtEnd > latest,
  );
  if (latest >= 0 && !outdated) return null;
  if (begun?.to) return { kind: 'not-noted-first', item: begun.to, from: begun.from };

  const now = readingsOf(lab).find(({ id }) => id === item);
  if (now && !hasSettings(goal, now.taken))
    return nm === undefined ? { kind: 'wrongly-zeroed', item } : { kind: 'wrong-wavelength', item, nm };
  if (wanted === undefined || now?.taken.sample === wanted)
    return { kind: latest >= 0 && notes[latest].step === step ? 'note-is-old' : 'not-noted', item };
  const last = notes.findLast(({ automatic }) => !automatic);
  if (last?.step !== step || isNoteFor(goal, last)) return { kind: 'not-measuring', item, wanted };
  const sample = last.taken?.[item]?.sample;
  if (sample === wanted) return { kind: 'not-measuring', item, wanted };
  return sample === undefined
    ? { kind: 'noted-nothing', item, wanted }
    : { kind: 'noted-another', item, sample, wanted };
}

export const noted = goalType({
  schema: notedSchema,
  judge: notedShortfall,
  references: ({ instrument, sample, before }) => [
    ['instrument', instrument, 'instrument'],
    ['sample', sample, 'item'],
    ['before', before, 'vessel'],
  ],
});
