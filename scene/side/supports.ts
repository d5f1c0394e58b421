// What things stand on or in, and is no part of any apparatus.
import type { MatPlan } from '../../lab/bench.ts';
import { withSavedPen, box, css, type Easel, MM, oval, part, stroke } from './pen.ts';
import type { Thing } from './scene.ts';

const WOOD = 0xc08e5c;

export function paintMat(easel: Easel, { x_m }: MatPlan): void {
  const disc = (radius: number): Path2D => oval(MM * x_m, 0, radius, radius * easel.slant + 0.3);
  part(easel, disc(53), 0x1a8580);
  stroke(easel.pen, disc(43), css([0.9, 1, 0.97], easel.palette.light), 1.2);
}

/** A cork ring for a round flask, or a wooden stand for a tube or a tool. */
export function paintHolder(
  easel: Easel,
  { glass: { shape, wall, base, support }, role, home, floor }: Thing,
): void {
  if (support !== 'holder' || role === 'fixed') return;
  const bore = MM * (shape.radiusAt(0.015) + wall) + 0.5;
  const half = 0.68 * MM * shape.maxRadius + MM * base;
  withSavedPen(easel.pen, () => {
    easel.pen.translate(MM * home, MM * floor);
    if (shape.maxRadius > 0.025) return part(easel, box(-half, 0, 2 * half, 2 * MM * base, MM * base), WOOD);
    // Two cheeks, so that what has settled in a tube shows between them.
    for (const left of [-bore - 5, bore]) part(easel, box(left, 2, 5, 19, 2), WOOD);
    part(easel, box(-20, 0, 40, 5, 2), WOOD);
  });
}
