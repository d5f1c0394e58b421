// A file's unknowns: what they can stand for, and the samples that learners may be given.
import { drawUnknowns } from '../../levels/unknowns.ts';
import { type LessonFile, type Path, type Row, stringsIn, type Unknown, withValue } from './file.ts';

/** For each unknown that is drawn: its number, or its row. */
export type Sample = Record<string, number>;
export const MOST_SAMPLES = 6;

export const unknownsOf = ({ unknowns = {} }: LessonFile): [string, Unknown][] => Object.entries(unknowns);
const drawn = (file: LessonFile): [string, Unknown][] =>
  unknownsOf(file).filter(([, { of }]) => of === undefined);

/** The values to try: every row; or the middle of a range, and its ends. The example comes first. */
function valuesOf({ options, example, ...range }: Unknown): number[] {
  const [from, to, step] = [Number(range.from), Number(range.to), Number(range.step)];
  const last = Math.floor((to - from) / step + 1e-9);
  const values = options
    ? options.map((_, row) => row)
    : [Math.floor(last / 2), 0, last].map((place) => Number((from + step * place).toPrecision(8)));
  const possible = example !== undefined && (options ? example in options : example >= from && example <= to);
  return [...new Set([...(possible ? [example] : []), ...values])];
}

/** Samples that between them have each of those values, up to `most`. With no unknowns there is one, which is empty. */
export function samplesOf(file: LessonFile, most = MOST_SAMPLES): Sample[] {
  const lists = drawn(file).map(([name, unknown]) => [name, valuesOf(unknown)] as const);
  const length = Math.min(most, Math.max(1, ...lists.map(([, values]) => values.length)));
  return Array.from({ length }, (_, i) =>
    Object.fromEntries(lists.map(([name, values]) => [name, values[i % values.length]])),
  );
}

/** How many different samples learners may be given. */
export const countSamples = (file: LessonFile): number =>
  drawn(file).reduce(
    (count, [, { options, from, to, step }]) =>
      count * (options?.length ?? Math.floor((Number(to) - Number(from)) / Number(step) + 1e-9) + 1),
    1,
  );

/** The file with a sample's values in place. Throws an `InputError` if its unknowns are at fault. */
export function drawSample(file: LessonFile, sample: Sample): LessonFile {
  if (!file.unknowns) return file;
  const narrowed = unknownsOf(file).map(([name, unknown]): [string, Unknown] => {
    const { options, of, times, plus } = unknown;
    if (of !== undefined) return [name, unknown];
    const value = sample[name];
    return [name, options ? { options: [options[value]] } : { from: value, to: value, step: 1, times, plus }];
  });
  return drawUnknowns({ ...file, unknowns: Object.fromEntries(narrowed) }, 1) as LessonFile;
}

/** Says which sample the worked solution is for. */
export const withExample = (file: LessonFile, sample: Sample): LessonFile =>
  Object.entries(sample)
    .filter(([name]) => file.unknowns?.[name])
    .reduce((all, [name, value]) => withValue(all, ['unknowns', name, 'example'], value), file);

export const hasExample = (file: LessonFile): boolean =>
  unknownsOf(file).some(([, { example }]) => example !== undefined);

export function sampleInWords(file: LessonFile, sample: Sample): string {
  const parts = Object.entries(sample).map(([name, value]) => {
    const { options, times = 1, plus = 0 } = file.unknowns?.[name] ?? {};
    if (options) return `${name} is ${options[value].name ?? `number ${value + 1}`}`;
    return `${name} is ${Number((value * Number(times) + Number(plus)).toPrecision(8))}`;
  });
  return parts.join(', ');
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
    for (const [, name] of text.matchAll(/\{([\w.]+)\}/g)) yield [name, path];
}

export function addUnknown(file: LessonFile, wanted: string, unknown: Unknown): LessonFile {
  let name = wanted;
  for (let number = 2; name in (file.unknowns ?? {}); number++) name = `${wanted}${number}`;
  // The inspector would give it away.
  return withValue(file.unknowns ? file : { ...file, inspector: false }, ['unknowns', name], unknown);
}

export function removeUnknown(file: LessonFile, name: string): LessonFile {
  const left = withValue(file, ['unknowns', name], undefined);
  return unknownsOf(left).length > 0 ? left : withValue(left, ['unknowns'], undefined);
}

export function renameUnknown(file: LessonFile, from: string, to: string): LessonFile {
  const unknowns = unknownsOf(file).map(([name, unknown]): [string, Unknown] => [
    name === from ? to : name,
    unknown.of === from ? { ...unknown, of: to } : unknown,
  ]);
  let renamed: LessonFile = { ...file, unknowns: Object.fromEntries(unknowns) };
  for (const [text, path] of stringsIn({ ...file, unknowns: undefined })) {
    const changed = text.replaceAll(`{${from}}`, `{${to}}`).replaceAll(`{${from}.`, `{${to}.`);
    if (changed !== text) renamed = withValue(renamed, path, changed);
  }
  return renamed;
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
