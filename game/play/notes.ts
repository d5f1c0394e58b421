// The notebook as columns, for its table, its graph and its CSV file.
import { RATE } from '../../lab/clock.ts';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import { scaleOf } from '../../lab/kinds.ts';
import { decimalsOf, type Scale } from '../../lab/measuring/readings.ts';
import type { Lab } from '../../lab/lab.ts';
import { type Entry, LOG_EVERY } from '../../lab/measuring/notebook.ts';
import { t } from '../../text/text.ts';
import { instrumentName } from './names.ts';
import { readingInWords } from './panel.ts';

/** Papa's own pattern misses text with a line break in it. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export const TIME = 'time';

export interface Column {
  id: string;
  heading: string;
  /** As many as its instrument shows. */
  decimals?: number;
  /** For a column that says how a reading was taken, and is not plotted. */
  text?: (entry: Entry) => string | number | undefined;
}

export interface Pages {
  /** Time, and then each instrument. */
  columns: Column[];
  /** Every change in what the instruments showed, and what was written down. */
  log: readonly Entry[];
  notes: readonly Entry[];
  /** The name of an item or instrument, even one that has been put away. */
  nameOf: (id: string) => string;
}

export const valueIn = ({ seconds, values }: Entry, id: string): number | undefined =>
  Object.hasOwn(values, id) ? values[id] : id === TIME ? seconds : undefined;

/** A log has only changes, so this carries each reading on level until just before the next, and through any later note. */
export function traceOf(log: readonly Entry[], notes: readonly Entry[]): Entry[] {
  const all = log.length > 0 ? [...log, ...notes].sort((a, b) => a.seconds - b.seconds) : [];
  const look = LOG_EVERY / RATE;
  return all.flatMap((entry, i) => {
    const until = (all.at(i + 1)?.seconds ?? 0) - look;
    return until > entry.seconds + 4 * look ? [entry, { ...entry, seconds: until }] : [entry];
  });
}

function columnFor(id: string, scale: Scale, name: string): Column {
  const unit = scale.quantity === 'absorbance' ? t('notebook.absorbance') : scale.unit;
  return { id, heading: unit ? t('notebook.heading', { name, unit }) : name, decimals: decimalsOf(scale) };
}

/** Given each one's kind, by its id. What is not an instrument is left out. */
export const instrumentColumns = (
  kinds: Readonly<Record<string, string | undefined>>,
  nameOf: (id: string) => string,
): Column[] =>
  Object.entries(kinds).flatMap(([id, kind]) => {
    const scale = scaleOf(kind);
    return scale ? columnFor(id, scale, nameOf(id)) : [];
  });

export const timeColumn = (): Column => ({ id: TIME, heading: t('notebook.time'), decimals: 0 });

/** An instrument that has been put away keeps its column. */
export function columnsOf(lab: Lab): Column[] {
  const present = Object.fromEntries(lab.items.map(({ id, plan }) => [id, plan.kind]));
  const kinds = { ...present, ...lab.notebook.instruments };
  return [timeColumn(), ...instrumentColumns(kinds, (id) => instrumentName(lab, id))];
}

export function pagesOf(lab: Lab): Pages {
  const { log, notes } = lab.notebook;
  return { columns: columnsOf(lab), log, notes, nameOf: (id) => instrumentName(lab, id) };
}

/** The columns for a table of some entries: each instrument with the settings that it had, and last what was measured. */
export function tableOf(
  { columns, nameOf }: Pick<Pages, 'columns' | 'nameOf'>,
  entries: readonly Entry[],
): Column[] {
  const readings = columns.flatMap((column): Column[] => {
    const { id } = column;
    const settings = (['nm', 'tare_g'] as const).flatMap((setting) => {
      const text = ({ taken }: Entry): number | undefined =>
        taken && Object.hasOwn(taken, id) ? taken[id][setting] : undefined;
      return entries.some(text)
        ? { id: `${id} ${setting}`, heading: t(`notebook.${setting}`, { name: nameOf(id) }), text }
        : [];
    });
    return [column, ...settings];
  });
  const text = ({ samples = [] }: Entry): string => samples.map(nameOf).join(t('benchText.comma'));
  const measured = { id: 'what was measured', heading: t('notebook.sample'), text };
  return entries.some(({ samples }) => samples) ? [...readings, measured] : readings;
}

/** One instrument's notes in a line: its first and its latest few, named if they are of different vessels. */
export function notesInWords(lab: Lab, notes: readonly Entry[], id: string): string {
  const reading = readingsOf(lab).find((each) => each.id === id);
  const own = notes.filter((note) => valueIn(note, id) !== undefined);
  if (!reading || own.length === 0) return t('panel.blank');
  const named = new Set(own.map(({ samples }) => String(samples))).size > 1;
  const lines = own.map(({ values, samples = [] }) => {
    const name = readingInWords({ ...reading, value: values[id] });
    const unit = samples.map((sample) => instrumentName(lab, sample)).join(t('benchText.comma'));
    return named && unit ? t('notebook.heading', { name, unit }) : name;
  });
  const shown = lines.length > 5 ? [lines[0], '…', ...lines.slice(-3)] : lines;
  return shown.map((line) => line.replaceAll(' ', '\u00a0')).join(' · ');
}

/** With a byte-order mark, for Excel; and a name that looks like a formula stays text. */
export async function csvOf(columns: readonly Column[], entries: readonly Entry[]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const rows = entries.map((entry) =>
    columns.map(({ id, text }) => text?.(entry) ?? valueIn(entry, id) ?? ''),
  );
  return `\ufeff${Papa.unparse([columns.map(({ heading }) => heading), ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
