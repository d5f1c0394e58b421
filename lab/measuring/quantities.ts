// Numbers that a lesson can ask about: what is really in a vessel, or what was read and written down.
import { z } from 'zod';
import {
  CHANNEL_NAMES,
  GAS_FORMULAS,
  gasChannelOf,
  type Hue,
  molarMassOf,
  SOLID_FORMULAS,
  type SolidSight,
  solidsIn,
  massOf,
  Mixture,
  molesOf,
  type NamedLook,
  nameLook,
} from '../../chemistry/index.ts';
import { ML } from '../../liquid/units.ts';
import { contentsOf } from '../bench.ts';
import { readingsOf } from './instruments.ts';
import { spaceOf } from '../reacting/gas-space.ts';
import type { Item } from '../item.ts';
import type { Lab } from '../lab.ts';
import { fault, idSchema } from '../names.ts';
import type { Entry } from './notebook.ts';
import type { Transfer } from '../observations.ts';
import { isPourProperty, POUR_PROPERTIES, pourMeasure } from './pour-measures.ts';
import { wavelengthSchema } from './readings.ts';
import { SOLID, WATERY } from '../stock.ts';

// prettier-ignore
const PROPERTIES = [
  'pH', 'celsius', 'mL', 'g', 'molar', 'mmol', 'precipitate_mmol', 'undissolved_g', 'residue_g', 'foam_mL',
  'fizz_mL_per_s', 'haze', 'layers', 'most_foam_mL', 'most_fizz_mL_per_s', 'solid_g', 'crystal_mm', 'gas_mmol',
  'gas_percent', 'pressure_kPa', 'burning_W', 'bangs', ...POUR_PROPERTIES,
] as const;
export type Property = (typeof PROPERTIES)[number];

/** What `of` may be, for a property that is of one solid or one gas. */
export function formulasFor(property: Property | undefined): string[] | null {
  if (property === 'solid_g' || property === 'crystal_mm') return SOLID_FORMULAS;
  return property === 'gas_mmol' || property === 'gas_percent' ? GAS_FORMULAS : null;
}

export const quantitySchema = z
  .strictObject({
    item: idSchema.optional(),
    property: z.enum(PROPERTIES).optional(),
    /** For `molar` and `mmol`, a component such as "Cl-". For the other amounts of a solid or a gas, a formula; by default, all. */
    of: z.string().max(40).optional(),
    instrument: idSchema.optional(),
    /** Of that instrument's readings in the notebook. By default, what it shows now. */
    noted: z.enum(['first', 'last', 'lowest', 'highest', 'change', 'count', 'different']).optional(),
    /** These three narrow down the notes: to those of one vessel, to those at one wavelength, */
    sample: idSchema.optional(),
    nm: wavelengthSchema.optional(),
    /** and to those from the last one that was made before anything from this item went into that vessel. */
    since: idSchema.optional(),
  })
  .superRefine(({ item, property, of, instrument, noted, sample, nm, since }, context) => {
    const fail = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', ...fault('no-quantity', message), path });
    if (instrument ? (item ?? property) : !item || !property || noted)
      fail('give "item" and "property", or else "instrument"');
    if (!noted && (sample ?? nm ?? since) !== undefined)
      context.addIssue({ code: 'custom', message: '"sample", "nm" and "since" need "noted"' });
    if ((property === 'molar' || property === 'mmol') && !CHANNEL_NAMES.includes(of ?? ''))
      fail(`must be one of ${CHANNEL_NAMES.filter((name) => !/\([sg][,)]/.test(name)).join(', ')}`, 'of');
    const formulas = formulasFor(property);
    if (formulas && (of === undefined ? property === 'gas_percent' : !formulas.includes(of)))
      fail(`must be one of ${formulas.join(', ')}`, 'of');
  });
export type Quantity = z.infer<typeof quantitySchema>;

/** Every solid in an item, whether it lies in a heap, hangs in the liquid or was caught by a filter. */
function solidsOf({ store, chemistry, filter }: Item): Pick<SolidSight, 'formula' | 'g' | 'size_mm'>[] {
  const heap = filter?.residue ?? store?.contents.layers[SOLID].amounts;
  const suspended = (chemistry?.reactor.mixture.solids() ?? []).map(({ formula, mmol }) => ({
    formula,
    g: (mmol * molarMassOf(formula)) / 1000,
    size_mm: 0,
  }));
  return [
    ...(heap
      ? solidsIn(heap).map((each) => (each.form === 'crystals' ? each : { ...each, size_mm: 0 }))
      : []),
    ...suspended,
  ];
}

