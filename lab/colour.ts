import type { Properties } from '../liquid/medium.ts';
import type { Triple } from '../liquid/vector.ts';

/** m. Colours are named and compared as they look through this much liquid. */
const DEPTH = 0.05;

type Absorber = Pick<Properties, 'red' | 'green' | 'blue'>;

/** The colour against white, by Beer and Lambert's law, as sRGB from 0 to 1. */
export function colourOf({ red, green, blue }: Absorber): Triple {
  return [Math.exp(-red * DEPTH), Math.exp(-green * DEPTH), Math.exp(-blue * DEPTH)];
}

export function hexOf(liquid: Absorber): string {
  const bytes = colourOf(liquid).map((band) => Math.round(255 * band));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** From 0 to about 100: the root mean square difference of the three bands, in per cent. */
export function colourDistance(a: Absorber, b: Absorber): number {
  const other = colourOf(b);
  return (100 * Math.hypot(...colourOf(a).map((band, i) => band - other[i]))) / Math.sqrt(3);
}

/** The hue, in degrees, at which each name ends. */
const HUES = [
  [14, 'red'],
  [45, 'orange'],
  [68, 'yellow'],
  [160, 'green'],
  [186, 'turquoise'],
  [240, 'blue'],
  [300, 'purple'],
  [360, 'red'],
] as const;

export type ColourName = (typeof HUES)[number][1] | 'clear' | 'grey' | 'brown' | 'pink';

export function colourName(liquid: Absorber): ColourName {
  const [r, g, b] = colourOf(liquid);
  const brightest = Math.max(r, g, b);
  const chroma = brightest - Math.min(r, g, b);
  if (chroma < 0.24 && brightest > 0.8) return 'clear';
  if (chroma < 0.08) return 'grey';
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([end]) => hue < end)?.[1] ?? 'red';
  if (name === 'red' && brightest - chroma > 0.45) return 'pink';
  if (name === 'red' && hue > 300 && hue < 335) return 'purple';
  return (name === 'orange' || name === 'yellow') && brightest < 0.7 ? 'brown' : name;
}
