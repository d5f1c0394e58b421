// Which language the learner wants, from the address, their settings or the browser.
import { batch, computed, effect, signal } from '@preact/signals';
import { bestLanguage, loadLanguage, type PhraseSource, phrasesIn } from '../text/languages.ts';
import { addPhrases, language, showLanguage } from '../text/text.ts';
import { changeSettings, settings } from './storage/settings.ts';

const inAddress = signal<string | null>(null);
const wanted = computed(() => {
  const asked = inAddress.value || settings.value.language;
  return bestLanguage(asked ? [asked] : (globalThis.navigator?.languages ?? []));
});

/** What has been shown that has translations of its own. A change of language fetches them all again. */
const sources = new Map<unknown, PhraseSource>();

async function load(code: string, fetchLanguage: typeof loadLanguage): Promise<void> {
  const asked = [...sources.values()];
  const [loaded, ...parts] = await Promise.all([
    fetchLanguage(code).catch(() => null),
    ...asked.map((source) => phrasesIn(code, source).catch(() => ({}))),
  ]);
  if (code !== wanted.peek()) return;
  if (sources.size > asked.length) return load(code, fetchLanguage);
  batch(() => {
    showLanguage(loaded);
    if (loaded) parts.forEach(addPhrases);
  });
}

/** Lets `words` translate more, in this language and any later one. `key` names the source. Says whether it came. */
export async function needPhrases(key: unknown, source: PhraseSource): Promise<boolean> {
  sources.set(key, source);
  const code = language.peek();
  const phrases = await phrasesIn(code, source).catch(() => null);
  if (phrases && code === language.peek()) addPhrases(phrases);
  return phrases !== null;
}

let stopFollowing: (() => void) | undefined;

/** Takes the address's language, or else the learner's, or else the browser's, and follows it from then on. */
export function startText(asked: string | null, fetchLanguage = loadLanguage): Promise<void> {
  stopFollowing?.();
  inAddress.value = asked;
  return new Promise((started) => {
    stopFollowing = effect(() => void load(wanted.value, fetchLanguage).then(started));
  });
}

/** The learner's own choice, which ends the address's say. */
export function chooseLanguage(code: string): void {
  changeSettings({ language: code });
  if (inAddress.value === null) return;
  inAddress.value = null;
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}
