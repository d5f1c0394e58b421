// Flames, glows and smoke. The room is pale, so a flame shows by the depth of its colour, and a glare by the shade round it.
import type { Triple } from '../../liquid/vector.ts';
import { withSavedPen, css, fill, hash, oval, type Pair, rgb, stroke, trace, turned } from '../side/pen.ts';
import { graded, lit } from './colours.ts';
import type { Art } from './sprite.ts';

/** The same hue, further from white. The paler a colour is, the more it is deepened. */
function vivid(colour: Triple): Triple {
  const most = Math.max(...colour, 0.01);
  const power = 1.7 + 2.5 * (Math.min(...colour) / most) ** 2;
  const [red, green, blue] = colour.map((band) => most * (band / most) ** power);
  return [red, green, blue];
}

function tongue(radius: number, height: number, cone: boolean): Path2D {
  return turned(
    ...Array.from({ length: 25 }, (_, i): Pair => {
      const up = (i / 24) ** 1.4;
      const width = cone ? (1 - up) ** 0.75 : Math.abs(Math.sin(Math.PI * (0.1 + 0.9 * up ** 0.62))) ** 1.15;
      return [radius * width, up * height];
    }),
  );
}

/** Its foot is at the origin. */
export function flameArt(hex: number, radius: number, height: number, cone: boolean): Art {
  const colour = rgb(hex);
  const deep = vivid(colour);
  return {
    key: `flame ${hex} ${radius} ${height} ${cone}`,
    box: [-radius - 2, -2, radius + 2, height + 2],
    paint({ pen, line }) {
      const body = tongue(radius, height, cone);
      const rising = (...stops: [number, string][]): CanvasGradient =>
        graded(pen.createLinearGradient(0, 0, 0, height), ...stops);
      stroke(pen, body, rising([0, lit(deep, -0.35, 0.6)], [1, lit(deep, -0.15, 0.35)]), 1.6 * line);
      fill(pen, body, rising([0, css(deep, 1, 0.85)], [0.6, css(deep)], [1, css(deep, 1, 0.75)]));
      for (const share of [0.82, 0.66, 0.5, 0.34])
        fill(
          pen,
          tongue(share * radius, (0.15 + 0.85 * share) * height, cone),
          lit(colour, (cone ? 1.1 : 0.5) * (0.85 - share), 0.5),
        );
    },
  };
}

/** The bright heart of a flame, with no edge. */
export const coreArt = (hex: number, radius: number, height: number): Art => ({
  key: `core ${hex} ${radius} ${height}`,
  box: [-radius - 1, -1, radius + 1, height + 1],
  paint({ pen }) {
    for (const share of [1, 0.8, 0.6])
      fill(pen, tongue(share * radius, share * height, false), css(rgb(hex), 1, 0.5));
  },
});

/** A round patch of radius 1 that fades from its middle. */
function patch(key: string, ...stops: [number, string][]): Art {
  return {
    key,
    soft: true,
    box: [-1, -1, 1, 1],
    paint: ({ pen }) =>
      fill(pen, oval(0, 0, 1), graded(pen.createRadialGradient(0, 0, 0, 0, 0, 1), ...stops)),
  };
}

export function haloArt(hex: number): Art {
  const colour = vivid(rgb(hex));
  return patch(
    `halo ${hex}`,
    [0, css(colour, 1, 0.8)],
    [0.45, css(colour, 1, 0.36)],
    [0.75, css(colour, 1, 0.09)],
    [1, css(colour, 1, 0)],
  );
}

export function emberArt(hex: number): Art {
  const colour = rgb(hex);
  return patch(
    `ember ${hex}`,
    [0, css([1, Math.min(1, colour[1] + 0.45), colour[2] + 0.2])],
    [0.4, css(colour, 1, 0.92)],
    [1, css(vivid(colour), 1, 0)],
  );
}

export const SHADE = patch(
  'shade',
  [0, '#1d2a5cb0'],
  [0.5, '#1d2a5c68'],
  [0.8, '#1d2a5c18'],
  [1, '#1d2a5c00'],
);
export const SMOKE = patch(
  'smoke',
  [0, '#fbfbfbe8'],
  [0.45, '#d5d9dec0'],
  [0.75, '#8d96a050'],
  [1, '#8d96a000'],
);

/** Rays from a white middle, out to a radius of 30. */
export const burstArt = (hex: number): Art => ({
  key: `burst ${hex}`,
  box: [-30, -30, 30, 30],
  paint({ pen }) {
    const colour = rgb(hex);
    const fading = (radius: number, solid: number): CanvasGradient =>
      graded(
        pen.createRadialGradient(0, 0, 0, 0, 0, radius),
        [solid, '#fff'],
        [0.6, css(colour, 1, 0.75)],
        [1, css(colour, 1, 0)],
      );
    for (let i = 0; i < 14; i++)
      withSavedPen(pen, () => {
        const length = i % 2 ? 17 + 6 * hash(i) : 30;
        pen.rotate((2 * Math.PI * (i + 0.4 * hash(i + 0.5))) / 14);
        fill(
          pen,
          trace([
            [0, -2.2],
            [length, 0],
            [0, 2.2],
          ]),
          fading(1.25 * length, 0.25),
        );
      });
    fill(pen, oval(0, 0, 16), fading(16, 0.42));
  },
});
