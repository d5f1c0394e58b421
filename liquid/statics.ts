// Questions about liquid at rest. A positive tilt leans the axis towards +x.
import { Cut } from './cut.ts';
import type { Shape } from './shape.ts';

export interface RestingLiquid {
  /** The surface's height above the vessel's origin. */
  level: number;
  /** [x, y] in the vessel's frame. */
  centreOfMass: [number, number];
}

function leanTo(cut: Cut, tilt: number): Cut {
  cut.cos = Math.cos(tilt);
  cut.sin = Math.abs(Math.sin(tilt));
  cut.lean();
  return cut;
}

/** Where a volume above zero lies. Separate pools are taken to share one level. */
export function restingLiquid(shape: Shape, tilt: number, volume: number): RestingLiquid {
  const cut = leanTo(new Cut(shape, true), tilt);
  cut.dammed = false;
  cut.wanted = Math.min(volume, shape.capacity);
  cut.solve();
  const side = Math.sin(tilt);
  const x = Math.abs(side) < 1e-9 ? 0 : (Math.sign(side) * cut.momentX) / cut.volume;
  return { level: cut.level, centreOfMass: [x, cut.momentY / cut.volume] };
}

/** The most that a shape holds at a tilt, counting liquid dammed behind a neck. */
export function retainedVolume(shape: Shape, tilt: number): number {
  if (tilt === 0) return shape.capacity;
  return leanTo(new Cut(shape, true), tilt).retained;
}

/** The tilt at which a volume first reaches the lip. For no volume, the tilt that empties the shape. */
export function spillAngle(shape: Shape, volume: number): number {
  const cut = new Cut(shape);
  let [low, high] = [0, Math.PI];
  for (let pass = 0; pass < 16; pass++) {
    const tilt = (low + high) / 2;
    if (leanTo(cut, tilt).retained > Math.max(volume, 1e-12)) low = tilt;
    else high = tilt;
  }
  return high;
}
