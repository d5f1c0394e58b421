// What the instruments that are dipped have in common.
import type { Bench, Instrument } from '../../lab/definition/definition.ts';
import { box, lathe, type Part, post } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import type { VesselChemistry } from '../../lab/reacting/vessel-chemistry.ts';

/** A probe reads only while its tip is under a liquid. */
export const dipped =
  (measure: (chemistry: VesselChemistry) => number | null): Instrument<Piece>['read'] =>
  (probe: Piece, bench: Bench) => {
    const sample = bench.touchedBy(probe);
    return sample?.chemistry ? { value: measure(sample.chemistry), sample: sample.id } : { value: null };
  };

/** A stem, with a coloured case and a display on top. */
// prettier-ignore
export const meterParts = (colour: number): Part[] => [
  post(0x444f57, 3.2, 14, 134),
  lathe(colour, [[3, 131], [8, 138], [8, 170], [6, 175], [0, 175]]),
  box(0xdcefd8, [10, 14, 3], [0, 158, 7.2]),
];
