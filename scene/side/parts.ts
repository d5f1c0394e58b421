// The parts of apparatus, seen from the side.
import { type Box, flameLathe, isMetal, type Lathe, type Part } from '../../lab/definition/parts.ts';
import { paintRuler } from '../3d/print-art.ts';
import { extentOf, pathOf, project } from '../part-paths.ts';
import { paintSheet } from '../sheet-art.ts';
import { withSavedPen, css, type Easel, fill, mix, rgb, stroke, WHITE } from './pen.ts';

/** Across a part from its lit side: where, and how far towards white, or below 0 towards black. */
// prettier-ignore
const SHADING: Record<'painted' | 'metal', [at: number, light: number][]> = {
  painted: [[0, -0.04], [0.28, 0.2], [0.55, 0], [1, -0.22]],
  metal: [[0, -0.25], [0.26, 0.75], [0.45, 0], [0.68, -0.42], [0.88, 0.1], [1, -0.25]],
};

/** Round things are shaded across their axis, and flat metal has a sheen that crosses it at a slant. */
function shading({ pen, palette, slant }: Easel, part: Lathe | Box): CanvasGradient {
  const [left, bottom, right, top] = extentOf([part], slant);
  const lying = part.shape === 'lathe' && part.axis === 'x';
  const gradient =
    part.shape === 'box'
      ? pen.createLinearGradient(left, top, right + 0.5 * (top - bottom), bottom)
      : pen.createLinearGradient(left, top, lying ? left : right, lying ? bottom : top);
  const strength = part.shape === 'box' ? 0.6 : 1;
  for (const [at, light] of SHADING[isMetal(part) ? 'metal' : 'painted']) {
    const colour = mix(rgb(part.colour), light > 0 ? WHITE : [0, 0, 0], strength * Math.abs(light));
    gradient.addColorStop(at, css(colour, palette.light, part.opacity));
  }
  return gradient;
}

export function paintPart(easel: Easel, part: Part): void {
  if (part.shape === 'flame') return paintPart(easel, flameLathe(part));
  const { pen, palette, line, slant, pixel } = easel;
  if (part.shape === 'scale')
    return withSavedPen(pen, () => {
      pen.translate(...project(part.at, slant));
      if (part.upright) pen.rotate(Math.PI / 2);
      pen.scale(1, -1);
      paintRuler(pen, part, { ...palette, thinnest: pixel });
    });
  const path = new Path2D(pathOf(part, slant));
  if (part.shape === 'sheet') {
    stroke(pen, path, palette.outline, 1.4 * line);
    return withSavedPen(pen, () => {
      pen.translate(...project(part.at, slant));
      paintSheet(pen, part);
    });
  }
  const opacity = part.finish === 'glass' ? 0.2 : (part.opacity ?? 1);
  const paint = css(rgb(part.colour), palette.light, opacity);
  if (part.shape === 'tube') {
    stroke(pen, path, palette.outline, 2 * part.radius + 1.4 * line);
    stroke(pen, path, paint, 2 * part.radius);
    if (palette.plain) return;
    withSavedPen(pen, () => {
      pen.translate(-0.3 * part.radius, 0.3 * part.radius);
      stroke(
        pen,
        path,
        css(WHITE, palette.light, opacity * (isMetal(part) ? 0.8 : 0.25)),
        0.55 * part.radius,
      );
    });
  } else if (opacity === 1) {
    // The fill covers the inner half of the line, and so the seams where a lathe's ends overlap its sides.
    stroke(pen, path, palette.outline, 1.4 * line);
    fill(pen, path, palette.plain ? paint : shading(easel, part));
  } else {
    fill(pen, path, isMetal(part) && !palette.plain ? shading(easel, part) : paint);
    if (part.finish === 'glass') stroke(pen, path, palette.outline, 0.8 * line);
  }
}
