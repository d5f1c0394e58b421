// The one boundary at which outside data becomes ours, and at which a fault in it is put into words.
import type { z } from 'zod';
import { mend } from './mending.ts';
import { type Complaint, complaintOf, pathOf } from './complaint.ts';

/** Input that cannot be used. Its message is one line for a person, naming the field and the cause. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly complaint?: Complaint,
  ) {
    super(message);
  }
}

/** An error about a field, such as "method[2].say"; or with "", about whatever is being read. */
export const refusal = (
  field: string,
  key: string | undefined,
  cause: string,
  values?: Complaint['values'],
): InputError =>
  new InputError(field ? `${field}: ${cause}` : cause, { path: pathOf(field), key, values, cause });

/** Parses data, or throws an `InputError` about its first fault. */
export function readAs<T>(schema: z.ZodType<T>, data: unknown): T {
  let result = schema.safeParse(data, { reportInput: true });
  // Mending a goal's type can bring its own fields' faults to light, hence a few passes.
  for (let pass = 0; pass < 3 && !result.success; pass++) {
    const mended = mend(data, result.error.issues);
    if (mended === data) break;
    result = schema.safeParse((data = mended), { reportInput: true });
  }
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field is also a missing one, and the spelling is the more useful of the two to hear about.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const field = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const more = issues.length > 1 ? ` (and ${issues.length - 1} more)` : '';
  throw new InputError(`${field.replace(/^\./, '') || 'the file'}: ${cause(issue)}${more}`, {
    ...complaintOf(issue),
    cause: cause(issue),
  });
}

function cause(issue: z.core.$ZodIssue): string {
  const found = quote(issue.input);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `${issue.message.replace(/^Invalid input: /, '').replace(/, received .*/, '')}, but found ${found}`;
    case 'invalid_value':
      return `${issue.input === undefined ? 'is missing; it' : `is ${found}, but`} must be ${oneOf(issue.values)}`;
    case 'unrecognized_keys':
      return `unknown field ${issue.keys.slice(0, 5).map(quote).join(', ')}`;
    case 'invalid_format':
      return `${found}: ${issue.message}`;
    case 'too_big':
    case 'too_small':
      return `${issue.message.replace(/^Too \w+: /, '')}${typeof issue.input === 'number' ? `, but found ${found}` : ''}`;
    default:
      return issue.message.replace('Invalid discriminator value. Expected', 'must be one of');
  }
}

function oneOf(values: readonly unknown[]): string {
  return values.length === 1 ? quote(values[0]) : `one of ${values.map(quote).join(', ')}`;
}

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Refuses, before any other complaint, a file of another kind or from a later release. */
export function checkFormat(data: unknown, format: string, latest: number): void {
  if (typeof data !== 'object' || data === null) return;
  if ('format' in data && data.format !== format) {
    throw new InputError(`format: is ${quote(data.format)}, but must be ${quote(format)}`);
  }
  if ('version' in data && typeof data.version === 'number' && data.version > latest) {
    const { version } = data;
    const cause = `${version} is from a later Decant; this one reads up to ${latest}`;
    throw refusal('version', 'later-version', cause, { version, latest });
  }
}
