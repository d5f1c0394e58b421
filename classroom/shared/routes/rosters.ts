// Importing a class list.
import { z } from 'zod';
import { type Sentence } from '../../../text/sentence.ts';
import { id, route } from './route.ts';

export interface RosterRow {
  name: string;
  id: string;
  /** The class that the row goes to. */
  class: string;
  /** With "ask", nothing is done with the row until its question is answered. */
  change: 'add' | 'update' | 'same' | 'ask';
  /** An import leaves an archived child archived. */
  archived: boolean;
  /** What an update replaces. */
  was: Pick<RosterRow, 'name' | 'id' | 'class'> | null;
}

export const COLUMN_ROLES = ['name', 'given', 'family', 'id', 'class'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How a file was read, for the teacher to check and change. */
export interface Reading {
  /** The file's encoding, or null for a workbook. */
  encoding: string | null;
  /** How the file would read in each possible encoding. The list is empty where there is no doubt. */
  encodings: { name: string; label: string; sample: string }[];
  /** The line where the table starts, and whether that line is headings. */
  top: number;
  hasHeadings: boolean;
  columns: { heading: string; samples: string[]; role: ColumnRole | null }[];
}

/** A row that may be a child who is here already, or may be another. */
export interface Question extends Pick<RosterRow, 'name' | 'id' | 'class'> {
  line: number;
  /** `key` is the answer that says the row is this child. The other answer is "new". */
  candidates: (Pick<RosterRow, 'name' | 'id' | 'class' | 'archived'> & { key: string })[];
  answer: string | null;
}

export interface RosterOutcome {
  learners: RosterRow[];
  /** `message` is in English, as the command line shows it. `sentence` is for the pages. */
  problems: { line: number; message: string; sentence?: Sentence }[];
  newClasses: string[];
  questions: Question[];
  reading: Reading;
}

const roster = {
  fileName: z.string().max(300),
  /** The class for rows that name none. */
  classId: id.optional(),
  /** The teacher's language, which guides the guess at an old encoding. */
  language: z.string().max(40).optional(),
  /** These three are written as the command's flags are. */
  encoding: z.string().max(40).optional(),
  columns: z.string().max(4000).optional(),
  answers: z.string().max(10_000).optional(),
};

// prettier-ignore
export const ROSTER_ROUTES = {
  previewRoster: route<RosterOutcome>()('POST /api/roster/preview', roster, { upload: true, limit: 'roster' }),
  importRoster: route<RosterOutcome>()('POST /api/roster/import', roster, { upload: true, limit: 'roster' }),
};
