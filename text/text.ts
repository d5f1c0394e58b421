// The language on the screen, and the functions that put text into it.
import { computed, signal } from '@preact/signals';
import type { TFunction } from 'i18next';
import type { BenchPlan, ItemPlan } from '../lab/bench.ts';
import type { Station } from '../lab/places.ts';
import type { Lesson, Unlock } from '../levels/schema/lesson.ts';
import { english } from './english.ts';
import { ENGLISH, type Language, type Phrases } from './languages.ts';
import { BLANK, inEnglish, inWords, type Message, messageIn } from './message.ts';
import type { Item } from '../lab/item.ts';
import { stringsIn } from './origins.ts';
import { isLatinProse } from './scripts.ts';
import { phraseLookup, translatorFor } from './translator.ts';

const translator = signal(translatorFor(ENGLISH));
/** The code of the language on the screen. Text that is kept, and not made anew as it is drawn, must follow it. */
export const language = computed(() => translator.value.code);
export const direction = computed(() => translator.value.direction);
const usesLatin = computed(() => /\p{Script=Latin}/u.test(translator.value.name));
/** The language that a text on the screen is in. Where ours has another script, Latin words can only be English. */
export const languageOf = (text: string): string =>
  !usesLatin.value && isLatinProse(text) ? ENGLISH.code : language.value;
/** Whether the language that is wanted could not be fetched, so that the one before it still shows. */
export const languageFailed = signal(false);

/** Puts a language on the screen. With null, for one that could not be fetched, it keeps the last. */
export function showLanguage(loaded: Language | null): void {
  languageFailed.value = !loaded;
  if (loaded && loaded.code !== language.peek()) translator.value = translatorFor(loaded);
  Object.assign(document.documentElement, { lang: language.peek(), dir: translator.peek().direction });
}

/** Adds to the phrases of the language on the screen. */
export function addPhrases(more: Phrases): void {
  const known = translator.peek();
  if (Object.keys(more).every((english) => Object.hasOwn(known.phrases, english))) return;
  const phrases = { ...known.phrases, ...more };
  translator.value = { ...known, phrases, wording: { ...known.wording, phrase: phraseLookup(phrases) } };
}

/** The interface's text. Like `words` and `figure`, it redraws the panel that calls it when the language changes. */
export const t = ((...asked: unknown[]) => translator.value.t(...asked)) as unknown as TFunction;

/** The key and values of each sentence that had blanks, in the lessons that have been met. */
const lessonMessages = new Map<string, Message>();

/** Call before a lesson's text is shown, so that its sentences with unknowns in them can be translated. */
export function meetLesson<Met extends Pick<Lesson, 'messages'> | undefined>(lesson: Met): Met {
  for (const [sentence, message] of Object.entries(lesson?.messages ?? {}))
    lessonMessages.set(sentence, message);
  return lesson;
}

/** Whether a built-in lesson is in the language on the screen. Its summary is in its own file of phrases, and no other. */
export const isTranslated = ({ summary }: Pick<Lesson, 'summary'>): boolean =>
  language.value === ENGLISH.code || Object.hasOwn(translator.value.phrases, summary);

/** The built-in lesson that is being played or read, if any. */
export const builtInOnShow = signal<Lesson | null>(null);
/** All its text if it is not translated, since it then stays in English even where it shares a sentence with one that is. */
const untranslated = computed(() => {
  const lesson = builtInOnShow.value;
  return lesson && !isTranslated(lesson) ? new Set(stringsIn(lesson)) : null;
});

/** A lesson's own text, or a message from the model, in the learner's language. What has no translation is left alone. */
export function words(text: string | Message): string {
  const { wording, phrases } = translator.value;
  const message = typeof text === 'string' ? lessonMessages.get(text) : text;
  if (message && untranslated.value?.has(message.key.trim())) return inEnglish(message);
  if (typeof text !== 'string') return inWords(text, wording);
  if (untranslated.value?.has(text)) return text;
  return message && Object.hasOwn(phrases, message.key) ? inWords(message, wording) : wording.phrase(text);
}

/** Like `words`, for what a child was told. That is stored in English, with any blanks already filled. */
export function storedWords(sentence: string): string {
  const known = words(sentence);
  if (known !== sentence) return known;
  // A key that is mostly blanks would fit a teacher's own sentences too.
  const fitting = Object.keys(translator.value.phrases)
    .filter((key) => 2 * key.replace(BLANK, '').length > sentence.length)
    .flatMap((key) => messageIn(sentence, key) ?? []);
  return fitting.length > 0 ? words(fitting[0]) : sentence;
}

/** A lesson's title or summary for searching: as it is shown, and then with its kanji spelt out as they are read. */
export function wordsAndReading(english: string): string {
  const [shown, { readings }] = [words(english), translator.value];
  return `${shown} ${shown.replace(/\p{Script=Han}+/gu, (kanji) => readings[kanji] ?? kanji)}`;
}

/** What else the language calls a reagent. */
export const aliasesOf = (id: string): readonly string[] => translator.value.aliases[id] ?? [];

/** What a definition of apparatus says. Its key is one of the interface's. */
export const apparatusWords = ({ key, values }: Message): string =>
  String(translator.value.t(key, { ...values }));

/** The name of a kind of apparatus, or of a vessel that has no kind. */
export const kindName = (kind: string | undefined): string =>
  kind === undefined ? t('name.custom') : apparatusWords({ key: `apparatus.${kind}.name` });

/** The name of something that a lesson unlocks. */
export const unlockName = (name: Unlock): string =>
  name in english.apparatus ? kindName(name) : apparatusWords({ key: `name.${name}` });

export function labelOf({
  plan: { id, label, kind },
}: {
  plan: Pick<ItemPlan, 'id' | 'label' | 'kind'>;
}): string {
  if (label) return words(label);
  const number = /-(\d+)$/.exec(id)?.[1];
  return number ? t('stock.numbered', { name: kindName(kind), number }) : kindName(kind);
}

/** The key of the words for putting something at a station. Their blank is the station's name. */
export function putKeyOf({ item }: Station, placed?: Pick<Item, 'role'>): string {
  if (item?.traits.platform && placed?.role === 'burner') return 'play.putUnder';
  const kind = item?.plan.kind;
  return kind && english.apparatus[kind].place?.put ? `apparatus.${kind}.place.put` : 'play.putOn';
}

/** A station's name; the offer to put something there; and the words for being there. A burner goes under a platform. */
export function stationWords(
  station: Station,
  { mats }: BenchPlan,
  placed?: Pick<Item, 'role'>,
): Record<'name' | 'put' | 'at', string> {
  const { id, item } = station;
  const kind = item?.plan.kind ?? '';
  const name = item ? labelOf(item) : words(mats.find((mat) => mat.id === id)?.label ?? id);
  const own = (word: 'name' | 'at'): string | undefined =>
    (item ? english.apparatus[kind].place : undefined)?.[word] &&
    apparatusWords({ key: `apparatus.${kind}.place.${word}`, values: { name } });
  const put = apparatusWords({ key: putKeyOf(station, placed), values: { name } });
  if (item?.traits.platform && placed?.role === 'burner')
    return { name, put, at: t('benchText.under', { name }) };
  return {
    name: own('name') ?? name,
    put,
    at: own('at') ?? t('benchText.on', { name }),
  };
}

export const decimalMark = (): string => translator.value.decimalMark;

/** A number as the learner's language writes it, with exactly `decimals` places if that is given. */
export const figure = (value: number, decimals?: number): string =>
  (decimals === undefined ? String(value) : value.toFixed(decimals)).replace('.', decimalMark());
