// Which languages there are, and how to fetch one. Each is a folder here, named by its code.
import { english, kindIn } from './english.ts';

/** A folder's about.json. */
export interface About {
  /** In the language itself. */
  name: string;
  modelTranslated: boolean;
  decimalMark: string;
  direction: 'ltr' | 'rtl';
}

export interface Strings {
  [key: string]: string | Strings | readonly (string | readonly string[])[];
}
/** Translations, by their English. */
export type Phrases = Record<string, string>;
/** Fetches the translations of something, such as a lesson, into the language with this code. */
export type PhraseSource = (code: string) => Promise<Phrases>;

export interface Language extends About {
  code: string;
  /** The interface, under the keys of `en/`. */
  strings: Strings;
  phrases: Phrases;
  /** More names to find a reagent by, under its id: everyday ones, or how its kanji are read. */
  aliases: Record<string, string[]>;
  /** How words in the titles of lessons are read, where a child may type that instead. */
  readings: Record<string, string>;
}

/** A folder's other files, by their paths within it. */
export type Files = Record<string, Strings>;

export const ENGLISH: Language = {
  code: 'en',
  name: 'English',
  modelTranslated: false,
  decimalMark: '.',
  direction: 'ltr',
  strings: english,
  phrases: {},
  aliases: {},
  readings: {},
};
/** The pseudo-language, which is for tests and is not offered. */
export const PSEUDO = 'qps';

const abouts = import.meta.glob<About>('./*/about.json', { eager: true, import: 'default' });
const folders = import.meta.glob<Files>('./*/index.ts', { import: 'default' });

export const LANGUAGES: readonly (About & { code: string })[] = [
  ENGLISH,
  ...Object.entries(abouts).map(([path, about]) => ({ ...about, code: path.split('/')[1] })),
];

/** The tags of Chinese in Traditional characters. Our `zh/` is in Simplified ones. */
const TRADITIONAL = /^zh-(hant|tw|hk|mo)\b/;

/**
 * The first of `wanted` that we have, or else English. "es-MX" finds `es-MX/` if there is one, and then `es/`.
 * Simplified Chinese does not stand in for Traditional, even though browsers list a bare "zh" after "zh-TW".
 */
export function bestLanguage(wanted: readonly string[]): string {
  const codes = [...LANGUAGES.map(({ code }) => code), PSEUDO];
  let readsTraditional = false;
  for (const each of wanted) {
    const parts = each.trim().toLowerCase().split(/[-_]/, 5);
    if (parts[0] === 'zh' && parts.length > 1) readsTraditional = TRADITIONAL.test(parts.join('-'));
    const fewestParts = parts[0] === 'zh' && readsTraditional ? 2 : 1;
    for (; parts.length >= fewestParts; parts.pop()) {
      const found = codes.find((code) => code.toLowerCase() === parts.join('-'));
      if (found) return found;
    }
  }
  return ENGLISH.code;
}

/** All but the phrases of single lessons, which are fetched with their lessons. */
export const filesOf = (code: string): Promise<Files> => folders[`./${code}/index.ts`]();

export function partIn(path: string): 'strings' | 'phrases' | 'aliases' | 'readings' {
  if (path.startsWith('./phrases/')) return 'phrases';
  return path === './aliases.json' ? 'aliases' : path === './readings.json' ? 'readings' : 'strings';
}

/** Gets a language's translations of something. The pseudo-language has just the phrases that a real one has. */
export async function phrasesIn(code: string, source: PhraseSource): Promise<Phrases> {
  if (code === ENGLISH.code) return {};
  if (code !== PSEUDO) return source(code);
  const { disguise } = await import('./pseudo.ts');
  const real = await source('es');
  return Object.fromEntries(Object.keys(real).map((phrase) => [phrase, disguise(phrase)]));
}

/** Its decimal comma shows up numbers that skip `figure`. */
async function pseudoLanguage(): Promise<Language> {
  const [{ disguiseAll }] = await Promise.all([
    import('./pseudo.ts'),
    import('./workbook-words.ts'),
    import('./live-words.ts'),
  ]);
  const phrases = await phrasesIn(PSEUDO, async (code) => (await loadLanguage(code)).phrases);
  return { ...ENGLISH, code: PSEUDO, decimalMark: ',', strings: disguiseAll(ENGLISH.strings), phrases };
}

export async function loadLanguage(code: string): Promise<Language> {
  if (code === PSEUDO) return pseudoLanguage();
  if (code === ENGLISH.code) return ENGLISH;
  const apparatus: Strings = {};
  const language: Language = {
    ...abouts[`./${code}/about.json`],
    code,
    strings: { apparatus },
    phrases: {},
    aliases: {},
    readings: {},
  };
  for (const [path, file] of Object.entries(await filesOf(code))) {
    const kind = kindIn(path);
    if (kind) apparatus[kind] = file;
    else Object.assign(language[partIn(path)], file);
  }
  return language;
}
