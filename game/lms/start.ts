import { CONTENTS_TAG, contentsSchema } from './contents.ts';
import type { Course } from './course.ts';

/** Null, except in a SCORM package; and only there is the rest of this folder loaded. */
export async function startLms(): Promise<Course | null> {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="${CONTENTS_TAG}"]`);
  if (!tag) return null;
  const { Course } = await import('./course.ts');
  return new Course(contentsSchema.parse(JSON.parse(tag.content)));
}
