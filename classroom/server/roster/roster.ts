// Reads a class list in whatever form a school sends it. docs/class-lists.md lists the forms.
import { InputError } from '../../../levels/schema/reading.ts';
import { sentence } from '../../../text/sentence.ts';
import type { Reading } from '../../shared/api.ts';
import { fileFault } from '../faults.ts';
import { sheetsOf } from './excel.ts';
import { describe, layoutOf } from './layout.ts';
import { MB, overLimit, ROSTER_LIMITS } from './limits.ts';
import { bareListOf, type List, listOf } from './list.ts';
import { isOneRoster, oneRosterOf } from './oneroster.ts';
import { headerOf, problemAt, type Row } from './table.ts';
import { type EncodingChoice, readText, textOf, type TextTable } from './text.ts';
import { unpack } from './zip.ts';

export { ROSTER_LIMITS };

export interface Roster extends List {
  reading: Reading;
}

/** What the teacher says of the file, in place of what would be guessed. */
export interface Choices extends EncodingChoice {
  columns?: string;
}

/** Nothing says which column has the names. `reading` is what the teacher needs in order to say. */
export class NeedsColumns extends InputError {
  constructor(readonly reading: Reading) {
    const headings = reading.columns.slice(0, 8).map(({ heading, samples }) => heading || samples.at(0));
    super(
      `line ${reading.top}: no column is headed as names (${headings.join(', ')}); say which is which, as in --columns family,given,class`,
    );
  }
}

const WANTED = /^xl\/.*\.xml(\.rels)?$|\.csv$/i;

/** Throws an `InputError` if nothing can be read. The contents decide the format. */
export async function readRoster(bytes: Uint8Array, choices: Choices = {}): Promise<Roster> {
  if (bytes.length > ROSTER_LIMITS.bytes) throw overLimit(ROSTER_LIMITS.bytes / MB, 'MB');
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === '\xd0\xcf\x11\xe0') throw fileFault('oldExcel');
  if (start !== 'PK\x03\x04' && start !== 'PK\x05\x06') return fromTable(readText(bytes, choices), choices);

  const files = unpack(bytes, WANTED);
  if ('xl/workbook.xml' in files) return fromTable(bestSheet(await sheetsOf(files)), choices);
  const names = Object.keys(files);
  const file = (name: string): Uint8Array | undefined =>
    files[names.find((path) => path.toLowerCase().split(/[/\\]/).at(-1) === name) ?? ''];
  const list = file('users.csv') ?? (names.length === 1 ? files[names[0]] : undefined);
  if (!list) throw fileFault('otherZip');
  const textIn = (name: string): string => textOf(file(name) ?? new Uint8Array(), choices);
  return fromTable(readText(list, choices), choices, textIn);
}

function fromTable(
  { rows, problems, ...text }: TextTable,
  choices: Choices,
  file: (name: string) => string = () => '',
): Roster {
  if (rows.length === 0) throw fileFault('empty');
  const layout = layoutOf(rows, choices.columns);
  const { columns } = layout;
  let list: List | null = null;
  if (columns)
    list = isOneRoster(rows)
      ? oneRosterOf(rows, { ...layout, columns }, file)
      : listOf(rows, { ...layout, columns });
  else if (!layout.isChosen) list = bareListOf(rows);
  const shown = list && !columns ? { ...layout, index: -1, columns: { name: [0] } } : layout;
  const reading = { ...text, ...describe(rows, shown) };
  if (!list) throw new NeedsColumns(reading);
  return { ...list, problems: [...list.problems, ...problems], reading };
}

/** The sheet with the fullest header. It says so if another looks like a list too. */
function bestSheet(sheets: readonly Row[][]): TextTable {
  const ranked = sheets
    .map((rows, index) => ({ rows, number: index + 1, header: headerOf(rows) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => (b.header?.score ?? 0) - (a.header?.score ?? 0));
  const problems = ranked.slice(1).flatMap(({ rows, number, header }) => {
    const left = sentence('desk.faults.list.otherSheet', { number, read: ranked[0].number });
    return header ? [problemAt(rows[header.index].line, left)] : [];
  });
  return { rows: ranked.at(0)?.rows ?? [], problems, encoding: null, encodings: [] };
}
