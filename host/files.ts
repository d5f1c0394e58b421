// Reads people's files, and their JSON as their editors really save it.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { decode } from '../classroom/server/decode.ts';
import { InputError } from '../levels/schema/reading.ts';
import { sentence } from '../text/sentence.ts';
import { Fault, fileFault } from '../classroom/server/faults.ts';

const MB = 1024 * 1024;
/** The largest file of each kind, in bytes. */
const LIMITS = {
  profile: MB,
  lesson: 4 * MB,
  study: MB,
  recording: 100 * MB,
  settings: MB / 2,
  firmware: MB / 2,
  roster: 5 * MB,
  certificate: MB / 2,
  password: 4096,
};

/** This name stands for standard input on every system, and the limits hold for that too. */
export const STANDARD_INPUT = '/dev/stdin';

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

function tooLarge(kind: Kind): InputError {
  const limit = LIMITS[kind] < MB / 2 ? `${LIMITS[kind] / 1024} KB` : `${LIMITS[kind] / MB} MB`;
  return new InputError(`is over the limit of ${limit} for a ${kind} file`);
}

/** Hands a file's bytes to `read`, and puts the file's name at the start of any `InputError`. */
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

export const parseJsonBytes = (bytes: Buffer): unknown => parseJson(unfence(decode(bytes).text));

export function readJsonFile<T>(path: string, kind: Kind, read: (data: unknown) => T): T {
  return readFile(path, kind, (bytes) => read(parseJsonBytes(bytes)));
}

/** A pipe states no size and may never end, so reading stops as soon as the limit is passed. */
function readUpToLimit(file: number, kind: Kind): Buffer {
  const [pieces, piece] = [[] as Buffer[], Buffer.alloc(64 * 1024)];
  for (let size = 0; size <= LIMITS[kind];) {
    try {
      const count = readSync(file, piece);
      if (count === 0) return Buffer.concat(pieces);
      pieces.push(Buffer.from(piece.subarray(0, count)));
      size += count;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error, and a pipe that does not block may have nothing yet.
      if (code === 'EOF') return Buffer.concat(pieces);
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  throw tooLarge(kind);
}

function readBytes(path: string, kind: Kind): Buffer {
  try {
    if (path === STANDARD_INPUT) return readUpToLimit(0, kind);
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`is a folder, not a ${kind} file`);
    if (stats.isCharacterDevice()) throw new InputError(`is a device, not a ${kind} file`);
    if (stats.size > LIMITS[kind]) throw tooLarge(kind);
    const file = openSync(path, 'r');
    try {
      return readUpToLimit(file, kind);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new InputError(CAUSES[String(error.code)] ?? error.message);
  }
}

/** Takes off the Markdown code fence that comes along when an example is copied from a guide. */
function unfence(text: string): string {
  return text.trimStart().startsWith('```')
    ? text
        .replace(/```\w*/, '')
        .trimEnd()
        .replace(/```$/, '')
    : text;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw fileFault('empty');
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
  const fault = `${cause} ${place || 'where the file ends'}`;
  throw new Fault(
    sentence('desk.faults.notJson', { file: '', line, fault }),
    `line ${line}: is not valid JSON: ${fault}`,
  );
}
