// Takes names and dates out of text that people typed. It errs towards masking, and cannot know every name.
import type { Db } from '../server/tables.ts';

const [NAME, DATE, CONTACT] = ['[name]', '[date]', '[contact]'];

const MONTHS = [
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?',
  'enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre',
].join('|');
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|º)?`;
const YEAR = String.raw`(?:,? (?:del? )?(?:19|20)\d\d|[-/]\d{2,4})`;
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'giu');
const word = (pattern: string): string => String.raw`(?<![a-z\d])(?:${pattern})(?![a-z\d])`;

/** Those that can be nothing but a date. */
const SURE_DATES = anyOf(
  String.raw`(?<!\d)(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?(?:T[\d:.]+Z?)?(?!\d)`,
  word(String.raw`\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d?/\d\d?/\d\d|20\d\d[01]\d[0-3]\d`),
  word(String.raw`${DAY}(?: of | de |\.? |[-/])?(?:${MONTHS})${YEAR}?`),
  word(String.raw`(?:${MONTHS})\.? (?:the )?${DAY}${YEAR}?|(?:${MONTHS})${YEAR}`),
  String.raw`(?:(?:令和)?\d{1,4}年)?[\d一二三四五六七八九十]{1,2}月(?:[\d一二三四五六七八九十]{1,3}日)?`,
);
/** "3/4 full" and "may" are left alone. */
const LIKELY_DATES = anyOf(
  word(
    String.raw`\d\d?[-.]\d\d?[-.]\d\d|\d\d/\d\d?|\d/\d\d|(?<=\b(?:on|el|since|until|from|born) )\d\d?[/.]\d\d?`,
  ),
  word(String.raw`(?<=\bon the )\d\d?(?:st|nd|rd|th)(?! \p{L})|(?!(?:may|mar|march|jan|jun)\b)(?:${MONTHS})`),
  word(
    '(?:mon|tues|wednes|thurs|fri|satur|sun)day|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo|christmas|navidad',
  ),
  '[月火水木金土日]曜日?',
);
const CONTACTS = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\+?\d(?:[ ()-]{0,2}\d){8,}/g;
/** Someone who is introduced, or has a Japanese honorific. */
const INTRODUCED = anyOf(
  String.raw`(?<=\b(?:my name is|my name['’]s|i am called|i['’]m called|me llamo|mi nombre es|mrs?\.?|dr\.?) )\p{L}+`,
  String.raw`(?:[\p{sc=Han}\p{sc=Katakana}ー]{1,8}|(?<![たく母父])\p{sc=Hiragana}{2,4}(?<!たく|みな|[母父]))(?=さん|ちゃん|くん|先生)`,
);
const WORD = /[\p{L}\p{M}]+/gu;
/** Written with no spaces, so that a name may be found anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const SPACED_WORD =
  /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー])[\p{L}\p{M}])+/gu;
/** Parts of names that are everyday words. */
const PARTICLES = new Set([
  'de',
  'del',
  'la',
  'las',
  'los',
  'el',
  'da',
  'van',
  'von',
  'the',
  'of',
  'mr',
  'mrs',
  'ms',
  'dr',
]);

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const matching = (texts: string[], flags: string, around = (pattern: string): string => pattern): RegExp =>
  new RegExp(
    around(
      texts
        .toSorted((a, b) => b.length - a.length)
        .map(escaped)
        .join('|') || '(?!)',
    ),
    flags,
  );

export interface Mask {
  /** For what a participant or the person running the study typed. */
  typed: (text: string) => string;
  /** For the study's own words, and a tablet's labels: only whole names that are known, and sure dates. */
  written: (text: string) => string;
}

/** `familiar` is text whose capitalised words are known not to be names. */
export function maskFor(known: readonly string[], familiar: string): Mask {
  const names = known.map((name) => name.normalize('NFKC').trim()).filter(Boolean);
  const parts = names.flatMap((name) => name.match(WORD) ?? []);
  const spaced = new Set(names.flatMap((name) => name.match(SPACED_WORD) ?? []).map(folded));
  // A Japanese name is often listed with no space, and then used by halves.
  const halves = (part: string): string[] =>
    /^\p{sc=Han}{3,5}$/u.test(part)
      ? [part, part.slice(0, 2), part.slice(2), part.slice(-2)].filter(({ length }) => length > 1)
      : [part];
  const unspaced = matching(parts.filter((part) => UNSPACED.test(part)).flatMap(halves), 'gu');
  const whole = matching(
    names.filter(({ length }) => length > 2),
    'gu',
    (any) => `(?<![\\p{L}\\d])(?:${any})(?![\\p{L}\\d])`,
  );
  const plain = new Set(`${familiar} Decant OK`.match(SPACED_WORD)?.map(folded));

  const maskWord = (found: string, at: number, text: string): string => {
    const key = folded(found);
    if (
      key.length < 2 ||
      PARTICLES.has(key) ||
      (text[at - 1] === '[' && text[at + found.length] === ']' && ['name', 'date', 'contact'].includes(found))
    )
      return found;
    if (spaced.has(key) || spaced.has(key.replace(/s$/, ''))) return NAME;
    const startsSentence = /(?:^|[.!?¡¿\n])[\s"'“‘(]*$/.test(text.slice(0, at));
    return /^\p{Lu}\p{Ll}/u.test(found) && !startsSentence && !plain.has(key) ? NAME : found;
  };
  return {
    written: (text) => text.replace(SURE_DATES, DATE).replace(whole, NAME),
    typed: (text) =>
      text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .replace(/[^\S\n]+/g, ' ')
        .replace(SURE_DATES, DATE)
        .replace(CONTACTS, CONTACT)
        .replace(LIKELY_DATES, DATE)
        .replace(unspaced, NAME)
        .replace(INTRODUCED, NAME)
        .replace(SPACED_WORD, maskWord)
        .replace(/\[name\](?:[ '’-]?\[name\])+/g, NAME),
  };
}

/** Everyone in the classroom, whoever's they are: a child may well write of a friend. */
export async function knownNames(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('learners')
    .select('name')
    .union(db.selectFrom('teachers').select('name'))
    .union(db.selectFrom('participantNames').select('name'))
    .execute();
  return rows.map(({ name }) => name);
}
