// What one press can do for a visitor. Pours are set amounts or end at Stop, so none depends on the link's delay.
import { isWorthAimingAt } from '../../lab/hand/aiming.ts';
import type { Control } from '../../lab/definition/definition.ts';
import type { SettingValues } from '../../lab/definition/piece.ts';
import type { Hand } from '../../lab/hand/hand.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { clearPlace, freePlacesAt, isAtStation, takes } from '../../lab/places.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import { restingCommands } from '../../levels/actors.ts';
import type { Attempt } from '../../levels/attempt.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { putKeyOf } from '../../text/text.ts';
import { commandFor } from '../offers/control-command.ts';
import { isHiddenTimer } from '../play/scales.ts';
import type { Move, Moves } from './layers.ts';

const DOSES = { chemistry: [1, 5, 25], plain: [1, 10, 50] };
/** A pour goes at this many mL/s, until it is stopped or the vessel is empty. */
const POUR: Command = { type: 'dose', mL: 2000, mL_per_s: 6 };

const move = (key: string, command: Command, more?: Partial<Move>): Move => ({
  label: { key },
  command,
  ...more,
});

const controlMoves = (item: Item, controls: readonly Control<Partial<SettingValues>>[] = []): Move[] =>
  controls.map((control) => ({
    label: control.label as Move['label'],
    command: commandFor(control, item.id),
    pressed: control.pressed,
  }));

function thingMove(item: Item, hand: Hand | null): Move[] {
  const about = { about: item.id };
  if (hand?.item === item) return [move('play.putDown', { type: 'put-down' }, about)];
  if (hand && isWorthAimingAt(item, hand)) {
    const key = item.role === 'burner' ? 'play.heat' : hand.item.vessel ? 'play.aim' : 'live.bringTo';
    return [move(key, { type: 'aim', item: item.id }, about)];
  }
  return item.movable ? [move('play.take', { type: 'take', item: item.id }, about)] : [];
}

function placeMoves({ item }: Hand, { stations, items }: Lab): Move[] {
  const others = items.filter((other) => other !== item);
  const free = stations.filter(
    (station) => takes(station, item) && freePlacesAt(station, others, item.plan.kind).length > 0,
  );
  const aside = stations.some((station) => isAtStation(item, station))
    ? clearPlace(others, stations, item.room, item.plan.x_m)
    : null;
  return [
    move('action.putDown', { type: 'put-down' }),
    ...free
      .filter((station) => !isAtStation(item, station))
      .map((station) =>
        move(putKeyOf(station, item), { type: 'put-down', x_m: station.x_m }, { about: station.id }),
      ),
    ...(aside === null ? [] : [move('action.putAside', { type: 'put-down', x_m: aside })]),
  ];
}

function handMoves(hand: Hand, lab: Lab): Move[] {
  const { item, target, stirring } = hand;
  const dips = item.role === 'stirrer' || item.role === 'probe';
  const moves: Move[] = [];
  if (target && item.vessel) {
    moves.push(hand.tipped ? move('action.stop', { type: 'stop' }) : move('action.pour', POUR));
    for (const mL of DOSES[lab.hasChemistry ? 'chemistry' : 'plain'])
      moves.push({ label: { key: 'action.dose', values: { mL } }, command: { type: 'dose', mL } });
  }
  if (target)
    moves.push(...controlMoves(item, item.apparatus.heldControls?.({ empty: item.volume_mL < 0.001 })));
  if (target && dips) moves.push(move('action.leave', { type: 'leave' }));
  if (target ? dips : item.vessel) {
    const command: Command = { type: 'stir', strength: stirring > 0 ? 0 : 1 };
    moves.push(move(item.vessel ? 'action.swirl' : 'action.stir', command, { pressed: stirring > 0 }));
  }
  return [...moves, ...placeMoves(hand, lab)];
}

export function movesOf({ lab, investigation, tape }: Attempt, visitor: Visitor): Moves {
  const hand = lab.hands.of(visitor);
  const measures = !investigation && lab.items.some(({ apparatus }) => apparatus.reading);
  return {
    held: hand?.item.id ?? null,
    things: lab.items.toSorted((a, b) => a.home - b.home).flatMap((item) => thingMove(item, hand)),
    hand: [
      ...(hand ? handMoves(hand, lab) : []),
      ...(measures && lab.hasChemistry ? [move('panel.note', { type: 'note' })] : []),
      ...(lab.liquid.puddles.count > 0 ? [move('action.wipe', { type: 'wipe' })] : []),
    ],
    dials: lab.items
      .filter((item) => !isHiddenTimer(item))
      .map((item) => ({ id: item.id, moves: controlMoves(item, item.apparatus.controls?.(item)) }))
      .filter(({ moves }) => moves.length > 0),
    rest: restingCommands(lab, tape.commands, visitor),
  };
}
