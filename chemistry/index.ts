export {
  CHANNEL_NAMES,
  CHANNELS,
  CONSERVED_NAMES,
  conservedOf,
  gasVolume,
  HEAT,
  massOf,
  molesOf,
  ROOM_CELSIUS,
} from './channels.ts';
export { type Hue, Look, type NamedLook, nameLook } from './colour.ts';
export type { Conditions } from './conditions.ts';
export { typeset } from './formula.ts';
export { hazardsIn } from './hazards.ts';
export { layersOf, mix, type MixResult, type MixSetting } from './mix.ts';
export { Mixture, type MixtureOptions, PRECIPITATE_FORMULAS, type Solid } from './mixture.ts';
export { parseMeasure, parseSolids } from './parse.ts';
export { type Bulk, describe, heatCapacityOf, volumeOf } from './properties.ts';
export { Reactor } from './reactor.ts';
export {
  amountsOf,
  type Hazard,
  hazardsOf,
  type Measure,
  type Reagent,
  reagentById,
  REAGENTS,
} from './reagents.ts';
export { nearestReagent, searchReagents } from './search.ts';
export { PHASES } from './tables.ts';
