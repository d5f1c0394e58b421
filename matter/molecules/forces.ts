import type { Bodies } from './bodies.ts';
import { pairEnergy } from './bond.ts';
import { CUTOFF, type Pairs } from './pairs.ts';
import { HYDROGEN_X, HYDROGEN_Y, type Model, OXYGEN_ARM } from './substances.ts';

/** Adds the forces between molecules, and their energy, to what `bodies` holds. */
export type Forces = (bodies: Bodies, pairs: Pairs) => void;

const SHIFT = pairEnergy(CUTOFF);

function atoms(bodies: Bodies, { first, partner }: Pairs): void {
  const { x, y, fx, fy, count } = bodies;
  const shift = SHIFT;
  const limit = CUTOFF * CUTOFF;
  let energy = 0;
  for (let i = 0; i < count; i++) {
    const xi = x[i];
    const yi = y[i];
    let sumX = 0;
    let sumY = 0;
    for (let k = first[i], end = first[i + 1]; k < end; k++) {
      const j = partner[k];
      const dx = xi - x[j];
      const dy = yi - y[j];
      const square = dx * dx + dy * dy;
      const within = +(square < limit);
      const inverse = within / square;
      const sixth = inverse * inverse * inverse;
      const push = sixth * (48 * sixth - 24) * inverse;
      energy += 4 * sixth * (sixth - 1) - shift * within;
      sumX += push * dx;
      sumY += push * dy;
      fx[j] -= push * dx;
      fy[j] -= push * dy;
    }
    fx[i] += sumX;
    fy[i] += sumY;
  }
  bodies.potential += energy;
}

/** An oxygen atom's own σ and ε, which make the molecule about as large and as sticky as an atom of 1 and 1. */
const SITE_SIZE = 0.85;
const SITE_DEPTH = 0.42;
const SITE_CUTOFF = CUTOFF - 2 * OXYGEN_ARM;
const SITE_SHIFT = pairEnergy(SITE_CUTOFF / SITE_SIZE);

function dumbbells(bodies: Bodies, { first, partner }: Pairs): void {
  const { x, y, cos, sin, fx, fy, torque, count } = bodies;
  const arm = OXYGEN_ARM;
  const shift = SITE_SHIFT;
  const limit = SITE_CUTOFF * SITE_CUTOFF;
  const outerLimit = CUTOFF * CUTOFF;
  let energy = 0;
  for (let i = 0; i < count; i++) {
    const ax = arm * cos[i];
    const ay = arm * sin[i];
    for (let k = first[i], end = first[i + 1]; k < end; k++) {
      const j = partner[k];
      const dx = x[i] - x[j];
      const dy = y[i] - y[j];
      if (dx * dx + dy * dy >= outerLimit) continue;
      const bx = arm * cos[j];
      const by = arm * sin[j];
      let sumX = 0;
      let sumY = 0;
      let turn = 0;
      for (let side = -1; side <= 1; side += 2) {
        // One of i's atoms, against both of j's.
        const x1 = dx + side * ax - bx;
        const y1 = dy + side * ay - by;
        const x2 = x1 + 2 * bx;
        const y2 = y1 + 2 * by;
        const square1 = x1 * x1 + y1 * y1;
        const square2 = x2 * x2 + y2 * y2;
        const within1 = +(square1 < limit);
        const within2 = +(square2 < limit);
        const both = (SITE_SIZE * SITE_SIZE) / (square1 * square2);
        const inverse1 = within1 * both * square2;
        const inverse2 = within2 * both * square1;
        const sixth1 = inverse1 * inverse1 * inverse1;
        const sixth2 = inverse2 * inverse2 * inverse2;
        energy += 4 * (sixth1 * (sixth1 - 1) + sixth2 * (sixth2 - 1)) - shift * (within1 + within2);
        const push1 = sixth1 * (sixth1 - 0.5) * inverse1;
        const push2 = sixth2 * (sixth2 - 0.5) * inverse2;
        const pushX = push1 * x1 + push2 * x2;
        const pushY = push1 * y1 + push2 * y2;
        sumX += pushX;
        sumY += pushY;
        turn += side * (ax * pushY - ay * pushX);
      }
      const scale = (48 * SITE_DEPTH) / (SITE_SIZE * SITE_SIZE);
      fx[i] += scale * sumX;
      fy[i] += scale * sumY;
      fx[j] -= scale * sumX;
      fy[j] -= scale * sumY;
      torque[i] += scale * turn;
      // Angular momentum is conserved, which gives the other torque.
      torque[j] -= scale * (turn + dx * sumY - dy * sumX);
    }
  }
  bodies.potential += SITE_DEPTH * energy;
}

