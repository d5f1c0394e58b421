// Reads a class list in whatever form a school sends it. docs/teachers.md lists the forms.
import { InputError } from '../../levels/reading.ts';
import { decode } from './encoding.ts';
import { sheetsOf } from './excel.ts';
import { MB, overLimit, ROSTER_LIMITS } from './limits.ts';
import { listOf, type Roster } from './list.ts';
import { isOneRoster, oneRosterOf } from './oneroster.ts';
import { headerOf, type Row, rowsOf } from './table.ts';
import { unpack } from './zip.ts';

export { ROSTER_LIMITS };
export type { Problem, Roster, RosterLearner } from './list.ts';

const WANTED = /^xl\/.*\.xml(\.rels)?$|\.csv$/i;
const SAVE_AS = 'save it as .xlsx or as CSV';

/** Throws an `InputError`, led by the file's name, if nothing can be read. The contents decide the format. */
export async function readRoster(bytes: Uint8Array, fileName: string): Promise<Roster> {
  try {
    return await read(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${fileName}: ${error.message}`) : error;
  }
}

async function read(bytes: Uint8Array): Promise<Roster> {
  if (bytes.length > ROSTER_LIMITS.bytes) throw overLimit(ROSTER_LIMITS.bytes / MB, 'MB');
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === '\xd0\xcf\x11\xe0')
    throw new InputError(`is an old Excel file (.xls), or one locked with a password; in Excel, ${SAVE_AS}`);
  if (start !== 'PK\x03\x04' && start !== 'PK\x05\x06') return fromRows(textRows(bytes));

  const files = unpack(bytes, WANTED);
  if ('xl/workbook.xml' in files) return fromSheets(await sheetsOf(files));
  const names = Object.keys(files);
  const file = (name: string): Uint8Array | undefined =>
    files[names.find((path) => path.toLowerCase().split(/[/\\]/).at(-1) === name) ?? ''];
  const list = file('users.csv') ?? (names.length === 1 ? files[names[0]] : undefined);
  if (!list)
    throw new InputError(`is neither an Excel workbook nor a OneRoster zip with a users.csv; ${SAVE_AS}`);
  return fromRows(textRows(list), file);
}

function textRows(bytes: Uint8Array): Row[] {
  const text = decode(bytes);
  const start = text.slice(0, 2000).replace(/[\t\n\r\f]/g, '');
  if (/^\s*(%PDF|\{\\rtf|<[?!a-z])/i.test(start) || (start.match(/[\p{Cc}\p{Co}\p{Cn}]/gu)?.length ?? 0) > 2)
    throw new InputError(`is not a table of names; open the list in a spreadsheet and ${SAVE_AS}`);
  return rowsOf(text);
}

function fromRows(
  rows: readonly Row[],
  file: (name: string) => Uint8Array | undefined = () => undefined,
): Roster {
  if (rows.length === 0) throw new InputError('is empty');
  return isOneRoster(rows) ? oneRosterOf(rows, file) : listOf(rows);
}

/** Reads the sheet with the fullest header, and says so if another looks like a list too. */
function fromSheets(sheets: readonly Row[][]): Roster {
  const ranked = sheets
    .map((rows, index) => ({ rows, number: index + 1, header: headerOf(rows) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => (b.header?.score ?? 0) - (a.header?.score ?? 0));
  const roster = fromRows(ranked.at(0)?.rows ?? []);
  for (const { rows, number, header } of ranked.slice(1)) {
    const message = `sheet ${number} has names too, but only sheet ${ranked[0].number} was read; save each as its own file`;
    if (header) roster.problems.push({ line: rows[header.index].line, message });
  }
  return roster;
}
