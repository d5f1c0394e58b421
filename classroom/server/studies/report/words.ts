// The language that a report is being written in.
import type { ParseKeys, TFunction } from 'i18next';
import { ENGLISH_WRITER, type Writer } from '../../../../text/desk-languages.ts';
import { desk } from '../../../../text/desk-words.ts';
import { hasRightToLeft } from '../../../../text/scripts.ts';
import { type Sentence, worded } from '../../../../text/sentence.ts';
import { type Content, type Html, markup } from './html.ts';

let writer = ENGLISH_WRITER;

/** A report is written at one go, with nothing awaited, so no other can begin meanwhile. */
export function writtenBy(own: Writer, write: () => string): string {
  writer = own;
  try {
    return write();
  } finally {
    writer = ENGLISH_WRITER;
  }
}

export const t = ((key: string, values?: Sentence['values']) =>
  worded({ key, values }, writer.t)) as unknown as TFunction;

/** A study's own text, which has a translation only if it came with Decant. */
export const words = (text: string): string => writer.phrase(text);

/** An assist as a table's cell has it, such as "doses" or "textSize=150". One from a later release keeps its id. */
export function assistInWords(cell: string): string {
  const [id, setting = ''] = cell.split('=');
  const { name: names, value: values } = desk.lessons.assists;
  if (!Object.hasOwn(names, id)) return cell;
  const name = t(`desk.lessons.assists.name.${id as keyof typeof names}`);
  if (setting === '') return name;
  const isNamed = Object.hasOwn(values, setting);
  const value = isNamed ? t(`desk.lessons.assists.value.${setting as keyof typeof values}`) : setting;
  return t('desk.lessons.assists.setTo', { name, value });
}

export const decimalMark = (): string => writer.decimalMark;

/** Among right-to-left words a minus sign would stand to the right of its number, unless the two are isolated. */
export const signKeptLeft = (number: string): string =>
  writer.direction === 'rtl' && number.startsWith('−') ? `\u2066${number}\u2069` : number;

export const grouped = (count: number): string => count.toLocaleString(writer.locale);

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat(writer.locale, { type: 'unit' }).format(items);

/** Stands either side of a part's name. It is a noncharacter, which no text holds. */
const MARK = '\uFDD0';

/** A whole sentence with markup in its blanks. Among right-to-left words, each part keeps its own direction. */
export function said(
  key: ParseKeys,
  parts: Record<string, Content>,
  values: Record<string, number> = {},
): Html {
  const marks = Object.fromEntries(Object.keys(parts).map((name) => [name, MARK + name + MARK]));
  const pieces = worded({ key, values: { ...values, ...marks } }, writer.t).split(MARK);
  // Left to itself a browser goes by the first letter, which may be a unit's.
  const kept = (part: Content): Content =>
    writer.direction === 'rtl'
      ? markup`<bdi dir="${hasRightToLeft(markup`${part}`.text) ? 'rtl' : 'ltr'}">${part}</bdi>`
      : part;
  return markup`${pieces.map((piece, i) => (i % 2 ? kept(parts[piece]) : piece))}`;
}
