// Whether an experiment can be done, shown by playing its worked solution.
import { checkLesson } from '../../../levels/check.ts';
import { Demonstration } from '../../../levels/demonstration.ts';
import { type Lesson, lessonSchema, readLesson, type Solution } from '../../../levels/schema/lesson.ts';
import type { LessonFile } from './file.ts';
import { withoutStandIns } from './investigation.ts';
import { type Played, reanswered, solutionsFrom } from './solution.ts';
import {
  drawSample,
  everySample,
  hasExample,
  isAmong,
  type Sample,
  samplesOf,
  withExample,
} from './samples.ts';
import { checkInvestigation } from '../../../levels/investigation/check.ts';
import { type Complaint, complaintIn } from '../../../levels/schema/complaint.ts';

export type Proof =
  | { outcome: 'unplayed' | 'solves-itself' | 'too-long' | 'nothing-to-solve' }
  /** An investigation that the lab could not do for itself. */
  | { outcome: 'undoable'; complaint: Complaint }
  /** `step` counts from 0. */
  | { outcome: 'stuck'; step: number }
  | {
      outcome: 'proved';
      /** What the file needs in order to be as it was proved. */
      solution: LessonFile['solution'];
      example: Sample | null;
      stars: number;
      seconds: number;
      /** Whether the same moves, with the answers worked out afresh, solve each of some samples. */
      samples: { sample: Sample; solved: boolean }[];
    };

export interface ProofRequest {
  file: LessonFile;
  /** A new play, to be made into the worked solution. */
  play?: Played & { sample: Sample };
}

const lessonFor = (file: LessonFile, sample: Sample, solution = file.solution): Lesson =>
  readLesson(drawSample({ ...file, solution }, sample));

/** Null if it no longer makes sense, as when it picks up something that has been taken off the bench. */
function withOldSolution(file: LessonFile, sample: Sample): Lesson | null {
  try {
    return lessonFor(file, sample);
  } catch {
    return null;
  }
}

/** The quickest way to write a play down that earns the most stars. Null if even the quickest is too long to keep. */
function briskest(lesson: Lesson, played: Played): Solution | null {
  const candidates = solutionsFrom(lesson, played).filter(
    (solution) => lessonSchema.safeParse({ ...lesson, solution }).success,
  );
  const stars = candidates.map(
    (solution) => new Demonstration({ ...lesson, solution }).run().judge.verdict().stars,
  );
  return candidates.at(stars.indexOf(Math.max(...stars))) ?? null;
}

/** Whether the solution gives a wrong answer, as when a question has been taken out and its answer goes to the next. */
const answersWrongly = (lesson: Lesson): boolean =>
  lesson.steps.some(({ question }) => question) &&
  new Demonstration(lesson)
    .run()
    .judge.verdict()
    .answers.some(({ correct }) => correct === false);

/** An investigation needs no play, since its method says how each step is done. */
function proveInvestigation(file: LessonFile): Proof {
  const lesson = readLesson(withoutStandIns(file));
  if (!lesson.investigation) return { outcome: 'nothing-to-solve' };
  const { problem, stars, seconds } = checkInvestigation(lesson, lesson.investigation);
  return problem
    ? { outcome: 'undoable', complaint: complaintIn(problem) }
    : { outcome: 'proved', solution: [], example: null, stars, seconds, samples: [] };
}

