// In an investigation the learner reads each scale, so nothing on the screen may give its number.
import { hexOf } from '../../lab/colour.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Step } from '../../levels/schema/lesson.ts';
import type { Sight } from '../../levels/investigation/sight.ts';
import { settings } from '../storage/settings.ts';

/** Whoever plays with no picture cannot see a scale. */
export const readingsWanted = (): boolean => settings.value.readings || settings.value.picture === 'off';

/** Whether an item is on an investigation's bench. Each run gives every item an error of its own. */
const isInvestigated = ({ plan }: Item): boolean => plan.error !== undefined;

/** Whether it shows only its scale, and no number. */
export function isReadByEye(item: Item): boolean {
  const { reading } = item.apparatus;
  const hasScale = reading ? reading.shownOn === 'scale' : item.glass.graduations.length > 1;
  return hasScale && isInvestigated(item) && !readingsWanted();
}

/** The vessels whose change of colour the learner has to spot, and then say so. */
export function judgedByEye(step: Step | undefined, { items }: Lab): string[] {
  if (!step?.confirm || readingsWanted()) return [];
  const watched = step.goals.flatMap((goal) => (goal.type === 'looks' ? goal.item : []));
  return items.flatMap((item) => (watched.includes(item.id) && isInvestigated(item) ? item.id : []));
}

/** A timer that stops by itself would announce the moment that the learner has to judge. */
export const isHiddenTimer = (item: Item): boolean =>
  isInvestigated(item) && item.apparatus.reading?.quantity === 'time';

/** What marks the place on a scale. */
export type Form = 'meniscus' | 'thread' | 'plunger' | 'pointer';

export function formOf({ meniscus, quantity }: Sight): Form {
  if (meniscus) return 'meniscus';
  return quantity === 'temperature' ? 'thread' : quantity === 'volume' ? 'plunger' : 'pointer';
}

export const liquidColour = (item: Item | undefined): string =>
  item?.store && item.volume_mL > 0 ? hexOf(item.store.contents.top) : 'transparent';

/** What lies under a ruler's pointer, if its apparatus says. */
export type Stain = { spot: string } | 'front' | undefined;
export const stainOn = (item: Item | undefined): Stain => item?.apparatus.reading?.pointsAt?.(item);

export interface ScaleMark {
  value: number;
  size: 'small' | 'half' | 'numbered';
}

/** The printed marks between two values. Only a thermometer has any below zero. */
export function marksBetween(
  { division, numberEvery, quantity }: Sight,
  from: number,
  to: number,
): ScaleMark[] {
  const per = Math.round(numberEvery / division);
  const first = Math.ceil((quantity === 'temperature' ? from : Math.max(0, from)) / division);
  return Array.from({ length: Math.floor(to / division) - first + 1 }, (_, i) => ({
    value: Number(((first + i) * division).toFixed(6)) + 0,
    size: (first + i) % per === 0 ? 'numbered' : (2 * (first + i)) % per === 0 ? 'half' : 'small',
  }));
}
