// Tables as files that Excel opens properly.
import Papa from 'papaparse';
import type { Learner } from '../api.ts';

export type Value = string | number | null;

/** What a spreadsheet would compute, or the roster reader take for guarded. Papa's own pattern misses text with a line break. */
const FORMULA = /^['\s]*[=+\-@]|^[\t\r]|^'+\d/;

/** With a byte-order mark, without which Excel garbles accents. Numbers are bare, and formulas are made text. */
export function csvOf(headings: readonly string[], rows: readonly Value[][]): string {
  return `\ufeff${Papa.unparse([[...headings], ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** "Name shown" tells the roster reader to leave a name as it is, even one with a comma. */
export function classListCsv(
  learners: readonly Pick<Learner, 'name' | 'schoolId'>[],
  className: string,
): string {
  return csvOf(
    ['Name shown', 'ID', 'Class'],
    learners.map(({ name, schoolId }) => [name, schoolId, className]),
  );
}
