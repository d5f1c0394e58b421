// Foam that stands on a liquid and runs over the rim, and steam.
import type { Glassware } from '../../liquid/glassware.ts';
import { ML } from '../../liquid/units.ts';
import { COAT, foamOf } from '../foam.ts';
import type { Liquid } from './liquid-scene.ts';
import {
  css,
  type Easel,
  fill,
  hash,
  mix,
  MM,
  oval,
  type Pair,
  stroke,
  trace,
  turned,
  WHITE,
} from './pen.ts';

// prettier-ignore
const TONGUES = [[-1, 0.8], [-0.4, 0.55], [0.45, 0.7], [1, 1]];

export function paintFoam(
  { pen, palette, line, time }: Easel,
  { shape, wall, base }: Glassware,
  liquid: Liquid,
): void {
  const foam = foamOf(shape, liquid.mL * ML, liquid.foam_mL * ML, liquid.stoppered, liquid.foamReach);
  const [from, to, dome, run, skirt] = [foam.from, foam.to, foam.dome, foam.run, foam.skirt].map(
    (m) => MM * m,
  );
  const over = run > 0;
  const radiusAt = (y: number): number => MM * shape.radiusAt(y / MM);
  const column = Array.from({ length: 13 }, (_, i) => from + ((to - from) * i) / 12);
  const lumps: [x: number, y: number, radius: number][] = [];
  const rim = over ? radiusAt(to) + MM * (wall + COAT / 2) : radiusAt(to) - 2.5;
  const count = Math.min(40, Math.max(2, Math.ceil((rim + dome) / 2.2)));
  for (let i = 0; i <= count; i++) {
    const angle = (Math.PI * i) / count;
    const size = (over ? 4 : 2) + hash(i) + 0.4 * Math.sin(2 * time + i);
    lumps.push([rim * (dome > 0 ? Math.cos(angle) : (2 * i) / count - 1), to + dome * Math.sin(angle), size]);
  }
  const cap = trace(lumps.map(([x, y]): Pair => [x, y]));
  // Each tongue is where it lies across the glass, and its share of the longest.
  for (const [across, share] of over ? TONGUES : [])
    for (let down = 0; down < run * (skirt > 0 ? 1 : share); down += Math.max(3, run / 40)) {
      const x = across * (radiusAt(to - down) + MM * wall + 1.5);
      lumps.push([x, to - down, 3 + 1.4 * hash(down + across)]);
    }
  const spread = radiusAt(5) + skirt;
  for (let x = -spread; skirt > 0 && x <= spread; x += 4) {
    const size = 2 + 0.25 * skirt * (1 - (x / spread) ** 4) + hash(x);
    lumps.push([x, size - MM * base - 1, size]);
  }
  const edge = lumps.reduce((path, [x, y, size]) => oval(x, y, size, size, path), new Path2D());
  const colour = mix(liquid.bands[liquid.bands.length - 1].colour, WHITE, 0.72);
  // What is still inside is in the shade of what has come out.
  fill(
    pen,
    turned(...column.map((y): Pair => [radiusAt(y), y])),
    css(colour, (over ? 0.92 : 1) * palette.light),
  );
  stroke(pen, edge, palette.outline, 1.5 * line);
  for (const path of [cap, edge]) fill(pen, path, css(colour, palette.light));

  const bubbles = new Path2D();
  const tall = to + 0.6 * dome - from;
  for (let i = 0; i < Math.min(70, (tall * rim) / 25); i++) {
    const y = from + 1.5 + ((tall * hash(i + 0.3) + 2 * time) % tall);
    oval((radiusAt(y) - 3) * (2 * hash(i) - 1), y, 0.8 + 1.5 * hash(i + 0.6), undefined, bubbles);
  }
  fill(pen, bubbles, css(WHITE, palette.light, 0.8));
  stroke(pen, bubbles, css(colour, 0.7 * palette.light), 0.45 * line);
}

/** Wisps over a mouth of that radius, in mm. */
export function paintSteam(
  { pen, palette, line, time }: Easel,
  radius: number,
  from: number,
  tall = 46,
): void {
  const wisps = new Path2D();
  for (const wisp of [-1, 0, 1]) {
    const points = Array.from({ length: 17 }, (_, i): Pair => {
      const up = (tall * (wisp ? 0.75 : 1) * i) / 16;
      return [0.55 * radius * wisp + 3 * Math.sin(up / 7 - 2.5 * time + wisp), from + up];
    });
    trace(points, false, wisps);
  }
  stroke(pen, wisps, `${palette.outline}${palette.plain ? '' : '70'}`, 2.4 + line);
  stroke(pen, wisps, css(WHITE, palette.light), 2.4);
}
