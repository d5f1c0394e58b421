// An open vessel trades gas with the room: slowly by diffusion, faster where its gas is buoyant, and fastest with a flame.
import { AIR_MASS } from '../gas/space.ts';
import { KELVIN, ROOM_CELSIUS } from '../channels.ts';
import type { Contents } from './contents.ts';

// These are all estimates.
/** m²/s, with a room's draughts. */
const DIFFUSION = 4e-5;
/** m: the thinnest that the still air over a dish can be. */
const SHALLOWEST = 0.008;
/** The speed through the mouth of a gas with no weight at all, in m/s. */
const BUOYANT = 0.012;
/** The speed of a flame's draught through the mouth, in m/s. */
const DRAUGHT = 0.6;

/** m³/s */
function exchangeOf({ headspace, conditions, temperature, fuel }: Contents): number {
  const { opening, inverted, ignition } = conditions;
  const depth = Math.max(SHALLOWEST, headspace.volume / Math.max(opening, conditions.surface));
  const density = ((headspace.molarMass / AIR_MASS) * (ROOM_CELSIUS + KELVIN)) / (temperature + KELVIN);
  const lift = Math.max(0, inverted ? density - 1 : 1 - density);
  return opening * (DIFFUSION / depth + BUOYANT * Math.sqrt(lift) + (fuel >= 0 || ignition ? DRAUGHT : 0));
}

/**
 * Lets in all the air that will pass through in this step. The processes meet it together with the headspace, and
 * `GasSpace.breathe` then lets out the surplus. That is an implicit step, so it is stable however long it is.
 */
export function admitAir(contents: Contents): void {
  const { headspace, conditions } = contents;
  const passing = conditions.closed || conditions.opening === 0 ? 0 : exchangeOf(contents) * contents.dt;
  contents.airspace = Math.max(1e-9, headspace.volume) + passing;
  if (passing > 0) headspace.addAir(passing, contents.room);
}
