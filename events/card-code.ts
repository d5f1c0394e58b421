// The code on a child's card: its letters, how it is printed, and the link that carries it.
import { plainDigits } from '../numbers/numerals.ts';

/** Capitals and digits that are not mistaken for each other, with no vowels to spell a word. */
export const CODE_LETTERS = 'BCDFGHJKMNPRTWXY3479';
export const CODE_LENGTH = 8;

/**
 * Gives a code as it is stored, however it was typed: in either case, with digits of any width or script, with spaces or
 * dashes, or as a card's whole link.
 */
export function tidyCode(typed: string): string {
  return plainDigits(typed)
    .normalize('NFKC')
    .replace(/^.*#card=/s, '')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}

/** Gives a code as it is printed, such as "BCDF-3479". */
export const showCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

/** Makes the link for a card's QR code. A browser never sends a fragment to a server, so the code is in no log. */
export const cardLink = (address: string, code: string): string => `${address}#card=${code}`;

/** The code in `location.hash`, or null. */
export const codeInLink = (hash: string): string | null =>
  hash.startsWith('#card=') ? tidyCode(hash) : null;
