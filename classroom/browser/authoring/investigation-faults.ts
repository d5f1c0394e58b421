// What is wrong with an investigation, in a teacher's words.
import type { z } from 'zod';
import { investigationSchema } from '../../../levels/investigation/schema.ts';
import { lessonFields } from '../../../levels/schema/fields.ts';
import { readLesson } from '../../../levels/schema/lesson.ts';
import { InputError } from '../../../levels/schema/reading.ts';
import type { LessonFile, Path } from './file.ts';
import { partView, withoutStandIns } from './investigation.ts';
import { complaintInWords, type Fault } from './complaints.ts';
import { thingsOn } from './things.ts';
import { type Complaint, complaintIn, complaintOf } from '../../../levels/schema/complaint.ts';
import { t } from '../../../text/text.ts';

const fields = lessonFields
  .pick({ title: true, summary: true, learned: true, curriculum: true, practicals: true, stars: true })
  .extend({ investigation: investigationSchema })
  .loose();

/** By the field's name, for a list that is too short or a union that nothing fits. */
const shortages = (): Partial<Record<string, string>> => ({
  values: t('desk.editor.investigationFaults.giveFromValues'),
  use: t('desk.editor.investigationFaults.tickAtLeast'),
  method: t('desk.editor.investigationFaults.addStepsMethod'),
  columns: t('desk.editor.investigationFaults.addStepTakes'),
  skills: t('desk.editor.investigationFaults.tickLeastOne'),
  correct: t('desk.editor.complaint.blank'),
  happens: t('desk.editor.complaint.blank'),
});

function faultOf(issue: z.core.$ZodIssue): Fault {
  const lacking =
    issue.code === 'invalid_union' || ('origin' in issue && issue.origin === 'array')
      ? shortages()[String(issue.path.at(-1))]
      : undefined;
  return {
    path: issue.path as Path,
    message: lacking ?? complaintInWords(complaintOf(issue)),
  };
}

export function faultIn(file: LessonFile, complaint: Complaint): Fault {
  const { path, key } = complaint;
  if (key === 'too-few' && path.at(-1) === 'do')
    return { path, message: t('desk.editor.investigationFaults.addSomethingThem') };
  return { path, message: complaintInWords(complaint, thingsOn(partView(file, Number(path[2]) || 0).bench)) };
}

/** All the faults in its fields; or, once those are right, the first that shows when a run is set out. */
export function faultsOfInvestigation(file: LessonFile): Fault[] {
  const issues = fields.safeParse(file).error?.issues ?? [];
  if (issues.length > 0) return issues.map(faultOf);
  try {
    readLesson(withoutStandIns(file));
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [faultIn(file, complaintIn(error))];
  }
}
