// What the bench is doing to a vessel in this step: the heat that reaches it, and the air.
import { type Conditions, HEAT_SOURCES, ROOM_CELSIUS } from '../../chemistry/index.ts';
import { sealOf } from './gas-flow.ts';
import type { Item } from '../item.ts';
import { isAt } from '../places.ts';
import type { VesselChemistry } from './vessel-chemistry.ts';
import type { Workbench } from '../workbench.ts';

/** W/K to the room, for each square metre of glass that is bare, or covered. */
const STILL_AIR = 12;
const COVERED = 1.2;
/** J/kg/K */
const GLASS_CAPACITY = 830;
/** The share of a mouth that a cover leaves open; and the m² of a tube that leads nowhere. */
const AJAR = 0.02;
const TUBE_BORE = 2e-5;
/** A piece of solid on the end of a tool: the air all round it, the J/K of the tip, and the W/K that it loses. Estimated. */
const ON_A_TIP = { opening: 5e-3, glass: 0.4, cooling: 0.006 };
/** The share of a flame's heat that so small a thing catches. */
const TIP_CATCHES = 0.12;
/** °C. What boils below this is mostly alcohol, and its vapour spills down to the flame and catches. */
const SPIRIT_BOILS = 92;

/** m² through which a vessel trades air with the room. */
function openingOf(item: Item, seal: ReturnType<typeof sealOf>, lab: Workbench): number {
  if (seal === 'tube') return TUBE_BORE;
  if (seal === 'vented' || !item.vessel || (item.traits.lidded && !lab.isInUse(item))) return 0;
  const { rimRadius } = item.glass.shape;
  return Math.PI * rimRadius * rimRadius * (seal === 'lid' || item.plan.covered ? AJAR : 1);
}

function inStillAir(item: Item, conditions: Conditions, lab: Workbench): void {
  const { shape } = item.glass;
  const { maxRadius, height } = shape;
  const seal = sealOf(item, lab);
  const level = Math.max(1e-3, Math.min(height, item.store?.cut.level ?? 0));
  // Water closes the mouth of a jar that is upside down in it, and gives way as gas comes in.
  conditions.yielding = item.stance.upturned && item.state === 'standing';
  conditions.closed = seal === 'closed' || conditions.yielding;
  conditions.opening = openingOf(item, seal, lab);
  conditions.inverted = item.pose.rotation.uprightness() < -0.3;
  conditions.surface = Math.PI * shape.radiusAt(level) ** 2;
  conditions.glass = GLASS_CAPACITY * item.emptyMass;
  conditions.ambient = ROOM_CELSIUS;
  conditions.source = HEAT_SOURCES.hotplate.source;
  conditions.ignition = false;
  conditions.heating = 0;
  conditions.cooling =
    2 * Math.PI * maxRadius * (height + maxRadius) * (item.plan.covered ? COVERED : STILL_AIR);
  if (item.traits.draws?.what === 'solid') Object.assign(conditions, ON_A_TIP);
}

function inFlame(item: Item, { conditions, reactor }: VesselChemistry, lab: Workbench): void {
  // What a tester carries is only a trace, and its own definition burns that off.
  const flame = item.role === 'tester' ? null : lab.flameOn(item);
  if (!flame) return;
  const bare = item.traits.draws?.what === 'solid';
  conditions.heating = flame.heating * (bare ? TIP_CATCHES : 1);
  conditions.source = flame.source;
  conditions.ignition =
    bare || (reactor.boiling && reactor.temperature < SPIRIT_BOILS && !item.store?.stoppered);
}

/** Sets a vessel's conditions. `flames` says whether any burner on the bench is lit. */
export function surround(item: Item, chemistry: VesselChemistry, lab: Workbench, flames: boolean): void {
  const { items } = lab;
  const { conditions } = chemistry;
  inStillAir(item, conditions, lab);
  if (flames) inFlame(item, chemistry, lab);
  const brought = lab.hands.at(item)?.item;
  if (brought?.apparatus.ignites?.(brought)) conditions.ignition = true;
  item.apparatus.prepare?.(item, conditions);
  if (item.state !== 'standing' || !item.vessel) return;
  for (let i = 0; i < items.length; i++)
    if (items[i].isStation && isAt(item, items[i].home)) items[i].apparatus.surround?.(items[i], conditions);
}