function propertyOf(item: Item, lab: Lab, property: Property, of = ''): number | null {
  if (isPourProperty(property)) return pourMeasure(item, property);
  const { store, chemistry, filter } = item;
  if (property === 'residue_g') return filter && 1000 * massOf(filter.residue);
  if (property === 'solid_g' || property === 'crystal_mm') {
    const solids = solidsOf(item).filter(({ formula }) => !of || formula === of);
    if (property === 'crystal_mm') return Math.max(0, ...solids.map(({ size_mm }) => size_mm));
    return solids.reduce((sum, { g }) => sum + g, 0);
  }
  if (property === 'gas_percent' || property === 'pressure_kPa') {
    const space = spaceOf(item);
    return (
      space && (property === 'gas_percent' ? 100 * space.shareOf(gasChannelOf(of)) : space.pressure / 1000)
    );
  }
  if (!store) return null;
  const { layers, mass } = store.contents;
  if (property === 'mL') return item.volume_mL;
  if (property === 'g') return 1000 * mass;
  if (property === 'layers') return layers.filter((layer) => layer.volume > 2 * ML).length;
  if (!chemistry) return null;
  const { mixture, celsius, foam, fizz } = chemistry.reactor;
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
    case 'most_foam_mL':
      return lab.observations.extremesOf(item).foam_mL;
    case 'most_fizz_mL_per_s':
      return lab.observations.extremesOf(item).fizz_mL_per_s;
    case 'gas_mmol':
      return Object.entries(chemistry.reactor.gasesGiven())
        .filter(([formula, moles]) => moles > 0 && (of ? formula === of : formula !== 'H2O'))
        .reduce((sum, [, moles]) => sum + 1000 * moles, 0);
    case 'burning_W':
      return chemistry.reactor.flameWatts;
    case 'bangs':
      return chemistry.reactor.bangs;
    case 'haze':
      return chemistry.looks[WATERY].haze;
  }
}

/** mmol of a component that an item held when the bench was set out. */
export const startedWith = ({ plan }: Item, component: string): number =>
  contentsOf(plan).reduce((sum, { amounts }) => sum + 1000 * molesOf(amounts, component), 0);

/** The first time that anything went from an item into a vessel; or into any, if none is named. */
export const firstPour = (
  source: string | undefined,
  vessel: string | undefined,
  lab: Lab,
): Transfer | undefined =>
  lab.observations.transfers.find(({ from, to }) => from === source && to !== null && to === (vessel ?? to));

/** The learner's own notes that a quantity is about, oldest first. */
export function notesFor({ instrument = '', sample, nm, since }: Quantity, lab: Lab): Entry[] {
  const { notes } = lab.notebook;
  const own = notes.filter(({ values, taken, automatic }) => {
    if (automatic || !Object.hasOwn(values, instrument)) return false;
    const how = taken?.[instrument];
    return (sample ?? how?.sample) === how?.sample && (nm ?? how?.nm) === how?.nm;
  });
  const begun = firstPour(since, sample, lab);
  if (since === undefined || !begun) return since === undefined ? own : own.slice(-1);
  const before = own.findLastIndex((note) => notes.indexOf(note) < begun.notesAtStart);
  return own.slice(Math.max(0, before));
}

/** Null if there is no such number just now, as with the pH of an empty beaker. */
export function valueOf(quantity: Quantity, lab: Lab): number | null {
  const { item, property, of, instrument, noted } = quantity;
  const subject = item === undefined ? undefined : lab.item(item);
  if (subject && property) return propertyOf(subject, lab, property, of);
  if (instrument === undefined) return null;
  if (!noted) return readingsOf(lab).find(({ id }) => id === instrument)?.value ?? null;
  const all = notesFor(quantity, lab).map(({ values }) => values[instrument]);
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
export function appearanceOf({ store, chemistry }: Item): NamedLook | null {
  if (!store || !chemistry || store.contents.pool === 0) return null;
  const { layers, top } = store.contents;
  return nameLook(chemistry.looks[layers[WATERY].volume > 0 ? WATERY : top.phase], chemistry.depth);
}

/**
 * mL of a source's liquid by which a flask is past a pH; negative if it is short of it. It is found by taking that
 * liquid out of the flask again, or putting more in. Null if the source could never bring it there.
 */
export function pastEndPoint(flask: Item, source: Item, pH: number): number | null {
  const [mixed, left] = [flask, source].map(({ store }) => store?.contents.layers[WATERY]);
  // A source that has run dry is judged by what it began with.
  const titrant = left?.volume ? left : contentsOf(source.plan).at(0);
  if (!mixed?.volume || !titrant?.volume) return null;
  const mixture = new Mixture();
  const perMl = titrant.amounts.map((amount) => (amount * ML) / titrant.volume);
  const beyond = (takenOut: number): number => {
    mixture.solve(mixed.amounts.map((amount, i) => Math.max(0, amount - takenOut * perMl[i])));
    return (mixture.pH ?? 7) - pH;
  };
  const added = Math.min(...Array.from(perMl, (each, i) => (each > 0 ? mixed.amounts[i] / each : Infinity)));
  let [low, high] = [-2 * (source.traits.full_mL ?? source.glass.shape.capacity / ML), added];
  const side = Math.sign(beyond(low));
  if (side === Math.sign(beyond(high))) return null;
  while (high - low > 0.002) {
    const middle = (low + high) / 2;
    if (Math.sign(beyond(middle)) === side) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
