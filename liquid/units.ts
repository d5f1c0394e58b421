// Everything in liquid/ is SI: metres, seconds, kilograms, radians. Multiply by these to get there.

/** m/s² */
export const GRAVITY = 9.81;
/** One millilitre in m³. */
export const ML = 1e-6;
/** One degree in radians. */
export const DEG = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** To so many decimal places, and never −0, which JSON cannot hold. */
export const round = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;
