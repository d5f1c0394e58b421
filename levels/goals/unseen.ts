// Why something has not been seen yet: the first thing on the bench that stands in its way.
import { flameOf } from '../../lab/reacting/flames.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Sight } from '../../lab/sightings.ts';
import { type NotSet, notSet } from './setting.ts';

/** In those with `wanted`, `item` is the tool. In the rest it is what is being tested. */
export type Unseen =
  | NotSet
  | { kind: 'not-dipped' | 'not-brought'; item: string; wanted: string }
  | { kind: 'dirty-loop'; item: string; from: string }
  | { kind: 'jar-in-trough' | 'other-result' | 'not-yet'; item: string }
  | { kind: 'not-later' | 'not-next-day' };

/** How a splint has to be, for each result that it can give. */
const TIPS: Partial<Record<Sight, string>> = {
  pop: 'lit',
  brighter: 'lit',
  'went-out': 'lit',
  relit: 'glowing',
};

/** The one in the hand, if that will do, or else the first on the bench. */
const toolThat = (suits: (item: Item) => boolean, { hand, items }: Lab): Item | undefined =>
  hand && suits(hand.item) ? hand.item : items.find(suits);

const burnerOn = ({ items }: Lab): Item | undefined =>
  items.find((item) => flameOf(item)) ?? items.find(({ role }) => role === 'burner');

function splintTest(tip: string, vessel: Item, lab: Lab): Unseen | undefined {
  const splint = toolThat(({ apparatus }) => apparatus.ignites !== undefined, lab);
  if (!splint) return undefined;
  if (vessel.stance.upturned) return { kind: 'jar-in-trough', item: vessel.id };
  if (splint.settings.tip !== tip) return notSet(splint.id, 'tip', tip);
  return lab.hand?.item === splint && lab.hand.target === vessel && lab.hand.arrived
    ? { kind: 'other-result', item: vessel.id }
    : { kind: 'not-brought', item: splint.id, wanted: vessel.id };
}

function flameTest(sample: Item, burner: Item, lab: Lab): Unseen | undefined {
  const loop = toolThat(({ role, traits }) => role === 'tester' && traits.draws?.what === 'either', lab);
  if (!loop) return undefined;
  if (flameOf(burner)?.luminous && 'air' in burner.settings) return notSet(burner.id, 'air', 'open');
  const { sightings, step } = lab.observations;
  const tried = sightings.some((each) => each.item === sample.id && each.step === step);
  if (tried && loop.settings.blueGlass) return notSet(loop.id, 'blueGlass', false);
  const load = loop.volume_mL > 0 ? lab.observations.loadOf(loop) : [];
  const other = load.find(({ from }) => from !== sample.id);
  // The last sample is no fault until the loop has been dipped again, or tested again.
  const reused = load.length > 1 || sightings.some((each) => each.item === other?.from && each.step === step);
  if (other) return reused ? { kind: 'dirty-loop', item: loop.id, from: other.from } : undefined;
  if (load.length === 0) return { kind: 'not-dipped', item: loop.id, wanted: sample.id };
  return lab.flameOn(loop)
    ? { kind: 'other-result', item: sample.id }
    : { kind: 'not-brought', item: loop.id, wanted: burner.id };
}

function paperTest(sample: Item, lab: Lab): Unseen | undefined {
  const strip = toolThat(({ settings }) => 'paper' in settings, lab);
  if (!strip) return undefined;
  // A strip that is wet with something else tells nothing more.
  if (strip.volume_mL > 0 && lab.observations.sourceOf(strip) !== sample.id)
    return notSet(strip.id, 'fresh', true);
  const at = lab.mouthAt(strip);
  return at && at !== sample ? { kind: 'not-brought', item: strip.id, wanted: sample.id } : undefined;
}

function obstacleTo(what: Sight, subject: Item | undefined, lab: Lab): Unseen | undefined {
  const [burner, tip] = [burnerOn(lab), TIPS[what]];
  if (what === 'later' || what === 'next-day')
    return burner && flameOf(burner) ? notSet(burner.id, 'lit', false) : { kind: `not-${what}` };
  if (tip) return subject && splintTest(tip, subject, lab);
  if (what === 'paper') return subject && paperTest(subject, lab);
  if (!burner || !['flame', 'burning', 'glare'].includes(what)) return undefined;
  if (!flameOf(burner)) return notSet(burner.id, 'lit', true);
  if (what === 'flame') return subject && flameTest(subject, burner, lab);
  return subject && lab.hand?.item === subject && subject.volume_mL > 0 && !lab.hand.burner
    ? { kind: 'not-brought', item: subject.id, wanted: burner.id }
    : undefined;
}

export const whyUnseen = (what: Sight, item: string | undefined, lab: Lab): Unseen =>
  obstacleTo(what, item === undefined ? undefined : lab.item(item), lab) ?? {
    kind: 'not-yet',
    item: item ?? '',
  };
