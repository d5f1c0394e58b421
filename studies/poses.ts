import type { Lab } from '../lab/lab.ts';
import { Vec3 } from '../liquid/vector.ts';

const _middle = new Vec3();

const rounded = (value: number, scale: number): number => Math.round(value * scale) / scale;

/** One row of a trace of poses, to a hundredth of a millimetre; or null if nothing is held or follows a sensor. */
export function poseSample({ hands, items }: Lab, t_ms: number): number[] | null {
  const hand = hands.main ?? items.map((item) => hands.on(item)).find((other) => other?.tracked);
  if (!hand) return null;
  const { pose } = hand.item;
  const { x, y, z } = pose.toWorld(_middle.set(0, hand.middle, 0), _middle);
  return [rounded(t_ms, 1000), ...[x, y, z, ...pose.rotation.toArray()].map((value) => rounded(value, 1e5))];
}
