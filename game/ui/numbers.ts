/** A number as a learner types it: with a point or a comma, perhaps a power of ten, and perhaps its unit after it. */
export function readNumber(text: string): number | null {
  const plain = text
    .replace(/(?<=10)(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])/, '^')
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .trim();
  const parts =
    /^([+-]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+))\s*(?:(?:e|[x×*]\s*10\s*\^?)([+-]?\d{1,2}))?\s*(?:[\p{L}°%][\p{L}\d°%/ .^-]*)?$/iu.exec(
      plain,
    );
  return parts && Number(`${parts[1].replace(',', '.')}e${parts[2] ?? 0}`);
}
