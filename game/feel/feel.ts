// Turns what a hand holds into effects for a servo, and into plain strengths for devices that cannot push.
import type { Effect, Gains } from '../../haptics/effects.ts';
import type { Feel } from '../../haptics/sensors/sensor.ts';
import { HARD } from '../../lab/definition/feel.ts';
import type { Hand } from '../../lab/hand/hand.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { type Contact, dragOn, heftOf, kickOf, thicknessAt } from '../../lab/hand/touch.ts';
import { ML } from '../../liquid/units.ts';
import { t } from '../../text/text.ts';
import type { Workspace } from './workspace.ts';

/** N/m and N·s/m at the grip. */
const FIRM = { stiffness: HARD, damping: 3 };
/** The tip of a tool whose definition says nothing of it. */
const PLAIN_TIP = { stiffness: 600, damping: 3 };
const HONEY_DAMPING = 12;
/** kg by which the hardest glug seems to weigh a bottle down, at a slosh gain of 1. */
const KICK_MASS = 0.035;
/** kg, and mL/s, that a trigger or a rumble motor gives its all for. */
const FULL_LOAD = 0.35;
const FULL_FLOW = 60;

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export function strengthsOf(hand: Hand): Pick<Feel, 'load' | 'flow'> {
  const { vessel } = hand.item;
  if (!vessel) return { load: within(thicknessAt(hand), 1), flow: within(dragOn(hand), 1) };
  const flow = vessel.leaving > 0 ? Math.sqrt(vessel.outflow.rate / ML / FULL_FLOW) : 0;
  return {
    load: within((hand.item.emptyMass + vessel.contents.mass) / FULL_LOAD, 1),
    flow: vessel.glug.pulse === 0 ? within(flow, 1) : kickOf(hand.item),
  };
}

/** The lab says when it begins and ends, so its region need only cover all that the grip can reach. */
export const dragEffect = (damping: number): Effect => ({
  type: 'viscosity',
  centre: [0, 0, 0],
  halfSize: [0.1, 0.1, 0.1],
  damping,
});

export function surfacesOf(
  contacts: readonly Contact[],
  space: Workspace,
  hardness = FIRM,
): Record<string, Effect> {
  return Object.fromEntries(
    contacts.map(({ with: other, point: [x, y], normal }): [string, Effect] => [
      `touching ${other}`,
      { type: 'surface', point: space.toGrip({ x, y }), normal: space.normalToGrip(normal), ...hardness },
    ]),
  );
}

/** A vessel's wall, as a dipped tool feels it at `reach` to each side of the vessel's middle. */
export function wallsOf(tool: Item, { home }: Item, reach: number, space: Workspace): Record<string, Effect> {
  const walls = [-1, 1].map((side): Contact => ({
    with: `wall ${side}`,
    point: [home + side * reach, 0],
    normal: [-side, 0],
  }));
  return surfacesOf(walls, space, tool.apparatus.feel?.tip ?? PLAIN_TIP);
}

/** The held item's weight, slosh and drag; and, for a rod, the liquid that it is in. */
export function loadOf(hand: Hand, gains: Gains): Record<string, Effect> {
  const heft = heftOf(hand.item);
  const effects: Record<string, Effect> = {
    [`holding ${hand.item.id}`]: {
      type: 'container',
      ...heft,
      liquidMass: within(heft.liquidMass, 1000),
      gains,
    },
  };
  if (hand.item.vessel?.glug.hertz) {
    const dry = { liquidMass: 0, radius: 0, depth: 0, viscosity: 0 };
    const asWeight = { weight: gains.slosh, slosh: 0, drag: 0 };
    effects.glug = { type: 'container', emptyMass: KICK_MASS * kickOf(hand.item), ...dry, gains: asWeight };
  }
  if (hand.dippedIn) effects.liquid = dragEffect(within(HONEY_DAMPING * gains.drag * thicknessAt(hand), 15));
  return effects;
}

/** What the on-screen spring shows, for a learner with no force device. `share` is from 0 to 1. */
export interface Gauge {
  kind: 'weight' | 'drag';
  share: number;
}

/** Grams of liquid at the spring's full stretch. */
export const GAUGE_GRAMS = 250;

export function gaugeOf({ hand, items }: Lab): Gauge {
  if (!hand) return { kind: items.every(({ vessel }) => vessel) ? 'weight' : 'drag', share: 0 };
  const { vessel } = hand.item;
  const share = vessel ? (1000 * vessel.contents.mass) / GAUGE_GRAMS : dragOn(hand);
  return { kind: vessel ? 'weight' : 'drag', share: Math.round(within(share, 1) * 250) / 250 };
}

export function gaugeInWords({ kind, share }: Gauge): string {
  if (kind === 'weight') return t('feel.grams', { g: Math.round(share * GAUGE_GRAMS) });
  return t('feel.outOfTen', { value: Math.round(10 * share) });
}
