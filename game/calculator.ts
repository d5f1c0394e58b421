// A child on a ward may have no calculator, so a box for a number works out a sum that is typed into it.
import { namesIn, numberFrom, scopeWith } from '../levels/investigation/formula.ts';
import { tidy } from '../numbers/digits.ts';
import { isSum, type Wanted } from '../numbers/read.ts';
import { decimalMark, figure, t } from '../text/text.ts';
import { numberFault } from '../ui/numbers.ts';

/** It is null unless the text is plain arithmetic that has a value. */
export function sumOf(text: string, mark: string): number | null {
  const formula = tidy(text)
    .replace(/^=|=$/g, '')
    .replace(/[x×·]/gi, '*')
    .replace(/[÷:⁄]/g, '/')
    .replaceAll('٫', '.')
    .replaceAll(mark, '.');
  if (!isSum(text) || /[^\d\s.+*/^()-]/.test(formula)) return null;
  try {
    namesIn(formula);
  } catch {
    return null;
  }
  const value = numberFrom(formula, scopeWith({}));
  return Number.isFinite(value) ? Number(value.toPrecision(6)) : null;
}

/** What to say of an answer that is not one number: what it comes to if it is a sum, or else what is wrong with it. */
export function replyToUnread(text: string, wanted: Wanted): string | undefined {
  const fault = numberFault(text, wanted);
  const sum = fault ? sumOf(text, decimalMark()) : null;
  return sum === null ? fault : t('units.sumIs', { value: figure(sum) });
}
