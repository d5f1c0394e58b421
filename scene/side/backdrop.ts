// The wall, and the bench with its front edge.
import type { Palette } from '../palette.ts';
import { paintWall } from '../3d/room-art.ts';
import { withSavedPen, type Lens, hash, type Pen } from './pen.ts';

/** Metres from the glassware to the back of the bench top. */
const BACK = 0.085;
/** Metres from the glassware to the front of the bench top. */
const FRONT = 0.125;
/** The thickness of the worktop, in m. */
const EDGE = 0.016;
/** The width of a cupboard door, in m. */
const DOOR = 0.22;

/** The pen is in metres, with y downwards from the glassware's feet. */
function paintBench(pen: Pen, back: number, front: number): void {
  const band = (paint: string, from: number, height: number): void => {
    pen.fillStyle = paint;
    pen.fillRect(-9, from, 18, height);
  };
  band('#e9c596', back, front - back);
  band('#8a5e301f', back, 0.12 * (front - back));
  for (let i = 0; i < 90; i++) {
    pen.fillStyle = i % 2 ? '#b9803f1c' : '#fff3da38';
    pen.beginPath();
    const y = back + (0.1 + 0.85 * hash(i + 0.5)) * (front - back);
    pen.ellipse(3 * hash(i) - 1.5, y, 0.05 + 0.12 * hash(i + 0.2), 0.012 * (front - back), 0, 0, 7);
    pen.fill();
  }
  band('#b4cfc2', front, 9);
  for (let door = -8; door < 8; door++) {
    pen.fillStyle = '#c3dacd';
    pen.beginPath();
    pen.roundRect(door * DOOR + 0.006, front + EDGE + 0.014, DOOR - 0.012, 0.7, 0.008);
    pen.fill();
    pen.fillStyle = '#e2c08f';
    pen.beginPath();
    pen.arc((door + (door % 2 ? 0.88 : 0.12)) * DOOR, front + EDGE + 0.05, 0.007, 0, 7);
    pen.fill();
  }
  band('#37524a26', front + EDGE, 0.006);
  band('#d3a46c', front, EDGE);
  band('#f6dcb4', front, 0.0016);
}

/** The pen is in CSS pixels. */
export function paintBackdrop(
  pen: Pen,
  { width, height }: { width: number; height: number },
  { x, y, scale, slant }: Lens,
  palette: Palette,
): void {
  const [back, front] = [-BACK * slant, FRONT * slant];
  const horizon = y + scale * back;
  withSavedPen(pen, () => {
    pen.transform(scale, 0, 0, -scale, x, horizon);
    paintWall(pen, palette);
  });
  // Close up, the room would be a few large shapes that compete with the scale.
  pen.fillStyle = palette.plain?.wall ?? (palette.dusk ? '#382b24' : '#f3ead8');
  pen.globalAlpha = Math.min(1, Math.max(0.3, 1 - 2.7 * slant));
  pen.fillRect(0, 0, width, horizon);
  pen.globalAlpha = 1;
  if (palette.plain) {
    pen.fillStyle = palette.plain.bench;
    pen.fillRect(0, horizon, width, Math.max(0, height - horizon));
    pen.fillStyle = palette.outline;
    pen.fillRect(0, y + scale * front, width, 2);
    return;
  }
  withSavedPen(pen, () => {
    pen.transform(scale, 0, 0, scale, x, y);
    paintBench(pen, back, front);
    if (!palette.dusk) return;
    pen.globalCompositeOperation = 'multiply';
    pen.fillStyle = palette.dusk;
    pen.fillRect(-9, back, 18, 9);
    pen.globalCompositeOperation = 'source-over';
    pen.fillStyle = '#ff9d4018';
    pen.fillRect(-9, back, 18, front - back + EDGE);
  });
}
