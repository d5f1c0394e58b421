// Any arrangement of electrodes, liquids and components: the currents in it, and what they do in some time.
import { HEAT } from '../channels.ts';
import type { Contents } from '../processes/contents.ts';
import { FARADAY } from '../processes/couples.ts';
import { currentOf, type Electrode, type Path, pathsAt, react } from './electrode.ts';
import type { HalfReaction } from './half-reactions.ts';
import { carry, type Junction, mostThrough, ohmsOf, resistivityOf } from './junction.ts';
import { type Branch, solveNetwork } from './network.ts';

/** A resistor, a meter or a supply, between two nodes. */
export interface Component {
  plus: number;
  minus: number;
  ohms: number;
  /** The V that it makes by itself, and the most A that it lets through. */
  emf?: number;
  most?: number;
}

export interface Rig {
  /** How many nodes the electrodes and the components are joined at. They are numbered from 0. */
  nodes: number;
  components: readonly Component[];
  electrodes: readonly Electrode[];
  junctions: readonly Junction[];
}

/** The A that go in at a component's plus terminal, and the V by which that is above its minus terminal. */
export interface Flow {
  amps: number;
  volts: number;
}

export interface ElectrodeFlow {
  /** A from it into the liquid, so an anode's is positive. */
  amps: number;
  /** Each half-reaction's part in that, largest first. */
  parts: { half: HalfReaction; amps: number }[];
  /** mol/s of gas that bubble off it. */
  bubbles: number;
  /** What is most to be seen at it. */
  makes: 'gas' | 'coat' | 'wear' | 'colour' | null;
}

export interface RigFlow {
  components: Flow[];
  electrodes: ElectrodeFlow[];
  /** The liquids whose amounts it has changed. */
  changed: Contents[];
  /** s in which the current would warm a liquid by a few degrees. */
  timescale: number;
}

/** The share of any reactant that all the electrodes together may use in one step. */
const MOST_USED = 0.4;
/** A step counts as at least this many seconds. */
const SHORTEST = 0.1;
/** K that a liquid may warm in one step. */
const WARMING = 3;
/** A current through an electrode, in A, that changes too little to follow in steps of under a second. */
const IDLE = 1e-5;
/** The same for an electrode's corrosion current. */
const TARNISHING = 2e-3;

const resistor = (from: number, to: number, ohms: number, emf = 0, most = Infinity): Branch => ({
  from,
  to,
  current: (volts) => Math.max(-most, Math.min(most, (volts - emf) / ohms)),
});

function surface(from: number, to: number, paths: readonly Path[]): Branch {
  return { from, to, current: (volts) => paths.reduce((sum, path) => sum + currentOf(path, volts), 0) };
}

type Parts = ElectrodeFlow['parts'];

const bubblesFrom = (parts: Parts): number =>
  parts.reduce((sum, { half, amps }) => sum + Math.max(0, -amps * half.gas) / (half.electrons * FARADAY), 0);

/** A metal that only tarnishes in the air shows nothing. */
function sightOf(parts: Parts): ElectrodeFlow['makes'] {
  const seen = parts.filter(({ amps }) => Math.abs(amps) > TARNISHING);
  const net = parts.reduce((sum, { amps }) => sum + amps, 0);
  const main = seen.find(({ amps }) => amps > 0 === net > TARNISHING) ?? seen.at(0);
  if (!main) return null;
  if (main.half.gas * main.amps < 0) return 'gas';
  return main.half.couple.metal ? (main.amps < 0 ? 'coat' : 'wear') : 'colour';
}

/**
 * Finds the currents, and lets them run for some seconds, which may be none. The electrical work that a liquid takes or
 * gives comes from `room` or goes to it, as a supply's mains and a lamp's light do.
 */
export function runRig(
  { nodes, components, electrodes, junctions }: Rig,
  seconds: number,
  room: Float64Array,
): RigFlow {
  const pools = [
    ...new Set([...electrodes.map(({ pool }) => pool), ...junctions.flatMap(({ pools }) => pools)]),
  ];
  // After the rig's own nodes comes one for the liquid at each electrode's surface, and one for the bulk of each liquid.
  const bulkOf = (pool: Contents): number => nodes + electrodes.length + pools.indexOf(pool);
  const pace = MOST_USED / Math.max(SHORTEST, seconds);
  const paths = electrodes.map((each) =>
    pathsAt(each, pace / electrodes.filter(({ pool }) => pool === each.pool).length),
  );
  const wired = components.map(({ plus, minus, ohms, emf, most }) => resistor(plus, minus, ohms, emf, most));
  const surfaces = electrodes.map(({ node }, n) => surface(node, nodes + n, paths[n]));
  const liquids = electrodes.map(({ pool, shape }, n) =>
    resistor(nodes + n, bulkOf(pool), shape * resistivityOf(pool)),
  );
  const crossings = junctions.map((each) =>
    resistor(bulkOf(each.pools[0]), bulkOf(each.pools[1]), ohmsOf(each), 0, mostThrough(each, pace)),
  );
  const volts = solveNetwork(nodes + electrodes.length + pools.length, [
    ...wired,
    ...surfaces,
    ...liquids,
    ...crossings,
  ]);
  const flowIn = (branch: Branch): Flow => {
    const across = volts ? volts[branch.from] - volts[branch.to] : 0;
    return { volts: across, amps: volts ? branch.current(across) : 0 };
  };

  const flows = surfaces.map((branch, n): ElectrodeFlow => {
    const { amps, volts: potential } = flowIn(branch);
    const parts = (volts ? paths[n] : []).flatMap((path) => {
      const own = currentOf(path, potential);
      return own === 0 ? [] : { half: own > 0 ? path.oxidation : path.reduction, amps: own };
    });
    parts.sort((a, b) => Math.abs(b.amps) - Math.abs(a.amps));
    return { amps, parts, bubbles: bubblesFrom(parts), makes: sightOf(parts) };
  });
  const result: RigFlow = {
    components: wired.map(flowIn),
    electrodes: flows,
    changed: [],
    timescale: Infinity,
  };
  const idle = flows.every(
    ({ amps, parts }) => Math.abs(amps) < IDLE && Math.abs(parts.at(0)?.amps ?? 0) < TARNISHING,
  );
  if (seconds === 0 || (idle && seconds < 1)) return result;

  result.changed = pools;
  const watts = new Map(pools.map((pool) => [pool, 0]));
  const give = (pool: Contents, power: number): unknown => watts.set(pool, (watts.get(pool) ?? 0) + power);
  for (const [n, electrode] of electrodes.entries()) {
    const flow = flows[n];
    for (const { half, amps } of flow.parts)
      react(electrode, half, (-amps * seconds) / (half.electrons * FARADAY));
    give(electrode.pool, flow.amps * (flowIn(surfaces[n]).volts + flowIn(liquids[n]).volts));
  }
  for (const [n, junction] of junctions.entries()) {
    const { amps, volts: across } = flowIn(crossings[n]);
    carry(junction, amps * seconds);
    for (const pool of junction.pools) give(pool, (amps * across) / 2);
  }
  for (const [pool, power] of watts) {
    pool.liquid[HEAT] += power * seconds;
    room[HEAT] -= power * seconds;
    result.timescale = Math.min(result.timescale, (WARMING * pool.capacity) / Math.abs(power));
  }
  return result;
}
