import { z } from 'zod';
import { RATE } from '../clock.ts';
import { circumstancesSchema, type Reading } from './readings.ts';

/** Steps between looks at the instruments. */
export const LOG_EVERY = RATE / 4;
/** When the log is this long, every other line of it is dropped. */
export const LONGEST_LOG = 4000;
export const MAX_NOTES = 500;

/** What the instruments showed at one moment, by their ids. */
export const entrySchema = z.object({ seconds: z.number(), values: z.record(z.string(), z.number()) });

export const noteSchema = entrySchema.extend({
  /** The ids of the vessels that were being measured. */
  samples: z.array(z.string()).optional(),
  /** How each reading was taken, by its instrument's id. The log has this only for a reading that needs a wavelength. */
  taken: z.record(z.string(), circumstancesSchema).optional(),
  /** The step of the lesson at which it was made. */
  step: z.int().min(0).optional(),
  /** The lesson wrote this note down itself, since it used the reading. No goal counts it as the learner's. */
  automatic: z.boolean().optional(),
});
export type Entry = z.infer<typeof noteSchema>;

export interface NotebookData {
  notes: readonly Entry[];
  log: readonly Entry[];
  steps: number;
  instruments: Readonly<Record<string, string>>;
}

/** The readings that the learner chose to write down, and a log of every change, for the live graph. */
export class Notebook {
  // Replaced and never changed, so that a saved lab can share them.
  notes: readonly Entry[] = [];
  log: readonly Entry[] = [];
  /** The kind of every instrument that has a reading in the book, even if it has since been put away. */
  instruments: NotebookData['instruments'] = {};
  steps = 0;
  /** The seconds at which notes last came back into the book, as when a saved bench is opened. Keyframes then list them all. */
  announcedAt = -Infinity;

  /** Returns false if no instrument shows anything, or the book is full. */
  note(readings: readonly Reading[], more: Pick<Entry, 'step' | 'automatic'>): boolean {
    const shown = readings.filter(({ value }) => value !== null);
    if (shown.length === 0 || this.notes.length === MAX_NOTES) return false;
    const samples = [...new Set(shown.flatMap(({ taken }) => taken.sample ?? []))];
    const taken = Object.fromEntries(shown.map(({ id, taken }) => [id, taken]));
    const note = { ...this.entryOf(shown), ...(samples.length > 0 && { samples }), taken, ...more };
    this.notes = [...this.notes, note];
    return true;
  }

  watch(readings: readonly Reading[]): void {
    const entry = this.entryOf(readings.filter(({ value }) => value !== null));
    if (JSON.stringify(entry.values) === JSON.stringify(this.log.at(-1)?.values ?? {})) return;
    const tuned = readings.flatMap(({ id, value, taken: { nm } }) =>
      value !== null && nm ? [[id, { nm }] as const] : [],
    );
    this.log = [
      ...(this.log.length < LONGEST_LOG ? this.log : this.log.filter((_, i) => i % 2 === 0)),
      { ...entry, ...(tuned.length > 0 && { taken: Object.fromEntries(tuned) }) },
    ];
  }

  announce(): void {
    this.announcedAt = this.steps / RATE;
  }

  save(): NotebookData {
    return { notes: this.notes, log: this.log, steps: this.steps, instruments: this.instruments };
  }

  restore(data: NotebookData): void {
    Object.assign(this, data);
  }

  private entryOf(shown: readonly Reading[]): Entry {
    for (const { id, kind } of shown)
      if (!Object.hasOwn(this.instruments, id)) this.instruments = { ...this.instruments, [id]: kind };
    const values = Object.fromEntries(shown.map(({ id, value }) => [id, value ?? 0]));
    return { seconds: Number((this.steps / RATE).toFixed(2)), values };
  }
}
