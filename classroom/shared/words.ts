// Counts and days, as the server and the commands write them. The pages share the days.
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
export const children = (count: number): string => counted(count, 'child', 'children');

/** The day of this moment on this computer, like "2027-03-01". */
export function dayOf(at: number): string {
  const local = at - 60_000 * new Date(at).getTimezoneOffset();
  return new Date(local).toISOString().slice(0, 10);
}
