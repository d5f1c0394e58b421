import { expect, it } from 'vitest';
import { perform, pour } from '../../test/lab.ts';
import { Attempt } from '../attempt.ts';
import { builtInLesson } from '../catalogue.ts';
import { goodPlan } from './plan.ts';
import { trialRun } from './read.ts';

it('names one more mL of the acid that tests a buffer', () => {
  const { investigation } = builtInLesson('design-a-buffer');
  const part = investigation.parts[1];
  const { lesson } = trialRun(investigation, part, goodPlan(part));
  const attempt = new Attempt({ ...lesson, steps: lesson.steps.slice(2) });
  perform(attempt, { type: 'goggles', on: true }, ...pour('acid', 'a', 4.9));
  expect(attempt.judge.lookForSlips()).toBe(false);
  perform(attempt, { type: 'dose', mL: 1 });
  attempt.judge.lookForSlips();
  expect(attempt.judge.slip).toMatchObject({ kind: 'too-much-added', from: 'acid' });
});
