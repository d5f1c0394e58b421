// A lesson file as it is being written: with its unknowns undrawn, and perhaps not yet valid.
import type { z } from 'zod';
import { LESSON_FORMAT, LESSON_VERSION, lessonSchema, readLesson } from '../../../levels/schema/lesson.ts';
import { mend } from '../../../levels/schema/mending.ts';
import { drawUnknowns, hasUnknowns } from '../../../levels/schema/unknowns.ts';
import { upgradeLesson } from '../../../levels/schema/upgrade.ts';

/** Any number or flag may be text instead: an unknown's "{name}", or something mistyped. */
export type Loose<T> = T extends number | boolean
  ? T | string
  : T extends object
    ? { [Key in keyof T]: Loose<T[Key]> }
    : T;

export type Row = Record<string, string | number | boolean>;
export interface Unknown {
  from?: number | string;
  to?: number | string;
  step?: number | string;
  of?: string;
  times?: number | string;
  plus?: number | string;
  options?: Row[];
  example?: number;
}

export type LessonFile = Loose<z.input<typeof lessonSchema>> & { unknowns?: Record<string, Unknown> };
export type BenchFile = LessonFile['bench'];
export type ItemFile = NonNullable<BenchFile['items']>[number];
export type BlockFile = NonNullable<BenchFile['solids']>['blocks'][number];
export type SupplyFile = NonNullable<ItemFile['contents']>[number];
export type StepFile = LessonFile['steps'][number];
export type StarFile = NonNullable<LessonFile['stars']>[number];
export type GoalFile = NonNullable<StepFile['goals']>[number];
export type QuestionFile = NonNullable<StepFile['question']>;
export type QuantityFile = Extract<GoalFile, { type: 'value' }>['of'];

export const blankFile = (): LessonFile => ({
  format: LESSON_FORMAT,
  version: LESSON_VERSION,
  id: 'experiment',
  topic: 'chemistry',
  title: '',
  summary: '',
  bench: { chemistry: true, items: [] },
  steps: [],
  solution: [],
});

/** The file as it is, but for slips such as "Conical flask". Throws an `InputError` if it is not a lesson. */
export function openFile(data: unknown): LessonFile {
  if (readLesson(data).investigation) return { ...(data as LessonFile), bench: {}, steps: [], solution: [] };
  data = upgradeLesson(data);
  for (let pass = 0; pass < 3; pass++) {
    const { error } = lessonSchema.safeParse(hasUnknowns(data) ? drawUnknowns(data, 1) : data);
    if (error) data = mend(data, error.issues);
  }
  // A lesson taken from a recording may hold another draw's bench, which would be proved in place of its own.
  return withValue(data as LessonFile, ['example'], undefined);
}

/** An id made from a title, and made unique by a tag. A title may be in any script. */
export function idFrom(title: string, tag: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  return [...(words ?? ['experiment']), tag].join('-');
}

export type Path = readonly (string | number)[];

/** Whether `path` leads to the place `outer`, or to something inside it. */
export const isWithin = (path: Path, outer: Path): boolean => outer.every((key, i) => path[i] === key);

/** A copy of a list in which two entries have changed places. */
export const swapped = <T>(list: readonly T[], a: number, b: number): T[] =>
  list.with(a, list[b]).with(b, list[a]);

/** Every string in some data, with its place. */
export function* stringsIn(node: unknown, path: Path = []): Generator<[string, Path]> {
  if (typeof node === 'string') yield [node, path];
  if (typeof node !== 'object' || node === null) return;
  for (const [key, part] of Object.entries(node))
    yield* stringsIn(part, [...path, Array.isArray(node) ? Number(key) : key]);
}

export const valueAt = (node: unknown, path: Path): unknown =>
  path.reduce((part, key) => (part as Record<string | number, unknown> | undefined)?.[key], node);

/** A copy with one value changed, or with `undefined` taken out. All else is shared. */
export function withValue<T>(node: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const parts = (node ?? {}) as Record<string | number, unknown>;
  const part = withValue(parts[key], rest, value);
  if (Array.isArray(node))
    return (part === undefined ? node.toSpliced(Number(key), 1) : node.with(Number(key), part)) as T;
  const entries = Object.entries({ ...parts, [key]: part });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as T;
}
