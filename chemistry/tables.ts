// The files in data/, checked and typed. Each field's unit is given here.
import { z } from 'zod';
import channels from './data/channels.json';
import elements from './data/elements.json';
import precipitates from './data/precipitates.json';
import rates from './data/rates.json';
import reagents from './data/reagents.json';
import sources from './data/sources.json';
import species from './data/species.json';
import unmodelled from './data/unmodelled.json';

export const PHASES = ['watery', 'oily', 'syrupy', 'solid'] as const;
// prettier-ignore
export const HAZARDS = ['corrosive', 'irritant', 'toxic', 'health', 'flammable', 'oxidising', 'environment'] as const;

export const SOURCES: Readonly<Record<string, string>> = sources;
export const ELEMENTS: Readonly<Record<string, number>> = elements.gramsPerMole;

const source = z.enum(Object.keys(sources));
/** sRGB, chosen to match the usual description. All are estimates, whatever the entry's source. */
const colour = z.string().regex(/^#[0-9a-f]{6}$/);
/** Terms such as "Cu+2 + 2 H2O - 2 H+". */
const sum = z.string();

const dissolved = {
  /** The ion's size in Å and its b in L/mol, for the extended Debye-Hückel law. Without them, Davies's law. */
  size: z.tuple([z.number(), z.number()]).optional(),
  /** S·cm² for a mole of charge, at infinite dilution. */
  conductance: z.number().default(50),
  /** Gaussian absorption bands: centre in nm, height in L/mol/cm, standard deviation in nm. All are estimates. */
  bands: z.array(z.tuple([z.number(), z.number(), z.number()])).default([]),
};

const channel = z.strictObject({
  name: z.string(),
  /** Where the name is not itself the formula. */
  formula: z.string().optional(),
  role: z.enum(['liquid', 'solute', 'suspended', 'solid', 'gas']),
  label: z.string().optional(),
  /** Of formation at 25 °C, in kJ/mol. */
  enthalpy: z.number(),
  /** J/mol/K */
  capacity: z.number().nonnegative(),
  /** A solute's apparent volume for a mole. H+ counts 10 mL, which keeps every ion's positive. */
  mL: z.number().positive().optional(),
  /** g/mL; of a solid, as it lies packed. */
  density: z.number().positive().optional(),
  /** Pa·s */
  viscosity: z.number().optional(),
  /** N/m */
  tension: z.number().optional(),
  /** How many times its share of the volume it takes of the surface. */
  surfaceExcess: z.number().default(1),
  colour: colour.default('#ffffff'),
  /** Scattering in 1/m for each g/L suspended. */
  haze: z.number().optional(),
  dissolvesTo: sum.optional(),
  /** mol/L at 25 and at 100 °C. */
  solubility: z.tuple([z.number(), z.number()]).optional(),
  /** For a solid that water leaves alone: the species that eat it, each weighted against H+. */
  attackedBy: sum.optional(),
  /** g/s that one gram loses, stirred at 25 °C, in pure water or in 1 M of what attacks it. */
  speed: z.number().default(0),
  ...dissolved,
  source,
});

const formation = {
  name: z.string(),
  from: sum,
  /** Of forming it from those terms, at 25 °C and infinite dilution. */
  logK: z.number(),
  /** ΔH of the same, in kJ/mol; 0 where none is known. */
  heat: z.number(),
  source,
};

const rate = z.strictObject({
  reactants: sum,
  products: sum,
  /** At 25 °C, giving mol/L/s from concentrations in mol/L. */
  k: z.number(),
  /** Each species of the rate law, with its order as the coefficient. */
  orders: sum,
  /** kJ/mol */
  activation: z.number(),
  belowPH: z.number().default(Infinity),
  source,
});

const omission = z.strictObject({
  substance: z.string(),
  /** Any one of these is enough. */
  with: z.array(z.string()).optional(),
  /** A precipitate that must have formed. */
  solid: z.string().optional(),
  abovePH: z.number().default(-Infinity),
  belowPH: z.number().default(Infinity),
  really: z.string(),
  source,
});

const reagent = z.strictObject({
  id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
  name: z.string(),
  formula: z.string().optional(),
  kind: z.enum(['solution', 'liquid', 'solid']),
  group: z.enum(['acid', 'alkali', 'salt', 'indicator', 'household', 'solid', 'other']),
  /** For a solution, what one mole gives. For a liquid, the moles in one litre. */
  contains: sum.optional(),
  /** The channel that makes up the rest of the volume. */
  base: z.string().default('H2O'),
  phase: z.enum(PHASES).default('watery'),
  molar: z.number().optional(),
  maxMolar: z.number().optional(),
  /** The mol/L from which each pictogram applies. */
  hazards: z.partialRecord(z.enum(HAZARDS), z.number()),
  aliases: z.array(z.string()),
  source,
});

export type ChannelEntry = z.infer<typeof channel>;
export type ReagentEntry = z.infer<typeof reagent>;

export const TABLES = {
  channels: z.array(channel).parse(channels),
  species: z.array(z.strictObject({ ...formation, ...dissolved })).parse(species),
  precipitates: z.array(z.strictObject({ ...formation, label: z.string(), colour })).parse(precipitates),
  rates: z.array(rate).parse(rates),
  unmodelled: z.array(omission).parse(unmodelled),
  reagents: z.array(reagent).parse(reagents),
};
