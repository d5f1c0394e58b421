// Numbers that say how well something was poured, for a lesson's goals.
import { ML } from '../../liquid/units.ts';
import type { Item } from '../item.ts';
import { OILY, WATERY } from '../stock.ts';

/** Those that a bench without chemistry has too. */
export const PLAIN_POUR_PROPERTIES = [
  'film_mL',
  'dribbled_mL',
  'glugs',
  'whirled_mL',
  'oil_mL',
  'water_mL',
] as const;
export const POUR_PROPERTIES = [...PLAIN_POUR_PROPERTIES, 'settled_percent', 'overflow_mL'] as const;
export type PourProperty = (typeof POUR_PROPERTIES)[number];

export const isPourProperty = (name: string): name is PourProperty =>
  POUR_PROPERTIES.some((each) => each === name);

/** Null if the item has no such number. */
export function pourMeasure({ store, chemistry, film_mL }: Item, property: PourProperty): number | null {
  if (!store) return null;
  const { layers } = store.contents;
  switch (property) {
    case 'film_mL':
      return film_mL;
    case 'dribbled_mL':
      return store.lip.dribbled / ML;
    case 'glugs':
      return store.glug.count;
    case 'whirled_mL':
      return store.glug.whirled / ML;
    case 'oil_mL':
      return layers[OILY].volume / ML;
    case 'water_mL':
      return layers[WATERY].volume / ML;
    case 'settled_percent':
      return chemistry && 100 * chemistry.settled;
    case 'overflow_mL':
      return chemistry && chemistry.overflow.volume / ML;
  }
}
