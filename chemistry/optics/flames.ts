// The colour that some amounts give to a flame, from the lines and bands that each element emits.
import { z } from 'zod';
import { ATOMS, column, HEAT, weigh } from '../channels.ts';
import flames from '../data/flames.json';
import { source } from '../tables.ts';
import { response, hexOfLight } from './colour.ts';

const emitter = z.strictObject({
  element: z.string(),
  /** It takes the place of the element's plain entry, where there is as much of this one. */
  with: z.string().optional(),
  name: z.string(),
  /** How bright it is to the eye, against potassium. Estimated. */
  brightness: z.number(),
  /** The centre in nm, the share of the power, and the standard deviation in nm. The strongest to the eye come first. */
  lines: z.array(z.tuple([z.number(), z.number(), z.number()])),
  source,
});

/** The share of a metal's atoms among all others under which it does not show. Tap water's sodium is near it. */
const FAINTEST = 3e-6;
/** Cobalt glass passes only what is outside these, in nm. */
const COBALT_GLASS = [480, 690];

const perMole = (element: string): Float64Array => column((_, i) => ATOMS[i].get(element) ?? 0);
const ALL_ATOMS = column((_, i) => [...ATOMS[i].values()].reduce((a, b) => a + b, 0));

const EMITTERS = z
  .array(emitter)
  .parse(flames)
  .map((entry) => ({
    ...entry,
    atoms: perMole(entry.element),
    partner: entry.with ? perMole(entry.with) : null,
  }));

/** The names that a flame's colour can have. */
export const FLAME_COLOURS: string[] = EMITTERS.map(({ name }) => name);

/** Linear sRGB. */
function lightOf(lines: readonly (readonly number[])[], passes: (nm: number) => boolean): number[] {
  const rgb = [0, 0, 0];
  for (const [centre, power, width] of lines) {
    for (let z = -2.5; z <= 2.5; z += 0.25) {
      const nm = centre + z * width;
      if (passes(nm))
        for (const [c, part] of response(nm).entries()) rgb[c] += power * part * Math.exp((-z * z) / 2);
    }
  }
  return rgb;
}

export interface FlameColour {
  name: string;
  hex: string;
  /** From 0, when it is just seen, to 1. */
  strength: number;
}

/** Null if nothing in them colours a flame. Cobalt glass hides sodium's yellow, so that potassium shows. */
export function flameColour(samples: readonly Float64Array[], cobaltGlass = false): FlameColour | null {
  const total = (column: Float64Array): number =>
    samples.reduce((sum, amounts) => sum + (amounts[HEAT] > 0 ? weigh(amounts, column) : 0), 0);
  const atoms = total(ALL_ATOMS);
  const present = EMITTERS.map((each) => ({ ...each, moles: total(each.atoms) })).filter(
    ({ moles, partner }) => moles > FAINTEST * atoms && (!partner || total(partner) >= moles),
  );
  const glows = present
    .filter(
      ({ element, partner }) =>
        partner ?? !present.some((other) => other.partner && other.element === element),
    )
    .map(({ name, lines, brightness, moles }) => {
      const scale = (brightness * moles) / Math.max(...lightOf(lines, () => true));
      const rgb = lightOf(lines, (nm) => !cobaltGlass || nm < COBALT_GLASS[0] || nm > COBALT_GLASS[1]);
      return { name, rgb: rgb.map((part) => scale * part), seen: scale * Math.max(...rgb) };
    })
    .filter(({ name, seen }) => seen > 0.3 * FAINTEST * atoms && !(cobaltGlass && name === 'yellow'))
    .sort((a, b) => b.seen - a.seen);
  if (glows.length === 0) return null;
  const rgb = [0, 1, 2].map((c) =>
    Math.max(
      0,
      glows.reduce((sum, glow) => sum + glow.rgb[c], 0),
    ),
  );

  return {
    name: glows[0].name,
    hex: hexOfLight(rgb),
    strength: Math.min(1, Math.max(0, Math.log10(glows[0].seen / atoms / FAINTEST + 1) / 3.5)),
  };
}
