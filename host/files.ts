// Reads people's files, and their JSON as their editors really save it.
import { readFileSync, statSync } from 'node:fs';
import iconv from 'iconv-lite';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../levels/reading.ts';

const MB = 1024 * 1024;
/** The largest file of each kind, in bytes. */
export const LIMITS = {
  profile: MB,
  lesson: 4 * MB,
  study: MB,
  recording: 100 * MB,
  settings: MB / 2,
  firmware: MB / 2,
  roster: 5 * MB,
  certificate: MB / 2,
};

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'you do not have permission to read it',
  ENOTDIR: 'there is no such folder',
};

type Kind = keyof typeof LIMITS;

function naming<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

const tooLarge = (kind: Kind): InputError =>
  new InputError(`is over the limit of ${LIMITS[kind] / MB} MB for a ${kind} file`);

/** Hands a file's bytes to `read`. Any `InputError` is led by the file's name. */
export function readContents<T>(name: string, bytes: Buffer, kind: Kind, read: (bytes: Buffer) => T): T {
  return naming(name, () => {
    if (bytes.length > LIMITS[kind]) throw tooLarge(kind);
    return read(bytes);
  });
}

export function readFile<T>(path: string, kind: Kind, read: (bytes: Buffer) => T): T {
  return readContents(
    path,
    naming(path, () => readBytes(path, kind)),
    kind,
    read,
  );
}

export const parseJsonBytes = (bytes: Buffer): unknown => parseJson(unfence(decode(bytes)));

export function readJsonFile<T>(path: string, kind: Kind, read: (data: unknown) => T): T {
  return readFile(path, kind, (bytes) => read(parseJsonBytes(bytes)));
}

function readBytes(path: string, kind: Kind): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`is a folder, not a ${kind} file`);
    if (stats.isCharacterDevice() && path !== '/dev/stdin')
      throw new InputError(`is a device, not a ${kind} file`);
    if (stats.size > LIMITS[kind]) throw tooLarge(kind);
    return readFileSync(path);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new InputError(CAUSES[String(error.code)] ?? error.message);
  }
}

/** UTF-8 or UTF-16, with or without a byte-order mark; failing those, what Windows calls ANSI. */
function decode(bytes: Buffer): string {
  // JSON starts with an ASCII character, so a zero byte gives UTF-16 away.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20's own decoder reads this code page as Latin-1, which loses curly quotes and dashes.
    return iconv.decode(bytes, 'windows-1252');
  }
}

/** Takes off the fence that comes along when an example is copied from a guide. */
function unfence(text: string): string {
  return text.trimStart().startsWith('```')
    ? text
        .replace(/```\w*/, '')
        .trimEnd()
        .replace(/```$/, '')
    : text;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('is empty');
  try {
    return JSON.parse(text);
  } catch {
    return parseForgivingly(text);
  }
}

/** Allows comments and trailing commas, and finds the line of any other fault. */
function parseForgivingly(text: string): unknown {
  const errors: ParseError[] = [];
  let data: unknown;
  try {
    data = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) throw new InputError('is not valid JSON: it is nested too deeply');
    throw error;
  }
  if (errors.length === 0) return data;
  const { error, offset, length } = errors[0];
  const line = text.slice(0, offset).split(/\r\n|\r|\n/).length;
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const place =
    offset < text.length ? `at ${JSON.stringify(text.slice(offset, offset + Math.min(length, 20)))}` : '';
  throw new InputError(`line ${line}: is not valid JSON: ${cause} ${place || 'where the file ends'}`);
}