/** The file must have no faults. This takes seconds, so it is run away from the page. */
export function prove({ file, play }: ProofRequest): Proof {
  if (file.investigation) return proveInvestigation(file);
  if (file.steps.length === 0) return { outcome: 'nothing-to-solve' };
  const samples = samplesOf(play ? withExample(file, play.sample) : file);
  const [first, ...others] = samples;
  const bare = lessonFor(file, first, []);
  const recorded = play && briskest(bare, play);
  if (recorded === null) return { outcome: 'too-long' };
  let lesson = recorded ? { ...bare, solution: recorded } : (withOldSolution(file, first) ?? bare);
  let check = checkLesson(lesson);
  if (check.solvedByDoingNothing) return { outcome: 'solves-itself' };
  if (lesson.solution.length === 0) return { outcome: 'unplayed' };

  let rewritten = play !== undefined;
  if (!check.solved || answersWrongly(lesson)) {
    lesson = { ...lesson, solution: reanswered(lesson) };
    check = checkLesson(lesson);
    rewritten = true;
  }
  if (check.problem) {
    const demonstration = new Demonstration(lesson);
    const step = Math.min(demonstration.run().judge.index, lesson.steps.length - 1);
    return demonstration.overran ? { outcome: 'too-long' } : { outcome: 'stuck', step };
  }

  // A solution that was written by hand may follow the unknowns, and so be right for every sample as it stands.
  const solution = rewritten ? lesson.solution : file.solution;
  let general = !rewritten && !hasExample(file);
  const tried = [{ sample: first, solved: true }];
  for (const sample of others) {
    const other = withOldSolution({ ...file, solution }, sample);
    let result = other && general ? checkLesson(other) : null;
    general &&= result?.problem === null;
    if (other && !general) result = checkLesson({ ...other, solution: reanswered(other) });
    if (result?.solvedByDoingNothing) return { outcome: 'solves-itself' };
    tried.push({ sample, solved: result?.problem === null });
  }
  const { stars, seconds } = check;
  return { outcome: 'proved', solution, example: general ? null : first, stars, seconds, samples: tried };
}

export interface Tried {
  sample: Sample;
  /** A faulty one makes a lesson that cannot be opened. */
  outcome: 'solved' | 'unsolved' | 'solves-itself' | 'faulty';
}

function outcomeOf(file: LessonFile, sample: Sample): Tried['outcome'] {
  if (!withOldSolution({ ...file, solution: [] }, sample)) return 'faulty';
  const lesson = withOldSolution(file, sample);
  if (!lesson) return 'unsolved';
  const asItIs = hasExample(file) ? null : checkLesson(lesson);
  const check = asItIs?.solved ? asItIs : checkLesson({ ...lesson, solution: reanswered(lesson) });
  return check.solvedByDoingNothing ? 'solves-itself' : check.problem ? 'unsolved' : 'solved';
}

/** Tries a proved file's worked solution on each sample but those `known`. There may be thousands. */
export function* tryTheRest(file: LessonFile, known: readonly Sample[]): Generator<Tried> {
  for (const sample of everySample(file))
    if (!isAmong(known, sample)) yield { sample, outcome: outcomeOf(file, sample) };
}

/** The file as it was proved. */
export function proved(file: LessonFile, proof: Proof): LessonFile {
  return proof.outcome === 'proved'
    ? withExample({ ...file, solution: proof.solution }, proof.example ?? {})
    : file;
}

/** The fields that hold only words, which cannot change whether an experiment can be done. */
const WORDS = new Set([
  'say',
  'hints',
  'point',
  'text',
  'reply',
  'tooLow',
  'tooHigh',
  'tooSoon',
  'label',
  'unit',
  'mistakes',
]);

/** A question's unit is only a word, but a goal's says what is measured. */
function withoutWords(this: object, key: string, value: unknown): unknown {
  return WORDS.has(key) && !(key === 'unit' && 'from' in this) ? undefined : value;
}

/** The same for two files that differ only in words, or in their solutions. */
export function fingerprint({
  bench,
  steps,
  stars,
  strict,
  slips,
  investigation,
  unknowns = {},
}: LessonFile): string {
  const drawn = Object.entries(unknowns).map(([name, unknown]) => [name, { ...unknown, example: undefined }]);
  return (
    JSON.stringify([bench, steps, stars, strict, slips, investigation], withoutWords) + JSON.stringify(drawn)
  );
}
