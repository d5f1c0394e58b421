// Numbers that a lesson can ask about: what is really in a vessel, or what was read and written down.
import { z } from 'zod';
import {
  CHANNEL_NAMES,
  type Hue,
  massOf,
  Mixture,
  molesOf,
  type NamedLook,
  nameLook,
} from '../chemistry/index.ts';
import { ML } from '../liquid/units.ts';
import { contentsOf } from './bench.ts';
import { BURETTE_DEAD_ML, BURETTE_ML } from './equipment.ts';
import { readingsOf } from './instruments.ts';
import type { Item } from './item.ts';
import type { Lab } from './lab.ts';
import { idSchema } from './names.ts';
import { SOLID, WATERY } from './stock.ts';

// prettier-ignore
const PROPERTIES = [
  'pH', 'celsius', 'mL', 'g', 'molar', 'mmol', 'precipitate_mmol', 'undissolved_g', 'residue_g', 'foam_mL',
  'fizz_mL_per_s', 'haze', 'layers',
] as const;
export type Property = (typeof PROPERTIES)[number];

export const quantitySchema = z
  .strictObject({
    item: idSchema.optional(),
    property: z.enum(PROPERTIES).optional(),
    /** For `molar` and `mmol`, a component such as "Cl-". For `precipitate_mmol`, a formula; by default, all. */
    of: z.string().max(40).optional(),
    instrument: idSchema.optional(),
    /** Of that instrument's readings in the notebook. By default, what it shows now. */
    noted: z.enum(['first', 'last', 'lowest', 'highest', 'change', 'count', 'different']).optional(),
  })
  .superRefine(({ item, property, of, instrument, noted }, context) => {
    const fail = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if (instrument ? (item ?? property) : !item || !property || noted)
      fail('give "item" and "property", or else "instrument"');
    if ((property === 'molar' || property === 'mmol') && !CHANNEL_NAMES.includes(of ?? ''))
      fail(`must be one of ${CHANNEL_NAMES.join(', ')}`, 'of');
  });
export type Quantity = z.infer<typeof quantitySchema>;

function propertyOf({ store, brew, filter }: Item, property: Property, of = ''): number | null {
  if (property === 'residue_g') return filter && 1000 * massOf(filter.residue);
  if (!store) return null;
  const { layers, volume, mass } = store.contents;
  if (property === 'mL') return volume / ML;
  if (property === 'g') return 1000 * mass;
  if (property === 'layers') return layers.filter((layer) => layer.volume > 2 * ML).length;
  if (!brew) return null;
  const { mixture, celsius, foam, fizz } = brew.reactor;
  const water = layers[WATERY];
  switch (property) {
    case 'pH':
      return mixture.pH;
    case 'celsius':
      return celsius;
    case 'mmol':
      return 1000 * molesOf(water.amounts, of);
    case 'molar':
      return water.volume > 0 ? molesOf(water.amounts, of) / (1000 * water.volume) : null;
    case 'precipitate_mmol':
      return mixture.solids().reduce((sum, { formula, mmol }) => sum + (!of || formula === of ? mmol : 0), 0);
    case 'undissolved_g':
      return 1000 * massOf(layers[SOLID].amounts);
    case 'foam_mL':
      return foam / ML;
    case 'fizz_mL_per_s':
      return fizz / ML;
    case 'haze':
      return brew.looks[WATERY].haze;
  }
}

/** mmol of a component that an item held when the bench was set out. */
export const startedWith = ({ plan }: Item, component: string, { stock }: Lab): number =>
  contentsOf(plan, stock).reduce((sum, { amounts }) => sum + 1000 * molesOf(amounts, component), 0);

/** Null if there is no such number just now, as with the pH of an empty beaker. */
export function valueOf({ item, property, of, instrument, noted }: Quantity, lab: Lab): number | null {
  const subject = item === undefined ? undefined : lab.item(item);
  if (subject && property) return propertyOf(subject, property, of);
  if (instrument === undefined) return null;
  if (!noted) return readingsOf(lab).find(({ id }) => id === instrument)?.value ?? null;
  const all = lab.notebook.notes.flatMap(({ values }) =>
    Object.hasOwn(values, instrument) ? values[instrument] : [],
  );
  if (noted === 'count') return all.length;
  if (noted === 'different') return new Set(all).size;
  if (all.length === 0) return null;
  const [first, last] = [all[0], all[all.length - 1]];
  return { first, last, lowest: Math.min(...all), highest: Math.max(...all), change: last - first }[noted];
}

export const HUES = [
  'colourless',
  'white',
  'cream',
  'grey',
  'black',
  'brown',
  'pink',
  'red',
  'orange',
  'yellow',
  'green',
  'turquoise',
  'blue',
  'purple',
] as const satisfies Hue[];

/** Of its water, if it has any; and otherwise of whatever is on top. */
export function appearanceOf({ store, brew }: Item): NamedLook | null {
  if (!store || !brew || store.contents.volume === 0) return null;
  const { layers, top } = store.contents;
  return nameLook(brew.looks[layers[WATERY].volume > 0 ? WATERY : top.phase], brew.depth);
}

/**
 * mL of a burette's liquid by which a flask is past a pH; negative if it is short of it. It is found by taking that
 * liquid out of the flask again, or putting more in. Null if the burette could never bring it there.
 */
export function pastEndPoint(flask: Item, burette: Item, pH: number): number | null {
  const [mixed, titrant] = [flask, burette].map(({ store }) => store?.contents.layers[WATERY]);
  if (!mixed?.volume || !titrant?.volume) return null;
  const mixture = new Mixture();
  const perMl = titrant.amounts.map((amount) => (amount * ML) / titrant.volume);
  const beyond = (takenOut: number): number => {
    mixture.solve(mixed.amounts.map((amount, i) => Math.max(0, amount - takenOut * perMl[i])));
    return (mixture.pH ?? 7) - pH;
  };
  const added = Math.min(...Array.from(perMl, (each, i) => (each > 0 ? mixed.amounts[i] / each : Infinity)));
  let [low, high] = [-2 * (BURETTE_ML + BURETTE_DEAD_ML), added];
  const side = Math.sign(beyond(low));
  if (side === Math.sign(beyond(high))) return null;
  while (high - low > 0.002) {
    const middle = (low + high) / 2;
    if (Math.sign(beyond(middle)) === side) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
