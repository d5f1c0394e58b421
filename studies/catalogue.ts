import hapticPouring from './shipped/haptic-pouring.json';
import learningGain from './shipped/learning-gain.json';
import streamRealism from './shipped/stream-realism.json';
import { readStudy, type Study } from './study.ts';

/** The studies that come with Decant. */
export function builtInStudies(): Study[] {
  return [streamRealism, hapticPouring, learningGain].map(readStudy);
}
