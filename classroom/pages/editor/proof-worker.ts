import type { LessonFile } from '../../authoring/file.ts';
import { prove, type Question, tryTheRest } from '../../authoring/proof.ts';
import type { Sample } from '../../authoring/samples.ts';

/** It is answered with each sample's outcome, and then with null. */
export interface AboutTheRest {
  file: LessonFile;
  known: Sample[];
}

addEventListener('message', ({ data }: MessageEvent<Question | AboutTheRest>) => {
  if (!('known' in data)) return postMessage(prove(data));
  for (const tried of tryTheRest(data.file, data.known)) postMessage(tried);
  postMessage(null);
});
