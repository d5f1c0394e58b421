// Each piece of art is painted once for the size at which it is seen, and then only copied.
import type { Palette } from '../palette.ts';
import type { Art } from './sprite.ts';

/** Pixels along the longer side of soft art. */
const SOFT = 64;
/** The most pixels along the longer side of any art. */
const LARGEST = 768;
const KEPT = 96;

export class Bitmaps {
  /** The one that was used longest ago comes first. */
  private readonly kept = new Map<string, HTMLCanvasElement>();

  /** `pixel` is the mm that one of the screen's pixels covers, and `ratio` is how many of those make a CSS pixel. */
  of(art: Art, pixel: number, ratio: number, { outline, boldness }: Palette): HTMLCanvasElement {
    const [left, bottom, right, top] = art.box;
    const longer = Math.max(right - left, top - bottom);
    // Pixels in a mm, in steps of half an octave so that a zoom does not repaint it in every frame.
    const wanted = 2 ** (Math.ceil(2 * Math.log2(1.2 / pixel)) / 2);
    const detail = art.soft ? SOFT / longer : Math.min(wanted, LARGEST / longer);
    const key = `${art.key} ${detail} ${outline}`;
    let canvas = this.kept.get(key);
    if (!canvas) {
      const [width, height] = [right - left, top - bottom].map((side) =>
        Math.max(1, Math.ceil(side * detail)),
      );
      canvas = Object.assign(document.createElement('canvas'), { width, height });
      // Kept by the processor, it cannot be lost when the graphics driver restarts.
      const pen = canvas.getContext('2d', { willReadFrequently: true });
      if (!pen) throw new Error('This browser cannot draw on a canvas.');
      pen.scale(width / (right - left), -height / (top - bottom));
      pen.translate(-left, -top);
      pen.lineJoin = pen.lineCap = 'round';
      art.paint({ pen, outline, line: boldness * Math.min(0.9, (1.5 * ratio) / wanted) });
    }
    this.kept.delete(key);
    this.kept.set(key, canvas);
    for (const oldest of this.kept.keys()) {
      if (this.kept.size <= KEPT) break;
      this.kept.delete(oldest);
    }
    return canvas;
  }
}
