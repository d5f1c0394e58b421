// Falling liquid as square particles, which Settings offers in place of the envelope.
import { SQUARE_STRIDE, type Squares } from '../../liquid/squares.ts';
import type { Triple } from '../../liquid/vector.ts';
import { seenThrough } from './liquid-scene.ts';
import { css, type Easel, mix, MM } from './pen.ts';
import { THIN } from './scene.ts';

/** With no outline, clear water would be lost against the wall. */
const TINT: Triple = [0.35, 0.5, 0.62];

/** Call the squares' `build` first, which works out their corners. */
export function paintSquares({ pen, palette, slant, pixel }: Easel, { vertices, count }: Squares): void {
  let shade = NaN;
  for (let i = 0, at = 0; i < count; i++, at += 4 * SQUARE_STRIDE) {
    const side = Math.max(2 * pixel, MM * (vertices[at + SQUARE_STRIDE] - vertices[at]));
    const x = MM * vertices[at];
    const y = MM * (vertices[at + 1] - slant * vertices[at + 2]);
    // There are thousands, nearly all alike, and setting a colour is slow.
    const own = vertices[at + 3] + 3 * vertices[at + 4] + 7 * vertices[at + 5];
    if (own !== shade) {
      shade = own;
      const colour = seenThrough([...vertices.subarray(at + 3, at + 6)], THIN);
      pen.fillStyle = css(mix(colour, TINT, 0.3), palette.light, 0.45);
    }
    pen.fillRect(x, y, side, side);
  }
}
