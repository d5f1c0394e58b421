// What is printed on the front of a vessel: its scale, its label, and a lesson's line.
import type { Glassware } from '../../liquid/glassware.ts';
import type { Pen } from '../canvas.ts';
import { restingLiquid } from '../../liquid/statics.ts';
import { ML } from '../../liquid/units.ts';
import { fitted, FONT, widthOf } from './lettering.ts';
import type { Scale } from '../../lab/definition/parts.ts';

/** A scale with more marks than this is a fine one. */
export const FINE_SCALE = 30;
const LINE = { dark: '#101820', bright: '#ffe600' };
const PAPER = { ink: '#21363f', halo: '#fffdf6', thinnest: 0 };

export interface Ink {
  ink: string;
  halo: string;
  /** mm. No rule is thinner than this. */
  thinnest: number;
}

export interface Print {
  glass: Glassware;
  label: string;
  line_mL?: number | undefined;
}

/** Ink with an edge of the opposite shade, which shows against dark liquid and clear glass alike. */
function rule(
  pen: Pen,
  { ink, halo, thinnest }: Ink,
  from: number,
  to: number,
  y: number,
  wanted: number,
): void {
  const weight = Math.max(wanted, thinnest);
  pen.fillStyle = halo;
  pen.fillRect(from - 0.2, -y - weight / 2 - 0.2, to - from + 0.4, weight + 0.4);
  pen.fillStyle = ink;
  pen.fillRect(from, -y - weight / 2, to - from, weight);
}

function write(pen: Pen, { ink, halo }: Ink, text: string, x: number, y: number, size: number): void {
  pen.save();
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.translate(x, -y);
  pen.scale(size / 40, size / 40);
  pen.font = `600 40px ${FONT}`;
  pen.strokeStyle = halo;
  pen.lineWidth = 6;
  pen.lineJoin = 'round';
  pen.fillStyle = ink;
  pen.strokeText(text, 0, 2);
  pen.fillText(text, 0, 2);
  pen.restore();
}

function paintScale(pen: Pen, { graduations, shape }: Glassware, ink: Ink): void {
  const fine = graduations.length > FINE_SCALE;
  // From afar, a fine scale's smallest marks would run together.
  const crowded = fine && 1000 * (graduations[1].height - graduations[0].height) < 2.5 * ink.thinnest;
  for (const { volume_mL, height, numbered } of graduations) {
    const radius = 1000 * shape.radiusAt(height);
    const y = 1000 * height;
    if (graduations.length === 1) {
      rule(pen, ink, -radius - 2, radius + 2, y, 0.45);
      pen.textAlign = 'center';
      write(pen, ink, `${volume_mL} mL`, 0, 30, 7);
      continue;
    }
    const narrow = 1000 * shape.maxRadius < 15;
    const end = narrow ? 0.14 * radius : 0.2 * radius;
    const long = narrow ? 0.9 * radius : 0.36 * radius;
    const half = fine && Number.isInteger(volume_mL / (graduations[0].numbered ? 1 : 5));
    if (crowded && !half) continue;
    rule(
      pen,
      ink,
      end - long * (numbered ? 1 : half ? 0.78 : 0.55),
      end,
      y,
      fine ? (numbered ? 0.4 : 0.26) : 0.55,
    );
    pen.textAlign = 'left';
    if (numbered)
      write(pen, ink, String(volume_mL), end + 1, y, narrow ? 0.42 * radius : Math.min(7, 0.24 * radius));
  }
  const top = graduations.at(-1);
  if (!top || graduations.length === 1) return;
  const radius = 1000 * shape.radiusAt(top.height + 0.008);
  write(pen, ink, 'mL', 0.18 * radius + 1, 1000 * top.height + 7.5, Math.min(4.6, 0.45 * radius));
}

