// How far instruments and measures are out. Only an item whose plan has an `error` is out at all.
import type { Item } from '../item.ts';
import type { Scale } from './readings.ts';

/** Per cent by which a volume is out when it is poured from glassware that is not made for measuring. */
const ROUGH = 3;
/** A scale's error changes along it. It goes through one cycle in 2π times this many tolerances. */
const WAVELENGTH = 12;

/** What an item really gives, as a multiple of what it is meant to. */
export function measureOf({ plan, apparatus, vessel }: Item): number {
  return 1 + ((plan.error ?? 0) * (apparatus.tolerance_percent ?? (vessel ? ROUGH : 0))) / 100;
}

/** What an instrument shows for a true value. Its zero is always true. */
export function shownFor(
  exact: number,
  { step, tolerance = step, tolerance_percent = 0 }: Scale,
  error?: number,
): number {
  if (error === undefined) return exact;
  const along = exact / (WAVELENGTH * tolerance);
  const wander = Math.sin(along + 10 * error) * Math.min(1, Math.abs(along));
  return exact * (1 + (error * tolerance_percent) / 100) + tolerance * wander;
}
