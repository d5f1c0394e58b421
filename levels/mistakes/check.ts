// Checks that a lesson judges truly, by playing its worked solution with one wrong move at a time.
import type { Lesson } from '../schema/lesson.ts';
import { benchTrials } from './bench-trials.ts';
import type { MistakeFinding, MistakesCheck, Named, ToldFinding } from './finding.ts';
import { investigationTrials } from './investigation.ts';

export type { MistakeFinding, MistakesCheck, ToldFinding } from './finding.ts';

/** Chooses which wrong moves are tried. */
type Filter = (wrong: Named) => boolean;

/** A longer solution has as many as this tried, evenly spread. */
const MOST_TRIED = 250;

/** Yields what has been found so far after each wrong move, with how many there are in all. The worked solution must solve the lesson. */
export function* tryMistakes(
  lesson: Lesson,
  wanted: Filter = () => true,
): Generator<MistakesCheck<ToldFinding> & { of: number }> {
  const { investigation } = lesson;
  const all = (investigation ? investigationTrials(lesson, investigation) : benchTrials(lesson)).filter(
    wanted,
  );
  const trials = investigation ? all : all.filter((_, i) => i % Math.ceil(all.length / MOST_TRIED) === 0);
  const found: MistakesCheck<ToldFinding> & { of: number } = {
    tried: 0,
    of: trials.length,
    passedWrongly: [],
    unexplained: [],
  };
  yield found;
  for (const trial of trials) {
    const fault = trial.play();
    if (fault) {
      const [{ step, move }, { detail }] = [trial, fault];
      const told = { move: trial.told ?? { key: move }, detail: fault.told ?? { key: detail } };
      found[fault.list].push({ step, move, detail, told });
    }
    found.tried++;
    yield found;
  }
}

const untold = ({ step, move, detail }: ToldFinding): MistakeFinding => ({ step, move, detail });

export function checkMistakes(lesson: Lesson, wanted?: Filter): MistakesCheck {
  let found: MistakesCheck = { tried: 0, passedWrongly: [], unexplained: [] };
  for (const { tried, passedWrongly, unexplained } of tryMistakes(lesson, wanted))
    found = { tried, passedWrongly: passedWrongly.map(untold), unexplained: unexplained.map(untold) };
  return found;
}
