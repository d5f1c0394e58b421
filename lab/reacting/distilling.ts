// A flask that is joined to a condenser. It stays at the room's pressure, and all that it lets out goes through the condenser.
import { CHANNELS, GAS_FORMULAS, gasChannelOf } from '../../chemistry/index.ts';
import { addAmounts } from '../../liquid/medium.ts';
import { Vec3 } from '../../liquid/vector.ts';
import { outletOf } from './gas-flow.ts';
import type { Item } from '../item.ts';
import { standingAt } from '../places.ts';
import { portionFrom, WATERY } from '../stock.ts';
import type { VesselChemistry } from './vessel-chemistry.ts';
import type { Workbench } from '../workbench.ts';

const GASES = GAS_FORMULAS.map(gasChannelOf);
/** °C. Steam from a hotter brine, or from a flask that has boiled dry, cools to this in the neck. */
const HOTTEST_VAPOUR = 100;

const [_before, _gas, _liquid] = [0, 1, 2].map(() => new Float64Array(CHANNELS));
const _where = new Vec3();

/** Into the vessel that stands under the condenser's end, or else onto the bench. */
function drip({ home, traits }: Item, liquid: Float64Array, lab: Workbench): void {
  const x = home + (traits.places?.[0] ?? 0);
  const portion = portionFrom(WATERY, [liquid]);
  const receiver = standingAt(x, lab.items)?.vessel;
  if (receiver && !receiver.stoppered)
    return receiver.receive(portion, _where.set(0, Math.max(0, receiver.cut.level), 0));
  lab.liquid.puddles.add(portion, _where.set(x, 0, 0));
  lab.liquid.spilt += portion.volume;
}

/** Runs a vessel's chemistry for one step. */
export function stepVessel(item: Item, chemistry: VesselChemistry, lab: Workbench): void {
  const { room } = lab;
  const outlet = outletOf(item, lab);
  if (!outlet?.apparatus.condense) {
    chemistry.step(room);
    return;
  }
  const { reactor, conditions } = chemistry;
  const earlier = reactor.temperature;
  _before.set(room);
  if (!chemistry.step(room)) return;
  // The gas that the room has just gained is what left the flask.
  _gas.fill(0);
  _liquid.fill(0);
  for (const i of GASES) room[i] -= _gas[i] = Math.max(0, room[i] - _before[i]);
  const celsius = Math.min(HOTTEST_VAPOUR, Math.max(earlier, reactor.temperature));
  outlet.apparatus.condense(outlet, { gas: _gas, liquid: _liquid, celsius, seconds: conditions.dt }, lab);
  addAmounts(room, _gas);
  if (_liquid.some((moles) => moles > 0)) drip(outlet, _liquid, lab);
}
