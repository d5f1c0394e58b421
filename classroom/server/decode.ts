// Turns a user's file into text.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../../levels/schema/reading.ts';

/** The forms of Unicode, which can be told for certain. */
const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
/** The library's names that iconv-lite does not know, or would read less widely. */
const READ_AS: Partial<Record<string, string>> = { ascii: 'utf-8', 'utf-8-sig': 'utf-8' };

export interface Decoded {
  text: string;
  encoding: string;
  /** Whether the encoding is only a guess. An older encoding cannot be told from the bytes alone. */
  isGuess: boolean;
}

/** With no `encoding`, the library picks a form of Unicode or one of `older`. */
export function decode(
  bytes: Uint8Array,
  encoding?: string,
  older: readonly string[] = ['windows-1252'],
): Decoded {
  const options = { includeEncodings: [...UNICODE, ...older], maxBytes: bytes.length + 1 };
  const found = (encoding ?? chardet.detect(bytes, options).encoding ?? 'utf-8').trim().toLowerCase();
  const name = READ_AS[found] ?? found;
  if (!iconv.encodingExists(name))
    throw new InputError(`cannot be read as "${found}", which is not an encoding; try utf-8 or windows-1252`);
  return { text: iconv.decode(bytes, name), encoding: name, isGuess: !encoding && !UNICODE.includes(found) };
}