/** Short, smooth stand-ins for charge, of energy height·(1 − r²/range²)². */
const ATTRACTION = -3;
const ATTRACTION_RANGE = 0.95;
const REPULSION = 2;
const REPULSION_RANGE = 0.7;
const ARM = Math.hypot(HYDROGEN_X, HYDROGEN_Y);
const HYDROGEN_REACH = Math.max(ARM + ATTRACTION_RANGE, 2 * ARM + REPULSION_RANGE);

/** Each hydrogen is drawn to other molecules' oxygens and pushed from their hydrogens. */
function hydrogenBonds(bodies: Bodies, { first, partner }: Pairs): void {
  const { x, y, cos, sin, fx, fy, torque, count } = bodies;
  const along = HYDROGEN_X;
  const aside = HYDROGEN_Y;
  const limit = HYDROGEN_REACH * HYDROGEN_REACH;
  const wide = 1 / (ATTRACTION_RANGE * ATTRACTION_RANGE);
  const narrow = 1 / (REPULSION_RANGE * REPULSION_RANGE);
  let energy = 0;
  for (let i = 0; i < count; i++) {
    for (let k = first[i], end = first[i + 1]; k < end; k++) {
      const j = partner[k];
      const dx = x[i] - x[j];
      const dy = y[i] - y[j];
      if (dx * dx + dy * dy >= limit) continue;
      const bx1 = along * cos[j] - aside * sin[j];
      const by1 = along * sin[j] + aside * cos[j];
      const bx2 = along * cos[j] + aside * sin[j];
      const by2 = along * sin[j] - aside * cos[j];
      let sumX = 0;
      let sumY = 0;
      let turn = 0;
      // Site 0 is the oxygen, and sites ±1 are the hydrogens.
      for (let site = -1; site <= 1; site++) {
        const hydrogen = site * site;
        const ax = hydrogen * along * cos[i] - site * aside * sin[i];
        const ay = hydrogen * along * sin[i] + site * aside * cos[i];
        const height = hydrogen ? REPULSION : ATTRACTION;
        const range = hydrogen ? narrow : wide;
        const x0 = dx + ax;
        const y0 = dy + ay;
        const x1 = x0 - bx1;
        const y1 = y0 - by1;
        const x2 = x0 - bx2;
        const y2 = y0 - by2;
        let overlap0 = 1 - wide * (x0 * x0 + y0 * y0);
        let overlap1 = 1 - range * (x1 * x1 + y1 * y1);
        let overlap2 = 1 - range * (x2 * x2 + y2 * y2);
        // Twice the positive part, without a branch.
        overlap0 = hydrogen * (overlap0 + Math.abs(overlap0));
        overlap1 += Math.abs(overlap1);
        overlap2 += Math.abs(overlap2);
        energy += ATTRACTION * overlap0 * overlap0 + height * (overlap1 * overlap1 + overlap2 * overlap2);
        const push0 = 2 * ATTRACTION * wide * overlap0;
        const push = 2 * height * range;
        const pushX = push0 * x0 + push * (overlap1 * x1 + overlap2 * x2);
        const pushY = push0 * y0 + push * (overlap1 * y1 + overlap2 * y2);
        sumX += pushX;
        sumY += pushY;
        turn += ax * pushY - ay * pushX;
      }
      fx[i] += sumX;
      fy[i] += sumY;
      fx[j] -= sumX;
      fy[j] -= sumY;
      torque[i] += turn;
      torque[j] -= turn + dx * sumY - dy * sumX;
    }
  }
  bodies.potential += energy / 4;
}

export const FORCES: Record<Model['shape'], Forces> = {
  atom: atoms,
  dumbbell: dumbbells,
  bent(bodies, pairs) {
    atoms(bodies, pairs);
    hydrogenBonds(bodies, pairs);
  },
};

/** The uncut force of the pinned molecule 0 on molecule 1. */
export function pinnedPair(bodies: Bodies): void {
  const { x, y, fx, fy } = bodies;
  const dx = x[1] - x[0];
  const dy = y[1] - y[0];
  const inverse = 1 / (dx * dx + dy * dy);
  const sixth = inverse * inverse * inverse;
  const push = sixth * (48 * sixth - 24) * inverse;
  fx[1] += push * dx;
  fy[1] += push * dy;
  bodies.potential += 4 * sixth * (sixth - 1);
}
