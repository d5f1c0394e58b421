// Passes a steady current through a stirred mixture, for an answer key.
import type { Reactor } from '../reactor.ts';
import { FARADAY } from '../processes/couples.ts';
import { electrodeOf, type Material } from './materials.ts';
import { type ElectrodeFlow, runRig } from './rig.ts';

export interface Current {
  amps: number;
  seconds: number;
  /** What both electrodes are made of. */
  electrodes: Material;
}

export interface Electrolysis {
  /** What formed at each electrode, by formula. Metal that dissolved is negative. */
  cathode_mmol: Record<string, number>;
  anode_mmol: Record<string, number>;
  coulombs: number;
  /** Moles of electrons that went by each half-equation. */
  equations: Map<string, number>;
}

/** The most that the supply gives. */
export const MOST_VOLTS = 60;
/** Two plates of 20 cm² and 500 g, close together. */
const PLATE = { area: 2e-3, shape: 2, agitation: 1 };
const PLATE_G = 500;
/** °C at which it is switched off. */
const BOILS = 100;
const STEPS = 100;
/** A product is not reported if it is less than this share of all that formed. */
const MINOR = 2e-3;
/** Nor is it if there are fewer mmol than this. */
const TRACE = 1e-3;

function tally(made: Map<string, number>, { parts }: ElectrodeFlow, seconds: number): void {
  for (const { half, amps } of parts) {
    const { oxidised, reduced, couple, electrons } = half;
    const mmol = (1000 * amps * seconds) / (electrons * FARADAY);
    // A metal counts whichever way it goes. Of any other couple, it is the side that forms.
    const [formula, gain] = couple.metal || amps < 0 ? [reduced, -mmol] : [oxidised, mmol];
    made.set(formula, (made.get(formula) ?? 0) + gain);
  }
}

function worthReporting(made: Map<string, number>): Record<string, number> {
  const all = [...made].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  return Object.fromEntries(
    all.filter(([, mmol]) => Math.abs(mmol) > Math.max(TRACE, MINOR * Math.abs(all[0][1]))),
  );
}

/** `wait` lets the mixture's other processes run for some seconds. */
export function electrolyse(
  pool: Reactor,
  room: Float64Array,
  { amps, seconds, electrodes: material }: Current,
  wait: (seconds: number) => void,
): Electrolysis {
  const electrodes = [0, 1].map((node) => ({
    ...PLATE,
    node,
    pool,
    material,
    held: electrodeOf(material, PLATE_G),
  }));
  const supply = { minus: 0, plus: 1, ohms: 0.01, emf: MOST_VOLTS, most: amps };
  const made = electrodes.map(() => new Map<string, number>());
  const equations = new Map<string, number>();
  let [coulombs, longest] = [0, 0.1];
  for (
    let left = seconds;
    left > 0 && pool.mixture.pH !== null && pool.mixture.state.litres > 2e-4 && pool.temperature <= BOILS;
  ) {
    const dt = Math.min(left, longest, seconds / STEPS);
    const flow = runRig({ nodes: 2, components: [supply], electrodes, junctions: [] }, dt, room);
    for (const [n, each] of flow.electrodes.entries()) {
      tally(made[n], each, dt);
      for (const { half, amps: own } of each.parts) {
        const equation = half.equation(own > 0);
        equations.set(equation, (equations.get(equation) ?? 0) + (Math.abs(own) * dt) / FARADAY);
      }
    }
    coulombs -= flow.components[0].amps * dt;
    pool.headspace.breathe(room);
    wait(dt);
    left -= dt;
    longest = Math.max(0.1, Math.min(4 * longest, flow.timescale));
  }
  return { cathode_mmol: worthReporting(made[0]), anode_mmol: worthReporting(made[1]), coulombs, equations };
}
