// The model trusts its input, and one NaN would spread to every vessel. So the library checks what it is given.
import type { Triple } from '../vector.ts';

export function checkBetween(name: string, value: number, low: number, high: number): number {
  if (typeof value === 'number' && value >= low && value <= high) return value;
  throw new RangeError(`${name} must be a number from ${low} to ${high}, not ${String(value)}`);
}

export function checkFinite(name: string, value: number): number {
  if (Number.isFinite(value)) return value;
  throw new RangeError(`${name} must be a finite number, not ${String(value)}`);
}

export function checkVector<T extends readonly number[]>(name: string, value: T, length: number): T {
  if (value?.length === length && Array.from(value).every(Number.isFinite)) return value;
  throw new RangeError(`${name} must be ${length} finite numbers, not ${String(value)}`);
}

/** m. Far beyond any bench, and far short of where the model's sums overflow. */
const REACH = 1000;

export function checkPoint(name: string, value: Triple): Triple {
  for (const part of checkVector(name, value, 3)) checkBetween(`each part of ${name}`, part, -REACH, REACH);
  return value;
}

export function checkFits(volume: number, room: number): number {
  if (checkFinite('volume', volume) < 0) throw new RangeError(`volume cannot be negative, as ${volume} is`);
  if (volume <= room + 1e-15) return volume;
  throw new RangeError(
    `${volume} m³ does not fit in ${room.toPrecision(4)} m³; for millilitres, multiply by ML`,
  );
}
