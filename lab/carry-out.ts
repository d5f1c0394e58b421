// Which commands may be carried out just now, and whose work each is.
import { DEG } from '../liquid/units.ts';
import type { LabCommand, Refusal } from './commands.ts';
import type { Hand } from './hand/hand.ts';
import { readingsOf } from './measuring/instruments.ts';
import type { Item } from './item.ts';
import type { Workbench } from './workbench.ts';
import { isMatterCommand } from './matter/plan.ts';
import { resolveLink, without } from './links.ts';
import { changeSettings, safeSettings } from './settings.ts';
import { add, empty, fill, remove } from './stockroom.ts';
import { aimRefusal } from './hand/aiming.ts';
import { stationNear, wouldSpill } from './places.ts';
import { RATE } from './clock.ts';
import { flameOf } from './reacting/flames.ts';
import { skipTime } from './reacting/reactions.ts';
import { warnIfHot } from './reacting/accidents.ts';
import { measureOf } from './measuring/scatter.ts';
import type { Visitor } from './hand/visitors.ts';

export function carryOut(lab: Workbench, command: LabCommand, visitor?: Visitor): Refusal | null {
  const { hands, matter } = lab;
  const hand = hands.of(visitor);
  if (isMatterCommand(command)) return matter ? matter.apply(command) : 'wrong-tool';
  if (matter && command.type === 'stop') return matter.apply({ type: 'finger', position: null });
  if (command.type === 'add' || command.type === 'remove') {
    if (!lab.bench.stockroom) return 'no-stockroom';
    return command.type === 'add' ? add(command.kind, lab) : remove(command.item, lab);
  }
  const item = 'item' in command && command.item !== null ? lab.item(command.item) : null;
  if (item === undefined) return 'no-such-item';
  switch (command.type) {
    case 'take':
    case 'track':
      if (!item?.movable) return 'wrong-tool';
      // The learner can take anything from a visitor, but a visitor nothing from anyone.
      if (visitor && hand?.item !== item && (hands.holding(item) ?? hands.on(item)?.tracked))
        return 'in-another-hand';
      if (!hands.on(item)) warnIfHot(item, lab);
      if (command.type === 'track') hands.track(item, command);
      else hands.take(item, visitor);
      return null;
    case 'release': {
      const tracking = item && hands.on(item);
      if (!tracking?.tracked) return 'nothing-held';
      hands.putDown(tracking, tracking.place.x);
      return null;
    }
    case 'set':
      return item && changeSettings(item, command.settings, lab) ? null : 'wrong-tool';
    case 'connect': {
      const link = resolveLink(
        command,
        lab.items.map(({ plan }) => plan),
        lab.links,
      );
      if (typeof link === 'string') return link;
      lab.links = [...lab.links, link];
      return null;
    }
    case 'disconnect': {
      const left = without(lab.links, command.item, command.port, command);
      if (left.length === lab.links.length) return 'wrong-tool';
      lab.links = left;
      return null;
    }
    case 'note':
      return lab.notebook.note(readingsOf(lab), { step: lab.observations.step }) ? null : 'nothing-to-note';
    case 'skip':
      return skip(lab, command.hours);
    case 'goggles':
      lab.goggles = command.on;
      return null;
    case 'wipe':
      lab.liquid.puddles.wipe(lab.ledger.wiped);
      return null;
    case 'look':
      if (item && !item.canBeLookedAt) return 'not-a-vessel';
      lab.looking = item;
      return null;
    case 'fill':
    case 'empty':
      if (!lab.bench.stockroom) return 'no-stockroom';
      return item && (command.type === 'empty' ? empty(item, lab.ledger) : fill(item, command, lab));
    default:
      if (command.type === 'stop' && stopAll(lab) && !hand) return null;
      if (!hand) return 'nothing-held';
      return item ? aim(hand, item, lab.items) : handle(hand, command, lab);
  }
}

/** Nobody leaves a flame burning or a liquid running, but a bath or an oven may stay on. */
function skip(lab: Workbench, hours: number): Refusal | null {
  if (!lab.canSkipTime) return 'wrong-tool';
  const running = lab.items.some((item) => flameOf(item) ?? item.store?.outlet?.rate);
  if (running || lab.pouring || lab.hands.inUse.some(({ tipped }) => tipped)) return 'not-safe-to-leave';
  skipTime(lab, 3600 * hours);
  lab.notebook.steps += Math.round(3600 * hours * RATE);
  lab.observations.saw(hours < 12 ? 'later' : 'next-day', '');
  return null;
}

/** Closes every tap. Returns whether any was open. */
function stopAll(lab: Workbench): boolean {
  const stopped = lab.items.filter((item) => {
    const changes = safeSettings(item, true);
    return changes && changeSettings(item, changes, lab);
  });
  return stopped.length > 0;
}

function aim(hand: Hand, target: Item, items: readonly Item[]): Refusal | null {
  const refusal = aimRefusal(hand.item, target, items);
  if (refusal) return refusal;
  if (target.vessel ?? target.apparatus.markAt) hand.aim(target);
  else hand.heat(target);
  return null;
}

function handle(hand: Hand, command: LabCommand, { hands, stations }: Workbench): Refusal | null {
  const { vessel, store, role, traits } = hand.item;
  if ((command.type === 'tilt' && !vessel) || (command.type === 'dose' && !store)) return 'not-a-vessel';
  if (command.type === 'dose' && !vessel && role !== 'dispenser') return 'wrong-tool';
  if (command.type === 'tilt' && hand.burner) return 'not-aimed';
  if (
    command.type === 'put-down' &&
    wouldSpill(hand.item, stationNear(command.x_m ?? NaN, hand.item, stations))
  )
    return 'must-be-empty';
  if (command.type === 'draw' && !traits.draws) return 'wrong-tool';
  if (command.type === 'leave' && role !== 'probe' && role !== 'stirrer') return 'wrong-tool';
  if (['dose', 'draw', 'leave'].includes(command.type) && !hand.target) return 'not-aimed';

  if (command.type === 'move') hand.carry(command);
  else if (command.type === 'tilt') hand.tip(command.degrees * DEG, command.steady);
  else if (command.type === 'dose')
    hand.pour(command.mL * (vessel ? measureOf(hand.item) : 1), command.mL_per_s);
  else if (command.type === 'draw') hand.drawing = command.g ?? 1;
  else if (command.type === 'leave') hand.staying = true;
  else if (command.type === 'stop') hand.stop();
  else if (command.type === 'put-down') hands.putDown(hand, command.x_m);
  else if (command.type === 'drop') hands.drop(hand);
  else if (command.type === 'stir') {
    if (command.strength > 0 && vessel && hand.target && !hand.upturned) hand.hold();
    hand.stirring = command.strength;
  }
  return null;
}
