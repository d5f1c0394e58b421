// Solids, flames and bubbles in the side view.
import { cornersOf, type Sprite } from '../sights/sprite.ts';
import { leanOf } from './glass.ts';
import { withSavedPen, type Easel, MM, type Pair } from './pen.ts';
import type { Thing } from './scene.ts';

/** The pen is in the thing's frame. */
export function paintSprites(
  { pen, bitmapOf }: Easel,
  { sprites = [] }: Thing,
  layer: Sprite['layer'],
): void {
  for (const sprite of sprites) {
    if (sprite.layer !== layer || !bitmapOf) continue;
    const [left, bottom, right, top] = sprite.art.box;
    withSavedPen(pen, () => {
      pen.transform(...sprite.matrix);
      pen.scale(1, -1);
      pen.globalAlpha = sprite.opacity;
      pen.drawImage(bitmapOf(sprite.art), left, -top, right - left, top - bottom);
    });
  }
}

/** The corners of a thing's sprites, in mm from the bench's origin. */
export function spriteCorners({ sprites = [], position: [x, y, z], rotation }: Thing, slant: number): Pair[] {
  const { tilt, length } = leanOf(rotation);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  return sprites
    .flatMap(cornersOf)
    .map(([across, up]) => [
      MM * x + across * cos + length * up * sin,
      MM * (y - slant * z) - across * sin + length * up * cos,
    ]);
}
