// Solids in words, by their form, colour and coat. None is named for what it is made of, which the eye could not tell.
import { type Hue, Look, nameLook, type SolidSight, solidsIn } from '../../chemistry/index.ts';
import { type Item, SPECK_ML } from '../../lab/item.ts';
import { SOLID } from '../../lab/stock.ts';
import { t } from '../../text/text.ts';

/** The volume of a metal coat that stands out like fur, in mL. */
const FURRY = 0.0005;
/** The width of crystals that are called small, in mm. */
const SMALL = 0.7;
/** The width of crystals that are called large, in mm. */
const LARGE = 3;
/** The share of a piece that a coat must hide to be noticed. */
const COATED = 0.3;
const MOST_NAMED = 2;
/** Nobody calls ice or sand crystals. */
const EVERYDAY_SHAPES: Partial<Record<string, 'ice' | 'grains'>> = { H2O: 'ice', SiO2: 'grains' };

const bandsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

/** What a surface or a flame of that colour would be called. */
export function hueOf(hex: string): Hue {
  const [hazeRed, hazeGreen, hazeBlue] = bandsOf(hex);
  return nameLook(Object.assign(new Look(), { hazeRed, hazeGreen, hazeBlue, haze: 1000 }), 1).hue;
}

function colourOf({ colour, metal }: { colour: string; metal: boolean }): string {
  if (!metal) return t(`colour.${hueOf(colour)}`);
  const [red, green, blue] = bandsOf(colour);
  if (red - blue < 0.12) return t('colour.grey');
  return t(green > 0.7 * red ? 'solids.metal.golden' : 'solids.metal.reddish');
}

function solidInWords(sight: SolidSight): string {
  const { form, formula, size_mm, coating, floats } = sight;
  const crystals = size_mm < SMALL ? 'smallCrystals' : size_mm < LARGE ? 'crystals' : 'largeCrystals';
  const shape = EVERYDAY_SHAPES[formula] ?? (form === 'crystals' ? crystals : form);
  let solid: string = t(`solids.form.${shape}`, { colour: colourOf(sight) });
  if (coating && coating.cover > COATED) {
    const coat = coating.metal && coating.mL > FURRY ? 'furry' : 'coated';
    solid = t(`solids.${coat}`, { solid, colour: colourOf(coating) });
  }
  return floats ? t('solids.floating', { solid }) : solid;
}

export function solidsSeen({ store, chemistry }: Item): SolidSight[] {
  const heap = store?.contents.layers[SOLID];
  return chemistry && heap?.volume
    ? solidsIn(heap.amounts, chemistry.reactor).filter(({ mL }) => mL > SPECK_ML)
    : [];
}

/** The largest two that look different. Null if there are none. */
export function solidsInWords(solids: readonly SolidSight[]): string | null {
  const named = [...new Set(solids.map(solidInWords))].slice(0, MOST_NAMED);
  return named.length > 0 ? named.reduce((first, second) => t('solids.both', { first, second })) : null;
}
