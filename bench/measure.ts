export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** To three significant figures, which is more than these measurements are good for. */
export const rounded = (value: number): number => Number(value.toPrecision(3));

/** Each figure of a benchmark, under its JSON key, with what it means. */
export type Figures = Record<string, [value: number, meaning: string]>;
