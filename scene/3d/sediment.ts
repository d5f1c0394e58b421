import { ML } from '../../liquid/units.ts';

/** A trace of solid is drawn at least this deep, in m, so that it can be seen. */
const TRACE = 0.003;
/** A plain amount is drawn at least this deep, in m. */
const PLAIN = 0.013;
/** The share of the liquid's depth beyond which they are not exaggerated. */
const DEEPEST = 0.6;
/** The volume of a heap that is a plain amount, in m³. */
export const PLAIN_HEAP = 1.5 * ML;
/** The haze from a precipitate that is a plain amount, in 1/m. */
export const PLAIN_HAZE = 30;

/** m, for a share of a plain amount under so deep a liquid. */
export const drawnThickness = (share: number, depth: number): number =>
  Math.min(TRACE + (PLAIN - TRACE) * Math.min(1, share), DEEPEST * depth);
