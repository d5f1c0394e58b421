// Pours and spills, written as the plainest moves that make them.
import { spillAngle } from '../../liquid/statics.ts';
import { DEG, ML } from '../../liquid/units.ts';
import type { Attempt } from '../attempt.ts';
import type { Command } from '../schema/commands.ts';
import type { Move } from '../pace.ts';
import { ALL, type Moment, momentOf, type Pour, type RightPlay, type StepMove } from './right-play.ts';

/** g of solid that a tool takes at a time. */
const SCOOP = 2;
/** mL/s of a tap. */
const RUN = 2;

export const moves = (...commands: Command[]): Move[] => commands.map((command) => ({ do: command }));
export const take = (item: string): Command => ({ type: 'take', item });
export const aim = (item: string): Command => ({ type: 'aim', item });
export const DOWN: Command = { type: 'put-down' };

/** The moves that make a pour, or some share of it. */
export function pouring({ from, to, tool, mL, g }: Pour, { attempt: { lab } }: RightPlay, share = 1): Move[] {
  const amount = Math.max(0.01, Math.min(ALL, share * mL));
  if (!tool)
    return moves({ type: 'set', item: from, settings: { mL_per_s: RUN, mL: Math.min(100, amount) } });
  if (tool === from) return moves(take(from), aim(to), { type: 'dose', mL: amount });
  const scooped = lab.item(tool)?.traits.draws?.what === 'solid';
  const trips = Math.ceil((scooped ? (share * g) / SCOOP : share) - 1e-6);
  const trip: Command[] = scooped
    ? [
        aim(from),
        { type: 'draw', g: Math.max(0.01, (share * g) / trips) },
        aim(to),
        { type: 'dose', mL: ALL },
      ]
    : [aim(from), { type: 'draw' }, aim(to), { type: 'dose', mL: amount / trips }];
  return moves(take(tool), ...Array.from({ length: trips }, () => trip).flat());
}

/** Tips a vessel over the front of the bench, until a share of what it holds is left. */
export function spilling(id: string, mL: number, left: number, { attempt: { lab } }: RightPlay): Move[] {
  const item = lab.item(id);
  if (!item) return [];
  const degrees = left > 0 ? spillAngle(item.glass.shape, left * mL * ML) / DEG : 150;
  const [tilt, position]: [Command, [number, number, number]] = [
    { type: 'tilt', degrees },
    [item.home, 0.16, 0.14],
  ];
  return [
    ...moves(take(id), { type: 'move', position, careful: true }),
    { do: tilt, wait_s: 5 },
    ...moves({ type: 'stop' }, DOWN),
  ];
}

/** The share of a pour that a learner adds from a tap, drop by drop, when told to go on. */
const A_LITTLE = 0.015;
/** The share that they add from anything else. */
const SOME = 0.5;

/** Puts everything where it was at an earlier moment, with the same thing in the hand. */
function puttingBack(now: Moment, { places, held, target }: Moment): Move[] {
  const moved = Object.entries(places).flatMap(([id, { x_m, host }]): Command[] => {
    const place = now.places[id];
    if (place.host === host && (host !== undefined || Math.abs(place.x_m - x_m) < 0.005)) return [];
    return host === undefined
      ? [take(id), { type: 'put-down', x_m }]
      : [take(id), aim(host), { type: 'leave' }];
  });
  return moves(...moved, ...(held ? [take(held)] : []), ...(target ? [aim(target)] : []));
}

/** The present step's moves again, with each pour cut down to what is still lacking. With `more`, its last pour goes further. */
export function catchingUp(right: RightPlay, { lab, judge: { index } }: Attempt, more: boolean): StepMove[] {
  const now = momentOf(lab);
  const last = right.pours.findLast(({ end }) => right.moves[end - 1].step === index);
  const again = right.moves.flatMap((move, at): Move[] => {
    if (move.step !== index) return [];
    const pour = right.pours.find(({ start, end }) => at >= start && at < end);
    if (!pour) return [move];
    if (at < pour.end - 1) return [];
    const { from, to, tool, end } = pour;
    const [key, then] = [`${from} ${to}`, right.moments[end]];
    const owed = (then.poured.get(key)?.mL ?? 0) - (now.poured.get(key)?.mL ?? 0);
    const toLine = right.moves[end - 1].fillTo_mL !== undefined;
    const lack = toLine
      ? then.volumes[to] - now.volumes[to]
      : pour.empties
        ? now.volumes[from]
        : Math.min(owed, pour.mL);
    const share = Math.max(lack / pour.mL, more && pour === last && !toLine ? (tool ? SOME : A_LITTLE) : 0);
    const { wait_s } = right.moves[end - 1];
    return [
      ...(share > 1e-3 ? pouring(pour, right, share) : []),
      { do: tool ? take(tool) : { type: 'stop' }, wait_s },
    ];
  });
  const start =
    right.moments[
      Math.max(
        0,
        right.moves.findIndex(({ step }) => step === index),
      )
    ];
  return [...puttingBack(now, start), ...again].map((move) => ({ ...move, step: index, at: undefined }));
}
