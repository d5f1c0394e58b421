import type { RosterOutcome } from '../api.ts';
import { ownClass } from './classes.ts';
import type { Call, Handlers } from './context.ts';
import { naming } from './faults.ts';
import { mergeRoster } from './roster-import.ts';

async function merge(
  { fileName, classId }: { fileName: string; classId?: string },
  { db, teacher, file }: Call,
  apply: boolean,
): Promise<RosterOutcome> {
  const className = classId === undefined ? undefined : (await ownClass(db, teacher.id, classId)).name;
  // Its readers are large, and seldom needed.
  const { readRoster } = await import('../roster/roster.ts');
  const roster = await naming(fileName, () => readRoster(file, fileName));
  return mergeRoster(db, roster, { teacherId: teacher.id, className }, apply);
}

export const rosterHandlers: Handlers<'previewRoster' | 'importRoster'> = {
  previewRoster: (input, call) => merge(input, call, false),
  importRoster: (input, call) => merge(input, call, true),
};
