// A class list's bytes as rows. Old encodings are guessed by a library, and the teacher is shown the others.
//
// UTF-8 and UTF-16 are recognised. Any other is a guess among the few that suit the teacher's language, and is always flagged.
import { desk } from '../../../text/desk-words.ts';
import { sentence } from '../../../text/sentence.ts';
import type { Reading } from '../../shared/api.ts';
import { decode, type Decoded } from '../decode.ts';
import { fileFault } from '../faults.ts';
import { type Problem, problemAt, type Row, rowsOf, tidy } from './table.ts';

const ENCODINGS: Record<string, string> = desk.faults.encoding;
/**
 * The library chooses only among these encodings, because names give it little to go by. If Windows-1250 or 1251 is
 * offered too, it misreads Spanish names such as Muñoz.
 */
const GUESSED = ['windows-1252', 'macroman', 'cp932', 'gb18030'];
/** Fewer still, where the teacher's language is known. Otherwise some short Western lists are read as Japanese. */
const GUESSED_IN = new Map([
  ['en', ['windows-1252', 'macroman']],
  ['es', ['windows-1252', 'macroman']],
  ['ja', ['cp932', 'windows-1252']],
  ['zh', ['gb18030', 'windows-1252']],
  ['ar', ['windows-1256', 'windows-1252']],
]);
const NOT_ASCII = /[^\0-\x7f]/;

export interface EncodingChoice {
  /** With none, it is guessed. */
  encoding?: string;
  /** The teacher's language, which guides the guess. */
  language?: string;
}

const decodeList = (bytes: Uint8Array, { encoding, language = '' }: EncodingChoice): Decoded =>
  decode(bytes, encoding, GUESSED_IN.get(language) ?? GUESSED);

export const textOf = (bytes: Uint8Array, choice: EncodingChoice): string => decodeList(bytes, choice).text;

/** The first few cells that depend on the encoding. */
const sampleOf = (text: string): string =>
  text
    .split(/[\r\n\t,;|"]+/, 2000)
    .filter((cell) => NOT_ASCII.test(cell))
    .slice(0, 2)
    .map((cell) => tidy(cell).slice(0, 30))
    .join(', ');

export interface TextTable extends Pick<Reading, 'encoding' | 'encodings'> {
  rows: Row[];
  problems: Problem[];
}

export function readText(bytes: Uint8Array, choice: EncodingChoice): TextTable {
  const asked = choice.encoding;
  const { text, encoding, isGuess } = decodeList(bytes, choice);
  const start = text.slice(0, 2000).replace(/[\t\n\r\f]/g, '');
  const oddities = start.match(/[\p{Cc}\p{Co}\p{Cn}]/gu)?.length ?? 0;
  if (/^\s*(%PDF|\{\\rtf|<[?!a-z])/i.test(start) || oddities > 2)
    throw asked ? fileFault('notTableAs', { encoding: asked }) : fileFault('notTable');
  const rows = rowsOf(text);
  const affected = rows.find(({ cells }) => cells.some((cell) => NOT_ASCII.test(cell)));
  const choices = affected && (isGuess || asked) ? { [encoding]: encoding, ...ENCODINGS } : {};
  const encodings = Object.entries(choices).map(([name, label]) => ({
    name,
    label,
    sample: sampleOf(textOf(bytes.subarray(0, 64 * 1024), { encoding: name })),
  }));
  const guess = sentence('desk.faults.list.guess', { encoding, sample: sampleOf(text) });
  return {
    rows,
    encoding,
    encodings,
    problems: isGuess && affected ? [problemAt(affected.line, guess)] : [],
  };
}
