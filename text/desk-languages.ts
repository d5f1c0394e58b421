// Languages with the words of the teacher's pages added. Only those pages and the host import this.
import type { TFunction } from 'i18next';
import './desk-words.ts';
import {
  ENGLISH,
  type Files,
  type Language,
  loadLanguage,
  PSEUDO,
  type Strings,
  type Phrases,
  phrasesIn,
} from './languages.ts';
import { type Sentence, worded } from './sentence.ts';
import { translatorFor } from './translator.ts';

const files = import.meta.glob<Strings>(['./*/desk/*.json', '!./en/**'], { import: 'default' });

/** The files in a language's `desk` folder, by their paths within the language's folder. */
export async function deskFilesOf(code: string): Promise<Files> {
  const own = Object.entries(files).filter(([path]) => path.startsWith(`./${code}/`));
  const loaded = own.map(async ([path, load]) => [path.replace(`/${code}/`, '/'), await load()] as const);
  return Object.fromEntries(await Promise.all(loaded));
}

const phraseFiles = import.meta.glob<Phrases>('./*/phrases/desk.json', { import: 'default' });

export async function loadDeskLanguage(code: string): Promise<Language> {
  if (code === ENGLISH.code) return ENGLISH;
  const [language, own, more] = await Promise.all([
    loadLanguage(code),
    deskFilesOf(code),
    phrasesIn(code, async (real) => (await phraseFiles[`./${real}/phrases/desk.json`]?.()) ?? {}),
  ]);
  const phrases = { ...language.phrases, ...more };
  if (code === PSEUDO) return { ...language, phrases };
  const desk = Object.entries(own).map(
    ([path, file]) => [path.slice('./desk/'.length, -'.json'.length), file] as const,
  );
  return { ...language, phrases, strings: { ...language.strings, desk: Object.fromEntries(desk) } };
}

/** A language's code as `Intl` takes it. Its digits are 0 to 9, as they are on the bench. */
export const localeOf = (code: string): string =>
  code === ENGLISH.code || code === PSEUDO ? 'en-GB' : `${code}-u-nu-latn`;

/** What is needed to write in a language that is not on the screen, as for a card or a report. */
export interface Writer extends Pick<Language, 'code' | 'direction' | 'decimalMark'> {
  t: TFunction;
  locale: string;
  /** Translates a lesson's or a study's own text, if it came with Decant. */
  phrase: (english: string) => string;
}

function writerOf(language: Language): Writer {
  const { code, direction, decimalMark, t, wording } = translatorFor(language);
  return {
    code,
    direction,
    decimalMark,
    t: t as unknown as TFunction,
    locale: localeOf(code),
    phrase: wording.phrase,
  };
}

export const ENGLISH_WRITER = writerOf(ENGLISH);

/** `code` must be one of ours, as `bestLanguage` gives. */
export const writerIn = async (code: string): Promise<Writer> => writerOf(await loadDeskLanguage(code));

export const englishOf = (said: Sentence): string => worded(said, ENGLISH_WRITER.t);
