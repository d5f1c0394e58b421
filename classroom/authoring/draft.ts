// Unsaved work, version 1, as it is kept in the browser.
import { z } from 'zod';
import { LESSON_FORMAT, LESSON_VERSION } from '../../levels/lesson.ts';
import type { LessonFile } from './file.ts';

export const STAGES = ['About', 'Bench', 'Steps', 'Play it', 'Save'] as const;
export type Stage = (typeof STAGES)[number];

const draftSchema = z.object({
  format: z.literal('decant-draft'),
  version: z.literal(1),
  stage: z.enum(STAGES),
  /** Ends the id of a new experiment, so that saving twice makes only one. */
  tag: z.string().regex(/^[a-z0-9]+$/),
  /** Only its outline is checked, since it is unfinished. */
  file: z.looseObject({
    format: z.literal(LESSON_FORMAT),
    version: z.literal(LESSON_VERSION),
    title: z.string(),
    bench: z.looseObject({}),
    steps: z.array(z.looseObject({})),
    solution: z.array(z.unknown()),
  }),
});

export interface Draft {
  stage: Stage;
  tag: string;
  file: LessonFile;
}

export const writeDraft = (draft: Draft): string =>
  JSON.stringify({ format: 'decant-draft', version: 1, ...draft });

/** Null if there is none that this release can open. */
export function readDraft(text: string | null): Draft | null {
  try {
    const data: unknown = JSON.parse(text ?? '');
    draftSchema.parse(data);
    const { stage, tag, file } = data as Draft;
    return { stage, tag, file };
  } catch {
    return null;
  }
}
