// What the chemistry in one vessel looked like at one step.
import { z } from 'zod';
import {
  flameOf,
  type Form,
  FORMS,
  gasColour,
  glowAt,
  type Look,
  solidsIn,
  type SolidSight,
} from '../../chemistry/index.ts';
import { ML, round } from '../../liquid/units.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import { type VesselChemistry, tint } from '../reacting/vessel-chemistry.ts';
import { RATE } from '../clock.ts';
import { CloudLooks } from '../reacting/cloud-looks.ts';
import type { Item } from '../item.ts';
import { SOLID, WATERY } from '../stock.ts';
import type { Workbench } from '../workbench.ts';

const number = z.number();
const triple = z.tuple([number, number, number]);
/** Absorption of red, green and blue, and haze, in 1/m. */
const shade = z.tuple([number, number, number, number]);
const hex = z.string().regex(/^#[0-9a-f]{6}$/);
/** How many of a heap's solids are drawn. */
const MOST_SOLIDS = 4;
/** °C */
const STEAMS_AT = 75;
/** mL in a mole of gas at the room's temperature. */
const MOLAR_ML = 24_000;
/** m³/s from which liquid that is sucked in makes a jet. */
const FOUNTAIN = 2 * ML;
/** Steps for which the flash of a pop is seen. */
const FLASH_STEPS = 0.4 * RATE;

/** One solid in a heap. `left` is the share of its pieces that has not been eaten, and `cover` the share that a coat hides. */
const solid = z.object({
  formula: z.string().max(40),
  form: z.enum(Object.keys(FORMS) as Form[]),
  colour: hex,
  mL: number,
  size_mm: number,
  left: number,
  metal: z.boolean().optional(),
  floats: z.boolean().optional(),
  coating: z
    .object({ formula: z.string().max(40), colour: hex, mL: number, cover: number, metal: z.boolean() })
    .optional(),
});

/** Haze in 1/m and its sRGB colour; settled solid, foam and gas a second, in mL. */
export const chemistryKeyframeSchema = z.object({
  haze: number,
  colour: triple,
  sediment: number,
  foam: number,
  fizz: number,
  /** The mL of that foam which are outside the glass, and the share of the way to the bench that they have slid. */
  overflow: z.tuple([number, number]).optional(),
  /** The share of the precipitate that has settled, and the haze that all of it would make. */
  settled: z.tuple([number, number]).optional(),
  /** Which layer is a heap of solid, and its sRGB colour. */
  heap: z.object({ layer: z.int().min(0), colour: triple }).optional(),
  /** Clouds as they look once they have reacted, and the liquid round them. */
  around: shade.optional(),
  clouds: z.array(z.object({ centre: triple, spread: number, mL: number, shade, colour: triple })).optional(),
  solids: z.array(solid).max(MOST_SOLIDS).optional(),
  /** The colour of its gas against white, if that has one. */
  gas: hex.optional(),
  flame: z.object({ colour: hex, watts: number, glare: number }).optional(),
  /** The light of contents that are red hot, with its strength from 0 to 1. */
  glow: z.object({ colour: hex, strength: number }).optional(),
  /** mg/s */
  smoke: number.optional(),
  /** How many times its gas has gone off, and the J of the last. */
  bangs: z.tuple([number, number]).optional(),
  boiling: z.boolean().optional(),
  /** mL/s of gas that comes in by a dipped tube. */
  bubbling: number.optional(),
  /** Liquid is being drawn in through its bung. */
  fountain: z.boolean().optional(),
  steam: z.boolean().optional(),
  stoppered: z.boolean().optional(),
});
export type ChemistryKeyframe = z.infer<typeof chemistryKeyframeSchema>;
export type Solid = z.infer<typeof solid>;
export type Sights = Pick<
  ChemistryKeyframe,
  'solids' | 'gas' | 'flame' | 'glow' | 'smoke' | 'bangs' | 'boiling' | 'bubbling' | 'fountain'
>;

/** What chemistry has done to an item itself. */
export const aftermathSchema = z.object({
  cracked: z.boolean().optional(),
  /** The gas at its mouth has only just gone off. */
  popped: z.boolean().optional(),
  /** What its filter paper has caught. */
  residue: z.array(solid).max(MOST_SOLIDS).optional(),
});
export type Aftermath = z.infer<typeof aftermathSchema>;

const colourOf = ({ hazeRed, hazeGreen, hazeBlue }: Look, digits: number): z.infer<typeof triple> => [
  round(hazeRed, digits),
  round(hazeGreen, digits),
  round(hazeBlue, digits),
];

function shadeOf(look: Look): z.infer<typeof shade> {
  const own = { red: 0, green: 0, blue: 0 };
  tint(own, look);
  return [round(own.red, 1), round(own.green, 1), round(own.blue, 1), round(look.haze, 1)];
}

function cloudsOf(vessel: Vessel, chemistry: VesselChemistry): Pick<ChemistryKeyframe, 'around' | 'clouds'> {
  // New solvers each time, so that a keyframe depends on the lab's state alone.
  const found = new CloudLooks(vessel, chemistry).find();
  if (found.clouds.length === 0) return {};
  const around = shadeOf(found.around);
  const clouds = found.clouds
    .map(({ parcel: { centre }, spread, volume, look }) => ({
      centre: [round(centre.x, 4), round(centre.y, 4), round(centre.z, 4)] as z.infer<typeof triple>,
      spread: round(spread, 4),
      mL: round(volume / ML, 2),
      shade: shadeOf(look),
      colour: colourOf(look, 2),
    }))
    .filter((cloud) => String(cloud.shade) !== String(around));
  const unseen = clouds.length === 0 && String(around) === String(shadeOf(chemistry.looks[WATERY]));
  return unseen ? {} : { around, clouds };
}

const figures = (value: number): number => Number(value.toPrecision(2));

const solidKeyframe = ({
  formula,
  form,
  colour,
  mL,
  size_mm,
  left,
  metal,
  floats,
  coating,
}: SolidSight): z.infer<typeof solid> => ({
  ...{ formula, form, colour, mL: figures(mL), size_mm: figures(size_mm), left: round(left, 2) },
  ...(metal && { metal }),
  ...(floats && { floats }),
  ...(coating && { coating: { ...coating, mL: figures(coating.mL), cover: round(coating.cover, 2) } }),
});

/** What is to be seen besides the liquid. */
export function sightsOf(vessel: Vessel, { reactor, depth, conditions }: VesselChemistry): Sights {
  const heap = vessel.contents.layers[SOLID];
  const solids =
    heap.volume > 0 ? solidsIn(heap.amounts, reactor).slice(0, MOST_SOLIDS).map(solidKeyframe) : [];
  const gas = gasColour(reactor.headspace, depth);
  const flame = flameOf(reactor);
  const glow = glowAt(reactor.temperature);
  return {
    ...(solids.length > 0 && { solids }),
    // Gas that gathers in a narrower tube within a vessel is drawn by that vessel's definition.
    ...(gas && !(conditions.yielding && !conditions.inverted) && { gas: gas.hex }),
    ...(flame && { flame: { colour: flame.colour, watts: figures(flame.watts), glare: flame.glare } }),
    ...(glow && { glow: { colour: glow.colour, strength: round(glow.strength, 2) } }),
    ...(reactor.smoke > 1e-9 && !vessel.stoppered && { smoke: figures(1e6 * reactor.smoke) }),
    ...(reactor.bangs > 0 && { bangs: [reactor.bangs, figures(reactor.bang)] }),
    ...(reactor.boiling && { boiling: true }),
    ...(MOLAR_ML * reactor.arrived > 0.003 * conditions.dt && {
      bubbling: figures((MOLAR_ML * reactor.arrived) / conditions.dt),
    }),
    ...(conditions.closed && vessel.inflow > FOUNTAIN && { fountain: true }),
  };
}

export function aftermathOf({ id, cracked, filter }: Item, lab: Workbench): Aftermath {
  if (!lab.hasChemistry) return {};
  const popped = lab.observations.sightings.some(
    ({ what, item, at }) =>
      item === id && ['pop', 'bang', 'struck-back'].includes(what) && lab.notebook.steps - at < FLASH_STEPS,
  );
  const residue = filter ? solidsIn(filter.residue).slice(0, MOST_SOLIDS).map(solidKeyframe) : [];
  return { ...(cracked && { cracked }), ...(popped && { popped }), ...(residue.length > 0 && { residue }) };
}

/** Whether it has water to give off. A dry crucible does not steam, however hot it is. */
export const isMoist = ({ reactor }: VesselChemistry): boolean =>
  reactor.mixture.pH !== null || reactor.steam > 1e-8;

export function chemistryKeyframe(vessel: Vessel, chemistry: VesselChemistry): ChemistryKeyframe {
  const { haze, looks, settled, reactor, overflow } = chemistry;
  const look = looks[WATERY];
  const [sediment, foam, fizz] = [look.sediment * settled, reactor.foam, reactor.fizz].map((volume) =>
    round(volume / ML, 2),
  );
  const heap = vessel.contents.stack().findIndex(({ phase }) => phase === SOLID);
  return {
    haze: round(haze, 1),
    colour: colourOf(look, 5),
    sediment,
    foam,
    fizz,
    ...(overflow.volume > 0 && { overflow: [round(overflow.volume / ML, 1), round(overflow.reach, 2)] }),
    ...(settled > 0 && { settled: [round(settled, 2), round(look.haze, 1)] }),
    ...(heap >= 0 && { heap: { layer: heap, colour: colourOf(looks[SOLID], 2) } }),
    ...cloudsOf(vessel, chemistry),
    ...sightsOf(vessel, chemistry),
    ...(reactor.temperature > STEAMS_AT && isMoist(chemistry) && { steam: true }),
    ...(vessel.stoppered && { stoppered: true }),
  };
}
