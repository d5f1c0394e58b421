// Stirs some measures together in an insulated vessel until nothing more happens, and may then heat them or let them stand.
import {
  CHANNELS,
  CRYSTAL_SIZE,
  ENTRIES,
  FIRST_SOLID,
  FORMULAS,
  gasVolume,
  HEAT,
  massOf,
  SOLID,
  WATER,
  WATERY,
} from './channels.ts';
import { type Cut, distil, type Distillate } from './distil.ts';
import { Mixture, type MixtureOptions, type Solid } from './equilibrium/mixture.ts';
import { type Current, electrolyse, type Electrolysis } from './electrodes/electrolysis.ts';
import { layersOf } from './measures.ts';
import { Look, type NamedLook, nameLook } from './optics/colour.ts';
import { lookOfHeap } from './optics/spectra.ts';
import { Conditions } from './processes/conditions.ts';
import { heatCapacityOf, volumeOf } from './properties.ts';
import { Reactor } from './reactor.ts';
import type { Measure } from './reagents.ts';
import { PHASES } from './tables.ts';

export interface MixSetting extends MixtureOptions {
  /** °C at which a bath holds it. */
  hold?: number;
  /** Dissolved gas stays dissolved, and other gas stays in the vessel. */
  closed?: boolean;
  /** How much is then distilled off. */
  distil?: Cut;
  /** °C to which it is then brought in an open dish. */
  heat?: number;
  /** Hours for which it then stands in an open beaker. */
  stand?: number;
  /** What is passed through it once it has been stirred. */
  current?: Current;
}

export interface MixResult {
  volume_mL: number;
  mass_g: number;
  celsius: number | null;
  /** By phase. */
  amounts: Float64Array[];
  /** The watery layer's. */
  mixture: Mixture;
  /** Precipitates, and solids that lie in a heap. */
  solids: Solid[];
  layers: { phase: string; volume_mL: number }[];
  gas_mL: number;
  electrolysis?: Electrolysis;
  gases_mmol: Record<string, number>;
  colour: NamedLook;
  equations: string[];
  distilled?: { boilingPoint_C: number; distillate: Distillate };
}

/** m: about the width of a small beaker. */
const DEPTH = 0.04;
/** Seconds of stirring under a cover. */
const STIRRING = 86_400;
/** Seconds of stirring in the air after that. */
const AIRING = 300;
/** The longest time in a dish, in seconds. */
const HEATING = 100 * 86_400;
/** J/K of the glass, which counts only if the mixture is nearly dry. */
const TUBE = 15;
/** A product is not reported if it is less than this share of the largest reaction. */
const MINOR = 2e-3;
/** Nor is it if there is less than this much of it, in mol/L. */
const TRACE = 1e-6;
/** The same, for a gas or a solid, as a share of the heap. */
const SPECK = 1.5e-4;

const BROWNED_BY_AIR = /^(Fe|Mn)\(OH\)2$/;

function heapOf(heap: Float64Array): Solid[] {
  return ENTRIES.flatMap(({ label = '' }, i) =>
    i >= FIRST_SOLID && i < CRYSTAL_SIZE && heap[i] > 0
      ? [{ formula: FORMULAS[i], name: label, mmol: 1000 * heap[i] }]
      : [],
  );
}

/** Of the liquid, if there is a drop of any; and otherwise of the solids. */
function colourOf(reactor: Reactor, layers: Float64Array[]): NamedLook {
  const look = new Look();
  const all = layers.reduce((sum, layer) => sum + volumeOf(layer), 0);
  const phase = layers.findIndex((layer) => volumeOf(layer) > 0.02 * all);
  if (phase === SOLID) lookOfHeap(layers[SOLID], look);
  else if (phase <= WATERY) reactor.look(DEPTH, look);
  else {
    const mixture = new Mixture();
    mixture.solve(layers[phase]);
    mixture.look(DEPTH, look);
  }
  const named = nameLook(look, DEPTH);
  return phase === SOLID ? { ...named, cloudy: false } : named;
}