function paintLabel(pen: Pen, { shape }: Glassware, label: string): void {
  const radius = 1000 * shape.maxRadius;
  const upright = radius < 15;
  const widest = 1000 * shape.heights[shape.radii.indexOf(shape.maxRadius)];
  const width = upright ? Math.min(44, Math.max(26, 3 + 4.4 * widthOf(pen, label))) : 0.6 * radius;
  const largest = upright ? 4.4 : Math.min(4.6, 0.15 * radius);
  const { lines, size } = fitted(pen, label, width - 2, largest, upright ? 1 : 3);
  const tall = (0.55 + 1.15 * lines.length) * size;
  pen.save();
  if (upright) {
    pen.translate(-0.35 * radius, 3 + width / 2 - 1000 * shape.height);
    pen.rotate(-Math.PI / 2);
  } else {
    const wanted = Math.max(widest, shape.radii.length === 2 ? 850 * shape.height : 17);
    pen.translate(-0.52 * radius, -Math.min(wanted, 1000 * shape.height - 3 - tall / 2));
  }
  pen.fillStyle = '#fffdf6ee';
  pen.beginPath();
  pen.roundRect(-width / 2, -tall / 2, width, tall, 1.2);
  pen.fill();
  pen.textAlign = 'center';
  for (const [i, line] of lines.entries())
    write(pen, PAPER, line, 0, 1.15 * size * ((lines.length - 1) / 2 - i), size);
  pen.restore();
}

function paintLine(pen: Pen, { shape, graduations }: Glassware, mL: number, ink: Ink): void {
  const y = 1000 * restingLiquid(shape, 0, mL * ML).level;
  const radius = 1000 * shape.radiusAt(y / 1000) + 2;
  const weight = 2 * Math.max(Math.min(1, 0.09 * radius), ink.thinnest);
  const numbered =
    graduations.length > 1 && graduations.some((mark) => mark.numbered && mark.volume_mL === mL);
  pen.save();
  if (numbered) {
    // It stops short of the scale's own number, which it would strike through.
    pen.beginPath();
    pen.rect(-radius, -y - weight, 1.2 * radius, 2 * weight);
    pen.rect(0.68 * radius, -y - weight, radius, 2 * weight);
    pen.clip();
  }
  // No one colour shows on every liquid. Dark and bright dashes do, and unlike thin stripes they do not blur from afar.
  pen.fillStyle = LINE.dark;
  pen.fillRect(-radius, -y - weight / 2, 2 * radius, weight);
  pen.fillStyle = LINE.bright;
  const dashes = radius > 15 ? 11 : 3;
  const dash = (2 * radius) / dashes;
  for (let i = 1; i < dashes; i += 2)
    pen.fillRect(-radius + i * dash, -y - 0.42 * weight, dash, 0.84 * weight);
  pen.restore();
}

/** The pen is in mm, with y downwards and its origin at the vessel's. */
export function paintPrint(pen: Pen, { glass, label, line_mL }: Print, ink: Ink): void {
  pen.textBaseline = 'middle';
  if (label) paintLabel(pen, glass, label);
  if (line_mL) paintLine(pen, glass, line_mL, ink);
  paintScale(pen, glass, ink);
}

/** mm that a ruler's print runs on past each end, for its numbers and its unit. */
export const RULER_MARGIN = 8;

/** A scale that runs to the right of the pen's origin, with its marks above and its numbers below. The pen is in mm, with y downwards. */
export function paintRuler(
  pen: Pen,
  { length, height, most, step, numberEvery, unit }: Scale,
  ink: Ink,
): void {
  const crowded = (length * step) / most < 2.5 * ink.thinnest;
  const size = Math.min(0.26 * height, (0.42 * length * numberEvery) / most);
  pen.textBaseline = 'middle';
  pen.textAlign = 'center';
  for (let count = 0; count * step <= most + 1e-9; count++) {
    const value = Number((count * step).toFixed(6));
    const [x, numbered, half] = [
      (length * value) / most,
      value % numberEvery === 0,
      (2 * value) % numberEvery === 0,
    ];
    if (crowded && !half) continue;
    pen.save();
    pen.translate(x, -height / 2);
    pen.rotate(Math.PI / 2);
    rule(pen, ink, 1, height * (numbered ? 0.42 : half ? 0.33 : 0.22), 0, numbered ? 0.45 : 0.28);
    pen.restore();
    if (numbered) write(pen, ink, String(value), x, -0.07 * height, size);
  }
  write(pen, ink, unit, length / 2, -0.34 * height, 0.85 * size);
}
