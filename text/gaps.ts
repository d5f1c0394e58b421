// What a language lacks, what it has that English no longer does, and what it has got wrong.
import { ENGLISH, type Files, partIn } from './languages.ts';
import { sourcePhrases } from './sources.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;

const interfaceFiles = import.meta.glob('./en/**/*.json', { eager: true, import: 'default' });

function flatten(node: unknown, key = ''): [string, string][] {
  if (typeof node !== 'object' || node === null) return [[key, String(node)]];
  return Object.entries(node).flatMap(([name, part]) => flatten(part, key ? `${key}.${name}` : name));
}

/** The English for each key that each of a language's files should have. */
export function wantedIn(code: string): Record<string, Map<string, string>> {
  const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
  const inItsPlurals = ([key, text]: [string, string]): [string, string][] => {
    if (!PLURAL.test(key) || key.endsWith('_zero')) return [[key, text]];
    return key.endsWith('_other') ? forms.map((form) => [key.replace(PLURAL, `_${form}`), text]) : [];
  };
  const wanted: Record<string, Map<string, string>> = {};
  for (const [path, file] of Object.entries(interfaceFiles))
    wanted[path.replace(`${ENGLISH.code}/`, '')] = new Map(flatten(file).flatMap(inItsPlurals));
  for (const [name, phrases] of Object.entries(sourcePhrases()))
    wanted[`./phrases/${name}.json`] = new Map(phrases.map((phrase) => [phrase, phrase]));
  return wanted;
}

/** Arabic says "one" and "two" by the form of the noun. */
const HAS_DUAL = /\p{Script=Arabic}/u;
/** These forms each stand for one number, which they may say in words. */
const EXACT = /_(zero|one|two)$/;
const BLANKS = /\{+[^{}]*\}+/g;
const FORMULAS = /[A-Z][a-z]?(?:[A-Z][a-z]?|[₀-₉])*[₀-₉⁰¹²³⁴-⁹⁺⁻]+|\b(?:[A-Z][a-z]?)*(?:OH|Cl)\b|\bpH\b/g;

/** What must come through: all blanks, and each formula and number. A number that English spells out may be added. */
function faultIn(source: string, translation: string, decimalMark: string): string | null {
  if (source && !translation.trim()) return 'is empty';
  const blanksOf = (text: string): string => [...new Set(text.match(BLANKS))].sort().join(' ');
  if (blanksOf(source) !== blanksOf(translation))
    return `must have the blanks: ${blanksOf(source) || 'none'}`;
  const formula = source.match(FORMULAS)?.find((each) => !translation.includes(each));
  if (formula) return `has lost ${formula}`;
  const numbersOf = (text: string): string[] => text.match(/(?<![\w-]-|[A-Za-z\d])\d+(?:[.,]\d+)*/g) ?? [];
  const kept = numbersOf(translation);
  const number = numbersOf(source)
    .map((each) => each.replaceAll(',', '').replace('.', decimalMark))
    .find((each) => !kept.includes(each) && !(/^[12]$/.test(each) && HAS_DUAL.test(translation)));
  return number ? `has lost the number ${number}` : null;
}

/** One line for each, naming the file and the key. The files at the paths in `spared` need not be there. */
export function gapsIn(code: string, files: Files, decimalMark: string, spared: string[] = []): string[] {
  const wanted = wantedIn(code);
  return [...new Set([...Object.keys(wanted), ...Object.keys(files)])].flatMap((path) => {
    if (['aliases', 'readings'].includes(partIn(path)) || (spared.includes(path) && !files[path])) return [];
    const [sources, has] = [wanted[path] ?? new Map<string, string>(), new Map(flatten(files[path] ?? {}))];
    const lines = [...has.keys()].filter((key) => !sources.has(key)).map((key) => `stale "${key}"`);
    for (const [key, source] of sources) {
      const translation = has.get(key);
      const fault =
        translation !== undefined &&
        faultIn(
          source,
          EXACT.test(key) && source.includes('{{count}}') ? `${translation}{{count}}` : translation,
          decimalMark,
        );
      if (translation === undefined) lines.push(`lacks "${key}"${key === source ? '' : `: ${source}`}`);
      if (fault) lines.push(`"${key}" ${fault}`);
    }
    return lines.map((line) => `${code}${path.slice(1)}: ${line}`);
  });
}
