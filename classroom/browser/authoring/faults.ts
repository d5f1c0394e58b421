// What the lesson's own schema finds wrong with a file, in a teacher's words.
import type { z } from 'zod';
import { lessonSchema } from '../../../levels/schema/lesson.ts';
import { InputError } from '../../../levels/schema/reading.ts';
import { type LessonFile, type Path, withValue } from './file.ts';
import { faultsOfInvestigation } from './investigation-faults.ts';
import { complaintInWords, type Fault } from './complaints.ts';
import { thingsOn } from './things.ts';
import { drawSample, sampleInWords, samplesOf } from './samples.ts';
import { namesOf, unknownsOf, usesIn } from './unknowns.ts';
import { complaintIn, complaintOf } from '../../../levels/schema/complaint.ts';
import { t } from '../../../text/text.ts';

function inWords(issue: z.core.$ZodIssue, file: LessonFile): string {
  if (issue.code === 'invalid_format') return t('desk.editor.complaint.choose-one');
  if (issue.code === 'too_small' && issue.origin === 'array')
    return issue.path.at(-1) === 'blocks'
      ? t('desk.editor.faults.addABlock')
      : t('desk.editor.faults.chooseLeast', { minimum: issue.minimum });
  return complaintInWords(complaintOf(issue), thingsOn(file.bench));
}

/** These come first, since nothing can be drawn until they are right. */
function* faultsOfUnknowns(file: LessonFile): Generator<Fault> {
  if (!file.unknowns && [...usesIn(file)].length === 0) return;
  const names = namesOf(file);
  for (const [name, unknown] of unknownsOf(file)) {
    const at = (field: string, message: string): Fault => ({ path: ['unknowns', name, field], message });
    const { from, to, step, of, options } = unknown;
    const needed = options || of !== undefined ? [] : ['from', 'to', 'step'];
    for (const field of ['from', 'to', 'step', 'times', 'plus'] as const)
      if (typeof unknown[field] === 'string' || (unknown[field] === undefined && needed.includes(field)))
        yield at(field, t('desk.editor.complaint.number'));
    if (Number(to) < Number(from)) yield at('to', t('desk.editor.complaint.too-small', { limit: from }));
    if (Number(step) <= 0) yield at('step', t('desk.editor.faults.useMoreThan'));
    if (options?.length === 0) yield at('options', t('desk.editor.faults.addReagentsMay'));
    if (of !== undefined && (of === name || !names.includes(of)))
      yield at('of', t('desk.editor.faults.chooseAnotherUnknown'));
  }
  for (const [name, path] of usesIn({ ...file, solution: [] })) {
    // With no unknowns, braces in a sentence are only braces.
    const isText = ['say', 'title', 'summary', 'learned', 'reply', 'text', 'label'].includes(
      String(path.at(-1)),
    );
    if (!names.includes(name) && (file.unknowns || !isText))
      yield { path, message: t('desk.editor.complaint.no-such-unknown', { name: name.split('.')[0] }) };
  }
}

/** Limits that the schema allows, but that no learner could meet or miss. */
function* emptyRanges({ steps, stars = [] }: LessonFile): Generator<Fault> {
  for (const [part, list] of Object.entries({ steps, stars }))
    for (const [i, { goals = [] }] of list.entries())
      for (const [k, goal] of goals.entries()) {
        if (goal.type !== 'value' && goal.type !== 'matter') continue;
        if (Number(goal.min) > Number(goal.max))
          yield {
            path: [part, i, 'goals', k, 'max'],
            message: t('desk.editor.complaint.too-small', { limit: goal.min }),
          };
      }
}

/** At most one to a field. With unknowns, each end of every range and every row is tried. */
export function faultsOf(file: LessonFile): Fault[] {
  // An investigation's blanks are of its variables too, and reading it checks them.
  const early = [...faultsOfUnknowns(withValue(file, ['investigation'], undefined))];
  if (early.length > 0) return early;
  if (file.investigation) return faultsOfInvestigation(file);
  const samples = samplesOf(file, 30);
  const found = new Map<string, Fault & { count: number; when: string }>();
  for (const sample of samples) {
    let drawn: LessonFile;
    try {
      drawn = drawSample({ ...file, solution: [] }, sample);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [
        {
          path: ['unknowns'],
          message: t('desk.editor.faults.theseCannotDrawn', { cause: complaintInWords(complaintIn(error)) }),
        },
      ];
    }
    const issues = lessonSchema.safeParse(drawn).error?.issues ?? [];
    const faults = issues.map((issue): Fault => ({
      path: issue.path as Path,
      message: inWords(issue, file),
    }));
    for (const fault of [...faults, ...emptyRanges(drawn)]) {
      const known = found.get(fault.path.join()) ?? { ...fault, count: 0, when: sampleInWords(file, sample) };
      found.set(fault.path.join(), { ...known, count: known.count + 1 });
    }
  }
  return [...found.values()].map(({ path, message, count, when }) => ({
    path,
    message: count < samples.length ? t('desk.editor.faults.when', { message, when }) : message,
  }));
}
