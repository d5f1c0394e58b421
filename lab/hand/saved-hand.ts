// A hand as plain data, for a saved lab. Only the same build reads it back.
import type { Quad, Triple } from '../../liquid/vector.ts';
import type { Item } from '../item.ts';
import type { Hand } from './hand.ts';

/** The fields that are saved just as they are. */
const PLAIN_FIELDS = [
  'mode',
  'visitor',
  'arrived',
  'leaving',
  'barging',
  'tracked',
  'staying',
  'tilt',
  'restingTilt',
  'safeTilt',
  'carefulSpeed',
  'stirring',
  'drawing',
] as const;
type PlainFields = Pick<Hand, (typeof PLAIN_FIELDS)[number]>;

export interface HandData {
  item: string;
  target: string | null;
  burner: string | null;
  fields: PlainFields;
  dose: Pick<Hand['dose'], 'active' | 'tilt' | 'briskRate'>;
  circling: Pick<Hand['grip']['circling'], 'radius' | 'angle'>;
  hurdle: number;
  grip: Triple;
  place: Triple;
  turn: Quad;
  follower: number[][];
  plan: number[];
  /** What is left of a dose. */
  allowance: number | null;
}

export function saveHand(hand: Hand): HandData {
  const { dose, grip } = hand;
  const allowance = hand.item.vessel?.allowance ?? Infinity;
  return {
    item: hand.item.id,
    target: hand.target?.id ?? null,
    burner: hand.burner?.id ?? null,
    fields: Object.fromEntries(PLAIN_FIELDS.map((field) => [field, hand[field]])) as PlainFields,
    dose: { active: dose.active, tilt: dose.tilt, briskRate: dose.briskRate },
    circling: { radius: grip.circling.radius, angle: grip.circling.angle },
    hurdle: hand.route.hurdle,
    grip: grip.point.toArray(),
    place: hand.place.toArray(),
    turn: hand.turn.toArray(),
    follower: hand.follower.save(),
    plan: hand.plan.save(),
    allowance: allowance === Infinity ? null : allowance,
  };
}

/** `hand` must be a new one, on the saved hand's item. */
export function restoreHand(hand: Hand, data: HandData, items: readonly Item[]): Hand {
  hand.target = items.find(({ id }) => id === data.target) ?? null;
  hand.burner = items.find(({ id }) => id === data.burner) ?? null;
  Object.assign(hand, data.fields);
  Object.assign(hand.dose, data.dose);
  Object.assign(hand.grip.circling, data.circling);
  hand.route.hurdle = data.hurdle;
  hand.grip.point.set(...data.grip);
  hand.place.set(...data.place);
  hand.turn.set(...data.turn);
  hand.follower.restore(data.follower);
  hand.plan.restore(data.plan);
  if (hand.item.vessel) hand.item.vessel.allowance = data.allowance ?? Infinity;
  return hand;
}
