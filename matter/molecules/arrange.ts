import type { Bodies } from './bodies.ts';
import type { Random } from './random.ts';
import type { State } from './state.ts';
import { MARGIN } from './walls.ts';

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** Against the crystal's. */
const LIQUID_SPACING = 1.12;
/** The share of a liquid that starts as the vapour over it. */
const VAPOUR = 0.07;

/** Fills staggered rows from `bottom` up with molecules `from` to `to`, and returns the height reached. */
function stack(
  bodies: Bodies,
  from: number,
  to: number,
  size: number,
  bottom: number,
  spacing: number,
): number {
  const columns = Math.max(1, Math.floor((size - 2 * MARGIN) / spacing + 0.5));
  const left = (size - (columns - 0.5) * spacing) / 2;
  for (let i = 0; i < to - from; i++) {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, to - from - row * columns);
    const column = (i % columns) + ((columns - inRow) >> 1);
    bodies.x[from + i] = left + spacing * (column + (row % 2) / 2);
    bodies.y[from + i] = bottom + row * spacing * ROW_HEIGHT;
  }
  return bodies.y[to - 1];
}

/** Spreads molecules from `from` on over the box above `bottom`. */
function spread(bodies: Bodies, from: number, size: number, bottom: number): void {
  const count = bodies.count - from;
  const width = size - 2 * MARGIN;
  const height = size - MARGIN - bottom;
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  for (let i = 0; i < count; i++) {
    bodies.x[from + i] = MARGIN + (width * ((i % columns) + 0.5)) / columns;
    bodies.y[from + i] = bottom + (height * (Math.floor(i / columns) + 0.5)) / rows;
  }
}

/** A first guess at places and velocities. A fluid's molecules may overlap. */
export function arrange(bodies: Bodies, state: State, size: number, spacing: number, random: Random): void {
  const { count, x, y, angle, inertia } = bodies;
  if (state === 'solid') stack(bodies, 0, count, size, MARGIN, spacing);
  else {
    const condensed = state === 'liquid' ? Math.ceil(count * (1 - VAPOUR)) : 0;
    const surface = condensed
      ? stack(bodies, 0, condensed, size, MARGIN, spacing * LIQUID_SPACING) + 1
      : MARGIN;
    spread(bodies, condensed, size, surface);
    const jitter = state === 'liquid' ? 0.42 : 0.7;
    random.scatter(x, jitter);
    random.scatter(y, jitter);
  }
  random.scatter(bodies.vx, 1);
  random.scatter(bodies.vy, 1);
  if (inertia === 0) return;
  random.scatter(bodies.spin, 1 / Math.sqrt(inertia));
  if (state !== 'solid') random.scatter(angle, Math.PI);
  bodies.cos.set(angle.map(Math.cos));
  bodies.sin.set(angle.map(Math.sin));
}

/** Moves each molecule a little way along its force, which parts overlaps that would explode a real step. */
export function ease({ x, y, fx, fy, count }: Bodies): void {
  for (let i = 0; i < count; i++) {
    const scale = Math.min(0.002, 0.08 / Math.sqrt(fx[i] * fx[i] + fy[i] * fy[i]));
    x[i] += scale * fx[i];
    y[i] += scale * fy[i];
  }
}
