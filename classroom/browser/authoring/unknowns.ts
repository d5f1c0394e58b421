// A file's unknowns: naming them, using them and changing them.
import { t } from '../../../text/text.ts';
import { type LessonFile, type Path, type Row, stringsIn, type Unknown, withValue } from './file.ts';
import { BLANK } from '../../../text/message.ts';

export const unknownsOf = ({ unknowns = {} }: LessonFile): [string, Unknown][] => Object.entries(unknowns);

/** For "{acid}" or "{salt.name}", where a form would show a value. */
export function unknownInWords(use: string): string {
  const [name, field = 'id'] = use.slice(1, -1).split('.');
  return t(field === 'id' ? 'desk.editor.unknowns.inline' : 'desk.editor.unknowns.fieldInline', {
    name,
    field,
  });
}

/** The same, where it stands alone. */
export function unknownTitle(use: string): string {
  const [name, field = 'id'] = use.slice(1, -1).split('.');
  return t(field === 'id' ? 'desk.editor.unknowns.named' : 'desk.editor.unknowns.fieldNamed', {
    name,
    field,
  });
}

/** Every "name" and "name.field" that may stand between braces. */
export const namesOf = (file: LessonFile): string[] =>
  unknownsOf(file).flatMap(([name, { options }]) =>
    options
      ? Object.keys(options[0] ?? {})
          .filter((field) => options.every((row) => field in row))
          .map((field) => `${name}.${field}`)
      : name,
  );

/** Every use of an unknown, outside the list of them. */
export function* usesIn(file: LessonFile): Generator<[name: string, path: Path]> {
  for (const [text, path] of stringsIn({ ...file, unknowns: undefined }))
    for (const [, name] of text.matchAll(BLANK)) yield [name, path];
}

export function addUnknown(file: LessonFile, name: string, unknown: Unknown): LessonFile {
  // The inspector would give it away.
  return withValue(file.unknowns ? file : { ...file, inspector: false }, ['unknowns', name], unknown);
}

export function removeUnknown(file: LessonFile, name: string): LessonFile {
  const left = withValue(file, ['unknowns', name], undefined);
  return unknownsOf(left).length > 0 ? left : withValue(left, ['unknowns'], undefined);
}

/** A row for one more reagent, for which no choice is right yet. */
export function rowFor({ id, name }: { id: string; name: string }, like: Row = {}): Row {
  const flags = Object.keys(like).filter((field) => typeof like[field] === 'boolean');
  return { ...Object.fromEntries(flags.map((field) => [field, false])), id, name };
}

/** Whether its rows hold only a reagent, and which choices are right for it. Other tables are left as they are. */
export const isReagentList = ({ options }: Unknown): boolean =>
  options?.every(
    (row) =>
      'id' in row &&
      Object.entries(row).every(
        ([field, value]) => ['id', 'name'].includes(field) || typeof value === 'boolean',
      ),
  ) ?? false;

/** Makes a choice's being right depend on an unknown's row, by a new field that starts false. */
export function dependOn(file: LessonFile, path: Path, name: string): LessonFile {
  const rows = file.unknowns?.[name].options ?? [];
  let number = 1;
  while (rows.some((row) => `right${number}` in row)) number++;
  const marked = rows.map((row) => ({ ...row, [`right${number}`]: false }));
  return withValue(withValue(file, ['unknowns', name, 'options'], marked), path, `{${name}.right${number}}`);
}
