// Notices what a vessel's contents have just done, and lets an unsafe act have its result.
import { BANG, glareOf } from '../../chemistry/index.ts';
import { Portion } from '../../liquid/medium.ts';
import { Vec3 } from '../../liquid/vector.ts';
import type { Item } from '../item.ts';
import { MEDIUM, WATERY } from '../stock.ts';
import type { VesselChemistry } from './vessel-chemistry.ts';
import type { Workbench } from '../workbench.ts';

/** mol/s of a harmful gas that would be smelt across a classroom. Estimated. */
const SMELT = 1e-6;
/** °C at which thick glass cracks, if a flame is what warms it. */
const CRACKS_AT = 45;
/** From this temperature, in °C, any vessel cracks if it is quenched. */
const SHOCKED_FROM = 250;
/** The volume of liquid, in m³, that quenches a vessel if it lands all at once. */
const QUENCHES = 2e-8;
/** From this temperature, in °C, a vessel needs tongs. */
const SCALDS = 150;
/** A metal that burns on water throws the contents out once it gives this much gas, in m³/s. */
const VIOLENT = 1e-4;
/** Seconds in which most of the contents are thrown out. */
const SPITS_OUT = 4;

const isExtracted = ({ pose }: Item, { items }: Workbench): boolean =>
  items.some(({ traits, home, room }) => traits.extracts && Math.abs(pose.position.x - home) < room);

/** Moves a share of each of a vessel's layers onto the bench, `aside` metres from it. */
function spill(item: Item, share: number, aside: number, lab: Workbench): void {
  const { vessel, pose } = item;
  if (!vessel || vessel.contents.pool === 0) return;
  for (const layer of vessel.contents.stack()) {
    const portion = new Portion(MEDIUM);
    portion.volume = share * layer.free;
    vessel.contents.drain(portion, layer);
    lab.liquid.puddles.add(portion, new Vec3().set(pose.position.x + aside, 0, 0.02));
    lab.liquid.spilt += portion.volume;
    lab.observations.landed(item, null, portion);
  }
  vessel.settle();
  vessel.revision++;
}

/** Foam that has slid down to the bench drains into a puddle. The learner did not spill it, so it is not counted as spilt. */
export function shedFoam({ vessel, pose, room }: Item, { overflow }: VesselChemistry, lab: Workbench): void {
  if (!vessel || overflow.shedding === 0 || lab.liquid.ideal) return;
  const portion = new Portion(MEDIUM);
  portion.volume = overflow.shedding;
  vessel.contents.drain(portion, vessel.contents.layers[WATERY]);
  vessel.parcels.drained(WATERY);
  if (portion.volume > 0) lab.liquid.puddles.add(portion, new Vec3().set(pose.position.x, 0, room));
}

function crack(item: Item, why: 'cracked' | 'shocked', lab: Workbench): void {
  if (item.cracked) return;
  item.cracked = true;
  lab.knock.strength = 1;
  lab.observations.saw(why, item.id);
}

/** Call before a vessel's chemistry is stepped, while its glass is still as hot as it was. */
export function watchForShock(item: Item, { reactor }: VesselChemistry, lab: Workbench): void {
  if (reactor.temperature < SHOCKED_FROM || !item.vessel) return;
  const water = item.vessel.contents.layers[WATERY].volume;
  if (water - reactor.volumes[WATERY] > QUENCHES) crack(item, 'shocked', lab);
}

/** `bangs` is how many times its gas had gone off before this step. */
export function watchOver(
  item: Item,
  { reactor, conditions }: VesselChemistry,
  bangs: number,
  lab: Workbench,
): void {
  const { id, traits, role } = item;
  const { observations } = lab;
  const glare = role === 'burner' ? null : glareOf(reactor);
  if (reactor.bangs > bangs) observations.saw(reactor.bang < BANG ? 'pop' : 'bang', id);
  else if (glare !== null) observations.stillSees(glare > 0.5 ? 'glare' : 'burning', id);
  // Naming a gas would give an unknown away.
  if (reactor.fumes > SMELT && !isExtracted(item, lab) && !lab.items.some(({ plan }) => plan.unknown))
    observations.stillSees('fumes', id);
  if (reactor.kindled && reactor.fizz > VIOLENT && !item.vessel?.stoppered) {
    observations.stillSees('spat', id);
    spill(item, -Math.expm1(-conditions.dt / SPITS_OUT), item.room + 0.02, lab);
  }
  if (traits.cracks && conditions.heating > 0 && reactor.temperature > CRACKS_AT && lab.flameOn(item))
    crack(item, 'cracked', lab);
  if (item.cracked) spill(item, 1, 0, lab);
}

/** Says so if a vessel that is being picked up would burn a hand. */
export function warnIfHot({ id, vessel, chemistry }: Item, { observations }: Workbench): void {
  if (vessel && (chemistry?.reactor.temperature ?? 0) > SCALDS) observations.saw('too-hot', id);
}
