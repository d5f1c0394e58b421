// A glass syringe on a stand. Gas that comes in at the nozzle pushes the plunger out, so it stays at the room's pressure.
import { z } from 'zod';
import { type Bench, defineApparatus } from '../../lab/definition/definition.ts';
import { HARD, type Resistance } from '../../lab/definition/feel.ts';
import { box, GLASS, IRON, lathe, type Part, post, STEEL, WHITE } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { ML, round } from '../../liquid/units.ts';

const SCALE_ML = 100;
/** The plunger goes a little past the last mark before it meets its stop. */
const STOP_ML = 104;
/** The height of its axis, in mm. */
const AXIS = 92;
/** The x of the zero mark, in mm. */
const ZERO = -84;
/** The length of the scale, in mm. */
const LENGTH = 88;
/** The bore that holds 100 mL in that length, in mm. */
const BORE = 19;
const BARREL = LENGTH + 10;
const GROUND_GLASS = 0xcfdde2;

const heldBy = (syringe: Piece, bench: Bench): number => (bench.gasOf(syringe)?.volume ?? 0) / ML;

/** Metres that a grip travels for each mL. */
const TRAVEL_PER_ML = 0.00022;
/** A pushed plunger moves by this many mL at a time. */
const PUSH_ML = 2;
/** The stiffness of the gas in a joined syringe that is empty, in N/m. */
const GAS_SPRING = 220;
/** The volume that is taken to be behind its nozzle. */
const BEHIND_ML = 150;

/** With the nozzle open it slides, against the air that it pushes out. Joined up, the gas is a spring, and softer the more there is. */
function resistances(syringe: Piece, bench: Bench): Record<string, Resistance> {
  const mL = heldBy(syringe, bench);
  const at = -TRAVEL_PER_ML * mL;
  const stiffness = (GAS_SPRING * BEHIND_ML) / (BEHIND_ML + mL);
  const joined = bench.isJoined(syringe, 'nozzle');
  return {
    end: { type: 'wall', at: 0, blocks: 1, stiffness: HARD },
    suction: { type: 'wall', at, blocks: -1, stiffness },
    slide: { type: 'drag', damping: joined ? 2 : 8 },
    ...(joined && { gas: { type: 'wall', at, blocks: 1, stiffness } }),
  };
}

/** The plunger's face is at the mark for what it holds. */
// prettier-ignore
function parts({ mL = 0 }): Part[] {
  const face = { axis: 'x', at: [ZERO + (LENGTH * mL) / SCALE_ML, AXIS, 0] } as const;
  const barrel = { axis: 'x', at: [ZERO, AXIS, 0] } as const;
  return [
    box(IRON, [76, 5, 44], [-36, 2.5, 0]),
    post(STEEL, 3, 4, AXIS - BORE - 4, { at: [-36, 0, 0] }),
    box(IRON, [44, 5, 12], [-36, AXIS - BORE - 3.6, 0]),
    lathe(GROUND_GLASS, [[BORE - 1, 2], [BORE - 1, BARREL + 2], [6, BARREL + 3], [6, BARREL + 7]], face),
    post(0x27343c, BORE - 0.6, 0, 2, face),
    post(WHITE, 13, BARREL + 7, BARREL + 10, face),
    lathe(GLASS, [[2.6, -22], [3, -8], [BORE + 1, -1], [BORE + 1, BARREL]], { ...barrel, finish: 'glass' }),
    post(GLASS, BORE + 4, BARREL - 2, BARREL, barrel),
    { shape: 'scale', at: [ZERO, AXIS + 5, BORE + 1.2], length: LENGTH, height: 28, most: SCALE_ML, step: 2, numberEvery: 20, unit: 'mL' },
  ];
}

export default defineApparatus({
  traits: { role: 'fixed', collects_mL: STOP_ML },
  body: [112, AXIS + BORE + 4],
  ports: { nozzle: { carries: 'gas', end: 'socket', at: [ZERO - 22, AXIS, 0], towards: [-1, 0, 0] } },
  presses: {
    empty: { schema: z.literal(true), undo: 'always' },
    pushTo_mL: { schema: z.number().min(0).max(STOP_ML), undo: 'after-slip' },
  },
  onSet(syringe, { pushTo_mL = 0 }, bench) {
    if (pushTo_mL === 0) bench.vent(syringe);
    else bench.evaporate(syringe, Math.max(0, 1 - pushTo_mL / heldBy(syringe, bench)));
  },
  feel: {
    handle: {
      forwards: [-1, 0],
      find(syringe, bench) {
        const mL = heldBy(syringe, bench);
        return { at: [ZERO + (LENGTH * mL) / SCALE_ML + BARREL + 8, AXIS, 0], travel: -TRAVEL_PER_ML * mL };
      },
      resistances,
      moved(syringe, travel, bench) {
        const pushTo_mL = Math.max(0, PUSH_ML * Math.round(-travel / TRAVEL_PER_ML / PUSH_ML));
        return !bench.isJoined(syringe, 'nozzle') && pushTo_mL < heldBy(syringe, bench)
          ? { pushTo_mL }
          : null;
      },
    },
  },
  // prettier-ignore
  reading: {
    quantity: 'volume', unit: 'mL', step: 0.5, most: SCALE_ML, shownOn: 'scale', ofSample: false, notable: 10,
    tolerance: 0.5, division: 1,
    read: (syringe, bench) => ({ value: heldBy(syringe, bench) }),
  },
  describe(syringe, bench) {
    const mL = heldBy(syringe, bench);
    return [{ key: `apparatus.gas-syringe.${mL < 0.25 ? 'in' : mL > SCALE_ML ? 'atStop' : 'out'}` }];
  },
  look: (syringe, bench) => ({ mL: round(heldBy(syringe, bench), 1) }),
  parts,
  controls: () => [{ label: { key: 'apparatus.gas-syringe.empty' }, does: { set: { empty: true } } }],
});
