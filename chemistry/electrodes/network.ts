// Kirchhoff's laws for any network of branches whose current never falls as their voltage rises.
import { solveLinear } from '../equilibrium/linear.ts';

export interface Branch {
  from: number;
  to: number;
  /** A from `from` to `to`, when `from` is this many V higher. */
  current(volts: number): number;
}

/** The current that may be left over at a node, in A. */
const BALANCED = 1e-12;
/** A change of fewer volts than this is too small to matter. */
const SETTLED = 1e-11;
/** S that every branch has for the purpose of choosing a direction, so that a flat one leaves no node adrift. */
const LEAST_SLOPE = 1e-11;
/** Volts over which a slope is measured. */
const NUDGE = 1e-6;
/** The most volts by which one round moves any node. */
const LONGEST = 20;
const MOST_ROUNDS = 300;

/** For each node, the lowest node that some pairs connect it to. */
export function groupsOf(nodes: number, pairs: readonly { from: number; to: number }[]): number[] {
  let groups = Array.from({ length: nodes }, (_, node) => node);
  for (const { from, to } of pairs) {
    const [low, high] = [Math.min(groups[from], groups[to]), Math.max(groups[from], groups[to])];
    groups = groups.map((group) => (group === high ? low : group));
  }
  return groups;
}

/**
 * The V of each node, with one node of each separate circuit at zero; or null, if no balance is found. This is Newton's
 * method. Such a network minimises a convex function, so a search along each step makes it converge from any start.
 */
export function solveNetwork(nodes: number, all: readonly Branch[]): Float64Array | null {
  const branches = all.filter(({ from, to }) => from !== to);
  const groups = groupsOf(nodes, branches);
  const width = nodes + 1;
  const [volts, step, rows] = [nodes, nodes, nodes * width].map((size) => new Float64Array(size));
  /** How that function changes along the step, at some share of the way. */
  const slopeAt = (share: number): number => {
    let slope = 0;
    for (const branch of branches) {
      const change = step[branch.from] - step[branch.to];
      slope += change * branch.current(volts[branch.from] - volts[branch.to] + share * change);
    }
    return slope;
  };

  for (let round = 0; round < MOST_ROUNDS; round++) {
    rows.fill(0);
    for (const branch of branches) {
      const { from, to } = branch;
      const across = volts[from] - volts[to];
      const amps = branch.current(across);
      const slope =
        LEAST_SLOPE + (branch.current(across + NUDGE) - branch.current(across - NUDGE)) / (2 * NUDGE);
      rows[from * width + from] += slope;
      rows[to * width + to] += slope;
      rows[from * width + to] -= slope;
      rows[to * width + from] -= slope;
      rows[from * width + nodes] -= amps;
      rows[to * width + nodes] += amps;
    }
    let unbalanced = 0;
    for (let node = 0; node < nodes; node++) {
      unbalanced = Math.max(unbalanced, Math.abs(rows[node * width + nodes]));
      if (groups[node] === node) rows.fill(0, node * width, (node + 1) * width)[node * width + node] = 1;
    }
    if (unbalanced < BALANCED) return volts;
    if (!solveLinear(rows, nodes, step)) return null;
    const longest = step.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    if (longest < SETTLED) return volts;

    const enough = -0.1 * slopeAt(0);
    let share = Math.min(1, LONGEST / longest);
    if (slopeAt(share) > enough) {
      for (let [low, high, tries] = [0, share, 0]; tries < 50; tries++) {
        const slope = slopeAt((share = (low + high) / 2));
        if (Math.abs(slope) <= enough) break;
        if (slope > 0) high = share;
        else low = share;
      }
    }
    for (let node = 0; node < nodes; node++) volts[node] += share * step[node];
  }
  return null;
}
