// Numbers as learners type them, in any of the languages.
import { decimalMark, figure, t } from '../text/text.ts';

const DIGITS = String.raw`[+-]?(?:\d[\d., ]{0,30}?|[.,]\d{1,30})`;
const POWER = String.raw`(?:e|[x×*] ?10 ?\^?)([+-]?\d{1,2})`;
/** Its only digits are powers, as in "dm3" and "mol-1", so that "2 coma 5" is not 2. */
const UNIT = String.raw`[\p{L}°%](?:[\p{L}°%/ .·・]|(?<=m)[23]|\^?-[123]|\^[23])*`;
const TYPED = new RegExp(`^(${DIGITS}) ?(?:${POWER})? ?(${UNIT})?$`, 'iu');
/** Words that would pass for a unit, with their powers of ten. */
const MULTIPLES: [RegExp, number][] = [
  [/^(百|hundred)/i, 2],
  [/^(千|thousand|mil\b|k$)/, 3],
  [/^(万|まん)/, 4],
  [/^(million|mill[oó]n)/i, 6],
];

/** What the digits may mean, with a point and no grouping. */
function meaningsOf(digits: string): string[] {
  const grouped = /^([+-]?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(digits);
  const asDecimal = /^[+-]?\d{0,9}([.,]\d*)?$/.test(digits) ? [digits.replace(',', '.')] : [];
  if (!grouped) return asDecimal;
  const [, whole, mark, fraction = ''] = grouped;
  const asThousands = [`${whole.replaceAll(mark, '')}.${fraction}`];
  if (asDecimal.length === 0) return asThousands;
  // One mark and three digits. Thousands are usually round, and decimals seldom are.
  const round = digits.endsWith('00');
  if (mark === decimalMark() && !round) return asDecimal;
  // Where the point is the decimal mark, commas group; but Spanish speakers differ over both marks.
  if (mark === ',' && decimalMark() === '.' && round) return asThousands;
  return [...asThousands, ...asDecimal];
}

function readingsOf(text: string): number[] {
  const plain = text
    .replace(/(?<=10)(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])/, '^')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    // A Japanese keyboard gives these for the minus, the point and the comma.
    .replace(/[−–]|^ー/g, '-')
    .replaceAll('。', '.')
    .replaceAll('、', ',');
  const parts = plain.length <= 100 && TYPED.exec(plain);
  if (!parts) return [];
  const [, digits, power = 0, unit = ''] = parts;
  const more = MULTIPLES.find(([word]) => word.test(unit))?.[1] ?? 0;
  return meaningsOf(digits.trim()).map((each) => Number(`${each}e${Number(power) + more}`));
}

/**
 * With a point or a comma, perhaps a power of ten, and perhaps its unit after it. Null if it is no number, or
 * could be either of two, as "10.000" could.
 */
export function readNumber(text: string): number | null {
  const readings = readingsOf(text);
  return readings.length === 1 ? readings[0] : null;
}

/** What to tell a learner whose text `readNumber` refused. */
export function numberFault(text: string): string {
  const [large, small] = readingsOf(text);
  return small === undefined
    ? t('play.notANumber')
    : t('language.whichNumber', { large: figure(large), small: figure(small) });
}
