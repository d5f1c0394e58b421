import type { Lab } from '../../lab/lab.ts';
import { valueOf } from '../../lab/measuring/quantities.ts';
import { clamp, round } from '../../liquid/units.ts';
import { type Challenge, MOST_POINTS, type Score, type ScorePart } from './schema.ts';

/** From 0 to 1: how much of a part's points a value earns. */
export function shareOf({ best, worst, exact }: ScorePart, value: number): number {
  const off = (value - best) / (worst - best);
  return clamp(1 - (exact ? Math.abs(off) : off), 0, 1);
}

/** The score for a bench as it stands. Time plays no part in it. */
export function scoreOf({ version, score: parts }: Challenge, lab: Lab): Score {
  const values = parts.map(({ of, times, worst }) => {
    const value = of === 'spilt' ? lab.spilt_mL : valueOf(of, lab);
    return value === null ? worst : round(times * value, 2);
  });
  const earned = parts.reduce((sum, part, i) => sum + part.weight * shareOf(part, values[i]), 0);
  const all = parts.reduce((sum, { weight }) => sum + weight, 0);
  return { version, points: Math.round((MOST_POINTS * earned) / all), values };
}
