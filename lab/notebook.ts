import { RATE } from './clock.ts';
import type { Reading } from './instruments.ts';

/** Steps between looks at the instruments. */
export const LOG_EVERY = RATE / 4;
/** When the log is this long, every other line of it is dropped. */
const LONGEST_LOG = 4000;
export const MAX_NOTES = 500;

/** What the instruments showed at one moment, by their ids. */
export interface Entry {
  seconds: number;
  values: Record<string, number>;
  /** In a note, the ids of the vessels that were being measured. */
  samples?: string[];
}

export interface NotebookData {
  notes: readonly Entry[];
  log: readonly Entry[];
  steps: number;
}

/** The readings that the learner chose to write down, and a log of every change, for the live graph. */
export class Notebook {
  // Replaced and never changed, so that a saved lab can share them.
  notes: readonly Entry[] = [];
  log: readonly Entry[] = [];
  steps = 0;

  /** Returns false if no instrument shows anything, or the book is full. */
  note(readings: readonly Reading[], samples: string[]): boolean {
    const entry = this.entryOf(readings);
    if (Object.keys(entry.values).length === 0 || this.notes.length === MAX_NOTES) return false;
    this.notes = [...this.notes, { ...entry, ...(samples.length > 0 && { samples }) }];
    return true;
  }

  watch(readings: readonly Reading[]): void {
    const entry = this.entryOf(readings);
    if (JSON.stringify(entry.values) === JSON.stringify(this.log.at(-1)?.values ?? {})) return;
    this.log = [
      ...(this.log.length < LONGEST_LOG ? this.log : this.log.filter((_, i) => i % 2 === 0)),
      entry,
    ];
  }

  save(): NotebookData {
    return { notes: this.notes, log: this.log, steps: this.steps };
  }

  restore(data: NotebookData): void {
    Object.assign(this, data);
  }

  private entryOf(readings: readonly Reading[]): Entry {
    const shown = readings.flatMap(({ id, value }) => (value === null ? [] : [[id, value] as const]));
    return { seconds: Number((this.steps / RATE).toFixed(2)), values: Object.fromEntries(shown) };
  }
}
