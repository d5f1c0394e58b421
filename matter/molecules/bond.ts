/** The Lennard-Jones energy of two atoms, in ε. */
export function pairEnergy(distance: number): number {
  const sixth = distance ** -6;
  return 4 * sixth * (sixth - 1);
}

/** The Lennard-Jones force, positive for repulsion. */
export function pairForce(distance: number): number {
  const sixth = distance ** -6;
  return (24 * sixth * (2 * sixth - 1)) / distance;
}

const bondLength = 2 ** (1 / 6);
const strongestPull = -pairForce((26 / 7) ** (1 / 6));
// The true peak is 0.12σ out, too near to feel. A triangle of the same height and of area ε
// is over three times as wide, and takes the same work to pull apart.
const reach = 1 / strongestPull;

export const BOND = {
  bondLength,
  breakLength: bondLength + reach,
  freeLength: bondLength + 2 * reach,
  strength: strongestPull / reach,
} as const;

/** The piecewise-linear stand-in for `pairForce` that a force device renders. */
export function linearForce(distance: number): number {
  if (distance >= BOND.freeLength) return 0;
  return BOND.strength * (distance <= BOND.breakLength ? bondLength - distance : distance - BOND.freeLength);
}
