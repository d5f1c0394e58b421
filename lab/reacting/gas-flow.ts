// Where the gas goes from a vessel that is closed: along its tube by pressure, or out with the bung.
import {
  ATMOSPHERE,
  channelOf,
  CHANNELS,
  condense,
  flow,
  GasSpace,
  molesFlowing,
  suction,
} from '../../chemistry/index.ts';
import { Portion } from '../../liquid/medium.ts';
import { Vec3 } from '../../liquid/vector.ts';
import type { Item } from '../item.ts';
import { linksOf } from '../links.ts';
import { MEDIUM, portionFrom, WATERY } from '../stock.ts';
import type { Workbench } from '../workbench.ts';
import { ML } from '../../liquid/units.ts';
import { spaceOf } from './gas-space.ts';

/** Pa over the room's at which a bung pops. */
const POPS_AT = 1.5 * ATMOSPHERE;
/** Pa for each metre of water; and the metres that liquid must climb to come back along a tube. */
const WATER_HEAD = 9800;
const CLIMB = 0.12;
/** m³/s of liquid that a tube can pass back. */
const SUCKING = 4e-5;
/** The share of a cool gas that can be water vapour. The rest wets the walls. */
const SATURATED = 0.0313;
const [WATER, STEAM] = ['H2O', 'H2O(g)'].map(channelOf);

const _bubbles = new GasSpace();
const _liquid = new Portion(MEDIUM);
const _bottom = new Vec3();

function bungIn(item: Item, { items }: Workbench): Item | null {
  for (let i = 0; i < items.length; i++) if (items[i].host === item && items[i].traits.seals) return items[i];
  return null;
}

/** What the tube on a bung, or a side arm, is joined to. Null if that is nothing, and undefined if the item has no such tube. */
function farEndOf({ id, apparatus }: Item, { items, links }: Workbench): Item | null | undefined {
  for (const name in apparatus.ports) {
    const { carries, end } = apparatus.ports[name];
    if (carries !== 'gas' || end !== 'plug') continue;
    const far = linksOf(links, id).find(({ port }) => port === name)?.target;
    return items.find((item) => item.id === far) ?? null;
  }
  return undefined;
}

/** Where the gas goes from a vessel with a bung in it. As for `farEndOf`; and of two ways out, one that is open takes it all. */
export function outletOf(item: Item, lab: Workbench): Item | null | undefined {
  const bung = item.store?.stoppered ? bungIn(item, lab) : null;
  if (!bung) return undefined;
  const [arm, tube] = [farEndOf(item, lab), farEndOf(bung, lab)];
  return arm === null || tube === null ? null : (arm ?? tube);
}

/** Whether a vessel is open, has a loose lid, is open only by a tube that leads nowhere or through a condenser, or is gas-tight. */
export function sealOf(item: Item, lab: Workbench): 'open' | 'lid' | 'tube' | 'vented' | 'closed' {
  if (!item.store?.stoppered) return 'open';
  if (!bungIn(item, lab)) return 'lid';
  const outlet = outletOf(item, lab);
  return outlet === null ? 'tube' : outlet?.apparatus.condense ? 'vented' : 'closed';
}

function collect(near: GasSpace, far: GasSpace, dt: number, room: Float64Array): void {
  if (flow(near, far, dt) === 0) return;
  const { amounts } = far;
  const dew = amounts[STEAM] - ((far.moles - amounts[STEAM]) * SATURATED) / (1 - SATURATED);
  if (dew > 0) {
    amounts[STEAM] -= dew;
    room[STEAM] += dew;
  }
  far.takeTemperature(room);
  far.breathe(room);
}

/** Condenses vapour from the bubbles onto a vessel's glass, as fast as its surroundings take the heat away. */
function wetWalls({ store, chemistry }: Item, celsius: number, lab: Workbench, dt: number): void {
  if (!store || !chemistry) return;
  const { cooling, ambient } = chemistry.conditions;
  const liquid = new Float64Array(CHANNELS);
  const wall = { from: celsius, to: Math.max(0, ambient), joules: cooling * (celsius - ambient) * dt };
  if (condense(_bubbles.amounts, liquid, wall) === 0) return;
  _bubbles.takeTemperature(lab.room);
  store.receive(portionFrom(WATERY, [liquid]), _bottom.set(0, 0, 0));
}

/** The tube goes to the bottom of the far vessel, so gas bubbles up through its liquid, and liquid can be sucked back. */
function dip(item: Item, near: GasSpace, far: Item, lab: Workbench, dt: number): void {
  const { store, chemistry } = far;
  if (!store || !chemistry || !item.store) return;
  const { headspace } = chemistry.reactor;
  const water = store.contents.layers[WATERY];
  // Bubbles are washed only by water, so pure alcohol goes on condensing as it did on the bare glass.
  if (water.volume < 1e-7 || water.amounts[WATER] === 0) {
    const passing = molesFlowing(near, headspace, dt);
    if (passing === 0) flow(near, headspace, dt);
    else {
      near.give(passing / near.moles, _bubbles.amounts);
      wetWalls(far, near.celsius, lab, dt);
      _bubbles.give(1, headspace.amounts);
    }
    return;
  }
  const moles = molesFlowing(near, headspace, dt, WATER_HEAD * Math.max(0, store.cut.level));
  if (moles > 0) {
    near.give(moles / near.moles, _bubbles.amounts);
    chemistry.reactor.bubble(_bubbles);
    // They rise into a jar that stands upside down over the tube's end, and bubble out round it once it is full.
    const jar = far.traits.platform?.upturns ? lab.standingAt(far) : undefined;
    const above = jar?.chemistry?.reactor.headspace ?? headspace;
    _bubbles.give(1, above.amounts);
    if (jar) above.breathe(lab.room);
    store.contents.refreshAll();
    return;
  }
  const room = 0.97 * item.store.shape.capacity - item.store.contents.volume;
  _liquid.volume = Math.min(room, SUCKING * dt, suction(near, headspace.pressure, WATER_HEAD * CLIMB));
  if (_liquid.volume < 1e-10) return;
  if (_liquid.volume > 0.01 * ML) lab.observations.stillSees('sucked-back', item.id);
  store.contents.drain(_liquid, water);
  store.settle();
  store.revision++;
  item.store.receive(_liquid, _bottom.set(0, Math.max(0, item.store.cut.level), 0));
}

/** Passes gas along a closed vessel's tube, and pops its bung if the pressure is still too great. */
export function moveGas(item: Item, lab: Workbench, dt: number): void {
  const bung = bungIn(item, lab);
  const near = item.chemistry?.reactor.headspace;
  if (!bung || !near) return;
  const far = outletOf(item, lab);
  // A tube to another bung joins the two headspaces.
  const beyond = far?.host?.chemistry?.reactor.headspace;
  const collector = far && !far.chemistry ? spaceOf(far) : null;
  if (far?.chemistry) dip(item, near, far, lab, dt);
  else if (collector) collect(near, collector, dt, lab.ledger.escaped);
  else if (beyond) flow(near, beyond, dt);
  if (near.pressure <= ATMOSPHERE + POPS_AT) return;
  lab.hands.sendHome(bung);
  lab.knock.strength = 1;
  lab.observations.saw('bung-popped', item.id);
}