export function mix(
  measures: readonly Measure[],
  { hold, closed = false, distil: cut, heat, stand, current, onlySolids }: MixSetting = {},
): MixResult {
  const layers = layersOf(measures);
  const room = new Float64Array(CHANNELS);
  const reactor = new Reactor({ onlySolids });
  const volume = layers.reduce((sum, layer) => sum + volumeOf(layer), 0);
  const surface = 1.5 * volume ** (2 / 3);
  const happened = new Map<string, number>();
  const run = (seconds: number, given: Partial<Conditions>): void => {
    const conditions = new Conditions({ ...given, dt: seconds });
    reactor.step(layers, room, conditions);
    for (let n = 0; n < reactor.happenedCount; n++) {
      happened.set(reactor.happened[n], (happened.get(reactor.happened[n]) ?? 0) + reactor.happenedMoles[n]);
    }
  };

  const stirred = {
    agitation: 1,
    capacity: volume * 1.001,
    surface,
    hold: hold ?? null,
    covered: true,
    pressurised: closed,
  };
  run(0, stirred);
  run(STIRRING, { ...stirred, glass: TUBE });
  const electrolysis = current && electrolyse(reactor, room, current, (seconds) => run(seconds, stirred));
  for (const [equation, moles] of electrolysis?.equations ?? []) happened.set(equation, moles);
  // Stirring takes too little air to rust a metal, but a fresh hydroxide that air oxidises browns within minutes.
  const browns = reactor.mixture.solids().some(({ formula }) => BROWNED_BY_AIR.test(formula));
  if (!closed && browns && layers[SOLID][HEAT] === 0)
    run(AIRING, { ...stirred, capacity: 3 * volume, opening: surface });
  const distilled = cut && distil(reactor, layers, cut);
  const dish = Math.max(2e-3, 4 * surface);
  if (heat !== undefined) {
    const capacity = layers.reduce((sum, layer) => sum + heatCapacityOf(layer), 0);
    const glass = 20 + capacity / 5;
    const oven = { agitation: 0.3, capacity: volume + 0.01 * dish, surface: dish, opening: dish, glass };
    run(HEATING, { ...oven, ambient: heat, cooling: (glass + capacity) / 600 });
  }
  if (stand !== undefined)
    run(3600 * stand, {
      capacity: 2 * volume + 5e-5,
      surface: dish / 2,
      opening: dish / 2,
      cooling: 24 * dish,
      glass: 20,
    });

  const least = TRACE * 1000 * volume;
  const largest = Math.max(0, ...happened.values());
  const heap = heapOf(layers[SOLID]);
  const speck = Math.max(least, (SPECK * heap.reduce((sum, { mmol }) => sum + mmol, 0)) / 1000);
  const given = reactor.evolved.map((moles) => (moles > speck ? moles : 0));
  const liquids = PHASES.flatMap((phase, n) =>
    n !== SOLID && volumeOf(layers[n]) > 1e-3 * volume ? [{ phase, layer: layers[n] }] : [],
  );
  const density = (layer: Float64Array): number => massOf(layer) / volumeOf(layer);
  const mmol = new Map<string, Solid>();
  for (const solid of [...reactor.mixture.solids(), ...heap.filter(({ mmol }) => mmol > 1000 * speck)]) {
    if (solid.mmol < 200 * least) continue;
    mmol.set(solid.formula, { ...solid, mmol: solid.mmol + (mmol.get(solid.formula)?.mmol ?? 0) });
  }
  return {
    volume_mL: 1e6 * layers.reduce((sum, layer) => sum + volumeOf(layer), 0),
    mass_g:
      1000 *
      layers.reduce(
        (sum, layer) => sum + massOf(layer),
        closed && heat === undefined && stand === undefined ? massOf(reactor.evolved) : 0,
      ),
    celsius: reactor.celsius,
    distilled,
    amounts: layers,
    mixture: reactor.mixture,
    solids: [...mmol.values()].sort((a, b) => b.mmol - a.mmol),
    layers: liquids
      .sort((a, b) => density(b.layer) - density(a.layer))
      .map(({ phase, layer }) => ({ phase, volume_mL: 1e6 * volumeOf(layer) })),
    electrolysis,
    gas_mL: 1e6 * gasVolume(given),
    gases_mmol: Object.fromEntries(
      FORMULAS.flatMap((formula, i) => (given[i] > 0 ? [[formula, 1000 * given[i]]] : [])),
    ),
    colour: colourOf(reactor, layers),
    equations: [
      ...new Set([
        ...[...happened]
          .filter(([, moles]) => moles > Math.max(least, MINOR * largest))
          .sort((a, b) => b[1] - a[1])
          .map(([equation]) => equation),
        ...(layers[WATERY][WATER] > 0 ? reactor.mixture.equations() : []),
      ]),
    ],
  };
}
