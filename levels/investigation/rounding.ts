// Rounding as it is taught: a final 5 goes up. `toFixed` takes 21.15 down, since in binary it is a little less.

/** With `decimals` below 0, it rounds to tens, hundreds and so on. */
export function toDecimals(value: number, decimals: number): number {
  if (!Number.isFinite(value)) return value;
  const digits = Math.round(Number((Math.abs(value) * 10 ** decimals).toPrecision(12)));
  return Math.sign(value) * Number((digits / 10 ** decimals).toPrecision(15)) + 0;
}

export const toFigures = (value: number, figures: number): number =>
  value === 0 ? 0 : toDecimals(value, figures - 1 - Math.floor(Math.log10(Math.abs(value))));
