// What an instrument shows to someone who looks at it, and whether they read that rightly.
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Lab } from '../../lab/lab.ts';
import { type Quantity, valueOf } from '../../lab/measuring/quantities.ts';
import type { Scale } from '../../lab/measuring/readings.ts';

export interface Sight {
  /** Null for the run's stopwatch, and for a quantity that is no item's reading. */
  item: string | null;
  quantity: Scale['quantity'] | null;
  shownOn: 'scale' | 'display';
  /** As it is with the eye level, the instrument's own error included. */
  value: number;
  /** The least step that is worth writing down. */
  step: number;
  /** Between two marks of a scale, and between two of its numbers. */
  division: number;
  numberEvery: number;
  /** Its numbers grow downwards, as a burette's do. */
  downwards: boolean;
  /** It is read at the bottom of a liquid's curve. */
  meniscus: boolean;
}

/** The name that stands for the run's stopwatch. */
export const CLOCK = 'clock';

export const displayOf = (value: number, step: number): Sight => ({
  item: null,
  quantity: null,
  shownOn: 'display',
  value,
  step,
  division: step,
  numberEvery: step,
  downwards: false,
  meniscus: false,
});

/** Of an instrument, of a graduated vessel, or of a quantity. It is null while there is nothing to read. */
export function sightOf(from: string | Quantity, lab: Lab, step = 0.1): Sight | null {
  if (typeof from !== 'string') {
    const value = valueOf(from, lab);
    return value === null ? null : displayOf(value, step);
  }
  const item = lab.item(from);
  const scale = item?.apparatus.reading;
  if (item && scale) {
    const value = readingsOf(lab).find(({ id }) => id === from)?.value ?? null;
    if (value === null) return null;
    const { quantity, shownOn, step, division = step } = scale;
    const downwards = scale.downwards ?? false;
    const marks = { division, numberEvery: 10 * division, downwards, meniscus: downwards };
    return { item: from, quantity, shownOn, value, step, ...marks };
  }
  const [first, second] = item?.glass.graduations ?? [];
  if (!item || !second || item.state !== 'standing') return null;
  const division = second.volume_mL - first.volume_mL;
  const numbered = item.glass.graduations.filter((mark) => mark.numbered);
  const numberEvery = numbered.length > 1 ? numbered[1].volume_mL - numbered[0].volume_mL : 10 * division;
  const marks = { step: division / 2, division, numberEvery, downwards: false, meniscus: true };
  return { item: from, quantity: 'volume', shownOn: 'scale', value: item.volume_mL, ...marks };
}

/** What a scale seems to show. From above, the line of sight crosses the marks higher up: one division for each unit of `eye`. */
export const seenFrom = ({ shownOn, value, division, downwards }: Sight, eye = 0): number =>
  shownOn === 'scale' ? value + eye * division * (downwards ? -1 : 1) : value;

/** How a reading differs from what the scale showed, if it does by more than half of a division. */
export function misreading(sight: Sight, given: number, eye = 0): 'backwards' | 'high' | 'low' | null {
  const seen = seenFrom(sight, eye);
  const { division, step, numberEvery, shownOn } = sight;
  const slack = (shownOn === 'scale' ? Math.max(division / 2, step) : step / 2) + 1e-9;
  if (Math.abs(given - seen) <= slack) return null;
  // Counting the small marks from the next number, and in the wrong direction.
  const next = Math.ceil(seen / numberEvery) * numberEvery;
  if (sight.downwards && Math.abs(given - (2 * next - seen)) <= slack) return 'backwards';
  return given > seen ? 'high' : 'low';
}
