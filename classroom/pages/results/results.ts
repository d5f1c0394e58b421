// The table of results. The screen and the spreadsheet both show exactly these rows.
import { understandingOf } from '../../../levels/understanding.ts';
import type { AttemptEntry, Cell, Learner, Report, Status } from '../../api.ts';
import { csvOf, type Value, verbatim } from '../csv.ts';
import { labelled } from '../namesakes.ts';
import { dayOf, STATUSES } from '../wording.ts';

export interface Result {
  learner: Learner;
  className: string;
  /** Null for a child with no lessons, who still has a row. */
  cell: Cell | null;
  /** The attempt that the row describes. */
  best: AttemptEntry | null;
  seconds: number;
}

/** "" lets everything through. */
export interface Filter {
  who: 'present' | 'archived' | '';
  lesson: string;
  status: string;
}

/** The earliest of those with the most stars, since answers are known by a second go; or the latest, if none is finished. */
function bestOf(latestFirst: readonly AttemptEntry[]): AttemptEntry | null {
  const starsOf = ({ verdict }: AttemptEntry): number => verdict?.stars ?? 0;
  const finished = latestFirst.filter((attempt) => attempt.finished).reverse();
  return finished.sort((a, b) => starsOf(b) - starsOf(a)).at(0) ?? latestFirst.at(0) ?? null;
}

/** A raised hand is a matter of the moment, and a lesson stays done through a later try that goes badly. */
function lastingStatus({ status, help, stars, attempts }: Cell): Status {
  if (stars !== null) return 'done';
  if (help !== 'hand') return status;
  return attempts > 0 ? 'working' : 'not-started';
}

export function resultsOf({ learner, className, cells, attempts }: Report): Result[] {
  return (cells.length > 0 ? cells : [null]).map((cell) => {
    const own = attempts.filter(({ lesson }) => lesson === cell?.lesson);
    return {
      learner,
      className,
      cell: cell && { ...cell, status: lastingStatus(cell) },
      best: bestOf(own),
      seconds: own.reduce((sum, one) => sum + one.seconds, 0),
    };
  });
}

export function filtered(reports: readonly Report[], { who, lesson, status }: Filter): Result[] {
  const learners = labelled(reports.map(({ learner }) => learner));
  return reports
    .map((report, i) => ({ ...report, learner: { ...report.learner, name: learners[i].label } }))
    .filter(({ learner }) => !who || learner.archived === (who === 'archived'))
    .flatMap(resultsOf)
    .filter(
      ({ cell }) =>
        (!lesson || cell?.lesson === lesson) && (!status || (cell?.status ?? 'not-started') === status),
    );
}

const HEADINGS = [
  'Child',
  'School ID',
  'Class',
  'Lesson',
  'Status',
  'Stars',
  'Right first time',
  'Questions answered',
  'Hints',
  'Spilt (mL)',
  'Attempts',
  'Time (s)',
  'Due',
  'Last active',
];

/** Counts are whole numbers, which read the same whatever a spreadsheet's decimal mark. */
function valuesOf({ learner, className, cell, best, seconds }: Result): Value[] {
  const verdict = best?.verdict;
  const understanding = verdict && understandingOf(verdict);
  return [
    learner.name,
    verbatim(learner.schoolId),
    verbatim(className),
    cell?.title ?? null,
    STATUSES[cell?.status ?? 'not-started'],
    cell?.stars ?? null,
    understanding?.right ?? null,
    understanding?.asked ?? null,
    verdict?.hints ?? null,
    verdict ? Math.round(verdict.spilt_mL) : null,
    cell?.attempts ?? 0,
    Math.floor(seconds),
    cell?.due ?? null,
    cell?.lastActive ? dayOf(cell.lastActive) : null,
  ];
}

export const resultsCsv = (results: readonly Result[]): string => csvOf(HEADINGS, results.map(valuesOf));

export function understandingInWords(attempt: AttemptEntry | null): string {
  const { asked, right } = understandingOf(attempt?.verdict ?? { answers: [] });
  return asked > 0 ? `${right} of ${asked}` : '–';
}
