// Changing the short name of an unknown, or of something in an investigation, along with every use of it.
import { type LessonFile, type Path, stringsIn, type Unknown, withValue } from './file.ts';
import { type PartFile, takenNames } from './investigation.ts';
import { unknownsOf } from './unknowns.ts';

/** The fields of an investigation that hold a formula, or a list or table of them. */
const FORMULAS = new Set<unknown>(['formula', 'if', 'through', 'correct', 'happens', 'also', 'let']);
/** The fields that hold just a name. */
const NAMES = new Set<unknown>(['change', 'result', 'read', 'for', 'x', 'y']);
/** The lists in a part whose entries have a name as their id. */
const NAMED = new Set<unknown>(['variables', 'columns', 'before', 'after']);

const isFormula = (path: Path): boolean => FORMULAS.has(path.at(-1)) || FORMULAS.has(path.at(-2));
const isName = (path: Path): boolean =>
  NAMES.has(path.at(-1)) || (path.length === 3 && NAMED.has(path[0]) && path[2] === 'id');

const inFormula = (formula: string, from: string, to: string): string =>
  formula.replace(new RegExp(`(?<![\\w."'])${from}(?![\\w(])`, 'g'), to);

const inBlanks = (text: string, from: string, to: string): string =>
  text.replaceAll(`{${from}}`, `{${to}}`).replaceAll(`{${from}.`, `{${to}.`);

function mapStrings<T>(data: T, change: (text: string, path: Path) => string): T {
  let result = data;
  for (const [text, path] of stringsIn(data)) {
    const changed = change(text, path);
    if (changed !== text) result = withValue(result, path, changed);
  }
  return result;
}

export function renameUnknown(file: LessonFile, from: string, to: string): LessonFile {
  const unknowns = unknownsOf(file).map(([name, unknown]): [string, Unknown] => [
    name === from ? to : name,
    unknown.of === from ? { ...unknown, of: to } : unknown,
  ]);
  const renamed = mapStrings(file, (text, path) => {
    if (path[0] === 'unknowns') return text;
    return path[0] === 'investigation' && isFormula(path)
      ? inFormula(text, from, to)
      : inBlanks(text, from, to);
  });
  return { ...renamed, unknowns: Object.fromEntries(unknowns) };
}

/** Renames something of one part, wherever it is used: in that part, and in later ones until one has its own of that name. */
export function renameInPart(file: LessonFile, index: number, from: string, to: string): LessonFile {
  const parts = file.investigation?.parts ?? [];
  const hasOwn = (part: PartFile): boolean =>
    takenNames({ ...file, investigation: { say: '', parts: [part] } }).includes(from);
  const until = parts.findIndex((part, i) => i > index && hasOwn(part));
  const rename = (part: PartFile): PartFile => {
    const renamed = mapStrings(part, (text, path) => {
      if (isFormula(path)) return inFormula(text, from, to);
      if (isName(path)) return text === from ? to : text;
      return inBlanks(text, from, to);
    });
    if (!renamed.let) return renamed;
    const lets = Object.entries(renamed.let).map(
      ([name, formula]) => [name === from ? to : name, formula] as const,
    );
    return { ...renamed, let: Object.fromEntries(lets) };
  };
  return withValue(
    file,
    ['investigation', 'parts'],
    parts.map((part, i) => (i >= index && (until < 0 || i < until) ? rename(part) : part)),
  );
}
