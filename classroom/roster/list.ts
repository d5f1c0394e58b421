// Rows as children, each good row once, and every other row with its reason.
import { InputError } from '../../levels/reading.ts';
import { type Columns, type Field, plain } from './columns.ts';
import { overLimit, ROSTER_LIMITS } from './limits.ts';
import { headerOf, type Row } from './table.ts';

export interface RosterLearner {
  /** The given name, then the family name. */
  name: string;
  /** The school's own number for the child. It and `class` are empty if the file gives none. */
  id: string;
  class: string;
}

export interface Problem {
  line: number;
  message: string;
}

export interface Roster {
  learners: RosterLearner[];
  problems: Problem[];
}

const STAFF =
  /teacher|aide|admin|manager|parent|guardian|relative|proctor|staff|coach|counselor|principal|profesor|docente|教師|教員|保護者/i;
const TOTAL = /^(grand total|total|totals|合計|計)(?!\p{L})/iu;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** What a name is made of. It is asked only of a bare list, where nothing else says that a line is one. */
const LIKE_A_NAME = /^[\p{L}\p{M}][\p{L}\p{M}\p{Cf} .,'’‘`・·()-]*$/u;

/** A cell without what was put round it to keep a spreadsheet from computing it or dropping its zeros. */
const unguarded = (cell: string): string =>
  cell.replace(/^="(.*)"$/, '$1').replace(/^'(?=[' ]*[=+\-@]|'*\d)/, '');

/** "Ruiz, Ana" becomes "Ana Ruiz". */
function givenFirst(name: string): string {
  const [family, given, ...more] = name.split(/ ?[,，、] ?/);
  return given && more.length === 0 && !SUFFIX.test(given) ? `${given} ${family}`.trim() : name;
}

function nameOf(cell: (field: Field) => string, columns: Columns): string {
  const [name, given, family] = [
    cell('name'),
    cell('given'),
    `${cell('family')} ${cell('secondFamily')}`.trim(),
  ];
  if (cell('shown')) return cell('shown');
  if (given && family) return `${given} ${family}`;
  // Beside only one of the two parts, "Name" or "Nombre" is the other part, unless it already has both.
  const part = given || family;
  const whole =
    !part ||
    (columns.given && columns.family) ||
    (name !== part && ` ${givenFirst(name)} `.includes(` ${part} `));
  if (name && whole) return givenFirst(name);
  return `${given || name} ${given ? name : family}`.trim();
}

function faultOf(learner: RosterLearner): string | undefined {
  if (!learner.name) return 'there is no name';
  for (const field of ['name', 'id', 'class'] as const) {
    const [value, label] = [learner[field], field === 'id' ? 'ID' : field];
    if (value.length > ROSTER_LIMITS[field])
      return `the ${label} is longer than ${ROSTER_LIMITS[field]} characters`;
    if (value.includes('\ufffd')) return `the ${label} has a damaged letter; save the file as "CSV UTF-8"`;
    if (/^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!)$/.test(value))
      return `the ${label} is the spreadsheet error ${value}`;
  }
  if (/^\d[.,]\d+E\+\d+$/i.test(learner.id))
    return `the ID ${learner.id} was rounded by a spreadsheet; format its column as text and type it again`;
  return undefined;
}

/** Rows that share one are the same child. Two schools may give out one ID, so it needs the class or the name too. */
function keysOf({ name, id, class: group }: RosterLearner): string[] {
  const [named, grouped] = [{ name: name.toLowerCase() }, { group: group.toLowerCase() }];
  const keys = id
    ? [
        { id, ...named },
        { id, ...grouped },
      ]
    : [{ ...named, ...grouped }];
  return keys.map((key) => JSON.stringify(key));
}

const repeated = ({ name, id }: RosterLearner, line: number): string =>
  id
    ? `the ID ${id} is already on line ${line}`
    : `${name} is already on line ${line}; if these are two children, give each an ID or an initial`;

/** `classOf` lets another table give a row its class, or leave it out with null. */
export function listOf(rows: readonly Row[], classOf?: (row: Row) => string | null): Roster {
  const header = headerOf(rows);
  const columns = header?.columns ?? { name: [0] };
  const body = header ? rows.slice(header.index + 1) : bareNames(rows);
  const headings = header ? rows[header.index].cells : [''];
  const roster: Roster = { learners: [], problems: [] };
  const seen = new Map<string, number>();
  for (const row of body) {
    const { line, cells } = row;
    const cell = (field: Field): string =>
      unguarded(columns[field]?.map((place) => cells[place]).find(Boolean) ?? '');
    const isHeader = cells.join() === headings.join();
    const isRemark = !columns.shown && (cells[0].startsWith('# ') || TOTAL.test(cells.find(Boolean) ?? ''));
    const isGone = plain(cell('status')) === 'tobedeleted' || cell('deleted') === '1';
    const given = classOf?.(row);
    const isStaff = STAFF.test(cell('role')) || /^[23]$/.test(cell('type'));
    if (!row.fault && (isHeader || isRemark || isGone || isStaff || given === null)) continue;

    const set = [cell('set') && cell('year'), cell('set')].filter(Boolean).join('-');
    const learner = { name: nameOf(cell, columns), id: cell('id'), class: given || cell('class') || set };
    const keys = keysOf(learner);
    const earlier = keys.map((key) => seen.get(key)).find((other) => other !== undefined);
    const message =
      row.fault ??
      (cells.slice(headings.length).some(Boolean)
        ? 'there are more cells than headings; put quotation marks round a name that has a comma'
        : faultOf(learner)) ??
      (earlier === undefined ? undefined : repeated(learner, earlier));
    if (message) roster.problems.push({ line, message });
    else {
      for (const key of keys) seen.set(key, line);
      if (roster.learners.push(learner) > ROSTER_LIMITS.learners)
        throw overLimit(ROSTER_LIMITS.learners, 'children');
    }
  }
  return roster;
}

/** With no header, only one name to a line can be read without guessing. */
function bareNames(rows: readonly Row[]): Row[] {
  const names = rows.map(({ line, cells, fault }): Row => {
    const filled = cells.filter(Boolean);
    const name = filled[0].replace(/^(\d{1,4}[.)]|[-*•]) /, '');
    const good = filled.length === 1 && LIKE_A_NAME.test(name) && name.split(',').length <= 2;
    return { line, cells: [name], fault: fault ?? (good ? undefined : 'this does not look like a name') };
  });
  if (2 * names.filter(({ fault }) => fault).length < names.length) return names;
  throw new InputError(
    `line ${rows[0].line}: no column is headed as names; put a row such as "Name, ID, Class" above the children`,
  );
}
