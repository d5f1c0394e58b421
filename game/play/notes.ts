// The notebook as columns, for its table, its graph and its CSV file.
import { RATE } from '../../lab/clock.ts';
import { decimalsOf, isInstrument, readingsOf, SCALES } from '../../lab/instruments.ts';
import type { Lab } from '../../lab/lab.ts';
import { type Entry, LOG_EVERY } from '../../lab/notebook.ts';
import { t } from '../text/text.ts';
import { instrumentName, readingInWords } from './panel.ts';

/** Papa's own pattern misses text with a line break in it. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export const TIME = 'time';

export interface Column {
  id: string;
  heading: string;
  /** As many as its instrument shows. */
  decimals?: number;
  /** For a column of words, which has no number to plot. */
  text?: (entry: Entry) => string;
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

export function columnsOf(lab: Lab): Column[] {
  const instruments = [...lab.items.map(({ plan }) => plan), ...lab.mats].flatMap(({ id, kind }) => {
    if (!isInstrument(kind)) return [];
    const [name, { unit }] = [instrumentName(lab, id), SCALES[kind]];
    return { id, heading: unit ? t('notebook.heading', { name, unit }) : name, decimals: decimalsOf(kind) };
  });
  return [{ id: TIME, heading: t('notebook.time'), decimals: 0 }, ...instruments];
}

/** Says what each note was a reading of, if any was of a vessel. */
export function sampleColumns(notes: readonly Entry[], nameOf: (id: string) => string): Column[] {
  const text = ({ samples = [] }: Entry): string => samples.map(nameOf).join(t('twin.comma'));
  return notes.some(({ samples }) => samples)
    ? [{ id: 'what was measured', heading: t('notebook.sample'), text }]
    : [];
}

/** One instrument's notes in a line: its first and its latest few, named if they are of different vessels. */
export function notesInWords(lab: Lab, notes: readonly Entry[], id: string): string {
  const reading = readingsOf(lab).find((each) => each.id === id);
  const own = notes.filter((note) => valueIn(note, id) !== undefined);
  if (!reading || own.length === 0) return t('panel.blank');
  const named = new Set(own.map(({ samples }) => String(samples))).size > 1;
  const lines = own.map(({ values, samples = [] }) => {
    const name = readingInWords({ ...reading, value: values[id] });
    const unit = samples.map((sample) => instrumentName(lab, sample)).join(t('twin.comma'));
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
