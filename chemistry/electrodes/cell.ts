// What a voltmeter shows across two half-cells and a salt bridge, for `decant cell`.
import { CHANNELS } from '../channels.ts';
import { layersOf } from '../measures.ts';
import { Conditions } from '../processes/conditions.ts';
import { redoxOf } from '../processes/couples.ts';
import { Reactor } from '../reactor.ts';
import { reagentById } from '../reagents.ts';
import type { Electrode } from './electrode.ts';
import { DISSOLVED_COUPLES } from './half-reactions.ts';
import { BRIDGE_SHAPE, electrodeOf, freshBridge, isInert } from './materials.ts';
import { parseHalfCell } from './parse.ts';
import { type ElectrodeFlow, type RigFlow, runRig } from './rig.ts';

export interface CellAnswer {
  /** The right electrode's potential, less the left one's. */
  volts: number;
  /** The oxidation, the reduction, and the two together. There are none if nothing drives a current. */
  equations: string[];
  warnings: string[];
}

/** The resistance of a voltmeter, in Ω. */
const METER = 1e7;
/** The resistance of a load that shows which way the reactions go, in Ω. */
const LOAD = 100;
/** A of direct reaction at an electrode that spoil its potential. */
const CORRODING = 0.01;

function halfCellOf(text: string, node: number, warnings: string[]): Electrode {
  try {
    const { material, measures } = parseHalfCell(text);
    const pool = new Reactor();
    pool.step(layersOf(measures), new Float64Array(CHANNELS), new Conditions());
    if (pool.mixture.pH === null) throw new RangeError('a half-cell needs a solution in water');
    for (const { reagent, molar } of measures) {
      const stock = reagentById(reagent);
      if (stock?.molar !== undefined && molar === undefined)
        warnings.push(
          `${stock.name} was given no concentration, so it is taken as ${stock.molar / measures.length} M.`,
        );
    }
    if (material === 'Mg' || material === 'Al')
      warnings.push(`Real ${material} wears an oxide film, and gives up to a volt less than this.`);
    return { material, held: electrodeOf(material, 5), pool, area: 8e-4, agitation: 0, shape: 12, node };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new RangeError(`"${text.slice(0, 60)}": ${error.message}`, { cause: error });
  }
}

function doubtsAbout({ material, pool }: Electrode, { parts }: ElectrodeFlow): string[] {
  if (parts.some(({ amps }) => amps > CORRODING))
    return [
      `${material} reacts with its own solution, so its potential is a mixed one, and only an estimate.`,
    ];
  if (isInert(material)) {
    const poised = DISSOLVED_COUPLES.some(({ couple }) => pool.liquid[couple.oxidisedChannel] > 0);
    return poised
      ? []
      : [
          `${material} has no redox couple here but the air, so its potential is only an estimate. It is no hydrogen electrode.`,
        ];
  }
  const own = parts.find(({ half }) => half.reduced === material)?.half.couple.oxidisedChannel;
  const lacking = own === undefined || pool.liquid[own] === 0;
  return lacking
    ? [`${material} is in a solution with none of its ions, so its potential is only an estimate.`]
    : [];
}

/** Throws a `RangeError` that names any fault in what was typed. */
export function cellAnswer(left: string, right: string): CellAnswer {
  const warnings: string[] = [];
  const electrodes = [left, right].map((text, node) => halfCellOf(text, node, warnings));
  const junctions = [
    { pools: [electrodes[0].pool, electrodes[1].pool] as const, shape: BRIDGE_SHAPE, salt: freshBridge() },
  ];
  const across = (ohms: number): RigFlow =>
    runRig(
      { nodes: 2, components: [{ minus: 0, plus: 1, ohms }], electrodes, junctions },
      0,
      new Float64Array(CHANNELS),
    );
  const [open, loaded] = [across(METER), across(LOAD)];
  const { volts } = open.components[0];
  warnings.push(...electrodes.flatMap((each, n) => doubtsAbout(each, open.electrodes[n])));
  const [anode, cathode] = [1, -1].map(
    (sign) =>
      loaded.electrodes.find(({ amps }) => sign * amps > 0)?.parts.find(({ amps }) => sign * amps > 0)?.half,
  );
  if (!anode || !cathode || Math.abs(volts) < 5e-4) return { volts, equations: [], warnings };
  // In a concentration cell the two cancel.
  const whole = anode === cathode ? [] : [redoxOf(cathode.couple, anode.couple).reaction.equation];
  return {
    volts,
    equations: [anode.equation(true), cathode.equation(false), ...whole],
    warnings: [...new Set(warnings)],
  };
}
