// The one reader of typed numbers. It serves lessons' answers, forms and the command line.
import { leadingNumber, markMeans, type Notation, tidy } from './digits.ts';
import { convert, kindOf, type TemperatureSense, unitsCalled } from './units.ts';

export interface Wanted {
  /** The unit of the result, and of a number that is typed without one. By default it is a plain number. */
  unit?: string;
  /** What the reader's language calls that unit, if it is a word such as "bubbles". */
  unitName?: string;
  /** By default, "level". */
  temperature?: TemperatureSense;
  /** A size that cannot be meant, in that unit. It settles whether "1,000" is one or a thousand. */
  impossible?: number;
}

export type Reading =
  | { value: number; converted: boolean }
  | { fault: 'not-a-number' }
  /** Both are as they would be typed, in the unit that was typed. */
  | { fault: 'two-meanings'; large: number; small: number }
  /** `kind` is what the typed unit measures, if it is known and is not what is wanted. */
  | { fault: 'wrong-unit'; typed: string; kind?: string };

const LONGEST = 100;
/** What pupils write before an answer: its symbol, as in "c(HCl) =", and a word for "about". */
const LEAD_IN =
  /^(?:(?:[\p{L}∆[][^\s=≈]{0,15} ?)?[=≈] ?)?(?:(?:~|about|approx(?:imately|\.)?|un[oa]s|aprox(?:imadamente|\.)?|約|およそ|大?约|حوالي|نحو) ?)?/iu;
/** Words that may follow a plain number. */
const TIMES = /^(?:times|fold|x|×|veces|倍|مر(?:ة|ات))$/i;

type Conversion = (value: number) => number | null;

/** Reads the unit at the start of some words. The words after it may name the substance, as in "mL of acid". */
function conversionOf(typed: string, wanted: Wanted): Conversion | { kind?: string } {
  const { unit = '', unitName = unit, temperature = 'level' } = wanted;
  const singular = (name: string): string => tidy(name).replace(/(?<=\p{L}{3})s$/u, '');
  const named = [unit, unitName].some((name) => singular(name) === singular(typed));
  if (typed === '' || named || (unit === '' && TIMES.test(typed))) return (value) => value;
  const to = unitsCalled(tidy(unit)).at(0);
  if (!to && singular(unit).toLowerCase() === singular(typed).toLowerCase()) return (value) => value;
  const words = typed.split(' ');
  for (let count = words.length; count > 0; count--) {
    const units = unitsCalled(words.slice(0, count).join(' '));
    if (units.length === 0) continue;
    if (/^(?:\/|per\b|por\b|لكل)/i.test(words[count] ?? '')) break;
    const from = to && units.find((each) => each.isCompatible(to));
    return from ? (value) => convert(value, from, to, temperature) : { kind: kindOf(units[0]) };
  }
  return {};
}

/** Reads a number, perhaps with a power of ten and a unit, and gives it in the unit that is wanted. */
export function readQuantity(text: string, wanted: Wanted, notation: Notation): Reading {
  const written = text.length <= LONGEST && leadingNumber(tidy(text).replace(LEAD_IN, ''));
  if (!written || !written.meanings.every(Number.isFinite)) return { fault: 'not-a-number' };
  const { meanings, digits } = written;
  const typed = written.rest.replace(/(?:です|左右|تقريب(?:ا|\u064B)+)?[.!]?$/, '').trim();
  // A second number, as in "2 coma 5" or "1/2", must not be dropped. Only powers and formulas may hold digits.
  const unexplained = typed.replace(/\p{L} ?(?:\^ ?\(?-?|-)[1-3]|m[23]|[A-Z][a-z]?\)?\d+/gu, 'u');
  if (/\d|^[^\p{L}°%×/]/u.test(unexplained)) return { fault: 'not-a-number' };

  const conversion = conversionOf(typed, wanted);
  if (typeof conversion !== 'function') return { fault: 'wrong-unit', typed, ...conversion };
  const values = meanings.map(conversion).filter((value) => value !== null);
  if (values.length === 0) return { fault: 'wrong-unit', typed };
  const settled = values.length === 1 || Math.abs(values[0]) >= (wanted.impossible ?? Infinity);
  const means = settled ? 'decimals' : markMeans(digits, notation);
  if (!means) return { fault: 'two-meanings', large: meanings[0], small: meanings[1] };
  const index = means === 'thousands' ? 0 : values.length - 1;
  return { value: values[index], converted: values[index] !== meanings[index] };
}

/** Two numbers with a sign of arithmetic between them. The first may have a unit. */
const OPERATION = /\d[\p{L}°%) ]{0,8}[-+*/÷×x:⁄][( ]*-?[.,٫]?\d/u;
/** A number that is raised to a power. The power of a unit, as in "5 cm^3", is not one. */
const POWER = /\d[) ]*\^[( ]*-?[.,٫]?\d/;

/** Whether text that is no number is a sum that has not been worked out, such as "52/57" or "2.5^2". */
export const isSum = (text: string): boolean =>
  text.length <= LONGEST && [OPERATION, POWER].some((pattern) => pattern.test(tidy(text)));

/** How many significant figures a number was typed with. Zeros at its end all count. */
export const figuresIn = (text: string): number =>
  leadingNumber(tidy(text).replace(LEAD_IN, ''))?.digits.replace(/\D/g, '').replace(/^0+/, '').length ?? 0;
