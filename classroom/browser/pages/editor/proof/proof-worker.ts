import { readLesson } from '../../../../../levels/schema/lesson.ts';
import { tryMistakes } from '../../../../../levels/mistakes/check.ts';
import type { LessonFile } from '../../../authoring/file.ts';
import { prove, type ProofRequest, tryTheRest } from '../../../authoring/proof.ts';
import type { Sample } from '../../../authoring/samples.ts';

/** The worker answers this request with each sample's outcome, and then with null. */
export interface SamplesRequest {
  file: LessonFile;
  known: Sample[];
}

/** The worker answers this request after each wrong move, with what it has found so far. */
export interface MistakesRequest {
  mistakesIn: LessonFile;
}

addEventListener('message', ({ data }: MessageEvent<ProofRequest | SamplesRequest | MistakesRequest>) => {
  if ('mistakesIn' in data) {
    for (const found of tryMistakes(readLesson(data.mistakesIn))) postMessage(found);
    return;
  }
  if (!('known' in data)) return postMessage(prove(data));
  for (const tried of tryTheRest(data.file, data.known)) postMessage(tried);
  postMessage(null);
});
