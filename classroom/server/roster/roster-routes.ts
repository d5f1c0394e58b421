import type { z } from 'zod';
import type { RosterOutcome, ROUTES } from '../../shared/api.ts';
import { ownClass } from '../classes.ts';
import type { Call, Handlers } from '../context.ts';
import { naming } from '../faults.ts';
import { mergeRoster } from './roster-import.ts';

async function merge(
  { fileName, classId, answers, ...choices }: z.output<(typeof ROUTES)['importRoster']['input']>,
  { db, teacher, file }: Call,
  apply: boolean,
): Promise<RosterOutcome> {
  const className = classId === undefined ? undefined : (await ownClass(db, teacher.id, classId)).name;
  // The readers of class lists are large and seldom needed, so they are loaded on first use.
  const { NeedsColumns, readRoster } = await import('./roster.ts');
  const roster = await naming(fileName, () =>
    readRoster(file, choices).catch((error: unknown) => {
      // The preview is where the teacher says which column is which.
      if (apply || !(error instanceof NeedsColumns)) throw error;
      return { learners: [], lines: [], problems: [], reading: error.reading };
    }),
  );
  return mergeRoster(db, roster, { teacherId: teacher.id, className, answers }, apply);
}

export const rosterHandlers: Handlers<'previewRoster' | 'importRoster'> = {
  previewRoster: (input, call) => merge(input, call, false),
  importRoster: (input, call) => merge(input, call, true),
};
