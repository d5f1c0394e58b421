// Unsaved work, version 1, as it is kept in the browser.
import { z } from 'zod';
import { upgradeLesson } from '../../../levels/schema/upgrade.ts';
import type { LessonFile, Path } from './file.ts';

const STAGES = ['About', 'Plan', 'Bench', 'Steps', 'Method', 'Results', 'Play it', 'Save'] as const;
export type Stage = (typeof STAGES)[number];

const OF_INVESTIGATION: Stage[] = ['Plan', 'Method', 'Results'];

/** The stage for each field of an investigation's part. Any other field is in the plan. */
// prettier-ignore
const IN_PART: Partial<Record<string, Stage>> = {
  bench: 'Bench', method: 'Method', slips: 'Method', flaws: 'Method', columns: 'Results', result: 'Results', after: 'Results',
};

export const stagesFor = ({ investigation }: LessonFile): Stage[] =>
  STAGES.filter((stage) => (investigation ? stage !== 'Steps' : !OF_INVESTIGATION.includes(stage)));

const draftSchema = z.object({
  format: z.literal('decant-draft'),
  version: z.literal(1),
  stage: z.enum(STAGES),
  /** Ends the id of a new experiment, so that saving twice makes only one. */
  tag: z.string().regex(/^[a-z0-9]+$/),
  /** The revision of the saved experiment that it was begun from; 0 for a new one. Earlier releases did not write it. */
  basedOn: z.int().min(0).optional(),
  /** Only its outline is checked, since it is unfinished. Importing levels/schema/lesson.ts would bring the lab into every page. */
  file: z.looseObject({
    format: z.literal('decant-lesson'),
    version: z.literal(1),
    title: z.string(),
    bench: z.looseObject({}),
    steps: z.array(z.looseObject({})),
    solution: z.array(z.unknown()),
  }),
});

export interface Draft {
  stage: Stage;
  tag: string;
  basedOn?: number;
  file: LessonFile;
}

export const writeDraft = (draft: Draft): string =>
  JSON.stringify({ format: 'decant-draft', version: 1, ...draft });

/** Null if there is none that this release can open. */
export function readDraft(text: string | null): Draft | null {
  try {
    const data: unknown = JSON.parse(text ?? '');
    draftSchema.parse(data);
    const { stage, tag, basedOn, file } = data as Draft;
    return { stage, tag, ...(basedOn !== undefined && { basedOn }), file: upgradeLesson(file) as LessonFile };
  } catch {
    return null;
  }
}

/** The stage that has the form for a place in the file. */
export function stageOf([part, list, , field]: Path, investigating: boolean): Stage {
  if (part === 'solution') return 'Play it';
  if (investigating && part === 'stars') return 'Results';
  if (investigating && list !== 'parts') return 'About';
  if (investigating) return IN_PART[field] ?? 'Plan';
  if (part === 'steps' || part === 'stars') return 'Steps';
  return part === 'bench' || part === 'unknowns' || part === 'graph' ? 'Bench' : 'About';
}
