// The notebook as columns, for its table, its graph and its CSV file.
import { isInstrument, SCALES } from '../../lab/instruments.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Entry } from '../../lab/notebook.ts';
import { t } from '../text/text.ts';
import { instrumentName } from './panel.ts';

export const TIME = 'time';

export interface Column {
  id: string;
  heading: string;
}

export const valueIn = ({ seconds, values }: Entry, id: string): number | undefined =>
  Object.hasOwn(values, id) ? values[id] : id === TIME ? seconds : undefined;

export function columnsOf(lab: Lab): Column[] {
  const instruments = [...lab.items.map(({ plan }) => plan), ...lab.mats].flatMap(({ id, kind }) => {
    if (!isInstrument(kind)) return [];
    const [name, { unit }] = [instrumentName(lab, id), SCALES[kind]];
    return { id, heading: unit ? t('notebook.heading', { name, unit }) : name };
  });
  return [{ id: TIME, heading: t('notebook.time') }, ...instruments];
}

/** With a byte-order mark, for Excel; and a name that looks like a formula stays text. */
export async function csvOf(columns: readonly Column[], entries: readonly Entry[]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const rows = entries.map((entry) => columns.map(({ id }) => valueIn(entry, id) ?? ''));
  return `\ufeff${Papa.unparse([columns.map(({ heading }) => heading), ...rows], { escapeFormulae: true })}\r\n`;
}
