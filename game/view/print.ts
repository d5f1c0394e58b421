// What is printed on the front of a vessel: its scale, its label, and a lesson's line.
import { BufferGeometry, Float32BufferAttribute, type Mesh, type Texture } from 'three';
import type { Item } from '../../lab/item.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import { restingLiquid } from '../../liquid/statics.ts';
import { ML } from '../../liquid/units.ts';
import { FONT, paintTexture } from './canvas.ts';
import { outerProfile } from './glass-geometry.ts';
import { ORDER, seeThrough, TEXTURED } from './materials.ts';

/** The print covers this share of the radius to each side of the middle. */
const SPAN = 0.9;
const COLUMNS = 10;
/** Pixels in a millimetre: enough to stay sharp when the eye is at the meniscus. */
const DETAIL = 10;
const INK = '#1c3a4a';
const HALO = '#ffffffb0';
const LINE = '#e8452c';

type Pen = CanvasRenderingContext2D;

/** The front of the wall, mapped flat, so that print keeps its size where the vessel narrows. */
function printGeometry(glass: Glassware, halfWidth: number): BufferGeometry {
  const rows = outerProfile(glass).filter(({ x }) => x > 0);
  const positions: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  for (const [row, { x: radius, y }] of rows.entries()) {
    for (let column = 0; column <= COLUMNS; column++) {
      const angle = Math.asin(SPAN) * ((2 * column) / COLUMNS - 1);
      positions.push(radius * Math.sin(angle), y, radius * Math.cos(angle));
      uvs.push(0.5 + (radius * Math.sin(angle)) / (2 * halfWidth), y / glass.shape.height);
      const at = row * (COLUMNS + 1) + column;
      if (row > 0 && column > 0)
        indices.push(at, at - 1, at - COLUMNS - 2, at, at - COLUMNS - 2, at - COLUMNS - 1);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setIndex(indices);
}

/** Ink with a pale edge, which shows against dark liquid and clear glass alike. Sizes are in mm. */
function rule(pen: Pen, from: number, to: number, y: number, weight: number, colour = INK): void {
  pen.fillStyle = HALO;
  pen.fillRect(from - 0.2, -y - 0.95 * weight, to - from + 0.4, 1.9 * weight);
  pen.fillStyle = colour;
  pen.fillRect(from, -y - weight / 2, to - from, weight);
}

function write(pen: Pen, text: string, x: number, y: number, size: number, maxWidth?: number): void {
  pen.save();
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.translate(x, -y);
  pen.scale(size / 40, size / 40);
  pen.font = `600 40px ${FONT}`;
  pen.strokeStyle = HALO;
  pen.lineWidth = 6;
  pen.lineJoin = 'round';
  pen.fillStyle = INK;
  const room = maxWidth && (maxWidth * 40) / size;
  pen.strokeText(text, 0, 2, room);
  pen.fillText(text, 0, 2, room);
  pen.restore();
}

function paintScale(pen: Pen, { graduations, shape }: Glassware): void {
  const fine = graduations.length > 30;
  for (const { volume_mL, height, numbered } of graduations) {
    const radius = 1000 * shape.radiusAt(height);
    const y = 1000 * height;
    if (graduations.length === 1) {
      rule(pen, -radius - 2, radius + 2, y, 0.45);
      pen.textAlign = 'center';
      write(pen, `${volume_mL} mL`, 0, 30, 7);
      continue;
    }
    const narrow = 1000 * shape.maxRadius < 15;
    const end = narrow ? 0.14 * radius : 0.2 * radius;
    const long = narrow ? 0.9 * radius : 0.36 * radius;
    const half = fine && Number.isInteger(volume_mL / (graduations[0].numbered ? 1 : 5));
    rule(
      pen,
      end - long * (numbered ? 1 : half ? 0.78 : 0.55),
      end,
      y,
      fine ? (numbered ? 0.4 : 0.26) : 0.55,
    );
    pen.textAlign = 'left';
    if (numbered)
      write(pen, String(volume_mL), end + 1, y, narrow ? 0.42 * radius : Math.min(7, 0.24 * radius));
  }
  const top = graduations.at(-1);
  if (!top || graduations.length === 1) return;
  const radius = 1000 * shape.radiusAt(top.height + 0.008);
  write(pen, 'mL', 0.18 * radius + 1, 1000 * top.height + 7.5, Math.min(4.6, 0.45 * radius));
}

function paintLabel(pen: Pen, { shape }: Glassware, label: string): void {
  const radius = 1000 * shape.maxRadius;
  const upright = radius < 15;
  const widest = 1000 * shape.heights[shape.radii.indexOf(shape.maxRadius)];
  const width = upright ? 26 : 0.6 * radius;
  const size = upright ? 4.4 : Math.min(4.6, 0.15 * radius);
  pen.save();
  if (upright) {
    pen.translate(-0.35 * radius, 16 - 1000 * shape.height);
    pen.rotate(-Math.PI / 2);
  } else {
    pen.translate(-0.52 * radius, -Math.max(widest, shape.radii.length === 2 ? 850 * shape.height : 17));
  }
  pen.fillStyle = '#fffdf6ee';
  pen.beginPath();
  pen.roundRect(-width / 2, -0.85 * size, width, 1.7 * size, 1.2);
  pen.fill();
  pen.textAlign = 'center';
  write(pen, label, 0, 0, size, width - 2);
  pen.restore();
}

function paintLine(pen: Pen, { shape }: Glassware, mL: number): void {
  const y = 1000 * restingLiquid(shape, 0, mL * ML).level;
  const radius = 1000 * shape.radiusAt(y / 1000) + 2;
  rule(pen, -radius, radius, y, Math.min(1, 0.09 * radius), LINE);
}

export function buildPrint({ glass, plan }: Item, label: string): { mesh: Mesh; texture: Texture } {
  const { shape, wall } = glass;
  const halfWidth = SPAN * (shape.maxRadius + wall);
  const detail = Math.min(DETAIL, 2 / Math.max(shape.height, 2 * halfWidth));
  const [width, height] = [2 * halfWidth, shape.height].map((metres) => Math.ceil(1000 * metres * detail));
  const paint = (pen: Pen): void => {
    pen.setTransform(width / (2000 * halfWidth), 0, 0, height / (1000 * shape.height), width / 2, height);
    pen.textBaseline = 'middle';
    if (label) paintLabel(pen, glass, label);
    if (plan.line_mL) paintLine(pen, glass, plan.line_mL);
    paintScale(pen, glass);
  };
  const texture = paintTexture(width, height, paint, true);
  const mesh = seeThrough(
    printGeometry(glass, halfWidth),
    TEXTURED,
    { map: { value: texture } },
    ORDER.print,
  );
  return { mesh, texture };
}
