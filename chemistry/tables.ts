// The files in data/ that say what there is, checked and typed. Each field's unit is given here. The solver and the
// processes have tables of their own.
import { z } from 'zod';
import channels from './data/channels.json';
import elements from './data/elements.json';
import forms from './data/forms.json';
import reagents from './data/reagents.json';
import solids from './data/solids.json';
import sources from './data/sources.json';

export const PHASES = ['watery', 'oily', 'syrupy', 'solid'] as const;
// prettier-ignore
export const HAZARDS = ['corrosive', 'irritant', 'toxic', 'health', 'flammable', 'oxidising', 'environment'] as const;

export const SOURCES: Readonly<Record<string, string>> = sources;
export const ELEMENTS: Readonly<Record<string, number>> = elements.gramsPerMole;

export const source = z.enum(Object.keys(sources));
/** sRGB, chosen to match the usual description. All are estimates, whatever the entry's source. */
export const colour = z.string().regex(/^#[0-9a-f]{6}$/);
/** Terms such as "Cu+2 + 2 H2O - 2 H+". */
export const sum = z.string();

export const dissolved = {
  /** The ion's size in Å and its b in L/mol, for the extended Debye-Hückel law. Without them, Davies's law. */
  size: z.tuple([z.number(), z.number()]).optional(),
  /** S·cm² for a mole of charge, at infinite dilution. */
  conductance: z.number().default(50),
  /** Gaussian absorption bands: centre in nm, height in L/mol/cm, standard deviation in nm. All are estimates. */
  bands: z.array(z.tuple([z.number(), z.number(), z.number()])).default([]),
};

// The forms are written out, so that the published types need no data file.
// prettier-ignore
export type Form =
  | 'powder' | 'crystals' | 'pellets' | 'granules' | 'chips' | 'lump' | 'cubes' | 'ribbon' | 'strip' | 'foil' | 'wire'
  | 'nail' | 'wool' | 'filings' | 'turnings' | 'candle' | 'cloud' | 'melt';
/**
 * For each form of a solid: the thickness of a piece in mm; its area times that thickness, over its volume; the power of
 * the mass by which the area falls as it wears away; and the share of a heap that is solid. All are estimates.
 */
export const FORMS: Readonly<Record<Form, { size: number; faces: number; wear: number; packing: number }>> =
  forms;

const channel = z.strictObject({
  name: z.string(),
  /** Where the name is not itself the formula. */
  formula: z.string().optional(),
  role: z.enum(['liquid', 'solute', 'suspended', 'solid', 'gas']),
  label: z.string().optional(),
  /** The layer that a liquid is in when a process makes it. */
  phase: z.enum(PHASES).default('watery'),
  /** Of formation at 25 °C, in kJ/mol. */
  enthalpy: z.number(),
  /** J/mol/K, at 25 °C and one atmosphere. */
  entropy: z.number().optional(),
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
  /** What each mol/kg of a solute adds to the osmotic coefficient of water. The default is fitted to brine. */
  osmotic: z.number().default(0.0245),
  /** A gas that needs a fume cupboard. */
  toxic: z.boolean().default(false),
  /** A gas that is a liquid or a solid in a cool room. */
  condenses: z.boolean().default(false),
  ...dissolved,
  source,
});

const solid = z.strictObject({
  formula: z.string(),
  label: z.string(),
  /** These three are as for a channel. */
  enthalpy: z.number(),
  entropy: z.number().optional(),
  capacity: z.number(),
  /** g/mL of the solid itself; and of a heap of it, where that is not to follow from its form. */
  density: z.number().positive(),
  packed: z.number().positive().optional(),
  colour,
  /** Each is a channel. The first is called "Zn(s)", and the others as "Zn(s, powder)" is. */
  forms: z.array(z.enum(Object.keys(forms) as Form[])).min(1),
  metal: z.boolean().default(false),
  /** It becomes the liquid `to`, or else its own "melt" form, for a `heat` in kJ/mol. */
  melts: z
    .strictObject({ celsius: z.number(), to: z.string().optional(), heat: z.number().default(0) })
    .optional(),
  source,
});

const reagent = z.strictObject({
  id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
  name: z.string(),
  formula: z.string().optional(),
  kind: z.enum(['solution', 'liquid', 'solid']),
  group: z.enum(['acid', 'alkali', 'salt', 'indicator', 'household', 'metal', 'solid', 'other']),
  /** In channels. For a solution, what one mole gives. For a liquid or a solid, the moles in one litre. */
  contains: sum.optional(),
  /** The channel that makes up the rest of the volume. */
  base: z.string().default('H2O'),
  phase: z.enum(PHASES).default('watery'),
  molar: z.number().optional(),
  maxMolar: z.number().optional(),
  /** For one that is kept colder than the room. It can be no warmer. */
  celsius: z.number().optional(),
  /** The mol/L from which each pictogram applies. */
  hazards: z.partialRecord(z.enum(HAZARDS), z.number()),
  aliases: z.array(z.string()),
  source,
});

export type ChannelEntry = z.infer<typeof channel>;
export type SolidEntry = z.infer<typeof solid>;
export type ReagentEntry = z.infer<typeof reagent>;

export const TABLES = {
  channels: z.array(channel).parse(channels),
  solids: z.array(solid).parse(solids),
  reagents: z.array(reagent).parse(reagents),
};
