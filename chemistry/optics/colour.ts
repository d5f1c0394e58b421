// From a spectrum to what the eye sees, and from that to a word.

/** How a liquid looks. */
export class Look {
  /** Absorption in 1/m, such that exp(−k·depth) is the sRGB value seen through the depth asked for. */
  red = 0;
  green = 0;
  blue = 0;
  /** Scattering in 1/m, with all the precipitate suspended. */
  haze = 0;
  /** The sRGB colour of what scatters, from 0 to 1. */
  hazeRed = 1;
  hazeGreen = 1;
  hazeBlue = 1;
  /** m³ that the precipitate takes up once settled. */
  sediment = 0;
}

// prettier-ignore
export type Hue =
  | 'colourless' | 'white' | 'cream' | 'grey' | 'black' | 'brown' | 'pink' | 'red' | 'orange' | 'yellow'
  | 'green' | 'turquoise' | 'blue' | 'purple';

export interface NamedLook {
  hue: Hue;
  shade: 'pale' | 'deep' | null;
  cloudy: boolean;
  hex: string;
}

/** nm */
export const WAVELENGTHS = Float64Array.from({ length: 33 }, (_, i) => 390 + 10 * i);

/** The CIE 1931 observer in linear sRGB, by Wyman, Sloan and Shirley's fit (2013), from memory. */
export function response(nm: number): number[] {
  const lobe = (centre: number, below: number, above: number): number =>
    Math.exp(-0.5 * ((nm - centre) / (nm < centre ? below : above)) ** 2);
  const x = 1.056 * lobe(599.8, 37.9, 31) + 0.362 * lobe(442, 16, 26.7) - 0.065 * lobe(501.1, 20.4, 26.2);
  const y = 0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1);
  const z = 1.217 * lobe(437, 11.8, 36) + 0.681 * lobe(459, 26, 13.8);
  return [
    3.2406 * x - 1.5372 * y - 0.4986 * z,
    -0.9689 * x + 1.8758 * y + 0.0415 * z,
    0.0557 * x - 0.204 * y + 1.057 * z,
  ];
}

// Each is scaled so that the lamp itself looks white.
const [RED, GREEN, BLUE] = [0, 1, 2].map((primary) => {
  const weights = WAVELENGTHS.map((nm) => response(nm)[primary]);
  const white = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / white);
});

/** −ln of the sRGB value, given the share of the light lost. A colour out of gamut is clipped. */
function opticalDepth(share: number): number {
  if (share <= 0) return 0;
  const light = 1 - share;
  return -Math.log(Math.max(0.002, light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
}

/** The share of red, green and blue light that is lost. */
const lost = new Float64Array(3);
/** The most that the brightest of them may lose. */
const DARKEST = 0.93;

/** Fills `lost`, and returns the least of it. */
function absorb(spectrum: Float64Array, depth: number): number {
  lost.fill(0);
  for (let w = 0; w < spectrum.length; w++) {
    const share = -Math.expm1(-Math.LN10 * 100 * depth * spectrum[w]);
    lost[0] += share * RED[w];
    lost[1] += share * GREEN[w];
    lost[2] += share * BLUE[w];
  }
  return Math.min(lost[0], lost[1], lost[2]);
}

/** Sets a look's absorption from the absorbance of 1 cm at each of `WAVELENGTHS`. */
export function seeThrough(spectrum: Float64Array, depth_m: number, target: Look): void {
  const depth = Math.max(1e-6, depth_m);
  if (absorb(spectrum, depth) > DARKEST) {
    // A liquid too dark to see through shows its colour at the edges of the glass, where the path is shorter.
    let shortening = 4;
    for (let stride = 2; stride > 0.005; stride /= 2) {
      shortening += absorb(spectrum, depth * Math.exp(-shortening)) > DARKEST ? stride : -stride;
    }
  }
  target.red = opticalDepth(lost[0]) / depth;
  target.green = opticalDepth(lost[1]) / depth;
  target.blue = opticalDepth(lost[2]) / depth;
}

/** Each hue's last angle on the colour wheel, in degrees. */
// prettier-ignore
const WHEEL: readonly [number, Hue][] = [
  [17, 'red'], [43, 'orange'], [70, 'yellow'], [163, 'green'], [183, 'turquoise'], [252, 'blue'],
  [290, 'purple'], [342, 'pink'], [360, 'red'],
];

function hueOf(red: number, green: number, blue: number, cloudy: boolean): Hue {
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  if (value < 0.16) return 'black';
  if (chroma < 0.05) return value < 0.8 ? 'grey' : cloudy ? 'white' : 'colourless';
  let sixths = 4 + (red - green) / chroma;
  if (value === red) sixths = (6 + (green - blue) / chroma) % 6;
  else if (value === green) sixths = 2 + (blue - red) / chroma;
  const hue = WHEEL.find(([last]) => 60 * sixths <= last)?.[1] ?? 'red';
  if (hue === 'red' && sixths > 0.08 && sixths < 1 && value < 0.7) return 'brown';
  if (hue === 'orange' || hue === 'yellow') {
    if (value < 0.7) return 'brown';
    if (cloudy && chroma < 0.22) return 'cream';
  }
  if (hue === 'red' && chroma < 0.45 && value > 0.8) return 'pink';
  if (hue === 'pink' && value < 0.8) return 'purple';
  return hue;
}

/** From sRGB bands of 0 to 1. */
function hexOf(rgb: readonly number[]): string {
  const digits = rgb.map((part) => Math.round(255 * part).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
}

/** The colour of a light, at full brightness, from its linear sRGB. */
export const hexOfLight = (rgb: readonly number[]): string =>
  hexOf(rgb.map((part) => (part / Math.max(...rgb)) ** (1 / 2.2)));

/** The least depth of liquid that light from a cloud has crossed, in m. Estimated. */
const SHORTEST_PATH = 0.006;

/** What someone would call it, seen through that depth against white. */
export function nameLook(look: Look, depth_m: number): NamedLook {
  const hidden = 1 - Math.exp(-look.haze * depth_m);
  // Light that is scattered back has crossed only the liquid in front of the cloud, though by a winding path.
  const reach = look.haze > 0 ? Math.min(depth_m, Math.max(SHORTEST_PATH, 2 / look.haze)) : depth_m;
  const seen = (absorption: number, cloud: number): number =>
    (1 - hidden) * Math.exp(-absorption * depth_m) + hidden * cloud * Math.exp(-absorption * reach);
  const rgb = [
    seen(look.red, look.hazeRed),
    seen(look.green, look.hazeGreen),
    seen(look.blue, look.hazeBlue),
  ];
  const cloudy = hidden > 0.15;
  const hue = hueOf(rgb[0], rgb[1], rgb[2], cloudy);
  let shade: NamedLook['shade'] = null;
  if (!['colourless', 'white', 'cream', 'grey', 'black'].includes(hue)) {
    const lightness = 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
    if (Math.min(...rgb) > 0.68) shade = 'pale';
    else if (lightness < 0.27) shade = 'deep';
  }
  return { hue, shade, cloudy, hex: hexOf(rgb) };
}
