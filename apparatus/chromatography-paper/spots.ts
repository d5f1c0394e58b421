// Where each dye is on the paper, and how far it has spread.
import { depthOfStain, type Dye, DYES } from '../../chemistry/index.ts';
import { amountField, type Chromatogram, HEIGHT, LANES, movedField, WIDTH } from '../common/chromatogram.ts';

/** The standard deviation of a fresh spot, in mm. Estimated. */
const FRESH_SPOT = 1.4;
/** The same for a fresh line. */
const FRESH_LINE = 0.5;
/** The variance that a spot gains for each mm that it moves, in mm², along the paper and across it. Estimated. */
const [ALONG, ACROSS] = [0.085, 0.03];
/** The depth of colour under which nothing is seen. */
const FAINTEST = 0.06;

export interface Spot {
  lane: number;
  dye: Dye;
  /** mm from the line. */
  moved: number;
  depth: number;
}

/** The standard deviations in mm, across the paper and along it, of the dye in a lane. */
export const spreadOf = (lane: number, moved: number): [number, number] =>
  lane === 0
    ? [WIDTH, Math.sqrt(FRESH_LINE ** 2 + ALONG * moved)]
    : [Math.sqrt(FRESH_SPOT ** 2 + ACROSS * moved), Math.sqrt(FRESH_SPOT ** 2 + ALONG * moved)];

/** All that can be seen, lane by lane, and from the top down. */
export const spotsOn = (marks: Chromatogram): Spot[] =>
  LANES.flatMap((_, lane) =>
    DYES.flatMap((dye) => {
      const nanomoles = Number(marks[amountField(lane, dye)]);
      if (nanomoles === 0) return [];
      const moved = Math.min(HEIGHT - marks.start, Number(marks[movedField(dye)]));
      const [across, along] = spreadOf(lane, moved);
      const depth = depthOfStain(dye, 1e-9 * nanomoles, 2e-6 * Math.PI * across * along);
      return depth > FAINTEST ? { lane, dye, moved, depth } : [];
    }).sort((a, b) => b.moved - a.moved),
  );

/** Those that the ruler's pointer visits. */
export const measurable = (marks: Chromatogram): Spot[] => spotsOn(marks).filter(({ lane }) => lane > 0);

/** mm from the line to the front. */
export const frontOf = ({ front, start }: Chromatogram): number =>
  Math.max(0, Math.min(HEIGHT, front) - start);
