// What can be on a bench besides plain glassware. A tool's origin is its tip, and its shape is its bore.
import { type Glassware, graduate } from '../liquid/glassware.ts';
import { type Profile, Shape } from '../liquid/shape.ts';
import { restingLiquid } from '../liquid/statics.ts';
import { ML } from '../liquid/units.ts';

/** A probe reads what its tip is in. A dispenser lets its own load out. A fitting sits in a vessel's mouth. */
export type Role = 'vessel' | 'rod' | 'probe' | 'dispenser' | 'fitting' | 'burette';

export interface Equipment {
  role: Role;
  glass: Glassware;
  /** Where its load leaves, as x and y, and how fast, in mL/s. */
  outlet?: { at: [number, number]; mL_per_s: number };
  /** mL that it takes up when it is filled from a vessel. */
  draws?: number;
}

/** m from the bench to a burette's tip, which leaves room to swirl a flask. */
export const BURETTE_HEIGHT = 0.172;
export const BURETTE_ML = 50;
/** Below the 50 mL mark, in the tap and the jet. */
export const BURETTE_DEAD_ML = 2;

function tool(profile_mm: Profile, more: Partial<Glassware> = {}): Glassware {
  const shape = new Shape(profile_mm.map(([r, y]) => [r / 1000, y / 1000]));
  return { shape, wall: 0.001, base: 0.006, support: 'holder', spout: false, graduations: [], ...more };
}

function burette(): Glassware {
  // Short and wide, so that it fits on a screen beside its flask. Its scale runs downwards.
  const glass = tool(
    [
      [0.6, 0],
      [2, 12],
      [2, 34],
      [9, 44],
      [9, 262],
    ],
    { base: BURETTE_HEIGHT },
  );
  const graduations = Array.from({ length: 2 * BURETTE_ML + 1 }, (_, halves) => ({
    volume_mL: halves / 2,
    height: restingLiquid(glass.shape, 0, (BURETTE_ML + BURETTE_DEAD_ML - halves / 2) * ML).level,
    numbered: halves % 10 === 0,
  })).reverse();
  return { ...glass, graduations };
}

function wasteJar(): Glassware {
  const glass = tool(
    [
      [42, 0],
      [42, 88],
      [38, 96],
      [38, 104],
    ],
    { wall: 0.002, base: 0.004, support: 'flat' },
  );
  return { ...glass, graduations: graduate(glass.shape, 100, 400, 100, 200) };
}

// prettier-ignore
const MAKERS = {
  rod: () => ({ role: 'rod', glass: tool([[0, 0], [1.5, 1], [1.5, 180]], { wall: 0.002 }) }),
  thermometer: () => ({ role: 'probe', glass: tool([[0, 0], [2.4, 2], [2.4, 12], [1.8, 14], [1.8, 175]]) }),
  'ph-meter': () => ({ role: 'probe', glass: tool([[0, 0], [2.6, 3], [2.6, 132], [6, 138], [6, 172]]) }),
  'conductivity-meter': () => ({ role: 'probe', glass: tool([[2.6, 0], [2.6, 132], [6, 138], [6, 172]]) }),
  pipette: () => ({
    role: 'dispenser', draws: 25, outlet: { at: [0, 0], mL_per_s: 6 },
    glass: tool([[0.6, 0], [2.2, 12], [2.2, 60], [11.5, 75], [11.5, 119], [2.2, 134], [2.2, 195]]),
  }),
  dropper: () => ({
    role: 'dispenser', draws: 2, outlet: { at: [0, 0], mL_per_s: 1.2 },
    glass: tool([[0.6, 0], [1.4, 14], [3.4, 30], [3.4, 120]]),
  }),
  spatula: () => ({
    role: 'dispenser', draws: 2.5, outlet: { at: [0, 0], mL_per_s: 2 },
    glass: tool([[2, 0], [8, 5], [8, 18], [1, 26], [1, 150]]),
  }),
  'wash-bottle': () => ({
    role: 'dispenser', outlet: { at: [0.08, 0.132], mL_per_s: 5 },
    glass: tool([[28, 0], [28, 100], [11, 120], [11, 130]], { wall: 0.0015, base: 0.003, support: 'flat' }),
  }),
  stopper: () => ({ role: 'fitting', glass: tool([[11, 0], [16.5, 26]], { base: 0.001, support: 'flat' }) }),
  funnel: () => ({ role: 'fitting', glass: tool([[2, 0], [2.5, 26], [22, 56]]) }),
  burette: () => ({ role: 'burette', glass: burette(), outlet: { at: [0, 0], mL_per_s: 0 } }),
  'waste-jar': () => ({ role: 'vessel', glass: wasteJar() }),
} satisfies Record<string, () => Equipment>;

export type EquipmentName = keyof typeof MAKERS;
export const EQUIPMENT_NAMES = Object.keys(MAKERS) as EquipmentName[];

const made = new Map<string, Equipment>();

/** Undefined for plain glassware. */
export function equipment(kind: string | undefined): Equipment | undefined {
  if (kind === undefined || !Object.hasOwn(MAKERS, kind)) return undefined;
  if (!made.has(kind)) made.set(kind, MAKERS[kind as EquipmentName]());
  return made.get(kind);
}

export const roleOf = (kind: string | undefined): Role => equipment(kind)?.role ?? 'vessel';
export const holdsLiquid = (kind: string | undefined): boolean =>
  roleOf(kind) === 'vessel' || equipment(kind)?.outlet !== undefined;
