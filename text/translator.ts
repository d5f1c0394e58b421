// The functions that put keys, phrases and numbers into one language. They need no screen, so the host uses them too.
import { createInstance, type FormatterModule } from 'i18next';
import type { DeskWords } from './desk-words.ts';
import { type english, englishAdditions } from './english.ts';
import { ENGLISH, type Language, type Phrases } from './languages.ts';
import type { Wording } from './message.ts';
import type { LiveWords } from './live-words.ts';
import type { WorkbookWords } from './workbook-words.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english & WorkbookWords & LiveWords & { desk: DeskWords } };
  }
}

type Translate = (...asked: unknown[]) => unknown;

export interface Translator extends Language {
  t: Translate;
  wording: Wording;
}

export const phraseLookup =
  (phrases: Phrases) =>
  (english: string): string =>
    (Object.hasOwn(phrases, english) && phrases[english]) || english;

const MOST_REMEMBERED = 2000;

/** The bench asks for the same words many times a second, and i18next is slow to find them. */
function remembering(translate: Translate): Translate {
  const known = new Map<unknown, unknown>();
  let additions = englishAdditions;
  return (...asked) => {
    const key = asked.length === 1 ? asked[0] : JSON.stringify(asked);
    if (known.size > MOST_REMEMBERED || additions !== englishAdditions) known.clear();
    additions = englishAdditions;
    if (!known.has(key)) known.set(key, translate(...asked));
    return known.get(key);
  };
}

/** English stands in for whatever the language lacks. */
export function translatorFor(language: Language): Translator {
  const { code, strings, phrases, decimalMark } = language;
  const number = (value: number): string => String(value).replace('.', decimalMark);
  const i18n = createInstance().use<FormatterModule>({
    type: 'formatter',
    init() {},
    add() {},
    addCached() {},
    format: (value: string | number) => (typeof value === 'number' ? number(value) : value),
  });
  void i18n.init({
    initAsync: false,
    lng: code,
    fallbackLng: ENGLISH.code,
    resources: { en: { translation: ENGLISH.strings }, [code]: { translation: strings } },
    // Preact puts strings into the page as text, and a lesson's own words must not be read as keys.
    interpolation: { escapeValue: false, skipOnVariables: true, alwaysFormat: true },
  });
  return {
    ...language,
    t: remembering(i18n.t as unknown as Translate),
    wording: { phrase: phraseLookup(phrases), number },
  };
}
