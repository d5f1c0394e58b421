// What a lab sounds like at one moment.
import { HEAT_SOURCES } from '../../chemistry/index.ts';
import { flameOf } from '../../lab/reacting/flames.ts';
import type { Sight } from '../../lab/sightings.ts';
import type { SoundName } from './synth.ts';
import type { Lab } from '../../lab/lab.ts';
import { clamp, ML } from '../../liquid/units.ts';
import type { Vessel } from '../../liquid/vessel.ts';

const SPEED_OF_SOUND = 343;

export interface Soundscape {
  /** From 0 to 1: liquid running into a vessel, and onto the bench. */
  pour: number;
  splash: number;
  /** Hz */
  pitch: number;
  /** From 0 to 1: the flutter of any flame, and the roar of a burner whose air hole is open. */
  flame: number;
  roar: number;
}

const SOUND_OF: Partial<Record<Sight, SoundName>> = {
  pop: 'pop',
  bang: 'bang',
  'struck-back': 'bang',
  relit: 'flare',
  brighter: 'flare',
  'bung-popped': 'bung',
  cracked: 'crack',
  shocked: 'crack',
};

/** The sounds of what has happened from a step of the lab's clock onwards. */
export const soundsSince = ({ observations }: Lab, step: number): SoundName[] =>
  observations.sightings.flatMap(({ what, at }) => (at >= step && SOUND_OF[what]) || []);

function flamesOf({ items }: Lab): Pick<Soundscape, 'flame' | 'roar'> {
  const { yellowFlame, blueFlame } = HEAT_SOURCES;
  const watts = Math.max(0, ...items.map((item) => flameOf(item)?.heating ?? 0));
  const alight = watts > 0 || items.some(({ chemistry }) => chemistry && chemistry.reactor.fuel >= 0);
  const air = (watts - yellowFlame.heating) / (blueFlame.heating - yellowFlame.heating);
  return { flame: alight ? 0.4 : 0, roar: 0.5 * clamp(air, 0, 1) };
}

/** The air above the liquid rings as a pipe that is closed at one end, so its note rises as the vessel fills. */
function airPitch({ shape, cut }: Vessel): number {
  const column = Math.max(0, shape.height - Math.max(0, cut.level));
  return SPEED_OF_SOUND / (4 * (column + 0.62 * shape.rimRadius));
}

/** How many glugs there have been on the bench, and how many vessels have a bung in. */
export const countsOf = ({ items }: Lab): { glugs: number; bungs: number } => ({
  glugs: items.reduce((sum, { vessel }) => sum + (vessel?.glug.count ?? 0), 0),
  bungs: items.reduce((sum, { host, traits }) => sum + (host && traits.seals ? 1 : 0), 0),
});

/** Hz. The air in a glugging bottle rings as a Helmholtz resonator, so its note falls as the bottle empties. */
export function glugPitch({ items }: Lab): number {
  const bottle = items.find(({ vessel }) => vessel?.glug.hertz)?.vessel;
  if (!bottle) return 0;
  const { rimRadius, capacity, height } = bottle.shape;
  const air = Math.max(0.05 * capacity, capacity - bottle.contents.volume);
  return (SPEED_OF_SOUND / (2 * Math.PI)) * Math.sqrt((Math.PI * rimRadius ** 2) / (air * 0.5 * height));
}

/** `spillRate` is in mL/s. */
export function listen(lab: Lab, spillRate: number): Soundscape {
  const { liquid, items } = lab;
  const loudness = (mLps: number): number => (mLps < 0.7 ? 0 : Math.min(1, 0.16 * Math.sqrt(mLps)));
  const filling = liquid.vessels.reduce<Vessel | null>((a, b) => (b.inflow > (a?.inflow ?? 0) ? b : a), null);
  const fizz = items.reduce((sum, { chemistry }) => sum + (chemistry?.reactor.fizz ?? 0), 0);
  // Honey folds into a glass without a sound.
  const pour = filling ? loudness(filling.inflow / ML) / (1 + 3 * filling.contents.top.viscosity) : 0;
  return {
    pour,
    splash: 0.6 * loudness(spillRate + fizz / ML),
    pitch: filling ? airPitch(filling) : 0,
    ...flamesOf(lab),
  };
}
