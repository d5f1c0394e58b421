// The solvent climbs the paper, and carries each dye part of its way.
import { amountsOfDye, DYES, retardation, wicking } from '../../chemistry/index.ts';
import type { Bench } from '../../lab/definition/definition.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { portionFrom, SOLID, WATERY } from '../../lab/stock.ts';
import { Vec3 } from '../../liquid/vector.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import {
  amountField,
  type Chromatogram,
  hasInkLine,
  HEIGHT,
  LANES,
  movedField,
} from '../common/chromatogram.ts';

/** mm above a vessel's bottom at which the paper's edge hangs. */
const CLEARANCE = 2;
/** Seconds in which all but 1/e of a fully dissolved dye washes off. */
const WASHING = 1.2;
/** Below this many nanomoles, the rest of a dye washes off at once. */
const LAST = 0.02;

type Paper = Piece<unknown, Chromatogram>;

/** Dye on paper is no vessel's, so the ledger counts it as the room's until it is washed into one. */
function washOff(amounts: Float64Array, vessel: Vessel, lane: number, { room }: Bench): void {
  for (let i = 0; i < room.length; i++) room[i] -= amounts[i];
  vessel.receive(portionFrom(WATERY, [amounts]), new Vec3().set(LANES[lane] / 1000, vessel.cut.level / 2, 0));
}

export function run(paper: Paper, seconds: number, bench: Bench): void {
  const { id, innerState: marks } = paper;
  const { observations } = bench;
  const vessel = bench.touchedBy(paper)?.vessel;
  const solvent = vessel?.contents
    .stack()
    .filter(({ phase }) => phase !== SOLID)
    .sort((a, b) => b.volume - a.volume)
    .at(0);
  if (solvent && !marks.running) observations.saw('climbing', id);
  marks.running = solvent !== undefined;
  if (!vessel || !solvent) return;
  marks.pointer = 0;

  const level = Math.max(0.1, 1000 * vessel.cut.level - CLEARANCE);
  const before = marks.front;
  const from = Math.max(level, before);
  marks.front = level + Math.sqrt((from - level) ** 2 + 1e6 * wicking(solvent) * seconds);
  const passed = Math.max(0, marks.front - Math.max(from, marks.start));
  for (const dye of DYES) {
    const share = retardation(dye, solvent.amounts);
    const moved = Number(marks[movedField(dye)]);
    if (marks.start + moved > level) {
      marks[movedField(dye)] = moved + share * passed;
      continue;
    }
    for (let lane = 0; lane < LANES.length && share > 0; lane++) {
      const left = Number(marks[amountField(lane, dye)]);
      if (left === 0) continue;
      const lost = left < LAST ? left : -left * Math.expm1((-share * seconds) / WASHING);
      marks[amountField(lane, dye)] = left - lost;
      washOff(amountsOfDye(dye, 1e-9 * lost), vessel, lane, bench);
      observations.stillSees('washed-off', id);
    }
  }

  const reached = (height: number): boolean => before < height && marks.front >= height;
  if (reached(marks.start + 5) && marks.start > level && hasInkLine(marks)) observations.saw('line-ran', id);
  if (reached(HEIGHT)) observations.saw('front-at-top', id);
}
