import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** Enough to tell an encoding by. */
const SAMPLE = 64 * 1024;

export function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return iconv.decode(buffer, encodingOf(buffer));
}

/** A list of names is too short for chardet's statistics to tell the usual encodings apart, so it is asked last. */
function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] || bytes[3] ? 'utf-16le' : 'utf-32le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows by the zero beside each separator and line ending.
  if (sample.filter((byte) => byte === 0).length > sample.length / 20) return 'utf-16';
  if (isUtf8(bytes)) return 'utf-8';
  // Accents can pass for kanji too, but only in the middle of a Latin word.
  const japanese = iconv.decode(sample, 'shift_jis').slice(0, -1);
  if (!japanese.includes('\ufffd') && /(?<!\p{L})[ぁ-ヿ一-鿿]+(?!\p{L})/u.test(japanese)) return 'shift_jis';
  const western = sample.toString('latin1');
  const guess = /[\x80-\xff]{4}/.test(western) && detect(sample);
  if (guess && iconv.encodingExists(guess)) return guess;
  // Excel for Mac keeps its accented letters where Windows keeps daggers and gaps.
  return /[a-z][\x87-\x89\x8d-\x90\x9f]/i.test(western) ? 'macintosh' : 'windows-1252';
}
