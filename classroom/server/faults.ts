// The ways in which a request is turned down, and the disk's faults in plain words.
import { InputError } from '../../levels/reading.ts';

/** Its message is for the person who asked. A plain `InputError` has status 400. */
export class Refused extends InputError {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfter_s?: number,
  ) {
    super(message);
  }
}

/** Another teacher's things are reported just as missing ones are. */
export function found<T>(row: T | undefined, what: string): T {
  if (row === undefined) throw new Refused(404, `There is no such ${what}.`);
  return row;
}

const CAUSES: [RegExp, string][] = [
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_PERM)/, 'it is read-only, or you may not write there'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full'],
  [/^(ENOENT|ENOTDIR)/, 'there is no such folder'],
  [/^(EISDIR|SQLITE_CANTOPEN)/, 'it cannot be opened as a file'],
  [/^SQLITE_NOTADB/, 'is not a Decant classroom'],
  [/^SQLITE_CORRUPT/, 'is damaged'],
  [/^SQLITE_BUSY/, 'another program is using the classroom; try again'],
];

export function inWords(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof InputError) return error.message;
  const code = 'code' in error ? String(error.code) : '';
  const known = CAUSES.find(([pattern]) => pattern.test(code));
  if (known) return known[1];
  const [line] = error.message.split('\n');
  const isAddon = code.startsWith('ERR_DLOPEN') || /bindings file|native addon/.test(line);
  return isAddon ? `SQLite could not be loaded; "npm rebuild better-sqlite3" may mend it (${line})` : line;
}

/** Whether lists and objects go more than `limit` deep. */
export function isTooDeep(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return limit === 0 || Object.values(value).some((inner) => isTooDeep(inner, limit - 1));
}

/** Leads any `InputError` with the name of the file that it is about. */
export async function naming<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
