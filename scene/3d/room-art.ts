// The wall and the bench top, painted in metres.
import { seededRandom } from '../../lab/random.ts';
import type { Pen } from '../canvas.ts';
import type { Palette } from '../palette.ts';

export const WALL = { width: 2.4, height: 1.2, z: -0.24 };
export const BENCH = { width: 3.2, depth: 1.6 };

function glow(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function shade(pen: Pen, from: number, to: number, colour: string): void {
  const fade = pen.createLinearGradient(0, from, 0, to);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = fade;
  pen.fillRect(-2, Math.min(from, to), 4, Math.abs(to - from));
}

function block(pen: Pen, colour: string, x: number, y: number, w: number, h: number, corner = 0.004): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, w, h, corner);
  pen.fill();
}

function paintTiles(pen: Pen): void {
  const random = seededRandom(7);
  const [width, height, rows] = [0.075, 0.036, 3];
  block(pen, '#dfe9df', -2, 0, 4, rows * height, 0);
  for (let row = 0; row < rows; row++) {
    for (let x = -1.7 + (row % 2) * (width / 2); x < 1.7; x += width) {
      const colour = `hsl(${158 + 10 * random()} ${28 + 6 * random()}% ${68 + 3.5 * random()}%)`;
      block(pen, colour, x + 0.0012, row * height + 0.0012, width - 0.0024, height - 0.0024);
    }
  }
  block(pen, '#f8f3e8', -2, rows * height, 4, 0.006, 0);
  shade(pen, rows * height, rows * height - 0.012, '#4a605a22');
}

function paintPlant(pen: Pen, x: number, y: number): void {
  const random = seededRandom(3);
  for (let i = 0; i < 13; i++) {
    const angle = 0.45 + (2.25 * i) / 12;
    const length = 0.05 + 0.04 * random();
    pen.fillStyle = i % 2 ? '#86ad80' : '#6b9a72';
    pen.beginPath();
    const [cx, cy] = [x + Math.cos(angle) * length * 0.6, y + 0.05 + Math.sin(angle) * length * 0.62];
    pen.ellipse(cx, cy, length * 0.55, 0.009, angle, 0, 2 * Math.PI);
    pen.fill();
  }
  block(pen, '#dc9c7c', x - 0.026, y, 0.052, 0.05, 0.01);
  block(pen, '#e5ab8d', x - 0.03, y + 0.042, 0.06, 0.012);
}

function paintShelf(pen: Pen, left: number, y: number, plantAt: number): void {
  const colours = ['#e9b98a', '#9cc3d5', '#e6a7a0', '#b7cf9f', '#c6b3d8', '#efd48d'];
  const random = seededRandom(Math.round(1000 * y));
  for (let i = 0, x = left + 0.03; x < left + 0.44; i++, x += 0.068) {
    if (i === plantAt) {
      paintPlant(pen, x + 0.022, y);
      continue;
    }
    const height = 0.055 + 0.03 * random();
    block(pen, '#ffffff99', x, y, 0.044, height, 0.009);
    block(pen, colours[(i + plantAt) % colours.length], x + 0.003, y + 0.002, 0.038, height * 0.68, 0.007);
    block(pen, '#fbf6ea', x + 0.009, y + 0.014, 0.026, 0.015, 0.002);
    block(pen, '#b99a78', x + 0.012, y + height - 0.002, 0.02, 0.013);
  }
  block(pen, '#8a6a4422', left + 0.008, y - 0.024, 0.48, 0.02, 0.008);
  block(pen, '#d9b283', left, y - 0.013, 0.48, 0.013);
}

/** Dims the room for the night, with a lamp's pool of light at (x, y). */
function darken(pen: Pen, { dusk }: Palette, x: number, y: number): void {
  if (!dusk) return;
  pen.globalCompositeOperation = 'multiply';
  block(pen, dusk, -9, -9, 18, 18, 0);
  pen.globalCompositeOperation = 'source-over';
  glow(pen, x, y, 0.6, '#ff9d4018');
}

/** y runs up from the bench. */
export function paintWall(pen: Pen, palette: Palette): void {
  if (palette.plain) return block(pen, palette.plain.wall, -9, -9, 18, 18, 0);
  block(pen, '#ecd9bd', -9, -9, 18, 18, 0);
  paintTiles(pen);
  paintShelf(pen, 0.2, 0.15, 2);
  paintShelf(pen, -0.62, 0.27, 5);
  paintShelf(pen, 0.05, 0.42, 1);
  paintPlant(pen, -0.33, 0);
  // A haze, so that the room stays behind the glass.
  block(pen, '#ecdfc84a', -9, -9, 18, 18, 0);
  // Sunlight through a window on the left.
  pen.save();
  pen.transform(1, -0.22, 0, 1, 0, 0);
  for (const x of [-0.27, -0.11]) {
    for (const y of [0.02, 0.18]) {
      for (let soft = 0; soft < 0.02; soft += 0.004) {
        block(pen, '#fff6dc12', x + soft, y + soft, 0.155 - 2 * soft, 0.155 - 2 * soft, 0.012);
      }
    }
  }
  pen.restore();
  glow(pen, -0.15, 0.25, 0.7, '#fff3d833');
  shade(pen, 0, 0.035, '#4c46302e');
  darken(pen, palette, -0.1, 0.2);
}

/** y runs from the back of the bench to its front. */
export function paintBench(pen: Pen, palette: Palette): void {
  if (palette.plain) return block(pen, palette.plain.bench, -9, -9, 18, 18, 0);
  const random = seededRandom(11);
  for (let z = 0; z < BENCH.depth; z += 0.16) {
    block(pen, `hsl(${32 + 2 * random()} 54% ${72 + 2.5 * random()}%)`, -2, z, 4, 0.165, 0);
  }
  for (let i = 0; i < 700; i++) {
    const [x, z, length] = [4 * random() - 2.2, BENCH.depth * random(), 0.3 + 0.9 * random()];
    pen.strokeStyle = random() < 0.55 ? '#a8703a14' : '#fff0d51e';
    pen.lineWidth = 0.002 + 0.007 * random();
    pen.lineCap = 'round';
    pen.beginPath();
    pen.moveTo(x, z);
    const bend = (): number => z + 0.03 * (random() - 0.5);
    pen.bezierCurveTo(x + length / 3, bend(), x + (2 * length) / 3, bend(), x + length, bend());
    pen.stroke();
  }
  glow(pen, -0.08, 0.25, 0.6, '#fff2d566');
  shade(pen, 0, 0.09, '#6b482a40');
  shade(pen, 1.6, 0.45, '#9a643455');
  darken(pen, palette, -0.05, 0.25);
}
